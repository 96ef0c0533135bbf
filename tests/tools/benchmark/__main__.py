"""Time every command, suggestion, panel, errand and sweep, on a new server and on a large one.

It fails if one of them is not reached, or only refused.
"""

import argparse
import asyncio
import gc
import multiprocessing
import platform
import secrets
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter, thread_time

from bot.cli.parser import COMMANDS
from tests.harness.server import running_server
from tests.tools import costly_files
from tests.tools.benchmark import plan, programs, report, rows, sizes, workloads
from tests.tools.benchmark.tour import tour


def _options():
    parser = argparse.ArgumentParser("make benchmark", description=__doc__)
    parser.add_argument(
        "words", nargs="*", help="time only the rows that have one of these in them"
    )
    parser.add_argument("--seed", default=secrets.token_hex(3), help="default: a new one")
    parser.add_argument(
        "--processor", action="store_true", help="count holds in processor time, on a busy machine"
    )
    parser.add_argument(
        "--engines", action="store_true", help="time the rules, the pictures and files instead"
    )
    return parser.parse_args()


async def _rows_in_discord():
    with TemporaryDirectory() as data:
        async with running_server(Path(data)) as server:
            return rows.in_discord(server.client.tree)


def _time_server(size, planned, wanted):
    """Each bot has a process of its own, so that it finds nothing cached."""
    spawn = multiprocessing.get_context("spawn")
    with TemporaryDirectory() as folder, ProcessPoolExecutor(1, spawn) as pool:
        figures, failures = pool.submit(tour, Path(folder), size, planned).result()
        figures |= asyncio.run(programs.times(Path(folder), Random(planned.seed), wanted))
    return figures, failures


def _time_everything(options):
    in_discord = asyncio.run(_rows_in_discord())
    wanted = in_discord | set(map(rows.of_program, COMMANDS))
    if options.words:
        wanted = {row for row in wanted if any(w.lower() in row.lower() for w in options.words)}
    if not wanted:
        sys.exit("No row has that in its name. Try “/league”, “panel: antares” or “warpost”.")
    print(f"Seed {options.seed}. The large server has {sizes.LARGE}.\n", flush=True)
    gc.freeze()
    clock = thread_time if options.processor else perf_counter
    planned = plan.make(options.seed, clock, wanted & in_discord, filtered=bool(options.words))
    new, failures = _time_server(sizes.NEW, planned, wanted)
    large, more_failures = _time_server(sizes.LARGE, planned, wanted)
    print(*report.lines(wanted, new, large), sep="\n")
    if missed := [*sorted(wanted - (new.keys() & large.keys())), *failures, *more_failures]:
        sys.exit(f"Not timed: {', '.join(dict.fromkeys(missed))}")


def main():
    options = _options()
    print(f"Python {platform.python_version()} on {platform.machine()}")
    if options.engines:
        workloads.main()
        print()
        costly_files.main()
    else:
        _time_everything(options)


if __name__ == "__main__":
    main()
