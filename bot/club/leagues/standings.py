"""A league's table: points, tie-breaks and the champion."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from itertools import permutations
from typing import Any, NamedTuple

from bot.club.leagues import knockout
from storage.club.seasons import Format, Match, Season, Stage


class Rank(NamedTuple):
    place: int
    player: int
    points: Fraction
    sonneborn_berger: Fraction
    won: int
    drawn: int
    lost: int
    byes: int
    out: bool
    """Whether they have withdrawn, or been knocked out."""


class _Record(NamedTuple):
    won: int
    drawn: int
    lost: int
    byes: int


def _takings(match: Match) -> Iterator[tuple[int, int, Fraction]]:
    """Yield each player, an opponent, and what the first has scored against the second."""
    if not match.places:
        return
    stake = Fraction(1, max(1, len(match.players) - 1))
    placed = zip(match.players, match.places, strict=True)
    for (player, place), (opponent, other_place) in permutations(placed, 2):
        if player not in match.forfeits and place <= other_place:
            yield player, opponent, stake if place < other_place else stake / 2


def scored(season: Season, match: Match, player: int) -> Fraction:
    """First place is worth 1 and last 0, with even steps between. Only a Swiss pays for a bye."""
    if match.is_bye:
        return Fraction(1 if season.format is Format.SWISS else 0)
    return sum((taken for taker, _, taken in _takings(match) if taker == player), Fraction())


def points(season: Season) -> list[Fraction]:
    totals = [Fraction()] * len(season.entrants)
    for match in season.matches:
        if match.is_bye:
            totals[match.players[0]] += scored(season, match, match.players[0])
        for player, _, taken in _takings(match):
            totals[player] += taken
    return totals


def standings(season: Season) -> list[Rank]:
    """Rank the entrants by points, Sonneborn–Berger, the games among those still level, and wins.

    A knockout goes first by who is still in it, and by how far each has come.
    """
    players = range(len(season.entrants))
    totals, against, still_in = points(season), _scores_against(season), staying(season)
    records = [_record(season, player) for player in players]
    berger = [sum((t * totals[o] for o, t in against[p].items()), Fraction()) for p in players]
    alive = still_in if season.format is Format.KNOCKOUT else players
    level = [(p in alive, *_progress(season, p), totals[p], berger[p]) for p in players]

    def merit(player: int) -> tuple[Any, ...]:
        among_level = sum(t for o, t in against[player].items() if level[o] == level[player])
        return *level[player], among_level, records[player].won

    merits = [merit(player) for player in players]
    places = [1 + sum(other > own for other in merits) for own in merits]
    return sorted(
        Rank(places[p], p, totals[p], berger[p], *records[p], out=p not in still_in)
        for p in players
    )


def _scores_against(season: Season) -> list[dict[int, Fraction]]:
    """Return what each player has scored against each opponent."""
    against: list[dict[int, Fraction]] = [defaultdict(Fraction) for _ in season.entrants]
    for match in season.matches:
        for player, opponent, taken in _takings(match):
            against[player][opponent] += taken
    return against


def champions(season: Season) -> list[int]:
    """Return a finished season's winners: several if nothing parts them, none if nobody is left."""
    if season.stage is not Stage.FINISHED:
        return []
    rows = [row for row in standings(season) if not (row.out or _never_came(season, row.player))]
    return [row.player for row in rows if row.place == rows[0].place]


def _never_came(season: Season, player: int) -> bool:
    games = [match for match in season.matches if player in match.players and not match.is_bye]
    if not games:
        return season.entrants[player].late
    return all(player in match.forfeits for match in games)


def staying(season: Season) -> list[int]:
    """Return those who have neither withdrawn nor been knocked out."""
    if season.format is Format.KNOCKOUT:
        return knockout.survivors(season)
    return season.active


def _progress(season: Season, player: int) -> tuple[int, Fraction]:
    """In a knockout: the player's last round, and what they scored in their last game."""
    own = [m for m in season.matches if season.format is Format.KNOCKOUT and player in m.players]
    return (own[-1].round, scored(season, own[-1], player)) if own else (0, Fraction())


def _record(season: Season, player: int) -> _Record:
    won = drawn = lost = byes = 0
    for match in season.matches:
        if player not in match.players or not match.places:
            continue
        if match.is_bye:
            byes += 1
        elif match.places[match.players.index(player)] > 1 or player in match.forfeits:
            lost += 1
        elif max(match.places) > 1:
            won += 1
        else:
            drawn += 1
    return _Record(won, drawn, lost, byes)
