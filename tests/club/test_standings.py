import csv
from fractions import Fraction
from io import StringIO

import pytest
from msgspec.structs import replace

from bot.club.leagues import course, export
from bot.club.leagues.standings import champions, points, standings
from storage.club.seasons import Format, Match, Stage
from tests.club.seasons import game, season_of

WIN, DRAW = (1, 2), (1, 1)


def test_a_tie_goes_to_whoever_has_beaten_the_stronger():
    # 0 and 1 have 2 points, 2 and 3 one each. 0 beat 1 and 2, and 1 beat only 2 and 3.
    results = [(0, 1), (0, 2), (3, 0), (1, 2), (1, 3), (2, 3)]
    season = season_of(4, Format.ROUND_ROBIN, *(game(1, pair, WIN) for pair in results))

    table = [(row.player, row.points, row.sonneborn_berger) for row in standings(season)]

    assert table == [(0, 2, 2 + 1), (1, 2, 1 + 1), (3, 1, 2), (2, 1, 1)]


def test_those_whom_nothing_tells_apart_share_the_title():
    season = season_of(2, Format.ROUND_ROBIN, game(1, (0, 1), DRAW))

    assert champions(course.paired(season)) == [0, 1]


def test_their_own_game_settles_a_tie_that_sonneborn_berger_leaves():
    # 0 and 1 have a point each, won against somebody with one point.
    results = [(1, 0), (0, 2), (3, 1), (2, 4), (3, 4)]
    season = season_of(5, Format.SWISS, *(game(1, pair, WIN) for pair in results))

    assert [(row.place, row.player) for row in standings(season)][1:3] == [(2, 1), (3, 0)]


def test_most_wins_settle_a_tie_that_nothing_else_does():
    # 0 has two draws and 1 a win, all against players with half a point. They have not met.
    results = [((0, 2), DRAW), ((0, 3), DRAW), ((1, 4), WIN), ((5, 1), WIN), ((4, 5), DRAW)]
    season = season_of(6, Format.SWISS, *(game(1, pair, places) for pair, places in results))

    rows = [(r.place, r.player, r.points, r.sonneborn_berger) for r in standings(season)]

    assert rows[1:3] == [(2, 1, 1, 0.5), (3, 0, 1, 0.5)]


def test_places_are_worth_even_steps_and_ties_share_them():
    season = season_of(6, Format.SWISS, game(1, (0, 1, 2, 3, 4, 5), (1, 2, 3, 3, 5, 6)), seats=6)

    assert points(season) == [Fraction(n, 10) for n in (10, 8, 5, 5, 2, 0)]


@pytest.mark.parametrize(("format_", "worth"), [(Format.SWISS, 1), (Format.ROUND_ROBIN, 0)])
def test_only_a_swiss_pays_for_a_bye(format_, worth):
    assert points(season_of(3, format_, Match(1, (0,), places=(1,))))[0] == worth


def test_two_who_both_stay_away_score_nothing_and_a_second_forfeit_withdraws():
    season = season_of(4, Format.SWISS, game(1, (0, 1), DRAW, (0, 1)), Match(2, (0, 2)))

    season = course.with_result(season, 1, (2, 1), (0,))

    assert points(season) == [0, 0, 1, 0]
    assert [entrant.withdrawn for entrant in season.entrants] == [True, False, False, False]


def test_a_leader_who_withdraws_is_no_champion():
    season = course.withdraw(season_of(2, Format.SWISS, game(1, (0, 1), WIN)), user_id=1)

    assert champions(replace(season, stage=Stage.FINISHED)) == [1]
    assert [(row.place, row.player) for row in standings(season)] == [(1, 0), (2, 1)]


@pytest.mark.parametrize(
    "name", ["=1+1", "+SUM(A1)", "-2", "@cmd", "\t=1", "\uff1d1", "007", "1e5", "May 5", "TRUE"]
)
def test_a_name_that_a_spreadsheet_would_read_is_marked_as_text(name):
    season = season_of([name, 'Zoë, "Maya"\n=2'], Format.SWISS, game(1, (0, 1), WIN))

    for file in (export.table_csv(season), export.games_csv(season)):
        rows = csv.DictReader(StringIO(file.decode("utf-8-sig")))
        assert [row["player"] for row in rows] == [f"'{name}", 'Zoë, "Maya"\n=2']
