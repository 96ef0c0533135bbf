"""What each camp can see, and what each team remembers."""

from collections.abc import Iterable
from functools import cached_property

from rules.deities.model.armies import Army
from rules.deities.model.grid import Mask, Tile, tiles
from rules.deities.model.kinds import Trait
from rules.deities.model.state import World
from rules.deities.model.units import Unit

_ONE_UNLESS_ZERO = b"0" + b"1" * 255


class Eyes:
    """One camp's sight at one moment. With no camp it is the public's, which fog blinds."""

    def __init__(self, world: World, camp: int | None, sight: Mask) -> None:
        self._world = world
        self.camp = camp
        self._camps = world.camps
        self.sight = sight

    @cached_property
    def watch(self) -> Mask:
        """Where it sees stealth units."""
        world, mask = self._world, 0
        for army in world.armies.values():
            if self._camps[army.owner] == self.camp and any(
                Trait.STEALTH_SIGHT in unit.kind.traits for unit in army.units
            ):
                mask |= world.grid.within[world.rules.stealth_sight][army.tile]
        return mask

    def sees(self, tile: Tile, *, stealthy: bool = False) -> bool:
        return bool((self.watch if stealthy else self.sight) >> tile & 1)

    def seen_units(self, army: Army) -> list[Unit]:
        if self._camps[army.owner] == self.camp:
            return list(army.units)
        if not self.sight >> army.tile & 1:
            return []
        return [unit for unit in army.units if not unit.stealthy or self.watch >> army.tile & 1]


def sight_from(world: World, army: Army, tile: Tile) -> Mask:
    return world.grid.within[world.rules.air_sight if army.flying else world.rules.sight][tile]


def camp_sight(world: World, camp: int | None) -> Mask:
    """Return the tiles that a camp sees, or with `None` the public."""
    if not world.terms.fog:
        return world.grid.everywhere
    camps = world.camps
    own = [army for army in world.armies.values() if camps[army.owner] == camp]
    return _sights(world, own).get(camp, 0)


def sights(world: World) -> dict[int | None, Mask]:
    """Return the sight of every camp and of the public, in one pass."""
    camps: list[int | None] = [*dict.fromkeys(world.camps[: len(world.civs)]), None]
    if not world.terms.fog:
        return dict.fromkeys(camps, world.grid.everywhere)
    seen = _sights(world, world.armies.values())
    return {camp: seen.get(camp, 0) for camp in camps}


def _sights(world: World, armies: Iterable[Army]) -> dict[int | None, Mask]:
    near, far = world.grid.within[world.rules.sight], world.grid.within[world.rules.air_sight]
    by_owner = [0] * len(world.teams)
    for army in armies:
        # Every order runs this for all armies, so it avoids the call of `Army.flying`.
        by_owner[army.owner] |= (far if army.units[0].sheet.kind.flying else near)[army.tile]
    for city in world.cities.values():
        by_owner[city.owner] |= near[city.tile]
    seen: dict[int | None, Mask] = {}
    for camp, mask in zip(world.camps, by_owner, strict=True):
        seen[camp] = seen.get(camp, 0) | mask
    return seen


def all_eyes(world: World) -> list[Eyes]:
    return [Eyes(world, camp, sight) for camp, sight in sights(world).items()]


def remember(world: World, camp: int, seen: Mask) -> None:
    """Bring the memory of these tiles up to date, for each team of a camp."""
    for team in world.memories:
        if world.camps[team] == camp:
            _refresh(world, team, seen)


def _refresh(world: World, team: int, seen: Mask) -> None:
    memory = world.memories[team]
    changes = int.from_bytes(memory.encode()) ^ int.from_bytes(world.terrain.encode())
    outdated = int(changes.to_bytes(len(memory)).translate(_ONE_UNLESS_ZERO)[::-1], 2)
    if outdated & seen:
        letters = list(memory)
        for tile in tiles(outdated & seen):
            letters[tile] = world.terrain[tile]
        world.memories[team] = "".join(letters)


def look_around(world: World) -> None:
    if world.terms.fog:
        for camp, sight in sights(world).items():
            if camp is not None:
                remember(world, camp, sight)
