"""Draws, rematches, and seats that change hands."""

import pytest

from bot.table.deadlines.clock import DAY
from tests.harness.playing import is_over, start_battle, start_game, up_to_commit
from tests.harness.server import labels, text

pytestmark = pytest.mark.usefixtures("slow_sweeps")


async def sitters(server):
    return (await server.game()).names


async def test_a_draw_is_offered_and_agreed_across_a_restart(server, ann, bob):
    await start_battle(server, ann, bob)

    await ann.slash("game draw")
    offer = server.last_post()
    assert offer.content == f"**Ann** proposes a draw. {bob.mention}: do you agree?"
    await ann.press(offer, "Agree")
    await server.member("Mo", moderator=True).press(offer, "Agree")
    assert not is_over(server)
    await server.restart()
    await bob.press(offer, "Agree")

    assert "**Game over**: a draw, by agreement" in server.last_post().content


async def test_a_declined_proposal_is_closed(server, ann, bob):
    await start_battle(server, ann, bob)
    await ann.slash("game draw")
    offer = server.last_post()

    await bob.press(offer, "Decline")
    await bob.press(offer, "Agree")

    assert "no longer open" in bob.told()
    assert (labels(server.posts()[-2]), is_over(server)) == ([], False)


async def test_a_rematch_opens_the_same_game_and_invites_the_others(server, ann, bob):
    await start_game(server, "deities", ann, bob, computers=1, fog="on", time="3d")
    await ann.slash("game rematch")
    assert "after the end" in ann.told()
    await ann.slash("game draw")
    await bob.press(server.last_post(), "Agree")

    await bob.press(server.last_post(), "Rematch")

    assert server.last_post().content.startswith(f"{ann.mention}: **Bob** invites you to a game.\n")
    assert await sitters(server) == ["Bob", "Coinbot"]
    assert (await server.table()).settings.items() >= {
        ("fog", "on"),
        ("time", "3d"),
        ("hints", "auto"),
    }


async def test_a_seat_goes_to_somebody_who_accepts_it(server, ann, bob):
    first, second = await start_battle(server, ann, bob)
    post, commit = await up_to_commit(server, first)
    cleo = server.member("Cleo")

    await first.slash("game handover", to=cleo.actor)
    offer = server.last_post()
    await second.press(offer, "Agree")
    assert "no vote" in second.told()
    await cleo.press(offer, "Agree")

    assert f"{cleo.mention}, your turn." in server.last_post().content
    await first.click(post, commit)
    assert "not in this game" in first.told()
    await cleo.click(*await up_to_commit(server, cleo))
    assert "**Cleo** puts a" in server.last_post().content


async def test_a_seat_goes_to_the_computer_which_moves_at_once(server, ann, bob):
    first, second = await start_battle(server, ann, bob, rated="off")

    await first.slash("game handover")
    await first.press(first.panel(), "Yes, hand over")

    assert "**Computer** puts a" in server.last_post().content
    await second.slash("game handover")
    assert "nobody at the table" in second.told()


async def test_a_seat_never_goes_to_somebody_who_has_one(server, ann, bob):
    await start_battle(server, ann, bob)

    await ann.slash("game handover", to=bob.actor)

    assert "have a seat in this game already" in ann.told()


async def test_a_majority_replaces_a_player_who_has_vanished(server, ann, bob):
    cleo, dan = server.member("Cleo"), server.member("Dan")
    await start_game(server, "deities", ann, bob, cleo, dan, rated="off")
    for player in (bob, cleo, dan):
        await player.slash("side", side="good")
    await bob.slash("game replace", player="ann")
    assert "kept the game waiting for 2 days" in bob.told()
    await server.wait(2 * DAY)

    await bob.slash("game status")
    await bob.pick(bob.panel(), "0")
    assert (await sitters(server))[0] == "Ann"
    await cleo.press(server.last_post(), "Agree")

    assert await sitters(server) == ["Coinbot", "Bob", "Cleo", "Dan"]
    assert "Round 1 begins" in text(server.last_post())


async def test_a_vanished_player_who_moves_ends_the_vote(server, ann, bob):
    cleo = server.member("Cleo")
    await start_game(server, "deities", ann, bob, cleo, rated="off")
    await server.wait(2 * DAY)
    await bob.slash("game replace", player="1")
    vote = server.last_post()

    await ann.slash("side", side="good")
    await cleo.press(vote, "Agree")

    assert "no longer open" in cleo.told()


async def test_a_moderator_replaces_a_player_at_once_with_somebody_who_accepts(server, ann, bob):
    cleo, moderator = server.member("Cleo"), server.member("Mo", moderator=True)
    await start_battle(server, ann, bob)

    await moderator.slash("game replace", player="Bob", to=cleo.actor)
    await cleo.press(server.last_post(), "Agree")

    assert await sitters(server) == ["Ann", "Cleo"]


async def test_an_agreement_that_races_a_refusal_revives_nothing(server, ann, bob):
    await start_battle(server, ann, bob)
    await ann.slash("game draw")
    offer = server.last_post()

    await server.at_once(ann.press(offer, "Decline"), bob.press(offer, "Agree"))

    assert not is_over(server)
