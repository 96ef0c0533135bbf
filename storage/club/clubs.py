"""What a server's organiser has set."""

from msgspec import MsgspecError, Struct, json

from storage.database import Database, as_text


class ClubSettings(Struct, frozen=True, omit_defaults=True):
    channels: tuple[int, ...] = ()
    """The channels that games may use, with their threads. With none named, any."""
    threads_always: bool = False
    defaults: dict[str, dict[str, str]] = {}
    """Options, by the id of a game or variant."""
    role: int | None = None
    """Called by each new lobby."""
    results: int | None = None
    """A channel."""
    language: str = "en"
    """The language of the server's new tables, and of all that the club says in public."""


def read(database: Database, guild_id: int) -> ClubSettings | None:
    """Return a server's settings, or `None` if they are damaged."""
    rows = database.look_up("SELECT settings FROM clubs WHERE guild_id = ?", guild_id)
    try:
        return json.decode(rows[0]["settings"], type=ClubSettings) if rows else ClubSettings()
    except MsgspecError:
        return None


async def write(database: Database, guild_id: int, settings: ClubSettings) -> None:
    await database.write("INSERT OR REPLACE INTO clubs VALUES (?, ?)", guild_id, as_text(settings))
