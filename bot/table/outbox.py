"""Delivering owed posts in order, however long that takes."""

import logging
from collections.abc import Sequence
from datetime import timedelta
from enum import StrEnum
from typing import Any, NamedTuple, Protocol

from msgspec.structs import replace

from bot import metrics
from bot.table.archive import Archive, Turn
from bot.table.changes import waking
from bot.table.deadlines.clock import Clock
from bot.table.locks import Locks
from bot.table.service import TableService
from bot.table.table import Table
from bot.workers.pool import Stopped
from render.language.current import speaking
from rules.core.dice import commitment
from rules.core.game import Seat
from storage import uptime
from storage.damage import Damaged
from storage.database import Database
from storage.tables import followers, outbox
from storage.tables.changes import Post
from storage.tables.notices import NoticeKind
from storage.tables.records import Status, Story
from storage.tables.tables import Location

_log = logging.getLogger(__name__)

_FIRST_WAIT = timedelta(seconds=30)
_DOUBLINGS = 10
_LONG_WAIT = timedelta(hours=8)
STALLED = 120
"""Seconds for which posts may wait while none gets an answer, before the bot counts as unwell."""


class Report(NamedTuple):
    """A post, ready to be put into words."""

    turn: Turn
    """As the public may know it."""
    now: Table
    live: bool
    """Whether this post is to carry the game's buttons."""
    nonce: str
    """Never changes between attempts, so that a repeat after a crash can be recognised."""
    fingerprint: str = ""
    """The whole record's fingerprint, in a game's last post."""
    called_later: frozenset[Seat] = frozenset()
    """The seats that a newer owed post will notify, so that this one does not."""
    followers: Sequence[int] = ()
    """User ids, in a game's last post."""

    @property
    def post(self) -> Post:
        return self.turn.post

    @property
    def then(self) -> Table:
        return self.turn.table


class Sent(NamedTuple):
    message_id: int
    story: Story


class Trouble(StrEnum):
    PASSING = "passing"
    """An outage."""
    LIMITED = "limited"
    """A rate limit, for longer than a request waits."""
    BARRED = "barred"
    """A permission is missing, or the thread is locked."""
    SHUT_OUT = "shut-out"
    """The bot cannot see the channel, which may be a private thread that it is not in."""
    REMOVED = "removed"
    """The bot is not in the server. It may be invited back."""
    GONE = "gone"
    """The channel no longer exists."""
    NO_UPLOADS = "no-uploads"
    """Discord has limited files on this server."""
    CROWDED = "crowded"
    """The server has as many active threads as Discord allows."""
    REJECTED = "rejected"
    """Something in this very post is refused, and always will be."""


class Undelivered(Exception):
    def __init__(self, trouble: Trouble, detail: str, retry_after: float | None = None) -> None:
        super().__init__(detail)
        self.trouble, self.retry_after = trouble, retry_after

    def wait(self, attempts: int, most_doublings: int) -> timedelta:
        """Return how long Discord has asked us to wait, or else longer with each attempt."""
        if self.retry_after is not None:
            return timedelta(seconds=self.retry_after)
        return _FIRST_WAIT * (1 << min(attempts, most_doublings))


class Sender(Protocol):
    async def send(self, report: Report) -> Sent:
        """Post a report, or raise `Undelivered`."""

    def known_obstacle(self, location: Location) -> Trouble | None:
        """Return why a channel is closed to play, as far as that is known without asking."""

    async def obstacle(self, location: Location) -> Trouble | None:
        """Return why a channel is closed to play, having asked Discord."""

    async def renew_question(self, table: Table, post: Post, message_id: int) -> None:
        """Have a proposal's post say how the proposal stands now, if that can be done."""

    async def retire(self, table: Table) -> None:
        """Take the buttons off the table's live message, if that can be done."""

    async def refresh(self, table: Table, unreported: Sequence[Any]) -> None:
        """Bring the live message's prompt up to date, given the public events since its post.

        Raise `Undelivered` if that has failed, and is worth another try.
        """


class Outbox:
    def __init__(
        self,
        database: Database,
        service: TableService,
        archive: Archive,
        sender: Sender,
        clock: Clock,
    ) -> None:
        self._database = database
        self._service = service
        self._archive = archive
        self._sender = sender
        self._clock = clock
        self._locks = Locks()
        self._unmarked: dict[int, tuple[Sent, set[int]]] = {}
        """Posts that are sent but not yet marked so, with whom they may name.

        A full disk must not make it repeat them.
        """
        self._unanswered: dict[int, float] = {}
        """By table: since when its post has had neither a yes nor a no from Discord."""
        self._last_answer = 0.0

    @property
    def stalled(self) -> bool:
        """A channel that bars the bot is its server's trouble, and does not count."""
        now = self._clock.now().up
        oldest = min(self._unanswered.values(), default=now)
        return now - max(oldest, self._last_answer) > STALLED

    async def deliver(self, table_id: int, *, recount: bool = False) -> Trouble | None:
        """Send what a table owes. Return why, if some of it has to wait.

        The posts of closed proposals are then renewed, and with `recount` those of open ones too.
        """
        async with self._locks[table_id]:
            owed = await self._calling_last(outbox.owed(self._database, table_id))
            for place, post in enumerate(owed):
                later = frozenset(seat for newer in owed[place + 1 :] for seat in newer.called)
                if error := await self._attempt(table_id, post, later):
                    wait = error.wait(post.attempts, _DOUBLINGS)
                    await outbox.put_off(self._database, post, self._clock.wall() + wait)
                    return error.trouble
            await self._renew_questions(table_id, open_too=recount)
            if owed and owed[-1].is_aside and any(post.attempts for post in owed):
                # No prompt is renewed while a post waits, and the clocks may have begun afresh.
                await self._refresh(table_id)
        return None

    async def outwait(self) -> None:
        """Return once every post that is on its way now has arrived, or been put off."""
        await self._locks.outwait()

    async def _renew_questions(self, table_id: int, *, open_too: bool) -> None:
        if asking := outbox.asking(self._database, table_id):
            table = await self._service.by_id(table_id)
            still_open = {proposal.id for proposal in table.record.proposals}
            for proposal, message_id, post in asking:
                if open_too or proposal not in still_open:
                    await self._sender.renew_question(table, post, message_id)
                if proposal not in still_open:
                    await outbox.stop_asking(self._database, table_id, proposal)

    async def due(self) -> list[int]:
        """Return the tables whose posts have waited long enough."""
        if self._unanswered:
            for ended in self._unanswered.keys() - await outbox.owing_tables(self._database):
                del self._unanswered[ended]
        return await outbox.due_tables(self._database, self._clock.wall())

    async def retry(self, table_id: int) -> None:
        try:
            await self.deliver(table_id)
        except Exception:
            _log.exception("game %d: its posts could not be read", table_id)
            await outbox.put_all_off(self._database, table_id, self._clock.wall() + _LONG_WAIT)

    async def refresh(self, table_id: int) -> None:
        """Renew the live prompt, in turn with the posts, so that no old post gets buttons back.

        If Discord is having trouble, that is left to the next sweep.
        """
        async with self._locks[table_id]:
            await self._refresh(table_id)

    async def _refresh(self, table_id: int) -> None:
        table = await self._service.by_id(table_id)
        if table.status is Status.RUNNING and not outbox.owed(self._database, table_id):
            first = table.record.moves if table.record.thinking else table.record.reported
            try:
                await self._sender.refresh(table, await self._archive.events(table, first, None))
            except Undelivered:
                await uptime.outdate_prompt(self._database, table_id)

    async def _calling_last(self, owed: list[Post]) -> list[Post]:
        """Move the calls of a backlog of turns to the newest of them."""
        turns = [post for post in owed if not post.is_aside]
        if not any(post.called for post in turns[:-1]):
            return owed
        called = tuple(sorted({seat for post in turns for seat in post.called}))
        moved = {p.id: replace(p, called=called if p is turns[-1] else ()) for p in turns}
        await outbox.set_called(self._database, list(moved.values()))
        return [moved.get(post.id, post) for post in owed]

    async def _attempt(
        self, table_id: int, post: Post, later: frozenset[Seat]
    ) -> Undelivered | None:
        self._unanswered.setdefault(table_id, self._clock.now().up)
        try:
            await self._deliver(table_id, post, later)
        except Undelivered as error:
            return await self._refused(table_id, post, error)
        except Damaged as damage:
            _log.warning("a post has to wait: %s", damage)
            self._unanswered.pop(table_id, None)
            return Undelivered(Trouble.PASSING, str(damage))
        except Stopped:
            return Undelivered(Trouble.PASSING, "the bot is stopping")
        except Exception:
            _log.exception("game %d: a post could not be made", table_id)
            return Undelivered(Trouble.PASSING, "see the log")
        self._answered(table_id)
        metrics.POSTS.labels("sent").inc()
        return None

    async def _refused(self, table_id: int, post: Post, error: Undelivered) -> Undelivered | None:
        _log.warning("game %d: a post was not sent (%s): %s", table_id, error.trouble, error)
        metrics.POSTS.labels(error.trouble).inc()
        if error.trouble not in (Trouble.PASSING, Trouble.LIMITED):
            self._answered(table_id)
        if error.trouble is Trouble.REJECTED:
            await outbox.delivered(self._database, post, 0, live=None)
            return None
        if error.trouble is Trouble.GONE:
            channel_id = (await self._service.by_id(table_id)).record.channel_id
            await self._service.discard(table_id, channel_id)
        return error

    def _answered(self, table_id: int) -> None:
        self._unanswered.pop(table_id, None)
        self._last_answer = self._clock.now().up

    async def _deliver(self, table_id: int, post: Post, later: frozenset[Seat]) -> None:
        if post.silent:
            raise Undelivered(Trouble.REJECTED, "its row is damaged")
        if post.notice and post.notice.news is NoticeKind.CUT_OFF:
            await self._check_reopened(table_id)
        if post.attempts and post.snapshot is not None:
            await self._service.change(table_id, waking.restart_clocks)
        now = await self._service.by_id(table_id)
        then = now.amended(snapshot=post.snapshot or now.record.snapshot, status=post.status)
        entries = await self._archive.entries(now, post.first_move, post.end_move)
        with speaking(now.language):
            turn = await self._archive.told(then, post, entries, None)
        live = now.status is Status.RUNNING and post.end_move == now.record.reported
        nonce = commitment(f"{now.record.seed}:post:{post.id}")[:24]
        last = then.is_over and not post.is_aside
        digest = await self._archive.fingerprint(now) if last else ""
        watching = followers.of_table(self._database, table_id) if last else ()
        if post.id not in self._unmarked:
            report = Report(turn, now, live, nonce, digest, later, watching)
            self._unmarked[post.id] = await self._sender.send(report), now.record.player_ids
        (message_id, story), named = self._unmarked[post.id]
        await outbox.delivered(self._database, post, message_id, story if live else None, named)
        del self._unmarked[post.id]
        if post.snapshot is not None:
            await self._sender.retire(now)

    async def _check_reopened(self, table_id: int) -> None:
        """The bot may be able to post where players cannot move, as in a locked thread.

        If a later post is owed, somebody has moved after all.
        """
        location = Location.of((await self._service.by_id(table_id)).record)
        alone = len(outbox.owed(self._database, table_id)) == 1
        if alone and (trouble := await self._sender.obstacle(location)):
            raise Undelivered(trouble, "the channel is closed to play")
