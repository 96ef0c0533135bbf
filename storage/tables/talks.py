"""The private threads of a game's players."""

from storage.database import Database

Company = dict[int, list[int]]
"""Seats, each with the move at which its player sat down: once for each who sat down then."""


def thread_of(database: Database, table_id: int, company: Company) -> int | None:
    query = "SELECT thread_id FROM talks WHERE table_id = ? AND company = ?"
    rows = database.look_up(query, table_id, _key(company))
    return next((thread_id for (thread_id,) in rows), None)


async def keep(database: Database, table_id: int, company: Company, thread_id: int) -> None:
    await database.write("REPLACE INTO talks VALUES (?, ?, ?)", table_id, _key(company), thread_id)


def _key(company: Company) -> str:
    return ",".join(".".join(map(str, [seat, *moves])) for seat, moves in sorted(company.items()))
