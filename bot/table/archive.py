"""Reading a table's past.

Each post keeps its position, which history draws again. Whole states are read only once a game is
over, for the score chart and for who led.
"""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from msgspec import MsgspecError
from msgspec.structs import replace

from bot.table.changes.refereeing import state_of
from bot.table.changes.undo import Past
from bot.table.chronicle import Chronicle, Markup, chronicle
from bot.table.exports import whole_log
from bot.table.refusals import TableReason, TableRefusal
from bot.table.table import Chapter, Table
from bot.workers.pool import Work, Workers
from render.artist import AnyArtist
from rules.core.game import Seat
from rules.core.luck import Luck
from rules.core.referee import Cause
from storage.damage import Damaged
from storage.database import Database
from storage.tables import log, turns
from storage.tables.changes import LogEntry, Post
from storage.tables.notices import NoticeKind
from storage.tables.records import Status

_SHORT_LOG = 2000


class Turn(NamedTuple):
    """A post's moves, as one seat or the public was allowed to see it."""

    table: Table
    """As it stood then."""
    chapters: list[Chapter]
    post: Post
    taken_back: "Turn | None" = None
    """If the post tells of an undo: the move that it took back, with the position after that."""

    @property
    def events(self) -> tuple[Any, ...]:
        return tuple(event for chapter in self.chapters for event in chapter.events)

    @property
    def names(self) -> list[str]:
        """The names of those who had the seats at the turn's last move."""
        return self.table.as_at(self.post.end_move - 1).names


class Archive:
    def __init__(self, database: Database, workers: Workers) -> None:
        self._database = database
        self._workers = workers

    async def fingerprint(self, table: Table) -> str:
        """Return the fingerprint of a game's record, or nothing if its log is damaged."""
        work = Work.THINKING if table.record.moves <= _SHORT_LOG else Work.HEAVY
        job = partial(whole_log.fingerprint, self._database.path, table)
        try:
            return await self._workers.run(work, job)
        except (Damaged, MsgspecError):
            return ""

    async def export(self, table: Table, most_bytes: int) -> tuple[str, bytes]:
        job = partial(whole_log.export, self._database.path, table, most_bytes)
        return await self._workers.run(Work.HEAVY, job)

    async def luck(self, table: Table, seat: Seat | None) -> list[tuple[str, str, Luck]]:
        job = partial(whole_log.luck, self._database.path, table, seat)
        return await self._workers.run(Work.HEAVY, job)

    async def chronicle(
        self, table: Table, seat: Seat | None, artist: AnyArtist, markup: Markup
    ) -> Chronicle:
        """A chronicle draws on scores, which may be secrets for as long as the game runs."""
        if table.status is Status.RUNNING:
            raise TableRefusal(TableReason.STILL_RUNNING)
        job = partial(chronicle, self._database.path, table, seat, artist, markup)
        return await self._workers.run(Work.HEAVY, job)

    async def entries(self, table: Table, first: int = 0, end: int | None = None) -> list[LogEntry]:
        end = table.record.moves if end is None else end
        return await log.entries(self._database, table.id, first, end) if first < end else []

    def is_recent(self, table: Table, first: int) -> bool:
        """Whether the entries from there on are read without a wait."""
        return table.record.moves - first <= log.FEW

    async def events(self, table: Table, first: int, seat: Seat | None) -> tuple[Any, ...]:
        """Return what a seat, or the public, has witnessed from move `first` on."""
        return table.witnessed(await self.entries(table, first), seat)

    async def duration(self, table: Table) -> float:
        return await log.duration(self._database, table.id)

    async def turn_ends(self, table: Table) -> list[int]:
        table.check_started()
        return await turns.ends(self._database, table.id)

    async def turn(self, table: Table, end: int, seat: Seat | None) -> Turn:
        post = await turns.up_to(self._database, table.id, end)
        if post is None or post.end_move != end:
            raise TableRefusal(TableReason.TURN_TAKEN_BACK)
        # Some moves of an undone post may still stand, and then they belong to the next.
        earlier = await turns.up_to(self._database, table.id, post.first_move)
        entries = await self.entries(table, earlier.end_move if earlier else 0, end)
        then = table.amended(snapshot=post.snapshot, status=Status.RUNNING)
        return await self.told(then, post, entries, seat)

    async def told(
        self, then: Table, post: Post, entries: Sequence[LogEntry], seat: Seat | None
    ) -> Turn:
        turn = Turn(then, then.chapters(entries, seat), post)
        undos = [entry for entry in entries if entry.cause is Cause.UNDO]
        if not (undos and post.notice and post.notice.news is NoticeKind.UNDONE):
            return turn
        target = int(undos[-1].action or 0)
        undone = [replace(e, undone=False) for e in await self.entries(then, target, target + 1)]
        before = then.amended(snapshot=await turns.snapshot_before(self._database, then.id, post))
        return turn._replace(taken_back=Turn(before, before.chapters(undone, seat), post))

    async def resignations(self, table: Table) -> dict[int, Seat]:
        return await log.resignations(self._database, table.id)

    async def has_moved_since(self, table: Table, move: int) -> bool:
        """Standing orders do not count."""
        entries = await self.entries(table, move, min(table.record.moves, move + log.FEW))
        return not (self.is_recent(table, move) and all(map(table.is_standing, entries)))

    async def scores(self, table: Table, end: int) -> Sequence[int]:
        """Return a turn's scores, which may be secrets for as long as the game runs."""
        if table.status is Status.RUNNING:
            raise TableRefusal(TableReason.STILL_RUNNING)
        post = await turns.up_to(self._database, table.id, end)
        assert post is not None
        return table.game.scores(state_of(table.amended(snapshot=post.snapshot)))

    async def last_action(self, table: Table, seat: Seat) -> int:
        if (number := await log.last_action(self._database, table.id, seat)) is None:
            raise TableRefusal(TableReason.NOTHING_TO_UNDO)
        return number

    async def past(self, table: Table, target: int) -> Past:
        post = await turns.up_to(self._database, table.id, target)
        if post is None or post.snapshot is None:
            raise TableRefusal(TableReason.TOO_FAR_BACK)
        entries = await self.entries(table, post.end_move)
        if len(entries) < table.record.moves - post.end_move:
            raise TableRefusal(TableReason.TOO_FAR_BACK)
        return Past(target, post.snapshot, entries)
