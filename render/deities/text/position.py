"""The position in plain words."""

from collections.abc import Sequence
from itertools import groupby

from render.deities.text import diplomacy, race
from render.deities.text.orders import orders_of
from render.deities.text.words import army_roll, owner_name, terrain_name
from rules.core.text.english import counted, listed, plural
from rules.core.text.phrases import joined
from rules.deities.model.armies import WILD, Army
from rules.deities.model.cities import City
from rules.deities.model.grid import Tile, column_name, tiles
from rules.deities.model.terrain import Terrain
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView


def title(view: WorldView) -> str:
    world = view.world
    return f"Round {world.round} of {world.terms.rounds}" if world.round else "Deities"


def standing(view: WorldView, names: Sequence[str]) -> str:
    """Say who is up, or who has won."""
    world = view.world
    if world.winners is not None:
        winners = listed(names[seat] for seat in world.winners)
        return f"{winners} {plural('wins', 'win', len(world.winners))}" if winners else "A draw"
    if not world.round:
        return "Good or evil?"
    if world.halted:
        return "A battle is being fought"
    return "Sealed orders" if world.terms.sealed else f"{names[world.turn]} to play"


def treasury(view: WorldView) -> str:
    if view.seat is None or not view.world.round or view.world.winners is not None:
        return ""
    civ = view.world.civs[view.seat]
    return f"{civ.mana} mana · {civ.faith} faith"


def overview(view: WorldView, names: Sequence[str]) -> list[str]:
    world = view.world
    lines = [f"{title(view)}. {standing(view, names)}.".replace("?.", "?")]
    for seat, (civ, result) in enumerate(zip(world.civs, view.scores, strict=True)):
        facts = ["out" if civ.out else str(civ.side.label).lower() if civ.side else "no side yet"]
        if result is not None and not civ.out:
            facts += [f"score {result.total}", counted(result.tiles, "tile", "tiles")]
        facts += filter(None, [race.sites(view, seat)])
        facts += [f"{c.name} at {world.grid.name(c.tile)}" for c in world.cities_of(seat)]
        lines.append(f"{names[seat]}: {joined(facts)}.")
    lines[1:1] = (f"{warning}." for warning in race.warnings(view, names))
    return lines + diplomacy.pact_lines(view, names)


def describe(view: WorldView, names: Sequence[str]) -> list[str]:
    world = view.world
    lines = overview(view, names)
    if not view.sight:
        return [*lines, "Fog hides the map."]
    if stock := treasury(view):
        lines.append(f"You have {stock}.")
    if world.heartland:
        lines.append(f"Shrines and gateways count in {race.heartland(view)}.")
    lines += [_city(view, city, names) for city in world.cities.values()]
    lines += [_army(view, army, names) for army in world.armies.values()]
    return lines + [line for y in range(world.grid.height) for line in _row(view, y, names)]


def bare_map(view: WorldView, names: Sequence[str]) -> list[str]:
    grid = view.world.grid
    return [
        f"The map for {len(names)} players, {grid.width} by {grid.height} tiles.",
        *(_city(view, city, names) for city in view.world.cities.values()),
        *(line for y in range(grid.height) for line in _row(view, y, names)),
    ]


def surroundings(view: WorldView, focus: Tile, names: Sequence[str]) -> list[str]:
    """Describe a tile, the armies and cities near it with strangers first, and its neighbours."""
    world, grid = view.world, view.world.grid
    found = []
    for tile in sorted(tiles(grid.within[3][focus]), key=lambda t: grid.distance(t, focus)):
        gap = grid.distance(focus, tile)
        way = f"{gap} {grid.heading(focus, tile)}" if gap else "Here"
        cities = [world.cities[tile]] if tile in world.cities else []
        found += [(city.owner, f"{way}, {_city(view, city, names)}") for city in cities]
        found += [(a.owner, f"{way}, {_army(view, a, names)}") for a in world.armies_at(tile)]
    around = (f"{grid.name(t)} {_ground(view, t, names)}" for t in grid.neighbours[focus])
    return [
        f"Around {grid.name(focus)}, {_ground(view, focus, names)}.",
        *(line for _, line in sorted(found, key=lambda pair: pair[0] == view.seat)),
        f"Next to it: {', '.join(around)}.",
    ]


def _city(view: WorldView, city: City, names: Sequence[str]) -> str:
    facts = [counted(city.citizens, "citizen", "citizens"), *(h.label for h in city.holdings)]
    facts += [counted(city.slaves, "slave", "slaves")] if city.slaves else []
    return f"{view.world.grid.name(city.tile)}: {city.name} ({names[city.owner]}), {joined(facts)}."


def _army(view: WorldView, army: Army, names: Sequence[str]) -> str:
    grid = view.world.grid
    if army.owner == view.seat:
        orders = orders_of(Survey(view.world, army.owner), army)
        told = f"your army {army.number}, {army_roll(army)}" + (f"; {orders}" if orders else "")
        return f"{grid.name(army.tile)}: {told}."
    whose = "wild" if army.owner == WILD else owner_name(army.owner, names)
    return f"{grid.name(army.tile)}: {army_roll(army)} ({whose})."


def _ground(view: WorldView, tile: Tile, names: Sequence[str]) -> str:
    owner = view.world.owner_of(tile)
    terrain = view.world.terrain[tile]
    unseen = terrain != Terrain.UNEXPLORED and not view.sight >> tile & 1
    name = f"unseen {terrain_name(terrain)}" if unseen else terrain_name(terrain)
    return name if owner is None else f"{name} of {names[owner]}"


def _row(view: WorldView, y: int, names: Sequence[str]) -> list[str]:
    width, runs = view.world.width, []
    for ground, run in groupby(range(width), lambda x: _ground(view, y * width + x, names)):
        first, *rest = map(column_name, run)
        runs.append(f"{first}–{rest[-1]} {ground}" if rest else f"{first} {ground}")
    parts = (runs[start : start + 12] for start in range(0, len(runs), 12))
    return [f"Row {y + 1}: {', '.join(part)}." for part in parts]
