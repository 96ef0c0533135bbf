"""Backups, restoring, and the doctor."""

import sqlite3
from contextlib import closing

import pytest

from storage.schema import FILE_NAME
from tests.wire.process import command, running
from tests.wire.stand_in import said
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

    assert (code, backup.stat().st_mode & 0o077) == (0, 0)
    with closing(sqlite3.connect(printed.split()[-1].removesuffix("."))) as replaced:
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
    discord.permissions = str(int(discord.permissions) - 32768)

    code, printed = await command(discord, data, "doctor")

    assert "these are damaged: 1." in printed
    assert (code, "On server 1 its role lacks: Attach Files." in printed) == (1, True)
