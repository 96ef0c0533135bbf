"""The private threads of a game's players."""

from storage.database import Database


def thread_of(database: Database, table_id: int, company: str) -> int | None:
    query = "SELECT thread_id FROM talks WHERE table_id = ? AND company = ?"
    return next((thread_id for (thread_id,) in database.look_up(query, table_id, company)), None)


async def keep(database: Database, table_id: int, company: str, thread_id: int) -> None:
    await database.write("REPLACE INTO talks VALUES (?, ?, ?)", table_id, company, thread_id)
