"""How far the opening of a table's thread has come. Saving a table leaves all of this alone."""

import sqlite3

from storage import errands
from storage.database import Database
from storage.errands import Kind
from storage.tables.records import NO_CHANNEL
from storage.tables.tables import ChannelTaken


async def set_card(database: Database, table_id: int, message_id: int | None) -> None:
    await database.write("UPDATE tables SET card_id = ? WHERE id = ?", message_id, table_id)


async def set_named(database: Database, table_id: int, checksum: int) -> None:
    await database.write("UPDATE tables SET named = ? WHERE id = ?", checksum, table_id)


async def move_in(database: Database, table_id: int, thread_id: int, card_id: int) -> None:
    """Raise `ChannelTaken` if another game has got there first."""

    def write(connection: sqlite3.Connection) -> None:
        query = "UPDATE OR IGNORE tables SET channel_id = ?, card_id = ? WHERE id = ?"
        if not connection.execute(query, (thread_id, card_id, table_id)).rowcount:
            raise ChannelTaken
        errands.owe_for_table(connection, table_id)

    await database.transact(write)


async def stay_in_parent(database: Database, table_id: int) -> None:
    """Do without a thread, or raise `ChannelTaken`."""

    def write(connection: sqlite3.Connection) -> None:
        query = """UPDATE OR IGNORE tables SET channel_id = parent_id, parent_id = NULL,
                   card_id = NULL WHERE id = ?"""
        if not connection.execute(query, (table_id,)).rowcount:
            raise ChannelTaken

    await database.transact(write)


async def give_up(database: Database, table_id: int) -> None:
    """Delete a lobby that never had a channel."""

    def write(connection: sqlite3.Connection) -> None:
        query = "DELETE FROM tables WHERE id = ? AND channel_id = ?"
        if connection.execute(query, (table_id, NO_CHANNEL)).rowcount:
            query = "DELETE FROM errands WHERE kind IN (?, ?) AND subject = ?"
            connection.execute(query, (Kind.THREAD, Kind.CARD, table_id))

    await database.transact(write)
