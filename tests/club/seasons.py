"""Seasons without a bot."""

from bot.club.leagues import course
from storage.club.seasons import Entrant, Match, Season, Stage


def season_of(players, format_, *matches, seats=2, fewest=2, rounds=None):
    names = [f"P{n}" for n in range(players)] if isinstance(players, int) else players
    entrants = tuple(Entrant(n + 1, name) for n, name in enumerate(names))
    season = ("Cup", 1, 1, "game", {}, format_, seats, fewest, 64, 0)
    return Season(*season, rounds=rounds, stage=Stage.PLAYING, entrants=entrants, matches=matches)


def game(round_, players, places, forfeits=()):
    return Match(round_, players, 1, places, forfeits)


def played(season, placing):
    """Yield the season as each round is paired, and then as it ends. `placing` decides a match."""
    while (season := course.paired(season)).stage is Stage.PLAYING:
        yield season
        while not course.is_round_over(season):
            for index, match in enumerate(season.matches):
                if not match.places:
                    season = course.with_result(season, index, placing(match), ())
            season = course.with_replays(season)
    yield season


def at_random(rng):
    def placing(match):
        merits = [rng.randrange(2 + len(match.players)) for _ in match.players]
        return [1 + sum(other > own for other in merits) for own in merits]

    return placing
