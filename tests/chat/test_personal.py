"""`/games`, ratings and privacy."""

import sqlite3
from contextlib import closing

import pytest

from bot.table.deadlines.clock import DAY
from storage.schema import FILE_NAME
from tests.harness.playing import (
    finish_duel,
    is_over,
    pass_turns,
    resign,
    start_battle,
    start_game,
    win_duel,
)
from tests.harness.server import text

pytestmark = pytest.mark.usefixtures("slow_sweeps")


def dump(server):
    with closing(sqlite3.connect(server.data_dir / FILE_NAME)) as connection:
        return "\n".join(connection.iterdump())


async def test_games_lists_those_that_wait_for_me_first_with_links(server, ann, bob):
    waiting, lobby, over, foreign = map(server.new_channel, ("a", "b", "c", "d"))
    await start_game(server, "war", bob, ann)
    await ann.slash("game new", channel=lobby, game="antares")
    await start_game(server, "deities", ann, bob, channel=waiting, time="1d")
    await start_game(server, "siege", ann, bob, channel=over)
    await resign(ann, over)
    await start_game(server, "siege", bob, computers=1, channel=foreign)

    await ann.slash("games")

    lines = ann.told().splitlines()
    assert [int(line.rpartition("/")[2]) for line in lines] == [
        waiting.id,
        server.channel.id,
        lobby.id,
    ]
    assert lines[0].startswith("- **Your turn**, up <t:")


async def test_games_leaves_out_a_channel_that_is_closed_to_me(server, ann, bob):
    secret = server.new_channel("secret")
    await start_game(server, "siege", ann, bob, channel=secret)
    await server.close_channel(secret, ann)

    await ann.slash("games")

    assert "You are in no game" in ann.told()


async def test_games_between_people_are_rated_for_each_game(server, ann, bob):
    for players in ((ann, bob), (ann, bob), (bob, ann)):
        await win_duel(server, *players)
    await start_game(server, "war", ann, bob)
    await pass_turns(server, [ann, bob])
    await ann.slash("game draw")
    await bob.press(server.last_post(), "Agree")
    await server.restart()

    await bob.slash("stats", player=ann.actor)
    assert "(2 won, 0 drawn, 1 lost), provisional" in bob.told()
    assert "(0 won, 1 drawn, 0 lost)" in bob.told()
    await bob.slash("leaderboard", game="siege")

    assert bob.told().index("- Ann ") < bob.told().index("- Bob ")


async def test_games_with_a_computer_and_abandoned_games_are_not_rated(server, ann, bob):
    await start_game(server, "war", ann, bob, computers=1)
    for player in (ann, bob):
        await resign(player)
    await start_game(server, "siege", ann, bob)
    for player in (ann, bob):
        await player.slash("game abandon")
        await player.press(player.panel(), "Yes, abandon")

    await ann.slash("stats")

    assert "No rated game" in ann.told()


async def test_handing_a_seat_over_dodges_no_result(server, ann, bob):
    await start_battle(server, ann, bob)
    await bob.slash("game handover")
    await bob.press(bob.panel(), "Yes, hand over")

    await finish_duel(server, [ann])

    await bob.slash("stats")
    assert "(0 won, 0 drawn, 1 lost)" in bob.told()


async def test_deleting_my_data_leaves_nothing_of_me_and_breaks_no_game(server, ann):
    zed = server.member("Zedekiah")
    over, alone, lobby = map(server.new_channel, ("a", "b", "c"))
    await start_game(server, "siege", zed, ann, channel=over)
    await resign(zed, over)
    await start_game(server, "siege", zed, computers=1, channel=alone)
    await zed.slash("game new", channel=lobby, game="deities")
    await ann.slash("game join", channel=lobby)
    await start_battle(server, ann, zed)
    await zed.slash("reminders", zone="Paris")

    await zed.slash("privacy")
    assert "sat in: 4 now" in zed.told()
    await zed.press(zed.panel(), "Delete my data")
    await zed.press(zed.panel(), "Yes, delete it")

    assert str(zed.id) not in dump(server)
    assert not any(zed.name.encode() in file.read_bytes() for file in server.data_dir.iterdir())
    assert is_over(server, alone)
    assert "1. Ann" in text(server.last_post(lobby))
    await finish_duel(server, [ann])
    await ann.slash("game history", channel=over)
    assert "**Former player** resigns" in ann.told(over)


@pytest.mark.parametrize("returns", [False, True])
async def test_a_servers_data_goes_thirty_days_after_the_bot_is_removed(server, ann, bob, returns):
    await start_game(server, "siege", ann, bob)
    await resign(bob)
    await server.remove_bot()

    for days, kept in ((29, True), (2, returns)):
        await server.skip(days * DAY)
        await server.sweep()
        assert (str(ann.id) in dump(server)) == kept
        if returns:
            await server.client._sweeper.take_stock([server.guild.id])


async def test_going_back_without_everybodys_consent_ends_the_rating(server, bob):
    moderator = server.member("Mo", moderator=True)
    await start_battle(server, bob, moderator)
    await moderator.slash("game undo")
    await moderator.press(moderator.panel(), "Take it back anyway")
    assert "A moderator takes the game back" in server.last_post().content

    await resign(bob)

    await moderator.slash("stats")
    assert "No rated game" in moderator.told()
