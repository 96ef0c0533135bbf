"""Games that end outside their rules."""

from msgspec.structs import replace

from bot.table.changes.placings import result_of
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
    result = None if status is Status.ABANDONED else result_of(ended, ended.winners)
    return Change(ended.record, posts=(last,), result=result)


def make_way(table: Table) -> Change:
    """End a table for the sake of another. Only a deserted game gets a post, to show its seed."""
    if table.is_over:
        return Change(table.record)
    change = end(table, Status.ABANDONED)
    if not table.deserted:
        return Change(change.table)
    # Those who are out have lost it all the same.
    quiet = tuple(replace(post, called=()) for post in change.posts)
    return replace(change, posts=quiet, result=result_of(table, tuple(table.in_play)))
