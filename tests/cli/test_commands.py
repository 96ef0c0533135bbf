import json
from math import comb

import pytest
from PIL import Image

from tests.siege.test_odds import CHANCES


def test_rules_gives_units_by_id_with_full_names(warpost):
    _, out, _ = warpost("rules siege --json")

    soldier = json.loads(out)["units"]["soldier"]
    assert [soldier[key] for key in ("attack", "defense", "life", "points")] == [0, 4, 1, 3]


@pytest.mark.parametrize(("language", "unit"), [("es", "Arquero"), ("Deutsch", "Bogenschütze")])
def test_rules_come_in_another_language(warpost, language, unit):
    _, out, _ = warpost(f"rules siege --language {language}")

    assert unit in out
    assert "Archer" not in out


@pytest.mark.parametrize(("attacker", "defender", "chance"), CHANCES)
def test_odds_gives_the_rulebooks_chances(warpost, attacker, defender, chance):
    _, out, _ = warpost(f"odds siege --attacker {attacker} --defender {defender} --json")

    # A war's button goes by the normal computer, which is perfect with up to four dice.
    perfect = f"{attacker},{defender}".count(",") < 4
    shown = round(float(chance), 2) if perfect else pytest.approx(float(chance), abs=0.1)
    assert json.loads(out) == {"attacker_wins": float(chance), "margin": 0, "shown": shown}


def test_odds_takes_options(warpost):
    # The Soldier kills on a 1, 3, 4, 5 or 6. With a 2 it outscores only a 1, and ties a 2;
    # a 3 outscores it and anything higher kills it.
    _, out, _ = warpost("odds siege --attacker soldier --defender militia --option specials=low")

    assert "exactly 8/9" in out


def test_odds_beyond_3_against_3_state_a_margin(warpost, monkeypatch):
    monkeypatch.setattr("rules.siege.battle.odds.MOST_SAMPLES", 50)

    _, out, _ = warpost("odds siege --attacker 4militia --defender 3militia")

    assert "(95%, 50 samples)" in out


def test_simulate_rotates_seats_and_repeats_itself(warpost):
    line = "simulate siege --games 10 --seed 3 --players normal,random --option bouts=3 --json"

    result = json.loads(warpost(line)[1])

    assert result == json.loads(warpost(line)[1])
    assert list(result) == [
        "games",
        "wins_by_player",
        "wins_by_seat",
        "draws",
        "median_rounds",
        "median_waits",
        "median_waits_by_seat",
        "median_waits_by_player",
        "median_orders_by_player",
        "milestones",
    ]
    assert result["games"] == sum(result["wins_by_player"]) == sum(result["wins_by_seat"]) == 10
    assert result["wins_by_player"][0] > max(result["wins_by_seat"])
    assert 2 <= result["median_rounds"] <= 3


def test_simulate_saves_each_turns_picture(warpost, tmp_path):
    code, out, _ = warpost("simulate siege --pictures", tmp_path / "new")

    assert code == 0
    assert "Median waits by player: " in out
    assert "Median orders a turn by player: " in out
    assert len([Image.open(path).load() for path in (tmp_path / "new").iterdir()]) >= 6


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("rules chess", "no “chess” here. Try: siege"),
        ("rules siege dragon", "no “dragon” here. Try: How to play"),
        ("odds siege --attacker dragon --defender militia", "no “dragon” here. Try: Militia"),
        ("odds siege --attacker , --defender militia", "one of these has 0"),
        ("odds siege --attacker militia --defender 7militia", "one of these has 7"),
        ("odds siege --attacker militia --defender militia --terrain city", "is for Deities"),
        (
            "odds deities --attacker knight --defender militia --terrain bog",
            "no “bog” here. Try: grassland",
        ),
        ("odds deities --attacker 13knight --defender militia", "and not 13"),
        ("odds antares --attacker levy,levy --defender levy", "a side has 2"),
        ("odds antares --attacker levy --defender levy --range far", "whole number of inches"),
        ("map siege", "not played on a map"),
        ("map deities no-such-file", "cannot be read"),
        ("map deities --seats 7", "needs 2 to 6 players"),
        ("simulate deities --option rounds=0", "from 1 to 99"),
        ("simulate siege --games 0", "not a whole number above 0"),
        ("simulate siege --players normal", "needs 2 players, not 1"),
        ("simulate siege --players normal,clever", "no “clever” here. Try: random"),
        ("simulate siege --option bouts", "NAME=VALUE"),
        ("simulate siege --option bouts=2", "no “2” here. Try: `1`, `3`"),
        ("simulate siege --option weather=fair", "no “weather” here. Try: `mode`"),
        (f"simulate siege --pictures {__file__}", "Pictures cannot be saved"),
    ],
)
def test_bad_input_gets_an_error_that_names_the_cause(warpost, line, cause):
    code, out, err = warpost(line)

    assert code
    assert not out
    assert cause in err


@pytest.mark.parametrize(
    ("attacker", "defender", "terrain", "chance"),
    [
        ("militia", "militia", "grassland", 0.50),
        ("knight", "pikeman", "grassland", 0.69),
        ("knight", "pikeman", "city", 0.61),
        ("pikeman,archer,archer", "knight,knight", "grassland", 0.73),
        ("archer", "archer", "grassland", 0),
    ],
)
def test_odds_gives_the_five_chances_of_deities(warpost, attacker, defender, terrain, chance):
    line = f"odds deities --attacker {attacker} --defender {defender} --terrain {terrain} --json"

    result = json.loads(warpost(line)[1])

    assert result["attacker_wins"] == pytest.approx(chance, abs=0.01)
    assert result["margin"] < 0.006


def test_a_generated_map_can_be_saved_checked_and_played_on(warpost, tmp_path):
    file = tmp_path / "map.txt"
    file.write_text("Three crowns\n" + warpost("map deities --seats 3")[1].lower(), "utf-8")

    assert warpost("map deities", file)[1] == warpost("map deities --seats 3")[1]
    line = "simulate deities --games 2 --players normal,random --option rounds=4 --json --map"
    assert json.loads(warpost(line, file)[1])["wins_by_player"] == [2, 0]


@pytest.mark.parametrize(
    ("flags", "each"), [("", 0.25), ("--range 18", 0.2), ("--range 18 --cover", 0.12)]
)
def test_odds_antares_is_binomial_in_hit_times_failed_resist(warpost, flags, each):
    line = f"odds antares --attacker rifle-squad --defender rifle-squad {flags} --json"

    chances = json.loads(warpost(line)[1])["casualties"]

    assert chances == pytest.approx(
        [comb(5, n) * each**n * (1 - each) ** (5 - n) for n in range(6)]
    )


def test_odds_antares_says_when_the_target_is_out_of_range(warpost):
    _, out, _ = warpost("odds antares --attacker assault-squad --defender levy --range 15")

    assert 'Out of range: the weapon reaches 12"' in out
