"""The computer in a battle by hand. It fights as it does in Siege and in Antares."""

from random import Random

from rules.antares.computer import players as antares
from rules.antares.model.actions import InSkirmish
from rules.core.delegation import Battles, Retreat
from rules.deities.computer.outlook import Outlook
from rules.deities.model.actions import Agree, InBattle
from rules.deities.model.engagement import Engagement
from rules.deities.model.grid import Tile
from rules.siege.battle.computer import FIGHTERS


def command(outlook: Outlook, battle: Engagement, level: str, rng: Random) -> InBattle:
    if battle.loser is not None:
        return Retreat(max(battle.retreats, key=lambda t: _safety(outlook, t), default=None))
    if battle.dice is not None:
        return FIGHTERS[level](battle.dice, rng)
    if battle.skirmish is not None:
        side = battle.command.side_of(outlook.survey.seat)
        action = antares.play(level, battle.skirmish, side, rng)
        assert isinstance(action, InSkirmish)
        return action
    # It leaves the choice to a person. With nobody watching, dice are quicker.
    return Agree(skirmish=not all(battle.command.handed) and not _for_dice_only(outlook, battle))


def _for_dice_only(outlook: Outlook, battle: Engagement) -> bool:
    """Whether it has the battle only for being lopsided with dice, as a skirmish need not be."""
    survey, command = outlook.survey, battle.command
    asked = survey.civ.delegation.battles is Battles.ALL or survey.seat in command.finishing
    handed = command.handed[command.side_of(survey.seat)]
    return survey.rules.battles_as_shown and handed and not asked


def _safety(outlook: Outlook, tile: Tile) -> tuple[bool, int, int, int]:
    survey = outlook.survey
    home = min((survey.grid.distance(tile, city.tile) for city in survey.cities), default=0)
    cramped = survey.room_at(tile) < 6
    return not cramped, home == 0, -outlook.threat(tile), -home
