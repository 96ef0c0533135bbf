"""What a review calls proven is checked through the referee, by every move and every face."""

from functools import cache
from itertools import pairwise, product

from rules.core.dice import ScriptedDice
from rules.core.judgement import Finding
from rules.core.options import settle
from rules.core.refusal import Refusal
from rules.core.self_play import play_match, players
from rules.siege.battle import judging
from rules.siege.battle.actions import Aim, Assign, BattleAction
from rules.siege.battle.solver import activations_left
from rules.siege.game import SIEGE
from tests.siege.diagram import battle, play


def after(duel, seat, action):
    """Return every position that an action can lead to, or none if it is refused."""
    try:
        return {SIEGE.apply(duel, seat, action, ScriptedDice()).state}
    except Refusal:
        return set()
    except LookupError:  # It rolls a die.
        return {SIEGE.apply(duel, seat, action, ScriptedDice([n])).state for n in range(1, 7)}


def all_moves(duel):
    """Try every die, unit and target, and not only those that the game offers."""
    seat, places = duel.battle.turn, range(6)
    dice = set(duel.battle.sides[seat].hand)
    tried = [*map(Aim, places), *(Assign(*each) for each in product(dice, places, places))]
    return filter(None, (after(duel, seat, action) for action in tried))


@cache
def is_sure(duel, seat):
    if duel.winner is not None:
        return duel.winner == seat
    some = any if duel.battle.turn == seat else all
    return some(all(is_sure(end, seat) for end in ends) for ends in all_moves(duel))


def test_every_proof_in_the_last_five_dice_of_random_duels_holds():
    line_up, found = [players(SIEGE)["random"]] * 2, set()
    for number in range(20):
        match = play_match(SIEGE, settle(SIEGE.options), line_up, 7, number)
        for before, move in pairwise(match.moves):
            duel, seat = before.position.state, move.seat
            if not isinstance(move.action, BattleAction) or activations_left(duel.battle) > 5:
                continue
            judgement = SIEGE.judge(SIEGE.view(duel, seat), seat, move.action, ())
            played = after(duel, seat, move.action)
            found.add(judgement.finding)
            if judgement.finding is Finding.THROWN:
                assert {is_sure(end, seat) for end in after(duel, seat, judgement.better)} == {True}
                assert {is_sure(end, 1 - seat) for end in played} == {True}
            assert (judgement.finding is Finding.HOPELESS) == is_sure(duel, 1 - seat)
            assert (judgement.finding is Finding.WINNING) == all(is_sure(e, seat) for e in played)

    assert found >= {Finding.THROWN, Finding.HOPELESS, Finding.WINNING}


def test_a_bad_move_in_a_lost_battle_is_shown_a_better_one():
    """Four sixes win whatever happens, but the Militia can at least kill one that has scored."""
    state = play(
        battle("stalker stalker strider strider: 6 6 6 6", "militia militia: 3 3"), "6 A E"
    )

    miss, kill = (judging.judge(state, Assign(3, 1, target), 10**4) for target in (2, 0))

    assert (miss.finding, miss.better) == (Finding.HOPELESS, Assign(3, 1, 0))
    assert (kill.finding, kill.better) == (Finding.HOPELESS, None)


def test_a_battle_too_deep_to_solve_gives_no_proof():
    deep = battle(
        "soldier soldier archer militia: 5 4 2 1", "stalker stalker weaver weaver: 5 4 3 1"
    )

    assert not judging.judge(deep, Assign(1, 0, 0), positions=0).finding.is_proven
    assert judging.judge(deep, Assign(1, 0, 0), positions=10**5).finding.is_proven
