"""The abilities that take slaves, free them or use them up."""

from msgspec.structs import replace

from rules.core.text.phrases import Words, phrase, phrase_n
from rules.deities.abilities.act import Act
from rules.deities.abilities.case import Case
from rules.deities.abilities.record import Chosen, Told
from rules.deities.model.hindrances import Why
from rules.deities.model.kinds import DEITIES, Side
from rules.deities.model.ruleset import DeitiesRuleset
from rules.deities.model.terrain import Terrain
from rules.deities.world import cities, stacking


class CaptureSlave(Chosen):
    aimed = True

    def summary(self, rules: DeitiesRuleset) -> Words:
        return phrase("Enslaves a citizen of an unwalled city, here or next door. Never the last.")

    def check(self, case: Case) -> None:
        case.need(case.need_unwalled_city().citizens > 1, Why.LAST_CITIZEN)
        case.need_room_for_one()

    def apply(self, act: Act) -> None:
        cities.lose_citizens(act.play, act.tile, 1)
        act.bring("slave")
        act.tell()

    def news(self, told: Told) -> Words:
        return phrase("{user} enslaves a citizen of {place}.", user=told.user, place=told.place)


class FreeSlaves(Chosen):
    aimed = True

    def summary(self, rules: DeitiesRuleset) -> Words:
        return phrase("The slaves of an unwalled city, here or next door, become your Militia.")

    def check(self, case: Case) -> None:
        city, survey = case.need_unwalled_city(), case.survey
        own = (u for a in survey.armies if a.tile == case.tile for u in stacking.with_passengers(a))
        standing = any(unit.type == "slave" for unit in (*survey.enemy_units(case.tile), *own))
        case.need(city.slaves or standing, Why.NO_SLAVES_TO_FREE, city=city.name)

    def apply(self, act: Act) -> None:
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

    def news(self, told: Told) -> Words:
        return phrase_n(
            "{user} frees {count} slave in {place}.",
            "{user} frees {count} slaves in {place}.",
            told.amount,
            user=told.user,
            place=told.place,
        )


class SacrificeSlave(Chosen):
    routine = True

    def summary(self, rules: DeitiesRuleset) -> Words:
        return phrase("Gives up a Slave for faith equal to its own morale squared.")

    def check(self, case: Case) -> None:
        _need_slave(case)

    def apply(self, act: Act) -> None:
        _give_up_slave(act)
        gained = act.unit.morale**2
        act.world.amend(act.army.owner, faith=act.world.civs[act.army.owner].faith + gained)
        act.tell(gained, secret=True)

    def news(self, told: Told) -> Words:
        return phrase(
            "{user} sacrifices a slave for {amount} faith.", user=told.user, amount=told.amount
        )


class InfestSlave(Chosen):
    obvious = True
    reminded = True
    always_pays = True
    saved_for = True

    def summary(self, rules: DeitiesRuleset) -> Words:
        return phrase("A Necromancer turns a Slave into your dead deity.")

    def check(self, case: Case) -> None:
        case.need_dead_deity()
        _need_slave(case)
        if not _slave_stands_there(case):
            case.need_room_for_one()

    def apply(self, act: Act) -> None:
        _give_up_slave(act)
        act.bring(DEITIES[Side.EVIL])
        act.tell()

    def news(self, told: Told) -> Words:
        return phrase(
            "{user} raises the Evil Deity in a slave's body at {place}.",
            user=told.user,
            place=told.place,
        )

    def headline(self, player: str) -> Words:
        return phrase("{player}'s Evil Deity is reborn", player=player)


def _slave_stands_there(case: Case) -> bool:
    here = (army for army in case.survey.armies if army.tile == case.tile)
    return any(unit.type == "slave" for army in (*here, case.army) for unit in army.units)


def _need_slave(case: Case) -> None:
    city = case.own_city
    case.need(_slave_stands_there(case) or (city and city.slaves), Why.NO_SLAVE_AT_HAND)


def _give_up_slave(act: Act) -> None:
    """Take a slave that stands on the tile, or else one that labors there."""
    own = (army for army in act.world.armies_at(act.tile) if army.owner == act.army.owner)
    if slaves := [(army, unit) for army in own for unit in army.units if unit.type == "slave"]:
        stacking.swap(act.world, *slaves[0], None)
    else:
        city = act.world.cities[act.tile]
        act.world.cities[act.tile] = replace(city, slaves=city.slaves - 1)
