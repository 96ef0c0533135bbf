"""Each crude player plays its trick."""

from random import Random

import pytest

from rules.antares.computer.crude import CRUDE_PLAYERS
from rules.antares.game import ANTARES
from rules.antares.model.actions import Act, Order
from rules.antares.model.battlefield import Scenario
from rules.antares.model.hexes import OFF_FIELD
from rules.antares.turn import scoring
from tests.antares.field import Field, at
from tests.harness.scripting import Script


def deployed(name, scenario, seat):
    """North attacks, in a Breakthrough."""
    state = ANTARES.set_up({"scenario": scenario}, 2, Script([8, 3], 1)).state
    while not state.deployed[seat]:
        action = CRUDE_PLAYERS[name](ANTARES.view(state, seat), seat, Random(0))
        state = ANTARES.apply(state, seat, action, Script([])).state
    return state.side(seat)


@pytest.mark.parametrize(
    ("name", "scenario", "seat", "force"),
    [
        ("lone-runner", "breakthrough", 0, "Drone"),
        ("flank-run", "breakthrough", 0, "Assault Assault Assault Drone Scouts"),
        ("levy-wall", "breakthrough", 1, "Levy Levy Levy Levy Levy Levy Levy"),
        ("scout-screen", "breakthrough", 1, "Drone Heavy Scouts Scouts Scouts Scouts"),
        ("assault-charge", "meeting", 0, "Assault Assault Assault Drone Scouts"),
        ("relay-squat", "relays", 1, "Drone Heavy Rifles Rifles Rifles"),
        ("levy-squat", "relays", 1, "Levy Levy Levy Levy Levy Levy Levy"),
    ],
)
def test_it_brings_the_force_for_its_trick(name, scenario, seat, force):
    assert sorted(u.profile.short_name for u in deployed(name, scenario, seat)) == force.split()


def test_a_wall_stands_on_its_own_edge_and_a_run_starts_on_one_flank():
    assert {unit.at // 16 for unit in deployed("levy-wall", "breakthrough", 1)} == {11}
    assert {unit.at % 16 for unit in deployed("flank-run", "breakthrough", 0)} == set(range(5))


def test_a_runner_leaves_though_it_has_a_shot():
    field = Field("A drone C10, S levy G10", "", Scenario.BREAKTHROUGH, attacker=0)

    action = CRUDE_PLAYERS["lone-runner"](field.state, 0, Random(0))

    assert action == Act("A", Order.MANOEUVRE, OFF_FIELD)


def test_a_squatter_keeps_one_relay_and_takes_the_next():
    field = Field("A rifle C5, B rifle H2, S levy P12", "", Scenario.RELAYS, ["C5", "H5"])

    field.do(CRUDE_PLAYERS["relay-squat"](field.state, 0, Random(0)))

    assert [scoring.holder(field.state, [at(place)]) for place in ("C5", "H5")] == [0, 0]
