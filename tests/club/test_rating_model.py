"""What games do to ratings, through storage and without tables."""

from datetime import UTC, datetime, timedelta
from functools import partial
from random import Random
from statistics import fmean

import pytest
from openskill.models import PlackettLuce

from storage.opening import open_database
from storage.people import people, placings, ratings
from storage.people.placings import Finisher, Result
from tests.tools import ratings as simulated

START = datetime(2030, 1, 1, tzinfo=UTC)
MODEL = PlackettLuce(gamma=lambda *_: 1.0)
OLD_HANDS = range(21, 27)


@pytest.fixture
async def database(tmp_path):
    database = await open_database(tmp_path)
    yield database
    await database.close()


async def establish(database, users, mu=25.0, guild=1):
    query = "INSERT INTO ratings VALUES (?, 'game', ?, ?, 4, 10, 5, 0, 0, 10, 5, 1)"
    for user in users:
        await database.write(query, guild, user, mu)


async def grow_up(database):
    await establish(database, OLD_HANDS)
    await enter(database, [tuple(OLD_HANDS)], first=900)


async def enter(database, games, guild=1, days_apart=0, first=0):
    """Each game is its sides, the best first. Table ids are the server's times 1000, onward."""

    def write(connection):
        for number, sides in enumerate(games, first):
            teams = (side if isinstance(side, tuple) else (side,) for side in sides)
            finishers = (Finisher(user, n, n + 1) for n, team in enumerate(teams) for user in team)
            result, now = Result("game", tuple(finishers)), START + timedelta(days_apart * number)
            placings.rate(connection, guild, 1000 * guild + number, result, now)

    await database.transact(write)
    return await ratings.leaderboard(database, guild, "game")


async def strike(database, table_id):
    await database.transact(partial(placings.strike, table_id=table_id))


async def rate_again(database):
    while await database.transact(partial(placings.rate_again, guild_id=1)):
        pass
    return await ratings.leaderboard(database, 1, "game")


@pytest.mark.parametrize(("days_apart", "shares"), [(1, [1, 1 / 2, 1 / 4]), (91, [1, 1, 1])])
async def test_each_further_win_over_one_person_counts_half(database, days_apart, shares):
    pair = [(25, 4)] * 2
    for share in shares:
        rated = MODEL.rate([[MODEL.rating(*own)] for own in pair])
        pair = [
            (mu + share * (new.mu - mu), sigma + share * (new.sigma - sigma))
            for (mu, sigma), (new,) in zip(pair, rated, strict=True)
        ]
    await establish(database, [1, 2])

    found = await enter(database, [(1, 2)] * 3, days_apart=days_apart)

    assert [(r.mu, r.sigma) for r in found.values()] == list(map(pytest.approx, pair))


async def test_a_team_is_its_mean_and_shares_the_change_however_large_it_is(database):
    for user, mu in ((1, 31), (2, 22), (3, 22), (4, 25)):
        await establish(database, [user], mu)
    [winner], [loser] = MODEL.rate([[MODEL.rating(25, 4)], [MODEL.rating(25, 4)]])
    third = (winner.mu - 25) / 3

    found = await enter(database, [((1, 2, 3), 4)])

    expected = [31 + third, 22 + third, 22 + third, loser.mu]
    assert [found[user].mu for user in (1, 2, 3, 4)] == pytest.approx(expected)


async def test_a_strong_player_who_wins_beside_two_newcomers_gains(database):
    await establish(database, [1], 35)
    await establish(database, [4])

    assert (await enter(database, [((1, 2, 3), 4)]))[1].mu > 35


async def test_newcomers_move_no_established_rating_whoever_wins(database):
    await grow_up(database)
    await establish(database, [1])

    found = await enter(database, [(2, 3), (1, 2), (2, 1), (1, (3, 21))])

    assert (found[1].points, found[1].games, found[1].wins) == (1000 + 24 * (25 - 3 * 4), 13, 7)


async def test_two_friends_on_a_new_server_become_established(database):
    """The first two games count for neither, since one of them had no win yet."""
    assert not any(r.established for r in (await enter(database, [(1, 2), (2, 1)] * 2)).values())

    found = await enter(database, [(1, 2), (2, 1)], first=4)

    assert [rating.established for rating in found.values()] == [True, True]


@pytest.mark.parametrize(
    ("games", "established"),
    [
        ([(1, 21), (1, 22), (23, 1), (24, 1)], True),
        ([(1, 21), (1, 22), (23, 1), (23, 1)], False),
        ([(1, 21), (1, 21), (22, 1), (23, 1), (24, 1)], False),
        ([(1, 2), (2, 3), (3, 4), (4, 5), (5, 1), (1, 3), (1, 4), (1, 5)] * 3, False),
    ],
)
async def test_it_takes_four_established_opponents_and_wins_over_two(database, games, established):
    await grow_up(database)

    assert (await enter(database, games))[1].established == established


async def test_a_board_whose_established_players_are_gone_is_young_again(database):
    await grow_up(database)

    found = await enter(database, [(1, 2), (2, 1)] * 3, days_apart=1, first=91)

    assert found[1].established


async def test_places_go_to_the_established_alone(database):
    for user, mu in ((1, 5), (2, 30), (3, 20)):
        await establish(database, [user], mu)
    await enter(database, [(4, 5)])

    standings = [await ratings.standing(database, 1, "game", user) for user in (1, 2, 3, 4)]

    assert [(s.place, s.players) for s in standings] == [(3, 3), (1, 3), (2, 3), (None, 3)]
    assert list(await ratings.leaderboard(database, 1, "game", 4)) == [2, 3, 1, 4]


@pytest.mark.parametrize("seed", range(5))
async def test_strikes_among_new_games_leave_all_as_if_those_had_not_been_played(
    database, monkeypatch, seed
):
    monkeypatch.setattr(placings, "_STEP_SECONDS", 0)
    rng, kept = Random(seed), {}
    for number in range(120):
        a, b, c, d = rng.sample(range(1, 13), 4)
        kept[number] = rng.choice([(a, b), (a, b), (a, b, c), ((a, b), c), ((a, b), (c, d))])
        await enter(database, [kept[number]], first=number)
        if rng.random() < 0.15:
            await strike(database, 1000 + (struck := rng.choice(list(kept))))
            del kept[struck]
        await database.transact(partial(placings.rate_again, guild_id=1))

    assert await rate_again(database) == await enter(database, list(kept.values()), guild=2)


async def test_a_forgotten_opponent_still_counts_when_a_game_is_struck(database):
    games = [(1, 2), (3, 1), (1, 3), (1, 3)]
    await enter(database, games)
    await people.begin_forgetting(database, 3)
    await people.finish_forgetting(database, 3)

    await strike(database, 1000)

    assert await rate_again(database) == {1: (await enter(database, games[1:], 2))[1]}


def test_the_board_follows_strength_and_neither_dodging_nor_farming_pays():
    """`make ratings` does this for more seeds and more cheats."""
    seeds = range(1000, 1003)

    def points(**cheat):
        return fmean(simulated.season(seed, **cheat)[1] for seed in seeds)

    correlations, honest = zip(*map(simulated.season, seeds), strict=True)

    assert fmean(correlations) >= 0.9
    for cheat in (
        {"dodger": simulated.leaves_on_bad_dice},
        {"farm": simulated.new_accounts, "after": 500},
        {"farm": simulated.ring, "after": 500},
    ):
        assert points(**cheat) <= fmean(honest)
