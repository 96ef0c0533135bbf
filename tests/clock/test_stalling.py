"""Whatever one player does, the other, who only moves and waits, finishes within the bound.

`make stalling` plays many more seeds.
"""

import os
from contextlib import suppress
from random import Random

import pytest

from bot.table.changes import clocks, placings, presence, time_off
from bot.table.deadlines import schedule
from bot.table.deadlines.clock import DAY, HOUR, MINUTE
from bot.table.table import Person
from rules.core.referee import Cause
from rules.core.refusal import Refusal
from storage.people.people import QuietHours
from storage.tables.proposals import Motion
from tests.clock.world import ANN, BOB, CLEO

PACES = {"1h": HOUR, "12h": 12 * HOUR, "2d": 2 * DAY, "off": None}
SEEDS = range(int(os.environ.get("STALLING", "12")))


class Staller:
    """Holds seat 0, under one account or another, and moves only when time is all but up."""

    def __init__(self, world, rng):
        self.world, self.rng, self.person = world, rng, ANN
        self.has_quiet_hours = self.has_left = False
        self.furthest = 0
        tricks = [self.away, self.come_back, self.pause, self.resume, self.undo, self.cycle]
        tricks += [self.rewind, self.vote, self.quiet_hours, self.gift]
        # Each has favourites, which gives long runs of one trick.
        self.tricks = tricks + 6 * rng.sample(tricks, 3)

    async def act(self):
        leaves = self.rng.random() < 0.004
        with suppress(Refusal):
            await self.rng.choice([self.hand_over, self.forget] if leaves else self.tricks)()

    async def away(self):
        days = self.rng.choice([1, 7, 30])
        await self.world.away(self.person, days, computer=self.rng.random() < 0.3)

    async def come_back(self):
        await self.world.away(self.person, 0)
        await self.world.change(presence.come_back, self.person)

    async def pause(self):
        await self.world.change(time_off.pause, self.person)

    async def resume(self):
        await self.world.change(time_off.resume, self.person)

    async def undo(self):
        await self.world.undo(self.person)

    async def cycle(self):
        """Go away, move, come back and take the move back."""
        await self.world.away(self.person, 7)
        await self.move()
        await self.world.away(self.person, 0)
        await self.undo()

    async def move(self):
        if 0 in (await self.world.table()).awaited:
            await self.world.move(self.person)
            await self.count_moves()

    async def count_moves(self):
        """Note the most moves of its own that the game has ever had standing at once."""
        entries = await self.world.archive.entries(await self.world.table())
        chosen = (e for e in entries if e.cause in (Cause.PLAYER, Cause.COMPUTER) and not e.undone)
        self.furthest = max(self.furthest, sum(entry.seat == 0 for entry in chosen))

    async def rewind(self):
        table = await self.world.table()
        past = await self.world.archive.past(table, self.rng.randrange(table.record.moves))
        await self.world.propose(self.person, Motion.REWIND, past, move=past.target)

    async def vote(self):
        motion, subject = self.rng.choice(
            [
                (Motion.DRAW, {}),
                (Motion.ABANDON, {}),
                (Motion.TIME_OFF, {}),
                (Motion.DEADLINE, {"time": self.rng.choice(["off", "1h", "14d"])}),
                (Motion.REPLACE, {"seat": 1}),
            ]
        )
        await self.world.propose(self.person, motion, **subject)

    async def quiet_hours(self):
        """Put the hours around the present deadline."""
        start = (self.world.channel.shown or self.world.wall).hour
        hours = QuietHours("UTC", start, (start + self.rng.choice([10, 22, 23])) % 24)
        await self.world.people.set_quiet_hours(self.person.id, hours)
        self.has_quiet_hours = True

    async def gift(self):
        await self.world.change(
            clocks.give_time, self.person, clocks.given(await self.world.table())
        )

    async def hand_over(self):
        heir = self.rng.choice([None, self.person.id + 100])
        await self.world.propose(self.person, Motion.HAND_OVER, heir=heir)
        self.has_left = True
        if heir:
            self.person = Person(heir, "Alt")
            await self.world.propose(self.person, Motion.HAND_OVER, heir=heir)

    async def forget(self):
        await self.world.forget(self.person)
        self.has_left = True


def bound(moves, turn, venue, *, quiet):
    """As the manual states it. With no deadline, a clock of 3 days is started after a week."""
    week, turn = (0, turn) if turn else (7 * DAY, 3 * DAY)
    each = max(turn, week) + (DAY if quiet else 0) + MINUTE
    return week + (moves + 1) * each + min(turn, 3 * DAY) + (7 if venue == "league" else 14) * DAY


@pytest.mark.parametrize("seed", SEEDS)
async def test_the_other_player_finishes_within_the_bound(world, rough_odds, seed):
    rng = Random(seed)
    kind, options = rng.choice([*5 * [("siege", {})], ("war", {}), ("antares", {})])
    venue = ("lobby", "queue", "league")[seed % 3]
    pace = rng.choice([pace for pace in PACES if pace != "off" or venue != "league"])
    await world.start(kind, seed=seed, venue=venue, time=pace, **options)

    await outlast(world, rng, pace, venue, [BOB])


@pytest.mark.parametrize("seed", SEEDS[: len(SEEDS) // 6])
async def test_so_do_two_others_who_seal_their_turns(world, seed):
    rng = Random(seed)
    pace = rng.choice(list(PACES))
    await world.start("deities", (ANN, BOB, CLEO), seed=seed, time=pace, rounds="8")

    await outlast(world, rng, pace, "lobby", [BOB, CLEO])


async def take_turns(world, honest):
    while (table := await world.table()).awaited not in ((), (0,)):
        await world.take_turn(honest[max(table.awaited) - 1])
    return table


async def outlast(world, rng, pace, venue, honest):
    table = await world.table()
    staller, patience = Staller(world, rng), (PACES[pace] or 2 * DAY) * 0.9

    while not table.is_over:
        await staller.act()
        table = await world.table()
        deadline = schedule.deadline(table.record, table.seats[0], table.now)
        if deadline and deadline - table.now.up < 2 * MINUTE and rng.random() < 0.9:
            await staller.move()
            table = await world.table()
            deadline = schedule.deadline(table.record, table.seats[0], table.now)

        seconds = rng.uniform(0, patience if 1 in table.awaited else max(2 * patience, 2 * DAY))
        if deadline:
            seconds = min(seconds, max(deadline - table.now.up - MINUTE, 3 * MINUTE))
        await world.wait(seconds, unless_up=1)
        if rng.random() < 0.1:
            await world.restart(after=rng.choice([0, 5 * MINUTE, 9 * HOUR, 20 * DAY]))

        # The staller sees the other coming, and tries to take the turn away.
        if rng.random() < 0.8 and 1 in (await world.table()).awaited:
            with suppress(Refusal):
                await staller.undo()
        if clocks.overdue(await world.table()) == [0]:
            await world.change(clocks.start_clock, BOB)
        table = await take_turns(world, honest)

        await staller.count_moves()
        most = bound(staller.furthest, PACES[pace], venue, quiet=staller.has_quiet_hours)
        assert world.waited[(0,)] <= most
        for seat, account in enumerate(seat.account for seat in table.seats):
            could_move = sum(time for awaited, time in world.waited.items() if seat in awaited)
            assert account.earlier + account.waited <= could_move + 1
        for person, seat in zip(honest, table.seats[1:], strict=True):
            assert (seat.account.reserve_spent, seat.account.time_off) == (0, 0)
            assert (seat.user_id, seat.misses) == (person.id, 0)

    assert table.status == "finished"
    assert world.people.is_rated(table.id)
    if staller.has_left:
        assert placings.places(table)[0] == len(table.seats)
