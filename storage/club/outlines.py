"""Finding a server's leagues without reading their people or their games."""

from contextlib import suppress

from msgspec import MsgspecError, json

from storage.club.seasons import Outline, Season
from storage.database import Database

Outlines = dict[int, Outline | None]
"""By the league's id, the newest first. One that cannot be read is `None`."""


async def on_server(database: Database, guild_id: int) -> Outlines:
    return await _where(database, guild_id, "true")


async def still_open(database: Database, guild_id: int) -> Outlines:
    stage = "coalesce(json_extract(outline, '$.stage'), 'sign-up')"
    return await _where(database, guild_id, f"{stage} IN ('sign-up', 'playing')")


async def of_season(database: Database, guild_id: int, season_id: int) -> Outlines:
    first = "coalesce(json_extract(outline, '$.division.first'), league_id)"
    return await _where(database, guild_id, f"{first} = ?", season_id)


async def following(database: Database, guild_id: int, season_id: int) -> Outlines:
    return await _where(database, guild_id, "json_extract(outline, '$.follows') = ?", season_id)


async def _where(database: Database, guild_id: int, condition: str, *values: object) -> Outlines:
    query = f"""SELECT league_id, outline FROM outlines WHERE guild_id = ? AND {condition}
                ORDER BY league_id DESC"""
    found: Outlines = {}
    for league_id, text in await database.read(query, guild_id, *values):
        found[league_id] = None
        with suppress(MsgspecError):
            found[league_id] = Outline(league_id, json.decode(text or "", type=Season))
    return found
