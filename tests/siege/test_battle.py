import pytest

from rules.core.refusal import Reason, Refusal
from rules.siege.battle import legality
from rules.siege.battle.actions import Assign, BattleReason
from tests.siege.diagram import battle, play, totals, unit


def test_each_side_rolls_one_die_for_each_unit():
    state = battle("militia militia militia: 2 6 4", "soldier: 3")

    assert [side.hand for side in state.sides] == [(6, 4, 2), (3,)]


def test_the_attacker_begins_and_the_sides_take_turns():
    state = battle("militia militia: 1 1", "militia militia: 1 1")

    assert [state.turn, play(state, "1 A C").turn, play(state, "1 A C", "1 C A").turn] == [0, 1, 0]


def test_a_side_with_no_unit_left_to_activate_is_skipped():
    state = play(battle("militia: 1", "militia militia: 1 1"), "1 A B", "1 B A")

    assert (state.turn, state.winner) == (1, None)


@pytest.mark.parametrize(
    ("attacker", "die", "wounds"),
    [("militia", 3, 0), ("militia", 4, 1), ("archer", 1, 0), ("archer", 2, 1), ("cavalry", 3, 1)],
)
def test_die_plus_attack_at_least_defense_is_one_wound(attacker, die, wounds):
    state = play(battle(f"{attacker}: {die}", "cavalry: 1"), f"{die} A B")

    assert unit(state, "B").wounds == wounds


def test_wounds_equal_to_life_destroy_a_unit_and_its_die_is_set_aside():
    state = battle("militia militia: 4 4", "cavalry militia: 2 1")

    wounded = play(state, "4 A C", "1 C A")
    destroyed = play(wounded, "4 B C")

    assert (unit(wounded, "C").alive, totals(wounded)) == (True, (4, 1))
    assert (unit(destroyed, "C").alive, totals(destroyed)) == (False, (8, 0))


@pytest.mark.parametrize(("dice", "winner"), [((2, 1), 0), ((1, 2), 1), ((2, 2), 0)])
def test_the_higher_total_wins_and_a_tie_goes_to_the_attacker(dice, winner):
    state = battle(f"militia: {dice[0]}", f"militia: {dice[1]}")

    assert play(state, f"{dice[0]} A B", f"{dice[1]} B A").winner == winner


def test_only_dice_on_surviving_units_count():
    state = play(battle("soldier: 3", "militia militia: 6 2"), "3 A B", "2 C A")

    assert (totals(state), state.winner) == ((3, 2), 0)


def test_a_side_with_no_unit_left_loses_at_once():
    state = play(battle("militia: 2", "militia militia: 3 1"), "2 A B", "3 B A")

    assert state.winner == 1
    assert unit(state, "C").die is None


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("6 B D", BattleReason.NO_SUCH_DIE),
        ("1 A E", BattleReason.ALREADY_ACTIVATED),
        ("1 B D", BattleReason.DESTROYED),
        ("1 B Z", BattleReason.NO_SUCH_UNIT),
        ("E", Reason.NOT_NOW),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(move, reason):
    state = battle("militia militia militia: 5 1 1", "militia militia militia: 1 1 1")
    state = play(state, "5 A D", "1 E A")

    with pytest.raises(Refusal) as refused:
        play(state, move)

    assert refused.value.reason is reason


def test_nobody_moves_out_of_turn():
    with pytest.raises(Refusal) as refused:
        legality.check(battle("militia: 1", "militia: 1"), 1, Assign(1, 0, 0))

    assert refused.value.reason is Reason.NOT_YOUR_TURN
