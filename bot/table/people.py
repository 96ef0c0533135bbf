"""What concerns a person across all their tables."""

import asyncio
from contextlib import suppress
from functools import lru_cache

from bot.table.changes import succession, time_off
from bot.table.deadlines.clock import DAY, Clock
from bot.table.deadlines.time_zones import is_zone
from bot.table.service import Changed, TableService
from bot.table.table import Person, Table
from storage.damage import Damaged, failing_as_damage
from storage.database import Database
from storage.people import aliases, feats, people, placings
from storage.people.people import QuietHours
from storage.tables import followers, tables
from storage.tables.changes import Change

_READERS = 1024
"""The people whose language is kept in memory, since each of their clicks asks for it."""


def _forgotten(table: Table, user_id: int, alias: int | None) -> Change:
    for number, seat in enumerate(table.seats):
        if seat.starter == user_id and not table.is_over:
            table = table.with_seat(number, starter_alias=alias)
    with failing_as_damage(table.id):
        return succession.forget(table, user_id)


class People:
    def __init__(self, database: Database, service: TableService, clock: Clock) -> None:
        self._database = database
        self._service = service
        self._clock = clock
        self._language = lru_cache(_READERS)(lambda user_id: people.language(database, user_id))

    async def tables_of(self, user_id: int) -> list[Table]:
        """Return the lobbies and running games in which a person sits."""
        found = await self._readable(await tables.of_user(self._database, user_id))
        return [table for table in found if table.find_seat(user_id) is not None]

    async def _readable(self, ids: list[int]) -> list[Table]:
        found = []
        for table_id in ids:
            await asyncio.sleep(0)  # A person may follow any number.
            with suppress(Damaged):
                found.append(await self._service.by_id(table_id))
        return found

    async def count_tables(self, user_id: int) -> int:
        """Count the tables that hold anything of a person, finished ones too."""
        return len(await tables.of_user(self._database, user_id, finished_too=True))

    async def go_away(self, person: Person, days: int, *, computer: bool) -> list[Changed]:
        now = self._clock.now().up
        await people.set_away(self._database, person.id, now, now + days * DAY)
        changes = []
        for table in await self.tables_of(person.id):
            with suppress(Damaged):
                changes.append(
                    await self._service.change(table.id, time_off.go_away, person, days, computer)
                )
        return changes

    async def begin_forgetting(self, user_id: int) -> None:
        await people.begin_forgetting(self._database, user_id)

    async def forget_at_tables(self, user_id: int) -> list[Changed]:
        await people.delete_direct_games(self._database, user_id)
        changes, alias = [], aliases.of_user(self._database, user_id)
        for table_id in await tables.of_user(self._database, user_id, finished_too=True):
            try:
                changes.append(await self._service.change(table_id, _forgotten, user_id, alias))
            except Damaged:
                await self._forget_at_damaged(table_id, user_id)
        return changes

    async def finish_forgetting(self, user_id: int) -> None:
        await people.finish_forgetting(self._database, user_id)
        self._language.cache_clear()

    async def _forget_at_damaged(self, table_id: int, user_id: int) -> None:
        try:
            await self._service.change(table_id, succession.unname, user_id)
        except Damaged:
            await tables.erase_people(self._database, table_id)

    @property
    def traces_linger(self) -> bool:
        """Whether what was deleted has yet to leave the files, since a backup is being taken."""
        return self._database.holds_deleted

    async def quiet_hours(self, user_id: int) -> QuietHours | None:
        """Return a person's quiet hours. Hours with a damaged zone count as not set."""
        quiet = people.quiet_hours(self._database, user_id)
        return quiet if quiet and is_zone(quiet.zone) else None

    async def set_quiet_hours(self, user_id: int, quiet: QuietHours) -> None:
        await people.set_quiet_hours(self._database, user_id, quiet)

    def language(self, user_id: int) -> str | None:
        """Return the language that a person has chosen, if they have."""
        return self._language(user_id)

    async def set_language(self, user_id: int, code: str | None) -> None:
        await people.set_language(self._database, user_id, code)
        self._language.cache_clear()

    async def last_name(self, guild_id: int, user_id: int) -> str | None:
        return await people.last_name(self._database, guild_id, user_id)

    def stars(self, user_id: int) -> dict[str, int]:
        """Return the best result in each mission that a person has won."""
        return feats.stars_of(self._database, user_id)

    def against_computer(self, user_id: int) -> dict[str, feats.Record]:
        """Return a person's record against each level that they have played."""
        return feats.records_of(self._database, user_id)

    def is_rated(self, table_id: int) -> bool:
        return placings.is_rated(self._database, table_id)

    def followers(self, table_id: int) -> list[int]:
        return followers.of_table(self._database, table_id)

    async def follow(self, table_id: int, user_id: int) -> None:
        await followers.follow(self._database, table_id, user_id)

    async def unfollow(self, table_id: int, user_id: int) -> None:
        await followers.unfollow(self._database, table_id, user_id)

    async def followed_by(self, user_id: int) -> list[Table]:
        return await self._readable(await followers.followed_by(self._database, user_id))
