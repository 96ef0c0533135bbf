"""Telling luck from play. Seat 1 has won."""

import pytest

from bot.table.reviews.listing import Chosen
from bot.table.reviews.verdict import Verdict, fortune, ranked, verdict
from bot.table.reviews.weighing import Mark
from rules.core.judgement import Finding, Judgement
from rules.core.luck import Luck
from rules.core.rounds import Round

_FINDINGS = {finding.name[0]: finding for finding in Finding}


def marks(text):
    """Read "0T 1W": each move's seat and finding. A third letter numbers its bout."""
    found = []
    for number, (seat, letter, *bout) in enumerate(text.split()):
        wrong = letter in "TD"
        better, move = number if wrong else None, Chosen(number, int(seat), "", Round.turn(1), 0)
        judgement = Judgement(_FINDINGS[letter], better, 3 * wrong, bout=int(*bout))
        found.append(Mark(move, judgement, "{}" if wrong else None))
    return found


@pytest.mark.parametrize(
    ("moves", "luck", "expected"),
    [
        ("0H1 1W1 0H1", 0.1, Verdict.ROLLED),
        ("0T1 1W1 0H1", 0.99, Verdict.THROWN),
        ("1T1 0T1 1W1", 0.5, Verdict.THROWN),
        ("0S1 1W1 0H1", 0.9, Verdict.DICE),
        ("0S1 1W1 0H1", 0.4, Verdict.UNCLEAR),
        # The slip was handed back, in a bout that the loser won.
        ("0T1 1T1 0W1 0H2 1W2 0H3 1W3", 0.5, Verdict.ROLLED),
        ("0D 1S", 0.5, Verdict.MOVES),
        ("0D 1S", 0.9, Verdict.BOTH),
        ("0S 1S", 0.9, Verdict.DICE),
        ("0S 1D", 0.5, Verdict.UNCLEAR),
        # A battle within a war proves nothing of the war.
        ("0H 1W", 0.5, Verdict.MOVES),
    ],
)
def test_what_decided_it(moves, luck, expected):
    assert verdict(marks(moves), 2, (1,), luck, whole=True) is expected


def test_the_dice_are_not_proven_to_have_decided_what_a_stand_in_may_have_lost():
    assert verdict(marks("1W1 0H1"), 2, (1,), 0.4, whole=False) is Verdict.UNCLEAR


def test_the_slip_that_lost_the_game_comes_before_those_that_were_handed_back():
    found = ranked(marks("0T1 1T1 0T1 1W1 0H1"), (1,))

    assert [mark.move.number for mark in found] == [2, 0, 1]


def test_the_winners_luck_is_set_against_the_losers():
    """Six pips more, on twelve dice of variance 35/12 each, are 1.01 standard deviations."""
    luck = {0: Luck.of_pips(18, 6, 6), 1: Luck.of_pips(24, 6, 6)}

    assert [round(fortune(luck, (seat,)), 2) for seat in (0, 1)] == [0.16, 0.84]
    assert fortune(luck, ()) is None
