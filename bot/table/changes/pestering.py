"""The limit on how often one player of a binding game can have the others mentioned."""

from bot.table.refusals import TableReason, TableRefusal
from bot.table.table import Table
from rules.core.game import Seat

REQUESTS = 5
"""Proposals and pauses together, from the start of a seat's turn to the start of its next."""


def counted(table: Table, seat: Seat) -> Table:
    """Count a proposal or a pause, or raise a `Refusal` if it is one too many."""
    if not table.binding:
        return table
    if (made := table.seats[seat].account.requests) >= REQUESTS:
        raise TableRefusal(TableReason.TOO_MANY_REQUESTS)
    return table.with_account(seat, requests=made + 1)
