"""What a season is called, and what it calls its entrants."""

from bot.table.names import former_player
from render.language.words import tr
from storage.club.seasons import Entrant, Season


def season_title(season: Season) -> str:
    """Name the whole season, with all its divisions."""
    if season.number == 1:
        return season.name
    return tr("{league}, season {number}", league=season.name, number=season.number)


def title_of(season: Season) -> str:
    if season.division is None:
        return season_title(season)
    return tr(
        "{league}, division {number}", league=season_title(season), number=season.division.number
    )


def name_of(entrant: Entrant) -> str:
    return former_player() if entrant.user_id is None else entrant.name
