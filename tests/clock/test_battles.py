"""All the battles of a round share one turn's time."""

from datetime import timedelta
from random import Random

import pytest
from msgspec.structs import replace

from bot.table.changes import clocks, moves, undo
from bot.table.deadlines import schedule
from bot.table.deadlines.clock import DAY, HOUR, MINUTE
from bot.table.table import Person
from rules.core.delegation import Battles, Delegation
from rules.deities.model.actions import EndTurn, March
from rules.deities.model.engagement import Method
from storage.people.people import QuietHours
from storage.tables.changes import Change
from storage.tables.notices import NoticeKind
from tests.clock.world import ANN, BOB, CLEO, NOON
from tests.deities.diagram import Board

PEOPLE = ANN, BOB, CLEO, Person(14, "Dan")
pytestmark = pytest.mark.usefixtures("rough_odds")


async def act(world, seat, action):
    ticket = (await world.table()).seats[seat].ticket
    return await world.change(moves.act, PEOPLE[seat], action, ticket)


async def two_fronts(world, method=Method.DICE, *, sealed=True):
    """Seats 0 and 2 are each about to attack an army of their own size."""
    board = Board(
        "C0 G G G G G G C1\nG G G G G G G G\nG G G G G G G G\nC2 G G G G G G C3",
        sides="good good good good",
        battles=method,
        sealed=sealed,
    )
    for seat, tile in enumerate(("C1", "D1", "C4", "D4")):
        board.civ(seat, delegation=Delegation(Battles.NONE))
        board.put(seat, tile, "6 knight")
    await world.start("campaign", PEOPLE, time="1d")

    def plant(table):
        seats = (
            replace(seat, account=replace(seat.account, up=sealed or not number))
            for number, seat in enumerate(table.seats)
        )
        snapshot = table.game.codec.write(board.world)
        return Change(replace(table.record, snapshot=snapshot, seats=tuple(seats)))

    await world.change(plant)
    return [
        March(next(a.number for a in board.world.armies_of(seat)), board.tile(goal))
        for seat, goal in ((0, "D1"), (2, "D4"))
    ]


async def into_battle(world, method=Method.DICE):
    """Everybody gives their orders at the last moment."""
    first, second = await two_fronts(world, method)
    await world.wait(DAY - MINUTE)
    await act(world, 0, first)
    await act(world, 2, second)
    for seat in range(4):
        table = await act(world, seat, EndTurn())
    assert table.in_battle
    return table


@pytest.mark.parametrize("method", [Method.DICE, Method.SKIRMISH])
@pytest.mark.parametrize("hours", [0.5, 5, 11.9, 100])
async def test_a_round_of_four_seats_takes_two_days_at_most(world, method, hours):
    table, rng = await into_battle(world, method), Random(0)

    while table.in_battle:
        [seat], moves_before = table.awaited, table.record.moves
        left = schedule.next_deadline(table.record, table.now) - table.now.up
        await world.wait(min(hours * HOUR, left + 2))
        if (table := await world.table()).record.moves == moves_before:
            choices = list(table.game.choices(table.view(seat), seat))
            table = await act(world, seat, choices[0] if len(choices) == 2 else rng.choice(choices))

    assert world.wall - NOON <= timedelta(days=2)
    assert table.view(None).world.round == 2
    assert world.channel.shown - world.wall > timedelta(days=2, minutes=-1)
    assert [(seat.misses, seat.account.fought) for seat in table.seats] == 4 * [(0, 0)]


async def test_one_who_sleeps_through_a_battle_leaves_the_others_half_the_time(world):
    [asleep] = (await into_battle(world)).awaited

    await world.wait(12 * HOUR + MINUTE)

    table = await world.table()
    assert world.channel.notices[-1] is NoticeKind.BATTLES_FINISHED
    assert (table.in_battle, asleep in table.awaited) == (True, False)
    assert round((world.channel.shown - world.wall) / timedelta(hours=1)) == 12


async def test_a_battle_spares_the_night_and_takes_a_gift(world):
    for person in PEOPLE:
        await world.people.set_quiet_hours(person.id, QuietHours("UTC", 22, 8))
    await into_battle(world)
    assert world.channel.shown == NOON + timedelta(days=1, hours=21)

    await world.change(clocks.give_time, Person(1, "Mo", moderator=True), 0)

    assert world.channel.shown == NOON + timedelta(days=2, hours=21)


async def test_an_attack_that_is_taken_back_again_and_again_gains_no_time(world):
    attack, _ = await two_fronts(world, Method.SKIRMISH, sealed=False)
    before = await world.table()
    await world.wait(20 * HOUR)

    for _ in range(2):
        table = await act(world, 0, attack)
        await world.wait(5 * HOUR)
        entries = await world.archive.entries(table, before.record.moves)
        entries = [replace(entry, reveals=False) for entry in entries]
        target = max(entry.number for entry in entries if entry.cause == "player")
        await world.change(undo.undo, ANN, undo.Past(target, before.record.snapshot, entries))

    assert world.channel.shown - world.wall == timedelta(hours=48 - 20)
    await act(world, 0, attack)
    assert world.channel.shown - world.wall == timedelta(hours=12 - 5 - 5)
