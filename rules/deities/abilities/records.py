"""Every ability, with its record."""

from typing import assert_never

from rules.deities.abilities import attacks, devotions, land, miracles, passives, settling, slaves
from rules.deities.abilities.record import Chosen, Miracle, Record
from rules.deities.model.abilities import Ability
from rules.deities.model.kinds import Side
from rules.deities.model.ruleset import DeitiesRuleset


def _record(ability: Ability) -> Record:  # noqa: C901
    """A match, where a table would do, so that an ability without a record fails the type check."""
    match ability:
        case Ability.ANIMATE_SKELETON:
            return miracles.AnimateSkeleton()
        case Ability.ANIMATE_ZOMBIE:
            return miracles.AnimateZombie()
        case Ability.ASSASSINATE:
            return attacks.Assassinate()
        case Ability.BOMBARD:
            return attacks.Bombard()
        case Ability.BOUNTY:
            return land.Bounty()
        case Ability.BUILD_CITY:
            return settling.BuildCity()
        case Ability.CAPTURE_SLAVE:
            return slaves.CaptureSlave()
        case Ability.CLOSE_DEMONIC_GATEWAY:
            return land.CloseDemonicGateway()
        case Ability.CONSECRATE:
            return land.Consecrate()
        case Ability.CREATE_DEMON_GATEWAY:
            return land.CreateDemonGateway()
        case Ability.FAST_HEALING:
            return passives.FastHealing()
        case Ability.FREE_SLAVES:
            return slaves.FreeSlaves()
        case Ability.HEAL:
            return miracles.Heal()
        case Ability.INFECT_CITY:
            return attacks.InfectCity()
        case Ability.INFEST_SLAVE:
            return slaves.InfestSlave()
        case Ability.JOIN_CITY:
            return settling.JoinCity()
        case Ability.LABOR_IN_CITY:
            return settling.LaborInCity()
        case Ability.MORALE_BONUS:
            return passives.MoraleBonus()
        case Ability.PRAY:
            return devotions.Pray()
        case Ability.PURIFY:
            return miracles.Purify()
        case Ability.RESTORE_TILE:
            return land.RestoreTile()
        case Ability.SACRIFICE_SLAVE:
            return slaves.SacrificeSlave()
        case Ability.STEALTH:
            return passives.Stealth()
        case Ability.STEALTH_SIGHT:
            return passives.StealthSight()
        case Ability.SUMMON_ARCHON:
            return devotions.SummonArchon()
        case Ability.TROOP_CARRIER:
            return passives.TroopCarrier()
        case Ability.VIRGIN_BIRTH:
            return devotions.VirginBirth()
    assert_never(ability)


RECORDS = {ability: _record(ability) for ability in Ability}
CHOSEN = {ability: record for ability, record in RECORDS.items() if isinstance(record, Chosen)}
MIRACLES = {ability: record for ability, record in RECORDS.items() if isinstance(record, Miracle)}


def worth_saving_for(rules: DeitiesRuleset, side: Side) -> dict[Ability, int]:
    """Return the abilities for which a side is offered a faith reserve, each with its price."""
    gained = (ability for row in rules.morale_table[side] for ability in row)
    return {
        ability: rules.faith_cost(ability, morale=2)
        for ability in (Ability.PRAY, *gained)
        if RECORDS[ability].saved_for
    }
