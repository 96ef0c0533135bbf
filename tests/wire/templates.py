"""Many stored games, made by copying a few that were really played, with clicks to make on each."""

from contextlib import suppress
from typing import NamedTuple

from bot.chat.address import Address, Verb
from bot.chat.controls import Panel
from bot.chat.posts import prompts
from bot.registry import GAMES
from bot.table.changes import moves, thinking
from bot.table.table import Person, Table
from rules.core.refusal import Refusal
from tests.harness.panels import ways_on
from tests.wire.stock import KINDS, PEOPLE

FIRST_CHANNEL, GUILDS = 1000, 200
_MOVES = {"siege": 5, "war": 150, "antares": 35, "deities": 400, "campaign": 250}
"""About half a game."""
_END_TURN = {"war": ("end",), "deities": ("end", "now"), "campaign": ("end", "now")}
_QUIET = {"siege": (), "antares": ("reactions",), "war": ("trade",)}


class Template(NamedTuple):
    table: int
    user: int
    public: bool
    against_computer: bool
    ends_turn: tuple[str, ...]
    """The steps of a button that ends the turn."""
    quiet: Address
    """A button that draws no picture."""


def _ending(kit, desk, kind):
    path = _END_TURN.get(kind, ())
    while isinstance(reached := kit.controls.follow(desk, path), Panel):
        path = next(ways_on(reached))
    return path, reached


def _is_posted(table, change):
    if run := change.table.thinking:
        change = thinking.step(Table(change.table, table.game), run, 60)
    return bool(change.posts)


async def _template(stock, kind, number):
    seats = {"people": PEOPLE[:1], "computers": ["normal"]} if number % 3 == 2 else {}
    table = await stock.start(kind, number + 1, time="7d", **seats)
    table = await stock.play(
        table, lambda t: t.record.moves >= _MOVES[kind] * (4 + number % 4) // 6
    )
    kit = GAMES[table.game.id]
    while table.awaited:
        seat = table.awaited[0]
        sitter = table.seats[seat]
        person, ticket = Person(sitter.user_id, sitter.name), sitter.ticket
        with suppress(Refusal):
            path, action = _ending(kit, prompts.desk(table, seat, table.view(seat)), kind)
            if _is_posted(table, moves.act(table, person, action, ticket)):
                steps = (str(seat), str(ticket))
                quiet = Address(0, Verb.STATUS)
                if kind in _QUIET:
                    quiet = Address(0, Verb.MOVE, (*steps, *_QUIET[kind]))
                ends_turn = (*steps, *path)
                return Template(table.id, person.id, kind == "siege", bool(seats), ends_turn, quiet)
        made = table.record.moves
        table = await stock.play(table, lambda t, made=made: t.record.moves > made)
    raise AssertionError(f"a game of {kind} ended too soon")


async def make_templates(stock, each=3):
    kinds = [kind for kind in KINDS for _ in range(each)]
    templates = [await _template(stock, kind, number) for number, kind in enumerate(kinds)]
    await stock.mark_all_delivered()
    return templates


def guild_of(table_id):
    return 1 + table_id % GUILDS


async def copy(stock, originals, ids):
    """Store copy `n` of table `originals[n % len(originals)]`, with its last 30 moves."""

    def write(connection):
        columns = [row[1] for row in connection.execute("PRAGMA table_info(tables)")]
        rest = ", ".join(columns[3:])
        rows = [(n, guild_of(n), FIRST_CHANNEL + n, originals[n % len(originals)]) for n in ids]
        connection.executemany(
            f"INSERT INTO tables SELECT ?, ?, ?, {rest} FROM tables WHERE id = ?", rows
        )
        connection.executemany(
            """INSERT INTO log SELECT ?1, number, cause, seat, action, events, rolls, reveals,
               undone, made_at FROM log
               WHERE table_id = ?2 AND number >= (SELECT moves - 30 FROM tables WHERE id = ?2)""",
            [(n, template) for n, *_, template in rows],
        )

    await stock.database.transact(write)
