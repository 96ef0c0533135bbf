"""Faults and limits, on the simulator, where the clock can be moved."""

import logging
import sqlite3
from contextlib import closing

import pytest

from bot.cli.logs import Redacting
from bot.settings import Limits
from storage.schema import FILE_NAME
from tests.harness.playing import onward, start_battle, start_game, up_to_commit
from tests.harness.server import labels, text

POSTS = "POST", "/channels/*/messages"


async def about_to_move(server, ann, bob):
    first, second = await start_battle(server, ann, bob, armies=("Chapel", "Chapel"))
    return first, second, await up_to_commit(server, first)


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (400, 50083), (403, 160005)])
async def test_a_lost_permission_or_locked_thread_is_told_and_waited_out(
    server, ann, bob, status, code
):
    first, second, move = await about_to_move(server, ann, bob)
    server.fail(*POSTS, status=status, code=code, times=2)

    await first.click(*move)
    assert "I may not post here: ask a moderator to allow me" in first.told()
    await server.wait(300)

    assert f"{second.mention}, your turn" in server.last_post().content


async def test_a_post_that_hangs_is_given_up_and_sent_later(server, ann, bob, monkeypatch):
    first, second, move = await about_to_move(server, ann, bob)

    async def hang(*args, **kwargs):
        raise TimeoutError

    with monkeypatch.context() as patch:
        patch.setattr("discord.PartialMessageable.send", hang)
        await first.click(*move)
    assert "Discord is having trouble" in first.told()
    await server.wait(120)

    assert f"{second.mention}, your turn" in server.last_post().content


async def test_a_deleted_channel_ends_its_game_and_is_never_tried_again(server, ann, bob):
    first, _, move = await about_to_move(server, ann, bob)
    server.fail(*POSTS, status=404, code=10003, times=None)
    await first.click(*move)
    attempts = len(server.sent_to_channel())

    await server.wait(3600)

    assert (len(server.sent_to_channel()), (await server.table()).status) == (attempts, "abandoned")


async def test_a_deleted_or_archived_post_does_not_stop_the_next(server, ann, bob):
    first, second, move = await about_to_move(server, ann, bob)
    server.fail("PATCH", "/channels/*/messages/*", status=404, code=10008)

    await first.click(*move)

    assert f"{second.mention}, your turn" in server.last_post().content


@pytest.mark.parametrize("refusals", [1, 2])
async def test_a_post_that_is_refused_for_good_goes_bare_or_not_at_all(server, ann, bob, refusals):
    first, second, move = await about_to_move(server, ann, bob)
    server.fail(*POSTS, status=400, code=200000, times=refusals)

    await first.click(*move)

    assert ("refused the usual post" in server.last_post().content) == (refusals == 1)
    await second.slash("turn")
    while onward(second.panel()):
        await second.click(second.panel(), onward(second.panel())[0].custom_id)
    assert server.last_post().content.startswith(f"**{second.name}** puts")


async def test_an_interaction_that_expires_after_its_move_still_gets_the_post(server, ann, bob):
    await start_game(server, "war", ann, bob)
    server.fail("PATCH", "/webhooks/*/*/messages/*", status=404, code=10015)

    await ann.slash("war end")

    assert f"{bob.mention}, your turn" in server.last_post().content


async def test_a_full_disk_refuses_the_move_clearly_and_loses_nothing(server, ann, bob):
    await start_game(server, "deities", ann, bob, computers=4)
    await ann.slash("side", side="good")
    before, writer = await server.table(), (await server.client.open_data())._writer
    await writer.run(
        lambda connection: connection.executescript("VACUUM; PRAGMA max_page_count = 1")
    )
    server.errors.emit = lambda record: None

    await bob.slash("side", side="evil")

    assert ("disk is full" in bob.told(), await server.table()) == (True, before)
    await writer.run(lambda connection: connection.executescript("PRAGMA max_page_count = 1000000"))
    await bob.slash("side", side="evil")
    assert "Round 1 begins" in server.last_post().content


@pytest.mark.parametrize("column", ["snapshot", "seats"])
async def test_one_damaged_game_affects_no_other_and_can_be_ended(
    slow_sweeps, server, ann, bob, column
):
    other, moderator = server.new_channel("other"), server.member("Mo", moderator=True)
    for channel in (None, other):
        await start_game(server, "war", ann, bob, channel=channel, time="1h")
    with closing(sqlite3.connect(server.data_dir / FILE_NAME)) as connection, connection:
        connection.execute(f"UPDATE tables SET {column} = '{{' WHERE id = 1")
    server.errors.emit = lambda record: None

    await server.wait(5400)
    await ann.slash("games")

    assert str(other.id) in ann.told()
    assert any("Time is up" in post.content for post in server.posts(other))
    await moderator.slash("game status")
    assert "number 1, is damaged" in moderator.told()
    await moderator.press(moderator.panel(), "Abandon it")
    await moderator.press(moderator.panel(), "Yes, abandon")
    await ann.slash("game new", game="siege")
    assert "Join" in labels(server.last_post())


async def test_games_are_limited_for_each_user_and_each_server(server, ann, bob):
    server.client._services.tables._limits = Limits(games_a_user=2, games_a_server=3)
    a, b, c, d = map(server.new_channel, "abcd")
    for player, channel in ((ann, a), (ann, b), (bob, c)):
        await player.slash("game new", channel=channel, game="siege")

    await ann.slash("game join", channel=c)
    await bob.slash("game new", channel=d, game="siege")

    assert "You are in 2 games, which is the limit" in ann.told(c)
    assert "limit of 3 open games" in bob.told(d)


@pytest.mark.parametrize(
    "name", ["@everyone <@1>", "**x** [a](http://b)", "🎲🐉", "مرحبا", "山田太郎"]
)
async def test_any_name_stays_text_and_draws(server, bob, name):
    player = server.member(name)

    await start_game(server, "war", player, bob)

    post = server.last_post()
    assert not any(live in text(post) for live in ("@everyone", "<@1>", "**x**", "](http:/"))
    assert (len(post.attachments), server.sent_to_channel()[-1]["allowed_mentions"]["parse"]) == (
        1,
        [],
    )


def test_the_log_holds_no_token_or_seed_even_in_a_traceback():
    error = ValueError(f"sec.ret {'ab' * 32} https://x/webhooks/7/abc.def?wait")
    record = logging.LogRecord("", logging.ERROR, "", 0, "", (), (ValueError, error, None))

    assert (
        Redacting("sec.ret")
        .format(record)
        .endswith("[secret] [secret] https://x/webhooks/[secret]?wait")
    )
