"""Reviews of finished games: each is made once, a short step at a time, and kept for a while."""

import asyncio
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from random import Random
from typing import Any, NamedTuple, TypeVar

from cachetools import TTLCache

from bot.table.archive import Archive
from bot.table.changes.refereeing import state_of
from bot.table.refusals import TableReason, TableRefusal
from bot.table.reviews import verdict
from bot.table.reviews.listing import Chosen, Listing, listing
from bot.table.reviews.verdict import MOST, Verdict
from bot.table.reviews.weighing import Mark, Stretch, weigh
from bot.table.table import Table
from bot.workers.pool import Work, Workers
from rules.core.game import Seat
from rules.core.judgement import Judgement
from rules.core.rounds import Round
from storage.database import Database
from storage.tables import turns
from storage.tables.records import Status

T = TypeVar("T")
_Key = tuple[int, int, Status, tuple[Seat, ...]]

_EFFORT = 20
"""Seconds of a worker's time, after which the rest of a game goes unweighed."""
_KEPT_BYTES, _KEPT_SECONDS, _BARE_BYTES = 4 * 2**20, 3600, 2000


class Fault(NamedTuple):
    table: Table
    """As it stood before the move, with those in its seats who had them then."""
    seat: Seat
    round: Round
    action: Any
    judgement: Judgement


class Review(NamedTuple):
    """It names nobody, so it can be kept whoever has their data deleted."""

    verdict: Verdict
    luck: float | None
    """The share of fair games in which the dice would have served the winners worse."""
    marks: Sequence[Mark]
    """Each player's few weightiest faults, the weightiest first."""
    weighed: int
    chosen: int
    weighed_seats: frozenset[Seat]
    cut_short: bool
    """Whether the game was too long to go through, so that only a sample was weighed."""

    def faults(self, table: Table, user_id: int) -> list[Fault]:
        """Return those to show somebody: their own in the order of play, and then any others."""

        def by_another(mark: Mark) -> bool:
            return table.holder_at(mark.move.seat, mark.move.number).user_id != user_id

        shown = sorted(self.marks, key=by_another)[:MOST]
        return [
            Fault(
                table.as_at(move.number).amended(snapshot=snapshot, status=Status.RUNNING),
                move.seat,
                move.round,
                table.game.codec.read_action(move.action),
                judgement,
            )
            for move, judgement, snapshot in sorted(
                shown, key=lambda mark: (by_another(mark), mark.move.number)
            )
        ]


class Reviews:
    def __init__(self, database: Database, archive: Archive, workers: Workers) -> None:
        self._database, self._archive, self._workers = database, archive, workers
        self._kept: TTLCache[_Key, Review] = TTLCache(_KEPT_BYTES, _KEPT_SECONDS, getsizeof=_size)
        self._making: dict[_Key, asyncio.Future[Review]] = {}
        self._askers: set[int] = set()
        self._stepping = asyncio.Lock()
        """However many reviews are being made, other work waits for one step at most."""

    def is_ready(self, table: Table) -> bool:
        return table.is_over and _key(table) in self._kept

    async def of(self, table: Table, user_id: int) -> Review:
        """Raise a `Refusal` unless the game is over. Nobody has two reviews made at a time."""
        table.check_started()
        if not table.is_over:
            raise TableRefusal(TableReason.NO_REVIEW_YET)
        if (review := self._kept.get(key := _key(table))) is not None:
            return review
        if key not in self._making:
            if user_id in self._askers:
                raise TableRefusal(TableReason.REVIEW_UNDER_WAY)
            self._askers.add(user_id)
            self._making[key] = asyncio.ensure_future(self._keep(key, table, user_id))
        return await self._making[key]

    async def _keep(self, key: _Key, table: Table, user_id: int) -> Review:
        try:
            listed = await self._step(partial(listing, self._database.path, table))
            marks, whole = await self._marks(table, listed.chosen)
            self._kept[key] = review = _review(table, listed, marks, whole=whole)
        finally:
            del self._making[key]
            self._askers.remove(user_id)
        return review

    async def _marks(self, table: Table, chosen: Sequence[Chosen]) -> tuple[list[Mark], bool]:
        """The turns are shuffled, so that a game too long to finish is sampled evenly."""
        by_turn = [list(moves) for _, moves in groupby(chosen, lambda move: move.since)]
        Random(0).shuffle(by_turn)
        marks: list[Mark] = []
        spent = 0.0
        for moves in by_turn:
            rest: Stretch | None = await self._stretch(table, moves)
            while rest is not None:
                if spent > _EFFORT:
                    return marks, False
                found, rest, seconds = await self._step(partial(weigh, table.game, rest))
                marks += found
                spent += seconds
        return marks, True

    async def _stretch(self, table: Table, moves: Sequence[Chosen]) -> Stretch:
        post = await turns.up_to(self._database, table.id, moves[0].since)
        assert post is not None
        assert post.snapshot is not None
        entries = await self._archive.entries(table, post.end_move, moves[-1].number + 1)
        return Stretch(post.snapshot, entries, moves)

    async def _step(self, job: Callable[[], T]) -> T:
        async with self._stepping:
            return await self._workers.run(Work.HEAVY, job)


def _key(table: Table) -> _Key:
    return table.id, table.record.moves, table.status, table.winners


def _size(review: Review) -> int:
    return min(_KEPT_BYTES, _BARE_BYTES + sum(len(mark.snapshot or "") for mark in review.marks))


def _review(table: Table, listed: Listing, marks: list[Mark], *, whole: bool) -> Review:
    marks.sort(key=lambda mark: mark.move.number)
    winners, kept = table.winners, []
    luck = verdict.fortune(listed.luck, winners)
    found = verdict.verdict(
        marks,
        len(table.seats),
        winners,
        luck,
        whole=whole and not (listed.stood_in or listed.resigned),
    )
    if not _was_played_out(table, listed, proven=found is Verdict.THROWN):
        found = Verdict.UNFINISHED
    counts: Counter[tuple[Seat, int | None]] = Counter()
    for mark in verdict.ranked(marks, winners):
        player = mark.move.seat, table.holder_at(mark.move.seat, mark.move.number).user_id
        counts[player] += 1
        if counts[player] <= MOST:
            kept.append(mark)
    seats = frozenset(mark.move.seat for mark in marks)
    return Review(found, luck, kept, len(marks), len(listed.chosen), seats, cut_short=not whole)


def _was_played_out(table: Table, listed: Listing, *, proven: bool) -> bool:
    """A resignation counts as the end of the play only if the winner was ahead."""
    if table.status is not Status.FINISHED or not table.winners:
        return False
    if proven or not listed.resigned:
        return True
    scores = table.game.scores(state_of(table))
    others = (score for seat, score in enumerate(scores) if seat not in table.winners)
    return max(scores[seat] for seat in table.winners) > max(others, default=0)
