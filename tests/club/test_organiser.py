"""A server's settings, and what its moderators can do."""

import pytest

from bot.registry import GAMES
from bot.table.exports import verify
from tests.harness.playing import get_going, is_over, resign, start_game
from tests.harness.server import text


async def test_the_settings_are_for_manage_server(server, mo, olga):
    await mo.slash("club settings", threads="always")
    await olga.slash("club settings")

    assert "Manage Server" in mo.told()
    assert "**Threads**: Only when needed" in olga.told()


async def test_games_are_kept_to_the_channels_named_and_their_threads(server, ann, olga):
    arena = server.new_channel("arena")
    await olga.slash("club settings", allow=arena)
    await server.restart()

    for command in ("game new", "tutorial", "club find"):
        await ann.slash(command, game="siege")
        assert ann.told() == f"On this server, games are opened in <#{arena.id}>."
    thread = server.new_thread(ann, arena)
    await ann.slash("game new", channel=thread, game="siege")
    await olga.slash("club settings", disallow=arena)
    await ann.slash("game new", game="siege")

    assert all("1. Ann" in text(server.last_post(channel)) for channel in (thread, None))


async def test_nobody_is_sent_to_a_channel_that_is_deleted(server, ann, olga):
    arena = server.new_channel("arena")
    await olga.slash("club settings", allow=arena)
    await server.delete(arena)

    await ann.slash("game new", game="siege")

    assert "can change that, with `/club settings`" in ann.told()


async def test_a_new_lobby_has_a_thread_the_defaults_and_one_ping_of_the_role(
    server, ann, bob, olga
):
    role = server.guild.create_role("players", mentionable=True)
    await olga.slash("club settings", threads="always", role=role, defaults="time=48 hours")
    await olga.slash("club settings", game="deities", defaults="fog=on rounds=12")
    assert "- Deities: Fog of war, Rounds: 12, 2 days a turn" in olga.told()

    await ann.slash("game new", game="deities")
    await ann.slash("game new", game="siege", pace="off")
    await bob.slash("game new", game="siege", closed=True)

    tables = [await server.table(thread) for thread in server.threads()]
    assert [(t.settings.get("fog"), t.settings["time"]) for t in tables] == [
        ("on", "2d"),
        (None, "off"),
        (None, "2d"),
    ]
    assert server.notified(kind="roles") == [role.id]


async def test_a_lobby_in_the_channel_pings_the_role_by_a_new_message(server, ann, olga):
    role = server.guild.create_role("players", mentionable=True)
    await olga.slash("club settings", role=role)

    await ann.slash("game new", game="siege")

    posted = [r.json for r in server.env.http_requests if r.method == "POST" and r.json]
    assert [
        m["roles"] for body in posted if "roles" in (m := body.get("allowed_mentions", {}))
    ] == [[role.id]]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"defaults": "time=2d, fog=on"}, "give `game` too"),
        ({"defaults": "time=2d, fog=thick", "game": "deities"}, "Try: `off`, `on`."),
        ({"defaults": "time=3 weeks", "threads": "always"}, "an hour to two weeks"),
    ],
)
async def test_a_bad_setting_names_its_cause_and_changes_nothing(server, olga, options, cause):
    await olga.slash("club settings", **options)

    assert cause in olga.told()
    assert (await server.client.open_data()).look_up("SELECT * FROM clubs") == []


async def test_results_between_people_go_to_their_channel_once(server, ann, bob, olga):
    results = server.new_channel("results")
    await olga.slash("club settings", results=results)
    await start_game(server, "siege", ann, computers=1)
    await resign(ann)
    await start_game(server, "siege", ann, bob)
    server.fail("POST", f"/channels/{results.id}/messages", status=503)
    await resign(ann)

    await server.restart(after=60)

    [post] = server.posts(results)
    assert "**Siege**: Ann v Bob\n**Game over**: **Bob** wins." in text(post)
    assert text(post).endswith(f"<#{server.channel.id}>")


async def test_a_moderator_changes_a_lobby_and_that_is_announced(server, ann, bob, mo):
    await ann.slash("game new", game="siege")
    await bob.press(server.last_post(), "Join")

    await mo.slash("game option", setting="time: 48 hours")
    await mo.slash("game seats", remove=bob.actor)

    lobby, *notices = map(text, server.posts())
    assert ("2 days a turn" in lobby, "Bob" in lobby) == (True, False)
    assert notices == [
        "A moderator has changed this lobby's options: 2 days a turn.",
        "A moderator has changed who may play in this lobby.",
    ]


async def test_a_moderator_awards_a_game_which_is_rated_and_verifies(server, ann, bob, mo):
    await start_game(server, "siege", ann, bob)
    await get_going(server, [ann, bob])
    await bob.slash("club award", winner="Bob")
    assert "takes a moderator" in bob.told()

    await mo.slash("club award", winner="bob")
    await mo.press(mo.panel(), "Yes, end it")

    assert is_over(server)
    assert "a moderator awards it to **Bob**" in text(server.last_post())
    await bob.slash("stats")
    assert "1 won" in bob.told()
    await bob.slash("game recap")
    await bob.slash("game export")
    export = verify.read(server.picture(bob.panel()))
    verify.verify(export, {"siege": GAMES["siege"].game})
    assert (export.status, export.winners) == ("awarded", (1,))


async def test_a_moderator_gains_no_rating_by_awarding_their_own_game(server, ann, mo):
    await start_game(server, "siege", ann, mo)
    await get_going(server, [ann, mo])

    await mo.slash("club award", winner="Mo")
    await mo.press(mo.panel(), "Yes, end it")

    await mo.slash("stats")
    assert "No rated game" in mo.told()
