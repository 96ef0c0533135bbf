from collections import Counter

import pytest

from rules.antares.game import ANTARES
from rules.antares.model.actions import Act, Order
from rules.antares.model.d10 import needed
from rules.antares.model.events import Attack, StatusTested, Volley
from rules.antares.model.state import Status
from rules.antares.turn import status
from rules.core.dice import CommittedDice
from tests.antares.field import RULES, Field

ACTIVE, READY, EXHAUSTED, BROKEN = Status


def numbers(field):
    """Return each volley's number of dice, what they needed to hit, and to resist."""
    return [(len(v.hits.dice), v.hits.needed, v.resists.needed) for v in field.told(Volley)]


@pytest.mark.parametrize(
    ("unit", "row"),
    {
        "rifle-squad": (5, 1, 5, 5, 6, 7, 9, 24, 1, 1, 10),
        "assault-squad": (5, 1, 5, 7, 7, 7, 9, 12, 1, 0, 11),
        "scouts": (3, 1, 6, 4, 5, 9, 8, 30, 1, 1, 7),
        "heavy-weapon-team": (2, 1, 5, 4, 6, 6, 8, 36, 2, 3, 9),
        "war-drone": (1, 3, 6, 5, 8, 8, 9, 24, 3, 2, 10),
        "levy": (8, 1, 4, 4, 4, 5, 8, 18, 1, 0, 7),
    }.items(),
)
def test_the_unit_table(unit, row):
    columns = "models wounds accuracy strength resist initiative command range shots strike points"

    assert tuple(getattr(RULES.units[unit], column) for column in columns.split()) == row


@pytest.mark.parametrize(("value", "highest"), [(-2, 1), (1, 1), (6, 6), (9, 9), (12, 9)])
def test_a_1_always_passes_and_a_10_always_fails(value, highest):
    assert needed(value) == highest


def test_each_hit_is_tested_against_resist_and_each_failure_removes_a_model():
    field = Field("A rifle A5, S rifle I5").order(
        "A", "engage", target="S", dice=[4, 4, 1, 5, 9, 5, 6, 10, 4]
    )

    # At exactly 24": three hits on 4, of which one is resisted on 5; then Command 9 − 4.
    assert numbers(field) == [(5, 4, 5)]
    assert (field["S"].health, field["S"].status, field.told(StatusTested)[0].test.needed) == (
        3,
        ACTIVE,
        5,
    )


@pytest.mark.parametrize(("ground", "resist"), [(".", 3), ("~", 3), ("W", 5), ("R", 5)])
def test_woods_and_ruins_give_2_cover_and_strike_counts_against_it(ground, resist):
    field = Field("A heavy A5, S rifle F5", f"{ground} F5").order("A", "engage", target="S")

    assert numbers(field) == [(4, 4, resist)]


def test_within_exactly_12_inches_there_is_a_firefight_with_no_penalty_for_range():
    near = Field("A rifle A5, S scouts E5").order("A", "engage", target="S")
    far = Field("A rifle A5, S scouts F5").order("A", "engage", target="S")

    assert (numbers(near), numbers(far)) == ([(5, 5, 4), (3, 6, 5)], [(5, 4, 4)])
    assert {volley.attack for volley in near.told(Volley)} == {Attack.FIREFIGHT}


def test_in_a_firefight_models_that_fall_still_fire():
    dice = [1, 1, 1, 1, 1, 10, 10, 10, 10, 10, 1, 10, 10, 10]

    field = Field("A rifle A5, S scouts E5").order("A", "engage", target="S", dice=dice)

    assert (field["S"], field["A"].health) == (None, 4)


@pytest.mark.parametrize(("place", "to_hit", "resist"), [("E5", 2, 4), ("B5", 2, 5)])
def test_a_shaken_unit_answers_at_minus_3_to_hit_and_1_to_resist_and_to_its_test(
    place, to_hit, resist
):
    field = Field(f"A rifle A5, S rifle {place}").set("S", status=EXHAUSTED, health=4)

    field.order("A", "engage", target="S")

    assert (numbers(field)[0][2], numbers(field)[1][:2]) == (resist, (4, to_hit))
    assert [tested.test.needed for tested in field.told(StatusTested)][:1] == (
        [9 - 2 - 1] if place == "E5" else []
    )


@pytest.mark.parametrize(
    ("before", "health", "after"),
    [
        (ACTIVE, 5, READY),
        (READY, 5, READY),
        (READY, 4, EXHAUSTED),
        (EXHAUSTED, 4, BROKEN),
        (BROKEN, 4, BROKEN),
    ],
)
def test_being_shot_at_calls_for_a_test_and_only_a_damaged_unit_drops_below_ready(
    before, health, after
):
    field = Field("A rifle A5, S rifle G5").set("S", status=before, health=health)

    assert field.order("A", "engage", target="S")["S"].status is after


def test_a_wounded_drone_is_damaged_but_misses_no_model_and_no_shot():
    field = Field("A rifle A5, S drone E5").set("S", health=1, status=READY)

    assert status.command(RULES, field["S"]) == 9
    field.order("A", "engage", target="S")
    assert (numbers(field)[1][0], field["S"].status) == (3, EXHAUSTED)


def test_in_close_combat_each_model_rolls_against_strength_and_hits_are_resisted_with_no_cover():
    field = Field("A assault A5, S heavy D5", "W D5").order("A", "engage", "C5", "S")

    assert numbers(field) == [(5, 7, 6), (2, 4, 7)]
    assert (field.where("S"), field["S"].status, field["A"].status) == ("D5", ACTIVE, ACTIVE)


@pytest.mark.parametrize(("die", "after"), [(4, ACTIVE), (5, READY)])
@pytest.mark.parametrize(("terrain", "stays"), [("", False), ("# E5 D4 D6", True)])
def test_the_side_that_lost_more_tests_at_minus_3_and_falls_back_if_it_can(
    terrain, stays, die, after
):
    one_loss, misses = [7, 10, 10, 10, 10, 7], [10] * 5

    field = Field("A assault C5, S rifle D5", terrain).order(
        "A", "engage", target="S", dice=[*one_loss, *misses, die]
    )

    # Command 9, less 2 for the missing model and 3 for losing.
    assert (field["S"].health, field["S"].status) == (4, after)
    assert field.where("S") in (["D5"] if stays else ["E5", "D4", "D6"])


def test_after_a_tie_nobody_gives_way_but_casualties_call_for_their_tests():
    one_loss = [1, 10, 10, 10, 10, 10]

    field = Field("A rifle C5, S rifle D5").order(
        "A", "engage", target="S", dice=[*one_loss * 2, 7, 8]
    )

    assert [(field.where(u), field[u].status) for u in "AS"] == [("C5", READY), ("D5", ACTIVE)]


@pytest.mark.parametrize("place", ["D5", "F5"])
def test_a_broken_unit_still_answers_at_close_quarters_but_badly(place):
    field = Field(f"A rifle C5, S rifle {place}").set("S", status=BROKEN, health=4)

    assert numbers(field.order("A", "engage", target="S"))[1][:2] == (4, 5 - 3)


def test_in_a_firefight_the_shooter_is_shot_at_too_and_so_is_tested():
    assert Field("A rifle C5, S rifle F5").order("A", "engage", target="S")["A"].status is READY


@pytest.mark.parametrize(
    ("attacker", "defender", "place", "inches", "cover"),
    [
        ("rifle", "levy", "E5", 12, ""),
        ("heavy", "rifle", "G5", 18, "on"),
        ("levy", "scouts", "F5", 15, ""),
        ("drone", "drone", "I5", 24, "on"),
    ],
)
def test_the_exact_odds_agree_with_the_engines_own_shooting(
    attacker, defender, place, inches, cover
):
    trials, dice = 4000, CommittedDice("trials")
    state = Field(f"A {attacker} A5, S {defender} {place}", f"W {place}" if cover else "").state

    steps = (
        ANTARES.apply(state, 0, Act("A", Order.ENGAGE, target="S"), dice) for _ in range(trials)
    )
    losses = Counter(step.events[1].lost for step in steps)

    odds = ANTARES.odds([attacker], [defender], {"range": str(inches), "cover": cover}, iter)
    assert sum(odds.chances) == 1
    for lost, chance in enumerate(odds.chances):
        spread = (chance * (1 - chance) / trials) ** 0.5
        assert losses[lost] / trials == pytest.approx(float(chance), abs=4 * spread + 1 / trials)
