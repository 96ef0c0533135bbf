import pytest

from rules.antares.game import ANTARES
from rules.antares.model.actions import AntaresReason, ChoosePriority, Pass, Priority, SetPriority
from rules.antares.model.battlefield import Scenario
from rules.antares.model.events import IntensityRolled, TidiedUp
from rules.antares.model.state import Phase, Status
from rules.core.refusal import Reason
from rules.core.ruleset import RulesetId
from tests.antares.field import Field
from tests.harness.scripting import refused

ACTIVE, READY, EXHAUSTED, BROKEN = Status
NEXT_TURN = (1, 2, 1)
"""Dice for the intensity and the priority of a game turn that is of no interest."""


@pytest.mark.parametrize(
    ("before", "enemy", "regrouped", "die", "after"),
    [
        (EXHAUSTED, "F5", False, 7, READY),
        (EXHAUSTED, "F5", False, 8, EXHAUSTED),
        (EXHAUSTED, "E5", False, 7, EXHAUSTED),
        (EXHAUSTED, "E5", False, 8, BROKEN),
        (BROKEN, "F5", True, 7, EXHAUSTED),
        (BROKEN, "F5", False, 7, BROKEN),
        (BROKEN, "F5", True, 8, None),
        (BROKEN, "F5", False, 8, None),
        (BROKEN, "E5", True, 7, EXHAUSTED),
    ],
)
def test_status_checks_with_a_threat_at_exactly_12_inches(before, enemy, regrouped, die, after):
    field = Field(f"A rifle A5, S levy {enemy}").set(
        "A", health=4, status=before, regrouping=regrouped
    )

    field.begin_turn(die, *NEXT_TURN)

    assert (field["A"] and field["A"].status) == after
    assert not (field["A"] and field["A"].regrouping)


def test_active_and_ready_units_take_no_check():
    field = Field("A rifle A5, S levy E5").set("A", health=1, status=READY)

    assert isinstance(field.begin_turn(*NEXT_TURN).events[0], IntensityRolled)


@pytest.mark.parametrize(
    ("enemy", "level"), [("J5", 1), ("I5", 2), ("F5", 2), ("E5", 3), ("D5", 3), ("C5", 4)]
)
def test_intensity_is_a_d10_plus_1_within_24_inches_2_within_12_and_3_within_6(enemy, level):
    field = Field(f"A rifle A5, B rifle A4, S levy {enemy}, T levy P12, U levy P11")

    assert field.begin_turn(1, 2, 1).state.intensity == level


def test_intensity_is_capped_by_the_units_in_play_on_both_sides():
    assert Field("A rifle A5, B rifle A4, S levy C5").begin_turn(9, 2, 1).state.intensity == 3


def test_a_unit_that_its_check_destroys_no_longer_counts_towards_the_cap():
    field = Field("A rifle A5, B rifle A4, S levy C5").set("B", health=1, status=BROKEN)

    assert field.begin_turn(10, 9, 2, 1).state.intensity == 2


@pytest.mark.parametrize(("rolls", "winner"), [((7, 3), 0), ((4, 4, 1, 2), 1)])
@pytest.mark.parametrize("preset", [Priority.FIRST, Priority.SECOND])
def test_the_winner_of_priority_goes_first_or_second_as_preset(rolls, winner, preset):
    field = Field("A rifle A1, S levy P12").do(SetPriority(preset), seat=winner)

    field.begin_turn(2, *rolls)

    assert field.awaited == [(winner if preset is Priority.FIRST else 1 - winner, "action")]


def test_a_winner_of_priority_who_wants_to_be_asked_chooses():
    field = (
        Field("A rifle A1, S levy P12").do(SetPriority(Priority.ASK), seat=1).begin_turn(2, 1, 9)
    )
    assert field.awaited == [(1, "priority")]

    assert field.do(ChoosePriority(first=False)).awaited == [(0, "action")]


def test_the_sides_alternate_until_each_has_taken_intensity_many_and_one_unit_may_take_them_all():
    field, order = Field("A rifle A1, B rifle B1, S levy P12", intensity=3, first=1), []

    for place in ("A2", "A3"):
        order += field.awaited + field.do(Pass()).awaited
        field.order("A", "manoeuvre", place)
    with refused(Reason.NOT_YOUR_TURN):
        field.do(Pass(), seat=0)
    field.do(Pass()).order("A", "manoeuvre", "A4", dice=NEXT_TURN)

    assert [seat for seat, _ in order] == [1, 0, 1, 0]
    assert (field.state.game_turn, field.where("A")) == (2, "A4")


def tidy_up(field, *faces):
    field.state.intensity, field.state.taken = 1, 1
    return field.do(Pass(), *faces)


def test_tidy_up_removes_support_but_a_regroup_counts_at_the_next_check():
    field = Field("A rifle A1, B rifle B1, S levy P12").set("A", supporting=True)
    field.set("B", status=BROKEN, health=4, regrouping=True)

    tidy_up(field, 1, *NEXT_TURN)

    assert (field["A"].supporting, field["B"].status) == (False, EXHAUSTED)


def test_the_game_ends_after_6_game_turns_and_a_tie_is_a_draw():
    assert (
        tidy_up(Field("A rifle A1, S levy P12", game_turn=5), *NEXT_TURN).state.phase
        is Phase.ACTION
    )

    state = tidy_up(Field("A rifle A1, S levy P12", game_turn=6)).state

    assert (state.phase, state.winners) == (Phase.OVER, ())


def test_it_ends_at_a_tidy_up_when_a_side_has_no_unbroken_unit_and_the_broken_count_as_destroyed():
    field = Field("A rifle A1, S levy P12, T scouts P11").set("S", status=BROKEN)
    field.state.destroy("T")

    assert tidy_up(field).told(TidiedUp) == [TidiedUp(1, (7 + 7, 0), final=True)]
    assert field.state.winners == (0,)


def test_in_a_meeting_the_centre_scores_at_the_end():
    def scores(game_turn, *faces):
        field = Field("A rifle A1, S levy H6", objectives=["H6"], game_turn=game_turn)
        return tidy_up(field, *faces).told(TidiedUp)[0].scores

    assert (scores(5, *NEXT_TURN), scores(6)) == ((0, 0), (0, 10))


@pytest.mark.parametrize(
    ("north", "status", "scores"),
    [
        ("D5", READY, (1, 1)),
        ("E5", READY, (0, 1)),
        ("D5", EXHAUSTED, (0, 1)),
        ("L5", ACTIVE, (0, 0)),
    ],
)
def test_a_relay_is_scored_by_the_only_side_with_an_active_or_ready_unit_within_3_inches(
    north, status, scores
):
    field = Field(f"A rifle {north}, S levy N5", scenario=Scenario.RELAYS, objectives=["C5", "M5"])
    field.set("A", status=status)

    tidy_up(field, *([1] if status is EXHAUSTED else []), *NEXT_TURN)

    assert field.told(TidiedUp)[0].scores == scores


def breakthrough(units, **fields):
    return Field(units, scenario=Scenario.BREAKTHROUGH, attacker=0, **fields)


def test_in_a_breakthrough_the_attacker_scores_what_leaves_and_the_defender_what_does_not():
    field = breakthrough("A rifle A9, B scouts B8, S levy P1", game_turn=6)

    field.order("A", "manoeuvre", "off").do(Pass())
    with refused(AntaresReason.OUT_OF_REACH):
        field.order("B", "manoeuvre", "off")

    assert tidy_up(field).told(TidiedUp)[0].scores == (10, 7)


def test_an_attacker_who_breaks_every_defender_is_through():
    field = breakthrough("A rifle A9, B scouts B8, S levy P1").set("SB", status=BROKEN)

    assert tidy_up(field).told(TidiedUp)[0].scores == (10, 7)


@pytest.mark.parametrize(("edition", "scores"), [(3, (11, 0)), (4, (11, 20 + 7 - 11 - 3))])
def test_a_defender_scores_what_the_attacker_fields_less_so_a_lone_runner_cannot_win(
    edition, scores
):
    units = "A assault A12, S rifle P1, T rifle O1, U levy N1"
    field = breakthrough(units, ruleset=RulesetId(edition, ""))

    assert field.order("A", "engage", "off").told(TidiedUp)[0].scores == scores


def test_no_ready_made_force_gives_a_defender_a_start():
    rules = Field("A rifle A1").state.rules
    costs = [sum(rules.units[unit].points for unit in force) for force in rules.forces.values()]

    assert max(costs) - min(costs) <= rules.shortfall_allowed


def test_the_score_tells_nothing_of_a_force_that_is_still_secret():
    field = breakthrough(
        "A scouts A1, S rifle P12, T rifle O12", deployed=(True, False), phase=Phase.SET_UP
    )

    assert ANTARES.scores(field.state) == (0, 0)


@pytest.mark.parametrize(("edition", "scores"), [(3, (1, 4)), (4, (1 + 3 * 2, 4))])
def test_whoever_routs_the_enemy_in_relays_scores_the_game_turns_left(edition, scores):
    field = Field(
        "A rifle C5, S levy N5",
        scenario=Scenario.RELAYS,
        objectives=["C5", "H5", "M5"],
        game_turn=4,
        held=(0, 4),
        ruleset=RulesetId(edition, ""),
    )

    assert tidy_up(field.set("S", status=BROKEN)).told(TidiedUp)[0].scores == scores


def test_nobody_plays_on_against_an_empty_table_unless_for_an_objective():
    assert breakthrough("A rifle A12, S levy P1").order("A", "engage", "off").state.winners == (0,)
    field = Field("A rifle A5", objectives=["E5"])

    assert field.order("A", "manoeuvre", "D5").do(Pass()).awaited == [(0, "action")]
    assert field.do(Pass()).told(TidiedUp) == [TidiedUp(1, (10, 0), final=True)]
