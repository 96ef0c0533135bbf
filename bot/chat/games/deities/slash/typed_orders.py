"""Orders read from a slash command's options."""

import re
from collections.abc import Mapping
from typing import TypeVar

from bot.chat.controls import Desk, Panel
from bot.chat.games.deities import previews
from bot.chat.games.deities.panels import army_panel
from bot.chat.games.deities.panels.footer import footer
from bot.chat.games.deities.routes.armies import OpenArmy, SplitOff
from bot.chat.widgets import Choice
from render.deities.text.position import surroundings
from rules.core.refusal import Reason, Refusal
from rules.core.text.coordinates import read_coordinate
from rules.core.text.english import either
from rules.core.text.lists import read_counted, read_number
from rules.core.text.names import echo, fold, look_up
from rules.deities.model.actions import (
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
    Split,
    Stance,
    Unload,
)
from rules.deities.model.armies import Army
from rules.deities.model.cities import City
from rules.deities.model.grid import Tile
from rules.deities.model.kinds import Trait
from rules.deities.orders import choices
from rules.deities.orders.army_orders import check_move
from rules.deities.turn.sequence import check_moment
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView

T = TypeVar("T")

IDLE = Choice("Idle: all without orders, but Settlers", "idle")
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
_BETWEEN = re.compile(r"(?i)[,;+&/]|\band\b|(?<=\d)\s++(?=\d++(?![a-z]))")
_NUMBERED = re.compile(r"(?i)\s*+(?:army)?[\s#:]*+(\d++|[a-z]{3,}+)[\s.]*+")


def on_turn(desk: Desk[WorldView]) -> Survey:
    check_moment(desk.view.world, desk.seat)
    return previews.survey_of(desk)


def read_army(survey: Survey, typed: str, but: Army | None = None) -> Army:
    """Read an army's number, or else its tile or a unit that only it has."""
    if (found := _NUMBERED.fullmatch(typed)) and (number := read_number(found[1])) is not None:
        return survey.army(number)
    armies = [army for army in survey.armies if army is not but]
    if (tile := survey.grid.find(typed)) is not None:
        if not (named := {f"army {army.number}": army for army in armies if army.tile == tile}):
            which = "other army" if but else "army"
            message = f"You have no {which} on {survey.grid.name(tile)}."
            raise Refusal(OrderReason.NO_SUCH_ARMY, message)
        if len(named) > 1:
            message = f"{survey.grid.name(tile)} could be {either(named)}. Say which."
            raise Refusal(Reason.AMBIGUOUS_NAME, message)
        return named.popitem()[1]
    named = {f"{u.kind.name} in army {a.number}": a for a in armies for u in a.units}
    return look_up(typed, named)


def read_armies(survey: Survey, typed: str) -> list[Army]:
    """Read one army, or several with commas between them."""
    if means(typed, IDLE):
        if not (idle := list(filter(choices.is_idle, survey.armies))):
            raise Refusal(OrderReason.NO_SUCH_ARMY, "No army of yours is idle.")
        return idle
    parts = [part for part in _BETWEEN.split(typed) if part.strip()]
    if len(parts) < 2:
        return [read_army(survey, typed)]
    return list(dict.fromkeys(read_army(survey, _ARMY_WORD.sub("", part)) for part in parts))


def read_place(desk: Desk[WorldView], typed: str) -> Destination:
    """Read a tile, a city, or an army as "army 4" or "4"."""
    if _ARMY_WORD.match(typed) or typed.strip().isdecimal():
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


def read_some(typed: str, named: Mapping[str, T], what: str) -> list[T]:
    if not (things := read_counted(typed, named)):
        raise Refusal(Reason.BAD_COUNT, f"{echo(typed)} names no {what}. Try: {', '.join(named)}.")
    return things


def move(desk: Desk[WorldView], army: str, to: str, *, settle: bool) -> March | Send:
    survey = on_turn(desk)
    armies, place = read_armies(survey, army), read_place(desk, to)
    if len(armies) == 1 and place.tile is not None and not means(army, IDLE):
        march = March(armies[0].number, place.tile, settle)
        check_march(survey, march)
        return march
    if settle:
        raise Refusal(OrderReason.LIMIT, "`settle` goes with one army, and a tile.")
    if means(army, IDLE):
        armies = [a for a in armies if choices.can_send(survey, Send((a.number,), place))] or armies
    return Send(tuple(army.number for army in armies), place)


def check_march(survey: Survey, march: March) -> None:
    """An attack ends an army's orders, so `settle` would be lost on it."""
    check_move(survey, survey.army(march.army), march)
    if march.settle and survey.hostile >> march.to & 1:
        message = f"An enemy holds {survey.grid.name(march.to)}. Attack it first, without `settle`."
        raise Refusal(OrderReason.WRONG_PLACE, message)


def army_order(desk: Desk[WorldView], typed: str, order: str, detail: str) -> Panel | Order:
    survey = on_turn(desk)
    army, *others = armies = read_armies(survey, typed)
    if order in ERRANDS:
        city = read_city(survey, detail) if detail else _nearest_city(survey, armies)
        return Send(tuple(army.number for army in armies), Destination(city.tile), ERRANDS[order])
    if others:
        message = "That order is for one army. Several go with garrison, join-city and `/move`."
        raise Refusal(OrderReason.LIMIT, message)
    if order in ("merge", "board"):
        return _with_another(survey, army, order, detail)
    if order == "split":
        if detail or len(army.units) == 1:
            return Split(army.number, _leavers(army, detail) if detail else ())
        return army_panel.follow(desk, SplitOff(army.number))
    if detail:
        message = "`detail` goes only with merge, board, split, garrison or join-city."
        raise Refusal(OrderReason.LIMIT, message)
    if order in STANCES:
        return SetStance(army.number, STANCES[order])
    if order:
        return GoOn(army.number) if order == "go-on" else Unload(army.number)
    return army_panel.follow(desk, OpenArmy(army.number))


def _with_another(survey: Survey, army: Army, order: str, detail: str) -> Merge | Board | Send:
    other = (
        read_army(survey, detail, army) if detail else survey.army(_partner(survey, army, order))
    )
    if order == "board":
        return Board(army.number, other.number)
    if other.tile == army.tile:
        return Merge(army.number, other.number)
    return Send((army.number,), Destination(army=other.number))


def _nearest_city(survey: Survey, armies: list[Army]) -> City:
    if not survey.cities:
        raise Refusal(OrderReason.NO_SUCH_CITY, "You have no city.")
    distance = survey.grid.distance
    nearest = {min(survey.cities, key=lambda c: distance(c.tile, army.tile)) for army in armies}
    if len(nearest) > 1:
        message = f"Say in `detail` which city: {either(sorted(c.name for c in nearest))}."
        raise Refusal(Reason.AMBIGUOUS_NAME, message)
    return nearest.pop()


def partners(survey: Survey, army: Army, order: str) -> list[int]:
    """Return the armies that it could merge into, or board."""
    if order == "board":
        return [d.carrier for d in choices.legal_deeds(survey, army) if isinstance(d, Board)]
    return [merge.into for merge in choices.merges(survey, army) if order == "merge"]


def _partner(survey: Survey, army: Army, order: str) -> int:
    numbers, verb = partners(survey, army, order), "board" if order == "board" else "join"
    if len(numbers) == 1:
        return numbers[0]
    which = f"Say in `detail` which army it is to {verb}: {either(map(str, numbers))}."
    none = f"There is no army on its tile that army {army.number} can {verb}."
    raise Refusal(OrderReason.NO_SUCH_ARMY, which if numbers else none)


def _leavers(army: Army, typed: str) -> tuple[int, ...]:
    """Of several units of a kind, the healthiest leave."""
    staying, leaving = sorted(army.units, key=lambda unit: -unit.hp), []
    names = {unit.kind.name: unit.kind.name for unit in staying}
    for name in read_some(typed, names, "unit in that army"):
        if (unit := next((unit for unit in staying if unit.kind.name == name), None)) is None:
            raise Refusal(OrderReason.NO_SUCH_UNIT, f"That is more of {name} than the army has.")
        staying.remove(unit)
        leaving.append(unit.id)
    return tuple(leaving)


def suggested_as(survey: Survey, deed: Deed) -> str:
    """Return the value that autocomplete gives for a deed."""
    return previews.deed_route(survey.rules, deed).path[-1]


def means(typed: str, choice: Choice) -> bool:
    """Whether it is the choice's label, or either half of that."""
    return fold(typed) in map(fold, (choice.label, *choice.label.split(":")))


def read_traits(typed: str) -> list[Trait]:
    traits = read_some(typed, {str(t.label): t for t in Trait}, "ability") if typed else []
    if len(set(traits)) < len(traits):
        raise Refusal(OrderReason.BAD_DESIGN, "A unit has each ability once at most.")
    return traits


def look(desk: Desk[WorldView], typed: str) -> Panel:
    tile = read_tile(desk, typed)
    text = "\n".join(surroundings(desk.view, tile, desk.names)[:_NEARBY_LINES])
    picture = previews.around(desk, tile, events=desk.news)
    return Panel(text, footer=footer(desk) if desk.view.world.round else (), picture=picture)
