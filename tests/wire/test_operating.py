"""Backups, restoring, and the doctor."""

import asyncio
import sqlite3
import sys
from contextlib import closing

import pytest
from discord import ChannelType, Permissions

from bot.chat.messages.permissions import TO_INVITE
from bot.cli import main
from storage.schema import FILE_NAME
from tests.wire.limits import RateLimits
from tests.wire.process import command, running
from tests.wire.stand_in import HOST, button, said
from tests.wire.stock import GUILD, PEOPLE, stocking


@pytest.fixture(autouse=True)
async def one_game(data):
    async with stocking(data) as stock:
        await stock.start("war", 101)


async def test_a_backup_of_the_running_bot_is_restored_once_it_has_stopped(discord, data, tmp_path):
    backup = tmp_path / "copy.sqlite3"
    async with running(discord, data):
        assert await command(discord, data, "backup", backup) == (0, f"{backup}\n")
        await (await discord.slash(GUILD, 101, PEOPLE[0], "war end")).answer
        assert "Another Warpost" in (await command(discord, data, "restore", backup))[1]

    code, printed = await command(discord, data, "restore", backup)

    assert code == 0
    assert sys.platform == "win32" or not backup.stat().st_mode & 0o077
    [kept] = data.glob("backups/*-replaced.sqlite3")
    assert f"{kept}." in printed
    with closing(sqlite3.connect(kept)) as replaced:
        assert replaced.execute("SELECT max(moves) FROM tables").fetchone() == (2,)
    async with running(discord, data):
        status = await (await discord.slash(GUILD, 101, PEOPLE[0], "game status")).answer
    assert "Waiting for **User 11**" in said(status)


@pytest.mark.parametrize(
    "spoil", [lambda data: data[:5000], lambda data: b"", lambda data: b"text"]
)
async def test_a_bad_backup_changes_nothing(discord, data, tmp_path, spoil):
    before = (data / FILE_NAME).read_bytes()
    (tmp_path / "bad").write_bytes(spoil(before))

    code, printed = await command(discord, data, "restore", tmp_path / "bad")

    assert (code, "nothing was changed" in printed) == (1, True)
    assert (data / FILE_NAME).read_bytes() == before


async def test_the_doctor_finds_nothing_and_then_names_each_problem(discord, data):
    code, printed = await command(discord, data, "doctor")
    assert (code, "1 running games can be read" in printed) == (0, True), printed
    with closing(sqlite3.connect(data / FILE_NAME)) as connection, connection:
        connection.execute("UPDATE tables SET snapshot = '{'")
    discord.channels.granted.update(attach_files=False, create_public_threads=False)

    code, printed = await command(discord, data, "doctor")

    assert "these are damaged: 1." in printed
    assert (
        code,
        "On server 1 its role lacks: Attach Files, Create Public Threads." in printed,
    ) == (1, True)


async def test_the_doctor_keeps_its_findings_when_a_check_fails_half_way(discord, data):
    with closing(sqlite3.connect(data / FILE_NAME)) as connection, connection:
        connection.execute("PRAGMA user_version = 999")

    code, printed = await command(discord, data, "doctor")

    assert (code, printed.count("PROBLEM"), "MB are free" in printed) == (1, 1, True), printed


@pytest.fixture
def doctor(discord, data, monkeypatch, capsys, addresses_restored):
    monkeypatch.setattr("bot.cli.commands.doctor.GAMES", {})
    for name, value in discord.environment(data).items():
        monkeypatch.setenv(name, value)

    async def examine():
        code = await asyncio.to_thread(main, ["doctor", "--channel", "77"])
        return code, capsys.readouterr().out

    return examine


async def test_the_doctor_proves_a_turn_a_thread_and_a_private_thread(discord, data):
    link, discord.limits = "https://discord.com/channels/1/77", RateLimits(haste=10)

    code, printed = await command(discord, data, "doctor", "--channel", link)

    assert (code, "PROBLEM" in printed, discord.limits.refused) == (0, False, []), printed
    turn, card = discord.posts[77]
    assert (turn["uploaded"] > 20_000, bool(button(turn, "Take turn"))) == (True, True)
    removed = [line.rpartition("/")[2] for line, _ in discord.requests if line.startswith("DELETE")]
    assert removed == [turn["message"]["id"], card["message"]["id"]]
    public, private = discord.threads.values()
    assert (public.private, public.archived, public.name) == (False, True, "Warpost doctor, done")
    assert (private.private, private.archived, private.invitable) == (True, True, False)
    assert private.members == {HOST}
    assert [len(discord.posts[thread]) for thread in discord.threads] == [1, 1]


async def test_in_a_forum_the_doctor_proves_a_post(discord, doctor):
    discord.channels.types[77] = ChannelType.forum

    code, printed = await doctor()

    [post] = discord.threads.values()
    assert (code, post.archived, "has no private threads" in printed) == (0, True, True), printed


@pytest.mark.parametrize("permission", [name for name, asked in TO_INVITE if asked])
async def test_the_doctor_names_each_permission_of_the_invitation_that_a_channel_denies(
    discord, doctor, permission
):
    """So the invitation asks for none that is not needed."""
    discord.channels.denied[77] = Permissions(**{permission: True})

    code, printed = await doctor()

    name = permission.replace("read_messages", "view_channel").replace("_", " ")
    problems = [line.lower() for line in printed.splitlines() if line.startswith("PROBLEM")]
    assert (code, name in problems[0]) == (1, True), printed


@pytest.mark.parametrize(
    ("fault", "finding"),
    [
        (("POST", 403, 50001), "could not be posted. The bot cannot see that channel"),
        (("POST", 403, 50013), "could not be posted. The thread is locked, or the bot lacks"),
        (("POST", 403, 400001), "could not be posted. Discord has limited uploads"),
        (("POST", 404, 10003), "could not be posted. There is no channel with that id"),
        (("PATCH", 404, 10008), "could not be edited. Somebody, or another bot, has deleted it"),
        (("DELETE", 503, 0), "could not be removed, so delete it by hand. Discord is having"),
    ],
    ids=str,
)
async def test_the_doctor_says_which_step_failed_and_why(discord, doctor, fault, finding):
    discord.fail(f"{fault[0]} channels/", *fault[1:])

    code, printed = await doctor()

    assert (code, printed.count("PROBLEM"), finding in printed) == (1, 1, True), printed
