"""What a hint advises, and how an action is named."""

import re
from random import Random

import pytest

from rules.antares.game import ANTARES
from rules.antares.model import hexes
from rules.antares.model.actions import (
    Act,
    Answer,
    ChoosePriority,
    Deploy,
    Muster,
    Order,
    Pass,
    PlaceUnit,
    Priority,
    React,
    Reaction,
    Retarget,
    SetPriority,
    SetStanding,
    StandingReaction,
)
from rules.antares.model.battlefield import Scenario
from rules.antares.model.state import Phase, Status
from rules.core.dice import CommittedDice
from tests.antares.field import RULES, Field, at
from tests.antares.scenes import CONTROLS, buttons, desk_at, follow


def hint(state):
    desk = desk_at(state)
    action = ANTARES.advice(desk.view, desk.seat, Random(0))
    return action, CONTROLS.explain(desk, action)


@pytest.mark.parametrize("scenario", [Scenario.MEETING, Scenario.RELAYS])
def test_a_hint_keeps_a_unit_on_the_objective_that_wins_the_game(scenario):
    def asked(objectives):
        last = {"game_turn": 6, "intensity": 1, "taken": 1, "first": 1}
        field = Field("A assault B5, S scouts G5", "W H5 I5", scenario, objectives, **last)
        return field.set("S", standing=StandingReaction.ASK).order("A", "engage", "D5", "S").state

    action, said = hint(asked(["F5"]))

    assert action == React(())
    assert "stays at the objective at F5" in said.reason


def test_a_hint_withdraws_from_a_firefight_that_is_lost_and_wins_nothing():
    field = Field("A rifle B5, S scouts G5", "W H5 H4 H6").set(
        "S", standing=StandingReaction.ASK, health=1
    )

    action, said = hint(field.order("A", "engage", "D5", "S").state)

    assert [answer.reaction for answer in action.answers] == [Reaction.WITHDRAW]
    assert "90% to get to" in said.reason
    assert "Rifles A cannot see it there" in said.reason


@pytest.mark.parametrize(
    ("units", "health", "best"),
    [
        ("A scouts A5, S drone H5", 3, Reaction.RETURN_FIRE),
        ("A drone A5, S rifle H5", 1, Reaction.TAKE_COVER),
    ],
)
def test_a_hint_weighs_the_answers_to_shots(units, health, best):
    field = Field(units).set("S", standing=StandingReaction.ASK, health=health)

    action, _ = hint(field.order("A", "engage", target="S").state)

    assert action == React((Answer("S", best),))


@pytest.mark.parametrize("scenario", Scenario)
def test_the_deployment_hint_names_just_the_units_that_stand_in_cover(scenario):
    for force in RULES.forces.values():
        state = ANTARES.set_up({"scenario": scenario}, 2, CommittedDice("any")).state
        state = ANTARES.apply(state, 0, Muster(force), CommittedDice("any")).state
        reason, ground = hint(state)[1].reason, state.battlefield.ground

        sheltered = {str(unit.label) for unit in state.side(0) if ground[unit.at] in "WR"}
        assert set(re.findall(r"\w+ [A-H]\b", reason)) == sheltered
        assert ("No unit starts in cover" in reason) == (not sheltered)
        assert all(ground[at(place)] in "WR" for place in re.findall(r"[A-P]\d", reason))


def test_a_hint_goes_second_when_the_last_action_decides_the_objective():
    def asked(game_turn):
        units = "A rifle A5, S rifle H5"
        return Field(units, objectives=["E5"], phase=Phase.PRIORITY, game_turn=game_turn).state

    assert [hint(asked(turn))[1].move for turn in (1, 6)] == ["Go first", "Go second"]


def test_an_order_that_can_come_to_nothing_is_neither_promised_nor_advised():
    field = Field("A rifle A5, B scouts A7, S rifle P12", game_turn=6, intensity=2)
    assert "Support: act with a friend" in buttons(follow(field.state, ("A",)))

    field.state.taken = 2
    assert "Support: no use now" in buttons(follow(field.state, ("A",)))
    assert hint(field.set("AB", status=Status.BROKEN, health=1).state)[0] == Pass()


@pytest.mark.parametrize(
    ("action", "name"),
    [
        (PlaceUnit("A", at("D1")), "Place Rifles A at D1"),
        (Deploy(), "Deploy like this"),
        (Muster(("scouts", "scouts")), "Take 2× Scouts"),
        (SetStanding("A", StandingReaction.COVER), "Rifles A: Keep down"),
        (SetStanding(None, StandingReaction.ASK), "All units: Ask me"),
        (SetPriority(Priority.SECOND), "If I win priority, go second"),
        (ChoosePriority(first=False), "Go second"),
        (Act("A", Order.ENGAGE, at("B5"), "S"), "Rifles A: Move to B5 and attack Levy S"),
        (Act("A", Order.ENGAGE, at("A5"), "S"), "Rifles A: Attack Levy S"),
        (Act("A", Order.MANOEUVRE, hexes.OFF_FIELD), "Rifles A: Leave by the far edge"),
        (React((Answer("A", Reaction.WITHDRAW, at("A3")),)), "Rifles A: Withdraw to A3"),
        (Retarget(None), "Hold fire"),
    ],
)
def test_an_action_has_its_own_name(action, name):
    assert CONTROLS.name(desk_at(Field("A rifle A5, S levy H5").state), action) == name


def test_the_first_tip_offers_only_the_attacks_that_there_are():
    def tip(units, terrain=""):
        return follow(Field(f"{units}, B scouts P1", terrain).state, ("A",)).lesson

    assert tip("A rifle A5, S levy H5").startswith("You can **Shoot** from here. Or **Engage**")
    assert tip("A rifle A5, S levy D5").startswith("You can start a **Firefight** from here. Or")
    assert tip("A rifle A5, S levy B5") == "You can **Fight** from here."
    assert tip("A assault A5, S levy G5").startswith("It has no target from here. **Engage**")
    assert tip("A assault A5, S levy P5").startswith("It can attack nobody yet. **Manoeuvre**")
