import sqlite3

import pytest

from tests.harness.playing import onward, start_battle, up_to_commit
from tests.harness.server import buttons, text


def broken(*args, **kwargs):
    raise sqlite3.OperationalError("broken on purpose")


async def expecting_an_error(server, interaction):
    """Run an interaction during which the bot is to log exactly one error."""
    logged = []
    server.errors.emit = lambda record: logged.append(server.errors.format(record))
    await interaction
    del server.errors.emit
    assert len(logged) == 1
    assert "broken on purpose" in logged[0]


@pytest.mark.parametrize(
    "where",
    ["rules.siege.duel.sequence.apply", "storage.tables.outbox.owe", "storage.tables.tables.by_id"],
)
async def test_a_click_is_answered_and_nothing_is_lost_when_our_code_raises(
    server, ann, bob, where, monkeypatch
):
    first, _ = await start_battle(server, ann, bob)
    post, commit = await up_to_commit(server, first)

    with monkeypatch.context() as patch:
        patch.setattr(where, broken)
        await expecting_an_error(server, first.click(post, commit))

    assert "Something went wrong" in first.told()
    await first.click(post, commit)
    assert server.last_post().content.count(" puts a ") == 1


@pytest.mark.parametrize("command", ["map", "turn", "game status"])
async def test_a_command_is_answered_when_our_code_raises(server, ann, bob, command, monkeypatch):
    await start_battle(server, ann, bob)
    monkeypatch.setattr("render.siege.battle.field.empty_field", broken)
    monkeypatch.setattr("bot.chat.posts.turn_post.dice_proof", broken)

    await expecting_an_error(server, ann.slash(command))

    assert "Something went wrong" in ann.told()


async def test_a_post_whose_picture_fails_gives_the_position_in_words(
    server, ann, bob, monkeypatch
):
    first, _ = await start_battle(server, ann, bob)
    monkeypatch.setattr("render.siege.battle.field.empty_field", broken)

    await expecting_an_error(server, first.click(*await up_to_commit(server, first)))

    assert "Dice in hand" in server.last_post().content
    assert onward(server.last_post())


async def test_a_refused_post_is_sent_later_with_the_same_nonce(server, ann, bob):
    first, second = await start_battle(server, ann, bob)
    post, commit = await up_to_commit(server, first)
    server.fail("POST", "/channels/*/messages", status=503)

    await first.click(post, commit)
    assert "The game is saved" in first.told()
    assert server.last_post().id == post.id
    await server.restart()
    await server.wait(61)

    refused, accepted = server.sent_to_channel()[-2:]
    assert refused["nonce"] == accepted["nonce"]
    assert f"{second.mention}, your turn." in server.last_post().content


async def test_play_goes_on_while_posts_wait_and_they_arrive_in_order(server, ann, bob):
    first, second = await start_battle(server, ann, bob)
    earlier = len(server.posts())
    post, commit = await up_to_commit(server, first)
    server.fail("POST", "/channels/*/messages", status=403, code=50013, times=2)

    await first.click(post, commit)
    await second.slash("turn")
    while onward(second.panel()):
        await second.click(second.panel(), onward(second.panel())[0].custom_id)
    await server.wait(121)

    older, newer = server.posts()[earlier:]
    assert older.content.startswith(f"**{first.name}** puts")
    assert newer.content.startswith(f"**{second.name}** puts")
    assert not buttons(older)
    assert "pick a die" in text(newer)


async def test_retries_back_off(server, ann, bob):
    first, _ = await start_battle(server, ann, bob)
    post, commit = await up_to_commit(server, first)
    earlier = len(server.sent_to_channel())
    server.fail("POST", "/channels/*/messages", status=403, code=50013, times=None)

    await first.click(post, commit)
    await server.wait(3600)

    # Waits of 30 s, doubling, add up to more than an hour with the seventh.
    assert 5 <= len(server.sent_to_channel()) - earlier <= 7
