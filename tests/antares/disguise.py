from msgspec.structs import replace

from rules.antares import deployment
from rules.antares.actions import Priority, Standing
from rules.antares.forces import READY_MADE


def disguise(skirmish, seat, whim):
    twin = skirmish.copy()
    for other in {0, 1} - {seat}:
        if not all(twin.deployed):
            force = deployment.suggested(twin.table, whim.choice(list(READY_MADE.values())), other)
            twin.units = {unit.id: unit for unit in (*twin.side(1 - other), *force)}
        for unit in twin.side(other):
            twin.change(unit.id, standing=whim.choice(list(Standing)))
    twin.presets = tuple(
        p if s == seat else whim.choice(list(Priority)) for s, p in enumerate(twin.presets)
    )
    twin.destroyed = tuple(
        u if u.seat == seat else replace(u, standing=Standing.ASK) for u in twin.destroyed
    )
    return twin
