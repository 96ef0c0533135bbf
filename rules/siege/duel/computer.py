"""The computer as a duellist."""

from random import Random

from rules.core.game import Seat
from rules.siege.battle.computer import best_action
from rules.siege.duel.armies import READY_MADE
from rules.siege.duel.sequence import choices
from rules.siege.duel.state import DuelAction, DuelView, Muster, NextBout


def normal(duel: DuelView, seat: Seat, whim: Random) -> DuelAction:
    if duel.battle is None:
        return Muster(whim.choice(list(READY_MADE.values())))
    if duel.battle.winner is not None:
        return NextBout()
    return best_action(duel.battle, whim)


def at_random(duel: DuelView, seat: Seat, whim: Random) -> DuelAction:
    return whim.choice(list(choices(duel, seat)))
