"""A server's settings, and the options with which its games begin."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from bot.table.deadlines import pace
from bot.table.locks import Locks
from bot.table.options import all_options
from rules.core.game import AnyGame
from rules.core.options import Settings, settle
from storage import clubs
from storage.clubs import ClubSettings
from storage.database import Database

_USUAL_PACE = "1d"


class Offering(NamedTuple):
    """A game or one of its variants."""

    game: AnyGame
    settings: Settings

    @property
    def usual_pace(self) -> str:
        """For a game with strangers, which must not wait for ever."""
        return _USUAL_PACE if self.settings["time"] == pace.OFF else self.settings["time"]


class Clubs:
    def __init__(self, database: Database, offerings: Mapping[str, Offering]) -> None:
        self._database = database
        self._offerings = offerings
        self._locks = Locks()

    def settings(self, guild_id: int) -> ClubSettings:
        return clubs.read(self._database, guild_id)

    async def change(
        self, guild_id: int, decide: Callable[[ClubSettings], ClubSettings]
    ) -> ClubSettings:
        async with self._locks[guild_id]:
            before = self.settings(guild_id)
            if (settings := decide(before)) != before:
                await clubs.write(self._database, guild_id, settings)
            return settings

    def offering(self, guild_id: int, id_: str) -> Offering:
        """Return it with a value for every option, the server's defaults among them."""
        game, standard = self._offerings[id_]
        own = self.settings(guild_id).defaults.get(id_, {})
        return Offering(game, settle(all_options(game), over={**standard, **own}))
