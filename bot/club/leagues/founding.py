"""What makes a league that can be played."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from msgspec.structs import replace

from bot.club.leagues import round_time
from bot.club.leagues.course import MOST_ENTRANTS
from bot.club.refusals import ClubReason, ClubRefusal, LeagueReason
from bot.table.changes.terms import check_size
from bot.table.deadlines import pace
from bot.table.deadlines.clock import DAY
from bot.table.options import is_sound
from rules.core.game import AnyGame
from rules.core.options import Settings
from rules.core.refusal import Refusal
from rules.core.text.phrases import Words, phrase
from storage.club.seasons import Format, League, Season, Stage
from storage.tables.seats import Terms

_KEPT = (
    *("name", "channel_id", "parent_id", "game", "settings", "format", "seats", "fewest_seats"),
    *("terms", "rounds", "teams", "role", "sign_up_days", "round_days", "divisions"),
)
"""What a season takes over from the one before."""


class Plan(NamedTuple):
    """A league as its organiser asked for it."""

    name: str
    channel_id: int
    parent_id: int
    format: Format
    players: int | None
    rounds: int | None
    places: int
    sign_up_days: int
    terms: Terms
    role: int | None
    round_days: int | None
    divisions: int | None


def season_of(plan: Plan, game: AnyGame, settings: Settings, now: datetime) -> Season:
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
        starts_at=now.timestamp() + plan.sign_up_days * DAY,
        terms=plan.terms,
        rounds=plan.rounds,
        teams=_teams(game.roles(settings, seats)),
        role=plan.role,
        sign_up_days=plan.sign_up_days,
        round_days=plan.round_days or 0,
        divisions=plan.divisions,
    )
    _check(season)
    if plan.round_days is None and plan.format is not Format.ROUND_ROBIN:
        return replace(season, round_days=round_time.usual_days(season))
    return season


def season_after(divisions: Sequence[League], now: datetime) -> Season:
    """Return a season like the last, for which nobody has signed up yet.

    It has all the places there are, so that no newcomer takes that of a returning player.
    """
    stages, last = {each.season.stage for each in divisions}, divisions[0].season
    if Stage.FINISHED not in stages or any(each.season.is_open for each in divisions):
        message = phrase("The next season can open once this one has been played to its end.")
        raise Refusal(LeagueReason.NOT_FINISHED, message)
    return Season(
        **{name: getattr(last, name) for name in _KEPT},
        most_entrants=MOST_ENTRANTS,
        starts_at=now.timestamp() + last.sign_up_days * DAY,
        number=last.number + 1,
        follows=divisions[0].season_id,
        to_invite=True,
    )


def is_whole(season: Season, games: Mapping[str, AnyGame]) -> bool:
    """Whether a stored season, which has the right form, also makes sense."""
    entrants = set(range(len(season.entrants)))
    return (
        season.game in games
        and "time" in season.settings
        and is_sound(season.settings)
        and all(
            entrants.issuperset(match.players) and len(match.places) in (0, len(match.players))
            for match in (*season.matches, *(season.fixtures or ()))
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
    if season.round_days and season.format is Format.ROUND_ROBIN:
        message = phrase(
            "`round_days` is for a Swiss or a knockout. A round robin waits for no round."
        )
        raise Refusal(LeagueReason.UNSUITED_TO_FORMAT, message)
    if (season.divisions or 1) > 1 and season.format is Format.KNOCKOUT:
        message = phrase("`divisions` is for a round robin or a Swiss.")
        raise Refusal(LeagueReason.UNSUITED_TO_FORMAT, message)
    if season.most_entrants < season.seats:
        raise ClubRefusal(ClubReason.TOO_FEW_PLACES)
    if season.most_entrants < (season.divisions or 1) * season.seats:
        message = phrase("`places` must be enough for a game in each division.")
        raise Refusal(ClubReason.TOO_FEW_PLACES, message)
    if season.seats % season.teams:
        raise ClubRefusal(ClubReason.UNEVEN_TEAMS, limit=season.teams)
