import sqlite3
from datetime import UTC, datetime

import pytest
from msgspec.structs import replace

from rules.core.dice import Roll
from rules.core.referee import Cause
from storage.opening import open_database
from storage.tables import log, outbox, tables
from storage.tables.changes import Change, LogEntry, Post
from storage.tables.records import Status, TableRecord
from storage.tables.seats import SeatRecord

NOW = datetime(2030, 1, 1, tzinfo=UTC)
SEATS = (SeatRecord(2**63 - 1, "Zoë 🎲", held=True), SeatRecord(None, "Computer", "normal"))
LOBBY = TableRecord(0, 1, 2, "any", Status.LOBBY, {"a": "b"}, "seed", SEATS)
ENTRY = LogEntry(0, Cause.SET_UP, None, None, "[]", (Roll(6, 4),))
POST = Post(Status.RUNNING, "{}", 0, 1, (0,))


@pytest.fixture
async def database(tmp_path):
    opened = await open_database(tmp_path)
    yield opened
    await opened.close()


def begun(table):
    return replace(table, status=Status.RUNNING, snapshot="{}", moves=1, rolled=1, reported=1)


async def test_a_saved_change_is_there_for_the_next_process(database, tmp_path):
    table = await tables.create(database, LOBBY, NOW)
    saved = await tables.save(database, Change(begun(table), (ENTRY,), (POST,)), NOW)

    other = await open_database(tmp_path)
    found = tables.latest_in(other, 2), await log.entries(other, table.id, 0, 1)
    owed = outbox.owed(other, table.id)
    await other.close()

    assert found == (saved, [ENTRY])
    assert owed == [replace(POST, id=1)]


async def test_a_change_that_fails_part_way_leaves_nothing(database):
    table = await tables.create(database, LOBBY, NOW)
    unwritable = replace(POST, first_move=None)

    with pytest.raises(sqlite3.IntegrityError):
        await tables.save(database, Change(begun(table), (ENTRY,), (POST, unwritable)), NOW)

    assert tables.by_id(database, table.id) == table
    assert await log.entries(database, table.id, 0, 1) == outbox.owed(database, table.id) == []


async def test_a_channel_has_one_unfinished_game(database):
    table = await tables.create(database, LOBBY, NOW)

    with pytest.raises(tables.ChannelTaken):
        await tables.create(database, LOBBY, NOW)
    await tables.save(database, Change(replace(table, status=Status.FINISHED)), NOW)
    following = await tables.create(database, LOBBY, NOW)

    assert tables.latest_in(database, 2) == following != table


async def test_a_change_to_an_outdated_table_is_refused(database):
    table = await tables.create(database, LOBBY, NOW)
    await tables.save(database, Change(begun(table)), NOW)

    with pytest.raises(tables.Overtaken):
        await tables.save(database, Change(table), NOW)
