"""The position in plain words."""

from collections.abc import Sequence
from itertools import groupby

from render.deities.text import diplomacy, race
from render.deities.text.orders import orders_of
from render.deities.text.words import (
    amount_of,
    army_roll,
    bearing,
    citizens,
    labels,
    sentences,
    slaves,
    terrain_name,
)
from render.language.words import tr, tr_c, tr_n
from rules.core.text.phrases import (
    joined,
    listed,
)
from rules.deities.model.actions import Purse
from rules.deities.model.armies import WILD, Army
from rules.deities.model.cities import City
from rules.deities.model.grid import Tile, tiles
from rules.deities.model.terrain import Terrain
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView


def title(view: WorldView) -> str:
    world = view.world
    if not world.round:
        return tr_c("a game's title", "Deities")
    return tr("Round {round} of {rounds}", round=world.round, rounds=world.terms.rounds)


def standing(view: WorldView, names: Sequence[str]) -> str:
    """Say who is up, or who has won."""
    world = view.world
    if world.winners:
        players = listed(names[seat] for seat in world.winners)
        return tr_n("{players} wins", "{players} win", len(world.winners), players=players)
    if world.winners is not None:
        return tr("A draw")
    if not world.round:
        return tr("Good or evil?")
    if world.halted:
        return tr("A battle is being fought")
    if world.terms.sealed:
        return tr("Sealed orders")
    return tr("{player} to play", player=names[world.turn])


def treasury(view: WorldView) -> str:
    if view.seat is None or not view.world.round or view.world.winners is not None:
        return ""
    civ = view.world.civs[view.seat]
    return labels(amount_of(Purse.MANA, civ.mana), amount_of(Purse.FAITH, civ.faith))


def overview(view: WorldView, names: Sequence[str]) -> list[str]:
    state = standing(view, names)
    return [
        sentences(f"{title(view)}.", state if state.endswith("?") else f"{state}."),
        *(f"{warning}." for warning in race.warnings(view, names)),
        *(f"{names[seat]}: {_realm(view, seat)}." for seat in range(len(view.world.civs))),
        *diplomacy.pact_lines(view, names),
    ]


def _realm(view: WorldView, seat: int) -> str:
    world, civ, score = view.world, view.world.civs[seat], view.scores[seat]
    if civ.out:
        return tr("Out of the game")
    facts = [civ.side.label if civ.side else tr("No side yet")]
    if score is not None:
        facts.append(tr("score {points}", points=score.total))
        facts.append(tr_n("{count} tile", "{count} tiles", score.tiles))
    cities = (
        tr("{city} at {tile}", city=city.name, tile=world.grid.name(city.tile))
        for city in world.cities_of(seat)
    )
    return labels(*facts, race.sites(view, seat), *cities, separator=", ")


def describe(view: WorldView, names: Sequence[str]) -> list[str]:
    world = view.world
    lines = overview(view, names)
    if not view.sight:
        return [*lines, tr("Fog hides the map.")]
    if stock := treasury(view):
        lines.append(tr("You have {stock}.", stock=stock))
    if world.heartland:
        lines.append(race.heartland(view))
    lines += [_city(view, city, names) for city in world.cities.values()]
    lines += [_army(view, army, names) for army in world.armies.values()]
    return lines + [line for y in range(world.grid.height) for line in _row(view, y, names)]


def bare_map(view: WorldView, names: Sequence[str]) -> list[str]:
    grid = view.world.grid
    return [
        tr_n(
            "The map for {count} player, {width} by {height} tiles.",
            "The map for {count} players, {width} by {height} tiles.",
            len(names),
            width=grid.width,
            height=grid.height,
        ),
        *(_city(view, city, names) for city in view.world.cities.values()),
        *(line for y in range(grid.height) for line in _row(view, y, names)),
    ]


def surroundings(view: WorldView, focus: Tile, names: Sequence[str]) -> list[str]:
    """Describe a tile, the armies and cities near it with strangers first, and its neighbours."""
    world, grid = view.world, view.world.grid
    found = []
    for tile in sorted(tiles(grid.within[3][focus]), key=lambda t: grid.distance(t, focus)):
        way = tr("Here") if tile == focus else bearing(grid, focus, tile)
        cities = [world.cities[tile]] if tile in world.cities else []
        found += [(city.owner, f"{way}, {_city(view, city, names)}") for city in cities]
        found += [(a.owner, f"{way}, {_army(view, a, names)}") for a in world.armies_at(tile)]
    around = (f"{grid.name(t)} {_ground(view, t, names)}" for t in grid.neighbours[focus])
    return [
        tr("Around {tile}, {ground}.", tile=grid.name(focus), ground=_ground(view, focus, names)),
        *(line for _, line in sorted(found, key=lambda pair: pair[0] == view.seat)),
        tr("Next to it: {tiles}.", tiles=joined(around)),
    ]


def _city(view: WorldView, city: City, names: Sequence[str]) -> str:
    holdings = (holding.label for holding in city.holdings)
    facts = labels(citizens(city.citizens), *holdings, slaves(city.slaves), separator=", ")
    return f"{view.world.grid.name(city.tile)}: {city.name} ({names[city.owner]}), {facts}."


def _army(view: WorldView, army: Army, names: Sequence[str]) -> str:
    tile, units = view.world.grid.name(army.tile), army_roll(army)
    if army.owner == view.seat:
        own = tr("your army {number}, {units}", number=army.number, units=units)
        orders = orders_of(Survey(view.world, army.owner), army)
        return f"{tile}: {labels(own, orders, separator='; ')}."
    whose = tr_c("owner of a demon", "wild") if army.owner == WILD else names[army.owner]
    return f"{tile}: {units} ({whose})."


def _ground(view: WorldView, tile: Tile, names: Sequence[str]) -> str:
    owner, terrain = view.world.owner_of(tile), view.world.terrain[tile]
    name = terrain_name(terrain)
    if owner is not None:
        name = tr("{terrain} of {player}", terrain=name, player=names[owner])
    unseen = terrain != Terrain.UNEXPLORED and not view.sight >> tile & 1
    return tr("{ground} (unseen)", ground=name) if unseen else name


def _row(view: WorldView, y: int, names: Sequence[str]) -> list[str]:
    width, runs = view.world.width, []
    for ground, run in groupby(range(width), lambda x: _ground(view, y * width + x, names)):
        first, *rest = (view.world.grid.name(y * width + x) for x in run)
        runs.append(f"{first}–{rest[-1]} {ground}" if rest else f"{first} {ground}")
    parts = (runs[start : start + 12] for start in range(0, len(runs), 12))
    return [tr("Row {row}: {tiles}.", row=y + 1, tiles=joined(part)) for part in parts]
