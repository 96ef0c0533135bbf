"""A server's settings, and the options with which its games begin."""

from collections.abc import Callable, Mapping
from datetime import timedelta
from typing import NamedTuple

from bot.table.deadlines import pace
from bot.table.deadlines.clock import Clock
from bot.table.locks import Locks
from bot.table.options import all_options, is_sound
from bot.table.table import variant_of
from rules.core.game import AnyGame
from rules.core.options import Settings, Variant, settle
from storage.club import clubs
from storage.club.clubs import ClubSettings
from storage.database import Database
from storage.tables import tables

_USUAL_PACE = "1d"
_BETWEEN_CALLS = timedelta(hours=1)


class Offering(NamedTuple):
    """A game or one of its variants."""

    game: AnyGame
    settings: Settings

    @property
    def variant(self) -> AnyGame | Variant:
        """What is played with these settings. A server's defaults can make that another variant."""
        return variant_of(self.game, self.settings)

    @property
    def usual_pace(self) -> str:
        """The pace of a game with strangers, which must not wait for ever."""
        return _USUAL_PACE if self.settings["time"] == pace.OFF else self.settings["time"]


class Clubs:
    def __init__(self, database: Database, offerings: Mapping[str, Offering], clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._offerings = offerings
        self._locks = Locks()

    def settings(self, guild_id: int) -> ClubSettings:
        """Return a server's settings, or the standard ones if its own are damaged."""
        return self._sound_settings(guild_id) or ClubSettings()

    def are_damaged(self, guild_id: int) -> bool:
        return self._sound_settings(guild_id) is None

    def _sound_settings(self, guild_id: int) -> ClubSettings | None:
        stored = clubs.read(self._database, guild_id)
        return stored if stored and all(map(is_sound, stored.defaults.values())) else None

    def offers(self, id_: str) -> bool:
        return id_ in self._offerings

    async def change(
        self, guild_id: int, decide: Callable[[ClubSettings], ClubSettings]
    ) -> ClubSettings:
        async with self._locks[guild_id]:
            if (settings := decide(self.settings(guild_id))) != self._sound_settings(guild_id):
                await clubs.write(self._database, guild_id, settings)
            return settings

    def offering(self, guild_id: int, id_: str) -> Offering:
        """Return a game with a value for every option, the server's defaults among them."""
        game, standard = self._offerings[id_]
        own = self.settings(guild_id).defaults.get(id_, {})
        return Offering(game, settle(all_options(game), over={**standard, **own}))

    def may_call_role(self, guild_id: int, user_id: int) -> bool:
        """One person's lobbies call a server's role at most once an hour."""
        since = self._clock.wall() - _BETWEEN_CALLS
        return not tables.has_called_since(self._database, guild_id, user_id, since)
