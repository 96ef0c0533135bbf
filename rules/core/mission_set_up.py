"""From a mission's file to the settings and the first moves of its game."""

from typing import Any

from rules.core.game import AnyGame, Seat, maps_of, packs_of
from rules.core.maps import MAP
from rules.core.missions import MISSION, Mission
from rules.core.options import Settings, settle
from rules.core.packs.reading import GAME
from rules.core.ruleset import EDITION, PACK


def settings_of(game: AnyGame, mission: Mission) -> dict[str, str]:
    """The map and the pack are read as a player's are, and the game keeps its own copy of each."""
    design = mission.design
    settings = settle(game.options, design.options)
    if design.map is not None:
        settings[MAP] = maps_of(game, settings).read(design.map.encode())
    if design.pack:
        settings[PACK] = packs_of(game).stored({GAME: game.id, **design.pack})
    return settings | {EDITION: str(game.edition), MISSION: mission.id}


def openings_of(game: AnyGame, settings: Settings) -> list[tuple[Seat, Any]]:
    """Return what a mission chooses for its seats at the set-up. Any other game has nothing."""
    if (mission := game.missions.get(settings.get(MISSION, ""))) is None:
        return []
    names = [mission.design.opening, *(rival.opening for rival in mission.design.rivals)]
    return [(seat, game.openings(settings)[name]) for seat, name in enumerate(names) if name]
