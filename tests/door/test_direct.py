from datetime import timedelta

import pytest

from bot.table.sweeper import GRACE
from storage.tables.records import Status
from tests.door.finding import Correspondent
from tests.harness.playing import finish_duel
from tests.harness.server import labels, offers

pytestmark = pytest.mark.usefixtures("fixed_seeds")


@pytest.fixture
async def dee(ann):
    return Correspondent(ann)


async def play_now(dee):
    await dee.slash("play")
    await dee.press(dee.panel(), "Play now")


async def test_a_game_in_direct_messages_makes_no_noise_on_the_server(server, dee):
    await play_now(dee)
    await finish_duel(server, [dee], dee.channel)
    assert (await server.table(dee.channel)).status is Status.FINISHED
    assert server.posts() == []
    await dee.slash("game recap")
    assert not offers(dee.panel(), "Share")


async def test_the_club_is_not_offered_there(dee):
    commands = {name.split()[0] for name in dee.actor.available_commands()}
    assert {"play", "puzzle", "game", "turn", "privacy"} <= commands
    assert not {"club", "league", "leaderboard"} & commands
    await dee.slash("play")
    assert not offers(dee.panel(), "Open games")


async def test_a_mission_and_the_puzzle_work_there(server, dee):
    await dee.slash("play")
    await dee.press(dee.panel(), "Missions")
    await dee.press(dee.panel(), labels(dee.panel())[0])
    await dee.press(dee.panel(), "Start")
    assert (await server.table(dee.channel)).status is Status.RUNNING
    await dee.slash("puzzle")
    assert dee.panel().attachments


async def test_the_bot_never_writes_there_first_and_the_game_outlasts_a_purge(server, dee):
    await play_now(dee)
    posts = len(server.posts(dee.channel))
    await server.restart()
    await server.skip((GRACE + timedelta(days=1)).total_seconds())
    await server.sweep()
    assert len(server.posts(dee.channel)) == posts
    assert (await server.table(dee.channel)).status is Status.RUNNING
    assert server.requests("POST", "/users/@me/channels") == []


async def test_other_people_and_deadlines_need_a_server(server, dee, bob):
    async def refused(command, **options):
        await dee.slash(command, **options)
        return "need a server" in dee.told()

    assert await refused("game new", game="siege", pace="1 day")
    await dee.slash("game new", game="siege", thread=True)
    assert not offers(server.last_post(dee.channel), "Join")
    assert await refused("game option", setting="time=1d")
    assert await refused("game seats", invite=bob.actor.user)
    await dee.press(server.last_post(dee.channel), "Add computer")
    await dee.press(server.last_post(dee.channel), "Start")
    assert await refused("game deadline", pace="1 day")
    assert await refused("game handover", to=bob.actor.user)


async def test_a_second_game_there_offers_to_end_the_first(server, dee):
    await dee.slash("game new", game="antares")
    await dee.slash("game computer")
    await dee.slash("game start")
    await play_now(dee)
    assert labels(dee.panel()) == ["Play on", "Abandon"]


async def test_strangers_games_there_count_against_nobody_else(server, dee, bob):
    await play_now(dee)
    tables = server.client._services.tables
    assert (await tables.places_of(bob.id), await tables.places_at_limit(bob.id)) == ([], [])


async def test_deleting_ones_data_deletes_those_games_whole(server, dee):
    await play_now(dee)
    await dee.slash("games")
    assert f"https://discord.com/channels/@me/{dee.channel.id}" in dee.told()
    await dee.slash("privacy")
    await dee.press(dee.panel(), "Delete my data")
    await dee.press(dee.panel(), "Yes, delete it")
    assert await server.table(dee.channel) is None
