"""How a database grows, and what its size does to the time of a move."""

import os
import sqlite3
from contextlib import closing
from random import Random
from statistics import median
from time import perf_counter

from bot.table.changes import moves
from bot.table.table import Person
from storage.schema import FILE_NAME
from storage.tables import outbox, tables
from tests.wire.load.crowd import FIRST, GAMES
from tests.wire.stock import stocking
from tests.wire.templates import copy, make_templates


async def move_and_sweep(stock, id_):
    """Return the seconds of a stored move in a war, and of the sweep's two queries."""
    table = await stock.service.by_id(id_)
    seat, action = stock.choice(table)
    sitter = table.seats[seat]
    person, ticket = Person(sitter.user_id, sitter.name), sitter.ticket
    start = perf_counter()
    await stock.service.change(id_, moves.act, person, action, ticket)
    moved = perf_counter()
    await tables.due(stock.database, stock.clock.now().up)
    await outbox.due_tables(stock.database, stock.clock.wall())
    return moved - start, perf_counter() - moved


async def growth(folder, moves=300):
    """Time the same moves in three databases by turns, so that noise hits all alike."""
    sizes = {"10,000 games": GAMES, "100,000 games": 10 * GAMES, "logs ten times as long": GAMES}
    async with (
        stocking(folder / "a") as a,
        stocking(folder / "b") as b,
        stocking(folder / "c") as c,
    ):
        stocks, times = dict(zip(sizes, (a, b, c), strict=True)), {name: [] for name in sizes}
        for name, stock in stocks.items():
            templates = await make_templates(stock, 1)
            await copy(stock, [t.table for t in templates], range(FIRST, FIRST + sizes[name]))
        wars = range(FIRST + 1, FIRST + 1 + moves * len(templates), len(templates))

        def write(connection):
            for times_ in range(1, 10):
                connection.execute(
                    """INSERT INTO log SELECT table_id, number - ?, cause, seat, action, events,
                       rolls, reveals, undone, made_at FROM log
                       WHERE number >= 0 AND table_id <= ?""",
                    (10_000 * times_, wars[-1]),
                )

        await c.database.transact(write)
        os.sync()
        for id_ in wars:
            for name, stock in Random(id_).sample(list(stocks.items()), len(stocks)):
                times[name].append(await move_and_sweep(stock, id_))
    medians = {
        name: [median(column) for column in zip(*pairs, strict=True)]
        for name, pairs in times.items()
    }
    base = medians["10,000 games"]
    for name, (move, sweep) in medians.items():
        print(f"{name}: a move {1000 * move:.2f} ms ({move / base[0]:.2f}×)", end=", ")
        print(f"the sweep {1000 * sweep:.2f} ms ({sweep / base[1]:.2f}×)")


def _size(data):
    with closing(sqlite3.connect(data / FILE_NAME)) as connection:
        return connection.execute(
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        ).fetchone()[0]


async def on_disk(data, games=3):
    async with stocking(data) as stock:
        empty = _size(data)
        for channel in range(games):
            await stock.play(await stock.start("deities", channel), lambda table: False)
        print(
            f"A finished Deities game of two, on disk: {(_size(data) - empty) // games // 1000} KB"
        )
