"""Fights on the map: who takes part, and what comes back to the world."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.core.luck import Luck
from rules.deities.battle import ranks
from rules.deities.model.abilities import Ability
from rules.deities.model.armies import WILD, Army, Owner
from rules.deities.model.cities import City
from rules.deities.model.engagement import Method
from rules.deities.model.events import Clash, Combatant, Fought, Party
from rules.deities.model.forces import Fighter, Force, in_front, members
from rules.deities.model.grid import Tile
from rules.deities.model.ruleset import DeitiesRuleset
from rules.deities.model.state import World
from rules.deities.model.terrain import Terrain
from rules.deities.model.units import Unit
from rules.deities.world import stacking
from rules.deities.world.play import Play
from rules.deities.world.sight import Eyes

Members = Sequence[tuple[Army, Unit]]


def attack(play: Play, army: Army, tile: Tile) -> bool:
    """Fight all that stands on a tile. Return whether the army lives and the tile is cleared."""
    _clash(play, Clash.ATTACK, members([army]), members(_defenders(play.world, army, tile)))
    survivors = play.world.armies.get(army.key)
    stands = survivors is not None and survivors.flying == army.flying
    return stands and not _defenders(play.world, army, tile)


def strike(
    play: Play, army: Army, tile: Tile, units: Sequence[Unit], victim: tuple[Army, Unit] | None
) -> None:
    """Have some of an army's units assassinate a victim, or with none bombard the tile."""
    ours = [(army, unit) for unit in units]
    if victim is None:
        _clash(play, Clash.BOMBARDMENT, ours, members(_defenders(play.world, army, tile)))
    else:
        _clash(play, Clash.ASSASSINATION, ours, [victim])


def forces(world: World, army: Army, tile: Tile) -> tuple[Force, Force]:
    return _forces(world, Clash.ATTACK, members([army]), members(_defenders(world, army, tile)))


def pay_for_miracles(world: World, worked: Sequence[tuple[Owner, Ability]]) -> None:
    for owner, miracle in worked:
        world.amend(owner, faith=world.civs[owner].faith - world.rules.faith[miracle])


def settle_by_hand(
    play: Play, sides: tuple[Force, Force], method: Method, winner: int, audience: int
) -> None:
    """Write back forces whose hit points and kills a battle by hand has decided."""
    origin, tile = (force.fighters[0].army.tile for force in sides)
    owners = [force.fighters[0].army.owner for force in sides]
    parties = _return(play, sides[0], ends_turn=True), _return(play, sides[1], ends_turn=False)
    bonus, ruleset = sides[1].bonus, play.world.ruleset
    report = Fought(Clash.ATTACK, tile, origin, *parties, bonus, 0, method, winner, ruleset)
    seats = range(len(play.world.civs))
    engaged = sum(1 << s for s in seats if any(play.world.allied(s, o) for o in owners))
    play.tell(report, engaged)
    if watching := audience & ~engaged:
        attackers, defenders = (replace(party, drowned=0) for party in parties)
        play.tell(replace(report, origin=None, attackers=attackers, defenders=defenders), watching)


def _forces(world: World, clash: Clash, ours: Members, theirs: Members) -> tuple[Force, Force]:
    """Gunners stay on their tile, and so keep its bonus against the answering fire."""
    home, held = (world.cities.get(side[0][0].tile) for side in (ours, theirs))
    attackers = _force(world, clash, ours, home if clash is Clash.BOMBARDMENT else None)
    return attackers, _force(world, clash, theirs, held)


def _defenders(world: World, attacker: Army, tile: Tile) -> list[Army]:
    return [army for army in world.armies_at(tile) if not world.allied(army.owner, attacker.owner)]


def _clash(play: Play, clash: Clash, ours: Members, theirs: Members) -> None:
    world, origin, tile = play.world, ours[0][0].tile, theirs[0][0].tile
    attackers, defenders = _forces(world, clash, ours, theirs)
    if clash is Clash.BOMBARDMENT:
        rounds = 1
        ranks.bombard(attackers, defenders, play.dice)
    else:
        rounds = ranks.fight(attackers, defenders, play.dice)
    pay_for_miracles(world, attackers.miracles + defenders.miracles)
    parties = _return(play, attackers, ends_turn=True), _return(play, defenders, ends_turn=False)
    report = Fought(clash, tile, origin, *parties, defenders.bonus, rounds, ruleset=world.ruleset)
    engaged = {world.camps[ours[0][0].owner], world.camps[theirs[0][0].owner]}
    play.tell_each(lambda eyes: report if eyes.camp in engaged else _from_afar(report, eyes))


def _force(world: World, clash: Clash, side: Members, city: City | None) -> Force:
    tile = side[0][0].tile
    civs = {army.owner: world.civs[army.owner] for army, _ in side if army.owner != WILD}
    faith = {owner: civ.faith - civ.reserve for owner, civ in civs.items()}
    # However many have fallen, the undead neither stand on water nor join an assassination.
    barred = world.terrain[tile] == Terrain.WATER or clash is Clash.ASSASSINATION
    room = -world.rules.stack if barred else world.room_at(tile)
    return Force(world.rules, side, city.bonus(world.rules) if city else 0, faith, room)


def _return(play: Play, force: Force, *, ends_turn: bool) -> Party:
    """Write a force's wounds, deaths, levels, morale and undead back to the world."""
    world = play.world
    fates = [(fighter, _after(play, fighter, ends_turn=ends_turn)) for fighter in force.fighters]
    drowned = 0
    for army in {fighter.army.key: fighter.army for fighter in force.fighters}.values():
        own = [(fighter, unit) for fighter, unit in fates if fighter.army is army]
        changed = {fighter.unit.id: unit for fighter, unit in own if not fighter.raised}
        undead = [unit for fighter, unit in own if fighter.raised and unit]
        drowned += _rejoin(world, army, changed, undead)
    combatants = tuple(
        Combatant(
            fighter.army.owner,
            fighter.unit.type,
            fighter.unit.level,
            fighter.unit.hp,
            fighter.hp,
            fighter.in_front,
            fighter.raised,
            promoted=unit is not None and unit.level > fighter.unit.level,
            heartened=unit is not None and unit.morale > fighter.unit.morale,
        )
        for fighter, unit in fates
    )
    stranded = sum(len(fighter.unit.cargo) for fighter in force.fighters if not fighter.hp)
    miracles = tuple(miracle for _, miracle in force.miracles)
    tries = [attempt for fighter in force.fighters for attempt in fighter.tries]
    luck = Luck.of_tests(sum(won for _, won in tries), [min(1, max(0, p)) for p, _ in tries])
    return Party(combatants, miracles, drowned, stranded - drowned, luck)


def _after(play: Play, fighter: Fighter, *, ends_turn: bool) -> Unit | None:
    if not fighter.hp:
        return None
    unit = fighter.unit.ended() if ends_turn or fighter.raised else fighter.unit
    rules = play.world.rules
    may_rise = not fighter.kind.deity and unit.earned < rules.most_levels_earned
    promoted = fighter.has_killed and may_rise
    morale = min(rules.most_morale, unit.morale + play.chance(rules.morale_chance))
    level, earned = unit.level + promoted, unit.earned + promoted
    return replace(unit, hp=fighter.hp, level=level, earned=earned, morale=morale)


def _rejoin(world: World, army: Army, changed: dict[int, Unit | None], raised: list[Unit]) -> int:
    undead = [
        replace(unit, id=stacking.recruit(world, army.owner, unit.type).id, born=world.round)
        for unit in raised
    ]
    if undead and army.flying:
        stacking.new_army(world, army.owner, army.tile, undead)
    elif undead:
        world.put(replace(army, units=(*army.units, *undead)))
    return stacking.rework(world, army.key, lambda unit: changed.get(unit.id, unit))


def _from_afar(report: Fought, eyes: Eyes) -> Fought | None:
    """Return what a bystander makes of a fight: nothing of the units that it cannot see."""
    assert report.origin is not None
    if not eyes.sees(report.tile):
        return None
    attackers = _seen_part(report.rules, report.attackers, report.origin, eyes)
    defenders = _seen_part(report.rules, report.defenders, report.tile, eyes)
    if not (attackers.units or defenders.units):
        return None
    origin = report.origin if attackers.units else None
    return replace(report, origin=origin, attackers=attackers, defenders=defenders)


def _seen_part(rules: DeitiesRuleset, party: Party, tile: Tile, eyes: Eyes) -> Party:
    seen = tuple(
        unit for unit in party.units if eyes.sees(tile, stealthy=rules.kind(unit.type).stealthy)
    )
    if len(seen) == len(party.units):
        return Party(seen, party.miracles, landed=party.landed)
    # The rows are shown as they would have stood without the hidden units.
    starters = [rules.kind(unit.type) for unit in seen if not unit.raised]
    front = iter(in_front(starters))
    return Party(tuple(unit if unit.raised else replace(unit, front=next(front)) for unit in seen))
