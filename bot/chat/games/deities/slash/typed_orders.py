"""Orders read from a slash command's options."""

import re
from collections.abc import Mapping, Sequence
from typing import TypeVar

from bot.chat.controls import Desk, Panel
from bot.chat.games.deities import previews
from bot.chat.games.deities.panels import army_panel, group_panel
from bot.chat.games.deities.panels.footer import footer
from bot.chat.games.deities.routes.armies import SplitOff
from bot.chat.games.deities.routes.groups import OpenGroups
from bot.chat.games.deities.slash.keywords import IDLE
from render.deities.text.position import surroundings
from rules.core.refusal import Reason, Refusal
from rules.core.text import phrases
from rules.core.text.phrases import (
    either,
    joined,
    phrase,
    phrase_c,
)
from rules.core.typed.coordinates import read_coordinate
from rules.core.typed.lists import read_counted, read_number
from rules.core.typed.names import Name, echo, look_up
from rules.core.typed.terms import AND, Term, english_for, in_english
from rules.deities.model.actions import (
    ArmyOrder,
    Board,
    Deed,
    Destination,
    Duty,
    GoOn,
    March,
    Merge,
    Order,
    OrderReason,
    Send,
    SetStance,
    Several,
    Split,
    Stance,
    Unload,
)
from rules.deities.model.armies import Army
from rules.deities.model.cities import City
from rules.deities.model.grid import Tile
from rules.deities.model.kinds import Trait
from rules.deities.orders import choices, several
from rules.deities.orders.army_orders import check_move
from rules.deities.turn.sequence import check_moment
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView

T = TypeVar("T")

STANCES = {
    "hold": Stance.HOLDING,
    "skip": Stance.WAITING,
    "claim": Stance.CLAIMING,
    "raid": Stance.RAIDING,
    "sentry": Stance.SENTRY,
}
ERRANDS = {"garrison": Duty.GARRISON, "join-city": Duty.JOIN_CITY}

_NEARBY_LINES = 12
_ARMY_WORD = re.compile(r"(?i)\s*+arm(?:y|ies)\b")
_ARMY = Term(phrase_c("typed", "army, armies"))
_BETWEEN = r"[,;+&/]|(?<=\d)\s++(?=\d++(?![a-zA-Z]))"
_NUMBERED = re.compile(r"(?i)\s*+(?:army)?[\s#:]*+(\d++|[^\W\d]{3,}+)[\s.]*+")


def on_turn(desk: Desk[WorldView]) -> Survey:
    check_moment(desk.view.world, desk.seat)
    return previews.survey_of(desk)


def read_army(survey: Survey, typed: str, but: Army | None = None) -> Army:
    """Read an army's number, or else its tile or a unit that only it has."""
    found = _NUMBERED.fullmatch(_with_army(typed))
    if found and (number := read_number(found[1])) is not None:
        return survey.army(number)
    armies = [army for army in survey.armies if army is not but]
    if (tile := survey.grid.find(typed)) is not None:
        return _army_on(survey.grid.name(tile), [a for a in armies if a.tile == tile], but)
    named = {
        phrase("{unit} in army {number}", unit=u.kind.label, number=a.number): a
        for a in armies
        for u in a.units
    }
    return look_up(typed, named)


def _with_army(typed: str) -> str:
    return in_english(typed, english_for([("army", _ARMY)]))


def _army_on(tile: str, there: Sequence[Army], but: Army | None) -> Army:
    if len(there) > 1:
        numbers = either(str(army.number) for army in there)
        message = phrase("{tile} could be army {numbers}. Say which.", tile=tile, numbers=numbers)
        raise Refusal(Reason.AMBIGUOUS_NAME, message)
    if not there:
        message = phrase("You have no army on {tile}.", tile=tile)
        if but:
            message = phrase("You have no other army on {tile}.", tile=tile)
        raise Refusal(OrderReason.NO_SUCH_ARMY, message)
    return there[0]


def read_armies(survey: Survey, typed: str) -> list[Army]:
    """Read one army, several with commas between them, or all the idle."""
    if IDLE.is_typed(typed):
        if not (idle := list(filter(choices.is_idle, survey.armies))):
            raise Refusal(OrderReason.NO_SUCH_ARMY, phrase("No army of yours is idle."))
        return idle
    parts = [part for part in AND.split(typed, _BETWEEN) if part.strip()]
    if len(parts) < 2:
        return [read_army(survey, typed)]
    numbers = (_ARMY_WORD.sub("", _with_army(part)) for part in parts)
    return list(dict.fromkeys(read_army(survey, number) for number in numbers))


def for_all(survey: Survey, typed: str, orders: Sequence[ArmyOrder]) -> ArmyOrder | Several:
    """Armies that were named all take their orders, or none does. Of the idle, those do who can."""
    if IDLE.is_typed(typed):
        return several.those_possible(survey, orders)
    return orders[0] if len(orders) == 1 else Several(tuple(orders))


def read_place(desk: Desk[WorldView], typed: str) -> Destination:
    """Read a tile, a city, or an army as "army 4" or "4"."""
    if _ARMY_WORD.match(_with_army(typed)) or typed.strip().isdecimal():
        return Destination(army=read_army(previews.survey_of(desk), typed).number)
    return Destination(read_tile(desk, typed))


def read_tile(desk: Desk[WorldView], typed: str) -> Tile:
    """Read a coordinate or a city's name."""
    grid, cities = desk.view.world.grid, desk.view.world.cities
    if cities and read_coordinate(typed) is None:
        return look_up(typed, {city.name: tile for tile, city in cities.items()})
    return grid.check(grid.find(typed))


def read_city(survey: Survey, typed: str) -> City:
    tile = survey.grid.find(typed)
    named = {city.name: city for city in survey.cities}
    return look_up(typed, named) if tile is None else survey.own_city(tile)


def read_some(typed: str, named: Mapping[Name, T]) -> list[T]:
    if not (things := read_counted(typed, named)):
        message = phrase(
            "{typed} names nothing. Try: {names}.", typed=echo(typed), names=joined(named)
        )
        raise Refusal(Reason.BAD_COUNT, message)
    return things


def move(desk: Desk[WorldView], army: str, to: str, *, settle: bool) -> Order:
    survey = on_turn(desk)
    armies, place = read_armies(survey, army), read_place(desk, to)
    if len(armies) == 1 and place.tile is not None and not IDLE.is_typed(army):
        march = March(armies[0].number, place.tile, settle)
        check_march(survey, march)
        _check_armed(survey, armies[0], place.tile)
        return march
    if settle:
        raise Refusal(OrderReason.LIMIT, phrase("`settle` goes with one army, and a tile."))
    if place.tile is not None and survey.hostile >> place.tile & 1:
        for each in () if IDLE.is_typed(army) else armies:
            _check_armed(survey, each, place.tile)
        return for_all(survey, army, [March(each.number, place.tile) for each in armies])
    return _send(survey, army, armies, place)


def _send(
    survey: Survey, typed: str, armies: list[Army], to: Destination, duty: Duty = Duty.GATHER
) -> Send:
    if IDLE.is_typed(typed):
        armies = [
            a for a in armies if choices.can_send(survey, Send((a.number,), to, duty))
        ] or armies
    return Send(tuple(army.number for army in armies), to, duty)


def check_march(survey: Survey, march: March) -> None:
    """An attack ends an army's orders, so `settle` would be lost on it."""
    check_move(survey, survey.army(march.army), march)
    if march.settle and survey.hostile >> march.to & 1:
        message = phrase(
            "An enemy holds {tile}. Attack it first, without `settle`.",
            tile=survey.grid.name(march.to),
        )
        raise Refusal(OrderReason.WRONG_PLACE, message)


def _check_armed(survey: Survey, army: Army, tile: Tile) -> None:
    """A command shows no odds, so a mistyped tile must not throw a Settler away."""
    unarmed = not any(unit.kind.attack for unit in army.units)
    if unarmed and survey.enemy_units(tile):
        message = phrase(
            "An enemy holds {tile}, and army {number} has no attack.",
            tile=survey.grid.name(tile),
            number=army.number,
        )
        raise Refusal(OrderReason.WRONG_PLACE, message)


def army_order(desk: Desk[WorldView], typed: str, order: str, detail: str) -> Panel | Order:
    survey = on_turn(desk)
    army, *others = armies = read_armies(survey, typed)
    if order in ERRANDS:
        city = read_city(survey, detail) if detail else _nearest_city(survey, armies)
        return _send(survey, typed, armies, Destination(city.tile), ERRANDS[order])
    if order in ("merge", "board"):
        return _with_another(survey, typed, armies, order, detail)
    if detail and order != "split":
        message = phrase("`detail` goes only with merge, board, split, garrison or join-city.")
        raise Refusal(OrderReason.LIMIT, message)
    if not order:
        return group_panel.follow(desk, OpenGroups()) if others else army_panel.panel(desk, army)
    if order == "split" and not (detail or others) and len(army.units) > 1:
        return army_panel.follow(desk, SplitOff(army.number))
    return for_all(survey, typed, [_order_for(each, order, detail) for each in armies])


def _order_for(army: Army, order: str, detail: str) -> ArmyOrder:
    if order in STANCES:
        return SetStance(army.number, STANCES[order])
    if order == "split":
        return Split(army.number, _leavers(army, detail) if detail else ())
    return GoOn(army.number) if order == "go-on" else Unload(army.number)


def _with_another(survey: Survey, typed: str, armies: list[Army], order: str, detail: str) -> Order:
    """Several armies that merge without a `detail` join the first of them."""
    first, *others = armies
    if detail:
        other = read_army(survey, detail, None if others else first)
    else:
        other = (
            first if others and order == "merge" else survey.army(_partner(survey, first, order))
        )
    armies = [army for army in armies if army is not other] or armies
    if order == "board":
        return for_all(survey, typed, [Board(army.number, other.number) for army in armies])
    if all(army.tile == other.tile for army in armies):
        return for_all(survey, typed, [Merge(army.number, other.number) for army in armies])
    return _send(survey, typed, armies, Destination(army=other.number))


def _nearest_city(survey: Survey, armies: list[Army]) -> City:
    if not survey.cities:
        raise Refusal(OrderReason.NO_SUCH_CITY, phrase("You have no city."))
    distance = survey.grid.distance
    nearest = {min(survey.cities, key=lambda c: distance(c.tile, army.tile)) for army in armies}
    if len(nearest) > 1:
        message = phrase(
            "Say in `detail` which city: {cities}.", cities=either(sorted(c.name for c in nearest))
        )
        raise Refusal(Reason.AMBIGUOUS_NAME, message)
    return nearest.pop()


def partners(survey: Survey, army: Army, order: str) -> list[int]:
    """Return the armies that an army could merge into, or board."""
    if order == "board":
        return [d.carrier for d in choices.legal_deeds(survey, army) if isinstance(d, Board)]
    return [merge.into for merge in choices.merges(survey, army) if order == "merge"]


def _partner(survey: Survey, army: Army, order: str) -> int:
    numbers = partners(survey, army, order)
    if len(numbers) == 1:
        return numbers[0]
    if numbers:
        message = phrase(
            "Say in `detail` which army: {numbers}.", numbers=either(map(str, numbers))
        )
    elif order == "board":
        message = phrase("Army {number} has no army on its tile to board.", number=army.number)
    else:
        message = phrase("Army {number} has no army on its tile to join.", number=army.number)
    raise Refusal(OrderReason.NO_SUCH_ARMY, message)


def _leavers(army: Army, typed: str) -> tuple[int, ...]:
    """Of several units of a kind, the healthiest leave."""
    staying, leaving = sorted(army.units, key=lambda unit: -unit.hp), []
    names = {unit.kind.label: unit.kind.name for unit in staying}
    for name in read_some(typed, names):
        if (unit := next((unit for unit in staying if unit.kind.name == name), None)) is None:
            raise Refusal(
                OrderReason.NO_SUCH_UNIT,
                phrase("That is more of {unit} than the army has.", unit=phrases.named(name)),
            )
        staying.remove(unit)
        leaving.append(unit.id)
    return tuple(leaving)


def suggested_as(deed: Deed) -> str:
    """Return the value that autocomplete gives for a deed."""
    return previews.deed_route(deed).path[-1]


def read_traits(typed: str) -> list[Trait]:
    traits = read_some(typed, {t.label: t for t in Trait}) if typed else []
    if len(set(traits)) < len(traits):
        raise Refusal(OrderReason.BAD_DESIGN, phrase("A unit has each ability once at most."))
    return traits


def look(desk: Desk[WorldView], typed: str) -> Panel:
    tile = read_tile(desk, typed)
    text = "\n".join(surroundings(desk.view, tile, desk.names)[:_NEARBY_LINES])
    picture = previews.around(desk, tile, events=desk.news)
    return Panel(text, footer=footer(desk) if desk.view.world.round else (), picture=picture)
