"""The record against the computer is filled from the games that were stored before it."""

import json
import sqlite3
from contextlib import closing

from msgspec.structs import replace

from storage import schema
from storage.opening import open_database
from storage.people import feats
from tests.missions.playing import MISSIONS
from tests.missions.test_designs import opening_of

ANN, BOB = {"user_id": 1, "name": "Ann"}, {"user_id": 2, "name": "Bob"}
EASY, NORMAL, HARD = (
    {"user_id": None, "name": "computer-1", "computer": level}
    for level in ("easy", "normal", "hard")
)
FORGOTTEN = {"user_id": None, "name": "forgotten"}
BEFORE = 12


def ended(id_, **result):
    return MISSIONS[id_][0].codec.write(replace(opening_of(id_), **result))


async def record_after(folder, games):
    with closing(sqlite3.connect(folder / schema.FILE_NAME)) as connection:
        connection.execute("PRAGMA synchronous = OFF")
        for script in schema.migrations()[:BEFORE]:
            connection.executescript(script)
        for channel, (seats, snapshot, *rest) in enumerate(games, 1):
            status, settings = rest or ("finished", {})
            seats = seats if isinstance(seats, str) else json.dumps(seats)
            connection.execute(
                """INSERT INTO tables (guild_id, channel_id, game, status, seed, created_at,
                                       updated_at, settings, seats, snapshot)
                   VALUES (?1, ?1, 'any', ?, '', 0, 0, ?, ?, ?)""",
                (channel, status, json.dumps(settings), seats, snapshot),
            )
        connection.executescript(
            f"PRAGMA application_id = {schema.APPLICATION_ID}; PRAGMA user_version = {BEFORE}"
        )
    database = await open_database(folder)
    found = [feats.records_of(database, person["user_id"]) for person in (ANN, BOB)]
    await database.close()
    return found


async def test_each_kind_of_game_counts_on_any_server_against_its_weakest_computer(tmp_path):
    games = [
        ([ANN, HARD], ended("night-watch", winner=0)),
        ([ANN, HARD], ended("night-watch", winner=1)),
        ([HARD, ANN], ended("hold-the-ford", winners=(1,))),
        ([ANN, NORMAL], ended("the-mob", winners=())),
        ([BOB, HARD, EASY], ended("twilight", winners=(0, 2))),
    ]

    assert await record_after(tmp_path, games) == [
        {"hard": (2, 0, 1), "normal": (0, 1, 0)},
        {"easy": (1, 0, 0)},
    ]


WON = '{"winners": [0]}'


async def test_no_other_game_counts_and_a_damaged_one_stops_nothing(tmp_path):
    games = [
        ([ANN, BOB], WON),
        ([ANN, BOB, HARD], WON),
        ([ANN, FORGOTTEN, HARD], WON),
        ([FORGOTTEN, HARD], WON),
        ([ANN, HARD | {"earlier": [BOB | {"until": 3}]}], WON),
        ([ANN, EASY], WON, "finished", {"tutorial": "siege"}),
        ([ANN, EASY], WON, "abandoned", {}),
        ([ANN, EASY], '{"pot": 3}'),
        ([ANN, EASY], "{damaged"),
        ([ANN, EASY], None),
        ("", WON),
        ('["Ann"]', WON),
    ]

    assert await record_after(tmp_path, games) == [{}, {}]
