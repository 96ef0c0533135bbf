"""A seat's reserve, its days off and its quiet hours, to the hour."""

from datetime import timedelta

import pytest

from bot.table.changes import clocks, moves, time_off, undo
from bot.table.deadlines import accounts
from bot.table.deadlines.clock import DAY, HOUR, MINUTE
from bot.table.refusals import Barrier, TableReason
from bot.table.table import Person
from rules.core.delegation import Delegate, Delegation
from storage.people.people import QuietHours
from storage.tables.notices import NoticeKind
from storage.tables.proposals import Motion
from tests.clock.world import ANN, BOB, CLEO, NOON
from tests.harness.scripting import refused

NIGHT = QuietHours("UTC", 22, 8)


def hours_left(world):
    return round((world.channel.shown - world.wall) / timedelta(hours=1), 1)


async def days_off(world, seat):
    table = await world.table()
    return round(accounts.time_off_left(table.record, table.seats[seat].account) / DAY, 2)


async def test_the_reserve_is_spent_once_and_only_by_what_overruns_a_turn(world):
    await world.start("war", time="12h")

    await world.wait(17 * HOUR)
    await world.end_turn(ANN)
    assert hours_left(world) == 12 + 12
    await world.wait(11 * HOUR)
    await world.end_turn(BOB)

    assert hours_left(world) == 12 + 12 - 5
    assert NoticeKind.MISSED not in world.channel.notices


async def test_a_reserve_is_three_days_at_most(world):
    await world.start("war", time="7d")

    assert hours_left(world) == (7 + 3) * 24


@pytest.mark.parametrize("venue", ["lobby", "queue", "league"])
async def test_going_away_around_a_move_and_taking_it_back_gains_nothing(world, venue):
    first, _ = await world.start_battle(time="1d", venue=venue)
    await world.wait(10 * HOUR)

    await world.away(first, 7)
    await world.move(first)
    await world.away(first, 0)
    await world.undo(first)

    assert hours_left(world) == 48 - 10


async def test_taking_back_a_move_that_brought_a_new_turn_takes_its_time_back(world):
    """Whoever has dice left when the other has none is up again at once."""
    await world.start_battle(time="1d", bouts="3")
    while True:
        await world.wait(10 * HOUR)
        [seat] = (await world.table()).awaited
        table = await world.move((ANN, BOB)[seat])
        if table.awaited == (seat,) and undo.may_undo(
            table, seat, await world.archive.entries(table)
        ):
            break
    assert hours_left(world) == 48

    await world.undo((ANN, BOB)[seat])
    assert hours_left(world) == 48 - 10
    await world.move((ANN, BOB)[seat])

    assert hours_left(world) == 48 - 10


async def test_a_turn_that_was_handed_over_is_taken_back_only_once(world):
    first, second = await world.start_battle(time="1d")
    await world.move(first)
    await world.undo(first)
    await world.move(first)

    with refused(Barrier.TAKEN_BACK_ONCE):
        await world.undo(first)
    await world.take_turn(second)
    table = await world.move(first)

    assert (await world.undo(first)).awaited == (table.seat_of(first.id),)


async def test_friends_take_a_turn_back_as_often_as_they_like(world):
    first, _ = await world.start_battle(time="1d", rated="off")

    for _ in range(3):
        table = await world.move(first)
        assert (await world.undo(first)).awaited == (table.seat_of(first.id),)


@pytest.mark.parametrize(("venue", "days"), [("lobby", 14), ("queue", 14), ("league", 7)])
async def test_absences_and_pauses_share_the_days_off(world, venue, days):
    await world.start("war", time="1d", venue=venue, rated="off" if venue == "queue" else "on")
    await world.change(time_off.pause, ANN)
    await world.wait(3 * DAY)
    await world.change(time_off.resume, BOB)

    await world.away(ANN, 30)

    assert hours_left(world) == (days - 3 + 2) * 24
    await world.wait((days - 3) * DAY)
    await world.away(ANN, 30)
    assert (hours_left(world), await days_off(world, 1)) == (48, days)
    with refused(TableReason.TIME_OFF_SPENT):
        await world.change(time_off.pause, ANN)


async def test_a_pause_ends_with_its_players_days_off(world):
    await world.start("war", time="1d")
    await world.change(time_off.pause, BOB)

    await world.wait(14 * DAY + HOUR)

    assert world.channel.notices[-1] is NoticeKind.TIME_OFF_SPENT
    assert (hours_left(world), await days_off(world, 0)) == (48 - 1, 14)


async def test_days_away_cost_nothing_while_the_game_waits_for_another(world):
    await world.start("war", time="7d")
    await world.away(BOB, 5)

    await world.wait(3 * DAY)
    await world.end_turn(ANN)
    await world.wait(3 * DAY)

    assert await days_off(world, 1) == 14 - 2


async def test_more_days_off_take_everybodys_consent(world):
    await world.start("deities", (ANN, BOB, CLEO), time="1d")

    await world.propose(ANN, Motion.TIME_OFF)
    await world.propose(BOB, Motion.TIME_OFF)
    assert await days_off(world, 0) == 14
    await world.propose(CLEO, Motion.TIME_OFF)

    assert [await days_off(world, seat) for seat in range(3)] == [21, 14, 14]


async def test_friends_have_all_the_days_that_they_want(world):
    await world.start("war", time="1d", rated="off")

    for _ in range(4):
        await world.away(ANN, 30)
        await world.wait(29 * DAY)

    assert hours_left(world) == 24 + 48


async def test_a_gift_adds_to_one_turn_and_a_double_click_gives_once(world):
    await world.start("war", time="12h")

    await world.change(clocks.give_time, BOB, 0)
    for person, so_far in ((BOB, 0), (ANN, 12 * HOUR)):
        with refused(TableReason.STALE_CHOICE):
            await world.change(clocks.give_time, person, so_far)

    assert (hours_left(world), await days_off(world, 1)) == (12 + 12 + 12, 14)
    await world.wait(23 * HOUR)
    await world.end_turn(ANN)
    await world.end_turn(BOB)
    assert hours_left(world) == 12 + 12


async def test_a_gift_that_keeps_a_third_player_waiting_is_paid_for(world):
    await world.start("war", (ANN, BOB, CLEO), time="3d")

    for _ in range(14):
        await world.change(clocks.give_time, CLEO, clocks.given(await world.table()))

    with refused(TableReason.TIME_OFF_SPENT):
        await world.change(clocks.give_time, CLEO, clocks.given(await world.table()))
    await world.change(clocks.give_time, Person(1, "Mo", True), clocks.given(await world.table()))
    assert hours_left(world) == (3 + 3 + 14 + 1) * 24


async def test_a_deadline_in_quiet_hours_comes_an_hour_after_them(world):
    await world.people.set_quiet_hours(ANN.id, NIGHT)
    await world.start("war", time="7h")

    assert world.channel.shown == NOON + timedelta(hours=21)
    await world.wait(21 * HOUR - MINUTE)
    assert NoticeKind.MISSED not in world.channel.notices
    await world.wait(2 * MINUTE)

    assert world.channel.notices[-1] is NoticeKind.MISSED


async def test_quiet_hours_that_are_changed_move_no_deadline_and_then_wait_a_week(world):
    async def next_deadline(hours):
        await world.people.set_quiet_hours(ANN.id, hours)
        await world.end_turn(ANN)
        await world.end_turn(BOB)
        return world.channel.shown.hour

    await world.people.set_quiet_hours(ANN.id, NIGHT)
    await world.start("war", time="4d", rated="off")
    await world.wait(MINUTE)

    await world.people.set_quiet_hours(ANN.id, QuietHours("UTC", 11, 20))
    await world.away(ANN, 0)
    assert world.channel.shown == NOON + timedelta(days=4 + 3)

    assert await next_deadline(QuietHours("UTC", 11, 20)) == 21
    assert await next_deadline(QuietHours("UTC", 11, 22)) == 21


async def test_an_hour_off_does_not_buy_a_second_night(world):
    await world.people.set_quiet_hours(ANN.id, QuietHours("UTC", 13, 12))
    await world.start("war", time="1h")

    for _ in range(20):
        if NoticeKind.MISSED in world.channel.notices:
            break
        await world.wait((world.channel.shown - world.wall).total_seconds() - MINUTE)
        await world.away(ANN, 1)
        await world.wait(HOUR + 2 * MINUTE)
        await world.away(ANN, 0)

    assert NoticeKind.MISSED in world.channel.notices
    assert world.wall - NOON < timedelta(days=14 + 1, hours=4)


async def test_after_an_outage_the_post_shows_the_true_time_which_spares_the_night(world):
    await world.people.set_quiet_hours(ANN.id, NIGHT)
    await world.start("war", time="1d")

    await world.restart(after=5 * HOUR)
    assert world.channel.shown == NOON + timedelta(hours=48 + 5)
    await world.restart(after=6 * HOUR)

    assert world.channel.shown == NOON + timedelta(hours=48 + 21)


async def test_many_short_outages_add_up_to_a_renewal(world):
    await world.start("war", time="1d")

    for _ in range(30):
        await world.restart(after=20)

    assert abs(world.channel.shown - NOON - timedelta(hours=48, minutes=10)) <= timedelta(minutes=2)


async def test_with_no_deadline_those_who_wait_can_start_a_clock_after_a_week(world):
    await world.start("war")
    await world.away(ANN, 2)

    await world.wait(9 * DAY - HOUR)
    with refused(TableReason.STALE_CHOICE):
        await world.change(clocks.start_clock, BOB)
    await world.wait(2 * HOUR)
    with refused(TableReason.STALE_CHOICE):
        await world.change(clocks.start_clock, ANN)
    await world.change(clocks.start_clock, BOB)

    assert hours_left(world) == (3 + 3) * 24
    assert (await world.propose(ANN, Motion.DEADLINE, time="off")).settings["time"] == "3d"


async def test_nor_does_a_gift_from_an_ally(world):
    await world.people.set_quiet_hours(ANN.id, QuietHours("UTC", 13, 12))
    await world.start("war", (ANN, BOB, CLEO), time="90m")
    await world.end_turn(BOB)

    for _ in range(20):
        await world.wait((world.channel.shown - world.wall).total_seconds() - MINUTE)
        if not await days_off(world, 1):
            break
        await world.change(clocks.give_time, BOB, clocks.given(await world.table()))

    assert (await world.table()).awaited == (0,)
    assert world.channel.shown - NOON <= timedelta(days=14 + 2)


@pytest.mark.parametrize("rated", ["on", "off"])
async def test_a_stranger_makes_five_proposals_and_pauses_for_each_turn(world, rated):
    await world.start("war", time="1d", rated=rated)
    for hours in (2, 3, 4, 5):
        await world.propose(ANN, Motion.DEADLINE, time=f"{hours}h")
    await world.change(time_off.pause, ANN)
    await world.change(time_off.resume, ANN)

    if rated == "on":
        with refused(TableReason.TOO_MANY_REQUESTS):
            await world.change(time_off.pause, ANN)
        with refused(TableReason.TOO_MANY_REQUESTS):
            await world.propose(ANN, Motion.DRAW)
        await world.end_turn(ANN)
        await world.end_turn(BOB)
    await world.propose(ANN, Motion.DRAW)

    assert world.channel.notices.count(NoticeKind.PROPOSED) == 4 + 1


async def test_undoing_a_standing_order_does_not_use_up_the_one_take_back(world):
    await world.start("war", time="1d")
    table = await world.end_turn(ANN)
    await world.change(moves.act, ANN, Delegate(Delegation(retreats=True)), table.seats[0].ticket)
    await world.undo(ANN)

    assert not (await world.account(0)).took_back
