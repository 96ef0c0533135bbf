"""Which armies may fight a duel."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import combinations_with_replacement

from rules.core.refusal import Reason, Refusal
from rules.core.text.phrases import Words, joined, named, phrase, phrase_n, wordings
from rules.core.typed.folding import fold
from rules.core.typed.lists import read_counted
from rules.core.typed.names import exactly
from rules.siege.ruleset import SiegeRuleset
from rules.siege.units import Army, Species


class ArmyReason(Enum):
    WRONG_SIZE = auto()
    MIXED_SPECIES = auto()
    TOO_MANY_POINTS = auto()
    ALREADY_MUSTERED = auto()


def points(rules: SiegeRuleset, army: Iterable[str]) -> int:
    return sum(rules.units[unit].points for unit in army)


def in_line(rules: SiegeRuleset, units: Iterable[str]) -> Army:
    """Return the units in the order in which they stand: the dearest first."""
    return tuple(sorted(units, key=lambda unit: (-rules.units[unit].points, unit)))


def filled(rules: SiegeRuleset, units: Sequence[str], species: Species) -> Army:
    """Return the units with basic ones of their species in the places left."""
    fillers = [rules.basic_units[species]] * (rules.army_size - len(units))
    return in_line(rules, [*units, *fillers])


def army_name(rules: SiegeRuleset, army: Army) -> Words:
    """Return a ready-made army's name, and otherwise its species."""
    names = (named(name) for name, units in rules.armies.items() if sorted(units) == sorted(army))
    return next(names, rules.units[army[0]].species.label)


def check(rules: SiegeRuleset, army: Sequence[str]) -> None:
    """Raise a `Refusal` unless the army may fight a duel."""
    if any(unit not in rules.units for unit in army):
        raise Refusal(
            Reason.UNKNOWN_NAME, phrase("That army holds a unit that Siege does not have.")
        )
    if len(army) != rules.army_size:
        message = phrase_n(
            "An army has exactly {count} unit, and that one has {units}.",
            "An army has exactly {count} units, and that one has {units}.",
            rules.army_size,
            units=len(army),
        )
        raise Refusal(ArmyReason.WRONG_SIZE, message)
    if len({rules.units[unit].species for unit in army}) > 1:
        message = phrase("Humans and spiders do not fight in one army. Take one or the other.")
        raise Refusal(ArmyReason.MIXED_SPECIES, message)
    if (cost := points(rules, army)) > rules.army_points:
        message = phrase_n(
            "That army costs {count} point, and {limit} is the limit.",
            "That army costs {count} points, and {limit} is the limit.",
            cost,
            limit=rules.army_points,
        )
        raise Refusal(ArmyReason.TOO_MANY_POINTS, message)


@lru_cache(maxsize=8)
def legal_armies(rules: SiegeRuleset) -> tuple[Army, ...]:
    return tuple(
        in_line(rules, army)
        for species in Species
        for army in combinations_with_replacement(_units_of(rules, species), rules.army_size)
        if points(rules, army) <= rules.army_points
    )


def _units_of(rules: SiegeRuleset, species: Species) -> list[str]:
    return [id_ for id_, unit in rules.units.items() if unit.species is species]


def upgrades(rules: SiegeRuleset, species: Species) -> dict[str, int]:
    """Return what a basic unit can become, each with the points that this adds."""
    basic = rules.basic_units[species]
    others = (id_ for id_ in _units_of(rules, species) if id_ != basic)
    return {id_: rules.units[id_].points - rules.units[basic].points for id_ in others}


def read_units(rules: SiegeRuleset, typed: str) -> list[str]:
    return read_counted(typed, {named(unit.name): id_ for id_, unit in rules.units.items()})


def ready_made(rules: SiegeRuleset, typed: str) -> Army | None:
    """Return the army whose name is typed, or begun. A choice for good allows no wider guess."""
    wanted, armies = fold(typed), {named(name): army for name, army in rules.armies.items()}
    names = exactly(typed, armies)
    if len(wanted) > 2:
        names += [n for n in armies if any(fold(text).startswith(wanted) for text in wordings(n))]
    return in_line(rules, armies[names[0]]) if names else None


def read_army(rules: SiegeRuleset, typed: str) -> Army:
    """Read a ready-made army's name, a species, or a list of units that basic ones then fill up."""
    if army := ready_made(rules, typed):
        return army
    for species in Species:
        if exactly(typed, [species.label, species.removesuffix("s")]):
            return filled(rules, [], species)
    if not (units := read_units(rules, typed)):
        message = phrase(
            "Name some units, or one of: {armies}.", armies=joined(map(named, rules.armies))
        )
        raise Refusal(Reason.UNKNOWN_NAME, message)
    army = filled(rules, units, rules.units[units[0]].species)
    check(rules, army)
    return army


def can_upgrade(rules: SiegeRuleset, army: Army) -> bool:
    """Whether one of its basic units could still become something better."""
    species, left = rules.units[army[0]].species, rules.army_points - points(rules, army)
    return rules.basic_units[species] in army and min(upgrades(rules, species).values()) <= left
