"""The computer's players."""

from random import Random

from rules.core.delegation import HandOver, Retreat, any_delegation
from rules.core.game import Seat
from rules.core.hexes import Hex
from rules.siege.battle.computer import FIGHTERS, poor_dice
from rules.siege.battle.estimate import estimate
from rules.siege.war import choices, fighting, sequence
from rules.siege.war.actions import EndTurn, OpenBattle, Reroll, WarAction
from rules.siege.war.computer import hops, lines, planning, swarming
from rules.siege.war.computer.outlook import Outlook
from rules.siege.war.computer.tempers import Temper, temper_of
from rules.siege.war.state import War


def play(level: str, war: War, seat: Seat, rng: Random) -> WarAction:
    if level == "random":
        return _at_random(war, seat, rng)
    return play_by(temper_of(level, war, seat), war, seat, rng, level)


def play_by(temper: Temper, war: War, seat: Seat, rng: Random, level: str = "normal") -> WarAction:
    """`level` is the one at which it assigns dice."""
    if not sequence.may_order(war, seat):
        return _in_battle(temper, war, seat, rng, level)
    outlook = Outlook(war, seat, temper)
    if outlook.spiders and temper.budgets:
        return hops.next_order(war) or swarming.best_order(outlook) or EndTurn()
    for tricks in (lines.strikes, lines.volleys) if temper.budgets else ():
        if order := lines.first_order(outlook, tricks(outlook)):
            return order
    ideas = [idea for idea in planning.ideas(outlook) if idea[0] > 0]
    best = max(ideas, key=lambda idea: idea[0] + temper.noise * rng.random(), default=None)
    return best[1] if best else EndTurn()


def _in_battle(temper: Temper, war: War, seat: Seat, rng: Random, level: str) -> WarAction:
    if war.fight is None and war.elixir:
        return OpenBattle(min(war.contested, key=lambda at: abs(_chance(war, seat, at) - 0.5)))
    if (fight := war.fight) is None:
        # Those who have fewest ways out fight first, before a retreat opens another.
        enemy = war.enemies_at(war.contested[0], seat)[0].owner
        return OpenBattle(min(war.contested, key=lambda at: len(fighting.refuges(war, at, enemy))))
    if fight.rerolling is not None:
        return Reroll(poor_dice(fight.battle.sides[fight.rerolling].hand))
    if fight.battle.winner is not None:
        return Retreat(planning.best_refuge(Outlook(war, seat, temper)))
    return FIGHTERS[level](fight.battle, rng)


def _chance(war: War, seat: Seat, at: Hex) -> float:
    sides = war.friends_at(at, seat), war.enemies_at(at, seat)
    return estimate(*(fighting.profiles(war, pieces) for pieces in sides))


def _at_random(war: War, seat: Seat, rng: Random) -> WarAction:
    """Pick first the sort of action and then the action, and now and then delegate."""
    if rng.random() < 0.03:
        commands = war.fight is not None and seat in war.fight.command.seats
        return HandOver() if commands else any_delegation(rng)
    options = list(choices.choices(war, seat))
    sorts = list(dict.fromkeys(map(type, options)))
    sort = rng.choices(sorts, [0.3 if sort is EndTurn else 1 for sort in sorts])[0]
    return rng.choice([option for option in options if type(option) is sort])
