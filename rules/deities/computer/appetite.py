"""Which soldiers the computer likes to make."""

from rules.core.ruleset import RulesetId
from rules.deities.model.kinds import UnitType
from rules.deities.model.ruleset import RULESETS, Datasheet, DeitiesRuleset

_APPETITE = {
    "knight": 7,
    "griffon": 4,
    "dragon": 4,
    "assassin": 2,
    "catapult": 3,
    "airship": 0.5,
    "archer": 2.5,
    "pikeman": 1.5,
    "necromancer": 0.5,
    "holy-virgin": 0.3,
    "giant-bat": 0.5,
    "sky-barge": 0.2,
}
"""How often each is picked when a soldier is wanted."""
_YARDSTICK = "knight"
_KEENNESS = 3


def appetite(rules: DeitiesRuleset, unit: UnitType) -> float:
    """A pack's soldier is wanted as much as it is a better buy than a standard one."""
    if not isinstance(unit, str):
        return 0
    standard, sheet = RULESETS[RulesetId(rules.id.edition)], rules.sheet(unit)
    if unit in standard.units and standard.sheet(unit) == sheet:
        return _APPETITE.get(unit, 0)
    like = unit if unit in _APPETITE and standard.kind(unit).attack else _YARDSTICK
    return (
        _APPETITE[like] * (_for_its_cost(sheet) / _for_its_cost(standard.sheet(like))) ** _KEENNESS
    )


def _for_its_cost(sheet: Datasheet) -> float:
    """What cannot attack or march is no soldier, and is picked only for want of one."""
    kind = sheet.kind
    return (kind.power if kind.attack and kind.movement else 0.1) / sheet.cost
