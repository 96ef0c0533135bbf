"""A server's ratings: reading them, and striking games from them."""

from datetime import datetime
from functools import partial

from bot.table.changes import rulings
from bot.table.deadlines.clock import Clock
from bot.table.locks import Locks
from bot.table.service import Changed, TableService
from bot.table.table import Person
from storage.damage import Damaged
from storage.database import Database
from storage.errands import Errand
from storage.people import conduct, placings, ratings
from storage.people.conduct import Reliability
from storage.people.rating_model import Rating
from storage.people.ratings import Standing

_STEPS = 50
"""After so many steps of rating again, the server's other errands have their turn."""


class Ratings:
    def __init__(self, database: Database, tables: TableService, clock: Clock) -> None:
        self._database = database
        self._tables = tables
        self._clock = clock
        self._striking = Locks()

    async def leaderboard(self, guild_id: int, game: str, most: int) -> dict[int, Rating]:
        return await ratings.leaderboard(self._database, guild_id, game, most)

    async def standing(self, guild_id: int, game: str, user_id: int) -> Standing | None:
        return await ratings.standing(self._database, guild_id, game, user_id)

    def reliability(self, guild_id: int, user_id: int) -> Reliability:
        return conduct.reliability(self._database, guild_id, user_id)

    def is_rated(self, table_id: int) -> bool:
        return placings.is_rated(self._database, table_id)

    async def games_of(self, guild_id: int, user_id: int) -> list[int]:
        """Return the tables at which a person has been rated, or is playing a rated game."""
        return await placings.tables_of(self._database, guild_id, user_id)

    async def strike_all(
        self, moderator: Person, guild_id: int, user_id: int
    ) -> tuple[int, list[Changed]]:
        """Strike a person's games, one at a time. Return how many, and those that owe a post."""
        rulings.check_moderator(moderator)
        async with self._striking[guild_id]:
            ids, owing = await self.games_of(guild_id, user_id), []
            for table_id in ids:
                try:
                    changed = await self._tables.change(table_id, rulings.strike_among_many)
                except Damaged:
                    await self._database.transact(partial(placings.strike, table_id=table_id))
                else:
                    owing += [changed] if changed.posts else []
        return len(ids), owing

    async def rate_again(self, errand: Errand) -> datetime | None:
        """Each step is a transaction of its own, so no other write waits long."""
        step = partial(placings.rate_again, guild_id=errand.guild_id)
        for _ in range(_STEPS):
            if not await self._database.transact(step):
                return None
        return self._clock.wall()
