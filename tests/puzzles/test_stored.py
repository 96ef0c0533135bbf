"""What outlives a release: the database, and a puzzle's buttons."""

import gzip

import pytest

from bot.chat.games.siege.puzzle.routes import ROUTES, AnotherPuzzle, OnPuzzle, ShareResult
from storage import puzzles
from storage.opening import open_database
from storage.puzzles import Attempt
from storage.schema import FILE_NAME
from tests.wire.process import ROOT


@pytest.mark.parametrize("release", ["second", "third"])
async def test_an_earlier_releases_database_takes_puzzles(tmp_path, release):
    stored = ROOT / "tests" / "released" / release / f"{FILE_NAME}.gz"
    (tmp_path / FILE_NAME).write_bytes(gzip.decompress(stored.read_bytes()))
    attempt = Attempt((3, 0), None, misses=2, solved=True, streak=4)
    database = await open_database(tmp_path)

    await puzzles.save(database, 11, 740_000, attempt, counts_on=1)

    found = puzzles.attempt(database, 11, 740_000), puzzles.solvers(database, 1, 740_000)
    await database.close()
    assert found == (attempt, 1)


@pytest.mark.parametrize(
    ("path", "route"),
    [
        ("740000:2:6:0:1", OnPuzzle(740_000, 2, ("6", "0", "1"))),
        ("-3:0", OnPuzzle(-3, 0)),
        ("share:740000", ShareResult(740_000)),
        ("another", AnotherPuzzle()),
    ],
)
def test_a_posted_button_keeps_its_meaning(path, route):
    steps = tuple(path.split(":"))

    assert (ROUTES.read(steps), route.path) == (route, steps)
