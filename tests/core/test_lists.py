from collections import Counter
from random import Random

import pytest

from rules.core.refusal import Refusal
from rules.core.typed.coordinates import read_coordinate
from rules.core.typed.lists import read_counted

NAMED = {"Rifle squad": "R", "Scouts": "S", "Levy": "L", "War drone": "D", "Sword and Board 2": "B"}


@pytest.mark.parametrize(
    "typed",
    [
        "3 rifle squad 2 scouts",
        "rifle squad 3, scouts 2",
        "rifle squad 3 scouts 2",
        "three rifles and two scouts",
        "3x Rifle Squads + 2 x scout",
        "rifle-squad ×3; scouts: 2",
        "Rifle squad (3) / Scouts (2)",
        "3 rifle sqauds & a scout & scouts.",
        "3rifles，2scouts",  # noqa: RUF001
        "rifle squad x3 scouts scouts",
        "rifle squad, 2 rifle squads\nscouts=2,",
    ],
)
def test_a_list_is_read_however_it_is_put(typed):
    assert "".join(read_counted(typed, NAMED)) == "RRRSS"


@pytest.mark.parametrize(
    ("typed", "things"),
    [("2 levies drones", None), ("2 levies, drones", "LLD"), ("2 sword and board 2, levy", "BBL")],
)
def test_plurals_and_names_that_hold_numbers(typed, things):
    if things is None:
        with pytest.raises(Refusal, match="“levies drones”"):
            read_counted(typed, NAMED)
    else:
        assert "".join(read_counted(typed, NAMED)) == things


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("3 rifle squad wizard", "no “wizard”"),
        ("rifle squad q", "no “q”"),
        ("no scouts", "no “no scouts”"),
        ("levy 2 scouts", "which name each number in “levy 2 scouts”"),
        ("2 scouts 3", "which name each number"),
        ("scouts, 2", "which name each number in “2”"),
        ("3-4 scouts", "“3-4” as one number"),
        ("1000 scouts", "“1000” as one number"),
        ("-2 scouts", "no minus sign"),
        ("2.5 scouts", "whole numbers"),
    ],
)
def test_a_refusal_says_which_part_could_not_be_read(typed, said):
    with pytest.raises(Refusal, match=said):
        read_counted(typed, NAMED)


def test_a_list_that_is_read_holds_all_that_was_typed():
    rng, read = Random(0), 0
    for _ in range(2000):
        wanted = [(rng.randint(1, 12), name) for name in rng.sample(list(NAMED)[:4], 3)]
        forms = ["{0} {1}", "{1} {0}", "{1} x{0}", "{0}x {1}", "{1}: {0}"]
        entries = [rng.choice(forms).format(*entry) for entry in wanted]
        try:
            things = read_counted(rng.choice([" ", ", ", " and ", ";"]).join(entries), NAMED)
        except Refusal:
            continue
        assert Counter(things) == {NAMED[name]: count for count, name in wanted}
        read += 1
    assert read > 1500


@pytest.mark.parametrize(
    ("typed", "place"),
    [("D1", (3, 0)), ("1d", (3, 0)), (" d-12.", (3, 11)), ("AB3", (27, 2)), ("D1 D2", None)],
)
def test_a_coordinate(typed, place):
    assert read_coordinate(typed) == place
