from random import Random

import pytest

from rules.core.dice import ScriptedDice
from rules.core.options import settle
from rules.core.refusal import Reason, Refusal
from rules.core.self_play import play_match, players, tally
from rules.siege.battle.computer import best_action
from rules.siege.duel.armies import ArmyReason, read_army
from rules.siege.duel.state import BoutBegun, Muster
from rules.siege.game import SIEGE
from tests.siege.diagram import RULES, battle

# Attack, Defense, Life and points, from the rulebook's table.
UNITS = {
    "militia": (0, 3, 1, 1),
    "soldier": (0, 4, 1, 3),
    "priestess-of-trax": (0, 4, 2, 4),
    "archer": (2, 3, 1, 3),
    "cavalry": (1, 4, 2, 5),
    "alchemist": (1, 4, 1, 6),
    "stalker": (0, 3, 1, 1),
    "weaver": (0, 4, 1, 3),
    "collector": (1, 4, 1, 3),
    "strider": (1, 4, 2, 4),
    "spell-spinner": (1, 4, 2, 5),
}


def test_the_units_are_the_rulebooks():
    keys = ("attack", "defense", "life", "points")

    assert {u.id: tuple(u.statistics[k] for k in keys) for u in SIEGE.rulebook.units} == UNITS


@pytest.mark.parametrize("army", RULES.armies.values(), ids=RULES.armies)
def test_a_ready_made_army_is_6_units_of_at_most_16_points(army):
    assert len(army) == 6
    assert sum(UNITS[unit][3] for unit in army) <= 16


@pytest.mark.parametrize("typed", ["2 archers, cavalry", "Cavalry; ARCHER x2", "archer+archr+cav"])
def test_typed_upgrades_are_filled_up_with_basic_units(typed):
    assert read_army(RULES, typed) == (
        "cavalry",
        "archer",
        "archer",
        "militia",
        "militia",
        "militia",
    )


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("3 cavalry", ArmyReason.TOO_MANY_POINTS),
        ("7 militia", ArmyReason.WRONG_SIZE),
        ("archer, weaver", ArmyReason.MIXED_SPECIES),
        ("dragon", Reason.UNKNOWN_NAME),
        ("s", Reason.AMBIGUOUS_NAME),
        ("", Reason.UNKNOWN_NAME),
    ],
)
def test_an_illegal_army_is_refused(typed, reason):
    with pytest.raises(Refusal) as refused:
        read_army(RULES, typed)

    assert refused.value.reason is reason


@pytest.mark.parametrize(("rolls", "attacker"), [([5, 2], 0), ([3, 3, 1, 6], 1)])
def test_a_roll_decides_who_attacks(rolls, attacker):
    dice = ScriptedDice([*rolls, *[1] * 12])
    duel = SIEGE.set_up(settle(SIEGE.options), 2, dice).state
    for seat in (1, 0):
        duel = SIEGE.apply(duel, seat, Muster(RULES.armies["Riders"]), dice).state

    assert duel.battle.attacker == duel.battle.turn == attacker


def test_roles_swap_each_bout_until_one_side_has_won_two():
    settings, lengths = settle(SIEGE.options, {"bouts": "3"}), set()
    for number in range(12):
        match = play_match(SIEGE, settings, [players(SIEGE)["random"]] * 2, 0, number)

        events = [event for move in match.moves for event in move.events]
        attackers = [event.attacker for event in events if isinstance(event, BoutBegun)]
        assert attackers in ([0, 1], [1, 0], [0, 1, 0], [1, 0, 1])
        assert match.moves[-1].position.state.wins[match.winners[0]] == 2
        lengths.add(len(attackers))
    assert lengths == {2, 3}


def test_the_computer_finds_the_only_winning_move():
    # Only a 3 kills; spent on the Soldier it misses, and the enemy's 2 + 2 outscores it.
    action = best_action(battle("soldier: 3", "soldier militia: 2 2"), Random(0))

    assert action.target == 1


def test_the_computer_beats_random_play():
    line_up = [players(SIEGE)[level] for level in ("normal", "random")]

    games = (play_match(SIEGE, settle(SIEGE.options), line_up, 0, n) for n in range(60))

    result = tally((game.summary(SIEGE) for game in games), 2)

    assert result.wins_by_player[0] >= 45
