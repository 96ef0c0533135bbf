"""A puzzle checked by trying every die, unit and target through the referee.

It uses neither the solver nor the rules' own list of the moves that differ.
"""

from collections import Counter
from itertools import product

from msgspec.structs import replace

from rules.core.referee import Position, Referee
from rules.core.refusal import Refusal
from rules.siege.battle.actions import Aim, Assign
from rules.siege.game import SIEGE
from rules.siege.puzzle.making import different_moves

_REFEREE = Referee(SIEGE, "any seed", {})


def play(duel, action):
    move = next(_REFEREE.play(Position(duel, 0, 0), duel.battle.turn, action))
    assert not move.rolls, "a puzzle leaves nothing to chance"
    return move.position.state


def sequels(duel):
    """Yield each move that the referee allows, with its result. Likely ones come first."""
    battle = duel.battle
    ours, theirs = battle.sides[battle.turn], battle.sides[1 - battle.turn]
    if battle.aiming is None:
        units = [n for n, unit in enumerate(ours.units) if unit.ready]
        units.sort(key=lambda n: -ours.units[n].profile.life)
        targets = [n for n, unit in enumerate(theirs.units) if unit.alive]
        targets.sort(key=lambda n: (theirs.units[n].profile.life, -(theirs.units[n].die or 4)))
        actions = [Assign(*parts) for parts in product(dict.fromkeys(ours.hand), units, targets)]
    else:
        actions = map(Aim, range(max(len(ours.units), len(theirs.units))))
    for action in actions:
        try:
            yield action, play(duel, action)
        except Refusal:
            continue


def essence(duel):
    """Two positions are the same if they differ only in their dead, or in who stands where."""
    battle = duel.battle
    aiming = battle.aiming is not None and battle.sides[battle.turn].units[battle.aiming]
    sides = (
        (side.hand, frozenset(Counter(unit for unit in side.units if unit.alive).items()))
        for side in battle.sides
    )
    return battle.turn, aiming, *sides


def lead(duel):
    """The first seat's, once any special is aimed."""
    if duel.battle.aiming is not None:
        return max(lead(sequel) for _, sequel in sequels(duel))
    return duel.battle.sides[0].total - duel.battle.sides[1].total


def without(duel, special):
    ours, theirs = duel.battle.sides
    units = tuple(
        replace(unit, profile=replace(unit.profile, special=None))
        if unit.profile.special is special
        else unit
        for unit in ours.units
    )
    return replace(duel, battle=replace(duel.battle, sides=(replace(ours, units=units), theirs)))


class BruteForce:
    def __init__(self):
        self.known = {}

    def is_won(self, duel):
        """Whether the first seat wins, whatever the second does."""
        if (outcome := SIEGE.outcome(duel)) is not None:
            return outcome.winners == (0,)
        if (key := essence(duel)) not in self.known:
            enough = all if duel.battle.turn else any
            self.known[key] = enough(self.is_won(sequel) for _, sequel in sequels(duel))
        return self.known[key]

    def check_answers(self, duel, branches):
        """Every move has its answer, which is legal and tells the truth."""
        answered = {essence(play(duel, branch.move)) for branch in branches}
        assert answered == {essence(sequel) for _, sequel in sequels(duel)}
        for branch in branches:
            reached = duel
            for action in (branch.move, *branch.sequel):
                reached = play(reached, action)
                assert self.is_won(reached) == branch.wins
            if branch.branches:
                assert branch.wins
                assert reached.battle.turn == 0
                self.check_answers(reached, branch.branches)
            else:
                assert SIEGE.outcome(reached) is not None


def check(puzzle, special):
    """Fail unless a puzzle is all that it should be. Return how many positions that took."""
    duel, brute = puzzle.duel, BruteForce()
    different = {essence(sequel): sequel for _, sequel in sequels(duel)}
    winning = [key for key, sequel in different.items() if brute.is_won(sequel)]

    assert len(different) == different_moves(puzzle.battle) >= 6
    assert winning == [essence(play(duel, puzzle.key))]
    assert lead(different[winning[0]]) < max(map(lead, different.values())), "greed wins"
    assert not brute.is_won(without(duel, special)), "it is won without its special"
    brute.check_answers(duel, puzzle.branches)
    return len(brute.known)
