"""Actions read from a slash command's options. Where a choice is left open, its panel's route."""

from msgspec.structs import replace

from bot.chat.controls import Desk
from bot.chat.games.antares.routes import EngageFrom, OpenUnit, PickManoeuvre, PickPost
from bot.chat.games.antares.typed_units import read_unit
from bot.chat.routes import Route
from rules.antares.model import forces, hexes
from rules.antares.model.actions import (
    Act,
    Answer,
    AntaresReason,
    Deploy,
    Muster,
    Order,
    PlaceUnit,
    React,
    Reaction,
    Retarget,
)
from rules.antares.model.hexes import Hex
from rules.antares.model.state import Skirmish, Unit
from rules.antares.turn import deployment, legality, movement, reactions
from rules.antares.turn.sequence import check_moment
from rules.core.refusal import Reason, Refusal
from rules.core.text.phrases import Words, named, phrase, phrase_c
from rules.core.typed import terms
from rules.core.typed.coordinates import read_coordinate
from rules.core.typed.folding import fold, words
from rules.core.typed.names import echo, look_up, matches, misspelt, quoting
from rules.core.typed.terms import Term


def spelt(reaction: Reaction) -> str:
    """Return a reaction as it is typed, which is the same for every reader."""
    return reaction.replace("-", " ")


NONE = "none"
TOWARDS = Term(phrase_c("typed", "to, at"))
NO_TARGET = Term(phrase_c("typed", "none, nobody, no one, no target, hold fire"))
_NO_REACTION = Term(
    phrase_c("typed", "none, no reaction, nothing, do not react, don't react, does not react")
)
_NO_REACTIONS = Term(phrase_c("typed", "no, nobody, no reactions"))
_LONGEST_ANSWER = 12
"""The most words in one unit's answer."""


def _reactions() -> dict[Words, Reaction | None]:
    return {**{each.label: each for each in Reaction}, **dict.fromkeys(_NO_REACTION.spellings())}


def muster(desk: Desk[Skirmish], typed: str) -> Muster:
    check_moment(desk.view, desk.seat, Muster)
    rules = desk.view.rules
    ready_made = {named(name): force for name, force in rules.forces.items()}
    if found := misspelt(typed, ready_made):
        return Muster(ready_made[found[0]])
    return Muster(tuple(forces.read_units(rules, typed)))


def deploy(desk: Desk[Skirmish], unit: str, at: str) -> PlaceUnit | Deploy | Route:
    check_moment(desk.view, desk.seat, Deploy)
    if not unit and not at:
        return Deploy()
    if not desk.view.side(desk.seat):
        raise Refusal(Reason.NOT_NOW, deployment.NO_FORCE)
    if not unit:
        message = phrase("Say which unit deploys at {typed}.", typed=echo(at))
        raise Refusal(AntaresReason.NO_SUCH_UNIT, message)
    letter = read_unit(desk.view, desk.seat, unit).id
    return PlaceUnit(letter, hexes.read(at)) if at else PickPost(letter)


def order(desk: Desk[Skirmish], typed: str, action: str, to: str, target: str) -> Act | Route:
    """Return a legal action, or the route to the panel that asks for the rest of it."""
    skirmish = desk.view
    check_moment(skirmish, desk.seat, Act)
    unit = read_unit(skirmish, desk.seat, typed)
    if not (action or to or target):
        refusal = legality.why_not(skirmish, unit, Order.ENGAGE)
        if refusal and not legality.useful_orders(skirmish, unit):
            raise refusal
        return OpenUnit(unit.id)
    given = Order(action) if action else Order.ENGAGE if target else Order.MANOEUVRE
    act = Act(unit.id, given, hexes.read(to) if to else None)
    if act.order is Order.MANOEUVRE and not (to or target) and _can_manoeuvre(skirmish, unit):
        return PickManoeuvre(unit.id)
    if target and act.order is not Order.ENGAGE:
        raise Refusal(AntaresReason.BAD_TARGET, legality.ONLY_ENGAGE_AIMS)
    end = legality.check_move(skirmish, act)[-1]
    if act.order is not Order.ENGAGE:
        return act
    if not target:
        return EngageFrom(unit.id, end)
    act = replace(act, target=_read_target(desk, target))
    if legality.target_of(skirmish, act, end) != act.target:
        raise legality.must_fight(skirmish.in_contact(replace(unit, at=end)))
    return act


def _can_manoeuvre(skirmish: Skirmish, unit: Unit) -> bool:
    allowed = not legality.why_not(skirmish, unit, Order.MANOEUVRE)
    return allowed and bool(movement.ways(skirmish, unit, Order.MANOEUVRE))


def _read_target(desk: Desk[Skirmish], typed: str) -> str | None:
    return None if typed in NO_TARGET else read_unit(desk.view, 1 - desk.seat, typed).id


def retarget(desk: Desk[Skirmish], typed: str) -> Retarget:
    check_moment(desk.view, desk.seat, Retarget)
    return Retarget(_read_target(desk, typed))


def one_or_all(desk: Desk[Skirmish], typed: str) -> str | None:
    everybody = typed in terms.ALL or not typed
    return None if everybody else read_unit(desk.view, desk.seat, typed).id


def react(desk: Desk[Skirmish], typed: str) -> React:
    """Read answers such as "S return fire, T withdraw C9", or "none"."""
    check_moment(desk.view, desk.seat, React)
    if typed in _NO_REACTION or typed in _NO_REACTIONS:
        return React(())
    entries = [entry for entry in terms.AND.split(typed, r"[,;&+\n]") if fold(entry)]
    with quoting(typed):
        read = [_answer(desk, entry) for entry in entries or [typed]]
    if len({letter for letter, _ in read}) < len(read):
        raise Refusal(AntaresReason.BAD_REACTION, reactions.ONE_ANSWER)
    return React(tuple(answer for _, answer in read if answer))


def _answer(desk: Desk[Skirmish], entry: str) -> tuple[str, Answer | None]:
    """Return a unit's letter with its answer. The unit may go unnamed if no other is asked."""
    parts, to = _less_the_hex(words(entry))
    splits = range(len(parts)) if len(parts) <= _LONGEST_ANSWER else ()
    for split in (n for n in splits if matches(" ".join(parts[n:]), _reactions())):
        asked = reactions.asked(desk.view)
        if split:
            unit = read_unit(desk.view, desk.seat, " ".join(parts[:split]))
        elif len(parts[0]) == 1:
            continue
        elif len(asked) == 1:
            unit = desk.view.units[next(iter(asked))]
        else:
            break
        if unit.id not in asked:
            raise reactions.not_asked(unit)
        reaction = _reaction(" ".join(parts[split:]), asked[unit.id])
        if to is not None and reaction is not Reaction.WITHDRAW:
            raise Refusal(AntaresReason.BAD_REACTION, reactions.ONLY_WITHDRAWAL_MOVES)
        return unit.id, None if reaction is None else Answer(unit.id, reaction, to)
    message = phrase(
        "I cannot read {typed}. Give a unit and then its reaction, with commas between units, "
        "such as `S return fire, T no reaction`.",
        typed=echo(entry),
    )
    raise Refusal(AntaresReason.BAD_REACTION, message)


def _reaction(typed: str, open_: list[Reaction]) -> Reaction | None:
    """Read a reaction. A part of a name, such as "fire", means the one that is open."""
    found = matches(typed, known := _reactions())
    possible = [name for name in found if known[name] in (None, *open_)]
    return look_up(typed, {name: known[name] for name in possible or found})


def _less_the_hex(parts: list[str]) -> tuple[list[str], Hex | None]:
    for length in (1, 2):
        if len(parts) > length and read_coordinate(place := " ".join(parts[-length:])):
            rest = parts[:-length]
            return rest[:-1] if rest[-1] in TOWARDS else rest, hexes.read(place)
    return parts, None
