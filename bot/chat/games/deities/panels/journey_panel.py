"""Sending an army far: to a city, to another army, or to any tile."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from bot.chat.controls import Desk, Panel
from bot.chat.games.deities import previews
from bot.chat.games.deities.panels import tile_menus
from bot.chat.games.deities.panels.footer import footer
from bot.chat.games.deities.routes.armies import (
    FollowArmy,
    Journeying,
    MarchTo,
    OpenArmy,
    PickInColumn,
    PlanJourney,
)
from bot.chat.routes import Path, Route
from bot.chat.widgets import MENU_LENGTH, Menu, Offer, menu_of
from render.deities.text.standing import arrival, place_words, turns_until
from render.deities.text.words import (
    army_roll,
    labels,
)
from render.language.words import tr, tr_n
from rules.core.refusal import Refusal
from rules.deities.model.actions import Destination, Duty
from rules.deities.model.armies import Army, Mission
from rules.deities.model.grid import Tile, tiles, where
from rules.deities.model.terrain import Terrain
from rules.deities.orders.standing import missions
from rules.deities.orders.ways import Ways
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView


def follow(desk: Desk[WorldView], army: Army, route: Journeying) -> Panel:
    survey, number = previews.survey_of(desk), army.number
    grid = survey.grid
    steps = {t: n for n, ring in enumerate(Ways(survey, army).rings(), 1) for t in tiles(ring)}

    def goal(tile: Tile) -> Offer[Route]:
        return _goal(survey, army, tile, steps[tile]).leading_to(MarchTo(number, tile))

    if isinstance(route, PickInColumn):
        menus = tile_menus.rows(grid, steps, route.column, goal)
        return _panel(desk, tr("Which tile?"), menus, PlanJourney(number))
    menus = tile_menus.columns(grid, steps, partial(PickInColumn, number))
    if armies := list(islice(leaders(survey, army), MENU_LENGTH)):
        menus.insert(0, menu_of(tr("An army…"), armies))
    sites = where(survey.terrain, Terrain.CITY)
    if cities := [tile for tile in steps if sites >> tile & 1][:MENU_LENGTH]:
        menus.insert(0, menu_of(tr("A city…"), list(map(goal, cities))))
    text = tr("Send army {number} where?", number=number)
    if not menus:
        text = tr("Army {number} has no way out.", number=number)
    return _panel(desk, text, menus, OpenArmy(number))


def when(survey: Survey, army: Army, to: Destination, errand: Duty = Duty.GATHER) -> str:
    """Say when an army would get to a place, or nothing if it cannot be sent there."""
    try:
        steps = missions.check(survey, army, Mission(errand, to))
    except Refusal:
        return ""
    if not steps:
        return tr("It is there")
    ways, goal = Ways(survey, army.without_orders()), survey.grid.check(survey.tile_of(to))
    risky = steps > army.moves and any(ways.shunned >> tile & 1 for tile in ways.to(goal))
    time = arrival(turns_until(steps, army.moves, army.speed))
    return labels(time, f"⚠ {tr('Danger may stop it')}" if risky else "")


def _cost_of_joining(survey: Survey, army: Army, leader: Army) -> str:
    if army.speed < leader.speed:
        return tr("Slows that army")
    left = army.moves - missions.check(survey, army, Mission(Duty.GATHER, Destination(leader.tile)))
    tires = 0 <= left < leader.moves and not survey.terms.sealed
    cost = tr_n("Leaves that army {count} move", "Leaves that army {count} moves", left)
    return cost if tires else ""


def leaders(survey: Survey, army: Army) -> Iterator[Offer[FollowArmy]]:
    """Yield the armies on other tiles that it could go and join, nearest first."""
    away = (other for other in survey.armies if other.tile != army.tile)
    for other in sorted(away, key=lambda other: survey.grid.distance(other.tile, army.tile)):
        if arrives := when(survey, army, Destination(army=other.number)):
            place = place_words(survey, Destination(other.tile))
            yield Offer(
                tr("Go and join army {number} at {place}", number=other.number, place=place),
                FollowArmy(army.number, other.number),
                labels(arrives, _cost_of_joining(survey, army, other), army_roll(other)),
            )


def far_cities(survey: Survey, army: Army, ways: Ways) -> list[Offer[Tile]]:
    """Return the enemy's cities beyond this turn's reach, nearest first."""
    return [
        _goal(survey, army, tile, steps)
        for steps, ring in enumerate(ways.rings(), 1)
        if steps > army.moves
        for tile in tiles(ring & survey.enemy_cities)
    ]


def _goal(survey: Survey, army: Army, tile: Tile, steps: int) -> Offer[Tile]:
    choice = previews.destination(survey, army, tile, this_turn=steps <= army.moves)
    halts = steps > army.moves and survey.enemy_tiles >> tile & 1

    turns = turns_until(steps - 1 if halts else steps, army.moves, army.speed)
    time = _halt(turns) if halts else arrival(turns)
    return choice._replace(description=labels(time, choice.description))


def _halt(turns: int) -> str:
    if not turns:
        return tr("Stops beside it this turn")
    return tr_n("Stops beside it in {count} turn", "Stops beside it in {count} turns", turns)


def _panel(desk: Desk[WorldView], text: str, menus: Sequence[Menu[Path]], back: Route) -> Panel:
    return Panel(text, menus, footer(desk, back), previews.own_map(desk))
