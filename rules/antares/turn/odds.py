"""The exact chances of an attack."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import comb

from rules.antares.model import forces, hexes
from rules.antares.model.actions import AntaresReason
from rules.antares.model.d10 import D10, needed
from rules.antares.model.events import Attack
from rules.antares.model.ruleset import RULESETS, AntaresRuleset
from rules.antares.model.state import Unit
from rules.antares.turn import combat
from rules.antares.turn.combat import Blows
from rules.core.odds import Casualties
from rules.core.options import Settings
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase

_METHOD = (
    "Exact, for {} shots that hit on {} or less and are resisted on {} or less. "  # unshown
    "A 1 always passes, and a 10 always fails."
)


@lru_cache(maxsize=4096)
def casualties(blows: Blows, health: int) -> tuple[Fraction, ...]:
    """Return the chance of each number of casualties, from none to all that the target has."""
    each = Fraction(needed(blows.to_hit) * (D10 - needed(blows.to_resist)), D10 * D10)
    chances = [Fraction(0)] * (health + 1)
    for lost in range(blows.dice + 1):
        ways = comb(blows.dice, lost)
        chances[min(lost, health)] += ways * each**lost * (1 - each) ** (blows.dice - lost)
    return tuple(chances)


@lru_cache(maxsize=4096)
def expected(blows: Blows, health: int) -> float:
    return float(sum(lost * chance for lost, chance in enumerate(casualties(blows, health))))


def typed(attacker: Sequence[str], defender: Sequence[str], settings: Settings) -> Casualties:
    """Weigh up the shooting of one unit at another, both given by their typed names."""
    rules = RULESETS.named_by(settings)
    unit, target = _one_unit(rules, attacker), _one_unit(rules, defender)
    given = settings["range"].strip().removesuffix('"')
    if not (given.isascii() and given.isdecimal() and len(given) < 4):
        raise Refusal(AntaresReason.OUT_OF_REACH, phrase("The range is a whole number of inches."))
    if (inches := int(given)) <= hexes.INCHES:
        message = phrase('At 3" or less units are in contact, where nobody shoots.')
        raise Refusal(AntaresReason.IN_CONTACT, message)
    if inches > unit.profile.range:
        nothing = (Fraction(1), *[Fraction(0)] * target.health)
        method = f'Out of range: the weapon reaches {unit.profile.range}".'  # unshown
        return Casualties(nothing, method)
    cover = rules.cover if settings["cover"] else 0
    blows = combat.blows(rules, Attack.SHOOTING, unit, target, inches, cover)
    method = _METHOD.format(*blows)
    return Casualties(casualties(blows, target.health), method)


def _one_unit(rules: AntaresRuleset, typed: Sequence[str]) -> Unit:
    if len(types := forces.read_units(rules, ",".join(typed))) != 1:
        message = phrase("One unit shoots at one other, and a side has {units}.", units=len(types))
        raise Refusal(AntaresReason.BAD_FORCE, message)
    return Unit.fresh("", types[0], 0, rules.units[types[0]])
