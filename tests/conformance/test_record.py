"""Over seeded games whose seats change hands, the record names the right person, time and order."""

import re
from datetime import UTC, datetime
from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from bot.chat.messages.wording import bold
from bot.chat.posts import notices
from bot.table.changes import recording, succession
from bot.table.chronicle import chronicle
from bot.table.exports import whole_log
from bot.table.service import new_lobby
from bot.table.table import Table
from rules.core.luck import summed
from rules.core.referee import Cause
from storage.opening import open_database
from storage.tables import outbox, tables
from storage.tables.notices import NoticeKind
from storage.tables.proposals import Motion, Proposal
from storage.tables.seats import SeatRecord
from tests.conformance.cases import CASES, matches

NOW = datetime(2030, 1, 1, tzinfo=UTC)
PLAYED = ("siege-2-mode=war", "antares-2-defaults", "deities-2-defaults", "deities-2-turns=sealed")


def name_of(user):
    """Later people come earlier in the alphabet, so that no order by text passes for time's."""
    return f"P{1000 - user}"


def round_of(state):
    return max(1, state.game_turn if hasattr(state, "game_turn") else state.round)


class Sitting:
    """Stores a match a turn at a time, as people who come and go would have played it."""

    def __init__(self, case, database):
        self.game, self.database, self.rng = case.game, database, Random(5)
        self.moves = matches(case)[1].moves
        self.seated, self.gone = [1, 2], [3, 4]
        self.heirs, self.handovers, self.stood_in = [], [], set()
        seats = [SeatRecord(user, name_of(user)) for user in self.seated]
        self.lobby = new_lobby(case.game, case.settings, 1, seats, channel_id=1)

    async def store(self, change):
        self.table = Table(await tables.save(self.database, change, NOW), self.game)

    async def play(self):
        self.table = Table(await tables.create(self.database, self.lobby, NOW), self.game)
        chosen = [n for n, move in enumerate(self.moves) if move.cause is Cause.COMPUTER]
        starts = [
            n for before, n in pairwise(chosen) if any(m.closes for m in self.moves[before:n])
        ]
        for start, end in pairwise([0, *starts, len(self.moves)]):
            now = round_of(self.moves[max(0, start - 1)].position.state)
            for _ in range(self.rng.choice([0, 0, 0, 2, 3]) if start else 0):
                await self.hand_over(self.rng.choice([0, 1]), now)
            absent = self.rng.random() < 0.2
            turn = [self.as_played(number, absent) for number in range(start, end)]
            await self.store(recording.record(self.table, turn))

    def as_played(self, number, absent):
        move = self.moves[number]
        if move.cause is Cause.COMPUTER and absent:
            before = self.moves[number - 1].position.state
            self.stood_in.add((name_of(self.seated[move.seat]), round_of(before)))
            return move
        return replace(move, cause=Cause.PLAYER) if move.cause is Cause.COMPUTER else move

    async def hand_over(self, seat, now):
        """Four people take turns, so that each comes to sit in both seats."""
        heir = self.gone.pop(0)
        leaver, self.seated[seat] = self.seated[seat], heir
        self.gone.append(leaver)
        self.heirs.append(f"**{name_of(heir)}** takes over seat {seat + 1}.")
        self.handovers.append((now, f"**{name_of(heir)}** took over from **{name_of(leaver)}**."))
        proposal = Proposal(Motion.HAND_OVER, seat=seat, heir=heir, heir_name=name_of(heir))
        change = succession.seat_heir(self.table, proposal)
        assert not change.entries
        await self.store(change)

    def turning_points(self, artist):
        """Return each turning point of each move, with the round in which that move was made."""
        return {
            (round_of(before.position.state), point.text)
            for before, move in pairwise(self.moves)
            if (events := self.game.view_events(move.events, None))
            for point in artist.turning_points(
                self.game.view(move.position.state, None), events, ["X"] * len(self.seated)
            )
        }


@pytest.mark.parametrize("case", [next(c for c in CASES if n in str(c)) for n in PLAYED], ids=str)
async def test_the_record_names_the_right_person_round_and_order(case, tmp_path):
    database = await open_database(tmp_path)
    try:
        await (sitting := Sitting(case, database)).play()
        table, posts = sitting.table, outbox.owed(database, sitting.table.id)
        told = chronicle(database.path, table, None, case.kit.artist, bold)
        luck = whole_log.luck(database.path, table, None)
    finally:
        await database.close()
    moves, happenings = sitting.moves, told.comings_and_goings

    announced = [p for p in posts if p.notice and p.notice.news is NoticeKind.REPLACED]
    assert [notices.line(table, post, post.notice) for post in announced] == sitting.heirs
    handovers = [(h.round.number, h.text) for h in happenings if "took over" in h.text]
    assert handovers == sitting.handovers != []

    rounds = [round_of(move.position.state) for move in moves[:-1]]
    assert [told.calendar.at(number).number for number in range(1, len(moves))] == rounds
    points = {
        (point.round.number, re.sub(r"\*\*P\d+( \(computer\))?\*\*", "X", point.text))
        for point in told.turning_points
        if "lead for good" not in point.text
    }
    assert points or "sealed" in case.options
    assert points <= sitting.turning_points(case.kit.artist)

    absences = [h for h in happenings if h.text.startswith("The computer played for")]
    spans = [(h.text.split("**")[1], h.round.number, (h.until or h.round).number) for h in absences]
    assert {(name, end) for name, *ends in spans for end in ends} <= sitting.stood_in
    for name, number in sitting.stood_in:
        assert any(name == who and first <= number <= last for who, first, last in spans)

    public = case.game.view_events([event for move in moves for event in move.events], None)
    lines = [(re.sub(r" \(\d+\)$", "", name), measure) for name, measure, _ in luck]
    assert len(lines) == len(set(lines))
    rolled = sum(each.rolls for each in summed(case.game.luck(public)).values())
    assert sum(each.rolls for *_, each in luck) == rolled
