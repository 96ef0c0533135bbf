"""Losing a binding game by running out of time for good, or by leaving one's seat."""

from collections.abc import Collection

from bot.table.changes import endings, placings, seating
from bot.table.changes.recording import AnyMove, record
from bot.table.changes.refereeing import position_of, referee_of
from bot.table.changes.reseating import reseated
from bot.table.table import Table
from rules.core.game import Seat
from storage.tables.changes import Change
from storage.tables.notices import Notice, NoticeKind
from storage.tables.records import Status


def lost(table: Table, seat: Seat) -> Table:
    """Fix a seat's result as a loss. Nothing that happens there afterwards changes it."""
    left_at = table.seats[seat].left_at if table.seats[seat].forfeited else table.record.revision
    return table.with_seat(seat, forfeited=True, left_at=left_at, held=False, may_call_off=False)


def forfeit(table: Table, seats: Collection[Seat], why: NoticeKind) -> Change:
    """Take these seats from their players, who have lost. With nobody left, the game is abandoned.

    Outside a league the computer plays them, for as long as people of two sides are left. Whoever
    has outlasted every other person loses nothing by leaving the computer to itself.
    """
    if table.status is not Status.RUNNING:
        return Change(table.record)
    if not (leavers := tuple(seat for seat in table.in_play if seat in seats)):
        return Change(table.record)
    sides = placings.sides(table)
    staying = {sides[n] for n in table.in_play if table.seats[n].user_id and n not in leavers}
    if staying or len({sides[n] for n in leavers}) > 1:
        for seat in leavers:
            table = lost(table, seat)
    if not staying:
        return endings.end(table, Status.ABANDONED)
    if len(staying) > 1 and not table.in_league:
        return _computer_plays_on(table, leavers, why)
    beaten = (n for n in table.in_play if len(staying) == 1 and sides[n] not in staying)
    return record(table, _resignations(table, {*leavers, *beaten}), notice=Notice(why, leavers))


def _computer_plays_on(table: Table, leavers: tuple[Seat, ...], why: NoticeKind) -> Change:
    for seat in leavers:
        table = reseated(table, seat, seating.new_computer(table))
    # The notice names those who had the seats just before.
    notice = Notice(why, leavers, plays_on=True, revision=table.record.revision - 1)
    return record(table, referee_of(table).reseat(position_of(table), leavers), notice=notice)


def _resignations(table: Table, seats: Collection[Seat]) -> list[AnyMove]:
    game, position = table.game, position_of(table)
    moves: list[AnyMove] = []
    for seat in sorted(seats):
        if game.pending(position.state) and seat in game.in_play(position.state):
            moves += referee_of(table).resign(position, seat)
            position = moves[-1].position
    return moves
