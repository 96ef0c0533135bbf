"""The lobby: who sits down, and what they agree to play, on which map."""

from collections.abc import Mapping, Sequence
from itertools import count

from msgspec.structs import replace

from bot.table.changes.terms import (
    awaited_guests,
    is_welcome,
    most_seats,
    with_terms,
    without_guest,
)
from bot.table.deadlines.clock import HOUR
from bot.table.names import computer_number, computer_tag, rival_of
from bot.table.options import TIME, all_options, with_pack
from bot.table.preview import next_map_seed, settings_to_start
from bot.table.refusals import TableReason, TableRefusal
from bot.table.table import Person, Table
from rules.core.game import AnyGame, Seat, maps_of
from rules.core.maps import MAP, MAP_SEED
from rules.core.options import settle
from storage.tables.changes import Change, Post
from storage.tables.notices import Notice, NoticeKind
from storage.tables.records import Status
from storage.tables.seats import SeatRecord


def join(table: Table, person: Person, shunned: bool = False) -> Change:
    """Somebody whom a sitter has blocked gets the same answers as somebody who was removed."""
    table.check_lobby()
    if table.find_seat(person.id) is not None:
        raise TableRefusal(TableReason.ALREADY_SEATED)
    if table.record.terms.closed and not is_welcome(table, person.id):
        raise TableRefusal(TableReason.LOBBY_CLOSED)
    _check_room(table)
    if shunned or not is_welcome(table, person.id):
        raise TableRefusal(TableReason.REMOVED_FROM_LOBBY)
    # People sit together, so that a computer keeps a last seat that plays against the rest.
    seats = [*table.seats, SeatRecord(person.id, person.name)]
    return _seated(table, sorted(seats, key=lambda seat: seat.computer is not None))


def leave(table: Table, person: Person) -> Change:
    """Give up a seat or an invitation. The last person to leave closes the lobby."""
    table.check_lobby()
    if person.id in awaited_guests(table):
        return Change(without_guest(table, person.id).record)
    return without_seat(without_guest(table, person.id), table.seat_of(person.id))


def announced(table: Table, person: Person, change: Change, notice: Notice) -> Change:
    """What a moderator does to somebody else's lobby is told in its channel."""
    if table.is_creator(person.id) or change.table == table.record:
        return change
    return replace(change, posts=(Post(Status.LOBBY, None, 0, 0, notice=notice),))


def without_seat(table: Table, leaver: Seat) -> Change:
    seats = [seat for number, seat in enumerate(table.seats) if number != leaver]
    if all(seat.computer for seat in seats):
        return Change(replace(table.record, status=Status.ABANDONED))
    return _seated(table, seats)


def add_computer(table: Table, person: Person) -> Change:
    _check_creator(table, person, TableReason.CREATOR_ADDS_COMPUTERS)
    _check_room(table)
    return _seated(table, [*table.seats, new_computer(table)])


def new_computer(table: Table) -> SeatRecord:
    """Each table begins at another place among its game's rivals."""
    return computer_beside(table.seats, table.game, table.settings["level"], table.id)


def computer_beside(
    seats: Sequence[SeatRecord], game: AnyGame, level: str, first: int
) -> SeatRecord:
    """Return a computer with a number and a rival that no seat has, from the `first` rival on."""
    numbers, taken = set(map(computer_number, seats)), set(map(rival_of, seats))
    number, rivals = next(n for n in count(1) if n not in numbers), list(game.rivals)
    in_turn = (rivals[(first + n) % len(rivals)] for n in range(len(rivals)))
    rival = next((rival for rival in in_turn if rival not in taken), None)
    return SeatRecord(None, computer_tag(number, rival), level)


def remove_computer(table: Table, person: Person) -> Change:
    _check_creator(table, person, TableReason.CREATOR_REMOVES_COMPUTERS)
    computers = [seat for seat in table.seats if seat.computer]
    if not computers:
        raise TableRefusal(TableReason.NO_COMPUTER)
    return _seated(table, [seat for seat in table.seats if seat is not computers[-1]])


def set_options(table: Table, person: Person, typed: Mapping[str, str]) -> Change:
    check_in_charge(table, person, TableReason.CREATOR_SETS_OPTIONS)
    settings = settle(all_options(table.game), typed, over=table.settings)
    seats = (replace(s, computer=settings["level"]) if s.computer else s for s in table.seats)
    changed = {name: value for name, value in settings.items() if table.settings[name] != value}
    if TIME.id in changed:
        table.check_on_a_server()
    change = _with_settings(table.amended(seats=tuple(seats)), settings)
    return announced(table, person, change, Notice(NoticeKind.OPTION_ORDERED, settings=changed))


def _with_settings(table: Table, settings: dict[str, str]) -> Change:
    """A number of players that the new settings rule out is dropped."""
    allowed = table.game.seats(settings)
    if len(table.seats) > allowed[-1]:
        raise TableRefusal(TableReason.TOO_MANY_SEATED, limit=allowed[-1], seated=len(table.seats))
    if table.record.terms.players not in allowed:
        table = with_terms(table, players=None)
    return Change(replace(table.record, settings=settings))


def gives_way(table: Table, person: Person, *, to_tutorial: bool) -> bool:
    """Whether a person may clear the channel of an unfinished table without asking anybody."""
    if table.deserted:
        return True
    alone = table.record.user_ids == {person.id}
    if table.tutorial is None:
        return to_tutorial and alone and table.status is Status.LOBBY
    waited = [seat.account.waited for seat in table.seats if seat.account.up]
    return not table.is_over and (alone or min(waited, default=HOUR) >= HOUR)


def _seated(table: Table, seats: Sequence[SeatRecord]) -> Change:
    return Change(replace(table.record, seats=tuple(seats)))


def _check_room(table: Table) -> None:
    if len(table.seats) >= most_seats(table):
        raise TableRefusal(TableReason.TABLE_FULL)


def _check_creator(table: Table, person: Person, otherwise: TableReason) -> None:
    table.check_lobby()
    if not table.is_creator(person.id):
        raise TableRefusal(otherwise)


def check_in_charge(table: Table, person: Person, otherwise: TableReason) -> None:
    table.check_lobby()
    if not person.moderator:
        _check_creator(table, person, otherwise)


def set_pack(table: Table, person: Person, pack: str | None) -> Change:
    """Play with a pack that the table's game has read, or with `None` by the standard rules."""
    _check_creator(table, person, TableReason.CREATOR_SETS_PACK)
    return _with_settings(table, with_pack(table.game, table.record.settings, pack))


def set_map(table: Table, person: Person, own: str | None) -> Change:
    """Play on a map that has been read. With `None`, drop that, or have another one generated."""
    _check_creator(table, person, TableReason.CREATOR_SETS_MAP)
    maps_of(table.game, table.settings)
    settings = settings_to_start(table)
    if own is not None:
        settings[MAP] = own
    elif settings.pop(MAP, None) is None:
        settings[MAP_SEED] = next_map_seed(table.amended(settings=settings))
    return _with_settings(table, settings)
