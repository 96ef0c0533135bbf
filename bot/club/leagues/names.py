"""What a league calls its entrants."""

from render.language.words import tr
from storage.club.seasons import Entrant


def name_of(entrant: Entrant) -> str:
    return tr("Former player") if entrant.user_id is None else entrant.name
