"""What a pack can change in Antares."""

from contextlib import suppress
from typing import Any

from rules.antares.model.ruleset import RULESETS
from rules.core.packs import units
from rules.core.packs.fields import Field, Name, Named, Number, unknown_key
from rules.core.packs.mistakes import Key, code, mistake
from rules.core.packs.reading import Packs
from rules.core.packs.units import UNITS
from rules.core.refusal import Refusal
from rules.core.ruleset import Layer
from rules.core.text.phrases import phrase

_STANDARD = RULESETS.values_of(RULESETS.newest.id.edition)
_MOST_UNITS, _MOST_DICE, _MOST_WOUNDS, _FARTHEST = 8, 12, 9, 48

_UNIT: dict[str, Field] = {
    "name": Name(20, phrase("what it is called")),
    "short_name": Name(
        10, phrase("what a button calls it, if the name is longer than this can be")
    ),
    "models": Number(1, 9, phrase("how many it has")),
    "accuracy": Number(1, 9, phrase("the roll to hit when it shoots")),
    "strength": Number(1, 9, phrase("the roll to hit in close combat")),
    "resist": Number(1, 10, phrase("the roll to survive a hit")),
    "initiative": Number(1, 10, phrase("the roll to react")),
    "command": Number(4, 10, phrase("the roll to keep its status")),
    "range": Number(6, _FARTHEST, phrase("of its weapon, in inches")),
    "shots": Number(
        1, 6, phrase("for each model, and {most} at most for the unit", most=_MOST_DICE)
    ),
    "strike": Number(0, 5, phrase("taken off the target's Resist")),
    "wounds": Number(1, _MOST_WOUNDS, phrase("more than 1 only for a single model")),
    "points": Number(1, 50, phrase("its price")),
    "limit": Number(0, _MOST_UNITS, phrase("the most in one force, or 0 for any number")),
    "icon": units.ICON,
}
_NEEDED = [name for name in _UNIT if name not in ("short_name", "wounds", "limit", "icon")]


def _inches(typed: str, key: Key) -> str:
    if typed not in map(str, range(1, _FARTHEST + 1)):
        raise unknown_key(
            typed, key, phrase("Its keys are inches, from 1 to {most}.", most=_FARTHEST)
        )
    return typed


_FIELDS: dict[str, Field] = {
    UNITS: units.units_field(_STANDARD[UNITS], _UNIT),
    "forces": units.armies_field(_STANDARD["forces"], _MOST_UNITS, phrase("The ready-made forces")),
    "game_turns": Number(2, 10, phrase("The game turns of a skirmish")),
    "intensity_modifiers": Named(
        _inches,
        Number(0, 4),
        4,
        phrase("Added to the intensity, by the inches within which opposing units stand"),
        whole=True,
    ),
    "points": Number(10, 150, phrase("The points that a force can cost")),
    "most_units": Number(2, _MOST_UNITS, phrase("The units that a force can have")),
    "long_range": Number(0, 4, phrase("Taken off the roll to hit beyond 12 inches")),
    "snap_shot": Number(0, 4, phrase("Taken off it for opportunity fire")),
    "shaken_to_hit": Number(0, 5, phrase("Taken off it for an exhausted or broken unit")),
    "cover": Number(0, 4, phrase("Added to Resist in woods and ruins")),
    "taking_cover": Number(0, 4, phrase("Added to it for taking cover")),
    "shaken_resist": Number(0, 4, phrase("Taken off it for an exhausted or broken unit")),
    "command_a_model": Number(0, 3, phrase("Taken off a status test for each model missing")),
    "shaken_test": Number(0, 4, phrase("Taken off it for an exhausted or broken unit")),
    "losing": Number(0, 5, phrase("Taken off it for losing a close combat")),
    "centre_points": Number(0, 50, phrase("For holding the centre at the end of a Meeting")),
    "relay_points": Number(1, 5, phrase("For each objective in Relays")),
}


def _complete(values: dict[str, Any], standard: Layer) -> None:
    table = values[UNITS]
    units.new_units(table, standard[UNITS], _NEEDED)
    for id_, unit in table.items():
        units.shorten(id_, unit, standard[UNITS].get(id_), _UNIT, needed=True)
        unit["limit"] = unit.get("limit") or None
        _check_unit(id_, unit, values["points"])
    units.check_names(table)
    nearest_first = sorted(values["intensity_modifiers"].items(), key=lambda pair: int(pair[0]))
    values["intensity_modifiers"] = {inches: added for inches, added in nearest_first if added}
    forces = {}
    for name, typed in values["forces"].items():
        force = units.unit_ids(typed, table, ("forces", name))
        if typed == standard["forces"].get(name):
            force = _trimmed(force, values)
        else:
            _check_force(("forces", name), force, values)
        if force:
            forces[name] = force
    values["forces"] = forces
    units.check_armies("forces", forces)


def _check_unit(id_: str, unit: Layer, points: int) -> None:
    if unit["models"] > 1 and unit.get("wounds", 1) > 1:
        raise mistake(
            phrase(
                "The pack's {key} must be 1, unless the unit is a single model.",
                key=code(UNITS, id_, "wounds"),
            )
        )
    if (dice := unit["models"] * unit["shots"]) > _MOST_DICE:
        what = phrase(
            "The pack's {key} times its models must be at most {most}, and it is {dice}.",
            key=code(UNITS, id_, "shots"),
            most=_MOST_DICE,
            dice=dice,
        )
        raise mistake(what)
    units.check_points((UNITS, id_), unit["points"], points)


def _check_force(key: Key, force: list[str], values: Layer) -> None:
    table = values[UNITS]
    units.check_size(key, len(force), values["most_units"])
    for id_ in force:
        if force.count(id_) > (limit := table[id_]["limit"] or len(force)):
            what = phrase(
                "The pack's {key} has {number} of {unit}, and {most} is the limit.",
                key=code(*key),
                number=force.count(id_),
                unit=code(id_),
                most=limit,
            )
            raise mistake(what)
    units.check_points(key, sum(table[id_]["points"] for id_ in force), values["points"])


def _trimmed(force: list[str], values: Layer) -> list[str]:
    """A standard force that no longer fits keeps those of its units that do."""
    kept: list[str] = []
    for id_ in force:
        with suppress(Refusal):
            _check_force((), [*kept, id_], values)
            kept.append(id_)
    return kept


PACKS = Packs(("antares",), RULESETS, _FIELDS, _complete)
