"""A stored table together with its game's rules."""

from bisect import bisect
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple, Self

from msgspec import MsgspecError
from msgspec.structs import replace

from bot.table.deadlines import accounts
from bot.table.deadlines.clock import Moment
from bot.table.names import Named, computer_number, shown_name, told_apart
from bot.table.options import HINTING, all_options, is_sound
from bot.table.positions import Reading, reading
from bot.table.refusals import TableReason, TableRefusal
from render.language.catalogues import ENGLISH
from render.language.current import language
from render.language.words import tr
from rules.core.dice import commitment
from rules.core.game import AnyGame, Seat
from rules.core.missions import MISSION, Mission
from rules.core.options import TUTORIAL, Settings, Variant, as_stored
from rules.core.referee import Cause
from rules.core.refusal import Refusal
from rules.core.rulebook import Rulebook
from rules.core.ruleset import EDITION, PACK
from storage.damage import Damaged
from storage.tables.changes import LogEntry
from storage.tables.records import NO_CHANNEL, RULED, Status, TableRecord
from storage.tables.seats import Holder, SeatRecord

CHOSEN = (Cause.PLAYER, Cause.COMPUTER, Cause.RESIGNATION)
"""The causes of a move that tell who was playing its seat."""


class NewerEdition(Damaged):
    """A later release began this game, which is as unreadable to this one as if it were damaged."""


class Person(NamedTuple):
    id: int
    name: str
    moderator: bool = False


class Chapter(NamedTuple):
    """Events during which each seat had one player: its holder, or the computer in their place."""

    names: list[str]
    events: tuple[Any, ...]
    first_move: int
    stood_in: frozenset[Seat]
    """The people's seats that the computer was playing."""


def variant_of(game: AnyGame, settings: Settings) -> AnyGame | Variant:
    """Return the game, or its variant if one is being played, for the title and the pitch."""
    return next((variant for variant in game.variants if variant.is_played(settings)), game)


@dataclass(frozen=True)
class Table:
    record: TableRecord
    game: AnyGame
    now: Moment = field(default_factory=Moment)
    _names: dict[str, list[str]] = field(default_factory=dict, init=False, compare=False)

    @property
    def id(self) -> int:
        return self.record.id

    @property
    def status(self) -> Status:
        return self.record.status

    @property
    def seats(self) -> tuple[SeatRecord, ...]:
        return self.record.seats

    @property
    def language(self) -> str:
        """The language of all that the table says in public."""
        return self.record.language or ENGLISH

    @property
    def names(self) -> list[str]:
        """Each seat's name, for the reader. Players of one name are told apart by their seats."""
        if (code := language()) not in self._names:
            numbers = range(1, len(self.seats) + 1)
            self._names[code] = told_apart([shown_name(s, self.game) for s in self.seats], numbers)
        return self._names[code]

    @property
    def seats_listed(self) -> int:
        """How many seats a lobby shows: those taken, those of its guests, and any that it needs."""
        terms = self.record.terms
        guests = sum(self.find_seat(user) is None for user in terms.invited)
        return max(len(self.seats) + guests, terms.players or self.game.seats(self.settings)[0])

    @property
    def settings(self) -> dict[str, str]:
        return as_stored(all_options(self.game), self.record.settings)

    @property
    def started(self) -> bool:
        """Whether there is a game to look at, be it running or over."""
        return self.record.snapshot is not None

    @property
    def rulebooks(self) -> Mapping[str, Rulebook]:
        """The table's rulebooks, by game id. A lobby has none yet, unless it has a pack."""
        self._check_edition()
        fixed = self.started or PACK in self.record.settings
        return self.game.rulebooks(self.settings) if fixed else {}

    @property
    def commitment(self) -> str:
        return commitment(self.record.seed)

    @property
    def revealed_seed(self) -> str | None:
        """The seed, once it can tell nobody what the dice will be."""
        return self.record.seed if self.is_over else None

    @property
    def gives_hints(self) -> bool:
        return self.record.settings.get(HINTING) == "on"

    @property
    def tutorial(self) -> str | None:
        """The id of the game or variant that this table teaches."""
        return self.record.settings.get(TUTORIAL)

    @property
    def mission(self) -> Mission | None:
        return self.game.missions.get(self.record.settings.get(MISSION, ""))

    def __reduce__(self) -> tuple[type[Self], tuple[TableRecord, AnyGame, Moment]]:
        """A worker is sent the record, and not what has been worked out from it."""
        return type(self), (self.record, self.game, self.now)

    def amended(self, **changes: Any) -> "Table":
        table = Table(replace(self.record, **changes), self.game, self.now)
        if "snapshot" not in changes and "_reading" in self.__dict__:
            table.__dict__["_reading"] = self._reading
        return table

    def with_seat(self, number: Seat, **changes: Any) -> "Table":
        seats = (replace(s, **changes) if n == number else s for n, s in enumerate(self.seats))
        return self.amended(seats=tuple(seats))

    def with_account(self, number: Seat, **changes: Any) -> "Table":
        return self.with_seat(number, account=replace(self.seats[number].account, **changes))

    def as_at(self, move: int) -> "Table":
        """Return the table with those in its seats who had them at that move."""
        return self._held_by(lambda holder: move < holder.until)

    def as_of(self, revision: int) -> "Table":
        """Return the table with those in its seats who had them after that revision's change."""
        return self._held_by(lambda holder: revision < holder.revision)

    def holder_at(self, seat: Seat, move: int) -> Named:
        earlier = self.seats[seat].earlier
        return next((holder for holder in earlier if move < holder.until), self.seats[seat])

    def _held_by(self, is_seated: Callable[[Holder], bool]) -> "Table":
        table = self
        for number, seat in enumerate(self.seats):
            if holder := next(filter(is_seated, seat.earlier), None):
                table = table.with_seat(number, user_id=holder.user_id, name=holder.name)
        return table

    def renamed(self, person: Person) -> "Table":
        seat = self.find_seat(person.id)
        if seat is None or self.seats[seat].name == person.name:
            return self
        return self.with_seat(seat, name=person.name)

    @property
    def variant(self) -> AnyGame | Variant:
        return variant_of(self.game, self.record.settings)

    def is_creator(self, user_id: int) -> bool:
        """Whether this person opened the lobby, or after its opener left, is seated longest."""
        return user_id == next((s.user_id for s in self.seats if s.user_id is not None), None)

    @property
    def is_over(self) -> bool:
        return self.status not in (Status.LOBBY, Status.RUNNING)

    @property
    def in_league(self) -> bool:
        return self.record.league_id is not None

    @property
    def binding(self) -> bool:
        return self.record.terms.binding

    @property
    def has_own_thread(self) -> bool:
        """Whether its channel is a thread that the bot has opened for it."""
        return self.record.parent_id is not None and self.record.channel_id != NO_CHANNEL

    @property
    def _state(self) -> Any:
        """The whole truth. Outside this class only `refereeing` reads it: all others get a view."""
        return self._reading.state

    @cached_property
    def _reading(self) -> Reading:
        if self.record.snapshot is None:
            raise Damaged(self.id) if self.status is Status.RUNNING else self._not_running()
        self._check_edition()
        try:
            return reading(self.id, self.game, self.record.snapshot)
        except MsgspecError as error:
            raise Damaged(self.id) from error

    @cached_property
    def awaited(self) -> tuple[Seat, ...]:
        if self.status is not Status.RUNNING:
            return ()
        return tuple(decision.seat for decision in self.game.pending(self._state))

    def asks(self, seat: Seat) -> bool:
        """Whether a seat is awaited for a decision that it has not left to the computer."""
        pending = self.game.pending(self._state) if self.status is Status.RUNNING else ()
        return any(decision.seat == seat and not decision.delegated for decision in pending)

    @property
    def in_battle(self) -> bool:
        """Whether the game waits within a battle of its own."""
        return any(decision.interlude for decision in self.game.pending(self._state))

    @cached_property
    def in_play(self) -> Sequence[Seat]:
        return self.game.in_play(self._state)

    @property
    def people_present(self) -> list[Seat]:
        """The seats in play that the computer neither owns nor holds."""
        return [n for n in self.in_play if self.seats[n].user_id and not self.seats[n].held]

    @property
    def asleep(self) -> bool:
        """Whether it is paused because nobody is present."""
        return self.record.pause is not None and self.record.pause.dormant

    @property
    def deserted(self) -> bool:
        """Whether it is running with no person left in play."""
        running = self.status is Status.RUNNING
        return running and not any(self.seats[n].user_id for n in self.in_play)

    @property
    def winners(self) -> tuple[Seat, ...]:
        if self.status in RULED:
            return tuple(n for n, seat in enumerate(self.seats) if seat.awarded)
        outcome = self.game.outcome(self._state)
        return outcome.winners if outcome else ()

    def view(self, seat: Seat | None) -> Any:
        if seat not in (views := self._reading.views):
            views[seat] = self.game.view(self._state, seat)
        return views[seat]

    def witnessed(self, entries: Iterable[LogEntry], seat: Seat | None) -> tuple[Any, ...]:
        """Return the entries' events as that seat, or the public, may know them."""
        events: list[Any] = []
        for entry in entries:
            if not entry.undone:
                # A damaged entry goes untold, and the game goes on.
                with suppress(MsgspecError):
                    events += self.game.codec.read_events(entry.events)
        return self.game.view_events(events, seat)

    def chapters(self, entries: Sequence[LogEntry], seat: Seat | None) -> list[Chapter]:
        """Return what was witnessed, each event with the names of those who were playing then."""
        handovers = sorted(holder.until for each in self.seats for holder in each.earlier)
        chapters = []
        for _, held in groupby(entries, lambda entry: bisect(handovers, entry.number)):
            for stood_in, part in groupby(self._with_stand_ins(held), itemgetter(0)):
                own = [entry for _, entry in part]
                names = [
                    tr("{player} (computer)", player=name) if number in stood_in else name
                    for number, name in enumerate(self.as_at(own[0].number).names)
                ]
                chapters.append(Chapter(names, self.witnessed(own, seat), own[0].number, stood_in))
        return chapters

    def _with_stand_ins(
        self, entries: Iterable[LogEntry]
    ) -> Iterator[tuple[frozenset[Seat], LogEntry]]:
        """Yield each entry after the people's seats whose latest choice was the computer's."""
        seats: frozenset[Seat] = frozenset()
        for entry in entries:
            if entry.seat is not None and entry.cause in CHOSEN and not entry.undone:
                seats = seats | {entry.seat} if self.is_stand_in(entry) else seats - {entry.seat}
            yield seats, entry

    def is_stand_in(self, entry: LogEntry) -> bool:
        """Whether the computer chose a move for a person, who was away or late."""
        if entry.cause is not Cause.COMPUTER or entry.seat is None:
            return False
        return computer_number(self.holder_at(entry.seat, entry.number)) is None

    def is_standing(self, entry: LogEntry) -> bool:
        """Whether an entry is a standing order, which the others must not feel."""
        if entry.action is None or entry.cause is Cause.UNDO or entry.rolls:
            return False
        try:
            return self.game.is_standing(self.game.codec.read_action(entry.action))
        except MsgspecError:
            return False

    def seat_in_play(self, user_id: int) -> Seat:
        if (seat := self.seat_of(user_id)) not in self.in_play:
            raise TableRefusal(TableReason.OUT_OF_THE_GAME)
        return seat

    def find_seat(self, user_id: int) -> Seat | None:
        return next((n for n, seat in enumerate(self.seats) if seat.user_id == user_id), None)

    def seat_of(self, user_id: int) -> Seat:
        if (seat := self.find_seat(user_id)) is None:
            in_lobby = self.status is Status.LOBBY
            raise TableRefusal(TableReason.NOT_JOINED if in_lobby else TableReason.NOT_SEATED)
        return seat

    def check_on_a_server(self) -> None:
        if self.record.is_direct:
            raise TableRefusal(TableReason.NEEDS_A_SERVER)

    def check_running(self) -> None:
        if self.status is not Status.RUNNING:
            raise self._not_running()

    def check_started(self) -> None:
        if not self.started:
            raise self._not_running()

    def check_lobby(self) -> None:
        if self.status is Status.RUNNING:
            raise TableRefusal(TableReason.ALREADY_STARTED)
        if self.status is not Status.LOBBY:
            raise self._not_running()
        if self.record.terms.starts_itself:
            raise TableRefusal(TableReason.STARTS_ITSELF)

    def check_ticket(self, seat: Seat, ticket: int) -> None:
        """Raise a `Refusal` if the seat has acted, or been asked anew, since it held `ticket`."""
        if self.seats[seat].ticket != ticket:
            raise TableRefusal(TableReason.STALE_CHOICE)

    def _check_edition(self) -> None:
        if int(self.record.settings.get(EDITION, 0)) > self.game.edition:
            raise NewerEdition(self.id)

    def _not_running(self) -> Refusal:
        if self.status is Status.LOBBY:
            return TableRefusal(TableReason.NOT_STARTED)
        return TableRefusal(TableReason.GAME_OVER)


def table_of(record: TableRecord, games: Mapping[str, AnyGame], now: Moment) -> Table:
    if record.game not in games or not is_sound(record.settings):
        raise Damaged(record.id)
    return Table(accounts.counted(record, now.up), games[record.game], now)
