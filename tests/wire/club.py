"""The club under Discord's limits and delays: `make soak`, or `python -m tests.wire.club`."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from discord import ChannelType

from tests.harness.waiting import HANG
from tests.wire.limits import RateLimits
from tests.wire.process import check_log, read, running, until
from tests.wire.stand_in import StandIn, button, said

GUILD, CHANNEL, ORGANISER = 1, 5, 9
PLAYERS = range(101, 165)


async def sign_up(discord, players):
    """The last of them fills the league, which starts it."""
    options = {"name": "Open", "game": "siege", "format": "swiss", "places": len(players)}
    await (await discord.slash(GUILD, CHANNEL, ORGANISER, "league new", **options)).answer
    custom_id = button(discord.posts[CHANNEL][0], "Sign up")
    clicks = [await discord.click(GUILD, CHANNEL, user, custom_id, public=True) for user in players]
    await asyncio.gather(*(click.answer for click in clicks))


async def kill(discord, process, when):
    """It dies after Discord has done a thing, and before it hears so."""
    discord.channels.on_post = lambda channel: when(channel) and process.kill()
    await asyncio.wait_for(process.wait(), HANG)
    discord.channels.on_post = lambda channel: None


def _figures(discord, start):
    limits, seconds = discord.limits, round(perf_counter() - start)
    return {"seconds": seconds, "busiest second": limits.busiest_second, "429s": limits.refused}


async def first_round(data, limits):
    """Open that of a league of 64, across two kills."""
    async with StandIn(limits=limits) as discord:
        discord.channels.types[CHANNEL] = ChannelType.text
        async with running(discord, data) as process:
            await sign_up(discord, PLAYERS)
            start = perf_counter()
            await kill(discord, process, lambda c: c == CHANNEL and len(discord.threads) == 9)
        async with running(discord, data) as process:
            await kill(discord, process, lambda c: c != CHANNEL and len(discord.threads) == 20)
        async with running(discord, data):
            await until(lambda: len(discord.threads) == 32)
            # The league's own errand stays, for the end of its round.
            owed = "SELECT * FROM errands WHERE kind != 'league' OR due_at = 0"
            await until(lambda: not read(data, owed))
    check_log(data)
    tables = read(data, "SELECT channel_id, status FROM tables")
    assert sorted(tables) == [(thread, "running") for thread in sorted(discord.threads)]
    assert len(discord.posts[CHANNEL]) == 2 + 32, "the sign-up, a bulletin and a card for each game"
    for id_, thread in discord.threads.items():
        [_how_long_it_has, post] = discord.posts[id_]
        assert set(map(int, post["allowed_mentions"]["users"])) == thread.members
    assert sorted(user for t in discord.threads.values() for user in t.members) == [*PLAYERS]
    return _figures(discord, start)


async def rush(discord, data, games):
    """So many people ask for a lobby or a tutorial at once, in the stand-in's channels by turns."""
    start, channels, users = perf_counter(), list(discord.channels.types), range(101, 101 + games)
    asked = [
        await discord.slash(
            GUILD,
            channels[user % len(channels)],
            user,
            "tutorial" if user % 2 else "game new",
            game="siege",
            thread=True,
        )
        for user in users
    ]
    answers = [said(await interaction.answer) for interaction in asked]
    answered = round(perf_counter() - start)
    await until(lambda: not read(data, "SELECT * FROM errands"), 1200)
    assert sorted(user for t in discord.threads.values() for user in t.members) == [*users]
    assert [len(discord.posts[thread]) for thread in discord.threads] == [1] * games
    assert sum(len(discord.posts[channel]) for channel in channels) == games, "a card for each"
    promises = (" is in <#", "I will add you to it.")
    assert all(any(promise in text for promise in promises) for text in answers), answers
    return _figures(discord, start) | {"all answered in": answered}


async def hundred_games(data):
    async with StandIn(limits=RateLimits()) as discord:
        discord.channels.types = dict.fromkeys((5, 6, 7), ChannelType.text)
        async with running(discord, data):
            figures = await rush(discord, data, 100)
    check_log(data)
    return figures


async def main(folder):
    league = await first_round(folder / "league", RateLimits())
    print("A league of 64:", league, flush=True)
    games = await hundred_games(folder / "rush")
    print("100 games at once:", games)
    assert league["429s"] == games["429s"] == []


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(main(Path(temporary)))
