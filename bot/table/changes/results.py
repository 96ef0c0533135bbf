"""What a game's end means for the ratings."""

from collections.abc import Collection

from bot.table.changes import placings
from bot.table.table import Table
from rules.core.game import Seat
from storage.people.placings import Finisher, Result
from storage.tables.records import Status


def result_of(table: Table, winners: Collection[Seat]) -> Result | None:
    """A seat's result belongs to whoever began in it. Abandoning spares nobody who had lost."""
    if not any(seat.is_rated for seat in table.seats):
        return None
    sides = _sides(table, winners)
    places = _places(table, winners, sides)
    finishers = tuple(
        Finisher(seat.starter or seat.starter_alias, side, place)
        for seat, side, place in zip(table.seats, sides, places, strict=True)
        if seat.is_rated
    )
    undecided = table.status is Status.ABANDONED and len({f.place for f in finishers}) == 1
    if undecided or len({finisher.side for finisher in finishers}) < 2:
        return None
    first = {finisher.side for finisher in finishers if finisher.place == 1}
    return Result(table.variant.id, finishers, drawn=len(first) > 1)


def _sides(table: Table, winners: Collection[Seat]) -> tuple[int, ...]:
    """Those who win together are one side. If that is everybody, they have drawn."""
    sides = placings.sides(table)
    winning = {sides[seat] for seat in winners}
    if winning == set(sides):
        return sides
    return tuple(min(winning) if side in winning else side for side in sides)


def _places(table: Table, winners: Collection[Seat], sides: tuple[int, ...]) -> list[int]:
    """Allies share their best place, but for those who resigned or forfeited, who are not first."""
    own = placings.places(table, winners)

    def place(number: Seat) -> int:
        if table.seats[number].resigned or table.seats[number].forfeited:
            return max(2, own[number])
        if table.status is Status.ABANDONED:
            return own[number]
        allies = (seat for seat, side in enumerate(sides) if side == sides[number])
        return min(1 if seat in winners else own[seat] for seat in allies)

    return list(map(place, range(len(sides))))
