"""Properties of the pairings, for every size of league."""

from collections import Counter
from itertools import combinations
from random import Random

import networkx
import pytest

from bot.club.leagues import course, duels
from bot.club.leagues.standings import champions, points
from bot.table.table import Person
from storage.club.seasons import Format, Stage
from tests.club.seasons import at_random, game, played, season_of

SIZES = range(2, 65)


def finished(players, format_, **plan):
    *_, season = played(season_of(players, format_, **plan), at_random(Random(players)))
    return season


def meetings(matches):
    return Counter(pair for match in matches for pair in combinations(sorted(match.players), 2))


def leans(groups):
    lean = Counter()
    for first, second in (group for group in groups if len(group) == 2):
        lean[first] += 1
        lean[second] -= 1
    return lean.values()


def byes(season):
    return Counter(match.players[0] for match in season.matches if match.is_bye)


def each_plays_once_a_round(season):
    for round_ in {match.round for match in season.matches}:
        playing = [p for match in season.matches if match.round == round_ for p in match.players]
        assert sorted(playing) == list(range(len(season.entrants)))


def test_in_a_round_robin_everybody_meets_once_with_even_sides_and_one_bye_each():
    for players in SIZES:
        rounds = [duels.round_robin(players, n + 1) for n in range(players - 1 + players % 2)]
        groups = [group for round_ in rounds for group in round_]

        assert all(sorted(sum(round_, ())) == list(range(players)) for round_ in rounds)
        pairs = sorted(tuple(sorted(group)) for group in groups if len(group) == 2)
        assert pairs == list(combinations(range(players), 2))
        assert {abs(lean) for lean in leans(groups)} == {1 - players % 2}
        resting = sorted(group[0] for group in groups if len(group) == 1)
        assert resting == (list(range(players)) if players % 2 else [])


@pytest.mark.parametrize(("players", "seats"), [(2, 2), (5, 2), (8, 2), (13, 2), (9, 3), (11, 4)])
@pytest.mark.parametrize("leaver", [False, True])
def test_a_round_robin_leaves_no_game_waiting_whose_players_are_free(players, seats, leaver):
    rng = Random(players)
    season = course.paired(season_of(players, Format.ROUND_ROBIN, seats=seats))
    rounds = max(match.round for match in (*season.matches, *season.fixtures))
    while season.stage is Stage.PLAYING:
        running = [n for n, match in enumerate(season.matches) if not match.places]
        busy = [player for n in running for player in season.matches[n].players]
        assert len(busy) == len(set(busy))
        assert all({*fixture.players} & {*busy} for fixture in season.fixtures)
        assert season.bulletins <= rounds

        if leaver and len(season.active) == players and rng.random() < 0.3:
            season = course.withdraw(season, user_id=1)
        index = rng.choice(running)
        places = at_random(rng)(season.matches[index])
        season = course.paired(course.with_result(season, index, places, ()))

    games = Counter(player for match in season.matches for player in match.players)
    assert len({games[player] for player in season.active}) == 1
    assert set(meetings(season.matches)) >= set(combinations(season.active, 2))
    assert seats > 2 or set(meetings(season.matches).values()) == {1}


def test_a_round_robin_that_was_stored_round_by_round_plays_the_rest():
    stored = game(1, (3, 0), (1, 2)), game(1, (1, 2), (1, 2)), game(2, (2, 0), (1, 2))
    season = season_of(4, Format.ROUND_ROBIN, *stored, game(2, (3, 1), ()))
    assert (season.bulletins, course.paired(season).bulletins) == (2, 2)

    *_, season = played(season, at_random(Random(1)))

    assert meetings(season.matches) == Counter(combinations(range(4), 2))


def test_a_latecomer_adds_no_round_to_a_swiss_and_does_not_get_the_bye():
    season = course.paired(season_of(8, Format.SWISS))

    *_, season = played(course.sign_up(season, Person(99, "Late")), at_random(Random(1)))

    assert [m.round for m in season.matches if 8 in m.players and not m.is_bye] == [2, 3]
    assert season.round == 3


@pytest.mark.parametrize("sizes", [SIZES[n::4] for n in range(4)], ids=str)
def test_a_swiss_has_no_repeat_and_no_second_bye_and_keeps_sides_within_two(sizes):
    for players in sizes:
        season = finished(players, Format.SWISS)

        each_plays_once_a_round(season)
        assert 2**season.round >= players
        assert set(meetings(season.matches).values()) == {1}
        assert set(byes(season).values()) == ({1} if players % 2 else set())
        assert max(map(abs, leans(match.players for match in season.matches))) <= 2
        assert champions(season)


@pytest.mark.parametrize("players", range(4, 13))
def test_a_long_swiss_repeats_a_game_only_where_no_pairing_could_avoid_it(players):
    start = season_of(players, Format.SWISS, rounds=20)
    for season in played(start, at_random(Random(players))):
        before = meetings(m for m in season.matches if m.round < season.round)
        now = meetings(m for m in season.matches if m.round == season.round)
        fresh = networkx.Graph([p for p in combinations(range(players), 2) if p not in before])

        possible = len(networkx.max_weight_matching(fresh, maxcardinality=True)) == players // 2
        assert possible == (not now.keys() & before.keys())


def test_a_swiss_pairs_the_upper_half_with_the_lower_and_then_by_points():
    first, second, *_ = played(
        season_of(8, Format.SWISS), lambda match: [1 + (p > 3) for p in match.players]
    )

    assert sorted(meetings(first.matches)) == [(0, 4), (1, 5), (2, 6), (3, 7)]
    assert all(points(second)[a] == points(second)[b] for a, b in meetings(second.matches[4:]))


def test_the_bye_of_a_swiss_goes_to_the_last_who_has_had_none():
    first, second, *_ = played(
        season_of(5, Format.SWISS), lambda m: [1 + (p == max(m.players)) for p in m.players]
    )

    assert (list(byes(first)), list(byes(second))) == ([4], [4, 3])


def test_a_knockout_gives_its_byes_to_the_best_seeds_and_leaves_one_champion():
    for players in SIZES:
        season = finished(players, Format.KNOCKOUT)

        assert 2 ** (season.round - 1) < players <= 2**season.round
        assert byes(season) == Counter(range(2**season.round - players))
        assert len(meetings(season.matches)) == players - 1
        assert len(champions(season)) == 1


def test_a_drawn_knockout_game_is_replayed_once_and_then_the_better_seed_goes_on():
    *_, season = played(season_of(2, Format.KNOCKOUT), lambda match: (1, 1))

    assert [match.players for match in season.matches] == [(0, 1), (1, 0)]
    assert champions(season) == [0]


def test_nobody_goes_on_from_a_game_that_both_forfeit():
    first_round = game(1, (0, 3), (1, 1), forfeits=(0, 3)), game(1, (1, 2), (2, 1))

    season = course.paired(course.with_replays(season_of(4, Format.KNOCKOUT, *first_round)))

    assert (season.round, champions(season)) == (1, [2])


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
@pytest.mark.parametrize("format_", Format)
def test_tables_for_more_are_even_and_seat_everybody(format_, seats):
    largest = 24 if format_ is Format.ROUND_ROBIN else 64
    for players in [2, seats, seats + 1, *range(seats + 2, largest, 11), largest]:
        season = finished(players, format_, seats=seats)

        assert champions(season)
        assert not byes(season)
        for round_ in {match.round for match in season.matches}:
            sizes = [len(match.players) for match in season.matches if match.round == round_]
            assert max(sizes) <= min(seats, min(sizes) + 1)
        if format_ is not Format.KNOCKOUT:
            each_plays_once_a_round(season)
        if format_ is Format.ROUND_ROBIN:
            assert len(meetings(season.matches)) == players * (players - 1) // 2


@pytest.mark.parametrize("players", range(3, 14))
def test_a_knockout_whose_games_need_three_ends_with_a_final(players):
    season = finished(players, Format.KNOCKOUT, seats=3, fewest=3)

    [final] = [match for match in season.matches if match.round == season.round]
    [champion] = champions(season)
    assert final.places[final.players.index(champion)] == 1


def test_a_swiss_for_four_to_a_table_mixes_its_players_and_their_seats():
    season = finished(32, Format.SWISS, seats=4, rounds=4)

    assert set(meetings(season.matches).values()) == {1}
    seats = Counter((p, seat) for m in season.matches for seat, p in enumerate(m.players))
    assert max(seats.values()) <= 2


def test_those_too_few_for_a_table_take_turns_at_a_bye():
    season = finished(5, Format.SWISS, seats=3, fewest=3, rounds=5)

    assert byes(season) == dict.fromkeys(range(5), 2)
