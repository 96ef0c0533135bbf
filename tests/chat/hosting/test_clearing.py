"""Places that are gone, people who have left, and threads that the bot is not in."""

import sqlite3
from contextlib import closing

import pytest

from bot.settings import Limits
from bot.table.deadlines.clock import DAY
from storage.schema import FILE_NAME
from tests.harness.playing import start_game
from tests.harness.server import labels

NO_GAME = "You are in no game."


def sql(server, statement):
    with closing(sqlite3.connect(server.data_dir / FILE_NAME)) as connection, connection:
        return connection.execute(statement).fetchall()


async def test_a_lobby_or_a_paused_game_ends_with_its_channel_or_thread(server, ann, bob):
    channel, thread = server.new_channel("other"), server.new_thread(ann)
    await ann.slash("game new", channel=thread, game="siege")
    await start_game(server, "war", ann, bob, channel=channel)
    await ann.slash("game pause", channel=channel)

    await server.delete(channel)
    await server.delete(thread)

    assert sql(server, "SELECT status FROM tables") == [("abandoned",)] * 2


@pytest.mark.parametrize("limits", [Limits(games_a_user=1), Limits(games_a_server=1)])
@pytest.mark.parametrize("command", ["games", "game new"])
async def test_a_channel_that_went_unannounced_is_not_listed_and_fills_no_limit(
    server, ann, limits, command
):
    await ann.slash("game new", game="siege")
    sql(server, "UPDATE tables SET channel_id = 404")
    server.client._services.tables._limits = limits

    if command == "games":
        await ann.slash("games")
        assert ann.told() == NO_GAME
    await ann.slash("game new", game="siege")

    assert sql(server, "SELECT status FROM tables") == [("abandoned",), ("lobby",)]


async def test_a_channel_that_discord_will_not_speak_of_keeps_its_game(server, ann):
    await ann.slash("game new", game="siege")
    sql(server, "UPDATE tables SET channel_id = 404")
    server.fail("GET", "/channels/*", status=403, code=50001)

    for _ in range(2):
        await ann.slash("games")

    assert "In its lobby" in ann.told()
    assert len(server.requests("GET", "/channels/404")) == 1


@pytest.mark.parametrize("started", [False, True])
async def test_a_table_whose_people_have_all_left_the_server_gives_way(server, ann, bob, started):
    if started:
        await start_game(server, "war", ann, computers=1)
    else:
        await ann.slash("game new", game="war")
    await bob.slash("game new", game="siege")
    assert "Your lobby is in <#" in bob.told()
    await server.remove(ann)

    await bob.slash("game new", game="siege")

    assert sql(server, "SELECT status FROM tables") == [("abandoned",), ("lobby",), ("lobby",)]
    assert "Join" in labels(server.last_post())


async def test_a_game_keeps_its_channel_while_one_of_its_people_is_there(server, ann, bob):
    await start_game(server, "war", ann, bob)
    await server.remove(ann)
    cy = server.member("Cy")

    await cy.slash("game new", game="siege")

    assert "Your lobby is in <#" in cy.told()


@pytest.mark.parametrize("command", ["game new", "tutorial"])
async def test_a_private_thread_must_have_the_bot_before_a_game_opens(server, ann, command):
    parent = server.new_channel("lounge", manage_threads=False)
    thread = server.new_thread(ann, parent, private=True)

    await ann.slash(command, channel=thread, game="siege")
    assert "mention me in a message here" in ann.told(thread)
    assert sql(server, "SELECT * FROM tables") == []
    await server.add_bot_to(thread)
    await ann.slash(command, channel=thread, game="siege")

    assert labels(server.last_post(thread))


async def test_an_old_departure_deletes_nothing_of_a_server_that_the_bot_is_in(server, ann, bob):
    await start_game(server, "war", ann, bob)
    left_at = server.env.now().timestamp() - 31 * DAY
    sql(server, f"INSERT INTO departures VALUES ({server.guild.id}, {left_at})")

    await server.sweep()
    await server.restart()

    assert sql(server, "SELECT status FROM tables") == [("running",)]
    assert sql(server, "SELECT * FROM departures") == []
