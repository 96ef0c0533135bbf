"""The one way out for what a seat, or the public, may know."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from rules.antares.turn import sequence as antares
from rules.core.game import Seat
from rules.deities.model.armies import Army
from rules.deities.model.cities import City
from rules.deities.model.civilizations import Civilization
from rules.deities.model.engagement import Engagement
from rules.deities.model.events import PUBLIC, News
from rules.deities.model.grid import Mask, Tile, mask_of, where
from rules.deities.model.pacts import Bond
from rules.deities.model.state import NEUTRAL, World
from rules.deities.model.terrain import Terrain
from rules.deities.model.units import Unit
from rules.deities.world.cities import harvests
from rules.deities.world.score import Score, score_of
from rules.deities.world.sight import Eyes, camp_sight


class WorldView(Struct, frozen=True):
    world: World
    """A world with every secret taken out. Others' armies are one stack for each tile."""
    seat: Seat | None
    sight: Mask
    scores: tuple[Score | None, ...]
    """`None` where fog hides one."""
    seniority: tuple[Tile, ...] = ()
    """The cities oldest first: under fog, only the seat's own and those that share their fields."""


def harvest_of(view: WorldView, city: City) -> int:
    """Return the food that a city of the viewer's would bring in, if it were like this."""
    known = view.world.cities | {city.tile: city}
    by_age = {tile: known[tile] for tile in view.seniority}
    return harvests(replace(view.world, cities=by_age))[city.tile]


def view(world: World, seat: Seat | None) -> WorldView:
    """When the game is over, the fog lifts and stealth ends."""
    over = world.winners is not None
    camp = None if seat is None else world.camps[seat]
    fog = world.terms.fog and not over
    eyes = Eyes(world, camp, camp_sight(world, camp) if fog else world.grid.everywhere)
    terrain = world.terrain
    if fog:
        unknown = Terrain.UNEXPLORED * len(terrain)
        terrain = unknown if seat is None else world.memories[world.teams[seat]]
    known = World(
        terms=replace(world.terms, fog=fog),
        width=world.width,
        terrain=terrain,
        owners=_owners(world, seat, eyes, terrain) if fog else world.owners,
        teams=world.teams,
        civs=[civ if n == seat else _foreign_civ(world, civ) for n, civ in enumerate(world.civs)],
        armies=_armies(world, seat, eyes),
        cities={
            tile: city if city.owner == seat else _foreign_city(city)
            for tile, city in sorted(world.cities.items())
            if eyes.sees(tile)
        },
        gateways={
            t: o
            for t, o in sorted(world.gateways.items())
            if o == seat and (eyes.sees(t) or world.owner_of(t) == seat)
        },
        round=world.round,
        turn=world.turn,
        winners=world.winners,
        battle=_battle(world, seat),
        agenda=() if world.halted else None,
        ruleset=world.ruleset,
        pacts=world.pacts,
        offers=tuple(offer for offer in world.offers if seat in (offer.maker, offer.to)),
        trades=tuple(trade for trade in world.trades if seat in trade.seats),
        claims=world.claims,
    )
    scores = tuple(
        score_of(world, other) if not fog or world.camps[other] == camp else None
        for other in range(len(world.civs))
    )
    return WorldView(known, seat, eyes.sight, scores, _seniority(world, seat, eyes))


def _seniority(world: World, seat: Seat | None, eyes: Eyes) -> tuple[Tile, ...]:
    if not world.terms.fog:
        return tuple(world.cities)
    own = mask_of(tile for tile, city in world.cities.items() if city.owner == seat)
    near = world.grid.spread(world.grid.spread(own)) & eyes.sight
    return tuple(tile for tile in world.cities if near >> tile & 1)


def view_events(events: Sequence[News], seat: Seat | None) -> tuple[News, ...]:
    bit = PUBLIC if seat is None else 1 << seat
    return tuple(News(news.fact) for news in events if news.audience & bit)


def _battle(world: World, seat: Seat | None) -> Engagement | None:
    battle = world.battle
    if battle is None or not battle.audience & (PUBLIC if seat is None else 1 << seat):
        return None
    seats = battle.command.seats
    side = seats.index(seat) if seat in seats else None
    return replace(
        battle,
        army=None,
        audience=0,
        skirmish=battle.skirmish and antares.view(battle.skirmish, side),
        retreats=battle.retreats if side == battle.loser else (),
    )


def _owners(world: World, seat: Seat | None, eyes: Eyes, terrain: str) -> str:
    """A camp always knows which tiles are its own, and which explored ones a truce closes."""
    friends = "".join(str(s) for s in range(len(world.civs)) if world.camps[s] == eyes.camp)
    partners = "" if seat is None else "".join(map(str, world.partners(seat, Bond.TRUCE)))
    closed = where(world.owners, partners) & ~where(terrain, Terrain.UNEXPLORED)
    known = f"{eyes.sight | where(world.owners, friends) | closed:0{len(world.owners)}b}"[::-1]
    return "".join([o if k == "1" else NEUTRAL for o, k in zip(world.owners, known, strict=True)])


def _foreign_civ(world: World, civ: Civilization) -> Civilization:
    side = civ.side if world.round else None
    sealed = civ.sealed if world.round else civ.side is not None
    return Civilization(
        side,
        sealed=sealed,
        out=civ.out,
        resigned=civ.resigned,
        character=civ.character,
        betrayals=civ.betrayals,
        concedes=civ.concedes,
    )


def _foreign_city(city: City) -> City:
    return City(city.owner, city.tile, city.name, city.citizens, city.holdings, city.slaves)


def _armies(world: World, seat: Seat | None, eyes: Eyes) -> dict[int, Army]:
    stacks: dict[tuple[Tile, bool, int], list[Unit]] = {}
    over = world.winners is not None
    for army in world.armies.values():
        if army.owner != seat and (seen := army.units if over else eyes.seen_units(army)):
            unveiled = over or world.camps[army.owner] == eyes.camp
            stack = stacks.setdefault((army.tile, army.flying, army.owner), [])
            stack += [_foreign_unit(unit, unveiled=unveiled) for unit in seen]
    armies = world.armies_of(seat) if seat is not None else []
    for (tile, flying, owner), units in sorted(stacks.items()):
        armies.append(Army(owner, 2 * tile + flying, tile, tuple(sorted(units, key=_looks))))
    return {army.key: army for army in armies}


def _foreign_unit(unit: Unit, *, unveiled: bool) -> Unit:
    """Return a unit as others see it. Its passengers are left out, except for allies."""
    cargo = tuple([_foreign_unit(u, unveiled=True) for u in unit.cargo]) if unveiled else ()
    return Unit(unit.sheet, hp=unit.hp, level=unit.level, morale=unit.morale, cargo=cargo)


def _looks(unit: Unit) -> tuple[object, ...]:
    kind = unit.kind
    return -kind.power, kind.name, -unit.hp, -unit.level, -unit.morale, len(unit.cargo)
