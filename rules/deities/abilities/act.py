"""A use of an ability that has been checked and paid for, and what it can do to the world."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from rules.deities.model.actions import Use
from rules.deities.model.armies import Army
from rules.deities.model.events import AbilityUsed
from rules.deities.model.grid import Tile
from rules.deities.model.kinds import UnitType
from rules.deities.model.ruleset import DeitiesRuleset
from rules.deities.model.state import World
from rules.deities.model.terrain import Terrain
from rules.deities.model.units import Unit
from rules.deities.world import mustering, stacking
from rules.deities.world.play import Play
from rules.deities.world.sight import Eyes
from rules.deities.world.survey import Survey


class Act(NamedTuple):
    play: Play
    army: Army
    unit: Unit
    use: Use
    tile: Tile
    strike: Callable[[Sequence[Unit], tuple[Army, Unit] | None], None]
    """Has these units fight one victim, or with none fire a volley at the tile."""

    @property
    def world(self) -> World:
        return self.play.world

    @property
    def rules(self) -> DeitiesRuleset:
        return self.play.world.rules

    def become(self, **changes: object) -> None:
        stacking.swap(self.world, self.army, self.unit, replace(self.unit, **changes))

    def vanish(self) -> None:
        stacking.swap(self.world, self.army, self.unit, None)

    def bring(self, unit_type: UnitType, tile: Tile | None = None, count: int = 1) -> None:
        """Form an army of new units, which act from the next turn."""
        owner = self.army.owner
        units = [stacking.recruit(self.world, owner, unit_type).ended() for _ in range(count)]
        army = stacking.new_army(self.world, owner, self.army.tile if tile is None else tile, units)
        if self.rules.summoned_units_rally and (cities := self.world.cities_of(owner)):
            home = min(cities, key=lambda city: self.world.grid.distance(city.tile, army.tile))
            mission = mustering.to_the_rally(Survey(self.world, owner), home.tile, units[0])
            self.world.put(replace(army, mission=mission))

    def turn_into(self, terrain: Terrain) -> None:
        """Change the tile's terrain, and take the tile."""
        self.world.set_terrain(self.tile, terrain)
        self.world.claim(self.tile, self.army.owner)

    def tell(
        self,
        amount: int = 0,
        killed: Sequence[UnitType] = (),
        aboard: Sequence[UnitType] = (),
        *,
        secret: bool = False,
    ) -> None:
        """Tell the witnesses. Only their own camp hears of units killed `aboard` a carrier."""
        owner, camps = self.army.owner, self.world.camps
        whole = AbilityUsed(self.use.ability, self.tile, owner, self.unit.type, amount, (*killed,))
        if secret:
            self.play.tell_seat(owner, whole)
            return
        victims = {camps[army.owner] for army in self.world.armies_at(self.tile)} - {camps[owner]}

        def version(eyes: Eyes) -> AbilityUsed | None:
            if not eyes.sees(self.tile):
                return None
            seen = [
                unit_type
                for unit_type in killed
                if eyes.camp in victims
                or eyes.sees(self.tile, stealthy=self.rules.kind(unit_type).stealthy)
            ]
            fact = replace(whole, killed=(*seen, *(aboard if eyes.camp in victims else ())))
            if eyes.camp == camps[owner] or eyes.sees(self.army.tile, stealthy=self.unit.stealthy):
                return fact
            return replace(fact, owner=None, user=None)

        self.play.tell_each(version)
