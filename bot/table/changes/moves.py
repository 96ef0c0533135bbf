"""A player's requests that move the game on."""

from msgspec import Struct
from msgspec.structs import replace

from bot.table.changes import calling_off, presence, terms
from bot.table.changes.recording import record
from bot.table.changes.refereeing import position_of, referee_of
from bot.table.options import HINTING
from bot.table.preview import settings_to_start
from bot.table.refusals import TableReason, TableRefusal
from bot.table.table import Person, Table
from rules.core.maps import MAP_SEED
from rules.core.mission_set_up import openings_of
from rules.core.ruleset import EDITION, PACK
from storage.tables.changes import Change
from storage.tables.records import Status


def start(table: Table, person: Person) -> Change:
    table.check_lobby()
    table.seat_of(person.id)
    if len(table.seats) < (fewest := table.game.seats(table.settings)[0]):
        raise TableRefusal(TableReason.TOO_FEW_SEATED, limit=fewest)
    if terms.is_early(table) and not table.is_creator(person.id):
        raise TableRefusal(TableReason.CREATOR_STARTS_EARLY)
    return _begin(table)


def start_by_itself(table: Table) -> Change:
    return _begin(table) if table.status is Status.LOBBY else Change(table.record)


def _begin(table: Table) -> Change:
    people, hints = all(seat.user_id for seat in table.seats), table.settings["hints"]
    hints = ("off" if people else "on") if hints == "auto" else hints
    seats, packed = table.seats, PACK in table.settings
    edition = table.settings[EDITION] if packed else str(table.game.edition)
    rated = table.settings["rated"] == "on" and (table.in_league or not packed)
    rated = rated and people and hints == "off"
    settings = settings_to_start(table) | {HINTING: hints, EDITION: edition}
    if rated:
        # A generated map is something that chance has decided.
        unseen = not table.in_league and MAP_SEED not in settings
        seats = tuple(replace(s, starter=s.user_id, may_call_off=unseen) for s in seats)
    binding = rated or table.in_league or (people and table.record.terms.starts_itself)
    table = table.amended(
        seats=seats,
        settings=settings,
        terms=replace(table.record.terms, invited=(), barred=(), hushed=(), binding=binding),
    )
    openings = openings_of(table.game, table.settings)
    return record(table, referee_of(table).begin(table.settings, len(seats), openings))


def act(table: Table, person: Person, action: Struct, ticket: int) -> Change:
    """Play an action that was chosen while the person's seat held `ticket`."""
    table.check_running()
    seat = table.seat_of(person.id)
    table.check_ticket(seat, ticket)
    table = presence.present(table, seat)
    if table.binding:
        table = table.with_seat(seat, showed_up=True)
    return record(table, referee_of(table).play(position_of(table), seat, action), seat)


def resign(table: Table, person: Person) -> Change:
    table.check_running()
    seat = table.seat_of(person.id)
    table = calling_off.call_off(table, seat).with_seat(seat, held=False)
    return record(table, referee_of(table).resign(position_of(table), seat), seat)
