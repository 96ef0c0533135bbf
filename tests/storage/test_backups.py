"""Daily backups, and who may read the files."""

import os
import shutil
import sqlite3
import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from bot.cli import main
from bot.table.deadlines.clock import DAY
from storage import backups
from storage.daily_backups import DailyBackups
from storage.opening import open_database
from storage.schema import FILE_NAME

START = datetime(2030, 3, 1, 12, tzinfo=UTC)


@pytest.fixture
async def folder(tmp_path):
    await (await open_database(tmp_path)).close()
    (tmp_path / "backups").mkdir()
    return tmp_path


def names(folder):
    return sorted(path.name for path in (folder / "backups").iterdir())


async def run(folder, hours, days=7, since=0):
    daily = DailyBackups(folder, days, START)
    for hour in range(since, hours + 1):
        daily.attend(START + timedelta(hours=hour))
        await daily.finish()
    await daily.stop()
    return daily


def modes(folder):
    return {path.name: path.stat().st_mode & 0o777 for path in folder.glob("**/*sqlite3*")}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes")
async def test_in_a_folder_that_the_host_made_the_files_are_private_be_they_new_or_old(tmp_path):
    private = {FILE_NAME + suffix: 0o600 for suffix in ("", "-wal", "-shm")}
    mask = os.umask(0o022)
    first = await open_database(tmp_path)
    assert modes(tmp_path) == private
    for name in private:
        (tmp_path / name).chmod(0o644)

    second = await open_database(tmp_path)

    assert modes(tmp_path) == private
    os.umask(mask)
    await second.close()
    await first.close()


@pytest.mark.parametrize(("days", "kept"), [(7, range(5, 12)), (1, [11]), (0, [])])
async def test_one_is_made_each_day_and_kept_for_so_many(folder, days, kept):
    await run(folder, 10 * 24, days)

    assert names(folder) == [f"2030-03-{day:02}-120000-daily.sqlite3" for day in kept]
    assert sys.platform == "win32" or set(modes(folder).values()) == {0o600}


async def test_restarts_make_no_more_than_one_a_day(folder):
    for hour in range(0, 30, 5):
        await run(folder, hour, since=hour)

    assert names(folder) == ["2030-03-01-120000-daily.sqlite3", "2030-03-02-130000-daily.sqlite3"]


@pytest.mark.parametrize("days", [7, 0])
async def test_those_of_an_upgrade_or_a_restore_expire_and_the_hosts_own_never(folder, days):
    own = ["2020-01-01-000000-backup.sqlite3", "2030-99-99-000000-daily.sqlite3", "mine.sqlite3"]
    young = ["2030-02-23-000000-format-6.sqlite3"]
    old = ["format-1.sqlite3", "replaced.sqlite3", "replaced.sqlite3-wal", "daily-1.sqlite3"]
    torn = "2030-02-28-000000-daily.sqlite3.partial"
    for name in [*own, *young, torn, *(f"2030-02-22-000000-{name}" for name in old)]:
        (folder / "backups" / name).touch()

    await run(folder, 0, days)

    assert [name for name in names(folder) if "03-01" not in name] == sorted(own + young)


async def test_none_is_made_that_would_fill_the_disk_and_the_last_stays_meanwhile(
    folder, monkeypatch
):
    await run(folder, 24)
    full = shutil.disk_usage(folder)._replace(free=200 * 2**20)
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda path: full)
        daily = await run(folder, 20 * 24, since=25)
    assert "MB of room" in daily.failure
    assert names(folder) == ["2030-03-02-120000-daily.sqlite3"]

    daily = await run(folder, 20 * 24, since=20 * 24)

    assert (daily.failure, names(folder)) == (None, ["2030-03-21-120000-daily.sqlite3"])


async def test_a_copy_that_fails_its_check_is_not_kept(folder, monkeypatch):
    def spoil(path):
        path.write_bytes(path.read_bytes()[:4096] + bytes(path.stat().st_size - 4096))

    monkeypatch.setattr(backups, "_sync", spoil)

    daily = await run(folder, 0)

    assert ("is damaged" in daily.failure, names(folder)) == (True, [])


async def test_a_stop_gives_up_a_backup_that_is_half_made(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        connection.executemany("INSERT INTO absences VALUES (?, 0)", zip(range(200_000)))
    daily = DailyBackups(folder, 7, START)

    daily.attend(START)
    await daily.stop()

    assert names(folder) == []


def test_the_host_cannot_give_a_backup_a_name_that_would_expire(folder, monkeypatch, capsys):
    monkeypatch.setenv("WARPOST_DATA", str(folder))

    code = main(["backup", str(folder / "backups" / "2030-01-01-000000-daily.sqlite3")])

    assert (code, "would expire" in capsys.readouterr().err, names(folder)) == (1, True, [])


async def test_the_bot_backs_up_unasked_and_is_unwell_while_it_cannot(slow_sweeps, server, ann):
    await ann.slash("game new", game="siege")
    (server.data_dir / "backups").touch()
    server.errors.emit = lambda record: None

    await server.wait(DAY + 3600)
    assert "the daily backup failed" in server.client.trouble()
    (server.data_dir / "backups").unlink()
    await server.wait(7200)

    [backup] = (server.data_dir / "backups").iterdir()
    assert (server.client.trouble(), b"Ann" in backup.read_bytes()) == (None, True)
