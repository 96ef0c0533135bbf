"""The load figures: `make load`, or with fewer seconds of soak, `make load ARGS=60`. Linux only."""

import asyncio
import gc
import os
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import uvloop

from bot.chat.address import Address, Verb
from bot.table.changes import moves
from bot.table.table import Person
from storage.schema import FILE_NAME
from storage.tables import outbox, tables
from tests.wire.heavy import HeavyJobs, stock_heavy_games
from tests.wire.process import check_log, family, running, until
from tests.wire.stand_in import StandIn
from tests.wire.stock import stocking
from tests.wire.templates import FIRST_CHANNEL, GUILDS, copy, guild_of, make_templates

GAMES, FIRST = 10_000, 100
RATE, HIGHER_RATES = 100, (150, 200, 250, 300)
HEAVY_SECONDS, HIGHER_SECONDS = 60, 20
FALLEN_BEHIND = 1
"""Seconds, for the 95th percentile of the posts. No higher rate is tried after that."""
ENDS_TURN, OPENS_PANEL = 0.1, 0.1


class Crowd:
    """Clicks that arrive at random, at a given rate, whether or not the bot keeps up."""

    def __init__(self, stand_in, templates):
        self.stand_in, self.templates, self.rng = stand_in, templates, Random(0)
        self.unplayed = self.rng.sample(range(FIRST, FIRST + GAMES), GAMES)
        self.clicked, self.posted = {}, []
        stand_in.channels.on_post = self._on_post

    def _on_post(self, channel):
        if sent := self.clicked.pop(channel, None):
            self.posted.append(perf_counter() - sent)

    async def click(self):
        luck = self.rng.random()
        id_ = self.unplayed.pop() if luck < ENDS_TURN else self.rng.choice(self.unplayed)
        template = self.templates[id_ % len(self.templates)]
        address, public = template.quiet._replace(table=id_), template.public
        if luck < ENDS_TURN:
            address = Address(id_, Verb.MOVE, template.ends_turn)
            self.clicked[FIRST_CHANNEL + id_] = perf_counter()
        elif luck < ENDS_TURN + OPENS_PANEL:
            address, public = Address(id_, Verb.TURN), True
        where = guild_of(id_), FIRST_CHANNEL + id_, template.user
        return await self.stand_in.click(*where, address.custom_id(0), public=public)

    async def run(self, rate, seconds):
        """Return the seconds to each acknowledgement, and to each turn's post."""
        self.posted, interactions, due = [], [], perf_counter()
        for _ in range(round(rate * seconds)):
            due += self.rng.expovariate(rate)
            await asyncio.sleep(due - perf_counter())
            interactions.append(await self.click())
        await until(lambda: all(interaction.acknowledged for interaction in interactions), 60)
        with suppress(TimeoutError):
            await until(lambda: not self.clicked, 20)
        self.stand_in.interactions.clear()
        return [i.acknowledged - i.sent for i in interactions], self.posted


def ms(values, percentile):
    return f"{1000 * quantiles(values, n=100, method='inclusive')[percentile - 1]:.0f} ms"


def resident(process):
    """Return the megabytes of the bot and its workers together, with shared pages counted once.

    The second figure counts those for each process, as adding up what `ps` shows would.
    """
    totals = [Path(f"/proc/{pid}/smaps_rollup").read_text() for pid in family(process)]
    return tuple(
        sum(int(total.partition(f"\n{field}:")[2].split()[0]) for total in totals) // 1024
        for field in ("Pss", "Rss")
    )


def stolen():
    """Return the seconds of processor time that other tenants of the host have taken so far."""
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


def report(name, acks, posts):
    print(f"{name}: {len(acks)} clicks, {len(posts)} of them ending a turn")
    print(f"  acknowledged: median {ms(acks, 50)}, p99 {ms(acks, 99)}, longest {max(acks):.2f} s")
    print(f"  turn posted: median {ms(posts, 50)}, p95 {ms(posts, 95)}", flush=True)


async def watch_memory(process, readings):
    while True:
        readings.append(resident(process))
        await asyncio.sleep(0.5)


async def beside_heavy_jobs(crowd, jobs):
    running_jobs = asyncio.create_task(jobs.run())
    report(
        f"The same beside heavy jobs for {HEAVY_SECONDS} s", *await crowd.run(RATE, HEAVY_SECONDS)
    )
    running_jobs.cancel()
    acks = [i.acknowledged - i.sent for i in jobs.interactions if i.acknowledged]
    print(f"  the heavy jobs' own clicks: acknowledged in {1000 * max(acks):.0f} ms at most")
    print(f"  seconds for each turn on the largest map: {[round(s) for s in jobs.large_turns]}")


async def on_the_wire(data, templates, heavy_ids, seconds):
    async with StandIn(range(1, GUILDS + 1), remembers=False) as stand_in:
        start = perf_counter()
        unlimited = {"WARPOST_CLICKS_A_SECOND": "0", "WARPOST_REQUESTS_A_SECOND": "0"}
        async with running(stand_in, data, **unlimited) as process:
            crowd, readings = Crowd(stand_in, templates), []
            await (await crowd.click()).answer
            print(f"Start-up, to the first answer: {perf_counter() - start:.2f} s", flush=True)
            watching = asyncio.create_task(watch_memory(process, readings))
            acks, posts, memory, stolen_before = [], [], [], stolen()
            for _ in range(10):
                some, their_posts = await crowd.run(RATE, seconds / 10)
                acks, posts, memory = acks + some, posts + their_posts, [*memory, readings[-1][0]]
            report(f"{RATE} a second for {seconds} s", acks, posts)
            print(f"  resident MB, by tenths: {memory}; posts missing: {len(crowd.clicked)}")
            share = (stolen() - stolen_before) / seconds / os.cpu_count()
            print(f"  processor time lost to other tenants: {share:.0%}")
            for rate in HIGHER_RATES:
                report(
                    f"{rate} a second for {HIGHER_SECONDS} s",
                    *await crowd.run(rate, HIGHER_SECONDS),
                )
                if quantiles(crowd.posted, n=20)[-1] > FALLEN_BEHIND:
                    break
            await beside_heavy_jobs(crowd, HeavyJobs(stand_in, heavy_ids))
            watching.cancel()
            shared_once, summed = map(max, zip(*readings, strict=True))
            print(f"Peak memory: {shared_once} MB, or {summed} MB as a sum of RSS")
            print(f"Posts missing: {len(crowd.clicked)}")
            start = perf_counter()
            process.terminate()
            code = await process.wait()
            print(f"SIGTERM while computers think: exit {code} in {perf_counter() - start:.2f} s")
    check_log(data)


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
            await copy(stock, templates, range(FIRST, FIRST + sizes[name]))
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


async def main(folder, seconds):
    async with stocking(folder / "data") as stock:
        templates, heavy_ids = await make_templates(stock), await stock_heavy_games(stock)
        await copy(stock, templates, range(FIRST, FIRST + GAMES))
    # Neither the setting-up nor the stand-in's own garbage should count against the bot.
    os.sync()
    gc.freeze()
    await on_the_wire(folder / "data", templates, heavy_ids, seconds)
    await on_disk(folder / "disk")
    await growth(folder)


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        uvloop.run(main(Path(temporary), int(sys.argv[1]) if sys.argv[1:] else 600))
