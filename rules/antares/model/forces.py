"""Which forces may take the field."""

from collections.abc import Iterable, Sequence

from rules.antares.model.actions import AntaresReason
from rules.antares.model.ruleset import AntaresRuleset
from rules.core.refusal import Reason, Refusal
from rules.core.text.lists import read_counted


def points(rules: AntaresRuleset, force: Iterable[str]) -> int:
    return sum(rules.units[unit].points for unit in force)


def check(rules: AntaresRuleset, force: Sequence[str]) -> None:
    if any(unit not in rules.units for unit in force):
        raise Refusal(Reason.UNKNOWN_NAME, "That force holds a unit that Antares does not have.")
    if not 1 <= len(force) <= rules.most_units:
        message = f"A force has 1 to {rules.most_units} units, and that one has {len(force)}."
        raise Refusal(AntaresReason.BAD_FORCE, message)
    for unit, profile in rules.units.items():
        if profile.limit is not None and force.count(unit) > profile.limit:
            message = f"A force has at most {profile.limit} {profile.name}."
            raise Refusal(AntaresReason.BAD_FORCE, message)
    if (cost := points(rules, force)) > rules.points:
        message = f"That force costs {cost} points, and {rules.points} is the limit."
        raise Refusal(AntaresReason.BAD_FORCE, message)


def read_units(rules: AntaresRuleset, typed: str) -> list[str]:
    named = {name: id_ for id_, p in rules.units.items() for name in (p.name, p.short_name)}
    return read_counted(typed, named)
