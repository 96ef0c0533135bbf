"""Timing each command of `warpost` in a process of its own, which knows only a stand-in Discord."""

import asyncio
import gzip
import socket
from datetime import date, timedelta
from time import perf_counter

from bot.cli.parser import COMMANDS
from tests.packs.making import EXAMPLES
from tests.tools.benchmark import rows
from tests.tools.benchmark.watch import Figures
from tests.wire import process
from tests.wire.stand_in import StandIn

_RELEASED = process.ROOT / "tests" / "released"


def _arguments(folder, rng):
    """Return what each command that runs to its end is given."""
    seed, day = rng.randrange(10**6), date(2027, 1, 1) + timedelta(rng.randrange(3650))
    game, army = rng.choice(["war", "antares", "deities"]), f"{rng.randint(2, 6)} militia"
    export = rng.choice(sorted(_RELEASED.rglob("*-finished.json.gz")))
    (folder / "export.json").write_bytes(gzip.decompress(export.read_bytes()))
    return {
        "rules": [game],
        "odds": ["deities", "--attacker", army, "--defender", "2 knights"],
        "puzzle": ["--date", day],
        "simulate": ["siege", "--games", 10, "--seed", seed, "--jobs", 1],
        "price": ["siege", "--battles", 3000, "--seed", seed, "--jobs", 1],
        "map": [game, "--seed", seed],
        "pack": ["deities", EXAMPLES / "deities.toml"],
        "verify": [folder / "export.json"],
        "backup": [folder / "copy.sqlite3"],
        "restore": [folder / "copy.sqlite3"],
        "doctor": [],
    }


def _free_address():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return f"127.0.0.1:{listener.getsockname()[1]}"


async def _to_its_end(discord, data, name, *arguments, **settings):
    start = perf_counter()
    code, printed = await process.command(discord, data, name, *arguments, **settings)
    assert code == 0, f"warpost {name}: {printed}"
    return perf_counter() - start


async def _run_and_health(discord, data):
    """The bot is timed up to its first answer."""
    start, monitor = perf_counter(), {"WARPOST_MONITOR": _free_address()}
    async with process.running(discord, data, **monitor):
        await (await discord.slash(1, 100, 11, "help")).answer
        started = perf_counter() - start
        await asyncio.sleep(1)
        return {"run": started, "health": await _to_its_end(discord, data, "health", **monitor)}


async def _demo(discord, data):
    """It is timed up to printing its address."""
    start = perf_counter()
    demo = await asyncio.create_subprocess_exec(
        *(*process.WARPOST, "demo", "--no-browser"),
        env=process.environment(discord, data, {}),
        stdout=asyncio.subprocess.PIPE,
        cwd=process.ROOT,
    )
    try:
        assert b"http://" in await demo.stdout.readline()
        return perf_counter() - start
    finally:
        if demo.returncode is None:
            demo.terminate()
        await demo.wait()


async def times(folder, rng, wanted):
    """Return the figures of the wanted commands, on the data in `folder/cli`."""
    data, found = folder / "cli", {}
    names = {name for name in COMMANDS if rows.of_program(name) in wanted}
    names |= {"backup"} if "restore" in names else set()
    async with StandIn() as discord:
        for name, arguments in _arguments(folder, rng).items():
            if name in names:
                found[name] = await _to_its_end(discord, data, name, *arguments)
        if names & {"run", "health"}:
            found |= await _run_and_health(discord, data)
        if "demo" in names:
            found["demo"] = await _demo(discord, data)
    return {rows.of_program(name): Figures(seconds) for name, seconds in found.items()}
