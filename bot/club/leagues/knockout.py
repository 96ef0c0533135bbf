"""Who is still in a knockout."""

from collections import defaultdict

from storage.club.seasons import Match, Season


def _latest_games(season: Season) -> list[list[Match]]:
    """Return the games of each table of the latest round: one, or one and its replay."""
    by_table: dict[frozenset[int], list[Match]] = {}
    for match in season.matches:
        if match.round == season.round:
            by_table.setdefault(frozenset(match.players), []).append(match)
    return list(by_table.values())


def _needs_replay(season: Season, games: list[Match]) -> bool:
    match = games[-1]
    staying = not any(season.entrants[player].withdrawn for player in match.players)
    return len(games) == 1 and match.places == (1, 1) and not match.forfeits and staying


def replays(season: Season) -> list[tuple[int, ...]]:
    """A drawn game of two is played once more, with the seats swapped."""
    return [g[0].players[::-1] for g in _latest_games(season) if _needs_replay(season, g)]


def is_replay(season: Season, match: Match) -> bool:
    """Whether the same players have had a game before this one in its round."""
    first = next(
        m for m in season.matches if m.round == match.round and {*m.players} == {*match.players}
    )
    return first.players != match.players


def through_by_seed(season: Season) -> list[tuple[list[int], list[int]]]:
    """Return each tie of the latest round that seeds have settled: who goes on, and who is out."""
    going_on, ties = survivors(season), []
    for *_, match in _latest_games(season):
        level = defaultdict(list)
        for player, place in zip(match.players, match.places, strict=False):
            if player not in match.forfeits and not season.entrants[player].withdrawn:
                level[place].append(player)
        for players in map(sorted, level.values()):
            through = [player for player in players if player in going_on]
            if 0 < len(through) < len(players):
                ties.append((through, [player for player in players if player not in through]))
    return ties


def survivors(season: Season) -> list[int]:
    """The better half of a table goes on, and the winner of the last. Seeds settle ties.

    Where several go on who are too few for a game, the best of the rest join them.
    """
    if not season.matches:
        return season.active
    tables = _latest_games(season)
    through: list[int] = []
    beaten: list[tuple[int, int]] = []
    for games in tables:
        match = games[-1]
        if not match.places or _needs_replay(season, games):
            through += match.players
            continue
        ranked = sorted(
            (place, season.entrants[player].withdrawn, player)
            for player, place in zip(match.players, match.places, strict=True)
            if player not in match.forfeits
        )
        going_on = max(1, len(match.players) // 2) if len(tables) > 1 else 1
        through += [player for *_, player in ranked[:going_on]]
        beaten += [(place, player) for place, gone, player in ranked[going_on:] if not gone]
    through = [player for player in through if not season.entrants[player].withdrawn]
    if 1 < len(through) < season.fewest_seats:
        through += [player for _, player in sorted(beaten)[: season.fewest_seats - len(through)]]
    return sorted(through)
