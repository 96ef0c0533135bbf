"""The queue, which starts a game as soon as enough people want the same."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import NamedTuple

from bot.club.company import Company
from bot.club.matching import Field, Party, parties
from bot.club.settings import Clubs
from bot.table.changes.terms import check_size
from bot.table.deadlines import pace
from bot.table.deadlines.clock import Clock
from bot.table.locks import Locks
from bot.table.service import TableService, new_lobby
from bot.table.table import Person
from storage.club import seekers
from storage.club.seekers import Seeker
from storage.database import Database
from storage.errands import Errand
from storage.people import conduct, ratings
from storage.tables.records import TableRecord
from storage.tables.seats import SeatRecord, Terms

PATIENCE = timedelta(days=2)
KEPT = timedelta(days=2)
"""For so long after it has expired, an entry is shown to its owner as that."""
CHOOSY = timedelta(hours=6)
"""For so long, somebody who finishes their games is not matched with somebody who does not."""


def _choosy_until(seeker: Seeker) -> float:
    return seeker.expires_at - (PATIENCE - CHOOSY).total_seconds()


class Wish(NamedTuple):
    """What somebody asks of the queue. A term that is `None` may be anything."""

    game: str
    channel_id: int
    """Where a thread for their game could be opened."""
    sees: Callable[[int], bool]
    """Whether they may see a channel."""
    time: str | None = None
    players: int | None = None


class Queue:
    def __init__(
        self,
        database: Database,
        clubs: Clubs,
        tables: TableService,
        clock: Clock,
        company: Company,
        has_left: Callable[[int, int], Awaitable[bool]],
    ) -> None:
        """`has_left` says whether a server is known to have lost a member."""
        self._company = company
        self._has_left = has_left
        self._database = database
        self._clubs = clubs
        self._tables = tables
        self._clock = clock
        self._locks = Locks()

    def waiting(self, guild_id: int) -> list[Seeker]:
        return self._sound(seekers.waiting(self._database, guild_id, self._clock.wall()))

    def expired(self, guild_id: int) -> list[Seeker]:
        return self._sound(seekers.expired(self._database, guild_id, self._clock.wall()))

    def of_user(self, user_id: int) -> list[Seeker]:
        """Return a person's entries on all servers, expired ones too."""
        return self._sound(seekers.of_user(self._database, user_id))

    def _sound(self, entries: list[Seeker]) -> list[Seeker]:
        return [
            seeker
            for seeker in entries
            if self._clubs.offers(seeker.game) and pace.is_stored_form(seeker.time or pace.OFF)
        ]

    async def note_told(self, entries: Sequence[Seeker]) -> None:
        await seekers.note_told(self._database, entries)

    def entries_of(self, guild_id: int, user_id: int) -> list[Seeker]:
        return [seeker for seeker in self.waiting(guild_id) if seeker.user_id == user_id]

    async def _entry(self, person: Person, guild_id: int, wish: Wish) -> Seeker:
        """Return an entry that is yet to be stored, or raise a `Refusal`."""
        self._company.check_not_barred(guild_id, person.id)
        check_size(*self._clubs.offering(guild_id, wish.game), wish.players)
        await self._tables.check_room_for(person.id)
        await self._tables.check_room_on(guild_id)
        channels = {other.channel_id for other in self.waiting(guild_id) if other.game == wish.game}
        return Seeker(
            guild_id=guild_id,
            game=wish.game,
            user_id=person.id,
            name=person.name,
            channel_id=wish.channel_id,
            expires_at=(self._clock.wall() + PATIENCE).timestamp(),
            sees=tuple(filter(wish.sees, channels)),
            time=wish.time,
            players=wish.players,
        )

    async def enter(self, person: Person, guild_id: int, wish: Wish) -> None:
        async with self._locks[guild_id]:
            await seekers.enter(self._database, await self._entry(person, guild_id, wish))

    async def seat_at_once(
        self, person: Person, guild_id: int, wish: Wish, beside: Seeker | None = None
    ) -> TableRecord | None:
        """Store a table for somebody who will not wait, if they complete a party.

        With `beside`, it must be that entry's.
        """
        async with self._locks[guild_id]:
            own = await self._entry(person, guild_id, wish)
            while party := await self._party_of(own, beside):
                others = [seeker.user_id for seeker in party.seekers if seeker is not own]
                gone = [user for user in others if await self._has_left(guild_id, user)]
                for user_id in gone:
                    await seekers.drop(self._database, guild_id, user_id)
                with suppress(seekers.Gone):
                    return await self._seat(party)
        return None

    async def _party_of(self, own: Seeker, beside: Seeker | None) -> Party | None:
        offering = self._clubs.offering(own.guild_id, own.game)
        waiting = [
            seeker
            for seeker in self.waiting(own.guild_id)
            if seeker.game == own.game and seeker.user_id != own.user_id
        ]
        waiting = [*sorted(waiting, key=lambda seeker: seeker != beside), own]
        field = await self._field(own.guild_id, offering.variant.id, waiting)
        found = parties(waiting, offering.game.seats(offering.settings), field)
        wanted = {own, beside or own}
        return next((party for party in found if wanted <= set(party.seekers)), None)

    async def leave(self, guild_id: int, user_id: int, game: str) -> None:
        await seekers.leave(self._database, guild_id, user_id, game)

    async def match(self, errand: Errand) -> datetime | None:
        """Seat all who can be seated, and return when the next entry expires or relents."""
        guild_id, now = errand.guild_id, self._clock.wall()
        async with self._locks[guild_id]:
            await seekers.expire(self._database, guild_id, now, KEPT)
            present: set[int] = set()
            for game in dict.fromkeys(seeker.game for seeker in self.waiting(guild_id)):
                while not await self._seat_all(guild_id, game, present):
                    pass
        waiting = self.waiting(guild_id)
        times = [seeker.expires_at for seeker in waiting]
        times += [seeker.expires_at + KEPT.total_seconds() for seeker in self.expired(guild_id)]
        times += [end for end in map(_choosy_until, waiting) if end > now.timestamp()]
        return datetime.fromtimestamp(min(times), UTC) if times else None

    async def _seat_all(self, guild_id: int, game: str, present: set[int]) -> bool:
        """Return false if somebody turns out to be gone, so that the rest need matching anew."""
        offering = self._clubs.offering(guild_id, game)
        waiting = [seeker for seeker in self.waiting(guild_id) if seeker.game == game]
        field = await self._field(guild_id, offering.variant.id, waiting)
        for party in parties(waiting, offering.game.seats(offering.settings), field):
            for user_id in (s.user_id for s in party.seekers if s.user_id not in present):
                if await self._has_left(guild_id, user_id):
                    await seekers.drop(self._database, guild_id, user_id)
                    return False
                present.add(user_id)
            try:
                await self._seat(party)
            except seekers.Gone:
                return False
        return True

    async def _field(self, guild_id: int, variant: str, waiting: list[Seeker]) -> Field:
        users, now = [seeker.user_id for seeker in waiting], self._clock.wall().timestamp()
        unreliable = {u for u in users if conduct.reliability(self._database, guild_id, u).is_poor}
        return Field(
            await ratings.points(self._database, guild_id, variant, users),
            unreliable,
            {seeker.user_id for seeker in waiting if _choosy_until(seeker) > now} - unreliable,
            partial(self._company.are_apart, guild_id),
        )

    async def _seat(self, party: Party) -> TableRecord:
        first = party.seekers[0]
        offering = self._clubs.offering(first.guild_id, first.game)
        lobby = new_lobby(
            offering.game,
            {**offering.settings, "time": party.time or offering.usual_pace},
            first.guild_id,
            [SeatRecord(seeker.user_id, seeker.name) for seeker in party.seekers],
            parent_id=first.channel_id,
            terms=Terms(starts_itself=True),
        )
        return await seekers.seat(self._database, party.seekers, lobby, self._clock.wall())
