"""`warpost run` itself, against the stand-in."""

import asyncio
import re
import socket
import sys
from contextlib import suppress
from pathlib import Path

import aiohttp
import pytest

from bot.chat.address import Address, Sure, Verb
from tests.harness.waiting import HANG, answer_to
from tests.wire.crashes import soak
from tests.wire.deletions import delete_at
from tests.wire.limits import RateLimits
from tests.wire.process import (
    ask_to_stop,
    command,
    family,
    log_of,
    once_connected,
    read,
    running,
    until,
)
from tests.wire.stand_in import RESET, TOKEN, StandIn, button, said
from tests.wire.stock import GUILD, PEOPLE, stocking

ANN = PEOPLE[0]
PATIENT = (
    sys.executable,
    "-c",
    "import sys, bot.cli.commands.run as run, bot.chat.gateway.rate_limits as limits; "
    "from bot.cli import main; "
    f"run._PATIENCE = limits.ATTEMPT_SECONDS = {HANG}; sys.exit(main())",
    "run",
)
"""`warpost run`, which waits for its work in hand however busy the machine is."""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


async def wars(data, channels):
    async with stocking(data) as stock:
        seeds = [(await stock.start("war", channel)).record.seed for channel in channels]
        await stock.mark_all_delivered()
    return seeds


async def ask(discord, channel, name, user=ANN, **options):
    return await answer_to(discord.slash(GUILD, channel, user, name, **options))


async def test_it_logs_in_serves_and_is_watched_and_keeps_its_folder_to_itself(discord, data):
    port = free_port()
    async with running(discord, data, WARPOST_MONITOR=str(port)):
        assert button(await ask(discord, 5, "game new", game="siege"), "Join")
        assert await command(discord, data, "run") == (
            1,
            f"Another Warpost is using {data}: stop that one first.\n",
        )
        assert await once_connected(discord, data, "health", WARPOST_MONITOR=str(port)) == (
            0,
            "ok\n",
        )
        async with aiohttp.ClientSession() as session:
            metrics = await (await session.get(f"http://127.0.0.1:{port}/metrics")).text()

    assert {"warpost_interactions_total 1.0", "warpost_healthy 1.0"} <= set(metrics.splitlines())
    log = log_of(data)
    assert "client_id=7&scope=bot+applications.commands&permissions=377957223424" in log
    assert (await command(discord, data, "health", WARPOST_MONITOR=str(port)))[0] == 1


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ({"DISCORD_TOKEN": ""}, "is not set"),
        ({"DISCORD_TOKEN": "wrong"}, "rejected"),
        ({"DISCORD_TOKEN": "a\nb"}, "stray character"),
        ({"WARPOST_MONITOR": "soon"}, "must be a port"),
        ({"WARPOST_BACKUP_DAYS": "a week"}, "must be a whole number"),
        ({"WARPOST_DATA": __file__}, "cannot be opened"),
    ],
)
async def test_a_bad_setting_gets_one_plain_sentence(discord, data, setting, cause):
    code, printed = await command(discord, data, "run", **setting)

    assert (code, printed.count("\n"), cause in printed) == (1, 1, True)


async def test_it_opens_as_many_shards_as_discord_asks_for_and_resumes_a_lost_one(data):
    second = 1 << 22
    async with StandIn((GUILD, second), shards=2) as discord, running(discord, data):
        lost = discord.sockets.pop(1)
        await lost.close(code=4000)
        await until(lambda: 1 in discord.sockets)

        reply = await (await discord.slash(second, 5, ANN, "help")).answer

    assert "Warpost" in said(reply)


async def test_a_post_survives_each_passing_fault_with_its_picture_and_its_nonce(discord, data):
    faults = {101: 429, 102: 500, 103: 503, 104: RESET}
    seeds = await wars(data, faults)
    async with running(discord, data):
        for channel, status in faults.items():
            discord.fail(f"POST channels/{channel}/", status)
            await ask(discord, channel, "war end")
        await until(lambda: discord.posts[101] and discord.posts[102] and not discord.faults)
        for channel in (103, 104):
            await ask(discord, channel, "war end", PEOPLE[1])
        await until(lambda: len(discord.posts[103]) == len(discord.posts[104]) == 2)

    for channel in faults:
        failed, sent, *_ = (
            b for line, b in discord.requests if line == f"POST channels/{channel}/messages"
        )
        assert failed["nonce"] == sent["nonce"] == discord.posts[channel][0]["nonce"]
        assert sent["uploaded"] > 50_000
    log = log_of(data)
    assert re.search(r"game \d: a post was not sent", log)
    assert not any(secret in log for secret in (TOKEN, "token-", *seeds))


async def test_a_stop_finishes_the_work_in_hand_and_turns_new_work_away(discord, data, monkeypatch):
    await wars(data, [101])
    fault, arrived, go_on = discord._fault, asyncio.Event(), asyncio.Event()

    async def held(*arguments):
        arrived.set()
        await go_on.wait()
        return await fault(*arguments)

    monkeypatch.setattr(discord, "_fault", held)
    async with running(discord, data, PATIENT, WARPOST_CLICKS_A_SECOND="0") as process:
        discord.fail("POST channels/", 500)
        await discord.slash(GUILD, 101, ANN, "war end")
        await until(arrived.is_set)

        ask_to_stop(process)
        async with asyncio.timeout(HANG):
            while "I am restarting" not in said(await ask(discord, 5, "help")):
                assert not discord.posts[101]
        go_on.set()

        assert (await process.wait(), len(discord.posts[101])) == (0, 1)


async def test_a_flood_of_clicks_is_refused_to_its_sender_alone(discord, connected):
    async with connected() as client:
        await until(client.is_ready)
        client.traffic._clock = lambda: 0
        flood = [await discord.slash(GUILD, 5, ANN, "help") for _ in range(60)]
        replies = [said(await interaction.answer) for interaction in flood]

        assert "Warpost" in said(await ask(discord, 5, "help", PEOPLE[1]))

    assert all("## Warpost" in reply for reply in replies[:19])
    assert all("over 5 clicks a second" in reply for reply in replies[20:])


async def test_no_move_is_lost_or_made_twice_when_it_is_killed(data):
    assert (await soak(data, 4, RateLimits(haste=10)))["moves"]


async def test_a_stop_or_a_kill_while_computers_think_loses_nothing_and_leaves_no_worker(
    discord, data
):
    async with stocking(data) as stock:
        table = await stock.start("deities", 101, people=[ANN], computers=["hard"] * 5, rounds="99")
    resign, made = Address(table.id, Verb.RESIGN, Sure().path).custom_id(0), table.record.moves

    def moves():
        return read(data, "SELECT moves FROM tables")[0][0]

    for gently in (True, False):
        async with running(discord, data) as process:
            if gently:
                await discord.click(GUILD, 101, ANN, resign)
            await until(lambda made=made: moves() > made + 1)
            workers = [Path(f"/proc/{pid}/environ") for pid in family(process)[1:]]
            assert workers or sys.platform != "linux"
            assert not any(TOKEN.encode() in worker.read_bytes() for worker in workers)

            ask_to_stop(process) if gently else process.kill()

            assert (await process.wait() == 0) is gently
            await until(lambda workers=workers: not any(map(is_alive, workers)))
        made = moves()


def is_alive(environment):
    """A process that has ended, and that nobody has reaped, has no environment left."""
    with suppress(OSError):
        return bool(environment.read_bytes())
    return False


async def test_help_and_privacy_lead_to_the_host_and_give_the_days_of_its_backups(
    discord, connected
):
    settings = {"WARPOST_PRIVACY_URL": "https://example.org/p/", "WARPOST_BACKUP_DAYS": "3"}
    async with connected(WARPOST_CONTACT="host@example.org", **settings) as client:
        await until(client.is_ready)
        help_, privacy = [said(await ask(discord, 5, name)) for name in ("help", "privacy")]

    for words in ("(<https://example.org/p/>)", "write to my host: host@example.org"):
        assert (words in help_, words in privacy) == (True, True)
    assert "I keep a backup for 3 days." in privacy


@pytest.mark.parametrize("kill_after", [None, 0.003])
async def test_a_deletion_in_a_leagues_first_moments_leaves_no_trace(data, kill_after):
    await delete_at(data, RateLimits(haste=10), 0.6, kill_after)
