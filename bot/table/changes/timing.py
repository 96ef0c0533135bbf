"""What moves do to the seats' clocks."""

from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from bot.table.deadlines import accounts
from bot.table.table import Table
from rules.core.game import Closes, Decision, Seat
from rules.core.referee import Cause, Move
from storage.tables.accounts import Account


def after(
    table: Table,
    number: Seat,
    move: Move[Any, Any, Any],
    account: Account,
    pending: Collection[Decision],
    *,
    asked: bool,
) -> Account:
    """Return a seat's account after a move, which may have `asked` it for a new decision.

    A new turn brings new time, unless the seat could bring it about again and again by itself:
    with a standing order, or by taking back a move and making it anew.
    """
    decision = next((decision for decision in pending if decision.seat == number), None)
    own, undo, up = move.seat == number, move.cause is Cause.UNDO, decision is not None
    fighting = account.fighting
    if decision is not None:
        fighting = decision.interlude and accounts.time_limit(table.record) is not None
    if own and undo:
        assert move.action is not None
        if account.fighting and not fighting:
            closed = accounts.renewed(table.record, account)
            account = replace(closed, waited_before=account.waited_before)
        return replace(_undone(account, move.action, up=up), up=up, fighting=fighting)
    plain = not (undo or move.rolls or move.action is None)
    standing = plain and table.game.is_standing(move.action)
    final = move.seat is None or move.rolls or move.cause is Cause.COMPUTER
    if final or not (own or undo or standing):
        account = replace(account, took_back=False)
    new_turn = asked or (own and move.closes) or (undo and move.seat is None)
    repeatable = own and (standing or account.took_back)
    if up and (fighting != account.fighting or (new_turn and not repeatable)):
        account = replace(accounts.renewed(table.record, account), asked_at=move.position.moves - 1)
    account = replace(account, up=up, fighting=fighting)
    return _in_a_new_round(table, account) if move.closes is Closes.ROUND else account


def _in_a_new_round(table: Table, account: Account) -> Account:
    return replace(
        accounts.renewed(table.record, account) if account.fighting else account, fought=0
    )


def _undone(account: Account, target: int, *, up: bool) -> Account:
    """Going back to the turn before leaves no more time than either turn had left."""
    if target > account.asked_at:
        return replace(account, took_back=True) if up and not account.up else account
    waited = max(account.waited, account.waited_before)
    earlier = account.earlier - (waited - account.waited)
    return replace(account, took_back=True, waited=waited, earlier=earlier, waited_before=0)


def renew(table: Table, seats: Collection[Seat] | None = None) -> Table:
    """Give these seats, or all, a whole turn's time from now."""
    for number in range(len(table.seats)) if seats is None else seats:
        account = accounts.renewed(table.record, table.seats[number].account)
        table = table.with_seat(number, account=account)
    return table
