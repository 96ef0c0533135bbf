"""A thread for each game, and its card."""

import asyncio

import pytest

from bot.club.threads import ThreadRecords
from tests.harness.playing import get_going, is_over, resign, start_battle
from tests.harness.server import labels, text


async def test_a_second_game_gets_a_thread_and_a_card_that_ends_as_its_result(server, ann, bob, cy):
    await cy.slash("game new", game="antares")
    await ann.slash("game new", game="siege")
    [thread] = server.threads()
    assert ann.told() == f"Your lobby is in <#{thread.id}>."
    assert "**Siege**: Ann\n1 of 2 seats" in text(server.card(thread))

    await server.restart()
    await bob.press(server.card(thread), "Join")
    assert "2 of 2 seats" in text(server.card(thread))
    assert "2. Bob" in text(server.last_post(thread))
    assert (thread.name, server.members_of(thread)) == ("Siege: Ann v Bob #2", {ann.id, bob.id})

    await bob.press(server.last_post(thread), "Start")
    assert labels(server.card(thread)) == ["Follow"]
    await get_going(server, [ann, bob], thread)
    await resign(ann, thread)

    assert is_over(server, thread)
    assert text(server.card(thread)).endswith("**Game over**: **Bob** wins.")
    assert (len(server.posts()), labels(server.card(thread))) == (2, [])
    assert len(server.requests("PATCH", f"/channels/{thread.id}")) == 1


async def test_two_who_ask_at_once_get_the_channel_and_a_thread(server, ann, bob):
    await server.at_once(ann.slash("game new", game="siege"), bob.slash("game new", game="siege"))

    [thread] = server.threads()
    assert [(await server.table(c)).seats[0].name for c in (None, thread)] == ["Ann", "Bob"]


async def test_a_tutorial_in_a_taken_channel_begins_in_a_thread(server, ann, bob, cy):
    await start_battle(server, ann, bob)
    before = len(server.posts())

    await cy.slash("tutorial", game="siege")

    [thread] = server.threads()
    assert thread.name == "Siege tutorial: Cy #2"
    assert ("Take turn" in labels(server.last_post(thread)), len(server.posts())) == (
        True,
        before + 1,
    )


async def test_a_thread_can_be_asked_for_and_one_that_is_taken_gets_a_neighbour(server, ann, bob):
    await ann.slash("game new", game="siege", thread=True)
    await bob.slash("game new", channel=server.threads()[0], game="war")

    assert [thread.name for thread in server.threads()] == ["Siege: Ann #1", "Siege war: Bob #2"]
    assert await server.table() is None


async def test_a_taken_private_thread_gets_no_public_neighbour(server, ann, bob):
    private = server.new_thread(ann, private=True)
    await server.add_bot_to(private)
    for _ in range(2):
        await ann.slash("game new", channel=private, game="siege")

    assert "this one is private" in ann.told(private)
    assert not server.posts()


async def test_in_a_forum_it_makes_a_post_that_begins_with_the_card(server, ann, bob):
    forum = server.guild.create_forum_channel("games")
    await server.env.settle()
    chat = server.new_thread(ann, forum)

    await ann.slash("game new", channel=chat, game="siege", thread=True)
    post = server.threads(forum)[-1]
    await bob.press(server.posts(post)[0], "Join")

    card, lobby = server.posts(post)
    assert ("2 of 2 seats" in text(card), "2. Bob" in text(lobby)) == (True, True)
    assert post.name == "Siege: Ann v Bob #1"


async def test_without_the_permission_it_says_so_and_uses_the_channel(server, ann, bob):
    channel = server.new_channel("plain", create_public_threads=False)

    await ann.slash("game new", channel=channel, game="siege", thread=True)
    await bob.slash("game new", channel=channel, game="siege")

    assert "**Create Public Threads**" in ann.told(channel)
    assert "1. Ann" in text(server.last_post(channel))
    assert all(words in bob.told(channel) for words in ("has a game already", "Public Threads"))


async def test_at_discords_cap_it_says_so_and_uses_the_channel(server, ann, bob):
    server.fail("POST", "/channels/*/threads", status=400, code=160006, times=2)

    await ann.slash("game new", game="siege", thread=True)
    await bob.slash("game new", game="siege")

    note, lobby = server.posts()
    assert ("as many active threads" in text(note), "1. Ann" in text(lobby)) == (True, True)
    assert all(words in bob.told() for words in ("has a game already", "as many active threads"))
    await bob.slash("games")
    assert "in no game" in bob.told()


async def test_a_name_that_automod_blocks_is_left_out(server, ann):
    server.fail("POST", "/channels/*/threads", status=400, code=200001)

    await ann.slash("game new", game="siege", thread=True)

    assert [thread.name for thread in server.threads()] == ["Siege #1"]


async def test_after_an_outage_the_thread_is_opened_after_all(server, ann):
    server.fail("POST", "/channels/*/threads", status=503)
    await ann.slash("game new", game="siege", thread=True)
    assert "as soon as it lets me" in ann.told()
    await ann.slash("games")
    assert "has yet to open" in ann.told()

    await server.wait(120)

    [thread] = server.threads()
    assert (len(server.posts()), "1. Ann" in text(server.last_post(thread))) == (1, True)


@pytest.mark.parametrize(
    ("in_forum", "step"),
    [(False, "set_named"), (False, "set_card"), (False, "move_in"), (True, "move_in")],
)
async def test_a_crash_at_any_step_leaves_one_thread_and_one_card(
    server, ann, monkeypatch, in_forum, step
):
    """The bot dies after Discord has done a thing, and before that is stored."""

    async def die(*arguments):
        raise asyncio.CancelledError

    parent = server.guild.create_forum_channel("games") if in_forum else server.channel
    await server.env.settle()
    here = server.new_thread(ann, parent)
    with monkeypatch.context() as patch:
        patch.setattr(ThreadRecords, step, die)
        await ann.slash("game new", channel=here, game="siege", thread=True)

    await server.restart(after=3600)

    _, thread = server.threads(parent)
    assert len(server.requests("POST", "/threads")) == 1
    assert len(server.posts(thread if in_forum else parent)) == 1 + in_forum
    assert "1. Ann" in text(server.last_post(thread))
    assert server.members_of(thread) == {ann.id}


async def test_a_deleted_thread_closes_its_card(server, ann):
    await ann.slash("game new", game="siege", thread=True)

    await server.delete(server.threads()[0])

    assert "Closed before the start" in text(server.posts()[0])
