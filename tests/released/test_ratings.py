"""Games that an earlier release rated are rated again as it did."""

import gzip
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest
from openskill.models import PlackettLuce

from storage.people import placings, ratings
from storage.schema import FILE_NAME
from tests.wire.stock import stocking

GUILD, FORGOTTEN = 7, 9
GAMES = [(1, 2), (3, 1, 4), (FORGOTTEN, 2), (2, 4)]
"""No two meet twice, so each game counts in full."""


def as_released(games):
    """Return the placings, and each player's mu, sigma, games and wins."""
    model, rows, now = PlackettLuce(), [], {}
    for table, users in enumerate(games, 100):
        brought = [now.get(user, (25, 25 / 3, 0, 0)) for user in users]
        rated = model.rate([[model.rating(*own[:2])] for own in brought])
        for place, (user, old, [new]) in enumerate(zip(users, brought, rated, strict=True), 1):
            rows.append((table, None if user == FORGOTTEN else user, place, *old[:2]))
            now[user] = new.mu, new.sigma, old[2] + 1, old[3] + (place == 1)
    del now[FORGOTTEN]
    return rows, now


async def test_striking_a_released_game_leaves_the_others_as_they_were_rated(tmp_path):
    sample = Path(__file__).parent / "third" / "club.sqlite3.gz"
    (tmp_path / FILE_NAME).write_bytes(gzip.decompress(sample.read_bytes()))
    rows, stored = as_released(GAMES)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection, connection:
        query = f"INSERT INTO placings VALUES (NULL, ?, {GUILD}, 'siege', 1, ?, ?, 0, ?, ?)"
        connection.executemany(query, rows)
        query = f"INSERT INTO ratings VALUES ({GUILD}, 'siege', ?, ?, ?, ?, ?, 0)"
        connection.executemany(query, [(user, *rating) for user, rating in stored.items()])

    async with stocking(tmp_path) as stock:
        await stock.database.transact(partial(placings.strike, table_id=100))
        while await stock.database.transact(partial(placings.rate_again, guild_id=GUILD)):
            pass
        board = await ratings.leaderboard(stock.database, GUILD, "siege")

    expected = {user: pytest.approx(own) for user, own in as_released(GAMES[1:])[1].items()}
    assert {user: (r.mu, r.sigma, r.games, r.wins) for user, r in board.items()} == expected
