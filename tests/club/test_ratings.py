import re
from datetime import UTC, datetime, timedelta

import pytest
from openskill.models import PlackettLuce

from storage.database import Database
from storage.people import people, ratings
from storage.people.ratings import Result
from tests.harness.playing import get_going, pass_turns, resign, start_game, win_duel
from tests.harness.server import text

START = datetime(2030, 1, 1, tzinfo=UTC)


async def board(server, asker, game="siege"):
    await asker.slash("leaderboard", game=game)
    return re.findall(r"\*\* (\w+) \d+ \(", asker.told())


async def test_resigning_before_any_move_earns_nobody_anything(server, ann, bob):
    for _ in range(3):
        await start_game(server, "siege", ann, bob)
        await resign(bob)

    assert "barely begun, so it is not rated" in text(server.last_post())
    assert await board(server, ann) == []


async def test_a_lobby_can_be_unrated_without_hints(server, ann, bob):
    await start_game(server, "siege", ann, bob, rated="off")
    await get_going(server, [ann, bob])
    await ann.slash("hint")
    assert "Hints are off" in ann.told()

    await resign(bob)

    assert await board(server, ann) == []


async def test_second_of_six_ranks_above_last(server):
    six = [server.member(name) for name in ("A", "B", "C", "D", "E", "F")]
    await start_game(server, "deities", *six)
    for player in six:
        await player.slash("side", side="good")
    await pass_turns(server, six, "end")

    for player in (six[n] for n in (2, 0, 5, 1, 4)):
        await resign(player)

    assert "Places: 1. D, 2. E, 3. B, 4. F, 5. A, 6. C." in text(server.last_post())
    assert await board(server, six[0], "deities") == ["D", "E", "B", "F", "A", "C"]


async def test_a_moderator_strikes_an_earlier_game_and_that_is_announced(server, ann, bob, cy, mo):
    await win_duel(server, ann, bob)
    await win_duel(server, cy, ann)
    await bob.slash("club strike", back=2)
    assert "takes a moderator" in bob.told()

    await mo.slash("club strike", back=2)
    await mo.press(mo.panel(), "Yes, strike it")

    assert text(server.last_post()) == "A moderator has struck this game from the ratings."
    assert await board(server, ann) == ["Cy", "Ann"]
    assert "(0 won, 0 drawn, 1 lost)" in ann.told()
    await mo.slash("club strike", back=2)
    assert "no result to strike" in mo.told()


@pytest.fixture
async def database(tmp_path):
    database = await Database.open(tmp_path)
    yield database
    await database.close()


async def enter(database, games, guild=1, days_apart=0):
    """Each game is its players, the best first. Table ids are the server's times 100, onward."""
    for number, players in enumerate(games):
        result = Result("game", {user: place for place, user in enumerate(players, 1)})
        arguments = (guild, 100 * guild + number, result, START + timedelta(days_apart * number))
        await database.transact(lambda connection, a=arguments: ratings.rate(connection, *a))
    return await stored(database, guild)


async def stored(database, guild):
    rows = await ratings.leaderboard(database, guild, "game")
    return {row.user_id: pytest.approx((row.mu, row.sigma, row.games, row.wins)) for row in rows}


@pytest.mark.parametrize(("days_apart", "shares"), [(1, [1, 1 / 2, 1 / 4]), (91, [1, 1, 1])])
async def test_each_further_win_over_one_person_counts_half(database, days_apart, shares):
    model, pair = PlackettLuce(), [(25, 25 / 3)] * 2
    for share in shares:
        rated = model.rate([[model.rating(*own)] for own in pair])
        pair = [
            (mu + share * (new.mu - mu), sigma + share * (new.sigma - sigma))
            for (mu, sigma), (new,) in zip(pair, rated, strict=True)
        ]

    found = await enter(database, [(1, 2)] * 3, days_apart=days_apart)

    assert found == {1: (*pair[0], 3, 3), 2: (*pair[1], 3, 0)}


async def test_striking_a_game_leaves_every_rating_as_if_it_had_not_been_played(database):
    games = [(1, 2), (7, 1, 3), (3, 2), (4, 5), (1, 3), (2, 4, 6), (6, 5)]
    await enter(database, games)

    await database.transact(lambda connection: ratings.strike(connection, 101))

    without = await enter(database, [games[0], *games[2:]], guild=2)
    assert {user: r.expected for user, r in (await stored(database, 1)).items()} == without


async def test_a_forgotten_opponent_still_counts_when_a_game_is_struck(database):
    await enter(database, [(1, 2), (1, 3)])
    await people.begin_forgetting(database, 3)
    await people.finish_forgetting(database, 3)

    await database.transact(lambda connection: ratings.strike(connection, 100))

    assert (await stored(database, 1))[1].expected == (await enter(database, [(1, 3)], 2))[1]
