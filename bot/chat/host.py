"""What every command and click has to hand."""

from typing import NamedTuple

from bot.chat.controls import Kit, Kits
from bot.chat.postbox import Postbox
from bot.chat.reply import Reply
from bot.chat.widgets import Message
from bot.table.archive import Archive
from bot.table.courier import Courier
from bot.table.locks import Locks
from bot.table.people import People
from bot.table.service import TableService
from bot.table.table import Table


class Host(NamedTuple):
    kits: Kits
    tables: TableService
    archive: Archive
    people: People
    courier: Courier
    postbox: Postbox
    lobby_locks: Locks
    """By channel. Held from a change to a lobby until its message shows it, to keep their order."""

    def kit(self, table: Table) -> Kit:
        return self.kits[table.game.id]

    async def deliver(self, reply: Reply, table: Table) -> None:
        """Send the table's owed posts, and say so if they have to wait."""
        if not await self.courier.deliver(table.id):
            text = (
                "The game is saved, but its post could not be sent. I will keep trying; check that "
                "I may post and attach files here. Meanwhile `/turn` and `/map` still work."
            )
            await reply.tell(Message(text))
