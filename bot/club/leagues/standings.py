"""A league's table: points, tie-breaks and the champion."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import groupby, permutations
from math import lcm
from typing import Any, NamedTuple

from bot.club.leagues import knockout
from storage.club.seasons import Format, Match, Season, Stage

_WON, _DRAWN, _LOST, _BYES = range(4)
_NOTHING = Fraction()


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


class _Scores:
    """Everybody's results, from one pass over the games.

    Fractions are slow, so points are counted in whole parts, of which `unit` make one.
    """

    def __init__(self, season: Season) -> None:
        self.unit = _unit(season.matches)
        self.against: list[Counter[int]] = [Counter() for _ in season.entrants]
        """What each player has scored against each opponent."""
        self.totals = [0] * len(season.entrants)
        for match in season.matches:
            if match.is_bye:
                self.totals[match.players[0]] += self.unit * _for_a_bye(season)
            for player, opponent, taken in _takings(match, self.unit):
                self.against[player][opponent] += taken
                self.totals[player] += taken

    def sonneborn_berger(self, player: int) -> int:
        """In parts of which `unit` squared make one."""
        return sum(taken * self.totals[other] for other, taken in self.against[player].items())


def _unit(matches: Iterable[Match]) -> int:
    return 2 * lcm(*{max(1, len(match.players) - 1) for match in matches})


def _takings(match: Match, unit: int) -> Iterator[tuple[int, int, int]]:
    """Yield each player, an opponent, and what the first has scored against the second."""
    if not match.places:
        return
    stake = unit // max(1, len(match.players) - 1)
    placed = zip(match.players, match.places, strict=True)
    for (player, place), (opponent, other_place) in permutations(placed, 2):
        if player not in match.forfeits and place <= other_place:
            yield player, opponent, stake if place < other_place else stake // 2


def _for_a_bye(season: Season) -> int:
    return 1 if season.format is Format.SWISS else 0


def scored(season: Season, match: Match, player: int) -> Fraction:
    """First place is worth 1 and last 0, with even steps between. Only a Swiss pays for a bye."""
    if match.is_bye:
        return Fraction(_for_a_bye(season))
    unit = _unit([match])
    return Fraction(sum(n for taker, _, n in _takings(match, unit) if taker == player), unit)


def points(season: Season) -> list[Fraction]:
    scores = _Scores(season)
    return [Fraction(total, scores.unit) for total in scores.totals]


def standings(season: Season) -> list[Rank]:
    """Rank the entrants by points, Sonneborn–Berger, the games among those still level, and wins.

    A knockout goes first by who is still in it, and by how far each has come.
    """
    players = range(len(season.entrants))
    scores, records, still_in = _Scores(season), _records(season), staying(season)
    totals, berger = scores.totals, [scores.sonneborn_berger(p) for p in players]
    alive = still_in if season.format is Format.KNOCKOUT else players
    level = [(p in alive, *_progress(season, p), totals[p], berger[p]) for p in players]

    def merit(player: int) -> tuple[Any, ...]:
        among_level = (t for o, t in scores.against[player].items() if level[o] == level[player])
        return *level[player], sum(among_level), records[player][_WON]

    merits = [merit(player) for player in players]
    order = sorted(merits)
    return sorted(
        Rank(
            1 + len(order) - bisect_right(order, merits[p]),
            p,
            Fraction(totals[p], scores.unit),
            Fraction(berger[p], scores.unit**2),
            *(records[p][_WON], records[p][_DRAWN], records[p][_LOST], records[p][_BYES]),
            out=p not in still_in,
        )
        for p in players
    )


def champions(season: Season, table: Sequence[Rank] = ()) -> list[int]:
    """Return a finished season's winners: several if nothing parts them, none if nobody is left.

    Given its `standings`, it does not work them out again.
    """
    if season.stage is not Stage.FINISHED:
        return []
    for _, level in groupby(table or standings(season), key=lambda row: row.place):
        if found := [r.player for r in level if not (r.out or _never_came(season, r.player))]:
            return found
    return []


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
    matches = season.matches if season.format is Format.KNOCKOUT else ()
    own = [match for match in matches if player in match.players]
    return (own[-1].round, scored(season, own[-1], player)) if own else (0, _NOTHING)


def _records(season: Season) -> list[list[int]]:
    """Count each player's wins, draws, losses and byes."""
    records = [[0, 0, 0, 0] for _ in season.entrants]
    for match in season.matches:
        for player, place in zip(match.players, match.places, strict=False):
            if match.is_bye:
                records[player][_BYES] += 1
            elif place > 1 or player in match.forfeits:
                records[player][_LOST] += 1
            else:
                records[player][_WON if max(match.places) > 1 else _DRAWN] += 1
    return records
