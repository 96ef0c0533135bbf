"""Losing a league's game by staying away from it, or by leaving the league."""

from collections.abc import Collection

from bot.table.changes import endings
from bot.table.changes.recording import AnyMove, record
from bot.table.changes.refereeing import position_of, referee_of
from bot.table.table import Table
from rules.core.game import Seat
from storage.tables.changes import Change
from storage.tables.notices import Notice, NoticeKind
from storage.tables.records import Status


def forfeit(table: Table, seats: Collection[Seat], why: NoticeKind) -> Change:
    """Resign for these seats. If that is everybody, the game is abandoned, and all have lost."""
    if table.status is not Status.RUNNING:
        return Change(table.record)
    if not (leavers := tuple(seat for seat in table.in_play if seat in seats)):
        return Change(table.record)
    for seat in leavers:
        table = table.with_seat(seat, forfeited=True, held=False)
    if len(leavers) == len(table.in_play):
        return endings.end(table, Status.ABANDONED)
    game, position = table.game, position_of(table)
    moves: list[AnyMove] = []
    for seat in leavers:
        if game.pending(position.state) and seat in game.in_play(position.state):
            moves += referee_of(table).resign(position, seat)
            position = moves[-1].position
    return record(table, moves, notice=Notice(why, leavers))
