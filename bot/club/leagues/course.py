"""What happens to a season, from its first entrant to its end. All of it is pure."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from bot.club.leagues import fixtures, knockout, pairing
from bot.club.leagues.history import Group
from bot.club.refusals import ClubReason, ClubRefusal, LeagueReason
from bot.table.table import Person
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase
from storage.club.seasons import Entrant, Format, Match, Season, Stage

MOST_ENTRANTS = 64
FORFEITS = 2
"""Whoever has forfeited so many games is withdrawn."""


def sign_up(season: Season, person: Person) -> Season:
    """A latecomer is the last seed, and has no points for the rounds that they have missed."""
    check_open(season)
    check_new(season, person.id)
    late = season.stage is Stage.PLAYING
    if late and season.format is not Format.SWISS:
        raise ClubRefusal(ClubReason.SIGN_UP_CLOSED)
    if late and not takes_latecomers(season):
        message = phrase("This league is in its last round, and takes no more players.")
        raise Refusal(LeagueReason.LAST_ROUND, message)
    if len(season.active) >= season.most_entrants or len(season.entrants) >= MOST_ENTRANTS:
        raise ClubRefusal(ClubReason.LEAGUE_FULL)
    entrant = Entrant(person.id, person.name, late=late)
    return replace(season, entrants=(*season.entrants, entrant))


def check_new(season: Season, user_id: int) -> None:
    if (number := season.number_of(user_id)) is None:
        return
    if season.entrants[number].withdrawn:
        message = phrase("You are withdrawn from this season, and cannot enter it again.")
        raise Refusal(LeagueReason.HAS_WITHDRAWN, message)
    raise ClubRefusal(ClubReason.ALREADY_ENTERED)


def takes_latecomers(season: Season) -> bool:
    is_swiss = season.stage is Stage.PLAYING and season.format is Format.SWISS
    return is_swiss and season.round < (pairing.rounds(season) or 0)


def close_sign_up(season: Season, now: float) -> Season:
    _check_signing_up(season)
    if len(season.entrants) < season.fewest_seats:
        raise ClubRefusal(ClubReason.TOO_FEW_ENTRANTS, limit=season.fewest_seats)
    return replace(season, starts_at=now)


def _check_signing_up(season: Season) -> None:
    check_open(season)
    if season.stage is not Stage.SIGN_UP:
        raise ClubRefusal(ClubReason.SIGN_UP_CLOSED)


def check_open(season: Season) -> None:
    if not season.is_open:
        raise ClubRefusal(ClubReason.LEAGUE_OVER)


def entrant_number(season: Season, user_id: int) -> int:
    """Return the number of somebody who is still in the league."""
    check_open(season)
    if (number := season.number_of(user_id)) is None or season.entrants[number].withdrawn:
        raise ClubRefusal(ClubReason.NOT_ENTERED)
    return number


def withdraw(season: Season, user_id: int) -> Season:
    number = entrant_number(season, user_id)
    if season.stage is Stage.SIGN_UP:
        return replace(season, entrants=tuple(e for e in season.entrants if e.user_id != user_id))
    return _with_entrant(season, number, replace(season.entrants[number], withdrawn=True))


def remove(season: Season, user_id: int) -> Season:
    """Withdraw somebody for a moderator, which the league is then to be told."""
    return replace(withdraw(season, user_id), removed=(*season.removed, user_id))


def removal_told(season: Season, user_id: int) -> Season:
    return replace(season, removed=tuple(user for user in season.removed if user != user_id))


def forget(season: Season, user_id: int) -> Season:
    """Take a person's id and name out. Their results stay, for their opponents' sake."""
    season = removal_told(season, user_id)
    if (number := season.number_of(user_id)) is None:
        return season
    if season.stage is Stage.SIGN_UP:
        return withdraw(season, user_id)
    old = season.entrants[number]
    gone = replace(old, user_id=None, name="", withdrawn=season.is_open or old.withdrawn)
    return _with_entrant(season, number, gone)


def _with_entrant(season: Season, number: int, entrant: Entrant) -> Season:
    entrants = (entrant if n == number else old for n, old in enumerate(season.entrants))
    return replace(season, entrants=tuple(entrants))


def invitation_told(season: Season) -> Season:
    return replace(season, to_invite=False)


def cancel(season: Season) -> Season:
    check_open(season)
    return replace(season, stage=Stage.CANCELLED)


def begin(season: Season, ratings: Mapping[int, int], now: float) -> Season:
    """Seed by rating, and those who are level by when they signed up."""
    if len(season.entrants) < season.fewest_seats:
        return replace(cancel(season), too_few=True)
    seeded = sorted(season.entrants, key=lambda entrant: -ratings[entrant.user_id or 0])
    return replace(season, stage=Stage.PLAYING, entrants=tuple(seeded), starts_at=now)


def with_result(
    season: Season, index: int, places: Sequence[int], forfeits: Sequence[int]
) -> Season:
    decided = replace(season.matches[index], places=tuple(places), forfeits=tuple(forfeits))
    matches = (*season.matches[:index], decided, *season.matches[index + 1 :])
    season = replace(season, matches=matches)
    for player in forfeits:
        if sum(player in match.forfeits for match in matches) >= FORFEITS:
            season = _with_entrant(season, player, replace(season.entrants[player], withdrawn=True))
    return season


def with_replays(season: Season) -> Season:
    replays = knockout.replays(season) if season.format is Format.KNOCKOUT else []
    return replace(season, matches=(*season.matches, *(Match(season.round, p) for p in replays)))


def is_round_over(season: Season) -> bool:
    return all(match.places for match in season.matches)


def paired(season: Season) -> Season:
    """Open the games that can be played now, or else end the season.

    A round robin's wait only for their own players, and any other's for the round to be over.
    """
    if season.format is Format.ROUND_ROBIN:
        season = fixtures.opened(fixtures.drawn_up(season))
        return replace(season, stage=Stage.FINISHED) if is_round_over(season) else season
    while is_round_over(season):
        if not (groups := pairing.next_round(season)):
            return replace(season, stage=Stage.FINISHED)
        new = [_match(season, group) for group in groups]
        season = replace(season, matches=(*season.matches, *new))
    return season


def _match(season: Season, group: Group) -> Match:
    match = Match(season.round + 1, group)
    return pairing.unplayed(season, match) if match.is_bye else match
