"""What an earlier release stored about people opens whole."""

import gzip
import sqlite3
from contextlib import closing

from msgspec import json

from rules.siege.puzzle.puzzle import Puzzle, played, solution
from storage import puzzles
from storage.club import clubs, hubs
from storage.people import bars, blocks, conduct, feats, people
from storage.schema import FILE_NAME
from tests.released.people import ATTEMPT, PUZZLE
from tests.released.test_play import samples
from tests.wire.stock import stocking


@samples("people.sqlite3.gz")
async def test_languages_blocks_feats_a_puzzle_and_a_mission_carry_over(sample, tmp_path):
    (tmp_path / FILE_NAME).write_bytes(gzip.decompress(sample.read_bytes()))
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        [(guild, ann, bob)] = connection.execute("SELECT * FROM blocks")
        [(newest,)] = connection.execute("SELECT max(id) FROM tables")

    async with stocking(tmp_path) as stock:
        database = stock.database
        assert (people.language(database, ann), clubs.read(database, guild).language) == (
            "de",
            "es",
        )
        assert people.quiet_hours(database, ann).zone == "Europe/Oslo"
        assert hubs.on_server(database, guild).message_id
        assert blocks.of_user(database, guild, ann) == [bob]
        assert len(await bars.on_server(database, guild)) == 1
        assert conduct.reliability(database, guild, ann).finished == 1
        assert feats.stars_of(database, ann) == {"night-watch": 2}
        assert feats.records_of(database, ann) == {"hard": (1, 0, 0)}
        assert puzzles.attempt(database, ann, PUZZLE) == ATTEMPT
        puzzle = json.decode(puzzles.puzzle(database, PUZZLE), type=Puzzle)
        mission = await stock.play(await stock.service.by_id(newest), lambda table: False)

    assert played(puzzle.battle, solution(puzzle.branches))[0].winner == puzzle.battle.turn
    assert (mission.is_over, mission.mission.id) == (True, "night-watch")
