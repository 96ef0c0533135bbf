"""The one way in which tables are read and changed."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextvars import ContextVar
from functools import partial
from time import perf_counter
from typing import Any, Concatenate, NamedTuple, ParamSpec

from msgspec.structs import replace

from bot import metrics
from bot.settings import Limits
from bot.table.changes import proposals
from bot.table.deadlines import quiet, schedule
from bot.table.deadlines.clock import Clock
from bot.table.locks import Locks
from bot.table.options import HINTING, all_options
from bot.table.refusals import TableReason, TableRefusal
from bot.table.table import Person, Table, table_of
from rules.core.game import AnyGame
from rules.core.maps import MAP_SEED
from rules.core.options import Settings, settle
from rules.core.ruleset import EDITION, PACK
from storage import census
from storage.database import Database
from storage.errands import NO_SERVER
from storage.people import people
from storage.tables import tables
from storage.tables.changes import Change, Post
from storage.tables.records import NO_CHANNEL, Status, TableRecord
from storage.tables.seats import SeatRecord
from storage.tables.tables import TableChannel

CURRENT_GAME: ContextVar[int | None] = ContextVar("game", default=None)
"""The table that this task has last read, for the log."""


Request = ParamSpec("Request")
Decide = Callable[Concatenate[Table, Request], Change]
"""What a request does to a table. It is pure, and raises a `Refusal` to change nothing."""


def new_seed() -> str:
    return secrets.token_hex(32)


def new_lobby(
    game: AnyGame, settings: Settings, guild_id: int, seats: Sequence[SeatRecord], **fields: Any
) -> TableRecord:
    """Return a lobby that is yet to be stored. `fields` give it a channel, or a parent."""
    # Every option is stored, so that a later default leaves it alone. A rematch brings along
    # what its last start noted, which this one will settle anew. A pack keeps its edition.
    noted = (HINTING, MAP_SEED) if PACK in settings else (EDITION, HINTING, MAP_SEED)
    chosen = {name: value for name, value in settings.items() if name not in noted}
    whole = settle(all_options(game), over=chosen)
    lobby = TableRecord(
        0, guild_id, NO_CHANNEL, game.id, Status.LOBBY, whole, new_seed(), tuple(seats)
    )
    return replace(lobby, **fields)


class Changed(NamedTuple):
    before: Table
    table: Table
    change: Change

    @property
    def posts(self) -> tuple[Post, ...]:
        """The change's posts that are to be sent."""
        return tuple(post for post in self.change.posts if not post.silent)

    @property
    def settles(self) -> bool:
        """Whether a proposal has been closed."""
        still_open = {proposal.id for proposal in self.table.record.proposals}
        return any(proposal.id not in still_open for proposal in self.before.record.proposals)

    @property
    def recounts(self) -> bool:
        """Whether a proposal that stays open has gained or lost a vote, or a voter."""
        now = {proposal.id: proposal for proposal in self.table.record.proposals}
        seats = zip(self.before.seats, self.table.seats, strict=False)
        if now and any(old.out_at != new.out_at for old, new in seats):
            return True
        return any(now.get(old.id, old) != old for old in self.before.record.proposals)

    def followed_by(self, later: Sequence["Changed"]) -> "Changed":
        changes = [each.change for each in (self, *later)]
        entries = tuple(entry for change in changes for entry in change.entries)
        posts = tuple(post for change in changes for post in change.posts)
        table = later[-1].table if later else self.table
        return Changed(self.before, table, Change(table.record, entries, posts))


class TableService:
    def __init__(
        self,
        database: Database,
        games: Mapping[str, AnyGame],
        clock: Clock,
        limits: Limits,
        on_news: Callable[[int], object] = lambda guild_id: None,
        in_thread: Callable[[Callable[[], Change]], Awaitable[Change]] = asyncio.to_thread,
    ) -> None:
        """`on_news` is told on which server a change may have left errands to do."""
        self._in_thread = in_thread
        self._limits = limits
        self._database = database
        self._games = games
        self._clock = clock
        self._on_news = on_news
        self._locks = Locks()

    async def create(self, lobby: TableRecord) -> Table:
        await self.check_room_for(lobby.seats[0].user_id or 0)
        await self.check_room_on(lobby.guild_id)
        try:
            record = await tables.create(self._database, lobby, self._clock.wall())
        except tables.ChannelTaken:
            raise TableRefusal(TableReason.CHANNEL_TAKEN) from None
        if record.channel_id != NO_CHANNEL:
            self._on_news(record.guild_id)
        return self._table(record)

    async def check_room_on(self, guild_id: int) -> None:
        if await self._is_full(guild_id):
            raise TableRefusal(TableReason.SERVER_AT_LIMIT, limit=self._limits.games_a_server)

    async def _is_full(self, guild_id: int) -> bool:
        if guild_id == NO_SERVER:
            return False
        return await census.open_on_server(self._database, guild_id) >= self._limits.games_a_server

    async def check_room_for(self, user_id: int) -> None:
        if len(await tables.of_user(self._database, user_id)) >= self._limits.games_a_user:
            raise TableRefusal(TableReason.PERSON_AT_LIMIT, limit=self._limits.games_a_user)

    async def place_in(self, channel_id: int) -> TableChannel | None:
        """Return the channel's lobby or running game, without reading it."""
        return tables.unfinished_at(self._database, channel_id)

    async def places_of(self, user_id: int) -> list[TableChannel]:
        return await tables.unfinished_in(self._database, user_id=user_id)

    async def places_at_limit(self, user_id: int, guild_id: int = NO_SERVER) -> list[TableChannel]:
        """Return the tables that keep a person, or their server, from having one more."""
        own = await self.places_of(user_id)
        if len(own) >= self._limits.games_a_user:
            return own
        if await self._is_full(guild_id):
            return await tables.unfinished_in(self._database, guild_id=guild_id)
        return []

    async def discard(self, table_id: int, channel_id: int) -> None:
        """End a game that is damaged, or whose channel is gone."""
        async with self._locks[table_id]:
            if guild_id := await tables.discard(self._database, table_id, channel_id):
                self._on_news(guild_id)

    async def by_id(self, table_id: int) -> Table:
        return self._table(tables.by_id(self._database, table_id))

    async def listed(self, guild_id: int, status: Status) -> list[int]:
        return await tables.listed(self._database, guild_id, status)

    def is_unfinished(self, table_id: int) -> bool:
        """Whether a table is a lobby or running, even if it is damaged."""
        return tables.is_unfinished(self._database, table_id)

    async def in_channel(self, channel_id: int) -> Table:
        """Return the channel's latest game, which may be over."""
        return self._table(tables.latest_in(self._database, channel_id))

    async def last_played_in(self, channel_id: int) -> Table:
        """Return the channel's latest game that has begun, or failing that its lobby."""
        record = tables.last_played_in(self._database, channel_id)
        return self._table(record) if record else await self.in_channel(channel_id)

    async def played_in(self, channel_id: int, skip: int) -> Table:
        """Return the channel's game that was played before its latest `skip` games."""
        if (record := tables.last_played_in(self._database, channel_id, skip)) is None:
            raise TableRefusal(TableReason.NOT_SO_MANY_GAMES if skip else TableReason.NO_GAME)
        return self._table(record)

    async def change(
        self,
        table_id: int,
        decide: Decide[Request],
        /,
        *request: Request.args,
        **named: Request.kwargs,
    ) -> Changed:
        """Store `decide(table, *request)`, made on the newest table. It is durable on return.

        `decide` runs in a thread, since a move can settle a whole round. No computer thinks there.
        A person who makes the request goes by their present name from then on.
        """
        async with self._locks[table_id]:
            start, before = perf_counter(), await self.by_id(table_id)
            if request and isinstance(person := request[0], Person):
                before = before.renamed(person)
            change = await self._in_thread(partial(decide, before, *request, **named))
            changed = await self._save(before, change)
        metrics.CHANGES.observe(perf_counter() - start)
        return changed

    async def store(self, before: Table, change: Change) -> Changed | None:
        """Store a change that was worked out without the lock, unless another has come first.

        Nobody is charged for the time that it took.
        """
        async with self._locks[before.id]:
            table = replace(change.table, counted_at=self._clock.now().up)
            try:
                return await self._save(before, replace(change, table=table))
            except tables.Overtaken:
                return None

    async def _save(self, before: Table, change: Change) -> Changed:
        seats = (self._with_quiet_hours(change.table, seat) for seat in change.table.seats)
        timed = replace(change.table, seats=tuple(seats))
        timed = replace(timed, wake_up=schedule.next_wake(timed))
        if timed.proposals:
            timed = replace(timed, proposals=proposals.still_open(self._table(timed)))
        record = await tables.save(
            self._database, replace(change, table=timed), self._clock.wall(), before.record
        )
        if tables.is_news(before.record, record):
            self._on_news(record.guild_id)
        return Changed(before, self._table(record), change)

    def _with_quiet_hours(self, table: TableRecord, seat: SeatRecord) -> SeatRecord:
        if seat.user_id is None or not quiet.takes_a_change(seat.account, table.counted_at):
            return seat
        hours = people.quiet_hours(self._database, seat.user_id)
        return replace(seat, account=quiet.with_hours(seat.account, hours, table.counted_at))

    async def set_live_message(self, table_id: int, message_id: int | None) -> None:
        await tables.set_live_message(self._database, table_id, message_id)

    def _table(self, record: TableRecord | None) -> Table:
        if record is None:
            raise TableRefusal(TableReason.NO_GAME)
        CURRENT_GAME.set(record.id)
        return table_of(record, self._games, self._clock.now())
