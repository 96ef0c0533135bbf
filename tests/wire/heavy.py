"""The heaviest things that people can set going, for `make load` to run beside its crowd."""

import asyncio
from functools import partial
from time import perf_counter

from bot.chat.address import Address, Sure, Verb
from bot.table.changes import moves
from bot.table.table import Person
from rules.core.maps import MAP
from tests.wire.stand_in import said
from tests.wire.stock import GUILD, PEOPLE
from tests.wire.templates import FIRST_CHANNEL, copy, guild_of

ANN = PEOPLE[0]
RESIGNED, LARGE, LARGE_RESIGNED, FINISHED = (501, 502, 503), 504, 505, 506
RECAPS = 18
_LAST_ROUND, _ROUNDS_LEFT = 40, 5
_LARGE_COPIES, _BY_ROUND = range(20_000, 20_020), 21_000
"""Tables' ids. When a computer has won one copy, play goes on in the next."""


def largest_map():
    rows = [["GGGPGGGDGG"[(3 * x + 7 * y) % 10] for x in range(48)] for y in range(36)]
    for seat in range(6):
        rows[9 + 18 * (seat // 3)][8 + 16 * (seat % 3)] = str(seat + 1)
    return "\n".join(map("".join, rows))


async def _late_in(stock, table):
    """Return the id of a copy of the game a few rounds before its end, whenever that comes."""
    saved = []
    while table.awaited and (now := table.view(0).world.round) < _LAST_ROUND:
        saved.append(_BY_ROUND + now)
        await copy(stock, [table.id], saved[-1:])
        table = await stock.play(
            table, lambda t, now=now: t.view(0).world.round > now and not t.in_battle
        )
    return saved[-_ROUNDS_LEFT]


async def stock_heavy_games(stock):
    """Return the tables' ids by channel."""
    alone = {"people": [ANN], "computers": ["normal"] * 5}
    large = {"people": [ANN], "computers": ["hard"] * 5, MAP: largest_map()}
    large |= {"rounds": "99", "cities": "10", "turns": "sequential"}
    tables = {channel: await stock.start("deities", channel, **alone) for channel in RESIGNED}
    for channel in (LARGE, LARGE_RESIGNED):
        tables[channel] = await stock.start("campaign", channel, **large)
    finished = await stock.start("deities", FINISHED, **alone)
    tables[FINISHED] = await stock.change(finished, moves.resign, Person(ANN, f"User {ANN}"))
    await copy(stock, [await _late_in(stock, tables[LARGE])], _LARGE_COPIES)
    await stock.mark_all_delivered()
    return {channel: table.id for channel, table in tables.items()}


class HeavyJobs:
    def __init__(self, stand_in, ids):
        self.stand_in, self.ids = stand_in, ids
        self.interactions, self.large_turns = [], []

    async def _click(self, channel, user, verb, steps=()):
        custom_id = Address(self.ids[channel], verb, steps).custom_id(0)
        self.interactions.append(await self.stand_in.click(GUILD, channel, user, custom_id))

    async def run(self):
        """Resign four games, press Recap many times, and end turn after turn on the largest map."""
        for channel in (*RESIGNED, LARGE_RESIGNED):
            await self._click(channel, ANN, Verb.RESIGN, Sure().path)
        for _ in range(RECAPS):
            await self._click(FINISHED, 99, Verb.RECAP)
        for table in _LARGE_COPIES:
            await self._play_out(partial(self._type, table))
        raise AssertionError("every copy of the largest game is over")

    async def _play_out(self, type_):
        await type_("battle auto", battles="all", retreats=True)
        status = ""
        while "Game over" not in status:
            start = perf_counter()
            await type_("end")
            while "thinking" in (status := await type_("game status")):  # noqa: ASYNC110
                await asyncio.sleep(0.5)
            self.large_turns.append(perf_counter() - start)
            await asyncio.sleep(1)

    async def _type(self, table, command, **options):
        where = guild_of(table), FIRST_CHANNEL + table, ANN
        self.interactions.append(await self.stand_in.slash(*where, command, **options))
        return said(await self.interactions[-1].answer)
