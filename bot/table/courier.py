"""Delivering owed posts in order, however long that takes."""

import asyncio
import logging
from datetime import timedelta
from typing import Any, NamedTuple, Protocol

from bot.table import presence
from bot.table.clock import Clock
from bot.table.exporting import export_of
from bot.table.locks import Locks
from bot.table.service import TableService
from bot.table.table import Table
from rules.core.dice import commitment
from storage import log, outbox
from storage.database import Database
from storage.records import Post, Status

_log = logging.getLogger(__name__)

_FIRST_WAIT = timedelta(seconds=30)
_DOUBLINGS = 10


class Report(NamedTuple):
    """A post, ready to be put into words."""

    post: Post
    then: Table
    """The table as it stood when the post became owed."""
    now: Table
    events: tuple[Any, ...]
    """As the public may know them."""
    live: bool
    """Whether this post is to carry the game's buttons."""
    nonce: str
    """The same at every attempt, so that a repeat after a crash can be recognised."""
    fingerprint: str = ""
    """Of the whole record, in a game's last post."""


class Undelivered(Exception):
    """The other end is down or has refused."""


class Mailbox(Protocol):
    async def send(self, report: Report) -> int:
        """Post a report and return the message's id, or raise `Undelivered`."""

    async def retire(self, table: Table) -> None:
        """Take the buttons off the table's live message, if that can be done."""


class Courier:
    def __init__(
        self, database: Database, service: TableService, mailbox: Mailbox, clock: Clock
    ) -> None:
        self._database = database
        self._service = service
        self._mailbox = mailbox
        self._clock = clock
        self._locks = Locks()

    async def deliver(self, table_id: int) -> bool:
        """Send what a table owes. Return false if some of it has to wait."""
        async with self._locks[table_id]:
            for post in await outbox.owed(self._database, table_id):
                try:
                    await self._deliver(table_id, post)
                except Undelivered as error:
                    _log.warning("game %d: a post has to wait: %s", table_id, error)
                except Exception:
                    _log.exception("game %d: a post could not be made", table_id)
                else:
                    continue
                wait = _FIRST_WAIT * 2 ** min(post.attempts, _DOUBLINGS)
                await outbox.put_off(self._database, post, self._clock.wall() + wait)
                return False
        return True

    async def sweep(self) -> None:
        """Try again wherever a post has waited long enough."""
        for table_id in await outbox.due_tables(self._database, self._clock.wall()):
            await self.deliver(table_id)

    async def _deliver(self, table_id: int, post: Post) -> None:
        if post.attempts and post.snapshot is not None:
            await self._service.change(table_id, presence.restart_clocks)
        now = await self._service.by_id(table_id)
        then = now.amended(snapshot=post.snapshot or now.record.snapshot, status=post.status)
        over = post.status is not Status.RUNNING
        entries = await log.entries(
            self._database, table_id, 0 if over else post.first_move, post.end_move
        )
        events = then.witnessed((e for e in entries if e.number >= post.first_move), None)
        live = now.status is Status.RUNNING and post.end_move == now.record.reported
        nonce = commitment(f"{now.record.seed}:post:{post.id}")[:24]
        digest = (await asyncio.to_thread(export_of, now, entries)).fingerprint if over else ""
        message_id = await self._mailbox.send(Report(post, then, now, events, live, nonce, digest))
        await outbox.delivered(self._database, post, message_id, live=live)
        if post.snapshot is not None:
            await self._mailbox.retire(now)
