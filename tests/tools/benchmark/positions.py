"""Games that are played in memory, as the table service would store them."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.chat.catalogue import catalogue
from bot.chat.posts import prompts
from bot.registry import GAMES
from bot.table.changes import moves, thinking
from bot.table.service import new_lobby
from bot.table.table import Person, Table
from rules.core.dice import commitment
from storage.tables.records import TableRecord
from storage.tables.seats import SeatRecord


class Position(NamedTuple):
    """A table with all its past. The person in seat n has the id n + 1."""

    record: TableRecord
    entries: tuple = ()
    posts: tuple = ()

    @property
    def kit(self):
        return GAMES[self.record.game]

    def table(self):
        return Table(self.record, self.kit.game)

    def desk(self, table, seat):
        news = table.witnessed(self.entries[table.seats[seat].briefed :], seat)
        return prompts.desk(table, seat, table.view(seat), news)

    def after(self, table, seat, action):
        """Return the position after an action, or raise a `Refusal`."""
        sitter = table.seats[seat]
        person = Person(sitter.user_id, sitter.name)
        return self.changed(moves.act(table, person, action, sitter.ticket))

    def changed(self, change):
        after = Position(change.table, self.entries + change.entries, self.posts + change.posts)
        if run := change.table.thinking:
            return after.changed(thinking.step(after.table(), run, 60))
        return after

    def with_state(self, state):
        return self._replace(record=replace(self.record, snapshot=self.kit.game.codec.write(state)))

    def recent(self):
        """Keep only as much of the past as a seat's panel tells."""
        first = min(seat.briefed for seat in self.record.seats)
        return self._replace(entries=self.entries[first:], posts=())


def start(kind, seats, options, seed):
    _, kit, settings = catalogue(GAMES)[kind]
    settings = settings | dict(pair.split("=") for pair in f"rated=off {options}".split())
    seated = [SeatRecord(n, f"Player {n}") for n in range(1, seats + 1)]
    lobby = Position(replace(new_lobby(kit.game, settings, 1, seated), seed=commitment(seed)))
    return lobby.changed(moves.start(lobby.table(), Person(1, seated[0].name)))


def advice(table, seat, rng):
    return table.game.computers["normal"](table.view(seat), seat, rng)


def played(position, rng, most_moves):
    """Have the computer choose for everybody, until the game is over or has so many moves."""
    while (table := position.table()).awaited and position.record.moves < most_moves:
        seat = table.awaited[0]
        position = position.after(table, seat, advice(table, seat, rng))
    return position
