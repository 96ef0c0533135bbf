"""A league's table: points, tie-breaks and the champion."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from fractions import Fraction
from itertools import permutations
from typing import NamedTuple

from bot.club.leagues import knockout
from storage.seasons import Format, Match, Season, Stage


class Standing(NamedTuple):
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
        return Fraction(season.format is Format.SWISS)
    return sum((taken for taker, _, taken in _takings(match) if taker == player), Fraction())


def points(season: Season) -> list[Fraction]:
    totals = [Fraction()] * len(season.entrants)
    for match in season.matches:
        if match.is_bye:
            totals[match.players[0]] += scored(season, match, match.players[0])
        for player, _, taken in _takings(match):
            totals[player] += taken
    return totals


def standings(season: Season) -> list[Standing]:
    """By points, Sonneborn–Berger, the games among those still level, and wins.

    A knockout goes first by how far each has come. Whoever has withdrawn from any other is last.
    """
    players, totals, records = range(len(season.entrants)), points(season), _records(season)
    against: list[defaultdict[int, Fraction]] = [defaultdict(Fraction) for _ in players]
    for match in season.matches:
        for player, opponent, taken in _takings(match):
            against[player][opponent] += taken
    berger = [sum((t * totals[o] for o, t in against[p].items()), Fraction()) for p in players]
    staying = set(_staying(season))
    level = [(p in staying, *_progress(season, p), totals[p], berger[p]) for p in players]
    direct = [sum(t for o, t in against[p].items() if level[o] == level[p]) for p in players]
    merits = [(*level[p], direct[p], records[p]["won"]) for p in players]
    return sorted(
        Standing(
            1 + sum(other > merits[p] for other in merits),
            p,
            totals[p],
            berger[p],
            records[p]["won"],
            records[p]["drawn"],
            records[p]["lost"],
            records[p]["byes"],
            out=p not in staying,
        )
        for p in players
    )


def champions(season: Season) -> list[int]:
    """There are several only if nothing tells them apart, and none if nobody is left."""
    if season.stage is not Stage.FINISHED:
        return []
    first = (row.player for row in standings(season) if row.place == 1 and not row.out)
    return [player for player in first if not _never_came(season, player)]


def _never_came(season: Season, player: int) -> bool:
    games = [match for match in season.matches if player in match.players and not match.is_bye]
    return bool(games) and all(player in match.forfeits for match in games)


def _staying(season: Season) -> list[int]:
    if season.format is Format.KNOCKOUT:
        return knockout.survivors(season)
    return [n for n, entrant in enumerate(season.entrants) if not entrant.withdrawn]


def _progress(season: Season, player: int) -> tuple[int, Fraction]:
    """In a knockout: the player's last round, and what they scored in their last game."""
    own = [m for m in season.matches if season.format is Format.KNOCKOUT and player in m.players]
    return (own[-1].round, scored(season, own[-1], player)) if own else (0, Fraction())


def _records(season: Season) -> list[Counter[str]]:
    records: list[Counter[str]] = [Counter() for _ in season.entrants]
    for match in season.matches:
        for player, place in zip(match.players, match.places, strict=False):
            if match.is_bye:
                records[player]["byes"] += 1
            elif place > 1 or player in match.forfeits:
                records[player]["lost"] += 1
            else:
                records[player]["won" if max(match.places) > 1 else "drawn"] += 1
    return records
