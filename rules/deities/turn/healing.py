"""Armies heal and get their moves back."""

from msgspec.structs import replace

from rules.deities.model.abilities import Ability
from rules.deities.model.actions import Stance
from rules.deities.model.armies import Army, Owner
from rules.deities.model.state import World
from rules.deities.model.units import Unit

_NURSES = ("holy-virgin", "blessed-mother")


def refresh(world: World, owner: Owner) -> None:
    for army in world.armies_of(owner):
        units = tuple([_refreshed(world, army, unit) for unit in army.units])
        stance = Stance.READY if army.stance is Stance.WAITING else army.stance
        world.put(replace(army, units=units, stance=stance, attacks=False, bold=False))


def _refreshed(world: World, army: Army, unit: Unit) -> Unit:
    hp = min(unit.level, unit.hp + _healing(world, army, unit)) if unit.hp < unit.level else unit.hp
    cargo = tuple([_refreshed(world, army, passenger) for passenger in unit.cargo])
    return replace(unit, hp=hp, moves=unit.kind.movement, spent=False, cargo=cargo)


def _healing(world: World, army: Army, unit: Unit) -> int:
    nursed = any(other.type in _NURSES for other in army.units)
    rate = unit.kind.heal_rate + (army.tile in world.cities) + nursed
    return 2 * rate if any(other.can(Ability.FAST_HEALING) for other in army.units) else rate
