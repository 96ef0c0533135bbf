"""The first round of a league of 64, within Discord's rate limits and across two kills."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from storage.schema import FILE_NAME
from tests.wire.limits import RateLimits
from tests.wire.process import check_log, running, until
from tests.wire.stand_in import StandIn, button

GUILD, CHANNEL, ORGANISER = 1, 5, 9
PLAYERS = range(101, 165)


def _read(data, query):
    with closing(sqlite3.connect(data / FILE_NAME)) as connection:
        return connection.execute(query).fetchall()


async def _sign_up(discord):
    options = {"name": "Open", "game": "siege", "format": "swiss"}
    await (await discord.slash(GUILD, CHANNEL, ORGANISER, "league new", **options)).answer
    sign_up = button(discord.posts[CHANNEL][0], "Sign up")
    clicks = [await discord.click(GUILD, CHANNEL, user, sign_up, public=True) for user in PLAYERS]
    await asyncio.gather(*(click.answer for click in clicks))


async def _kill(discord, process, when):
    """It dies after Discord has done a thing, and before it hears so."""
    discord.on_post = lambda channel: when(channel) and process.kill()
    await asyncio.wait_for(process.wait(), 120)
    discord.on_post = lambda channel: None


async def first_round(data, window):
    """`window` is the seconds in which a route takes five requests. Return the figures."""
    async with StandIn() as discord:
        discord.channels, discord.limits = [CHANNEL], RateLimits(window)
        async with running(discord, data) as process:
            await _sign_up(discord)
            start = perf_counter()
            await _kill(discord, process, lambda c: c == CHANNEL and len(discord.threads) == 9)
        async with running(discord, data) as process:
            await _kill(discord, process, lambda c: c != CHANNEL and len(discord.threads) == 20)
        async with running(discord, data):
            await until(lambda: len(discord.threads) == 32, 120)
            await until(lambda: not _read(data, "SELECT * FROM errands"))
    check_log(data)
    _check(discord, data)
    limits, seconds = discord.limits, round(perf_counter() - start)
    return {"seconds": seconds, "busiest second": limits.busiest_second, "429s": limits.refused}


def _check(discord, data):
    tables = _read(data, "SELECT channel_id, status FROM tables")
    assert sorted(tables) == [(thread, "running") for thread in sorted(discord.threads)]
    assert len(discord.posts[CHANNEL]) == 2 + 32, "the sign-up, a bulletin and a card for each game"
    for thread, made in discord.threads.items():
        [post] = discord.posts[thread]
        assert set(map(int, post["allowed_mentions"]["users"])) == made["members"]
    assert sorted(user for made in discord.threads.values() for user in made["members"]) == [
        *PLAYERS
    ]


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        print(asyncio.run(first_round(Path(folder) / "data", window=5)))
