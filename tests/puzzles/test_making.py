"""What makes a puzzle. `make puzzles` checks a whole year so."""

import os
import subprocess
import sys
from calendar import monthrange
from datetime import date
from functools import cache
from itertools import pairwise

import pytest
from msgspec import json as msgspec_json

from rules.siege.battle.actions import Assign
from rules.siege.puzzle.making import guesses, make
from rules.siege.puzzle.puzzle import Puzzle
from rules.siege.puzzle.series import WEEK, theme_of
from rules.siege.units import Special
from tests.puzzles import brute_force
from tests.wire.process import ROOT

MONDAY, SATURDAY = date(2028, 1, 3), date(2028, 1, 22)
SAMPLE = [date(2028, 1, day) for day in (2, 3, 5, 7, 9, 11, 12, 17, 18, 20, 22)]
"""Every weekday and every special, on dates that are quick to make."""
PINNED = [
    (
        date(2028, 1, 3),
        (
            "cavalry priestess-of-trax soldier soldier",
            "spell-spinner spell-spinner weaver stalker stalker",
        ),
        ((6, 6), (6, 3)),
        Assign(die=6, unit=2, target=0),
    ),
    (
        date(2028, 1, 7),
        ("cavalry archer archer militia", "spell-spinner collector collector collector stalker"),
        ((6, 6, 2), (6, 4, 2)),
        Assign(die=6, unit=1, target=0),
    ),
    (
        date(2028, 1, 22),
        ("spell-spinner collector collector weaver stalker", "cavalry cavalry militia militia"),
        ((6, 3, 1, 1), (6, 4, 2)),
        Assign(die=1, unit=1, target=0),
    ),
]
"""What these dates gave when the puzzle was released."""


@cache
def puzzle_of(day):
    return make(day.toordinal())


@pytest.mark.parametrize("day", SAMPLE, ids=str)
def test_one_of_six_or_more_first_moves_wins_by_the_special_and_it_is_not_the_greedy_one(day):
    assert brute_force.check(puzzle_of(day), theme_of(day.toordinal())) > 0


def test_the_sample_has_every_weekday_and_every_special():
    assert {day.weekday() for day in SAMPLE} == set(range(7))
    assert {theme_of(day.toordinal()) for day in SAMPLE} == set(Special) - {Special.REROLL}


def test_every_special_without_chance_has_its_day_in_every_month():
    for year in range(2027, 2060):
        for month in range(1, 13):
            days = (date(year, month, n + 1) for n in range(monthrange(year, month)[1]))

            assert {theme_of(day.toordinal()) for day in days} == set(Special) - {Special.REROLL}


def test_the_week_gets_harder_from_monday_to_saturday():
    monday, saturday = puzzle_of(MONDAY), puzzle_of(SATURDAY)

    for easier, harder in pairwise(WEEK[:6]):
        assert easier.dice <= harder.dice
        assert easier.guesses[0] < harder.guesses[0]
    assert [len(puzzle.battle.sides[0].hand) for puzzle in (monday, saturday)] == [2, 4]
    assert guesses(monday) < 25
    assert guesses(saturday) >= 400


@pytest.mark.parametrize(("day", "armies", "hands", "key"), PINNED, ids=lambda _: "")
def test_a_date_keeps_its_puzzle_in_every_release(day, armies, hands, key):
    puzzle = puzzle_of(day)

    assert tuple(" ".join(army) for army in puzzle.duel.armies) == armies
    assert tuple(side.hand for side in puzzle.battle.sides) == hands
    assert puzzle.key == key


def test_another_process_with_other_hashes_makes_the_same_answers():
    code = (
        "import sys, msgspec; from rules.siege.puzzle.making import make; "
        f"sys.stdout.buffer.write(msgspec.json.encode(make({SAMPLE[3].toordinal()})))"
    )
    environment = os.environ | {"PYTHONHASHSEED": "1"}

    printed = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, env=environment)

    assert msgspec_json.decode(printed, type=Puzzle) == puzzle_of(SAMPLE[3])
