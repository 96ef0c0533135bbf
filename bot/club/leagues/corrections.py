"""A moderator's correction of a result, and what a knockout's bracket makes of it."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.club.leagues import knockout
from bot.club.refusals import LeagueReason
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase
from storage.club.seasons import Correction, Format, Match, Season


def correctable(season: Season) -> list[int]:
    """Return the indexes of the games that have a result, the newest first."""
    return [n for n, match in enumerate(season.matches) if match.places and not match.is_bye][::-1]


def allows_a_draw(season: Season, match: Match) -> bool:
    """A knockout's game for two has to send somebody on, or nobody."""
    return season.format is not Format.KNOCKOUT or len(match.players) > 2


def game_at(season: Season, index: int, seen: int) -> Match:
    """Return a game that was chosen when there had been `seen` corrections."""
    if seen != len(season.corrections) or index not in correctable(season):
        raise _stale()
    return season.matches[index]


def _stale() -> Refusal:
    message = phrase("The results have changed since then. `/league correct` starts afresh.")
    return Refusal(LeagueReason.STALE_CORRECTION, message)


def correct(season: Season, index: int, places: Sequence[int], seen: int, by: int) -> Season:
    """Give a game these places, by seat. With none, all its players forfeit it."""
    before = game_at(season, index, seen)
    after = _with_places(season, before, tuple(places))
    if (after.places, after.forfeits) == (before.places, before.forfeits):
        raise Refusal(LeagueReason.SAME_RESULT, phrase("That is its result already."))
    matches = [after if n == index else match for n, match in enumerate(season.matches)]
    correction = Correction(before, after, by_a_player=season.number_of(by) in before.players)
    if season.format is Format.KNOCKOUT:
        matches, correction = _rebracketed(season, matches, index, correction)
    kept = {match.table_id for match in matches}
    unfinished = (m.table_id for m in season.matches if m.table_id and not m.places)
    correction = replace(correction, called_off=tuple(n for n in unfinished if n not in kept))
    return replace(season, matches=tuple(matches), corrections=(*season.corrections, correction))


def told(season: Season, count: int) -> Season:
    return replace(season, corrections_told=count)


def _with_places(season: Season, match: Match, places: tuple[int, ...]) -> Match:
    """A forfeit stands for whoever is still last."""
    if not places:
        level = (1,) * len(match.players)
        return replace(match, places=level, forfeits=match.players, corrected=True)
    sound = places == tuple(1 + sum(other < own for other in places) for own in places)
    drawn = max(places) == 1
    if not sound or len(places) != len(match.players):
        raise _stale()
    if drawn and not allows_a_draw(season, match):
        raise _stale()
    last = [p for p, place in zip(match.players, places, strict=True) if place == max(places)]
    forfeits = () if drawn else tuple(player for player in match.forfeits if player in last)
    return replace(match, places=places, forfeits=forfeits, corrected=True)


def _rebracketed(
    season: Season, matches: list[Match], index: int, correction: Correction
) -> tuple[list[Match], Correction]:
    """Drop a replay that is no longer needed, and send the right players on if there is time."""
    game = correction.after
    players = set(game.players)
    matches = [
        match
        for n, match in enumerate(matches)
        if n <= index or (match.round, set(match.players)) != (game.round, players)
    ]
    if game.round == season.round:
        return matches, correction
    then = replace(season, matches=tuple(m for m in matches if m.round <= game.round))
    through = players & set(knockout.survivors(then))
    went_on = players & {p for m in matches if m.round == game.round + 1 for p in m.players}
    coming, going = sorted(through - went_on), sorted(went_on - through)
    if not coming and all(season.entrants[player].withdrawn for player in going):
        return matches, correction
    theirs = [m for m in matches if m.round > game.round and set(going) & set(m.players)]
    unplayed = all(m.is_bye or not m.places or set(going) & set(m.forfeits) for m in theirs)
    in_time = season.is_open and season.round == game.round + 1 and unplayed
    if not in_time or len(coming) != len(going):
        return matches, replace(correction, too_late=True)
    heirs = dict(zip(going, coming, strict=True))
    matches = [_reseated(match, heirs) if match in theirs else match for match in matches]
    return matches, replace(correction, swaps=tuple(zip(coming, going, strict=True)))


def _reseated(match: Match, heirs: dict[int, int]) -> Match:
    players = tuple(heirs.get(player, player) for player in match.players)
    return Match(match.round, players, places=match.places if match.is_bye else ())
