"""When the bot was last seen running, for how long it has been down, and what that has outdated."""

import sqlite3

from storage.database import Database


async def read(database: Database) -> tuple[float, float] | None:
    rows = await database.read("SELECT last_seen, downtime FROM uptime")
    return (rows[0]["last_seen"], rows[0]["downtime"]) if rows else None


async def write(database: Database, last_seen: float, downtime: float, *, outdates: bool) -> None:
    """With `outdates`, every post that may show a time is noted for renewal."""

    def store(connection: sqlite3.Connection) -> None:
        connection.execute("INSERT OR REPLACE INTO uptime VALUES (1, ?, ?)", (last_seen, downtime))
        if outdates:
            connection.execute(
                """INSERT OR REPLACE INTO outdated_prompts
                   SELECT id, wake_up FROM tables INDEXED BY tables_to_wake
                   WHERE wake_up IS NOT NULL"""
            )

    await database.transact(store)


async def outdated_prompts(database: Database, most: int) -> list[int]:
    """Return the tables whose posts may show too early a time, the most pressing first."""
    query = "SELECT table_id FROM outdated_prompts ORDER BY wake_up LIMIT ?"
    return [table_id for (table_id,) in await database.read(query, most)]


async def outdate_prompt(database: Database, table_id: int) -> None:
    await database.write(
        """INSERT OR REPLACE INTO outdated_prompts
           SELECT id, coalesce(wake_up, counted_at) FROM tables WHERE id = ?""",
        table_id,
    )


async def prompt_renewed(database: Database, table_id: int) -> None:
    await database.write("DELETE FROM outdated_prompts WHERE table_id = ?", table_id)
