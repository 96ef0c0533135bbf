"""The club within Discord's limits and permissions. `make soak` has them at their true length."""

import asyncio
from datetime import timedelta

import pytest
from discord import ChannelType

from bot.chat.posts.channels import Channels
from bot.table.outbox import Trouble, Undelivered
from tests.harness.waiting import HANG
from tests.wire.club import CHANNEL, first_round, rush
from tests.wire.deletions import DELETE
from tests.wire.limits import RateLimits
from tests.wire.process import read, until
from tests.wire.stand_in import said
from tests.wire.stock import GUILD, stocking

ANN, BOB, CY = PEOPLE = (11, 12, 13)


@pytest.fixture(autouse=True)
def strict(discord):
    discord.limits = RateLimits(haste=20)
    discord.channels.types = dict.fromkeys((CHANNEL, 6), ChannelType.text)


async def test_the_first_round_of_a_league_of_64_keeps_to_the_limits_and_survives_kills(data):
    figures = await first_round(data, RateLimits(haste=20))

    assert figures["429s"] == []


@pytest.mark.parametrize("by_server", [True, False])
async def test_more_games_than_discord_allows_threads_all_get_theirs_in_the_end(
    discord, data, connected, monkeypatch, caplog, by_server
):
    monkeypatch.setattr("bot.chat.gateway.rate_limits.LONGEST_WAIT", 0.5)
    monkeypatch.setattr("bot.chat.gateway.client.SWEEP_SECONDS", 0.2)
    # Without Discord's word for the wait, the first retry would come too late.
    monkeypatch.setattr("bot.table.outbox._FIRST_WAIT", timedelta(seconds=2 * HANG))
    discord.limits = RateLimits(20, threads=(2, 3), threads_by_server=by_server)
    async with connected(WARPOST_THREADS_A_SECOND="0") as client:
        await until(client.is_ready)

        figures = await asyncio.wait_for(rush(discord, data, 5), HANG)

    assert (figures["429s"], "has to wait (limited)" in caplog.text) == ([], True)


async def test_the_queue_seats_two_in_a_thread(discord, data, connected):
    async with connected() as client:
        await until(client.is_ready)
        for user in (ANN, BOB):
            await (await discord.slash(GUILD, CHANNEL, user, "club find", game="siege")).answer
        await until(lambda: not read(data, "SELECT * FROM errands"))

    [thread] = discord.threads.values()
    assert (thread.members, discord.limits.refused) == ({ANN, BOB}, [])


@pytest.mark.parametrize("kind", [ChannelType.text, ChannelType.forum])
async def test_an_archived_thread_loses_a_deleted_name_and_stays_archived(
    discord, data, connected, caplog, kind
):
    discord.channels.types[CHANNEL] = kind
    async with connected() as client:
        await until(client.is_ready)
        await (await discord.slash(GUILD, CHANNEL, ANN, "game new", game="war", thread=True)).answer
        await until(lambda: not read(data, "SELECT * FROM errands"))
        [thread] = discord.threads.values()
        thread.archived = True

        await (await discord.click(GUILD, CHANNEL, ANN, DELETE)).answer
        await until(lambda: not read(data, "SELECT * FROM errands"))

    assert (thread.name, thread.archived) == ("Siege war: Former player #1", True)
    assert ("has refused" in caplog.text, discord.limits.refused) == (False, [])


async def test_a_third_rename_in_ten_minutes_is_put_off_without_asking(discord, connected):
    async with connected() as client:
        await until(client.is_ready)
        channels = Channels(client)
        thread = await channels.open_private_thread(CHANNEL, ["Lobby"])
        for name in ("Full", "Rematch"):
            await channels.rename(thread, name)

        with pytest.raises(Undelivered) as refusal:
            await channels.rename(thread, "Full again")
        await channels.archive(thread)

    assert (refusal.value.trouble, discord.limits.refused) == (Trouble.LIMITED, [])
    assert (discord.threads[thread].name, discord.threads[thread].archived) == ("Rematch", True)


@pytest.fixture
async def talk(discord, data, connected):
    """Ann asks for a talk with Bob."""
    async with stocking(data) as stock:
        table = await stock.start("deities", CHANNEL, people=PEOPLE)
        await stock.play(table, lambda table: table.record.moves > len(PEOPLE))
        await stock.mark_all_delivered()

    async def ask():
        options = {"player": f"User {BOB}", "action": "talk"}
        return said(await (await discord.slash(GUILD, CHANNEL, ANN, "diplomacy", **options)).answer)

    async with connected() as client:
        await until(client.is_ready)
        yield ask


async def test_a_talk_has_its_members_is_closed_to_others_and_takes_back_one_who_left(
    discord, talk
):
    assert "Your talk is in" in await talk()
    [thread] = discord.threads.values()
    assert (thread.members, thread.private, thread.invitable) == ({ANN, BOB}, True, False)
    thread.members, thread.archived = {ANN}, True

    assert "Your talk is in" in await talk()

    assert (thread.members, thread.invitable, len(discord.threads)) == ({ANN, BOB}, False, 1)


@pytest.mark.parametrize(
    ("refused", "words"), [(ANN, "not let me add you"), (BOB, f"not let me add **User {BOB}**")]
)
async def test_a_talk_says_whom_it_could_not_add_and_logs_that(
    discord, talk, caplog, refused, words
):
    discord.fail(f"PUT channels/.*/thread-members/{refused}", 403, 50001)

    assert words in await talk()

    assert "a talk was not joined by seat" in caplog.text
    assert "Your talk is in" in await talk()
    assert [thread.members for thread in discord.threads.values()] == [{ANN, BOB}]


async def test_a_talk_that_discord_will_not_close_is_still_held(discord, talk, caplog):
    discord.fail("PATCH channels/", 403, 50013)

    assert "Your talk is in" in await talk()

    assert "a talk was not closed to others" in caplog.text
