"""Reading and writing leagues."""

import sqlite3
from collections.abc import Mapping, Sequence
from datetime import datetime

from msgspec import MsgspecError, convert, json
from msgspec.structs import replace

from storage import errands
from storage.club.seasons import League, Season
from storage.damage import DamagedLeague
from storage.database import Database, as_text
from storage.errands import Kind
from storage.tables import tables
from storage.tables.records import TableRecord


def by_id(database: Database, league_id: int) -> League | None:
    rows = database.look_up("SELECT * FROM leagues WHERE id = ?", league_id)
    return _league(rows[0]) if rows else None


async def ids_on(database: Database, guild_id: int) -> list[int]:
    """Return a server's leagues, the newest first."""
    query = "SELECT id FROM leagues WHERE guild_id = ? ORDER BY id DESC"
    return [league_id for (league_id,) in await database.read(query, guild_id)]


async def of_user(database: Database, user_id: int) -> list[int]:
    query = "SELECT league_id FROM entrants WHERE user_id = ? ORDER BY league_id"
    return [league_id for (league_id,) in await database.read(query, user_id)]


def _league(row: sqlite3.Row) -> League:
    try:
        return convert({**row, "season": json.decode(row["season"], type=Season)}, League)
    except MsgspecError as error:
        raise DamagedLeague(row["id"]) from error


async def create(database: Database, guild_id: int, season: Season) -> League:
    return await database.transact(lambda connection: _insert(connection, guild_id, season))


def _insert(connection: sqlite3.Connection, guild_id: int, season: Season) -> League:
    query = "INSERT INTO leagues (guild_id, season) VALUES (?, '') RETURNING id"
    [(league_id,)] = connection.execute(query, (guild_id,)).fetchall()
    return _write(connection, League(league_id, guild_id, season))


def _write(connection: sqlite3.Connection, league: League) -> League:
    season = league.season
    connection.execute("UPDATE leagues SET season = ? WHERE id = ?", (as_text(season), league.id))
    connection.execute("DELETE FROM entrants WHERE league_id = ?", (league.id,))
    users = {entrant.user_id for entrant in season.entrants} | set(season.removed)
    connection.executemany(
        "INSERT INTO entrants (user_id, league_id) VALUES (?, ?)",
        [(user_id, league.id) for user_id in users if user_id],
    )
    errands.owe(connection, Kind.LEAGUE, league.id, league.guild_id)
    errands.owe(connection, Kind.BULLETIN, league.id, league.guild_id)
    return league


async def begin(database: Database, league: League, lower: Sequence[Season]) -> League:
    """Store a league that has started together with its lower divisions."""

    def write(connection: sqlite3.Connection) -> League:
        for season in lower:
            _insert(connection, league.guild_id, season)
        return _write(connection, league)

    return await database.transact(write)


async def save(
    database: Database, league: League, lobbies: Mapping[int, TableRecord], now: datetime
) -> League:
    """Store a league together with the new tables of its matches, which are given by index.

    A table that a correction has called off is the league's no longer.
    """

    def write(connection: sqlite3.Connection) -> League:
        ids = {index: tables.insert(connection, lobby, now).id for index, lobby in lobbies.items()}
        matches = (
            replace(match, table_id=ids.get(index, match.table_id))
            for index, match in enumerate(league.season.matches)
        )
        season = replace(league.season, matches=tuple(matches))
        connection.executemany(
            "UPDATE tables SET league_id = NULL WHERE id = ?",
            [(table_id,) for each in season.corrections for table_id in each.called_off],
        )
        return _write(connection, replace(league, season=season))

    return await database.transact(write)


def extend_sign_ups(connection: sqlite3.Connection, guild_id: int, now: datetime) -> None:
    """As the bot comes back to a server, give its sign-ups the time for which it was away."""
    query = """UPDATE leagues SET season = json_set(
                   season, '$.starts_at', json_extract(season, '$.starts_at') + ?1 - left_at)
               FROM departures WHERE departures.guild_id = ?2 AND leagues.guild_id = ?2
                   AND iif(json_valid(season), json_extract(season, '$.stage') IS NULL, 0)
               RETURNING id"""
    for (league_id,) in connection.execute(query, (now.timestamp(), guild_id)).fetchall():
        errands.owe(connection, Kind.BULLETIN, league_id, guild_id)


async def erase_people(database: Database, league_id: int) -> None:
    """From a season that cannot be read, nobody can be taken out alone. It stays unreadable."""

    def write(connection: sqlite3.Connection) -> None:
        connection.execute("UPDATE leagues SET season = '' WHERE id = ?", (league_id,))
        connection.execute("DELETE FROM entrants WHERE league_id = ?", (league_id,))

    await database.transact(write)


async def delete(database: Database, guild_id: int, league_id: int) -> None:
    """Delete a league. Its games go on as ordinary ones."""

    def write(connection: sqlite3.Connection) -> None:
        key = guild_id, league_id
        connection.execute("DELETE FROM leagues WHERE guild_id = ? AND id = ?", key)
        query = "UPDATE tables SET league_id = NULL WHERE +guild_id = ? AND league_id = ?"
        connection.execute(query, key)
        query = "DELETE FROM errands WHERE guild_id = ? AND subject = ? AND kind IN (?, ?)"
        connection.execute(query, (*key, Kind.LEAGUE, Kind.BULLETIN))

    await database.transact(write)


async def set_message(database: Database, league_id: int, message_id: int) -> None:
    await database.write("UPDATE leagues SET message_id = ? WHERE id = ?", message_id, league_id)


async def set_posted(database: Database, league_id: int, posted: int) -> None:
    await database.write("UPDATE leagues SET posted = ? WHERE id = ?", posted, league_id)
