"""`/privacy` at any moment of a league, with slow posts and kills: a part of `make soak`."""

import asyncio
import json
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from discord import ChannelType

from bot.chat.address import NO_TABLE, Address, Sure, Verb
from tests.wire.club import CHANNEL, GUILD, sign_up
from tests.wire.limits import RateLimits
from tests.wire.process import check_log, read, running, until
from tests.wire.stand_in import StandIn, said

ZED = 987_654_321_012_345
"""His name has his id in it, so one search finds both."""
DELETE = Address(NO_TABLE, Verb.FORGET, Sure().path).custom_id(0)


def traces(data):
    """Return the tables of the database that hold his name or his id."""
    names = [name for (name,) in read(data, "SELECT name FROM sqlite_schema WHERE type = 'table'")]
    return [name for name in names if str(ZED) in repr(read(data, f"SELECT * FROM {name}"))]


async def _at_rest(data):
    owed = """SELECT 1 FROM errands WHERE due_at < unixepoch() + 60
              UNION ALL SELECT 1 FROM posts WHERE message_id IS NULL"""
    await until(lambda: not read(data, owed))


async def delete_at(data, limits, moment, kill_after=None):
    """He deletes his data so many seconds after a league has filled. The bot may then be killed."""
    async with StandIn(limits=limits) as discord:
        discord.channels.types[CHANNEL] = ChannelType.text
        later = []
        async with running(discord, data) as process:
            await (await discord.slash(GUILD, CHANNEL, ZED, "club find", game="war")).answer
            await sign_up(discord, [ZED, 101, 102, 103])
            await asyncio.sleep(moment)
            deletion = await discord.click(GUILD, CHANNEL, ZED, DELETE)
            if kill_after is not None:
                # Once it has stored the request, nobody need ask again.
                await until(lambda: not read(data, "SELECT 1 FROM seekers"))
                await asyncio.sleep(kill_after)
                process.kill()
            else:
                assert "backups" in said(await deletion.answer)
                assert traces(data) == []
                discord.channels.on_post = lambda c: later.extend(discord.posts[c][-1:])
                await _at_rest(data)
        if kill_after is not None:
            async with running(discord, data):
                await _at_rest(data)
    check_log(data)
    assert traces(data) == []
    assert not [post for post in later if str(ZED) in json.dumps(post)]
    assert not [thread for thread in discord.threads.values() if str(ZED) in thread.name]


async def main(folder, tries=24):
    rng = Random(0)
    for number in range(tries):
        kill_after = rng.choice([0, 0.003, 0.01, 0.03, 0.3, 1]) if number % 2 else None
        # An answer takes up to 1.5 seconds.
        limits = RateLimits(delay=(0.3, 1.5))
        await delete_at(folder / str(number), limits, rng.uniform(0, 7), kill_after)
    print(f"{tries} deletions, half of them with a kill, left no trace")


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(main(Path(temporary)))
