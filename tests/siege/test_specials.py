import pytest

from rules.core.refusal import Refusal
from rules.siege.battle.actions import BattleReason
from rules.siege.units import Specials
from tests.siege.diagram import battle, play, totals, unit


@pytest.mark.parametrize(
    ("specials", "die", "wounds"),
    [(Specials.HIGH, 6, 2), (Specials.HIGH, 1, 0), (Specials.LOW, 6, 1), (Specials.LOW, 1, 1)],
)
def test_the_soldier_deals_one_extra_wound_hit_or_miss(specials, die, wounds):
    state = play(battle(f"soldier: {die}", "cavalry: 1", specials), f"{die} A B")

    assert unit(state, "B").wounds == wounds


@pytest.mark.parametrize(("patient", "other"), [("A", "B"), ("B", "A")])
def test_the_priestess_heals_one_wound_on_a_friend_or_herself(patient, other):
    state = battle("priestess cavalry militia: 6 1 1", "militia militia militia: 4 4 1")

    state = play(state, "1 B D", "4 D A", "1 C D", "4 E B", "6 A D", patient)

    assert (unit(state, patient).wounds, unit(state, other).wounds) == (0, 1)


def test_healing_needs_a_wound():
    state = battle("priestess cavalry: 6 1", "militia militia: 4 1")

    assert play(state, "6 A C").turn == 1
    with pytest.raises(Refusal) as refused:
        play(state, "1 B C", "4 C B", "6 A C", "A")
    assert refused.value.reason is BattleReason.NOT_WOUNDED


@pytest.mark.parametrize("striker", ["archer", "spell-spinner"])
def test_a_second_attack_uses_the_same_die_and_may_pick_a_new_target(striker):
    state = play(battle(f"{striker}: 6", "soldier soldier soldier: 1 1 1"), "6 A B", "D")

    assert [unit(state, letter).alive for letter in "BCD"] == [False, True, False]
    assert (state.aiming, state.turn) == (None, 1)


def test_a_low_second_attack_hits_or_misses_with_the_low_die():
    state = play(battle("archer: 1", "militia soldier: 1 1", Specials.LOW), "1 A B", "C")

    assert [unit(state, letter).alive for letter in "BC"] == [False, True]


def test_the_cavalrys_die_counts_double():
    assert totals(play(battle("cavalry: 6", "cavalry: 1"), "6 A B")) == (12, 0)


def test_the_alchemist_wounds_every_enemy_of_defense_3():
    state = battle("alchemist militia: 6 1", "militia archer soldier cavalry: 1 1 1 1")

    state = play(state, "6 A F")

    assert [unit(state, letter).wounds for letter in "BCDEF"] == [0, 1, 1, 0, 1]


def test_the_weaver_turns_the_enemys_highest_unassigned_die_into_a_1():
    state = play(battle("weaver: 6", "cavalry militia militia: 5 5 2"), "6 A B")

    assert state.sides[1].hand == (5, 2, 1)


def test_the_collector_makes_the_targets_die_count_0():
    state = play(
        battle("collector stalker: 6 1", "cavalry militia: 2 1"), "1 B C", "2 C A", "6 A C"
    )

    assert unit(state, "C").alive
    assert totals(state) == (7, 0)


def test_the_strider_rerolls_its_sides_lowest_unassigned_die():
    state = play(battle("strider stalker stalker: 6 3 2", "cavalry: 1"), "6 A D", dice=[5])

    assert state.sides[0].hand == (5, 3)
