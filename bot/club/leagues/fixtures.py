"""A round robin's games: all drawn up at once, and each opened when its players are free."""

import math

from msgspec.structs import replace

from bot.club.leagues import pairing
from storage.club.seasons import Match, Season


def drawn_up(season: Season) -> Season:
    """Pair all the rounds that are left. No result bears on them, and a bye is no fixture."""
    if season.fixtures is not None:
        return season
    ahead = season
    while groups := pairing.next_round(ahead):
        new = (Match(ahead.round + 1, group) for group in groups)
        ahead = replace(ahead, matches=(*ahead.matches, *new))
    fixtures = (match for match in ahead.matches[len(season.matches) :] if not match.is_bye)
    return replace(season, fixtures=tuple(fixtures), issued=season.round)


def opened(season: Season) -> Season:
    """Open each fixture whose players are in no game, the earliest first, and enter walkovers.

    A bulletin comes due for each round's worth of results, however they are spread.
    """
    matches, waiting = list(season.matches), []
    busy = {player for match in matches if not match.places for player in match.players}
    for fixture in season.fixtures or ():
        left = tuple(p for p in fixture.players if not season.entrants[p].withdrawn)
        if len(left) < season.fewest_seats or len(left) % season.teams:
            matches += [pairing.unplayed(season, fixture)] if left else []
        elif busy.isdisjoint(left):
            matches.append(replace(fixture, players=left))
            busy.update(left)
        else:
            waiting.append(fixture)
    season = replace(season, matches=tuple(matches), fixtures=tuple(waiting))
    players = len(season.entrants)
    a_round = players // 2 if season.seats == 2 else math.ceil(players / season.seats)
    return replace(season, issued=max(season.issued, 1 + tally(season)[0] // a_round))


def tally(season: Season) -> tuple[int, int]:
    """Return how many games are decided, and how many there are in all."""
    games = [match for match in season.matches if not match.is_bye]
    return sum(bool(match.places) for match in games), len(games) + len(season.fixtures or ())
