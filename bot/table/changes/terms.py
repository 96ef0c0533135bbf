"""What a lobby's terms come to: how many it takes, and whom."""

from typing import Any

from msgspec.structs import replace

from bot.table.refusals import TableReason, TableRefusal
from bot.table.table import Table
from rules.core.game import AnyGame
from rules.core.options import Settings


def most_seats(table: Table) -> int:
    return table.record.terms.players or table.game.seats(table.settings)[-1]


def is_welcome(table: Table, user_id: int) -> bool:
    terms = table.record.terms
    return user_id not in terms.barred and (user_id in terms.invited or not terms.closed)


def awaited_guests(table: Table) -> list[int]:
    return [user for user in table.record.terms.invited if table.find_seat(user) is None]


def called_guests(table: Table) -> list[int]:
    """Return the awaited guests who may be notified."""
    return [user for user in awaited_guests(table) if user not in table.record.terms.hushed]


def is_early(table: Table) -> bool:
    """Whether a lobby that says whom, or how many, it wants is still short of them."""
    terms = table.record.terms
    wanting = terms.players is not None or (terms.closed and bool(awaited_guests(table)))
    return wanting and len(table.seats) < most_seats(table)


def check_size(game: AnyGame, settings: Settings, players: int | None) -> None:
    if players is not None and players not in (allowed := game.seats(settings)):
        raise TableRefusal(TableReason.NO_SUCH_SIZE, least=allowed[0], limit=allowed[-1])


def without_guest(table: Table, user_id: int) -> Table:
    terms = table.record.terms
    return with_terms(
        table,
        invited=tuple(user for user in terms.invited if user != user_id),
        hushed=tuple(user for user in terms.hushed if user != user_id),
        barred=tuple(user for user in terms.barred if user != user_id),
    )


def with_terms(table: Table, **changes: Any) -> Table:
    return table.amended(terms=replace(table.record.terms, **changes))
