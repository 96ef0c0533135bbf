"""Whether the dice or the moves decided a game, and which moves tell most."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from enum import Enum, auto
from itertools import groupby
from statistics import fmean

from bot.table.reviews.weighing import Mark
from rules.core.game import Seat
from rules.core.judgement import Finding
from rules.core.luck import Luck
from rules.core.text.phrases import source_text

MOST = 3
LUCKY = 0.8
"""The dice favour those who were luckier than this share of fair games."""
_OUTPLAYED = 2
"""How much more the losers' clear faults must cost than the winners', for each seat."""
_LOST_BY, _DECISIVE = 2, 10
"""How much more a loser's fault counts, and one that is proven to have lost a bout."""


class Verdict(Enum):
    THROWN = auto()
    """Proven: the loser had a bout won, and lost it."""
    ROLLED = auto()
    """Proven: the loser had no winning move in any bout that was lost."""
    MOVES = auto()
    DICE = auto()
    BOTH = auto()
    UNCLEAR = auto()
    UNFINISHED = auto()
    """It had no winner, or none that came of the play."""


def fortune(luck: Mapping[Seat, Luck], winners: Collection[Seat]) -> float | None:
    """Return the share of fair games in which the dice would have served the winners worse."""
    if not (winners and luck):
        return None
    edge = Luck()
    for seat, rolls in luck.items():
        against = Luck(rolls.rolls, -rolls.got, -rolls.expected, rolls.variance)
        edge += rolls if seat in winners else against
    return edge.percentile


def verdict(
    marks: Sequence[Mark], seats: int, winners: Collection[Seat], luck: float | None, *, whole: bool
) -> Verdict:
    """`whole` says that the players made every move to the end, and each has been looked at."""
    if _decisive(marks, winners):
        return Verdict.THROWN
    lost = {mark.judgement.finding for bout in _lost_bouts(marks, winners) for mark in bout}
    if whole and lost == {Finding.HOPELESS}:
        return Verdict.ROLLED
    costs = [sum(m.judgement.cost for m in marks if m.move.seat == n) for n in range(seats)]
    theirs, ours = (
        fmean([cost for n, cost in enumerate(costs) if (n in winners) is won] or [0])
        for won in (False, True)
    )
    luck = 0.5 if luck is None else luck
    if theirs - ours >= _OUTPLAYED:
        return Verdict.BOTH if luck >= LUCKY else Verdict.MOVES
    if luck >= LUCKY:
        return Verdict.DICE
    if any(mark.judgement.bout for mark in marks):
        # A bout has one roll, which may decide it though its pips are even.
        return Verdict.UNCLEAR
    return Verdict.MOVES if luck <= 1 - LUCKY or theirs >= ours else Verdict.UNCLEAR


def _lost_bouts(marks: Iterable[Mark], winners: Collection[Seat]) -> list[list[Mark]]:
    """Return the loser's moves in each bout whose last choice left the winner sure of it."""
    bouts = []
    for number, group in groupby(marks, lambda mark: mark.judgement.bout):
        *_, last = moves = list(group)
        finding = last.judgement.finding
        to_winner = (finding is Finding.WINNING) == (last.move.seat in winners)
        if winners and number and finding.is_proven and to_winner:
            bouts.append([mark for mark in moves if mark.move.seat not in winners])
    return bouts


def _decisive(marks: Iterable[Mark], winners: Collection[Seat]) -> set[int]:
    """Return the moves by which the loser let a bout go, and had no chance of it afterwards."""
    found = set()
    for bout in _lost_bouts(marks, winners):
        alive = [mark for mark in bout if mark.judgement.finding is not Finding.HOPELESS]
        if alive and alive[-1].judgement.finding is Finding.THROWN:
            found.add(alive[-1].move.number)
    return found


def ranked(marks: Sequence[Mark], winners: Collection[Seat]) -> list[Mark]:
    """Return the faults, the weightiest first. An opinion that repeats a weightier is left out."""
    decisive = _decisive(marks, winners)

    def weight(mark: Mark) -> float:
        factor = _DECISIVE if mark.move.number in decisive else 1
        return mark.judgement.cost * factor * (1 if mark.move.seat in winners else _LOST_BY)

    faults: list[Mark] = []
    for mark in sorted((m for m in marks if m.snapshot), key=weight, reverse=True):
        if mark.judgement.finding is Finding.THROWN or not any(_repeats(mark, m) for m in faults):
            faults.append(mark)
    return faults


def _repeats(mark: Mark, other: Mark) -> bool:
    ours, theirs = mark.judgement, other.judgement
    alike = bool(ours.flaw) and source_text(ours.flaw) == source_text(theirs.flaw)
    return mark.move.seat == other.move.seat and (alike or ours.better == theirs.better)
