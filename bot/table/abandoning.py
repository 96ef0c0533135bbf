"""Ending a game with no result."""

from msgspec.structs import replace

from bot.table.table import Person, Table, TableReason
from rules.core.game import Seat
from rules.core.refusal import Refusal
from storage.records import Change, Post, Status


def holdouts(table: Table, person: Person) -> list[Seat]:
    """Return whose consent this person would still need, or refuse if they have no say."""
    if table.status is Status.LOBBY:
        if not (person.moderator or table.is_creator(person.id)):
            message = "Only the game's creator or a moderator can close its lobby."
            raise Refusal(TableReason.NOT_THE_CREATOR, message)
        return []
    table.check_running()
    if person.moderator:
        return []
    asker = table.seat_in_play(person.id)
    others = {number: table.seats[number] for number in table.in_play if number != asker}
    return [number for number, seat in others.items() if not seat.computer and not seat.abandons]


def abandon(table: Table, person: Person) -> Change:
    """End the game, or note the person's vote to. Their next move withdraws it."""
    record = table.record
    if holdouts(table, person):
        seats = (replace(s, abandons=True) if s.user_id == person.id else s for s in record.seats)
        return Change(replace(record, seats=tuple(seats)))
    ended = replace(record, status=Status.ABANDONED, reported=record.moves)
    if record.snapshot is None:
        return Change(ended)
    others = tuple(n for n, seat in enumerate(record.seats) if seat.user_id != person.id)
    last = Post(Status.ABANDONED, record.snapshot, record.reported, record.moves, others)
    return Change(ended, posts=(last,))
