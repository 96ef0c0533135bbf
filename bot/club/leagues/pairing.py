"""Who plays whom in the next round, and in which seat."""

from itertools import combinations

from msgspec.structs import replace

from bot.club.leagues import duels, groups
from bot.club.leagues.history import Group, History
from bot.club.leagues.standings import points, staying
from storage.club.seasons import Format, Match, Season

_FEWEST_SWISS_ROUNDS = 3


def rounds(season: Season) -> int | None:
    """Return how many rounds its starters make, if that can be known before they are played."""
    players = sum(not entrant.late for entrant in season.entrants)
    most = duels.round_robin_rounds(players)
    if season.format is Format.SWISS:
        wanted = season.rounds or max(_FEWEST_SWISS_ROUNDS, (players - 1).bit_length())
        return min(wanted, most) if season.seats == 2 else wanted
    if season.seats > 2:
        return None
    return most if season.format is Format.ROUND_ROBIN else (players - 1).bit_length()


def next_round(season: Season) -> list[Group]:
    """Return nothing if the season is over. Only a round robin for two names the withdrawn."""
    active = staying(season)
    last_round = rounds(season) or len(season.entrants)
    if len(active) < season.fewest_seats or season.round >= last_round:
        return []
    if season.seats == 2 and season.format is Format.ROUND_ROBIN:
        return duels.round_robin(len(season.entrants), season.round + 1)
    history = History(season)
    found = (_duels if season.seats == 2 else _groups)(season, active, history)
    # Where nothing else decides, the better player has the first seat at every other table.
    return [history.seated(group[::-1] if n % 2 else group) for n, group in enumerate(found)]


def unplayed(season: Season, match: Match) -> Match:
    """Decide a game that does not take place: whoever has withdrawn forfeits, and the rest tie."""
    gone = tuple(player for player in match.players if season.entrants[player].withdrawn)
    last = len(match.players) - len(gone) + 1
    places = tuple(last if player in gone else 1 for player in match.players)
    return replace(match, places=places, forfeits=gone)


def _duels(season: Season, active: list[int], history: History) -> list[Group]:
    if season.format is Format.KNOCKOUT:
        return duels.knockout(active, history)
    totals = points(season)
    return duels.swiss(sorted(active, key=lambda player: -totals[player]), totals, history)


def _groups(season: Season, active: list[int], history: History) -> list[Group]:
    sizes = groups.sizes(len(active), season.seats, season.fewest_seats, season.teams)
    ranked = active
    if season.format is Format.SWISS:
        totals = points(season)
        ranked = sorted(active, key=lambda player: -totals[player])
    next_to_rest = ranked if season.format is Format.KNOCKOUT else ranked[::-1]
    resting = sorted(next_to_rest, key=lambda p: history.byes[p])[: len(active) - sum(sizes)]
    playing, byes = [p for p in ranked if p not in resting], [(p,) for p in resting]
    if season.format is Format.KNOCKOUT or not season.matches:
        return [*groups.spread(playing, sizes), *byes]
    if season.format is Format.SWISS:
        return [*groups.alike(playing, sizes, history), *byes]
    if all(history.meetings[one][other] for one, other in combinations(active, 2)):
        return []
    return [*groups.strangers(playing, sizes, history), *byes]
