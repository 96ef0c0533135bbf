"""What each chosen ability does, once it has been checked."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from rules.deities.battle import clashes
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import Use, Victim
from rules.deities.model.armies import Army
from rules.deities.model.events import AbilityUsed, CityChange
from rules.deities.model.grid import Tile
from rules.deities.model.kinds import DEITIES, UnitType
from rules.deities.model.ruleset import DeitiesRuleset
from rules.deities.model.state import World
from rules.deities.model.terrain import Terrain
from rules.deities.model.units import Unit
from rules.deities.world import cities, offers, stacking
from rules.deities.world.play import Play
from rules.deities.world.sight import Eyes
from rules.deities.world.survey import Survey


class _Act(NamedTuple):
    play: Play
    army: Army
    unit: Unit
    use: Use
    tile: Tile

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
        stacking.new_army(self.world, owner, self.army.tile if tile is None else tile, units)

    def tell(
        self,
        amount: int = 0,
        killed: Sequence[UnitType] = (),
        aboard: Sequence[UnitType] = (),
        *,
        secret: bool = False,
    ) -> None:
        """Only their own camp hears of those who were killed `aboard` a carrier."""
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


def use_ability(play: Play, army: Army, unit: Unit, use: Use) -> None:
    world = play.world
    faith = world.civs[army.owner].faith - world.rules.faith_cost(use.ability, unit.morale)
    world.amend(army.owner, faith=faith)
    stacking.swap(world, army, unit, unit.ended())
    tile = army.tile if use.target is None else use.target
    if tile != army.tile:
        offers.overtake_by_attack(play, army.owner, tile)
    _EFFECTS[use.ability](_Act(play, world.armies[army.key], unit.ended(), use, tile))


def go_on_restoring(play: Play, key: int) -> None:
    """Put in this turn's work for each unit that began to restore its tile earlier."""
    for unit in play.world.armies[key].units:
        army = play.world.armies[key]
        if unit.toil and play.world.terrain[army.tile] != Terrain.DESERT:
            stacking.swap(play.world, army, unit, replace(unit, toil=0))
        elif unit.toil and not unit.spent:
            use_ability(play, army, unit, Use(army.number, unit.id, Ability.RESTORE_TILE))


def _comrades(act: _Act) -> list[Unit]:
    able = (unit for unit in act.army.units if unit.can(act.use.ability))
    return [unit for unit in able if unit.id == act.unit.id or not unit.spent]


def _assassinate(act: _Act) -> None:
    wanted, eyes = act.use.victim, Survey(act.world, act.army.owner).eyes
    seen = [(army, u) for army in act.world.armies_at(act.tile) for u in eyes.seen_units(army)]
    # With sealed turns the victim may have been wounded since. Then its kind decides.
    victim = min(
        (member for member in seen if wanted and member[1].type == wanted.type),
        key=lambda m: (Victim(m[1].type, m[1].hp, m[1].level, m[1].morale) != wanted, m[1].hp),
    )
    clashes.assassinate(act.play, act.army, _comrades(act), victim)


def _bombard(act: _Act) -> None:
    gunners = _comrades(act)
    if act.world.armies_at(act.tile):
        clashes.bombard(act.play, act.army, gunners, act.tile)
        return
    for gunner in gunners:
        stacking.swap(act.world, act.army, gunner, gunner.ended())
    hits = sum(act.play.chance(act.rules.bombard_chance) for _ in gunners)
    lost = min(hits, act.world.cities[act.tile].citizens - 1)
    act.tell(lost)
    cities.lose_citizens(act.play, act.tile, lost)


def _bounty(act: _Act) -> None:
    if improved := act.play.chance(act.rules.bounty_chance):
        barren = act.world.terrain[act.tile] == Terrain.DESERT
        act.world.set_terrain(act.tile, Terrain.GRASSLAND if barren else Terrain.GARDEN)
        act.world.claim(act.tile, act.army.owner)
    act.tell(int(improved), secret=not improved)


def _build_city(act: _Act) -> None:
    city = cities.found(act.world, act.army.owner, act.tile)
    act.vanish()
    cities.announce(act.play, CityChange.FOUNDED, city)


def _capture_slave(act: _Act) -> None:
    cities.lose_citizens(act.play, act.tile, 1)
    act.bring("slave")
    act.tell()


def _close_gateway(act: _Act) -> None:
    del act.world.gateways[act.tile]
    act.world.set_terrain(act.tile, Terrain.DESERT)
    act.tell()


def _create_gateway(act: _Act) -> None:
    act.world.gateways[act.tile] = act.army.owner
    act.world.set_terrain(act.tile, Terrain.GATEWAY)
    act.world.claim(act.tile, act.army.owner)
    act.tell()


def _consecrate(act: _Act) -> None:
    act.world.set_terrain(act.tile, Terrain.SHRINE)
    act.world.claim(act.tile, act.army.owner)
    act.tell()


def _free_slaves(act: _Act) -> None:
    world, owner = act.world, act.army.owner
    freed = world.cities[act.tile].slaves
    world.cities[act.tile] = replace(world.cities[act.tile], slaves=0)
    for army in world.armies_at(act.tile):
        slaves = [unit for unit in stacking.with_passengers(army) if unit.type == "slave"]
        freed += len(slaves)
        stacking.remove(world, army, slaves)
    act.tell(freed)
    # They gather on their liberator's tile, and when that is full, on those around it.
    for tile in (act.army.tile, *world.grid.neighbours[act.army.tile]):
        safe = world.terrain[tile] != Terrain.WATER and not world.is_foreign(tile, owner)
        if safe and (count := min(freed, world.room_at(tile))):
            act.bring("militia", tile, count)
            world.claim(tile, owner)
            freed -= count


def _infect_city(act: _Act) -> None:
    armies, deadly = act.world.armies_at(act.tile), act.rules.plague_chance
    doomed = [
        (army, [unit for unit in stacking.with_passengers(army) if act.play.chance(deadly)])
        for army in armies
    ]
    city = act.world.cities.get(act.tile)
    lost = city.citizens // 2 if city else 0
    killed = [unit.type for army, dead in doomed for unit in dead if unit in army.units]
    aboard = [unit.type for army, dead in doomed for unit in dead if unit not in army.units]
    act.tell(lost, killed, aboard)
    for army, dead in doomed:
        stacking.remove(act.world, army, dead)
    if lost:
        cities.lose_citizens(act.play, act.tile, lost)


def _give_up_slave(act: _Act) -> None:
    """Take a slave that stands on the tile, or else one that labors there."""
    own = (army for army in act.world.armies_at(act.tile) if army.owner == act.army.owner)
    if slaves := [(army, unit) for army in own for unit in army.units if unit.type == "slave"]:
        stacking.swap(act.world, *slaves[0], None)
    else:
        city = act.world.cities[act.tile]
        act.world.cities[act.tile] = replace(city, slaves=city.slaves - 1)


def _resurrect(act: _Act) -> None:
    if act.use.ability is Ability.INFEST_SLAVE:
        _give_up_slave(act)
    else:
        act.become(sheet=act.rules.sheet("blessed-mother"))
    act.bring(DEITIES[act.unit.kind.side])
    act.tell()


def _move_in(act: _Act) -> None:
    city = act.world.cities[act.tile]
    if act.use.ability is Ability.JOIN_CITY:
        act.world.cities[act.tile] = replace(city, citizens=city.citizens + 1)
    else:
        act.world.cities[act.tile] = replace(city, slaves=city.slaves + 1)
    act.vanish()
    act.tell(secret=True)


def _pray(act: _Act) -> None:
    act.become(morale=act.unit.morale + 1)
    act.tell(act.unit.morale + 1, secret=act.unit.stealthy)


def _restore_tile(act: _Act) -> None:
    toil = act.unit.toil + 1
    act.become(toil=toil % act.rules.restore_turns)
    if toil == act.rules.restore_turns:
        act.world.set_terrain(act.tile, Terrain.GRASSLAND)
        act.world.claim(act.tile, act.army.owner)
    act.tell(toil, secret=toil < act.rules.restore_turns)


def _sacrifice_slave(act: _Act) -> None:
    _give_up_slave(act)
    gained = act.unit.morale**2
    act.world.amend(act.army.owner, faith=act.world.civs[act.army.owner].faith + gained)
    act.tell(gained, secret=True)


def _summon_archon(act: _Act) -> None:
    act.bring("archon")
    act.tell()


_EFFECTS: dict[Ability, Callable[[_Act], None]] = {
    Ability.ASSASSINATE: _assassinate,
    Ability.BOMBARD: _bombard,
    Ability.BOUNTY: _bounty,
    Ability.BUILD_CITY: _build_city,
    Ability.CAPTURE_SLAVE: _capture_slave,
    Ability.CLOSE_DEMONIC_GATEWAY: _close_gateway,
    Ability.CONSECRATE: _consecrate,
    Ability.CREATE_DEMON_GATEWAY: _create_gateway,
    Ability.FREE_SLAVES: _free_slaves,
    Ability.INFECT_CITY: _infect_city,
    Ability.INFEST_SLAVE: _resurrect,
    Ability.JOIN_CITY: _move_in,
    Ability.LABOR_IN_CITY: _move_in,
    Ability.PRAY: _pray,
    Ability.RESTORE_TILE: _restore_tile,
    Ability.SACRIFICE_SLAVE: _sacrifice_slave,
    Ability.SUMMON_ARCHON: _summon_archon,
    Ability.VIRGIN_BIRTH: _resurrect,
}
