"""Boarding and leaving troop carriers."""

from msgspec.structs import replace

from rules.deities.model.armies import Army
from rules.deities.model.hindrances import Hindrance, Why
from rules.deities.model.kinds import Trait
from rules.deities.model.ruleset import DeitiesRuleset
from rules.deities.model.state import World
from rules.deities.model.terrain import Terrain
from rules.deities.model.units import Unit
from rules.deities.world import stacking
from rules.deities.world.survey import Survey


def berths(rules: DeitiesRuleset, unit: Unit) -> int:
    return rules.passengers - len(unit.cargo) if Trait.TROOP_CARRIER in unit.kind.traits else 0


def check_board(survey: Survey, army: Army, carrier: Army) -> None:
    if army.tile != carrier.tile or army.number == carrier.number:
        raise survey.refusal(Hindrance(Why.CARRIER_ELSEWHERE))
    if army.flying or any(Trait.TROOP_CARRIER in unit.kind.traits for unit in army.units):
        raise survey.refusal(Hindrance(Why.NOT_CARRIABLE))
    if any(unit.spent for unit in army.units):
        raise survey.refusal(Hindrance(Why.TOO_LATE_TO_BOARD))
    if (room := sum(berths(survey.rules, unit) for unit in carrier.units)) < army.size:
        cramped = Hindrance(Why.NO_BERTHS, army=carrier.number, needed=army.size, available=room)
        raise survey.refusal(cramped)


def board(world: World, army: Army, carrier: Army) -> None:
    waiting = [replace(unit, toil=0) for unit in army.units]

    def load(unit: Unit) -> Unit:
        taken = [waiting.pop(0) for _ in range(min(berths(world.rules, unit), len(waiting)))]
        return replace(unit, cargo=(*unit.cargo, *taken))

    world.put(replace(army, units=()))
    world.put(replace(carrier, rest=None))
    stacking.rework(world, carrier.key, load)


def check_unload(survey: Survey, army: Army) -> None:
    if not any(unit.cargo for unit in army.units):
        raise survey.refusal(Hindrance(Why.NO_PASSENGERS, army=army.number))
    if survey.terrain[army.tile] == Terrain.WATER:
        raise survey.refusal(Hindrance(Why.UNLOADING_OVER_WATER))


def unload(world: World, army: Army) -> None:
    passengers = [passenger.ended() for unit in army.units for passenger in unit.cargo]
    stacking.rework(world, army.key, lambda unit: replace(unit, cargo=()))
    stacking.new_army(world, army.owner, army.tile, passengers)
