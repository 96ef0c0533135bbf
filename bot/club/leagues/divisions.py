"""Dividing a season's entrants by how they did in the last, with promotion and relegation."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.club.leagues.standings import standings
from storage.club.seasons import Division, Format, Season, Stage

SIZE, MOST = 8, 8
"""The size that divisions come near by themselves, and the most that there can be."""
_TWO_MOVE_FROM = 6
"""With a division smaller than this, only one player goes each way."""


def count_for(season: Season, players: int) -> int:
    """Unless its organiser has said how many, a league is divided from its second season on."""
    by_itself = season.follows is not None and season.format is not Format.KNOCKOUT
    wanted = season.divisions or ((players + SIZE // 2) // SIZE if by_itself else 1)
    return max(1, min(wanted, players // season.seats))


def movers(season: Season) -> tuple[list[int], list[int]]:
    """Return who goes up from a finished division, and who down. The better seed takes a tie."""
    division = season.division
    if division is None or season.stage is not Stage.FINISHED:
        return [], []
    order = [row.player for row in standings(season)]
    up = order[: division.movers] if division.number > 1 else []
    return up, order[-division.movers :] if division.number < division.count else []


def _ladder(last: Sequence[Season]) -> dict[int, int]:
    """Return the division that each user has earned, the best player first."""
    rungs = []
    for season in last:
        own, (up, down) = season.division.number if season.division else 1, movers(season)
        for rank, row in enumerate(standings(season)):
            earned = own - (row.player in up) + (row.player in down)
            if (user_id := season.entrants[row.player].user_id) is not None:
                rungs.append((earned, own, rank, user_id))
    return {user_id: earned for earned, *_, user_id in sorted(rungs)}


def divided(season: Season, league_id: int, last: Sequence[Season]) -> list[Season]:
    """Split a season that has been seeded. `last` has the divisions of the one before.

    Newcomers start at the bottom, and the next best fill any gap above them. Nobody is put lower
    than they have earned, unless there are more divisions than before.
    """
    earned, count = _ladder(last), count_for(season, len(season.entrants))
    rung = {user_id: number for number, user_id in enumerate(earned)}
    waiting = sorted(season.entrants, key=lambda e: rung.get(e.user_id or 0, len(rung)))
    groups = []
    for number in range(1, count + 1):
        size = len(waiting) // (count - number + 1)
        if count <= len(last):
            size = max(size, sum(earned.get(e.user_id or 0, MOST + 1) <= number for e in waiting))
        if len(waiting) - size < season.seats:
            size = len(waiting)
        groups += [set(waiting[:size])] if size else []
        waiting = waiting[size:]
    if len(groups) == 1:
        return [season]
    moving = 2 if min(map(len, groups)) >= _TWO_MOVE_FROM else 1
    spare = season.most_entrants - len(season.entrants)
    return [
        replace(
            season,
            entrants=tuple(entrant for entrant in season.entrants if entrant in group),
            most_entrants=len(group) + (spare if number == len(groups) else 0),
            division=Division(number, len(groups), moving, league_id),
            removed=season.removed if number == 1 else (),
        )
        for number, group in enumerate(groups, 1)
    ]
