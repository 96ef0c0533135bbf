"""Shooting, firefights and close combat: what the dice need, and what they do."""

from enum import Enum, auto
from typing import NamedTuple

from rules.antares.model import hexes
from rules.antares.model.actions import Act, Order
from rules.antares.model.events import Attack, Retired, Volley, who
from rules.antares.model.ruleset import AntaresRuleset
from rules.antares.model.state import CLOSE, Skirmish, Unit
from rules.antares.turn import movement, status
from rules.antares.turn.play import Play
from rules.core.text.phrases import (
    Words,
    phrase,
)

_AT_CLOSE_QUARTERS = (Attack.FIREFIGHT, Attack.CLOSE_COMBAT)


class _Obstacle(Enum):
    RANGE = auto()
    SIGHT = auto()
    CONTACT = auto()


class Blows(NamedTuple):
    """One unit's part in an attack, before any die is rolled."""

    dice: int
    to_hit: int
    to_resist: int


def blows(
    rules: AntaresRuleset, attack: Attack, unit: Unit, target: Unit, inches: int, cover: int
) -> Blows:
    ours, theirs = unit.profile, target.profile
    close = attack in _AT_CLOSE_QUARTERS
    fumbling = rules.shaken_to_hit if close and unit.shaken else 0
    resist = theirs.resist - (rules.shaken_resist if close and target.shaken else 0)
    if attack is Attack.CLOSE_COMBAT:
        return Blows(unit.models if ours.shots else 0, ours.strength - fumbling, resist)
    aim = ours.accuracy - fumbling
    if inches > CLOSE:
        aim -= rules.long_range
    if attack is Attack.OPPORTUNITY_FIRE:
        aim -= rules.snap_shot
    return Blows(unit.models * ours.shots, aim, resist + cover - ours.strike)


def blows_on(
    skirmish: Skirmish, attack: Attack, unit: Unit, target: Unit, extra_cover: int = 0
) -> Blows:
    cover = skirmish.cover(target.at) + extra_cover
    return blows(skirmish.rules, attack, unit, target, hexes.inches(unit.at, target.at), cover)


def attack_between(unit: Unit, target: Unit) -> Attack:
    """Return what an Engage comes to at this distance."""
    inches = hexes.inches(unit.at, target.at)
    if inches == hexes.INCHES:
        return Attack.CLOSE_COMBAT
    return Attack.FIREFIGHT if inches <= CLOSE else Attack.SHOOTING


def can_attack(mover: Unit, act: Act) -> bool:
    """Whether a mover that has come through the reactions goes on to shoot or fight."""
    return act.order is Order.ENGAGE and not mover.shaken


def can_shoot(skirmish: Skirmish, unit: Unit, target: Unit) -> bool:
    return _obstacle(skirmish, unit, target) is None


def why_no_shot(skirmish: Skirmish, unit: Unit, target: Unit) -> Words:
    """Say what keeps a unit from shooting at a target that it cannot shoot."""
    match _obstacle(skirmish, unit, target):
        case _Obstacle.RANGE:
            return phrase(
                '{target} is {inches}" away, and the weapon reaches {range}".',
                target=target.label,
                inches=hexes.inches(unit.at, target.at),
                range=unit.profile.range,
            )
        case _Obstacle.SIGHT:
            return phrase(
                "{target} is out of sight from {hex}.", target=target.label, hex=hexes.name(unit.at)
            )
    return phrase("Nobody shoots into or out of contact.")


def _obstacle(skirmish: Skirmish, unit: Unit, target: Unit) -> _Obstacle | None:
    if hexes.inches(unit.at, target.at) > unit.profile.range:
        return _Obstacle.RANGE
    if not skirmish.battlefield.in_sight(unit.at, target.at):
        return _Obstacle.SIGHT
    around = hexes.neighbours(target.at)
    melee = any(friend.at in around and friend.id != unit.id for friend in skirmish.enemies(target))
    return _Obstacle.CONTACT if melee or skirmish.in_contact(unit) else None


def targets(skirmish: Skirmish, unit: Unit) -> list[Unit]:
    """Return whom a unit can fight or shoot from where it is said to stand."""
    in_sight = (e for e in skirmish.enemies(unit) if _obstacle(skirmish, unit, e) is None)
    return skirmish.in_contact(unit) or list(in_sight)


def shoot(play: Play, attack: Attack, unit: Unit, target: Unit, extra_cover: int = 0) -> int:
    """Roll one unit's attack as it and its target are given, and return the casualties."""
    skirmish = play.skirmish
    dice, to_hit, to_resist = blows_on(skirmish, attack, unit, target, extra_cover)
    hits = play.test(to_hit, dice)
    resists = play.test(to_resist, hits.passes)
    lost = min(target.health, hits.passes - resists.passes)
    destroyed = not skirmish.change(target.id, health=target.health - lost).health
    if destroyed:
        skirmish.destroy(target.id)
    play.events.append(Volley(attack, who(unit), who(target), hits, resists, lost, destroyed))
    return lost


def firefight(play: Play, unit: Unit, target: Unit) -> None:
    """Have two units shoot at once, so models that fall still fire."""
    shoot(play, Attack.FIREFIGHT, unit, target)
    if answers := target.profile.shots > 0:
        shoot(play, Attack.FIREFIGHT, target, unit)
    for tested in (target, unit) if answers else (target,):
        status.take_test(play, tested.id, play.skirmish.rules.shaken_test if tested.shaken else 0)


def close_combat(play: Play, unit: Unit, target: Unit) -> None:
    rules = play.skirmish.rules
    theirs = shoot(play, Attack.CLOSE_COMBAT, unit, target)
    ours = shoot(play, Attack.CLOSE_COMBAT, target, unit)
    for side, lost, foe, dealt in ((target, theirs, unit, ours), (unit, ours, target, theirs)):
        if lost:
            penalty = rules.shaken_test if side.shaken else 0
            status.take_test(play, side.id, penalty + (rules.losing if lost > dealt else 0))
        if lost > dealt and side.id in play.skirmish.units:
            _give_way(play, play.skirmish.units[side.id], foe)


def _give_way(play: Play, loser: Unit, winner: Unit) -> None:
    if (refuge := movement.fall_back(play.skirmish, loser, winner.at)) is not None:
        play.events.append(Retired(who(loser), (loser.at, refuge)))
        play.skirmish.change(loser.id, at=refuge)
