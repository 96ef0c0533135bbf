"""A binding game cannot be dodged: not by the clock, a hand-over, a vote or a deletion."""

import pytest

from bot.table.changes import moves, placings, presence, proposals
from bot.table.deadlines.clock import DAY, HOUR
from bot.table.refusals import TableReason
from bot.table.table import Person
from storage.people.people import QuietHours
from storage.tables.changes import Change
from storage.tables.proposals import Motion, Proposal
from tests.clock.world import ANN, BOB, CLEO
from tests.harness.scripting import refused

DAN, MO = Person(14, "Dan"), Person(1, "Mo", moderator=True)


async def outcome(world):
    """Return each seat's place, and whether the game was rated."""
    table = await world.table()
    assert table.is_over
    return placings.places(table), world.people.is_rated(table.id)


async def test_a_game_is_called_off_for_nothing_until_an_opponent_has_moved(world):
    await world.start("siege")
    await world.move(ANN)

    await world.change(moves.resign, ANN)

    assert await outcome(world) == ((2, 1), False)


@pytest.mark.parametrize("musters", [[BOB], [ANN, BOB]], ids=["a muster", "the dice"])
async def test_resigning_after_that_is_a_rated_loss(world, musters):
    await world.start("siege")
    for person in musters:
        await world.move(person)

    await world.change(moves.resign, ANN)

    assert await outcome(world) == ((2, 1), True)


async def test_going_back_to_the_start_does_not_unsee_the_dice(world):
    await world.start_battle()
    past = await world.archive.past(await world.table(), 1)
    for person in (ANN, BOB):
        await world.propose(person, Motion.REWIND, past, move=1)

    await world.change(moves.resign, ANN)

    assert await outcome(world) == ((2, 1), True)


@pytest.mark.parametrize(("kind", "venue"), [("deities", "queue"), ("siege", "league")])
async def test_a_generated_map_or_a_league_allows_no_calling_off(world, kind, venue):
    await world.start(kind, venue=venue, time="1d")

    await world.change(moves.resign, ANN)

    assert await outcome(world) == ((2, 1), True)


@pytest.mark.parametrize(("venue", "hours"), [("lobby", 2 + 1 + 1), ("queue", 2), ("league", 2)])
async def test_running_out_of_time_for_good_is_a_loss(world, venue, hours):
    """That takes three misses in a row, or one from somebody who was seated and never came."""
    table = await world.start("war", venue=venue, time="1h")

    while not table.is_over:
        await world.wait(DAY, unless_up=1)
        table = await world.take_turn(BOB)

    assert await outcome(world) == ((2, 1), True)
    assert round(table.seats[0].account.total / HOUR) == hours


async def test_a_sign_of_life_after_each_miss_does_not_have_the_computer_play_the_game(world):
    table = await world.start("war", time="1h")

    while not table.is_over:
        await world.change(lambda table: Change(presence.present(table, 0).record))
        await world.wait(DAY, unless_up=1)
        table = await world.take_turn(BOB)

    assert (await outcome(world), table.seats[0].account.missed) == (((2, 1), True), 5 - 1)


async def test_the_computer_does_not_play_a_rated_game_for_somebody_who_is_away(world):
    await world.start("war")

    await world.away(ANN, 3, computer=True)

    assert (await world.table()).awaited == (0,)


async def test_handing_a_duel_to_the_computer_loses_it_there_and_then(world):
    await world.start_battle()

    await world.propose(ANN, Motion.HAND_OVER)

    assert await outcome(world) == ((2, 1), True)


@pytest.mark.parametrize("end", ["resigns", "runs out", "abandons"])
async def test_a_seat_that_was_handed_to_a_friend_has_lost_however_the_game_ends(world, end):
    await world.start_battle(time="1h")
    for person in (ANN, DAN):
        await world.propose(person, Motion.HAND_OVER, heir=DAN.id)

    if end == "resigns":
        await world.change(moves.resign, BOB)
    elif end == "abandons":
        for person in (BOB, DAN):
            await world.propose(person, Motion.ABANDON)
    while not (await world.take_turn(DAN)).is_over:
        await world.wait(DAY, unless_up=0)

    assert await outcome(world) == ((2, 1), True)


async def test_among_three_the_computer_plays_on_for_a_leaver_until_one_person_is_left(world):
    await world.start("deities", (ANN, BOB, CLEO))

    table = await world.propose(ANN, Motion.HAND_OVER)
    assert (table.seats[0].computer, list(table.in_play)) == ("normal", [0, 1, 2])
    await world.propose(CLEO, Motion.HAND_OVER, seat=2)

    assert await outcome(world) == ((3, 1, 2), True)


async def test_those_who_abandon_a_game_spare_nobody_who_had_resigned(world):
    await world.start("deities", (ANN, BOB, CLEO))
    await world.change(moves.resign, ANN)

    for person in (BOB, CLEO):
        await world.propose(person, Motion.ABANDON)

    assert await outcome(world) == ((3, 1, 1), True)


async def test_an_opponent_cannot_seat_a_friend_or_change_the_time_alone(world):
    await world.start("war", time="7d")
    await world.wait(11 * DAY)
    await world.end_turn(BOB)
    await world.wait(3 * DAY)

    with refused(TableReason.SEATS_ARE_BOUND):
        await world.propose(BOB, Motion.REPLACE, heir=DAN.id)

    assert (await world.propose(BOB, Motion.DEADLINE, time="1h")).settings["time"] == "7d"


@pytest.mark.parametrize(
    ("moderator", "rated"), [(MO, True), (BOB._replace(moderator=True), False)]
)
async def test_a_moderator_gains_nothing_by_unseating_an_opponent(world, moderator, rated):
    await world.start_battle()

    await world.change(proposals.propose, moderator, Proposal(Motion.REPLACE, seat=0))

    assert await outcome(world) == ((2, 1), rated)


async def test_deleting_ones_data_leaves_no_quiet_hours_at_the_table(world):
    await world.people.set_quiet_hours(ANN.id, QuietHours("Asia/Tokyo", 22, 8))
    await world.start("war", time="1d")
    assert (await world.account(0)).quiet

    await world.forget(ANN)

    assert (await world.account(0)).quiet is None
    assert placings.places(await world.table()) == (2, 1)


@pytest.mark.parametrize(
    ("moderator", "rated"), [(MO, True), (BOB._replace(moderator=True), False)]
)
async def test_nor_by_giving_that_seat_to_a_friend(world, moderator, rated):
    """A player who agrees with another moderator's order does not unrate the game."""
    await world.start_battle()

    for person in (moderator, BOB, DAN):
        await world.propose(person, Motion.REPLACE, heir=DAN.id)
    await world.change(moves.resign, DAN)

    assert await outcome(world) == ((2, 1), rated)


async def test_the_last_person_keeps_first_place_on_leaving_the_computer_to_itself(world):
    await world.start("deities", (ANN, BOB, CLEO), time="1h")
    await world.propose(ANN, Motion.HAND_OVER)
    await world.change(moves.resign, BOB)

    await world.wait(DAY)

    assert await outcome(world) == ((3, 2, 1), True)
