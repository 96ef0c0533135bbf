"""What users stored with an earlier release opens, and plays on."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.chat.address import Address
from bot.registry import GAMES
from bot.table.changes import moves, rulings, undo
from bot.table.exports import verify
from bot.table.exports.verify import ExportReason
from bot.table.reviews.service import Reviews
from bot.table.table import Person
from bot.workers.pool import Workers
from rules.core.judgement import SOUND
from storage.people import ratings
from storage.schema import FILE_NAME
from tests.harness.scripting import refused
from tests.wire.process import running, until
from tests.wire.stand_in import StandIn
from tests.wire.stock import GUILD, KINDS, PEOPLE, stocking

pytestmark = pytest.mark.parametrize(
    "release",
    [path.parent for path in Path(__file__).parent.glob("*/games.json")],
    ids=lambda path: path.name,
)


@pytest.fixture
def data(release, tmp_path):
    (tmp_path / "data").mkdir()
    stored = gzip.decompress((release / f"{FILE_NAME}.gz").read_bytes())
    (tmp_path / "data" / FILE_NAME).write_bytes(stored)
    return tmp_path / "data"


@pytest.fixture
def games(release):
    return json.loads((release / "games.json").read_text("utf-8"))


async def test_a_button_that_was_posted_still_ends_its_turn(data, games):
    async with StandIn() as discord, running(discord, data):
        for game in games.values():
            where = GUILD, game["channel"], game["user"]
            await discord.click(*where, game["ends_turn"], public=game["public"])
            await until(lambda game=game: discord.posts[game["channel"]])

    assert all(discord.posts[game["channel"]][0]["uploaded"] for game in games.values())


@pytest.mark.parametrize("kind", KINDS)
async def test_a_game_in_mid_play_has_its_whole_past_and_plays_on(data, games, kind):
    game = games[kind]
    async with stocking(data) as stock:
        table = await stock.service.by_id(Address.read(game["ends_turn"]).table)
        archive = stock.archive
        assert len(await archive.entries(table)) == game["moves"]
        for end in await archive.turn_ends(table):
            await archive.turn(table, end, 0)

        table = await stock.play(table, lambda table: table.record.moves >= game["moves"] + 40)

    assert table.record.moves >= game["moves"] + 40 or not table.awaited


@pytest.mark.parametrize("kind", KINDS)
def test_an_export_is_read_and_verified(release, kind):
    games = {id_: kit.game for id_, kit in GAMES.items()}
    unfinished, finished = (
        verify.read((release / f"{kind}-{stage}.json.gz").read_bytes())
        for stage in ("running", "finished")
    )

    with refused(ExportReason.RUNNING):
        verify.verify(unfinished, games)
    assert finished.commitment == unfinished.commitment
    verify.verify(finished, games)


@pytest.mark.parametrize("kind", KINDS)
async def test_a_game_in_mid_play_can_go_back_to_any_move(data, games, kind):
    async with stocking(data) as stock:
        table = await stock.service.by_id(Address.read(games[kind]["ends_turn"]).table)
        archive = stock.archive
        for move in range((await archive.turn_ends(table))[0], table.record.moves):
            change = undo.rewind(table, await archive.past(table, move), unanimous=True)

            assert change.undo_from == move


async def test_ratings_carry_over_and_a_running_game_still_counts(release, data, games):
    """The sample has no finished game, so a rating is put in as its release would have."""
    if release.name != "second":
        pytest.skip("Only its ratings have no placings behind them.")
    ann, bob = PEOPLE
    with closing(sqlite3.connect(data / FILE_NAME)) as connection, connection:
        rows = [(GUILD, "siege", user, 30.0, 4.0, 9, 7, 1) for user in PEOPLE]
        connection.executemany("INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)

    async with stocking(data) as stock:
        carried = await ratings.leaderboard(stock.database, GUILD, "siege")
        table = await stock.service.by_id(Address.read(games["siege"]["ends_turn"]).table)
        await stock.change(table, moves.resign, Person(bob, "Bob"))
        won = (await ratings.leaderboard(stock.database, GUILD, "siege"))[ann]
        moderator = Person(1, "Mo", moderator=True)
        await stock.service.change(table.id, rulings.strike, moderator, has_result=True)
        struck = await ratings.leaderboard(stock.database, GUILD, "siege")

    assert (carried[ann].points, carried[ann].established) == (1000 + 24 * (30 - 3 * 4), True)
    assert (won.games, won.wins, won.mu > 30) == (10, 8, True)
    assert struck == carried


@pytest.mark.parametrize("kind", KINDS)
async def test_every_move_of_a_stored_game_is_reached_by_its_review(data, games, kind, monkeypatch):
    async with stocking(data) as stock:
        table = await stock.service.by_id(Address.read(games[kind]["ends_turn"]).table)
        table = await stock.change(table, moves.resign, Person(games[kind]["user"], "User"))
        judge = type(table.game).judge
        monkeypatch.setattr(type(table.game), "judge", lambda *given: judge(*given) or SOUND)

        review = await Reviews(stock.database, stock.archive, Workers.in_a_thread()).of(table, 0)

    assert review.weighed == review.chosen > 0
