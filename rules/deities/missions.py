"""The missions of Deities, and what their goals can count."""

from rules.core.game import Seat
from rules.core.missions import Measure, lead, read_missions
from rules.core.text.phrases import phrase, phrase_n
from rules.deities.model.kinds import DEITIES
from rules.deities.model.state import World
from rules.deities.world.score import score_of


def _scores(world: World) -> list[int]:
    return [score_of(world, seat).total for seat in range(len(world.civs))]


def _deities(world: World, seat: Seat) -> int:
    return sum(unit.type in DEITIES.values() for unit in world.units_of(seat))


_MEASURES = {
    "lead": lead(_scores),
    "cities": Measure(
        lambda world, seat: score_of(world, seat).cities,
        lambda n: phrase_n("End with {count} city", "End with {count} cities", n),
    ),
    "tiles": Measure(
        lambda world, seat: score_of(world, seat).tiles,
        lambda n: phrase_n("End with {count} tile", "End with {count} tiles", n),
    ),
    "deity": Measure(_deities, lambda n: phrase("End with your deity alive")),
}

MISSIONS = read_missions("rules.deities", _MEASURES)
