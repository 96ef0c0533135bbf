import json

import pytest
from msgspec import convert

from rules.siege.battle.actions import Assign
from rules.siege.duel.state import Duel
from tests.puzzles.brute_force import BruteForce, essence, play, sequels


def test_the_json_has_a_position_for_the_referee_and_the_one_move_that_wins_it(warpost):
    code, out, _ = warpost("puzzle --date 2028-01-03 --json")

    found, brute = json.loads(out), BruteForce()
    duel, [key] = convert(found["position"], Duel), convert(found["winning"], list[Assign])
    results = {essence(sequel): brute.is_won(sequel) for _, sequel in sequels(duel)}
    assert (code, found["choices"]) == (0, len(results))
    assert [result for result, won in results.items() if won] == [essence(play(duel, key))]


def test_a_terminal_gets_the_solution_only_by_asking(warpost):
    _, riddle, _ = warpost("puzzle --date 2028-01-03")
    _, solved, _ = warpost("puzzle --date 2028-01-03 --solution")

    assert "3 Jan 2028 · easy" in riddle
    assert "puts a" not in riddle
    assert "Blue puts a" in solved
    assert "*" not in solved


@pytest.mark.parametrize("day", ["2027-02-29", "tomorrow", "20280103", "0000-01-01", "2028-1-3"])
def test_a_bad_date_is_refused_with_the_right_form(warpost, day):
    code, out, error = warpost("puzzle --json --date", day)

    assert (code, out) == (2, "")
    assert f"“{day}” is not a date of the form YYYY-MM-DD" in error
