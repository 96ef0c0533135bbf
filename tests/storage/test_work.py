"""How much work the database does, by SQLite's steps and by rows, and never by the clock."""

from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial

import pytest
from msgspec.structs import replace

from storage import errands, servers
from storage.club import leagues, outlines
from storage.club.seasons import Format, Stage
from storage.errands import NO_SERVER, Kind
from storage.opening import open_database
from storage.people import people, placings, ratings
from storage.people.placings import Finisher, Result
from storage.tables import tables
from storage.tables.records import Status, TableRecord
from storage.tables.seats import SeatRecord
from tests.club.seasons import game, season_of

NOW = datetime(2030, 1, 1, tzinfo=UTC)


@pytest.fixture
async def database(tmp_path):
    opened = await open_database(tmp_path)
    yield opened
    await opened.close()


@contextmanager
def counting_steps(connection):
    steps = []
    connection.set_progress_handler(lambda: steps.append(1), 1)
    yield steps
    connection.set_progress_handler(None, 0)


def transactions(database, monkeypatch):
    """Return a list that gets the number of rows that each transaction changes."""
    found, transact = [], database.transact

    async def counted(work):
        def count(connection):
            before, result = connection.total_changes, work(connection)
            found.append(connection.total_changes - before)
            return result

        return await transact(count)

    monkeypatch.setattr(database, "transact", counted)
    return found


def store_games(connection, guild_id, numbers, user_id=1):
    """Each is a rated game of the one person against another."""
    for number in numbers:
        seats = SeatRecord(user_id, "Ann"), SeatRecord(1000 + number, "Bob")
        record = TableRecord(0, guild_id, 100 + number, "any", Status.LOBBY, {}, "", seats)
        table = tables.insert(connection, record, NOW)
        finishers = tuple(Finisher(seat.user_id, n, n + 1) for n, seat in enumerate(seats))
        placings.rate(connection, guild_id, table.id, Result("any", finishers), NOW)


async def test_finding_the_next_errand_takes_no_more_steps_among_many(database):
    steps = []
    assert errands.next_due(database, 1, NOW) is None, "which also loads the schema"
    for subjects in (range(5, 10), range(10, 500)):
        await database.transact(lambda c, s=subjects: [errands.owe(c, Kind.HUB, n, 1) for n in s])
        with counting_steps(database._quick_reader) as counted:
            assert errands.next_due(database, 1, NOW).subject == 5
        steps.append(len(counted))
    await database.transact(lambda connection: errands.owe(connection, Kind.CARD, 700, 1))

    assert steps[0] == steps[1]
    assert errands.next_due(database, 1, NOW).kind is Kind.CARD


async def test_striking_an_early_game_takes_no_more_steps_after_many(database):
    def strike_the_first(connection, guild_id, numbers):
        store_games(connection, guild_id, numbers)
        [(first,)] = connection.execute("SELECT min(id) FROM tables WHERE guild_id = ?", [guild_id])
        with counting_steps(connection) as steps:
            placings.strike(connection, first)
        return len(steps)

    few = await database.transact(lambda connection: strike_the_first(connection, 1, range(5)))
    many = await database.transact(
        lambda connection: strike_the_first(connection, 2, range(5, 105))
    )

    assert many < 1.1 * few


async def test_a_place_on_a_board_is_counted_in_the_index_alone(database, monkeypatch):
    """Looking each player's row up takes a dozen steps for each."""
    players = [(n, n // 2) for n in range(1, 1001)]
    query = """INSERT INTO ratings (guild_id, game, user_id, mu, sigma, games, wins, draws,
               established) VALUES (1, 'any', ?, ?, 1, 9, 9, 0, 1)"""
    await database.transact(lambda connection: connection.executemany(query, players))

    async def read_here(*query):
        return database.look_up(*query)

    monkeypatch.setattr(database, "read", read_here)
    with counting_steps(database._quick_reader) as steps:
        standing = await ratings.standing(database, 1, "any", 996)

    assert (standing.place, standing.players) == (5, 1000), "1000, 999, 998, and 997 by its id"
    assert len(steps) < 8 * len(players)


async def test_a_server_is_deleted_in_steps_whose_size_has_a_bound(database, monkeypatch):
    await database.transact(lambda connection: store_games(connection, 1, range(120)))
    await database.transact(lambda connection: store_games(connection, 2, range(120, 123)))
    for _ in range(3):
        await leagues.create(database, 1, season_of(64, Format.SWISS))
    await servers.note(database, NOW, left=[1])
    await database.write("DELETE FROM tables WHERE guild_id = 1 AND id > 3")
    monkeypatch.setattr(servers, "_STEP_SECONDS", -1)
    changed = transactions(database, monkeypatch)

    await servers.purge(database, 1)

    assert max(changed) <= 100
    kept = {"tables": 3, "placings": 6, "ratings": 4, "leagues": 0, "outlines": 0, "departures": 0}
    assert {t: database.look_up(f"SELECT count(*) FROM {t}")[0][0] for t in kept} == kept


async def test_games_in_direct_messages_are_deleted_one_at_a_time(database, monkeypatch):
    await database.transact(lambda connection: store_games(connection, NO_SERVER, range(4)))
    await database.transact(lambda connection: store_games(connection, NO_SERVER, [4], user_id=2))
    await database.transact(lambda connection: store_games(connection, 1, [5]))
    changed = transactions(database, monkeypatch)

    await people.delete_direct_games(database, 1)

    assert changed == [3] * 4, "a table and its two sitters"
    assert [row[0] for row in database.look_up("SELECT id FROM tables")] == [5, 6]


async def test_an_outline_follows_its_season_and_holds_no_person_and_no_game(database):
    season = replace(
        season_of(["Zedekiah", "Y"], Format.SWISS, game(1, (0, 1), (1, 2))), removed=(7,)
    )
    league = await leagues.create(database, 1, season)
    assert list(await outlines.still_open(database, 1)) == [league.id]

    over = replace(season, stage=Stage.FINISHED)
    await leagues.save(database, replace(league, season=over), {}, NOW)

    bare = replace(over, entrants=(), matches=(), removed=())
    assert (await outlines.on_server(database, 1))[league.id].season == bare
    assert await outlines.still_open(database, 1) == await outlines.on_server(database, 2) == {}
    await leagues.erase_people(database, league.id)
    assert await outlines.on_server(database, 1) == {league.id: None}


async def test_clearing_a_league_looks_at_no_other_game(database, monkeypatch):
    await database.transact(lambda connection: store_games(connection, 1, range(100)))
    league, steps = await leagues.create(database, 1, season_of(2, Format.SWISS)), []
    await database.write("UPDATE tables SET league_id = ? WHERE id = 1", league.id)
    transact = database.transact

    def counted(work, connection):
        with counting_steps(connection) as counted:
            work(connection)
        steps.extend(counted)

    monkeypatch.setattr(database, "transact", lambda work: transact(partial(counted, work)))
    await leagues.delete(database, 1, league.id)

    assert len(steps) < 400, "each game that is looked at takes four at least"
    assert database.look_up("SELECT id FROM tables WHERE league_id") == []
