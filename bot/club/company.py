"""Who may play with whom on a server: moderators' bars, and people's own secret blocks."""

from collections.abc import Iterable
from enum import Enum, auto

from msgspec.structs import replace

from bot.table.refusals import TableReason, TableRefusal
from bot.table.table import Table
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase, phrase_n
from storage.database import Database
from storage.people import bars, blocks
from storage.tables.proposals import Proposal


class CompanyReason(Enum):
    BARRED = auto()
    OWN_BLOCK = auto()
    TOO_MANY_BLOCKS = auto()


class Company:
    def __init__(self, database: Database) -> None:
        self._database = database

    def is_barred(self, guild_id: int, user_id: int) -> bool:
        return bars.is_barred(self._database, guild_id, user_id)

    async def barred(self, guild_id: int) -> list[int]:
        return await bars.on_server(self._database, guild_id)

    async def bar(self, guild_id: int, user_id: int) -> None:
        await bars.bar(self._database, guild_id, user_id)

    async def lift_bar(self, guild_id: int, user_id: int) -> None:
        await bars.lift(self._database, guild_id, user_id)

    def check_not_barred(self, guild_id: int, user_id: int) -> None:
        if self.is_barred(guild_id, user_id):
            message = phrase(
                "A moderator has barred you from this server's queue, lobbies and leagues."
            )
            raise Refusal(CompanyReason.BARRED, message)

    def blocked_by(self, guild_id: int, user_id: int) -> list[int]:
        return blocks.of_user(self._database, guild_id, user_id)

    async def block(self, guild_id: int, user_id: int, other_id: int) -> None:
        if len({*self.blocked_by(guild_id, user_id), other_id}) > blocks.MOST:
            message = phrase_n(
                "You can block {count} person. `/club block` lets you lift a block.",
                "You can block {count} people. `/club block` lets you lift a block.",
                blocks.MOST,
            )
            raise Refusal(CompanyReason.TOO_MANY_BLOCKS, message)
        await blocks.block(self._database, guild_id, user_id, other_id)

    async def lift_block(self, guild_id: int, user_id: int, other_id: int) -> None:
        await blocks.lift(self._database, guild_id, user_id, other_id)

    def are_apart(self, guild_id: int, one: int, other: int) -> bool:
        """Whether either has blocked the other."""
        return self._blocks(guild_id, one, other) or self._blocks(guild_id, other, one)

    def is_shunned(self, table: Table, user_id: int) -> bool:
        """Whether anybody who is seated at a table has blocked a person."""
        seated = (seat.user_id for seat in table.seats if seat.user_id is not None)
        return any(self._blocks(table.record.guild_id, sitter, user_id) for sitter in seated)

    def hushed(self, guild_id: int, host: int, guests: Iterable[int]) -> tuple[int, ...]:
        """Return the guests whom an invitation must not notify. To its host it looks like any.

        Raise a `Refusal` if the host has blocked one of them.
        """
        found = []
        for guest in guests:
            if self._blocks(guild_id, host, guest):
                message = phrase(
                    "You have blocked {user}. `/club block` lets you lift that.", user=f"<@{guest}>"
                )
                raise Refusal(CompanyReason.OWN_BLOCK, message)
            if self._blocks(guild_id, guest, host) or self.is_barred(guild_id, guest):
                found.append(guest)
        return tuple(found)

    def screened(self, table: Table, user_id: int, proposal: Proposal) -> Proposal:
        """Treat the offer of a seat as an invitation, and its acceptance as joining a lobby."""
        guild_id = table.record.guild_id
        if proposal.heir == user_id:
            self.check_not_barred(guild_id, user_id)
            if self.is_shunned(table, user_id):
                raise TableRefusal(TableReason.REMOVED_FROM_LOBBY)
        elif proposal.heir is not None and not proposal.id:
            return replace(proposal, hushed=bool(self.hushed(guild_id, user_id, [proposal.heir])))
        return proposal

    def _blocks(self, guild_id: int, user_id: int, other_id: int) -> bool:
        return blocks.has_blocked(self._database, guild_id, user_id, other_id)
