"""The world before the first round."""

from msgspec.structs import replace

from rules.core.delegation import Battles, Delegation
from rules.deities.maps.layout import Layout
from rules.deities.maps.reading import read_map
from rules.deities.model.actions import Stance
from rules.deities.model.armies import WILD
from rules.deities.model.cities import Holding
from rules.deities.model.civilizations import Civilization
from rules.deities.model.grid import tiles, where
from rules.deities.model.kinds import DEITIES, PRIESTS
from rules.deities.model.ruleset import DeitiesRuleset
from rules.deities.model.state import NEUTRAL, World, WorldOptions
from rules.deities.model.terrain import Terrain
from rules.deities.world import cities, stacking


def new_world(
    rules: DeitiesRuleset, layout: Layout, terms: WorldOptions, seats: int, teams: int
) -> World:
    """Return the land and the capitals. The seats join `teams` teams in turn."""
    world = World(
        terms=terms,
        width=layout.width,
        terrain=layout.terrain,
        owners=NEUTRAL * len(layout.terrain),
        teams=(*(seat % teams for seat in range(WILD)), WILD),
        civs=[Civilization(mana=_mana(rules, terms, seat)) for seat in range(seats)],
        gateways=dict.fromkeys(tiles(where(layout.terrain, Terrain.GATEWAY)), WILD),
        ruleset=rules.id,
    )
    holdings = tuple(map(Holding, rules.capital_holdings))
    for seat, tile in enumerate(layout.capitals[:seats]):
        capital = cities.found(world, seat, tile)
        world.cities[tile] = replace(capital, citizens=rules.citizens, holdings=holdings)
        for other in world.grid.neighbours[tile]:
            world.claim(other, seat)
    if terms.fog:
        world.memories = dict.fromkeys(world.teams[:seats], Terrain.UNEXPLORED * len(world.terrain))
    return world


def _mana(rules: DeitiesRuleset, terms: WorldOptions, seat: int) -> int:
    late = seat > 0 and not terms.sealed
    return rules.mana + rules.late_mana if late else rules.mana


def tutorial_island(rules: DeitiesRuleset, terms: WorldOptions) -> World:
    world = new_world(rules, read_map(rules.tutorial.map), terms, seats=2, teams=2)
    for place in rules.tutorial.head_start:
        world.claim(world.grid.check(world.grid.find(place)), 0)
    for seat, (place, types) in enumerate(rules.tutorial.bands.items()):
        tile = world.grid.check(world.grid.find(place))
        units = [stacking.recruit(world, seat, unit_type) for unit_type in types]
        stacking.new_army(world, seat, tile, units)
        world.claim(tile, seat)
    world.amend(0, delegation=Delegation(Battles.NONE, retreats=True))
    return world


def muster(world: World) -> None:
    """Give each civilization its first units, now that its side is known."""
    for capital in world.cities.values():
        seat, side = capital.owner, world.civs[capital.owner].side
        assert side is not None
        for types in (world.rules.garrison, ["settler"], [DEITIES[side]], [PRIESTS[side]]):
            units = [stacking.recruit(world, seat, unit_type) for unit_type in types]
            stance = Stance.HOLDING if types is world.rules.garrison else Stance.READY
            stacking.new_army(world, seat, capital.tile, units, stance)
