"""Games that end outside their rules."""

from collections.abc import Collection

from msgspec.structs import replace

from bot.table.changes.results import result_of
from bot.table.table import Table
from rules.core.game import Seat
from storage.tables.changes import Change, Post
from storage.tables.records import Status


def end(table: Table, status: Status, by: Seat | None = None) -> Change:
    """End a lobby or a game that its rules have not ended."""
    old = table.record
    ended = table.amended(status=status, reported=old.moves, proposals=(), thinking=None)
    if old.snapshot is None:
        return Change(ended.record)
    others = tuple(seat for seat in range(len(old.seats)) if seat != by)
    last = Post(status, old.snapshot, old.reported, old.moves, others)
    return Change(ended.record, posts=(last,), result=result_of(ended, ended.winners))


def rule(table: Table, winners: Collection[Seat], status: Status, by: Seat | None = None) -> Change:
    """End a running game with these winners, or with none as a draw. `status` says who ruled."""
    for seat in winners:
        table = table.with_seat(seat, awarded=True)
    return end(table, status, by)


def make_way(table: Table) -> Change:
    """End a table for the sake of another. Only a deserted game gets a post, to show its seed."""
    if table.is_over:
        return Change(table.record)
    change = end(table, Status.ABANDONED)
    if not table.deserted:
        return Change(change.table)
    return replace(change, posts=tuple(replace(post, called=()) for post in change.posts))
