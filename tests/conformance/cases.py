"""What the conformance suite plays. A new game adds its cases here."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from bot.registry import GAMES
from rules.core.options import settle
from rules.core.ruleset import PACK
from rules.core.self_play import play_match, players
from rules.deities.model.ruleset import RULESETS
from tests.antares import disguise as antares
from tests.deities import disguise as deities
from tests.example.controls import KIT as PIG
from tests.siege import disguise as siege

KITS = {**GAMES, "pig": PIG}


class Case(NamedTuple):
    game_id: str
    options: str
    disguise: Callable | None
    """Takes a state, a seat or None, and a generator. Changes all that the seat may not know."""
    seats: int = 2
    games: int = 8
    stride: int = 1
    """The dearer checks look at every `stride`-th position."""
    pack: str = ""

    def __str__(self):
        return f"{self.game_id}-{self.seats}-{self.options or 'defaults'}"

    @property
    def kit(self):
        return KITS[self.game_id]

    @property
    def game(self):
        return self.kit.game

    def proper_names(self):
        """Return the words that are the same in every language."""
        cities = RULESETS.newest.city_names if self.game_id == "deities" else ()
        return [self.game.designer, *(name for of_a_seat in cities for name in of_a_seat)]

    @property
    def settings(self):
        typed = dict(pair.split("=") for pair in self.options.split())
        return settle(self.game.options, typed, over={PACK: self.pack} if self.pack else {})


CASES = [
    Case("siege", "", siege.disguise),
    Case("siege", "bouts=3 specials=low", siege.disguise, games=4),
    Case("siege", "mode=war", None, games=2, stride=12),
    Case(
        "siege",
        "mode=war faction=riders spiders=first specials=low ground=generated",
        None,
        3,
        2,
        20,
    ),
    Case("siege", "mode=war faction=chapel", None, 4, 2, 30),
    Case("antares", "", antares.disguise, games=4, stride=6),
    Case("antares", "scenario=relays ground=generated", antares.disguise, games=2, stride=6),
    Case("antares", "scenario=breakthrough", antares.disguise, games=2, stride=6),
    Case("deities", "", deities.disguise, games=2, stride=25),
    Case("deities", "turns=sealed rounds=10 designs=on cities=3", deities.disguise, 2, 2, 12),
    Case(
        "deities", "turns=sequential rounds=15 fog=on teams=3 cities=8", deities.disguise, 4, 2, 40
    ),
    Case(
        "deities", "rounds=10 fog=on designs=on teams=2 diplomacy=off", deities.disguise, 6, 2, 50
    ),
    Case("deities", "battles=dice rounds=15", deities.disguise, 2, 2, 20),
    Case("deities", "battles=skirmish rounds=15 fog=on", deities.disguise, 3, 2, 40),
    Case("deities", "rounds=40 fog=on allies=together", deities.disguise, 3, 2, 90),
    Case("pig", "", None),
    Case("pig", "goal=100", None, games=2, stride=8),
]


@cache
def matches(case):
    """Play seeded games: at random, and in every other game with the computer in one seat."""
    known = players(case.game)
    line_ups = [
        [known[first], *[known["random"]] * (case.seats - 1)] for first in ("random", "normal")
    ]
    return [
        play_match(case.game, case.settings, line_ups[number % len(line_ups)], 0, number)
        for number in range(case.games)
    ]


def positions(case, stride=1):
    """Yield moves with the positions that they led to, always with each game's first two."""
    for match in matches(case):
        yield from (m for n, m in enumerate(match.moves) if n < 2 or n % stride == 0)
