"""Who came where in a game that is over."""

from collections.abc import Collection, Sequence

from bot.table.changes.refereeing import state_of
from bot.table.table import Table
from rules.core.game import Seat
from storage.tables.records import Status


def places(table: Table, winners: Collection[Seat] | None = None) -> tuple[int, ...]:
    """Return each seat's place, from 1.

    The winners come first, then those still in play by their scores, then the others by how long
    they lasted, and last those who forfeited, the earliest of them last of all. With no winners,
    all who are still in play tie.
    """
    winners = table.winners if winners is None else winners
    scored, in_play = scores(table), table.in_play
    if table.status is Status.ADJUDICATED:
        # A score would pay whoever had stalled in the lead.
        scored = [-round(seat.account.total) for seat in table.seats]

    def merit(number: Seat) -> tuple[int, int]:
        seat = table.seats[number]
        if seat.forfeited:
            return 0, seat.left_at
        if number in winners:
            return 3, 0
        if number in in_play:
            return 2, scored[number] if winners else 0
        return 1, seat.out_at

    merits = list(map(merit, range(len(table.seats))))
    return tuple(1 + sum(other > own for other in merits) for own in merits)


def scores(table: Table) -> Sequence[int]:
    """They may be secret until the game is over."""
    return table.game.scores(state_of(table))


def sides(table: Table) -> tuple[int, ...]:
    """Return each seat's side, as the first of the seats that the lobby put in its team."""
    teams = table.game.teams(table.settings, len(table.seats))
    return tuple(map(teams.index, teams))


def unrated(table: Table) -> Table:
    for number in range(len(table.seats)):
        table = table.with_seat(number, starter=None, starter_forgotten=False, may_call_off=False)
    return table
