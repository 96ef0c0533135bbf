import sqlite3
from contextlib import closing

import pytest

from storage import schema
from storage.opening import open_database
from storage.schema import FILE_NAME, UnusableDatabase


def run_sql(folder, script):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        connection.executescript(script)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


async def created(folder):
    await (await open_database(folder)).close()


async def test_a_new_database_is_in_wal_mode_and_syncs_every_commit(tmp_path):
    database = await open_database(tmp_path / "new" / "folder")

    query = "SELECT * FROM pragma_journal_mode, pragma_synchronous, pragma_fullfsync"
    mode = await database.transact(lambda writer: writer.execute(query).fetchall())
    await database.close()

    assert mode == [("wal", 2, 1)]


async def test_a_database_from_a_newer_release_is_refused_untouched(tmp_path):
    await created(tmp_path)
    run_sql(tmp_path, "PRAGMA user_version = 999")
    before = contents(tmp_path)

    with pytest.raises(UnusableDatabase, match=r"newer Warpost \(format 999"):
        await open_database(tmp_path)

    assert contents(tmp_path) == before


async def test_another_programs_database_is_refused_untouched(tmp_path):
    run_sql(tmp_path, "CREATE TABLE recipes (name)")
    before = contents(tmp_path)

    with pytest.raises(UnusableDatabase, match="another program"):
        await open_database(tmp_path)

    assert contents(tmp_path) == before


async def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    (tmp_path / FILE_NAME).write_text("a shopping list\n" * 99)
    before = contents(tmp_path)

    with pytest.raises(UnusableDatabase, match="not a database"):
        await open_database(tmp_path)

    assert contents(tmp_path) == before


async def test_a_migration_is_applied_whole_and_once_or_not_at_all(tmp_path, monkeypatch):
    await created(tmp_path)
    released = schema.migrations()

    monkeypatch.setattr(schema, "migrations", lambda: [*released, "CREATE TABLE t (a); NONSENSE;"])
    with pytest.raises(UnusableDatabase, match="syntax"):
        await open_database(tmp_path)
    monkeypatch.setattr(schema, "migrations", lambda: [*released, "CREATE TABLE t (a);"])
    await created(tmp_path)
    await created(tmp_path)

    assert await schema.usable_format(tmp_path / FILE_NAME) == len(released) + 1
    backups = sorted((tmp_path / "backups").iterdir())
    assert [await schema.usable_format(backup) for backup in backups] == [len(released)] * 2
