"""What a league calls its entrants."""

from bot.table.names import former_player
from storage.club.seasons import Entrant


def name_of(entrant: Entrant) -> str:
    return former_player() if entrant.user_id is None else entrant.name
