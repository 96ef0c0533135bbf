"""Where Discord asks for more care than its simulator enforces."""

import asyncio
import json
import sqlite3
from contextlib import closing
from functools import partial
from gettext import NullTranslations

import discord
import pytest
from babel import Locale

from bot.chat.controls import LONGEST_TEXT
from bot.chat.gateway.logins import seconds_to_wait
from bot.chat.gateway.registration import register
from bot.chat.messages.reply import Reply
from bot.table.locks import Locks
from bot.workers.pool import Workers
from render.language.catalogues import LANGUAGES
from rules.core.text.phrases import Language
from storage.database import Database
from storage.schema import FILE_NAME
from tests.harness.playing import finish_duel, start_battle, start_game
from tests.harness.server import labels, menus, text

POSTS = "POST", "/channels/*/messages"
MAP = b"1GGG2"


async def test_nothing_waits_for_a_lock_a_thread_a_write_or_a_request_before_its_acknowledgement(
    server, ann, bob, monkeypatch
):
    replies, early, begin = [], [], Reply.__init__

    def watch(owner, name):
        real = getattr(owner, name)

        def watched(*arguments, **named):
            if replies and not replies[-1]._interaction.response.is_done():
                early.append((name, replies[-1]._interaction.data))
            return real(*arguments, **named)

        monkeypatch.setattr(owner, name, watched)

    monkeypatch.setattr(Reply, "__init__", lambda self, i: replies.append(self) or begin(self, i))
    for slow in [(Locks, "__getitem__"), (asyncio, "to_thread"), (Workers, "run")]:
        watch(*slow)
    for slow in [(Database, "transact"), (Database, "read"), (discord.Attachment, "read")]:
        watch(*slow)
    watch(server.client.http, "request")
    looks = ["game status", "turn", "hint", "map", "legend", "luck", "game history", "game export"]
    looks += ["games", "stats", "privacy", "reminders", "rules", "game undo", "game join"]

    await ann.slash("game new", game="deities", map=("map.txt", MAP))
    await ann.slash("game new", game="siege")
    await ann.slash("tutorial", game="deities")
    for command in [*looks, "game pause", "game resume", "away"]:
        await ann.slash(command)
    await start_battle(server, ann, bob)
    await finish_duel(server, [ann, bob])
    await ann.slash("leaderboard", game="siege")
    for label in ("Recap", "Rematch"):
        await ann.press(server.last_post(), label)

    assert early == []


async def test_a_refusal_after_a_public_acknowledgement_is_private(server, ann):
    server.client._services.tables._limits = server.client._limits._replace(games_a_server=0)

    await ann.slash("game new", game="siege")

    assert ("limit of 0 open games" in ann.told(), server.posts()) == (True, [])


async def test_a_map_that_cannot_be_fetched_is_named_as_the_cause(server, ann, monkeypatch):
    async def gone(attachment):
        response = type("Response", (), {"status": 404, "reason": "Not Found"})
        raise discord.NotFound(response, "asset not found")

    monkeypatch.setattr(discord.Attachment, "read", gone)

    await ann.slash("game new", game="deities", map=("map.txt", MAP))

    assert "did not give me that file" in ann.told()


async def test_a_404_that_is_no_dead_token_is_answered(server, ann, bob):
    await start_game(server, "war", ann, bob)
    server.fail("PATCH", "/webhooks/*/*/messages/*", status=404, code=10008)

    await ann.slash("map")

    assert "Discord did not take my answer" in ann.told()


async def test_with_uploads_limited_posts_and_panels_come_without_pictures(server, ann, bob):
    await start_game(server, "war", ann, bob)
    server.fail(*POSTS, status=403, code=400001)
    await ann.slash("war end")
    post = server.last_post()
    server.fail("PATCH", "/webhooks/*/*/messages/*", status=403, code=400001)

    await bob.slash("turn")

    assert (post.attachments, "here is the position in words" in post.content) == ([], True)
    assert f"{bob.mention}, your turn" in post.content
    assert ("limited uploads" in bob.told(), "End turn" in labels(bob.panel())) == (True, True)


@pytest.mark.parametrize(
    ("status", "code", "remedy"),
    [(403, 50001, "allow me View Channel"), (404, 10004, "invite me again")],
)
async def test_a_bot_that_is_shut_out_or_removed_says_so_and_keeps_the_game(
    server, ann, bob, status, code, remedy
):
    await start_game(server, "war", ann, bob)
    server.fail(*POSTS, status=status, code=code)

    await ann.slash("war end")
    assert remedy in ann.told()
    await server.wait(120)

    assert f"{bob.mention}, your turn" in server.last_post().content


async def test_of_a_backlog_only_the_newest_post_notifies(server, ann, bob):
    await start_game(server, "war", ann, bob)
    earlier = len(server.posts())
    server.fail(*POSTS, status=503, times=5)
    for player in (ann, bob, ann, bob, ann):
        await player.slash("war end")
    failed = len(server.sent_to_channel())

    await server.skip(600)
    await server.sweep()

    notified = [post["allowed_mentions"].get("users") for post in server.sent_to_channel()[failed:]]
    assert len(server.posts()) - earlier == 5
    assert [list(map(int, users or ())) for users in notified] == [[], [], [], [], [bob.id]]


@pytest.mark.parametrize(("status", "code", "stalls"), [(503, 0, True), (403, 50013, False)])
async def test_health_fails_while_owed_posts_get_no_answer(server, ann, bob, status, code, stalls):
    await start_game(server, "war", ann, bob)
    server.client._services.outbox._clock.wall = server.env.now
    server.fail(*POSTS, status=status, code=code, times=3)
    await ann.slash("war end")
    assert server.client.trouble() is None

    await server.wait(150)
    assert ("none has got through" in (server.client.trouble() or "")) == stalls
    await server.wait(400)

    assert server.client.trouble() is None


async def test_a_deletion_during_a_backup_stalls_nothing_and_says_what_is_left(server):
    zed = server.member("Zedekiah")
    await zed.slash("game new", game="siege")
    await zed.slash("privacy")
    await zed.press(zed.panel(), "Delete my data")

    def on_disk():
        return any(b"Zedekiah" in file.read_bytes() for file in server.data_dir.iterdir())

    with closing(sqlite3.connect(server.data_dir / FILE_NAME)) as backup:
        backup.executescript("BEGIN; SELECT * FROM tables")
        await zed.press(zed.panel(), "Yes, delete it")
        assert "your name stays in them until" in zed.told()
        await server.sweep()
    await server.sweep()

    assert not on_disk()


async def test_commands_are_for_servers_that_have_the_bot_and_old_ones_are_put_right(server):
    [first] = server.requests("PUT", "/commands")
    assert {tuple(command["integration_types"]) for command in first.json} == {(0,)}
    http, application = server.client.http, server.client.application_id
    await register(server.client.tree)
    assert len(server.requests("PUT", "/commands")) == 1

    inherited = [command | {"integration_types": [0, 1]} for command in first.json]
    await http.bulk_upsert_global_commands(application, inherited)
    await register(server.client.tree)

    assert server.requests("PUT", "/commands")[-1].json == first.json


async def test_every_text_option_states_its_length(server):
    texts = [
        parameter
        for command in server.client.tree.walk_commands()
        for parameter in getattr(command, "parameters", ())
        if parameter.type is discord.AppCommandOptionType.string and not parameter.choices
    ]

    assert max(parameter.max_value for parameter in texts) == LONGEST_TEXT


@pytest.mark.parametrize(
    ("remaining", "shards", "seconds"),
    [(901, 1, 0), (850, 1, 80_000 / 800), (850, 4, 80_000 / 200), (50, 1, 80_000)],
)
def test_the_logins_that_are_left_are_spread_over_the_day(remaining, shards, seconds):
    limits = discord.SessionStartLimits(
        total=1000, remaining=remaining, reset_after=80_000_000, max_concurrency=1
    )

    assert seconds_to_wait(limits, shards) == seconds


class Germanising(NullTranslations):
    def __init__(self, word):
        super().__init__()
        self.word = word

    def gettext(self, message):
        return self.word if message.startswith("What this bot does") else message


async def test_a_change_of_channel_types_or_of_a_translation_is_registered(server, monkeypatch):
    tree, application = server.client.tree, server.client.application_id
    [first] = server.requests("PUT", "/commands")
    fewer = json.loads(json.dumps(first.json).replace("[0, 5, 15]", "[0]"))
    await server.client.http.bulk_upsert_global_commands(application, fewer)

    await register(tree)
    assert server.requests("PUT", "/commands")[-1].json == first.json != fewer
    for word in ("Hilfe", "Hilfe", "Anleitung"):
        german = partial(Language, Locale("de"), Germanising(word))
        monkeypatch.setitem(LANGUAGES, "de", german)
        await register(tree)

    assert len(server.requests("PUT", "/commands")) == 1 + 1 + 1 + 2
    assert server.requests("GET", "/commands")[-1].params == {"with_localizations": "true"}


@pytest.mark.parametrize("by", ["creator", "stranger"])
async def test_a_pick_that_changes_nothing_on_its_message_is_cleared_from_it(server, ann, bob, by):
    """`pick` itself fails unless the message is edited."""
    await ann.slash("game new", game="deities")
    lobby, picker = server.last_post(), ann if by == "creator" else bob
    choices = [option.value for option in menus(lobby)[-1].options]

    for value in choices[: 1 if by == "creator" else 2]:
        await picker.pick(lobby, value)

    after = server.last_post()
    assert ("### Seats" if by == "creator" else "Only the game's creator") in picker.told()
    assert [c.to_dict() for c in after.components] == [c.to_dict() for c in lobby.components]
    assert (after.content, len(after.attachments)) == (lobby.content, 1)


async def test_in_a_thread_the_remedy_for_no_access_names_the_permission_of_threads(
    server, ann, bob
):
    thread = server.new_thread(ann)
    await start_game(server, "war", ann, bob, channel=thread)
    server.fail(*POSTS, status=403, code=50001)

    await ann.slash("war end", channel=thread)

    assert all(words in ann.told(thread) for words in ("Send Messages in Threads", "mention me"))


async def test_a_channel_that_the_bot_cannot_see_is_not_blamed_on_the_player(server, ann, bob):
    hidden, olga = server.new_channel("hidden"), server.member("Olga", organiser=True)
    await start_game(server, "siege", ann, bob, channel=hidden)
    await olga.slash("club settings", allow=hidden)
    await server.hide_from_the_bot(hidden)

    await ann.slash("games")
    assert str(hidden.id) in ann.told()
    await ann.slash("game new", game="siege")
    assert "channels that I cannot see" in ann.told()
    await olga.slash("club settings", allow=hidden)
    assert f"I cannot see <#{hidden.id}>" in olga.told()


async def test_the_cap_on_announcement_threads_is_not_put_down_to_automod(server, ann):
    server.fail("POST", "/channels/*/threads", status=400, code=160007)

    await ann.slash("game new", game="siege", thread=True)

    assert "as many active threads" in text(server.posts()[0])
