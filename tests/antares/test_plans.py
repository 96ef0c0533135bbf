"""Plans: what they play, when they stop, and what they keep to themselves."""

import pytest

from render.antares.text.plans import when_it_stops
from rules.antares.game import ANTARES
from rules.antares.model.actions import (
    Act,
    ArmPlan,
    ByPlan,
    DropPlan,
    Intent,
    Muster,
    Order,
    Pass,
    Plan,
    StandingReaction,
    StopPlan,
    StopReason,
)
from rules.antares.model.battlefield import Scenario
from rules.antares.model.hexes import OFF_FIELD
from rules.antares.model.state import Phase, Status
from rules.core.dice import CommittedDice, ScriptedDice
from rules.core.referee import Cause, Position, Referee
from rules.core.refusal import Refusal
from rules.core.self_play import play_match
from tests.antares.field import RULES, Field, at


def act(letter, order, to=None, target=None):
    return Act(letter, Order(order), to and at(to), target)


def arm(field, *orders, intents="", staying="", seat=0):
    plan = Plan(orders, tuple(map(Intent, intents.split())), tuple(staying))
    return field.do(ArmPlan(plan, field.state.moment), seat=seat)


def due(field, seat=0):
    step = ANTARES.planned(field.state, seat)
    return step.act if isinstance(step, ByPlan) else step


def played(state, seat, action):
    return list(Referee(ANTARES, "seed", {}).play(Position(state, 0, 0), seat, action))


def test_two_plans_alternate_strictly_until_one_runs_out():
    field = Field("A rifle A1, S rifle P12")
    arm(field, *(act("S", "manoeuvre", to) for to in ("N12", "L12", "J12")), seat=1)
    assert due(field, 1) is None
    north = Plan((act("A", "manoeuvre", "E1"), act("A", "manoeuvre", "I1")))

    _, *moves = played(field.state, 0, ArmPlan(north, field.state.moment))

    assert [(move.cause, move.seat) for move in moves] == [
        (Cause.PLANNED, s) for s in (0, 1, 0, 1, 0)
    ]
    end = moves[-1].position.state
    assert [unit.at for unit in end.units.values()] == [at("I1"), at("L12")]
    assert end.plan_of(0).stopped == StopPlan(StopReason.RUN_OUT)
    assert end.plan_of(1).plan.orders == (act("S", "manoeuvre", "J12"),)


@pytest.mark.parametrize(
    ("orders", "why"),
    [
        ([], "needs an order or an intent"),
        ([act("A", "manoeuvre", "I1")], "cannot get there from A1"),
        ([act("A", "manoeuvre", "E1"), act("A", "engage", "B1")], "cannot get there from E1"),
        ([act("A", "engage", target="S")], "the weapon reaches"),
        ([act("S", "rest")], "units on the table are: Rifles A"),
        ([act("A", "support")], "by hand"),
        ([act("A", "rest")] * 5, "at most 4"),
    ],
)
def test_a_plan_that_could_not_be_played_is_refused(orders, why):
    with pytest.raises(Refusal, match=why):
        arm(Field("A rifle A1, S rifle P12"), *orders)


def test_a_plan_waits_for_its_owners_deployment():
    dice = CommittedDice("any")
    state = ANTARES.set_up({"scenario": "meeting"}, 2, dice).state
    state = ANTARES.apply(state, 0, Muster(RULES.forces["Line"]), dice).state

    with pytest.raises(Refusal, match="Deploy first"):
        ANTARES.apply(state, 0, ArmPlan(Plan(intents=(Intent.REST,)), state.moment), dice)


def test_shooting_takes_the_target_that_loses_most_for_the_least_answer():
    # At 21", five shots hit on 4. Levy (7 points, 8 models) fails 70% of its tests, so loses
    # 1.4 models, 1.2 points. Scouts (7 points, 3 models) fail 60%: 1.2 models, 2.8 points.
    field = Field("A rifle A5, S levy H5, T scouts G7").set("ST", status=Status.READY)
    assert due(arm(field, intents="shoot")) == act("A", "engage", target="T")

    # Active scouts fire back: three shots that hit on 5 and kill half the time, 1.5 points more.
    field = Field("A rifle A5, S levy H5, T scouts G7").set("S", health=4)
    assert due(arm(field, intents="shoot")) == act("A", "engage", target="S")


def test_no_intent_attacks_where_the_answer_is_the_worse():
    field = Field("A scouts A5, S rifle D5").set("A", health=1)

    assert due(arm(field, intents="shoot")) == StopPlan(StopReason.DONE)


@pytest.mark.parametrize(
    ("terrain", "objectives", "status", "staying", "moves"),
    [
        ("", (), Status.READY, "", True),
        ("", (), Status.READY, "A", False),
        ("W A5", (), Status.READY, "", False),
        ("W A5 C5", (), Status.READY, "", True),
        ("", ("A4",), Status.READY, "", False),
        ("", (), Status.ACTIVE, "", False),
    ],
)
def test_an_attack_moves_only_if_it_keeps_cover_and_objective_and_draws_no_fire(
    terrain, objectives, status, staying, moves
):
    field = Field("A rifle A5, S rifle K5", terrain, objectives=objectives).set("S", status=status)

    step = due(arm(field, intents="attack", staying=staying))

    assert step == (act("A", "engage", "C5", "S") if moves else StopPlan(StopReason.DONE))


def test_resting_comes_before_shooting_and_shooting_before_advancing():
    field = Field("A rifle A5, B levy A7, S levy H5", objectives=("A12",))
    arm(field.set("B", status=Status.EXHAUSTED), intents="advance shoot rest")

    assert due(field) == act("B", "rest")
    assert due(field.set("B", status=Status.READY)) == act("A", "engage", target="S")
    assert due(field.set("S", at=at("P1"))) == act("B", "manoeuvre", "A11")


def test_an_attack_that_takes_an_objective_comes_first_and_one_on_a_broken_unit_last():
    field = Field("A rifle A5, B scouts A9, S scouts H5, T levy H9", objectives=("D9",))
    arm(field.set("ST", status=Status.READY), intents="attack")
    assert (due(field).unit, due(field).to) == ("B", at("C9"))

    arm(field.set("S", status=Status.BROKEN), intents="shoot")
    assert due(field).target == "T"


def test_an_advance_sends_the_nearest_free_unit_to_an_objective_where_its_side_has_none():
    units = "A rifle A5, B rifle G5, C rifle F5, S levy P12"
    field = Field(units, "W K5", objectives=("A5", "L5"))

    assert due(arm(field, intents="advance")) == act("B", "manoeuvre", "K5")
    assert due(arm(field, intents="advance", staying="B")) == act("C", "manoeuvre", "J5")


def test_an_advance_brings_up_the_others_once_every_objective_has_a_unit():
    field = Field("A rifle L5, B rifle G5, S levy P12", "W K5", objectives=("L5",))

    assert due(arm(field, intents="advance")) == act("B", "manoeuvre", "K5")


@pytest.mark.parametrize(
    ("scenario", "taken", "seizes"),
    [(Scenario.RELAYS, 2, True), (Scenario.RELAYS, 0, False), (Scenario.MEETING, 2, False)],
)
def test_an_objective_is_seized_only_with_the_last_action_before_it_scores(scenario, taken, seizes):
    units = "A rifle G5, B rifle G9, S levy A1"
    field = Field(units, "W J7", scenario, objectives=("G5", "K7"), intensity=2, taken=taken)

    step = due(arm(field, intents="seize"))

    assert step == (act("B", "manoeuvre", "J7") if seizes else StopPlan(StopReason.DONE))


def test_an_attacker_advances_off_the_far_edge_and_a_defender_cannot_advance():
    field = Field("A rifle C10, B rifle C2, S levy P1", "", Scenario.BREAKTHROUGH, attacker=0)

    assert due(arm(field, intents="advance")) == Act("A", Order.MANOEUVRE, OFF_FIELD)
    with pytest.raises(Refusal, match="no objective"):
        arm(field, intents="advance", seat=1)


def test_a_plan_passes_only_when_no_other_intent_applies():
    field = Field("A rifle A5, S levy P12", intensity=2).set("A", status=Status.EXHAUSTED)
    arm(field, intents="rest pass")
    assert due(field) == act("A", "rest")

    field.do(ANTARES.planned(field.state, 0)).do(Pass())
    assert due(field) == Pass()
    assert field.do(ANTARES.planned(field.state, 0)).awaited[0][0] == 1


def armed_line(*orders, intents="shoot"):
    field = Field("A rifle A5, B scouts A7, S levy H5, T levy P1", objectives=("M10",))
    return arm(field, *orders, intents=intents)


@pytest.mark.parametrize(
    ("letter", "change", "stop"),
    [
        ("B", {"status": Status.BROKEN}, StopReason.BROKEN),
        ("B", {"status": Status.EXHAUSTED}, StopReason.EXHAUSTED),
        ("T", {"at": at("B5")}, StopReason.CHARGED),
        ("T", {"at": at("E5")}, StopReason.APPROACHED),
        ("T", {"at": at("F5")}, None),
        ("T", {"at": at("L10")}, StopReason.OBJECTIVE),
        ("B", {"status": Status.READY, "health": 2}, None),
    ],
)
def test_a_plan_stops_for_what_matters_and_for_nothing_else(letter, change, stop):
    step = ANTARES.planned(armed_line().set(letter, **change).state, 0)

    assert step == StopPlan(stop, letter) if stop else isinstance(step, ByPlan)


def test_a_plan_stops_for_a_lost_unit_and_for_the_last_game_turn():
    lost, late = armed_line(), armed_line()
    lost.state.destroy("B")
    late.state.game_turn = RULES.game_turns

    assert due(lost) == StopPlan(StopReason.DESTROYED, "B")
    assert due(late) == StopPlan(StopReason.LAST_TURN)


def test_the_last_game_turn_of_relays_stops_no_plan():
    field = Field("A rifle A5, S levy H5", "", Scenario.RELAYS, objectives=("M10",))
    arm(field, intents="shoot").state.game_turn = RULES.game_turns

    assert due(field) == act("A", "engage", target="S")


@pytest.mark.parametrize(("terrain", "stops"), [("", True), ("# A3", False)])
def test_an_enemy_that_comes_close_stops_a_plan_once_it_is_in_sight(terrain, stops):
    field = arm(Field("A rifle A5, S levy H5, T levy P1", terrain), intents="shoot")

    step = due(field.set("T", at=at("A1")))

    assert step == (
        StopPlan(StopReason.APPROACHED, "T") if stops else act("A", "engage", target="S")
    )


@pytest.mark.parametrize(("ours", "stops"), [("M12", True), ("A7", False)])
def test_a_plan_that_seizes_stops_only_for_an_objective_where_it_has_a_unit(ours, stops):
    field = Field(f"A rifle A5, B rifle {ours}, S levy H5, T levy P1", objectives=("M11",))

    step = due(arm(field, intents="seize shoot").set("T", at=at("M10")))

    assert step == (
        StopPlan(StopReason.OBJECTIVE, "T") if stops else act("A", "engage", target="S")
    )


def test_a_plan_names_only_the_stops_that_it_has():
    relays = Field("A rifle A5", "", Scenario.RELAYS, objectives=("M10",)).state
    breakthrough = Field("A rifle A5", "", Scenario.BREAKTHROUGH, attacker=0).state

    assert when_it_stops(relays, Plan(intents=(Intent.REST, Intent.SEIZE))) == (
        "What stops it: A unit is lost or broken. An enemy comes close. "
        "An enemy reaches an objective of yours."
    )
    assert when_it_stops(breakthrough, Plan()) == (
        "What stops it: A unit is lost, broken or exhausted. An enemy comes close. "
        "The last game turn begins."
    )


def test_what_its_owner_saw_or_brought_about_does_not_stop_a_plan():
    field = Field("A rifle A5, B scouts A9, S levy I5").set("B", status=Status.BROKEN)
    arm(field, act("A", "manoeuvre", "E5"), act("A", "engage", target="S"))
    field.do(ANTARES.planned(field.state, 0)).do(Pass()).state.destroy("B")

    assert due(field) == act("A", "engage", target="S")


def own_turn(field):
    return field.do(ANTARES.planned(field.state, 0))


def test_a_plan_does_not_stop_for_its_own_charge():
    field = Field("A assault A5, S levy D5", first=1)
    arm(field, act("A", "engage", "C5", "S"), intents="pass").order("S", "manoeuvre", "C6")
    assert due(field) == act("A", "engage", "C5", "S")

    assert due(own_turn(field).do(Pass())) == Pass()


def test_a_plan_that_seizes_does_not_stop_later_for_an_enemy_that_it_let_pass():
    field = Field("A rifle A5, S levy K5", "W F5", objectives=("F5",), first=1)
    arm(field, act("A", "manoeuvre", "E5"), intents="seize pass").order("S", "manoeuvre", "G5")

    assert due(own_turn(field).do(Pass())) == Pass()


def test_a_plan_stops_for_a_unit_that_has_rested_and_is_exhausted_again():
    field = Field("A rifle A5, S levy P5").set("A", status=Status.EXHAUSTED, health=3)
    own_turn(arm(field, act("A", "rest"), intents="pass")).do(Pass())

    assert due(field.set("A", status=Status.EXHAUSTED)) == StopPlan(StopReason.EXHAUSTED, "A")


def test_a_plan_skips_a_move_to_where_its_unit_has_withdrawn():
    field = armed_line(act("B", "manoeuvre", "A9"), act("A", "engage", target="S"))

    assert due(field.set("B", at=at("A9"))) == act("A", "engage", target="S")


def test_an_order_is_skipped_if_needless_waits_for_a_rest_or_else_stops_the_plan():
    orders = act("A", "engage", target="S"), act("B", "manoeuvre", "A9")
    dead, tired, gone = (armed_line(*orders, intents="rest") for _ in range(3))
    dead.state.destroy("S")

    assert ANTARES.planned(dead.state, 0) == ByPlan(orders[1], used=2)
    assert ANTARES.planned(tired.set("A", status=Status.EXHAUSTED).state, 0) == ByPlan(
        act("A", "rest"), used=0
    )
    assert due(gone.set("S", at=at("L5"))) == StopPlan(StopReason.IMPOSSIBLE, "A")


def test_a_stopped_plan_plays_no_more_and_a_dropped_one_leaves_no_trace():
    field = armed_line().do(StopPlan(StopReason.DONE))
    assert due(field) is None

    assert "plans" not in ANTARES.codec.write(field.do(DropPlan()).state)


def test_a_reaction_that_is_asked_for_is_left_to_the_plans_owner():
    field = Field("A rifle A5, S rifle H5").set("S", standing=StandingReaction.ASK)
    arm(field, intents="shoot", seat=1).order("A", "engage", target="S")

    assert field.state.phase is Phase.REACTION
    assert due(field, 1) is None


def test_a_plan_that_is_given_again_after_a_rewind_is_stopped():
    field = Field("A rifle A5, S levy H5")

    field.do(ArmPlan(Plan(intents=(Intent.SHOOT,)), made=(1, 2)))

    assert field.state.plan_of(0).stopped == StopPlan(StopReason.TAKEN_BACK)


@pytest.mark.parametrize("scenario", list(Scenario))
def test_the_planners_game_replays_and_looks_to_others_like_one_played_by_hand(scenario):
    line_up = [ANTARES.computers["planner"], ANTARES.computers["random"]]
    opening, *moves = play_match(ANTARES, {"scenario": scenario}, line_up, 0, 0).moves
    codec, rolls = ANTARES.codec, [roll.value for move in moves for roll in move.rolls]
    dice, same_dice = ScriptedDice(rolls), ScriptedDice(rolls)
    state = by_hand = opening.position.state
    for move in moves:
        action = codec.read_action(codec.write(move.action))
        step = ANTARES.apply(codec.read_state(codec.write(state)), move.seat, action, dice)
        state, events = step.state, ()
        if not isinstance(action, ArmPlan | StopPlan):
            plain = action.act if isinstance(action, ByPlan) else action
            twin = ANTARES.apply(by_hand, move.seat, plain, same_dice)
            by_hand, events = twin.state, twin.events
        assert step.events == move.events
        for seat in (None, 1):
            assert ANTARES.view(state, seat) == ANTARES.view(by_hand, seat)
            assert ANTARES.view_events(step.events, seat) == ANTARES.view_events(events, seat)
    assert state == moves[-1].position.state
    assert sum(isinstance(move.action, ByPlan) for move in moves) > 5
