"""What makes a league that can be played."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.club.refusals import ClubReason, ClubRefusal
from bot.table.changes.terms import check_size
from bot.table.deadlines import pace
from bot.table.options import is_sound
from rules.core.game import AnyGame
from rules.core.options import Settings
from rules.core.text.phrases import (
    Words,
)
from storage.club.seasons import Format, Season
from storage.tables.seats import Terms


class Plan(NamedTuple):
    """A league as its organiser asked for it."""

    name: str
    channel_id: int
    parent_id: int
    format: Format
    players: int | None
    rounds: int | None
    places: int
    starts_at: float
    terms: Terms


def season_of(plan: Plan, game: AnyGame, settings: Settings) -> Season:
    check_size(game, settings, plan.players)
    fewest = game.seats(settings)[0]
    seats = plan.players or fewest
    season = Season(
        name=" ".join(plan.name.split()),
        channel_id=plan.channel_id,
        parent_id=plan.parent_id,
        game=game.id,
        settings=dict(settings),
        format=plan.format,
        seats=seats,
        fewest_seats=fewest,
        most_entrants=plan.places,
        starts_at=plan.starts_at,
        terms=plan.terms,
        rounds=plan.rounds,
        teams=_teams(game.roles(settings, seats)),
    )
    _check(season)
    return season


def is_whole(season: Season, games: Mapping[str, AnyGame]) -> bool:
    """Whether a stored season, which has the right form, also makes sense."""
    entrants = set(range(len(season.entrants)))
    return (
        season.game in games
        and "time" in season.settings
        and is_sound(season.settings)
        and all(
            entrants.issuperset(match.players) and len(match.places) in (0, len(match.players))
            for match in season.matches
        )
    )


def _teams(roles: Sequence[Words]) -> int:
    """Seats that share a role are a team. Return 1 if there are none."""
    return len(set(roles)) if len(set(roles)) < len(roles) else 1


def _check(season: Season) -> None:
    if not season.name:
        raise ClubRefusal(ClubReason.NO_NAME)
    if season.settings["time"] == pace.OFF:
        raise ClubRefusal(ClubReason.NO_DEADLINE)
    if season.rounds and season.format is not Format.SWISS:
        raise ClubRefusal(ClubReason.ROUNDS_WITHOUT_SWISS)
    if season.most_entrants < season.seats:
        raise ClubRefusal(ClubReason.TOO_FEW_PLACES)
    if season.seats % season.teams:
        raise ClubRefusal(ClubReason.UNEVEN_TEAMS, limit=season.teams)
