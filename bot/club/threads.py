"""Keeping track of a table's way into its thread, and of the post of its result."""

from storage.club import results
from storage.club.results import ResultPost
from storage.database import Database
from storage.tables import tables, threads
from storage.tables.records import NO_CHANNEL


class ThreadRecords:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def set_card(self, table_id: int, message_id: int | None) -> None:
        await threads.set_card(self._database, table_id, message_id)

    def result_post(self, table_id: int) -> ResultPost | None:
        return results.post_of(self._database, table_id)

    async def set_result_post(self, table_id: int, post: ResultPost) -> None:
        await results.set_post(self._database, table_id, post)

    async def set_named(self, table_id: int, checksum: int) -> None:
        await threads.set_named(self._database, table_id, checksum)

    async def move_in(self, table_id: int, thread_id: int, card_id: int) -> None:
        """If a game has been opened in the thread meanwhile, the table gives way to it."""
        try:
            await threads.move_in(self._database, table_id, thread_id, card_id)
        except tables.ChannelTaken:
            await tables.discard(self._database, table_id, NO_CHANNEL)

    async def stay_in_parent(self, table_id: int) -> bool:
        """Do without a thread, if the channel is free."""
        try:
            await threads.stay_in_parent(self._database, table_id)
        except tables.ChannelTaken:
            return False
        return True

    async def give_up(self, table_id: int) -> None:
        await threads.give_up(self._database, table_id)
