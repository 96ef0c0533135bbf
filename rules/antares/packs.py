"""What a pack can change in Antares."""

from typing import Any

from rules.antares.model.ruleset import RULESETS
from rules.core.packs import units
from rules.core.packs.fields import Field, Name, Named, Number
from rules.core.packs.mistakes import Key, mistake
from rules.core.packs.reading import Packs
from rules.core.packs.units import UNITS
from rules.core.ruleset import Layer
from rules.core.text.names import echo

_STANDARD = RULESETS.values_of(RULESETS.newest.id.edition)
_MOST_UNITS, _MOST_DICE, _MOST_WOUNDS, _FARTHEST = 8, 12, 9, 48

_UNIT: dict[str, Field] = {
    "name": Name(20, "what it is called"),
    "short_name": Name(10, "what a button calls it, if the name is longer than this can be"),
    "models": Number(1, 9, "how many it has"),
    "accuracy": Number(1, 9, "the roll to hit when it shoots"),
    "strength": Number(1, 9, "the roll to hit in close combat"),
    "resist": Number(1, 10, "the roll to survive a hit"),
    "initiative": Number(1, 10, "the roll to react"),
    "command": Number(4, 10, "the roll to keep its status"),
    "range": Number(6, _FARTHEST, "of its weapon, in inches"),
    "shots": Number(1, 6, f"for each model, and {_MOST_DICE} at most for the unit"),
    "strike": Number(0, 5, "taken off the target's Resist"),
    "wounds": Number(1, _MOST_WOUNDS, "more than 1 only for a single model"),
    "points": Number(1, 50, "its price"),
    "limit": Number(0, _MOST_UNITS, "the most in one force, or 0 for any number"),
    "icon": units.ICON,
}
_NEEDED = [name for name in _UNIT if name not in ("short_name", "wounds", "limit", "icon")]


def _inches(typed: str, key: Key) -> str:
    if typed not in map(str, range(1, _FARTHEST + 1)):
        raise mistake(key, f"has a key {echo(typed)}. Its keys are inches, from 1 to {_FARTHEST}.")
    return typed


_FIELDS: dict[str, Field] = {
    UNITS: units.units_field(_STANDARD[UNITS], _UNIT),
    "forces": units.armies_field(_STANDARD["forces"], _MOST_UNITS, "the ready-made forces"),
    "game_turns": Number(2, 10, "the game turns of a skirmish"),
    "intensity_modifiers": Named(
        _inches,
        Number(0, 4),
        4,
        "added to the intensity, by the inches within which opposing units stand",
        whole=True,
    ),
    "points": Number(10, 150, "the points that a force can cost"),
    "most_units": Number(2, _MOST_UNITS, "the units that a force can have"),
    "long_range": Number(0, 4, "taken off the roll to hit beyond 12 inches"),
    "snap_shot": Number(0, 4, "taken off it for opportunity fire"),
    "shaken_to_hit": Number(0, 5, "taken off it for an exhausted or broken unit"),
    "cover": Number(0, 4, "added to Resist in woods and ruins"),
    "taking_cover": Number(0, 4, "added to it for taking cover"),
    "shaken_resist": Number(0, 4, "taken off it for an exhausted or broken unit"),
    "command_a_model": Number(0, 3, "taken off a status test for each model missing"),
    "shaken_test": Number(0, 4, "taken off it for an exhausted or broken unit"),
    "losing": Number(0, 5, "taken off it for losing a close combat"),
    "centre_points": Number(0, 50, "for holding the centre at the end of a Meeting"),
    "relay_points": Number(1, 5, "for each objective in Relays"),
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
        elif fault := _fault(force, values):
            raise mistake(("forces", name), fault)
        if force:
            forces[name] = force
    values["forces"] = forces
    units.check_armies("forces", forces)


def _check_unit(id_: str, unit: Layer, points: int) -> None:
    if unit["models"] > 1 and unit.get("wounds", 1) > 1:
        raise mistake((UNITS, id_, "wounds"), "must be 1, unless the unit is a single model.")
    if (dice := unit["models"] * unit["shots"]) > _MOST_DICE:
        what = f"times its models must be at most {_MOST_DICE}, and it is {dice}."
        raise mistake((UNITS, id_, "shots"), what)
    if unit["points"] > points:
        raise mistake((UNITS, id_, "points"), f"must be at most the {points} of a whole force.")


def _fault(force: list[str], values: Layer) -> str | None:
    table = values[UNITS]
    if len(force) > values["most_units"]:
        return f"has {len(force)} units, and {values['most_units']} is the limit."
    for id_ in force:
        if force.count(id_) > (limit := table[id_]["limit"] or len(force)):
            return f"has {force.count(id_)} of {id_}, and {limit} is the limit."
    if (cost := sum(table[id_]["points"] for id_ in force)) > values["points"]:
        return f"costs {cost} points, and {values['points']} is the limit."
    return None


def _trimmed(force: list[str], values: Layer) -> list[str]:
    """A standard force that no longer fits keeps those of its units that do."""
    kept: list[str] = []
    for id_ in force:
        if _fault([*kept, id_], values) is None:
            kept.append(id_)
    return kept


PACKS = Packs(("antares",), RULESETS, _FIELDS, _complete)
