"""What concerns a person across all their tables."""

from contextlib import suppress

from bot.table.changes import presence, succession
from bot.table.deadlines.clock import DAY, Clock
from bot.table.service import Changed, Decide, Request, TableService
from bot.table.table import Person, Table
from storage import followers, people, ratings, tables
from storage.database import Database
from storage.people import QuietHours
from storage.ratings import Rating


class People:
    def __init__(self, database: Database, service: TableService, clock: Clock) -> None:
        self._database = database
        self._service = service
        self._clock = clock

    async def tables_of(self, user_id: int) -> list[Table]:
        """Return the lobbies and running games in which a person sits."""
        found = await self._readable(await tables.of_user(self._database, user_id))
        return [table for table in found if table.find_seat(user_id) is not None]

    async def _readable(self, ids: list[int]) -> list[Table]:
        found = []
        for table_id in ids:
            with suppress(tables.Damaged):
                found.append(await self._service.by_id(table_id))
        return found

    async def count_tables(self, user_id: int) -> int:
        """Count the tables that hold anything of a person, finished ones too."""
        return len(await tables.of_user(self._database, user_id, finished_too=True))

    async def go_away(self, person: Person, days: int, *, computer: bool) -> list[Changed]:
        now = self._clock.now().up
        await people.set_away(self._database, person.id, now, now + days * DAY)
        ids = [table.id for table in await self.tables_of(person.id)]
        return await self._change_each(ids, presence.go_away, person, days, computer)

    async def forget(self, user_id: int) -> list[Changed]:
        ids = await tables.of_user(self._database, user_id, finished_too=True)
        changes = await self._change_each(ids, succession.forget, user_id)
        await people.forget(self._database, user_id, ids)
        return changes

    @property
    def traces_linger(self) -> bool:
        """Whether what was deleted has yet to leave the files, since a backup is being taken."""
        return self._database.holds_deleted

    async def _change_each(
        self,
        ids: list[int],
        decide: Decide[Request],
        /,
        *request: Request.args,
        **named: Request.kwargs,
    ) -> list[Changed]:
        changes = []
        for table_id in ids:
            with suppress(tables.Damaged):
                changes.append(await self._service.change(table_id, decide, *request, **named))
        return changes

    async def quiet_hours(self, user_id: int) -> QuietHours | None:
        return await people.quiet_hours(self._database, user_id)

    async def set_quiet_hours(self, user_id: int, quiet: QuietHours) -> None:
        await people.set_quiet_hours(self._database, user_id, quiet)

    async def last_name(self, guild_id: int, user_id: int) -> str | None:
        return await people.last_name(self._database, guild_id, user_id)

    def is_rated(self, table_id: int) -> bool:
        return ratings.is_rated(self._database, table_id)

    def followers(self, table_id: int) -> list[int]:
        return followers.of_table(self._database, table_id)

    async def follow(self, table_id: int, user_id: int) -> None:
        await followers.follow(self._database, table_id, user_id)

    async def unfollow(self, table_id: int, user_id: int) -> None:
        await followers.unfollow(self._database, table_id, user_id)

    async def followed_by(self, user_id: int) -> list[Table]:
        return await self._readable(await followers.followed_by(self._database, user_id))

    async def leaderboard(self, guild_id: int, game: str) -> list[Rating]:
        return await ratings.leaderboard(self._database, guild_id, game)
