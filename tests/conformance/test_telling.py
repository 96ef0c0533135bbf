"""Over seeded games, a private panel does not repeat what the channel has just been told."""

from itertools import pairwise

import pytest

from bot.chat.features.play.telling import Answer, for_the_mover, telling
from bot.chat.messages import wording
from bot.chat.posts import prompts
from bot.table.changes import recording
from bot.table.service import Changed
from bot.table.table import Table
from tests.conformance.cases import CASES, matches
from tests.harness.panels import table_at

every_case = pytest.mark.parametrize("case", [c for c in CASES if c.seats == 2], ids=str)


def told_to_all(case, table, events):
    events = case.game.view_events(events, None)
    return case.kit.artist.narrate(table.view(None), events, wording.names(table))


@every_case
def test_a_turn_opens_without_the_story_of_its_post(case, rough_odds):
    moves = matches(case)[0].moves
    turns = list(pairwise([0, *(number for number, move in enumerate(moves, 1) if move.closes)]))
    for start, end in turns[:: len(turns) // 6 + 1]:
        table = table_at(case.game, moves[end - 1].position.state, case.seats)
        events = [event for move in moves[start:end] for event in move.events]
        story = set(wording.abridged(told_to_all(case, table, events), 2000, 8))
        for seat in table.awaited:
            desk = prompts.desk(table, seat, table.view(seat), case.game.view_events(events, seat))
            assert story.isdisjoint(case.kit.controls.follow(desk, ()).text.splitlines())


@every_case
def test_a_move_is_told_to_its_player_exactly_once(case):
    """A new post tells it, or the public prompt, or else the player's own panel."""
    pairs = list(pairwise(matches(case)[0].moves))
    for earlier, move in pairs[:: len(pairs) // 25 + 1]:
        before = table_at(case.game, earlier.position.state, case.seats)
        change = recording.record(before, [move], move.seat)
        table = Table(change.table, case.game)
        changed = Changed(before, table, change)
        answer, delivers, renews_prompt = telling(case.kit, changed, in_public=False)
        public = told_to_all(case, table, move.events)

        assert delivers == bool(changed.posts)
        if answer is Answer.PANEL:
            on_the_prompt = prompts.public_seat(case.kit, table) is not None
            seen = case.game.view_events(move.events, move.seat)
            own = case.kit.artist.narrate(table.view(move.seat), seen, wording.names(table))
            private = for_the_mover(case.kit, changed, move.seat)
            in_channel = public if changed.posts or (on_the_prompt and renews_prompt) else []
            assert [(line in private) + (line in in_channel) for line in own] == [1] * len(own)
        else:
            assert changed.posts or table.record.thinking
