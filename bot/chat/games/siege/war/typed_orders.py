"""A war's actions read from a slash command's options, and what to suggest for each option."""

import re
from collections.abc import Iterable, Mapping
from typing import TypeVar

from bot.chat.controls import Desk
from bot.chat.games.siege.war import previews, standing_panel
from bot.chat.widgets import Choice, Offer
from render.siege.war.standing import order_name
from rules.core.game import Seat
from rules.core.hexes import Hex
from rules.core.refusal import Reason, Refusal
from rules.core.text.phrases import Words, either, named, phrase, source_text, wordings
from rules.core.typed.folding import fold, words
from rules.core.typed.lists import read_number
from rules.core.typed.names import echo, exactly, look_up, matches
from rules.core.typed.terms import ALL, AND, NONE
from rules.siege.battle.actions import BattleReason
from rules.siege.duel.armies import read_units
from rules.siege.units import Faction
from rules.siege.war import choices, economy, marching, movement, sequence
from rules.siege.war.actions import (
    Barrage,
    CancelMarch,
    CancelRepeat,
    Charge,
    March,
    Nest,
    Recruit,
    Repeat,
    Reroll,
    Resume,
    Send,
    WarReason,
    Web,
)
from rules.siege.war.state import War

T = TypeVar("T")


def place(desk: Desk[War], typed: str) -> int:
    return desk.view.board.grid.read(typed)


def group(desk: Desk[War], origin: int, typed: str, steps: int) -> tuple[str, ...]:
    """Read "2 militia, soldier", or a number of the strongest, or with nothing all that can go."""
    sequence.check_moment(desk.view, desk.seat)
    pieces = movement.free_pieces(desk.view, desk.seat, origin)
    able = tuple(piece.type for piece in pieces if piece.moves >= steps)
    if not fold(typed) or typed in ALL:
        return able
    if (count := read_number(typed)) is not None:
        return able[:count] + able[:1] * max(0, count - len(able))
    return tuple(read_units(desk.view.rules, typed))


def march(desk: Desk[War], origin: str, to: str, units: str) -> March:
    start, end = place(desk, origin), place(desk, to)
    path = movement.Reach(desk.view, desk.seat).ways(start).get(end, (start, end))
    return March(start, end, group(desk, start, units, len(path) - 1))


def charge(desk: Desk[War], origin: str, to: str, units: str) -> Charge:
    return Charge(place(desk, origin), place(desk, to), group(desk, place(desk, origin), units, 0))


def recruit(desk: Desk[War], at: str, unit: str, count: int | None) -> Recruit:
    return Recruit(place(desk, at), *_recruits(desk, unit, count))


def send(desk: Desk[War], origin: str, to: str, units: str) -> Send:
    return Send(place(desk, origin), place(desk, to), group(desk, place(desk, origin), units, 0))


def repeat(desk: Desk[War], at: str, unit: str, count: int | None) -> Repeat:
    """Read a repeat. With no number in either option, it recruits as many as can be had."""
    kind, number = _recruits(desk, unit, count)
    counted = count or number > 1 or any(map(read_number, re.findall(r"\d+|[^\W\d]+", unit)))
    return Repeat(place(desk, at), kind, number if counted else None)


def resume(desk: Desk[War], typed: str) -> Resume:
    """Read which march to resume. The only one that has stopped need not be named."""
    orders = {name: o for name, o in _standing(desk).items() if isinstance(o, CancelMarch)}
    stopped = resumable(desk)
    if not orders or not (typed or stopped):
        raise Refusal(WarReason.NO_SUCH_ORDER, phrase("No march can be resumed."))
    if not typed and len(stopped) > 1:
        names = either(name for name in orders if source_text(name) in {c.step for c in stopped})
        raise Refusal(WarReason.NO_SUCH_ORDER, phrase("Say which march: {marches}.", marches=names))
    march = _named(typed or stopped[0].step, orders)
    return Resume(march.at, march.to)


def cancel(desk: Desk[War], typed: str) -> CancelMarch | CancelRepeat:
    if not (orders := _standing(desk)):
        raise Refusal(WarReason.NO_SUCH_ORDER, phrase("You have no standing order."))
    return _named(typed, orders)


def resumable(desk: Desk[War]) -> list[Choice]:
    return [
        Choice(
            f"{offer.label}: {offer.description}",
            source_text(order_name(desk.view, CancelMarch(offer.value.at, offer.value.to))),
        )
        for offer in standing_panel.resumptions(desk, standing_panel.outlook(desk))
    ]


def cancellable(desk: Desk[War]) -> list[Choice]:
    return [Choice(str(name), source_text(name)) for name in _standing(desk)]


def _standing(desk: Desk[War]) -> dict[Words, CancelMarch | CancelRepeat]:
    """Return the way to cancel each standing order, by the order's name."""
    war, seat = desk.view, desk.seat
    orders: list[CancelMarch | CancelRepeat] = [
        *(CancelMarch(column.at, column.march.to) for column in marching.columns(war, seat)),
        *(CancelRepeat(each.at, each.unit) for each in war.players[seat].repeats),
    ]
    return {order_name(war, order): order for order in orders}


def _named(typed: str, orders: Mapping[Words, T]) -> T:
    """Find an order by any of its name's words, such as one of its hexes."""
    wanted = set(words(typed))
    found = [n for n in orders if wanted and any(wanted <= set(words(t)) for t in wordings(n))]
    if len(found) > 1 and not exactly(typed, found):
        meant = either(found)
        message = phrase("{typed} could be {names}. Say which.", typed=echo(typed), names=meant)
        raise Refusal(Reason.AMBIGUOUS_NAME, message)
    return orders[found[0]] if len(found) == 1 else look_up(typed, orders)


def ally(desk: Desk[War], typed: str) -> int:
    factions = {faction.label: seat for faction, seat in _factions(desk).items()}
    names = factions | {desk.given_names[seat]: seat for seat in factions.values()}
    if (seat := desk.mentioned(typed)) is not None:
        return seat
    if len(found := {names[name] for name in matches(typed, names)}) == 1:
        return found.pop()
    return look_up(typed, factions)


def _recruits(desk: Desk[War], typed: str, count: int | None) -> tuple[str, int]:
    """Read a unit and its number, which may be typed with the name or in its own option."""
    units = read_units(desk.view.rules, typed)
    if len(set(units)) != 1:
        raise Refusal(Reason.BAD_COUNT, phrase("Recruit one type of unit at a time."))
    if count is not None and len(units) not in (1, count):
        message = phrase(
            "That says both {one} and {other}. Give one number.", one=len(units), other=count
        )
        raise Refusal(Reason.BAD_COUNT, message)
    return units[0], count or len(units)


def reroll(typed: str) -> Reroll:
    faces = "" if typed in NONE else "".join(word for word in words(typed) if word not in AND)
    if faces.strip("123456") or not fold(typed):
        message = phrase("Give the dice by their faces, as in `1 2 2`, or type `none`.")
        raise Refusal(BattleReason.NO_SUCH_DIE, message)
    return Reroll(tuple(map(int, faces)))


def by_name(desk: Desk[War], offers: Iterable[Offer[Hex]]) -> list[Choice]:
    """Turn a panel's offers of hexes into suggestions that fill in the coordinate."""
    return [Choice(offer.label, desk.view.board.grid.name(offer.value)) for offer in offers]


def allies(desk: Desk[War]) -> list[Choice]:
    return [Choice(str(faction.label), faction) for faction in _factions(desk)]


def _factions(desk: Desk[War]) -> dict[Faction, Seat]:
    """Return the allies' seats."""
    war = desk.view
    return {war.players[seat].faction: seat for seat in war.humans if seat != desk.seat}


def units(desk: Desk[War]) -> list[Choice]:
    war = desk.view
    return [
        Choice(
            f"{named(war.rules.units[u].name)}: {economy.amounts(economy.unit_price(war, u))}", u
        )
        for u in economy.recruitable(war, desk.seat)
    ]


def targets(desk: Desk[War], sort: type[Barrage | Web | Nest]) -> list[Choice]:
    war, seat = desk.view, desk.seat
    deeds = (order for order in choices.faction_orders(war, seat) if isinstance(order, sort))
    return by_name(desk, (Offer(previews.deed(war, seat, d).label, d.at) for d in deeds))


def charges(desk: Desk[War], origin: str | None) -> list[Choice]:
    """Suggest where a Charge can begin, or given that, where it can go."""
    war, seat = desk.view, desk.seat
    found = [order for order in choices.faction_orders(war, seat) if isinstance(order, Charge)]
    if origin:
        found = [order for order in found if order.origin == place(desk, origin)]
    places = {order.origin if origin is None else order.to: order for order in found}
    return by_name(desk, (Offer(previews.deed(war, seat, o).label, at) for at, o in places.items()))
