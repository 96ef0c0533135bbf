"""Who came where in a game that is over, and what that means for the ratings."""

from collections.abc import Collection

from bot.table.changes.refereeing import state_of
from bot.table.table import Table
from rules.core.game import Seat
from storage.people.ratings import Result

TURNS_TO_RATE = 3
"""A game has barely begun until two seats have each had so many turns."""


def places(table: Table, winners: Collection[Seat] | None = None) -> tuple[int, ...]:
    """Return each seat's place, from 1.

    The winners come first, then those still in play by their scores, then the others by how long
    they lasted, and last those who forfeited. With no winners, all who are still in play tie.
    """
    winners = table.winners if winners is None else winners
    scores, in_play = table.game.scores(state_of(table)), table.in_play

    def merit(number: Seat) -> tuple[int, int]:
        seat = table.seats[number]
        if seat.forfeited:
            return 0, 0
        if number in winners:
            return 3, 0
        if number in in_play:
            return 2, scores[number] if winners else 0
        return 1, seat.out_at

    merits = list(map(merit, range(len(table.seats))))
    return tuple(1 + sum(other > own for other in merits) for own in merits)


def barely_began(table: Table) -> bool:
    return sum(not seat.turns_to_rate for seat in table.seats) < 2


def result_of(table: Table, winners: Collection[Seat]) -> Result | None:
    """A seat's result belongs to whoever began in it."""
    starters = {n: seat.starter for n, seat in enumerate(table.seats) if seat.starter is not None}
    if len(starters) < 2 or barely_began(table):
        return None
    by_seat = places(table, winners)
    placed = {user: by_seat[seat] for seat, user in starters.items()}
    if winners and len(set(placed.values())) == 1:
        return None
    return Result(table.variant.id, placed, drawn=not winners)


def unrated(table: Table) -> Table:
    for number in range(len(table.seats)):
        table = table.with_seat(number, starter=None)
    return table
