"""A plan read from the options of `/plan`, and what to suggest for them."""

import dataclasses
from collections.abc import Sequence
from itertools import combinations

from msgspec.structs import replace

from bot.chat.controls import Desk
from bot.chat.games.antares import drafts, typed_orders
from bot.chat.games.antares.routes import EngageFrom
from bot.chat.games.antares.typed_orders import NO_TARGET, NONE, TOWARDS
from bot.chat.games.antares.typed_units import read_unit
from bot.chat.messages.suggestions import LONGEST_VALUE, Filled
from bot.chat.widgets import Choice
from render.antares.text.position import unit_at
from render.language.catalogues import ENGLISH
from render.language.current import speaking
from render.language.words import tr
from rules.antares.model import hexes
from rules.antares.model.actions import Act, AntaresReason, Intent, Order, Plan
from rules.antares.model.hexes import OFF_FIELD
from rules.antares.model.state import Skirmish
from rules.antares.turn import choices, combat, planning
from rules.core.refusal import Refusal
from rules.core.text.phrases import Words, joined, phrase, phrase_c
from rules.core.typed import terms
from rules.core.typed.coordinates import read_coordinate
from rules.core.typed.folding import fold, words
from rules.core.typed.names import echo, look_up, matches, quoting
from rules.core.typed.terms import Term

_BETWEEN = r"[,;\n]"
_ATTACKING = Term(phrase_c("typed", "attack, attacks, shoot, shoots, fight, fights, fire, fires"))
_VERBS = {
    Order.MANOEUVRE.value: Term(phrase_c("typed", "manoeuvre, manoeuvres, maneuver")),
    Order.ENGAGE.value: Term(phrase_c("typed", "engage, engages")),
    Order.REST.value: Term(phrase_c("typed", "rest, rests")),
    Order.REGROUP.value: Term(phrase_c("typed", "regroup, regroups")),
    Order.SUPPORT.value: Term(phrase_c("typed", "support, supports")),
    "": Term(phrase_c("typed", "move, moves, go, goes"), "to"),
}
_INTENTS = {intent.label: intent for intent in Intent}
_BRIEFLY = {
    Intent.REST: phrase_c("an intent, as it is typed", "rest"),
    Intent.SEIZE: phrase_c("an intent, as it is typed", "seize"),
    Intent.ATTACK: phrase_c("an intent, as it is typed", "attack"),
    Intent.SHOOT: phrase_c("an intent, as it is typed", "shoot"),
    Intent.ADVANCE: phrase_c("an intent, as it is typed", "advance"),
    Intent.PASS: phrase_c("an intent, as it is typed", "pass"),
}
_SIMILAR = {Intent.ATTACK, Intent.SHOOT}


def plan(desk: Desk[Skirmish], orders: str, intents: str, stay: str) -> Plan:
    """Read a plan. An option that is left out keeps what the seat's last plan has."""
    planning.check(desk.view, desk.seat, Plan())
    draft = drafts.remaining(desk.view, desk.seat)
    if orders:
        draft = replace(draft, orders=_orders(desk, _entries(orders)))
    if intents:
        draft = drafts.with_intents(draft, map(_intent, _items(intents)))
    if stay:
        units = {read_unit(desk.view, desk.seat, entry).id for entry in _items(stay)}
        draft = replace(draft, staying=tuple(sorted(units)))
    planning.check(desk.view, desk.seat, draft)
    return draft


def _entries(typed: str) -> list[str]:
    if typed in terms.NONE:
        return []
    return [entry.strip() for entry in terms.THEN.split(typed, _BETWEEN) if fold(entry)] or [typed]


def _items(typed: str) -> list[str]:
    parts = (part for entry in _entries(typed) for part in terms.AND.split(entry, "[&+]"))
    return [] if typed in terms.NONE else [part.strip() for part in parts if fold(part)] or [typed]


def _intent(typed: str) -> Intent:
    brief: dict[Words, Intent] = {word: intent for intent, word in _BRIEFLY.items()}
    return look_up(typed, brief if matches(typed, brief) else _INTENTS)


def _orders(desk: Desk[Skirmish], entries: Sequence[str]) -> tuple[Act, ...]:
    orders: tuple[Act, ...] = ()
    for number, entry in enumerate(entries, 1):
        then = dataclasses.replace(desk, view=planning.projected(desk.view, desk.seat, orders))
        try:
            with quoting(entry):
                orders += (_order(then, entry),)
            planning.check(desk.view, desk.seat, Plan(orders))
        except Refusal as refusal:
            message = phrase("Order {number}: {refusal}", number=number, refusal=refusal.message)
            raise Refusal(refusal.reason, message) from None
    return orders


def _order(desk: Desk[Skirmish], entry: str) -> Act:
    """Read a unit, a verb, a hex and a target, such as "A engage H5 attack S"."""
    parts = words(entry)
    place = next((n for n, word in enumerate(parts) if n and _action(word) is not None), None)
    if place is None:
        raise _unreadable(entry)
    verb, rest, to = parts[place], _after([TOWARDS], parts[place + 1 :]), ""
    is_place = rest and (rest[0] in hexes.WAY_OFF or read_coordinate(rest[0]))
    if is_place and (verb not in _ATTACKING or verb in _VERBS[Order.ENGAGE]):
        to, *rest = rest
    target = " ".join(_after([terms.AND, TOWARDS, _ATTACKING], rest))
    if rest and not target:
        raise _unreadable(entry)
    meant = typed_orders.order(desk, " ".join(parts[:place]), _action(verb) or "", to, target)
    if isinstance(meant, EngageFrom):
        unit = desk.view.units[meant.unit]
        if meant.at != OFF_FIELD and combat.targets(desk.view, replace(unit, at=meant.at)):
            message = phrase("Say whom {unit} attacks, or add `attack none`.", unit=unit.label)
            raise Refusal(AntaresReason.BAD_TARGET, message)
        if to:
            return Act(unit.id, Order.ENGAGE, meant.at)
    if not isinstance(meant, Act):
        raise _unreadable(entry)
    return meant


def _action(verb: str) -> str | None:
    """A plain "move" leaves the order to follow from the rest."""
    found = (action for action, term in _VERBS.items() if verb in term)
    return next(found, Order.ENGAGE.value if verb in _ATTACKING else None)


def _after(fillers: Sequence[Term], parts: list[str]) -> list[str]:
    """A last word of one letter is a unit, even if it is the Spanish "a" or "y" as well."""
    telling = (n for n, word in enumerate(parts) if not any(word in term for term in fillers))
    return next((parts[n:] for n in telling), [word for word in parts[-1:] if len(word) == 1])


def _unreadable(entry: str) -> Refusal:
    message = phrase(
        "I cannot read {typed}. Give a unit and all that it does, with commas between orders, "
        "such as `A engage H5 attack S, B manoeuvre J7, C rest`.",
        typed=echo(entry),
    )
    return Refusal(AntaresReason.BAD_PLAN, message)


def next_orders(desk: Desk[Skirmish], filled: Filled) -> list[Choice]:
    """Keep the orders that are typed in full, and suggest one more. Attacks come first."""
    *done, last = terms.THEN.split(filled("orders"), _BETWEEN)
    stem = filled("orders").removesuffix(last)
    given = _orders(desk, [entry for entry in done if fold(entry)])
    planning.check(desk.view, desk.seat, Plan(given))
    if len(given) == planning.MOST_ORDERS:
        return []
    then = planning.projected(desk.view, desk.seat, given)
    acts = [act for unit in then.side(desk.seat) for act in choices.acts(then, unit)]
    acts.sort(key=lambda act: (act.to is not None, act.target is None))
    acts = [act for act in acts if act.order is not Order.SUPPORT]
    labels = [f"{stem} {_typed(act)}".strip() for act in acts]
    with speaking(ENGLISH):
        values = [f"{stem} {_typed(act)}".strip() for act in acts]
    pairs = zip(labels, values, strict=True)
    return [Choice(*pair) for pair in pairs if max(map(len, pair)) <= LONGEST_VALUE]


def _typed(act: Act) -> str:
    verb = _VERBS[act.order]
    if act.to is None:
        return f"{act.unit} {_ATTACKING} {act.target}" if act.target else f"{act.unit} {verb}"
    if act.to == OFF_FIELD:
        return f"{act.unit} {verb} {hexes.WAY_OFF}"
    aim = f" {_ATTACKING} {act.target or NO_TARGET}" if act.order is Order.ENGAGE else ""
    return f"{act.unit} {verb} {hexes.name(act.to)}{aim}"


def some_intents(desk: Desk[Skirmish], filled: Filled) -> list[Choice]:
    planning.check(desk.view, desk.seat, Plan())
    open_ = planning.open_intents(desk.view, desk.seat)
    sets = [some for count in range(len(open_), 0, -1) for some in combinations(open_, count)]
    return [
        *(
            Choice(str(joined(_BRIEFLY[each] for each in some)), ", ".join(some))
            for some in sets
            if not set(some) >= _SIMILAR
        ),
        Choice(tr("No intents"), NONE),
    ]


def staying(desk: Desk[Skirmish], filled: Filled) -> list[Choice]:
    planning.check(desk.view, desk.seat, Plan())
    units = [Choice(unit_at(u), u.id) for u in desk.view.side(desk.seat)]
    return [*units, Choice(tr("None of them"), NONE)]
