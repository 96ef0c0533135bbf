"""The queue, which starts a game as soon as enough people want the same."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from bot.club.matching import Party, parties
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
from storage.people import ratings
from storage.tables.seats import SeatRecord, Terms

PATIENCE = timedelta(days=2)


class Queue:
    def __init__(
        self, database: Database, clubs: Clubs, tables: TableService, clock: Clock
    ) -> None:
        self._database = database
        self._clubs = clubs
        self._tables = tables
        self._clock = clock
        self._locks = Locks()

    def waiting(self, guild_id: int) -> list[Seeker]:
        return [
            seeker
            for seeker in seekers.waiting(self._database, guild_id, self._clock.wall())
            if self._clubs.offers(seeker.game) and pace.is_stored_form(seeker.time or pace.OFF)
        ]

    def entries_of(self, guild_id: int, user_id: int) -> list[Seeker]:
        return [seeker for seeker in self.waiting(guild_id) if seeker.user_id == user_id]

    async def enter(
        self,
        person: Person,
        guild_id: int,
        channel_id: int,
        game: str,
        *,
        time: str | None,
        players: int | None,
        sees: Callable[[int], bool],
    ) -> None:
        """`sees` says whether the person may see a channel."""
        check_size(*self._clubs.offering(guild_id, game), players)
        await self._tables.check_room_for(person.id)
        await self._tables.check_room_on(guild_id)
        async with self._locks[guild_id]:
            channels = {other.channel_id for other in self.waiting(guild_id) if other.game == game}
            seeker = Seeker(
                guild_id=guild_id,
                game=game,
                user_id=person.id,
                name=person.name,
                channel_id=channel_id,
                expires_at=(self._clock.wall() + PATIENCE).timestamp(),
                sees=tuple(filter(sees, channels)),
                time=time,
                players=players,
            )
            await seekers.enter(self._database, seeker)

    async def leave(self, guild_id: int, user_id: int, game: str) -> None:
        await seekers.leave(self._database, guild_id, user_id, game)

    async def match(self, errand: Errand) -> datetime | None:
        """Seat all who can be seated, and return when the next entry expires."""
        guild_id = errand.guild_id
        async with self._locks[guild_id]:
            await seekers.expire(self._database, guild_id, self._clock.wall())
            by_game = defaultdict(list)
            for seeker in self.waiting(guild_id):
                by_game[seeker.game].append(seeker)
            for id_, waiting in by_game.items():
                offering = self._clubs.offering(guild_id, id_)
                points = await ratings.points(self._database, guild_id, offering.variant.id)
                for party in parties(waiting, offering.game.seats(offering.settings), points):
                    with suppress(seekers.Gone):
                        await self._seat(party)
        expiries = [seeker.expires_at for seeker in self.waiting(guild_id)]
        return datetime.fromtimestamp(min(expiries), UTC) if expiries else None

    async def _seat(self, party: Party) -> None:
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
        await seekers.seat(self._database, party.seekers, lobby, self._clock.wall())
