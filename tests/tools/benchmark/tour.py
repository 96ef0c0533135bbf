"""Timing one server: its history is written, the games' examples are given, the scenes played."""

import asyncio
import re
import sys
import traceback
from contextlib import contextmanager
from inspect import getsource
from random import Random

from bot.chat.address import OnPanel
from storage import backups
from storage.schema import FILE_NAME
from tests.tools.benchmark.bench import running_bench
from tests.tools.benchmark.history import History
from tests.tools.benchmark.scenes import LAST, SCENES


@contextmanager
def _going_on(bench, failures, what):
    """A failure spoils only the rows that it keeps from being reached."""
    try:
        yield
    except Exception:
        failures.append(what)
        print(f"{what} failed:\n{traceback.format_exc(limit=-4)}", file=sys.stderr)
        bench.server.errors.lines.clear()


async def _give(bench, example, players, channel):
    table = await bench.plant(example.position, players, channel)
    player, seat = players[example.seat], example.position.record.seats[example.seat]
    if example.suggests:
        await player.suggestions(example.command, example.suggests, channel, **example.options)
    elif example.command:
        await player.slash(example.command, channel, **example.options)
    else:
        await player.follow(channel, OnPanel(example.seat, seat.ticket, example.path), table=table)


def _scenes(plan, bench):
    """For a few rows, yield the scenes that name them, and the others only while one is missing."""
    names = {re.sub(r"^/|^.*[:.] ?(?=\w)| \w+:…$", "", row) for row in plan.wanted}
    named = [s for s in SCENES if not plan.filtered or any(n in getsource(s) for n in names)]
    first = sorted((s for s in SCENES if s not in LAST), key=lambda scene: scene not in named)
    for scene in [*first, *LAST]:
        if scene in named or plan.wanted - bench.figures.keys():
            yield scene


async def _tour(folder, size, plan):
    failures = []
    async with running_bench(folder / "bot", plan.clock, Random(plan.seed)) as bench:
        history = History(bench, size, plan.samples)
        await bench.database.transact(history.write)
        await bench.database.wipe_deleted()
        (folder / "cli").mkdir()
        backups.copy(bench.database.path, folder / "cli" / FILE_NAME)
        await bench.start_workers()
        players, channel = bench.members(6), bench.channel()
        for row, example in plan.examples.items():
            with _going_on(bench, failures, row):
                await _give(bench, example, players, channel)
        for scene in _scenes(plan, bench):
            with _going_on(bench, failures, scene.__name__):
                await scene(bench, history, plan.samples)
        return bench.worst(), failures


def tour(folder, size, plan):
    """Return each row's worst figures, and what failed. `folder/cli` gets a copy of the history."""
    return asyncio.run(_tour(folder, size, plan))
