"""What every game's panels, pictures and words must do."""

import pickle
from functools import partial
from io import BytesIO
from itertools import islice, pairwise
from random import Random

import pytest
from PIL import Image

from bot.chat.messages import wording
from bot.chat.posts import prompts
from bot.table.changes.refereeing import state_of
from render.artist import Headline
from rules.core.dice import CommittedDice
from rules.core.game import Closes
from tests.conformance.cases import CASES, matches, positions
from tests.harness.panels import LONGEST_NAME, crawl, table_at

every_case = pytest.mark.parametrize("case", CASES, ids=str)


@every_case
def test_panels_keep_to_discords_limits_and_offer_only_legal_moves(case, rough_odds):
    rng = Random(0)
    for move in positions(case, 3 * case.stride):
        table = table_at(case.game, move.position.state, case.seats)
        for seat in range(case.seats) if table.awaited else ():
            panels, actions = crawl(case.kit, table, seat, rng, 150)
            # The render process would have to load Discord for anything from the bot.
            assert not any(b"bot.chat" in pickle.dumps(panel.picture) for panel in panels[:20])
            unforced = len(list(islice(case.game.choices(table.view(seat), seat), 2))) > 1
            assert actions or not (unforced and seat in table.awaited)
            for action in actions:
                case.game.apply(state_of(table), seat, action, CommittedDice("any"))


@every_case
def test_turns_are_drawn_and_told(case):
    game, artist, names = case.game, case.kit.artist, [LONGEST_NAME] * case.seats
    moves = matches(case)[1].moves
    turns = list(pairwise([0, *(number for number, move in enumerate(moves, 1) if move.closes)]))
    for start, end in [*turns[:: max(1, len(turns) // 8)], turns[-1]]:
        view = game.view(moves[end - 1].position.state, None)
        events = game.view_events([e for move in moves[start:end] for e in move.events], None)
        assert artist.narrate(view, events, names)
        assert all(len(line) < 2000 for line in artist.describe(view, names))
        drawings = [
            partial(artist.draw_post, view, events, names),
            *artist.illustrate(events, names)[:2],
        ]
        for picture in (draw() for draw in pickle.loads(pickle.dumps(drawings))):
            assert Image.open(BytesIO(picture.data)).format == "JPEG"
            assert len(picture.data) < 300_000
            assert 0 < len(picture.alt_text) <= 1024
    assert artist.legend(view).alt_text.endswith(".")


@every_case
def test_every_action_has_a_name_by_which_an_undo_can_tell_of_it(case, rough_odds):
    for match in matches(case):
        firsts = {}
        for before, move in pairwise(match.moves):
            if move.action is not None:
                firsts.setdefault(type(move.action), (before.position.state, move))
        for state, move in firsts.values():
            table = table_at(case.game, state, case.seats)
            desk = prompts.desk(table, move.seat, table.view(move.seat))
            assert 0 < len(case.kit.controls.name(desk, move.action)) < 300


@every_case
def test_a_post_keeps_every_outcome_and_puts_it_first(case):
    game, names, outcomes = case.game, [LONGEST_NAME] * case.seats, 0
    for match in matches(case):
        events = []
        for move in match.moves:
            events += move.events
            if move.closes < Closes.BATTLE and game.pending(move.position.state):
                continue
            view = game.view(move.position.state, None)
            lines = case.kit.artist.narrate(view, game.view_events(events, None), names)
            headlines = [line for line in lines if isinstance(line, Headline)]
            assert wording.abridged(lines, 1400, 8)[: len(headlines)] == headlines
            events, outcomes = [], outcomes + len(headlines)
    assert outcomes or case.game_id == "pig"
