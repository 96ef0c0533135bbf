"""The real bot under a crowd's clicks, and then a bare one under the same."""

import asyncio
import json
import os
import sys
from contextlib import suppress
from time import perf_counter
from typing import NamedTuple

from tests.wire.heavy import HeavyJobs
from tests.wire.load.crowd import ENDS_TURN, Crowd, Waits, ms
from tests.wire.load.gauges import MAIN, STAND_IN, Memory, Stopwatch, stolen
from tests.wire.process import check_log, running
from tests.wire.stand_in import StandIn
from tests.wire.templates import GUILDS

RATE, HIGHER_RATES = 100, (150, 200, 250, 300)
HEAVY_SECONDS, HIGHER_SECONDS, BARE_SECONDS = 60, 20, 60
_PARTS = 10
_UNLIMITED = {"WARPOST_CLICKS_A_SECOND": "0", "WARPOST_REQUESTS_A_SECOND": "0"}


class Steady(NamedTuple):
    waits: Waits
    costs: dict
    """By job, the milliseconds of processor time for ten clicks, of which one ends a turn."""

    @property
    def cost(self):
        return sum(self.costs.values()) - self.costs[STAND_IN]

    def report(self, name):
        self.waits.report(name)
        print(f"  processor ms for a turn with its nine clicks: {_listed(self.costs, '.1f')}")


def _listed(by_job, form):
    return ", ".join(f"{job} {value:{form}}" for job, value in by_job.items() if value)


async def steadily(crowd, process, rate, seconds, parts=1, after_each=lambda: None):
    waits, stopwatch = Waits([], [], [], []), Stopwatch(process)
    for _ in range(parts):
        for so_far, more in zip(waits, await crowd.run(rate, seconds), strict=True):
            so_far += more
        after_each()
    turns = len(waits.acks) * ENDS_TURN
    return Steady(waits, {job: 1000 * used / turns for job, used in stopwatch.read().items()})


async def soak(crowd, process, memory, rate, seconds):
    readings, stolen_before = [], stolen()
    steady = await steadily(
        crowd, process, rate, seconds / _PARTS, _PARTS, lambda: readings.append(memory.latest)
    )
    steady.report(f"{rate} a second for {seconds} s")
    print(f"  resident MB, by tenths: {readings}; posts missing: {len(crowd.clicked)}")
    share = (stolen() - stolen_before) / seconds / os.cpu_count()
    print(f"  processor time lost to other tenants: {share:.0%}")
    return steady


async def highest_rate(crowd, process, kept_up):
    """Return the last of ever higher rates that the bot keeps up with, after `kept_up`."""
    for rate in (rate for rate in HIGHER_RATES if rate > kept_up):
        steady = await steadily(crowd, process, rate, HIGHER_SECONDS)
        steady.report(f"{rate} a second for {HIGHER_SECONDS} s")
        if crowd.clicked or not steady.waits.kept_up:
            break
        kept_up = rate
    return kept_up


async def beside_heavy_jobs(crowd, jobs):
    running_jobs = asyncio.create_task(jobs.run())
    waits = await crowd.run(RATE, HEAVY_SECONDS)
    waits.report(f"{RATE} a second beside heavy jobs for {HEAVY_SECONDS} s")
    running_jobs.cancel()
    with suppress(asyncio.CancelledError):
        await running_jobs
    acks = [i.acknowledged - i.sent for i in jobs.interactions if i.acknowledged]
    print(f"  the heavy jobs' own clicks: acknowledged in {1000 * max(acks):.0f} ms at most")
    print(f"  seconds for each turn on the largest map: {[round(s) for s in jobs.large_turns]}")


async def bare_bot(data, templates, answers, rate, seconds):
    """A crowd begins as the soak's did, so Warpost has answered a click of each of its kinds."""
    script = data.parent / "answers.json"
    script.write_text(json.dumps({"templates": len(templates), "answers": answers}))
    command = (sys.executable, "-m", "tests.wire.load.bare", script)
    async with (
        StandIn(range(1, GUILDS + 1), remembers=False) as stand_in,
        running(stand_in, data, command) as process,
    ):
        crowd = Crowd(stand_in, templates)
        await (await crowd.click()).answer
        steady = await steadily(crowd, process, rate, seconds)
    steady.report(f"A bare discord.py bot, {rate} a second for {seconds} s")
    return steady


async def on_the_wire(data, templates, rate, seconds, heavy_ids=None):
    """Without heavy games it tries no higher rate either."""
    async with StandIn(range(1, GUILDS + 1), remembers=False) as stand_in:
        start = perf_counter()
        async with running(stand_in, data, **_UNLIMITED) as process:
            crowd, memory = Crowd(stand_in, templates), Memory(process)
            await (await crowd.click()).answer
            print(f"Start-up, to the first answer: {perf_counter() - start:.2f} s", flush=True)
            watching = asyncio.create_task(memory.watch())
            steady = await soak(crowd, process, memory, rate, seconds)
            kept_up = rate if steady.waits.kept_up and not crowd.clicked else 0
            if heavy_ids:
                kept_up = kept_up and await highest_rate(crowd, process, kept_up)
                await beside_heavy_jobs(crowd, HeavyJobs(stand_in, heavy_ids))
            watching.cancel()
            print(f"Posts missing: {len(crowd.clicked)}")
            start = perf_counter()
            process.terminate()
            code = await process.wait()
            print(f"SIGTERM: exit {code} in {perf_counter() - start:.2f} s")
    bare = await bare_bot(data, templates, crowd.answers, rate, min(seconds, BARE_SECONDS))
    check_log(data)
    main, floor = steady.costs[MAIN], bare.costs[MAIN]
    print(f"The bot's processor time for a turn with its nine clicks: {steady.cost:.1f} ms")
    print(f"The main process against the bare bot: {main:.1f} / {floor:.1f} = {main / floor:.2f}×")
    print(f"Turns a second kept up with, of the rates tried: {kept_up * ENDS_TURN:.0f}")
    print(f"A turn posted at {rate} clicks a second, p95: {ms(steady.waits.posts, 95)}")
    print(
        f"Peak memory: {memory.at_peak.total():.0f} MB ({_listed(memory.at_peak, '.0f')})", end=""
    )
    print(f", or {memory.summed:.0f} MB as a sum of RSS", flush=True)
