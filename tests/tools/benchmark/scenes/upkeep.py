"""What the bot does by itself, and deleting a person's data and a server's."""

from bot.chat.address import NO_TABLE, Address, Sure, Verb
from bot.table.deadlines.clock import DAY
from tests.tools.benchmark.rows import SWEEPS


async def time_passing(bench, history, samples):
    """Each of the regular's games is due for a reminder, and the whole queue expires."""
    for thread in history.own_threads:
        table = await bench.services.tables.in_channel(thread.id)
        for seat in table.awaited:
            await bench.amend(thread, seat, waited=0.9 * DAY)
    await bench.database.write("UPDATE seekers SET expires_at = expires_at - ?", 2 * DAY)
    await bench.services.hubs.owe_greeting(bench.server.guild.id, "en")
    await bench.database.write("UPDATE errands SET due_at = 0")
    await bench.services.people.begin_forgetting(history.members[0].id)
    await bench.member().slash("club find", game="campaign")
    await bench.sweep()


async def forgetting(bench, history, samples):
    sure = Address(NO_TABLE, Verb.FORGET, Sure().path)
    await history.regular.follow(bench.server.channel, Verb.FORGET, sure)


async def restarting(bench, history, samples):
    with bench.timing(SWEEPS[1]):
        await bench.server.restart()


async def leaving_the_server(bench, history, samples):
    await bench.database.write("INSERT INTO departures VALUES (?, 0)", bench.server.guild.id)
    await bench.in_background(SWEEPS[2], bench.server.client._sweeper.purge(present=()))


SCENES = [time_passing, forgetting, restarting, leaving_the_server]
