"""Which board a war is fought on: the designed one, a generated one or the players' own."""

from rules.core.dice import Dice
from rules.core.maps import MAP, Maps, is_generated, map_seed, map_text
from rules.core.options import Settings
from rules.siege.board import Design
from rules.siege.maps.generating import generate
from rules.siege.maps.reading import read_map
from rules.siege.options import WAR
from rules.siege.ruleset import SiegeRuleset


class Boards(Maps):
    def applies(self, settings: Settings) -> bool:
        return settings["mode"] == WAR

    def read(self, data: bytes) -> str:
        return read_map(map_text(data)).text()

    def generate(self, settings: Settings, seats: int, seed: int) -> str:
        return generate(seats - 1, seed).text()


def factions_for(rules: SiegeRuleset, settings: Settings) -> range:
    """Return how many human factions a war can have."""
    if MAP in settings:
        strongholds = len(read_map(settings[MAP]).homelands)
        return range(strongholds, strongholds + 1)
    return range(1, max(rules.boards) + 1)


def design_for(rules: SiegeRuleset, settings: Settings, factions: int, dice: Dice) -> Design:
    designed = rules.boards[factions]
    if MAP in settings:
        return read_map(settings[MAP]).design(like=designed)
    if is_generated(settings):
        return generate(factions, map_seed(settings, dice)).design(like=designed)
    return designed
