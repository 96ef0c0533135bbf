"""The puzzle's figures on the wire, as part of `make puzzles`: opening it, and a rush to do so."""

import asyncio
import sys
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

import uvloop

from bot.chat.address import NO_TABLE, Address, OnPanel, Verb
from bot.chat.games.siege.puzzle.routes import OnPuzzle
from bot.chat.games.siege.routes import PickTarget
from tests.wire.limits import RateLimits
from tests.wire.load.crowd import ms
from tests.wire.process import check_log, read, running, until
from tests.wire.stand_in import StandIn
from tests.wire.stock import GUILD, stocking

PEOPLE, SECONDS = 1000, 60
HALL, FIRST_USER, DUELS = 5, 10_000, range(100, 160)
_SATURDAY = 6


async def timed(opening):
    """Return the seconds until the puzzle has come, with its picture."""
    interaction = await opening
    assert (await interaction.answer)["uploaded"]
    return perf_counter() - interaction.sent


def opened(discord, user):
    """Every other person presses a public button, and the rest type the command."""
    if user % 2:
        return discord.slash(GUILD, HALL, user, "puzzle")
    button = Address(NO_TABLE, Verb.PUZZLE).custom_id(0)
    return discord.click(GUILD, HALL, user, button, public=True)


async def stock_duels(data):
    """Return a click that makes a move in each of the duels."""
    clicks = []
    async with stocking(data) as stock:
        for channel in DUELS:
            table = await stock.start("siege", channel)
            table = await stock.play(table, lambda table: table.view(None).battle is not None)
            seat, move = stock.choice(table)
            sitter, path = table.seats[seat], PickTarget(move.die, move.unit, move.target).path
            button = Address.of(table.id, OnPanel(seat, sitter.ticket, path)).custom_id(0)
            clicks.append((GUILD, channel, sitter.user_id, button))
        await stock.mark_all_delivered()
    return clicks


async def moved(discord, clicks):
    """Return the seconds to the answer to each move: its post, or the edit of its prompt."""
    times = []
    for click in clicks:
        made = await discord.click(*click, public=True)
        await until(lambda made=made: made.answer.done() or discord.posts[made.channel])
        times.append(perf_counter() - made.sent)
        await asyncio.sleep(0.05)
    return times


def made(data):
    return read(data, "SELECT count(*) FROM puzzles")[0][0]


async def alone(data):
    clicks = await stock_duels(data)
    async with StandIn() as discord, running(discord, data):
        await until(lambda: made(data) == 3, 600)
        await moved(discord, clicks[:2])
        first = await timed(opened(discord, FIRST_USER))
        times = [await timed(opened(discord, FIRST_USER + n)) for n in range(1, 101)]
        print(f"Opening: the first {1000 * first:.0f} ms, which draws it;", end=" ")
        print(f"then median {ms(times, 50)}, p99 {ms(times, 99)}")
        quiet = await moved(discord, clicks[2::2])
        today = datetime.now(UTC).date()
        saturday = today.toordinal() - today.isoweekday() + _SATURDAY
        for week in range(1, 21):
            button = Address.of(NO_TABLE, OnPuzzle(saturday - 7 * week, 0)).custom_id(0)
            await discord.click(GUILD, HALL, FIRST_USER + week, button)
        busy = await moved(discord, clicks[3::2])
        assert made(data) < 23, "the making was over before the moves"
        for name, times in (("nothing", quiet), ("20 Saturdays' puzzles", busy)):
            print(f"A duel's move, making {name}: median {ms(times, 50)}, p95 {ms(times, 95)}")
    check_log(data)


async def rush(data, people=PEOPLE, seconds=SECONDS):
    """Discord's limits and delays hold. The puzzle is made, as it is by any midnight."""
    limits, rng = RateLimits(), Random(0)
    async with StandIn(limits=limits) as discord, running(discord, data):
        await until(lambda: made(data), 600)
        start, waits = perf_counter(), []
        for n, due in enumerate(sorted(rng.uniform(0, seconds) for _ in range(people))):
            await asyncio.sleep(start + due - perf_counter())
            waits.append(asyncio.create_task(timed(opened(discord, FIRST_USER + n))))
        async with asyncio.timeout(120):
            times = await asyncio.gather(*waits)
    check_log(data)
    acks = [each.acknowledged - each.sent for each in discord.interactions.values()]
    print(f"{people} open it in {seconds} s: {len(limits.refused)} requests refused")
    print(f"  requests that count towards the 50 a second: at most {limits.busiest_second}")
    print(f"  acknowledged: median {ms(acks, 50)}, longest {max(acks):.2f} s")
    print(f"  shown, with Discord's delays: median {ms(times, 50)}, p95 {ms(times, 95)}")
    assert limits.refused == []


async def main(folder, people):
    for name in ("alone", "rush"):
        (folder / name).mkdir()
    await alone(folder / "alone" / "data")
    await rush(folder / "rush" / "data", people)


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        uvloop.run(main(Path(temporary), int(sys.argv[1]) if sys.argv[1:] else PEOPLE))
