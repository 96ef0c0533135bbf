"""The clocks of a game among strangers, as its players see and press them."""

import pytest

from bot.table.deadlines.clock import DAY, HOUR
from tests.chat.test_deadlines import hours_left
from tests.harness.playing import is_over, resign, start_battle, start_game
from tests.harness.server import labels, text

pytestmark = pytest.mark.usefixtures("slow_sweeps")


async def status(player):
    await player.slash("game status")
    return player.panel()


async def test_status_shows_what_each_has_left_and_lets_the_other_give_time(server, ann, bob):
    first, second = await start_battle(server, ann, bob, time="12h")
    await server.wait(15 * HOUR)

    assert f"{first.name} · 9 hours in reserve · 14 days off" in text(await status(first))
    assert "Give time" not in labels(first.panel())
    await second.press(await status(second), "Give time")

    assert (
        server.last_post().content == f"⏳ **{first.name}** can take 12 hours longer for this turn."
    )
    assert hours_left(server, server.posts()[-2]) == pytest.approx(9 + 12, abs=0.1)


async def test_a_gift_that_costs_days_off_is_asked_about(server, ann, bob):
    cleo = server.member("Cleo")
    await start_game(server, "war", ann, bob, cleo, time="2d")

    await cleo.press(await status(cleo), "Give time")
    assert "out of your own days off" in cleo.told()
    await cleo.press(cleo.panel(), "Yes, give it")

    assert "Cleo · 2 days in reserve · 13 days off" in text(await status(cleo))


async def test_somebody_who_is_short_of_days_off_asks_for_more(server, ann, bob):
    await start_game(server, "war", ann, bob, time="1d")
    assert "Ask for days off" not in labels(await status(ann))
    await ann.slash("away", days=30)
    assert "14 days left" in ann.told()
    assert "Ann is away, and out of days off <t:" in text(server.last_post())
    await server.wait(8 * DAY)

    await ann.press(await status(ann), "Ask for days off")
    assert "**Ann** asks for 7 days more off." in server.last_post().content
    await bob.press(server.last_post(), "Agree")

    assert hours_left(server, server.posts()[-3]) == pytest.approx((6 + 7 + 2) * 24, abs=0.1)


async def test_the_last_reminder_of_a_game_with_no_deadline_offers_a_clock(server, ann, bob):
    await start_game(server, "war", ann, bob)
    await server.wait(7 * DAY + HOUR)
    assert "can now start a clock" in server.last_post().content
    assert "Start a clock" not in labels(await status(ann))
    pings = server.pings(ann)

    await bob.press(await status(bob), "Start a clock")

    assert "now has a clock: 3 days a turn" in server.last_post().content
    assert server.pings(ann) == pings + 1


async def test_players_whose_time_differs_are_each_shown_their_own(server, ann, bob):
    await start_game(server, "siege", ann, bob, time="1d")

    await ann.slash("away", days=2)

    assert "For **Ann**, time is up <t:" in text(server.last_post())
    assert "For **Bob**, time is up <t:" in text(server.last_post())


async def test_leaving_says_beforehand_and_afterwards_what_it_costs(server, ann, bob):
    cleo = server.member("Cleo")
    await start_game(server, "deities", ann, bob, cleo)

    await ann.slash("game handover")
    assert "counts as a loss" in ann.told()
    await ann.press(ann.panel(), "Yes, hand over")
    assert server.last_post().content.startswith(
        "Leaving the seat forfeits this game for **Ann**. The computer plays on in that seat."
    )
    await bob.slash("game abandon")
    assert "have still lost" in bob.told()
    await bob.press(bob.panel(), "Yes, abandon")
    await cleo.slash("game abandon")
    await cleo.press(cleo.panel(), "Yes, abandon")

    assert any("Those who were out have lost" in post.content for post in server.posts())


async def test_calling_off_says_so(server, ann, bob):
    await start_game(server, "siege", ann, bob)

    await resign(ann)

    assert is_over(server)
    assert "called off before anything had happened" in server.last_post().content


async def test_the_post_warns_before_the_miss_that_forfeits(server, ann, bob):
    await start_game(server, "war", ann, bob, time="1h")
    warned = []
    for hours in (2, 1):
        await server.wait(hours * HOUR + 1800)
        await bob.slash("war end")
        warned.append("One more miss forfeits the game for **Ann**." in text(server.last_post()))

    assert warned == [False, True]


async def test_a_reminder_speaks_of_no_reserve_that_is_spent(server, ann, bob):
    """The simulator's day begins at midnight, so the reserve ends at 2:00."""
    await ann.slash("reminders", zone="UTC", quiet_from=0, quiet_until=8)
    await start_game(server, "war", ann, bob, time="1h")

    await server.wait(8 * HOUR + 1800)

    assert server.last_post().content.startswith("⏰ A reminder.")


async def test_a_time_that_could_not_be_put_right_is_tried_again(server, ann, bob):
    await start_game(server, "war", ann, bob, time="1d")
    server.fail("PATCH", "/channels/*/messages/*", status=503, times=2)

    await server.restart(after=5 * HOUR)
    await server.wait(2 * HOUR)

    assert hours_left(server, server.last_post()) == pytest.approx(48 - 2, abs=0.6)


async def test_the_time_is_put_right_once_a_notice_that_was_held_up_is_out(server, ann, bob):
    await start_game(server, "war", ann, bob, time="1d")
    server.fail("POST", "/channels/*/messages", status=403, code=50013, times=1)

    await bob.press(await status(bob), "Give time")
    await server.wait(HOUR)

    assert hours_left(server, server.posts()[-2]) == pytest.approx(48 + 24 - 1, abs=0.1)


async def test_the_post_stops_saying_that_somebody_is_away_once_they_are_back(server, ann, bob):
    await start_game(server, "war", ann, bob, time="3d")
    await ann.slash("away", days=1)

    await server.wait(DAY + HOUR)

    assert "away" not in text(server.last_post())
    assert hours_left(server, server.last_post()) == pytest.approx(6 * 24 - 1, abs=0.1)
