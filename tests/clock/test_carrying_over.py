"""A game that was running under the clocks of format 8 loses no time by the upgrade."""

import json
import sqlite3
from contextlib import closing

import pytest

from bot.table.deadlines import accounts, schedule
from bot.table.deadlines.clock import DAY, HOUR
from storage import schema
from storage.opening import open_database
from storage.tables import tables

NOW = 1_800_000_000
ANN = {"user_id": 11, "name": "Ann", "starter": 11, "turns_to_rate": 2}
BOB = {"user_id": 12, "name": "Bob", "starter": 12}


async def upgraded(data, seats, *, pause=None, league=None, terms=None, time="2d"):
    with closing(sqlite3.connect(data / schema.FILE_NAME)) as connection:
        for script in schema.migrations()[:8]:
            connection.executescript(script)
        connection.executescript(
            f"""PRAGMA application_id = {schema.APPLICATION_ID}; PRAGMA user_version = 8;
                INSERT INTO uptime VALUES (1, {NOW + 500}, 500);
                INSERT INTO quiet_hours VALUES (12, 'Asia/Tokyo', 22, 8);"""
        )
        query = """INSERT INTO tables (guild_id, channel_id, game, status, seed, created_at,
                       updated_at, settings, seats, pause, league_id, terms)
                   VALUES (1, ?, 'siege', 'running', '', 0, 0, ?, ?, ?, ?, ?)"""
        rest = json.dumps(pause), league, json.dumps(terms or {})
        for channel, stored in enumerate([json.dumps(seats), "{", '["a"]', "7"], 1):
            connection.execute(query, (channel, json.dumps({"time": time}), stored, *rest))
        connection.commit()
    database = await open_database(data)
    try:
        return tables.by_id(database, 1)
    finally:
        await database.close()


async def test_a_turn_keeps_its_time_and_gains_the_reserve(tmp_path):
    table = await upgraded(tmp_path, [ANN | {"since": NOW - 5 * HOUR, "reminders": 1}, BOB])

    ann, bob = table.seats
    assert schedule.end_of_time(table, ann) == NOW - 5 * HOUR + 2 * DAY + 2 * DAY
    assert (ann.account.reminders, ann.account.quiet, ann.showed_up) == (1, None, True)
    assert (bob.account.up, bob.account.quiet.zone, table.terms.binding) == (
        False,
        "Asia/Tokyo",
        True,
    )


async def test_a_long_absence_that_was_promised_is_kept(tmp_path):
    away = {"since": NOW + 25 * DAY - HOUR, "away": NOW + 25 * DAY}

    table = await upgraded(tmp_path, [ANN | away, BOB])

    assert schedule.end_of_time(table, table.seats[0]) == away["since"] + 4 * DAY


async def test_a_leagues_days_off_that_were_paid_for_and_not_yet_taken_come_back(tmp_path):
    away = {"since": NOW + 3 * DAY, "away": NOW + 3 * DAY, "time_off": 5 * DAY}

    table = await upgraded(tmp_path, [ANN | away, BOB], league=1)

    assert accounts.time_off_left(table, table.seats[0].account) == (7 - 2) * DAY
    assert not table.seats[0].showed_up


async def test_a_leagues_pause_ends_when_it_would_have(tmp_path):
    seats = [ANN | {"since": NOW - 3 * DAY}, BOB | {"time_off": DAY}]

    table = await upgraded(tmp_path, seats, league=1, pause={"since": NOW - 2 * DAY, "seat": 1})

    assert (schedule.end_of_pause(table), table.seats[0].account.waited) == (NOW + 4 * DAY, DAY)


@pytest.mark.parametrize(("terms", "binding"), [({}, False), ({"starts_itself": True}, True)])
async def test_an_unrated_game_is_binding_only_if_it_came_from_the_queue(tmp_path, terms, binding):
    seats = [{"user_id": 11, "name": "Ann"}, {"user_id": 12, "name": "Bob"}]

    assert (await upgraded(tmp_path, seats, terms=terms)).terms.binding == binding
