"""The computer in a battle by hand. It fights as it does in Siege and in Antares."""

from random import Random

from rules.antares.actions import AntaresAction, InSkirmish
from rules.antares.state import Skirmish
from rules.core.delegation import Retreat
from rules.core.game import Player, Seat
from rules.deities.actions import Agree, InBattle
from rules.deities.by_hand.state import Engagement
from rules.deities.computer.outlook import Outlook
from rules.deities.world.grid import Tile
from rules.deities.world.survey import Survey
from rules.siege.battle.computer import best_action


def command(
    survey: Survey, battle: Engagement, whim: Random, skirmisher: Player[Skirmish, AntaresAction]
) -> InBattle:
    seat: Seat = survey.seat
    if battle.loser is not None:
        return Retreat(max(battle.retreats, key=lambda t: _safety(survey, t), default=None))
    if battle.dice is not None:
        return best_action(battle.dice, whim)
    if battle.skirmish is not None:
        action = skirmisher(battle.skirmish, battle.command.side_of(seat), whim)
        assert isinstance(action, InSkirmish)
        return action
    # It leaves the choice to a person. With nobody watching, dice are quicker.
    return Agree(skirmish=not all(battle.command.handed))


def _safety(survey: Survey, tile: Tile) -> tuple[bool, int, int, int]:
    home = min((survey.grid.distance(tile, city.tile) for city in survey.cities), default=0)
    cramped = survey.room_at(tile) < 6
    return not cramped, home == 0, -Outlook(survey).threat(tile), -home
