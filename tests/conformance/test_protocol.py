"""What every game's rules must do."""

from random import Random

import pytest

from bot.table.options import HINTING, all_options
from rules.core.dice import CommittedDice, ScriptedDice
from rules.core.maps import MAP, MAP_SEED
from rules.core.options import TUTORIAL
from rules.core.referee import Cause
from rules.core.refusal import Refusal
from rules.core.ruleset import EDITION, PACK
from rules.core.self_play import play_match, players
from tests.conformance.cases import CASES, KITS, matches, positions

every_case = pytest.mark.parametrize("case", CASES, ids=str)
MOST_CHOICES = 40


@pytest.mark.parametrize("game_id", KITS)
def test_every_value_of_every_option_has_a_case(game_id):
    played = {pair for case in CASES if case.game_id == game_id for pair in case.settings.items()}

    assert played == {(o.id, v.id) for o in KITS[game_id].game.options for v in o.values}


@every_case
def test_games_end_and_wait_for_somebody_until_they_do(case):
    for match in matches(case):
        *earlier, last = (move.position.state for move in match.moves)
        assert not case.game.pending(last)
        assert set(match.winners) <= set(range(case.seats))
        for state in earlier:
            seats = [decision.seat for decision in case.game.pending(state)]
            assert len(seats) == len(set(seats)) > 0
            assert case.game.outcome(state) is None
            assert set(seats) <= set(case.game.in_play(state))


@every_case
def test_the_same_seed_gives_the_same_game(case):
    line_up = [players(case.game)["random"]] * case.seats

    assert play_match(case.game, case.settings, line_up, 0, 0) == matches(case)[0]


@every_case
def test_every_offered_choice_is_accepted(case):
    game, rng = case.game, Random(0)
    for move in positions(case, case.stride):
        state = move.position.state
        awaited = {decision.seat for decision in game.pending(state)}
        for seat in range(case.seats):
            choices = list(game.choices(game.view(state, seat), seat))
            assert choices or seat not in awaited
            for action in rng.sample(choices, min(len(choices), MOST_CHOICES)):
                game.apply(state, seat, action, CommittedDice("any"))


@every_case
def test_an_action_out_of_place_is_played_or_refused_with_nothing_changed(case):
    game, rng, refusals = case.game, Random(0), 0
    actions = [move.action for move in positions(case) if move.action is not None]
    for move in positions(case, case.stride):
        state = move.position.state
        before = game.codec.write(state)
        for action in rng.choices(actions, k=10):
            dice = CommittedDice("any")
            try:
                game.apply(state, rng.randrange(case.seats), action, dice)
            except Refusal:
                refusals += 1
                assert dice.rolled == 0
        assert game.codec.write(state) == before
    assert refusals


@every_case
def test_states_actions_and_events_survive_serialising_at_every_step(case):
    codec = case.game.codec
    for move in positions(case):
        assert codec.read_state(codec.write(move.position.state)) == move.position.state
        assert codec.read_events(codec.write(move.events)) == move.events
        assert move.action is None or codec.read_action(codec.write(move.action)) == move.action


@every_case
def test_the_log_replays_to_the_snapshot(case):
    game, codec = case.game, case.game.codec
    for match in matches(case):
        dice = ScriptedDice(roll.value for move in match.moves for roll in move.rolls)
        snapshot = None
        for move in match.moves:
            if move.cause is Cause.SET_UP:
                step = game.set_up(case.settings, case.seats, dice)
            else:
                step = game.apply(codec.read_state(snapshot), move.seat, move.action, dice)
            snapshot = codec.write(step.state)
            assert step.events == move.events
        assert codec.read_state(snapshot) == match.moves[-1].position.state


@every_case
def test_a_seat_can_resign_at_any_moment_and_is_then_out(case):
    game, rng = case.game, Random(0)
    for move in positions(case, case.stride):
        if pending := game.pending(move.position.state):
            seat = rng.choice(pending).seat if case.seats > 2 else rng.randrange(2)
            state = game.resign(move.position.state, seat, CommittedDice("any")).state
            assert seat not in [decision.seat for decision in game.pending(state)]
            assert bool(game.pending(state)) == (game.outcome(state) is None)
            if case.seats == 2:
                assert game.outcome(state).winners == (1 - seat,)


@pytest.mark.parametrize("case", [case for case in CASES if case.disguise], ids=str)
def test_no_view_holds_another_seats_secret(case):
    game, rng, secrets = case.game, Random(0), 0
    for move in positions(case, case.stride):
        state = move.position.state
        for seat in (None, *range(case.seats)):
            twin = case.disguise(state, seat, rng)
            secrets += twin != state
            assert game.view(twin, seat) == game.view(state, seat)
            assert game.pending(twin) == game.pending(state)
    assert secrets


def test_no_two_games_claim_one_name_and_none_claims_a_setting_of_the_tables():
    games = [kit.game for kit in KITS.values()]
    names = [named.id for game in games for named in (game, *game.variants)]

    assert len(names) == len(set(names))
    for game in games:
        settings = [*(option.id for option in all_options(game)), EDITION, HINTING, TUTORIAL]
        settings += [MAP, MAP_SEED, PACK]
        assert len(settings) == len(set(settings))
