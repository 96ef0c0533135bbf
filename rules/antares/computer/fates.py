"""What one attack may leave of a unit."""

from functools import lru_cache

from msgspec.structs import replace

from rules.antares.model.d10 import chance_of
from rules.antares.model.ruleset import AntaresRuleset
from rules.antares.model.state import Status, Unit
from rules.antares.turn import status
from rules.antares.turn.combat import Blows
from rules.antares.turn.odds import casualties

Fate = tuple[float, int, Status]
"""A chance, and the health and status that it leaves."""


@lru_cache(maxsize=4096)
def fates(rules: AntaresRuleset, blows: Blows, unit: Unit, back: Blows | None = None) -> list[Fate]:
    """Return the ways in which a unit survives. `back` is its own part in a close combat."""
    found = []
    for lost, chance in enumerate(map(float, casualties(blows, unit.health)[:-1])):
        hurt = replace(unit, health=unit.health - lost)
        command = status.command(rules, hurt)
        nerve = chance_of(command)
        if back is not None:
            loses = float(sum(casualties(back, back.dice)[:lost]))
            nerve = nerve + loses * (chance_of(command - rules.losing) - nerve) if lost else 1
        found.append((chance * nerve, hurt.health, hurt.status))
        found.append((chance * (1 - nerve), hurt.health, status.dropped(hurt)))
    return [fate for fate in found if fate[0]]
