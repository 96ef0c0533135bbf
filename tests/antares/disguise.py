from msgspec.structs import replace

from rules.antares.model.actions import Priority, StandingReaction
from rules.antares.turn import deployment
from tests.antares.field import RULES


def disguise(skirmish, seat, rng):
    twin = skirmish.copy()
    for other in {0, 1} - {seat}:
        if not all(twin.deployed):
            force = deployment.suggested(twin, rng.choice(list(RULES.forces.values())), other)
            twin.units = {unit.id: unit for unit in (*twin.side(1 - other), *force)}
        for unit in twin.side(other):
            twin.change(unit.id, standing=rng.choice(list(StandingReaction)))
    twin.presets = tuple(
        p if s == seat else rng.choice(list(Priority)) for s, p in enumerate(twin.presets)
    )
    twin.destroyed = tuple(
        u if u.seat == seat else replace(u, standing=StandingReaction.ASK) for u in twin.destroyed
    )
    return twin
