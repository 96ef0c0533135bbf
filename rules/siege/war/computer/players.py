"""The computer's players."""

from random import Random

from rules.core.delegation import HandOver, Retreat, any_delegation
from rules.core.game import Seat
from rules.siege.battle.computer import best_action
from rules.siege.war import choices, fighting, sequence
from rules.siege.war.actions import EndTurn, OpenBattle, Reroll, WarAction
from rules.siege.war.computer import planning
from rules.siege.war.computer.outlook import Outlook, Temper
from rules.siege.war.state import War

_POOR_DIE = 3


def normal(war: War, seat: Seat, whim: Random) -> WarAction:
    temper = Temper()
    if not sequence.may_order(war, seat):
        return _in_battle(war, seat, whim, temper)
    ideas = [idea for idea in planning.ideas(Outlook(war, seat, temper)) if idea[0] > 0]
    if not ideas:
        return EndTurn()
    return max(ideas, key=lambda idea: idea[0] + temper.noise * whim.random())[1]


def _in_battle(war: War, seat: Seat, whim: Random, temper: Temper) -> WarAction:
    if (fight := war.fight) is None:
        # Those who have fewest ways out fight first, before a retreat opens another.
        enemy = war.enemies_at(war.contested[0], seat)[0].owner
        return OpenBattle(min(war.contested, key=lambda at: len(fighting.refuges(war, at, enemy))))
    if fight.rerolling is not None:
        return Reroll(tuple(d for d in fight.battle.sides[fight.rerolling].hand if d <= _POOR_DIE))
    if fight.battle.winner is not None:
        return Retreat(planning.best_refuge(Outlook(war, seat, temper)))
    return best_action(fight.battle, whim)


def at_random(war: War, seat: Seat, whim: Random) -> WarAction:
    """Pick first the sort of action and then the action, and now and then delegate."""
    if whim.random() < 0.03:
        commands = war.fight is not None and seat in war.fight.command.seats
        return HandOver() if commands else any_delegation(whim)
    options = list(choices.choices(war, seat))
    sorts = list(dict.fromkeys(map(type, options)))
    sort = whim.choices(sorts, [0.3 if sort is EndTurn else 1 for sort in sorts])[0]
    return whim.choice([option for option in options if type(option) is sort])
