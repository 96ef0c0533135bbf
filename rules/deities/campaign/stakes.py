"""Which battles can be fought by hand, and which of those matter enough."""

from collections.abc import Sequence

from rules.deities.battle.odds import Matchup
from rules.deities.campaign import conversion
from rules.deities.model.forces import in_front
from rules.deities.model.kinds import Style
from rules.deities.model.units import Unit
from rules.deities.world.danger import might


def is_worth_fighting(matchup: Matchup, terrain: str) -> bool:
    rules, sides = matchup.rules, (matchup.attackers, matchup.defenders)
    fighters = [[unit for unit in side if conversion.fights(unit)] for side in sides]
    if rules.by_hand is None:
        return all(fighters)
    matters = (
        terrain in rules.by_hand.prizes
        or any(unit.kind.deity for side in fighters for unit in side)
        or min(sum(unit.sheet.cost for unit in side) for side in fighters) >= rules.by_hand.worth
    )
    return matters and all(
        2 * might(_striking(s)) > might(f) for s, f in zip(sides, fighters, strict=True)
    )


def _striking(side: Sequence[Unit]) -> list[Unit]:
    """Return the units that would attack by ranks, as the rows are first formed."""
    ranked = sorted(side, key=lambda unit: (-unit.kind.power, unit.kind.name, unit.hp))
    rows = zip(ranked, in_front([unit.kind for unit in ranked]), strict=True)
    return [
        u for u, front in rows if u.kind.attack and not (front and u.kind.style is Style.RANGED)
    ]
