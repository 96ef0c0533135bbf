import pytest

from rules.antares.game import ANTARES
from rules.antares.model.actions import (
    Answer,
    AntaresReason,
    React,
    Reaction,
    Retarget,
    SetStanding,
    StandingReaction,
)
from rules.antares.model.events import Attack, Reacted, Volley
from rules.antares.model.state import Status, Unit
from rules.antares.turn import reactions
from tests.antares.field import Field, at
from tests.harness.scripting import refused

RETURN_FIRE, TAKE_COVER, OPPORTUNITY_FIRE, WITHDRAW = Reaction
MISSES = [10] * 5


def attacks(field):
    return [(v.unit.letter, v.attack, len(v.hits.dice), v.hits.needed) for v in field.told(Volley)]


def open_to(field, target, moved):
    return reactions.openings(field.state, field["A"], target, moved=moved)


@pytest.mark.parametrize(
    ("place", "target", "moved", "options"),
    [
        ("F5", "S", False, [RETURN_FIRE, TAKE_COVER]),
        ("F5", "S", True, [RETURN_FIRE, TAKE_COVER, OPPORTUNITY_FIRE]),
        ("F5", None, True, [OPPORTUNITY_FIRE]),
        ("F5", None, False, None),
        ("E5", "S", True, [WITHDRAW]),
        ("E5", "S", False, None),
        ("B5", "S", True, None),
        ("I5", None, True, [OPPORTUNITY_FIRE]),
        ("J5", "S", True, [TAKE_COVER]),
    ],
)
def test_when_each_reaction_applies_with_exactly_12_and_24_inches(place, target, moved, options):
    assert open_to(Field(f"A scouts A5, S rifle {place}"), target, moved).get("S") == options


def test_a_reaction_needs_an_active_unit_with_line_of_sight_that_is_not_in_contact():
    for status in (Status.READY, Status.EXHAUSTED, Status.BROKEN):
        assert not open_to(Field("A rifle A5, S rifle F5").set("S", status=status), "S", True)
    assert not open_to(Field("A rifle A5, S rifle F5", "W C5"), None, True)
    assert not open_to(Field("A rifle A5, B rifle G5, S rifle F5"), None, True)


def test_return_fire_is_by_the_survivors_and_triggers_no_other_reaction():
    field = Field("A rifle A5, S rifle F5").set("AS", standing=StandingReaction.FIRE)

    field.order("A", "engage", target="S", dice=[7, 1, 1, 10, 10, 10, 10, 10])

    assert attacks(field) == [("A", Attack.SHOOTING, 5, 4), ("S", Attack.RETURN_FIRE, 3, 4)]
    assert (len(field.told(Reacted)), field["A"].status) == (1, Status.READY)


@pytest.mark.parametrize(("die", "resist", "status"), [(7, 7, Status.ACTIVE), (8, 5, Status.READY)])
def test_taking_cover_gives_2_resist_and_failing_initiative_drops_the_unit_to_ready(
    die, resist, status
):
    field = Field("A rifle A5, S rifle F5").set("S", standing=StandingReaction.COVER)

    field.order("A", "engage", target="S", dice=[die, *MISSES, *([1] if die == 7 else [])])

    assert (field.told(Volley)[0].resists.needed, field["S"].status) == (resist, status)


def test_opportunity_fire_is_at_minus_1_where_the_move_ends_before_the_mover_shoots():
    field = Field("A rifle A5, S levy H5, T rifle H7, U rifle H3").set(
        "TU", standing=StandingReaction.FIRE
    )

    field.order("A", "engage", "B5", "S", dice=[1, *MISSES, 1, 1, *MISSES, 1])

    assert attacks(field) == [
        ("T", Attack.OPPORTUNITY_FIRE, 5, 3),
        ("U", Attack.OPPORTUNITY_FIRE, 5, 3),
        ("A", Attack.SHOOTING, 5, 4),
    ]


def test_a_mover_left_exhausted_does_not_shoot():
    field = Field("A rifle A5, S levy H5, T rifle H7").set("T", standing=StandingReaction.FIRE)
    field.set("A", status=Status.READY, health=4)

    field.order("A", "engage", "B5", "S", dice=[1])

    assert (len(attacks(field)), field["A"].status, field.awaited) == (
        1,
        Status.EXHAUSTED,
        [(1, "action")],
    )


def test_the_hex_where_a_move_ends_decides_which_reactions_apply():
    field = Field("A rifle A5, S rifle G5").set("S", standing=StandingReaction.FIRE)

    assert field.order("A", "manoeuvre", "C5").told(Reacted) == []


def test_a_withdrawal_ends_farther_away_before_the_shooting_and_is_the_units_one_reaction():
    field = Field("A rifle A5, S rifle F5").set("S", standing=StandingReaction.WITHDRAW)

    field.order("A", "engage", "B5", "S", dice=[1])

    assert field.where("S") in ("H5", "G3", "G4", "G6", "G7")
    assert (attacks(field), len(field.told(Reacted))) == ([("A", Attack.SHOOTING, 5, 4)], 1)


def test_after_a_withdrawal_the_mover_may_pick_another_target():
    field = Field("A rifle A5, S rifle F5, T rifle B11", "# G5").set(
        "S", standing=StandingReaction.WITHDRAW
    )
    field.set("T", standing=StandingReaction.COVER).order("A", "engage", "B5", "S", dice=[1])
    assert field.awaited == [(0, "retarget")]

    field.do(Retarget("T"), 1)

    assert [event.reaction for event in field.told(Reacted)] == [TAKE_COVER]
    assert (field.told(Volley)[0].target.letter, field.awaited) == ("T", [(1, "action")])


def test_a_new_target_that_wants_to_be_asked_is_asked_and_may_decline():
    field = Field("A rifle A5, S rifle F5, T rifle B11", "# G5").set(
        "T", standing=StandingReaction.ASK
    )
    field.set("S", standing=StandingReaction.WITHDRAW).order("A", "engage", "B5", "S").do(
        React(()), 1
    )

    assert field.do(Retarget("T")).awaited == [(1, "reaction")]
    field.do(React(()))

    assert (field.told(Reacted), attacks(field)) == ([], [("A", Attack.SHOOTING, 5, 4)])


@pytest.mark.parametrize(
    ("standing", "place", "to", "volleys"),
    [
        (StandingReaction.FIRE, "F5", None, 1),
        (StandingReaction.FIRE, "H5", "B5", 0),
        (StandingReaction.WITHDRAW, "F5", "B5", 0),
    ],
)
def test_a_reaction_whose_test_fails_does_not_happen(standing, place, to, volleys):
    field = Field(f"A rifle A5, S rifle {place}").set("S", standing=standing)

    field.order("A", "manoeuvre" if to else "engage", to, None if to else "S", dice=[8])

    assert (len(attacks(field)), field.where("S"), field["S"].status) == (
        volleys,
        place,
        Status.READY,
    )


def test_with_the_defaults_an_action_and_all_that_it_triggers_is_one_step():
    default = Unit("A", "levy", 0, 8).standing
    field = Field("A rifle A5, S rifle H5, T rifle H7, U rifle D7, V assault H3").set(
        "STUV", standing=default
    )

    field.order("A", "engage", "B5", "S")

    assert [event.reaction for event in field.told(Reacted)] == [OPPORTUNITY_FIRE, RETURN_FIRE]
    assert field.awaited == [(1, "action")]


@pytest.fixture
def paused():
    field = Field("A rifle A5, S rifle H5, T rifle H7, U rifle E5, V rifle H3").set(
        "V", standing=StandingReaction.FIRE
    )
    for letter in "STU":
        field.do(SetStanding(letter, StandingReaction.ASK), seat=1)
    return field.order("A", "engage", "B5", "S")


def test_ask_me_pauses_the_action_and_the_side_answers_for_all_its_units_at_once(paused):
    assert (paused.awaited, paused.dice.sides) == ([(1, "reaction")], [])
    paused.state = ANTARES.codec.read_state(ANTARES.codec.write(paused.state))

    answers = (Answer("S", TAKE_COVER), Answer("U", WITHDRAW, at("F5")))
    paused.do(React(answers), 10, 1).do(Retarget("S"), 1)

    assert (paused.where("U"), paused["V"].status, paused["T"].status) == (
        "F5",
        Status.READY,
        Status.ACTIVE,
    )
    assert (paused.told(Volley)[0].resists.needed, paused.awaited) == (7, [(1, "action")])


@pytest.mark.parametrize(
    ("answers", "reason"),
    [
        ([Answer("S", TAKE_COVER), Answer("S", OPPORTUNITY_FIRE)], AntaresReason.BAD_REACTION),
        ([Answer("T", RETURN_FIRE)], AntaresReason.BAD_REACTION),
        ([Answer("V", OPPORTUNITY_FIRE)], AntaresReason.BAD_REACTION),
        ([Answer("U", WITHDRAW, at("D5"))], AntaresReason.OUT_OF_REACH),
        ([Answer("A", TAKE_COVER)], AntaresReason.NO_SUCH_UNIT),
    ],
)
def test_an_answer_that_is_not_open_is_refused(paused, answers, reason):
    with refused(reason):
        paused.do(React(tuple(answers)))


def test_a_change_of_mind_during_the_pause_does_not_strand_the_action(paused):
    paused.do(SetStanding(None, StandingReaction.NONE), seat=1)

    assert list(ANTARES.choices(ANTARES.view(paused.state, 1), 1)) == [React(())]
    assert paused.do(React(())).awaited == [(1, "action")]
