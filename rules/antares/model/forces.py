"""Which forces may take the field."""

from collections.abc import Iterable, Sequence

from rules.antares.model.actions import AntaresReason
from rules.antares.model.ruleset import AntaresRuleset
from rules.core.refusal import Reason, Refusal
from rules.core.text.phrases import named, phrase, phrase_n
from rules.core.typed.lists import read_counted


def points(rules: AntaresRuleset, force: Iterable[str]) -> int:
    return sum(rules.units[unit].points for unit in force)


def check(rules: AntaresRuleset, force: Sequence[str]) -> None:
    """Raise a `Refusal` unless the force keeps to the ruleset's limits."""
    if any(unit not in rules.units for unit in force):
        message = phrase("That force holds a unit that Antares does not have.")
        raise Refusal(Reason.UNKNOWN_NAME, message)
    if not 1 <= len(force) <= rules.most_units:
        message = phrase_n(
            "A force has 1 to {count} unit, and that one has {units}.",
            "A force has 1 to {count} units, and that one has {units}.",
            rules.most_units,
            units=len(force),
        )
        raise Refusal(AntaresReason.BAD_FORCE, message)
    for unit, profile in rules.units.items():
        if profile.limit is not None and force.count(unit) > profile.limit:
            message = phrase(
                "A force has at most {limit}× {unit}.",
                limit=profile.limit,
                unit=named(profile.name),
            )
            raise Refusal(AntaresReason.BAD_FORCE, message)
    if (cost := points(rules, force)) > rules.points:
        message = phrase_n(
            "That force costs {count} point, and {limit} is the limit.",
            "That force costs {count} points, and {limit} is the limit.",
            cost,
            limit=rules.points,
        )
        raise Refusal(AntaresReason.BAD_FORCE, message)


def read_units(rules: AntaresRuleset, typed: str) -> list[str]:
    ids = {named(name): id_ for id_, p in rules.units.items() for name in (p.name, p.short_name)}
    return read_counted(typed, ids)
