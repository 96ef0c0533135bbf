"""Which table a game is played on: the designed one, a generated one or the players' own."""

from rules.antares.maps.generating import generate
from rules.antares.maps.reading import read_map
from rules.antares.model.battlefield import Battlefield, Scenario
from rules.antares.model.ruleset import AntaresRuleset
from rules.core.dice import Dice
from rules.core.maps import MAP, Maps, is_generated, map_seed, map_text
from rules.core.options import Settings


class Tables(Maps):
    def read(self, data: bytes) -> str:
        return read_map(map_text(data)).text()

    def generate(self, settings: Settings, seats: int, seed: int) -> str:
        return generate(Scenario(settings["scenario"]), seed).text()


def battlefield_for(rules: AntaresRuleset, settings: Settings, dice: Dice) -> Battlefield:
    scenario = Scenario(settings["scenario"])
    if MAP in settings:
        return read_map(settings[MAP]).battlefield(scenario)
    if is_generated(settings):
        return generate(scenario, map_seed(settings, dice)).battlefield(scenario)
    return rules.battlefields[scenario].whole()
