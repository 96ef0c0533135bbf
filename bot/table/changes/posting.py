"""Which public posts a run of moves is owed. The run may be stored in several steps.

Somebody who is up again straight after their own move is named, but not notified.
"""

from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from bot.table.table import Table
from rules.core.game import Closes, Seat
from rules.core.referee import Move
from storage.tables.changes import Post
from storage.tables.notices import Notice
from storage.tables.records import Status, Thinking

_MOST_SHOWN = 2
"""Rounds that go by with nobody to ask must not flood the channel. History has the rest."""


class Posting:
    def __init__(self, table: Table, run: Thinking) -> None:
        self.run = run
        self.posts: list[Post] = []
        self.reported = table.record.reported
        self._codec, self._deserted = table.game.codec, table.deserted
        self._shows_rounds = table.deserted or not table.game.rounds_share_posts

    def note(self, move: Move[Any, Any, Any]) -> None:
        """The last part to close shares its post with the secret orders that follow it."""
        if not move.closes:
            return
        if self.run.closed is not None:
            end, snapshot = self.run.closed
            silent = self._deserted or self.run.shown >= _MOST_SHOWN
            self._add(Post(Status.RUNNING, snapshot, self.reported, end, silent=silent))
        # A battle's end is shown only if it was under way before, so that somebody has seen it.
        seen = move.closes is Closes.BATTLE and self.run.in_battle
        closed = None
        if seen or (move.closes is Closes.ROUND and self._shows_rounds):
            closed = move.position.moves, self._codec.write(move.position.state)
        self.run = replace(
            self.run, due=True, closed=closed, in_battle=self.run.in_battle and not seen
        )

    def announce(self, notice: Notice) -> None:
        self.run = replace(self.run, notices=(*self.run.notices, notice))

    def finish(self, status: Status, snapshot: str, end: int, concerned: Collection[Seat]) -> None:
        """Whoever has just moved is looking at the game, so needs no call."""
        called = self._calls(concerned)
        if self.run.due or self.run.notices or called or status is not Status.RUNNING:
            self._add(Post(status, snapshot, self.reported, end, called))
        self.posts += [
            Post(status, None, end, end, self._calls(notice.seats), notice)
            for notice in self.run.notices
        ]

    def _add(self, post: Post) -> None:
        """The first notice rides on the first post, and the seats that it names are called."""
        if not post.silent:
            if self.run.notices:
                notice = self.run.notices[0]
                called = self._calls([*post.called, *notice.seats])
                post = replace(post, notice=notice, called=called)
            self.run = replace(self.run, notices=self.run.notices[1:], shown=self.run.shown + 1)
        self.posts.append(post)
        self.reported = post.end_move

    def _calls(self, seats: Collection[Seat]) -> tuple[Seat, ...]:
        return tuple(sorted(set(seats) - {self.run.mover}))
