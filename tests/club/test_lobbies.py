"""Who may sit down, start or watch, and at what pace."""

import re

import pytest

from bot.table.deadlines.clock import HOUR
from bot.table.options import TIME, typed_options
from rules.core.refusal import Refusal
from tests.harness.playing import start_battle, start_game
from tests.harness.server import labels, text


async def test_only_the_creator_starts_a_lobby_that_wants_more(server, ann, bob):
    await ann.slash("game new", game="deities", players=6)
    await bob.press(server.last_post(), "Join")
    assert "6. *open*\n\nWaiting for 4 more" in text(server.last_post())

    await bob.press(server.last_post(), "Start")
    assert "Only its creator can start it early" in bob.told()
    await ann.press(server.last_post(), "Start")

    assert (await server.table()).status == "running"


async def test_a_lobby_takes_no_more_than_it_wants_and_then_anybody_starts_it(server, ann, bob, cy):
    await ann.slash("game new", game="deities")
    await ann.pick(server.last_post(), "seats")
    await ann.pick(ann.panel(), "2")

    for player in (bob, cy):
        await player.press(server.last_post(), "Join")
    await bob.press(server.last_post(), "Start")

    assert ("Every seat is taken" in cy.told(), (await server.table()).status) == (True, "running")


async def test_a_size_that_the_game_lacks_is_refused_in_private(server, ann):
    await ann.slash("game new", game="siege", players=3)

    assert ("is for 2 players" in ann.told(), server.posts()) == (True, [])


async def test_a_challenge_calls_those_named_and_lets_in_nobody_else(server, ann, bob, cy):
    di = server.member("Di")
    await ann.slash(
        "club challenge", game="war", player=bob.actor, player2=cy.actor, pace="36 hours"
    )
    lobby = server.last_post()
    assert {user.id for user in lobby.mentions} == {bob.id, cy.id}
    assert "36 hours a turn" in text(lobby)

    await di.press(lobby, "Join")
    await bob.press(lobby, "Join")
    await bob.press(lobby, "Start")
    await cy.press(lobby, "Leave")
    await cy.press(cy.panel(), "Yes, leave")

    assert "invited players only" in di.told()
    assert "start it early" in bob.told()
    assert "is invited" not in text(server.last_post())


async def test_a_challenge_to_somebody_who_cannot_see_the_channel_is_refused(server, ann, bob):
    await server.close_channel(server.channel, bob)

    await ann.slash("club challenge", game="siege", player=bob.actor)

    assert "cannot see this channel" in ann.told()


async def test_the_creator_removes_somebody_who_then_stays_out_until_invited(server, ann, bob):
    await ann.slash("game new", game="deities")
    lobby = server.last_post()
    await bob.press(lobby, "Join")
    await bob.slash("game seats", remove=ann.actor)
    assert "Only the game's creator" in bob.told()

    await ann.slash("game seats")
    await ann.pick(ann.panel(), str(bob.id))
    await ann.press(ann.panel(), "Yes, remove")
    await bob.press(lobby, "Join")
    assert ("You cannot join" in bob.told(), "Bob" in text(server.last_post())) == (True, False)

    await ann.slash("game seats", closed=True, invite=bob.actor)
    await bob.press(server.last_post(), "Join")
    assert "2. Bob" in text(server.posts()[0])


async def test_being_invited_fills_nobodys_list_of_games(server, ann, bob):
    await ann.slash("club challenge", game="siege", player=bob.actor)

    assert await server.client._services.tables.places_of(bob.id) == []


async def test_a_spectator_follows_a_game_and_gets_only_the_public_view(server, ann, bob, cy):
    await ann.slash("game new", game="deities", thread=True)
    [thread] = server.threads()
    await ann.slash("game option", channel=thread, setting="fog=on")
    await bob.slash("game join", channel=thread)
    await ann.slash("game start", channel=thread)

    await cy.press(server.card(thread), "Follow")

    kit = server.client._services.kits["deities"]
    table = await server.client._services.tables.in_channel(thread.id)
    views = [kit.artist.draw(table.view(seat), (), table.names).data for seat in (None, 0, 1)]
    assert [view == server.picture(cy.panel()) for view in views] == [True, False, False]
    assert cy.id in server.members_of(thread)
    await cy.slash("games")
    assert "Following: Deities" in cy.told()
    assert cy.id not in server.notified(thread)
    await bob.slash("game resign", channel=thread)
    await bob.press(bob.panel(thread), "Yes, resign")
    assert server.notified(thread).count(cy.id) == 1


async def test_a_spectator_can_stop_following(server, ann, bob, cy):
    await start_battle(server, ann, bob)
    await cy.slash("game status")
    await cy.press(cy.panel(), "Follow")

    await cy.press(cy.panel(), "Stop following")

    await cy.slash("games")
    assert "Following" not in cy.told()


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        *((text, "2 days") for text in ("48 hours", "48h", "2d", "Two days", "2 days a turn")),
        *((text, "36 hours") for text in ("1.5 days", "1 day and 12 hours", "1d12h")),
        *((text, "36 hours") for text in ("1,5 days", "1½ days", "1 1/2 d", "thirty-six hours")),
        *((text, "36 hours") for text in ("a day and a half", "One and a half days", "36h/turn")),
        *((text, "1 day") for text in ("daily", "every day", "once a day", "1,440 min", "24 hrs.")),
        *((text, "12 hours") for text in ("half a day", "half-day", "a half day", "0,5d", "½ day")),
        *((text, "2 days") for text in ("every other day", "2-day", "2 days per move")),
        *((text, "1 h 30 min") for text in ("90 min", "1h30", "an hour and a half")),
        *((text, "14 days") for text in ("2 weeks", "a fortnight", "fourteen days")),
        ("\u200b`twenty–four hours`,", "1 day"),
        ("weekly", "7 days"),
        ("12", "12 hours"),
    ],
)
def test_a_deadline_is_any_time_from_an_hour_to_two_weeks(typed, shown):
    assert str(TIME.label(TIME.read(typed))) == f"{shown} a turn"


@pytest.mark.parametrize("typed", ["59 minutes", "15 days", "-1d", "half an hour", "1,500 hours"])
def test_a_deadline_out_of_range_is_refused(typed):
    with pytest.raises(Refusal, match="an hour to two weeks"):
        TIME.read(typed)


@pytest.mark.parametrize(
    "typed", ["48", "36:00", "2 days ago", "1e5", "soon", "1.2.3w 2d", "2-3 days", "twice a day"]
)
def test_any_other_deadline_is_refused_in_the_words_that_were_typed(typed):
    with pytest.raises(Refusal, match=re.escape(f"cannot read “{typed}”")):
        TIME.read(typed)


@pytest.mark.parametrize("time", ["1,5 days", "1 day, 12 hours", "36:00", "1 d 12:00"])
def test_a_time_among_other_options_stays_whole(time):
    assert typed_options(f"bouts=3, time: {time} level=easy") == {
        "bouts": "3",
        "time": time,
        "level": "easy",
    }


def test_every_label_of_a_deadline_is_read_as_itself():
    for stored in ("off", "1h", "90m", "36h", "14d"):
        assert TIME.read(str(TIME.label(stored))) == stored


async def test_a_deadline_is_added_in_mid_game_by_a_vote(slow_sweeps, server, ann, bob):
    up, other = await start_battle(server, ann, bob)
    await server.wait(20 * HOUR)

    await other.slash("game deadline", pace="5 hours")
    assert "proposes a new time: 5 hours a turn" in text(server.last_post())
    await up.press(server.last_post(), "Agree")
    await server.restart()

    assert "As agreed, the time is now: 5 hours a turn" in text(server.last_post())
    await server.wait(4 * HOUR)
    assert not any("time is used up" in post.content for post in server.posts())
    await server.wait(2 * HOUR)
    assert f"the reserve is running.\n{up.mention}" in text(server.last_post())


async def test_a_deadline_is_proposed_by_buttons_and_can_be_declined(server, ann, bob):
    await start_game(server, "siege", ann, bob)
    await ann.slash("game status")
    await ann.press(ann.panel(), "Deadline")
    await ann.pick(ann.panel(), "2d")
    assert labels(server.last_post()) == ["Agree", "Decline"]

    await bob.press(server.last_post(), "Decline")

    assert (await server.table()).settings["time"] == "off"
