"""The fields that every game's units and armies have in a pack."""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import Any, NamedTuple

from rules.core.packs.fields import Field, Name, Named, Several, Table, one_of, unfit
from rules.core.packs.icons import ICONS
from rules.core.packs.mistakes import Key, mistake, nearest
from rules.core.ruleset import Layer
from rules.core.text.english import listed
from rules.core.text.names import echo, fold, words

UNITS = "units"
MOST_NEW_UNITS, MOST_ARMIES = 6, 8
ICON = one_of(ICONS, "its figure in pictures")

_LONGEST_ID = 20
_ID = re.compile(r"[a-z][a-z0-9-]*")
_ARMY_NAME = Name(14)


def units_field(standard: Layer, fields: Mapping[str, Field]) -> Named:
    """A standard unit can be given by its id or its name."""
    known = {fold(s): id_ for id_, unit in standard.items() for s in (unit["name"], id_)}

    def unit_id(typed: str, key: Key) -> str:
        id_ = known.get(fold(typed), "-".join(words(typed)))
        if len(id_) > _LONGEST_ID or not _ID.fullmatch(id_):
            rule = f"An id is up to {_LONGEST_ID} letters from a to z, digits and hyphens."
            raise mistake(key, f"has a unit {echo(typed)}. {rule}")
        return id_

    meaning = f"Change any of these, and add up to {MOST_NEW_UNITS}"
    return Named(unit_id, Table(fields), len(standard) + MOST_NEW_UNITS, meaning)


class UnitOf(NamedTuple):
    """A unit's id. Whether there is such a unit is known only once the whole pack is read."""

    meaning: str = ""

    @property
    def allowed(self) -> str:
        return "a unit's id"

    def read(self, value: object, key: Key) -> str:
        if not isinstance(value, str):
            raise unfit(self, value, key)
        return value


def armies_field(standard: Layer, most_units: int, meaning: str) -> Named:
    known = {fold(name): name for name in standard}

    def army_name(typed: str, key: Key) -> str:
        return known.get(fold(typed)) or _ARMY_NAME.read(typed, key)

    meaning += f". There can be {MOST_ARMIES}, and an empty list drops one"
    return Named(army_name, Several(UnitOf(), 0, most_units), len(standard) + MOST_ARMIES, meaning)


def unit_ids(typed: list[str], units: Layer, key: Key) -> list[str]:
    known = {fold(s): id_ for id_, unit in units.items() for s in (unit["name"], id_)}
    for name in typed:
        if fold(name) not in known:
            advice = nearest(name, units) + f" The units are: {', '.join(units)}."
            raise mistake(key, f"has a unit {echo(name)}, which there is not.{advice}")
    return [known[fold(name)] for name in typed]


def check_armies(key: str, armies: Collection[str]) -> None:
    if not 1 <= len(armies) <= MOST_ARMIES:
        raise mistake((key,), f"must come to 1 to {MOST_ARMIES}, and it comes to {len(armies)}.")


def new_units(units: Layer, standard: Layer, needed: Collection[str]) -> list[str]:
    """Return the ids of those that a pack adds, or raise a `Refusal` if one lacks a value."""
    added = [id_ for id_ in units if id_ not in standard]
    for id_ in added:
        if lacking := [f"`{name}`" for name in needed if units[id_].get(name) is None]:
            advice = nearest(id_, standard)
            raise mistake((UNITS, id_), f"is a new unit, so it needs {listed(lacking)}.{advice}")
    if len(added) > MOST_NEW_UNITS:
        raise mistake((UNITS,), f"can add {MOST_NEW_UNITS} units, and it adds {len(added)}.")
    return added


def check_names(units: Layer, reserved: Iterable[str] = ()) -> None:
    """A typed name must say which unit is meant."""
    bearers = dict.fromkeys(map(fold, reserved), "")
    for id_, unit in units.items():
        for name in filter(None, (id_, unit["name"], unit.get("short_name"))):
            if (other := bearers.setdefault(fold(name), id_)) != id_:
                taken = f"so is `{UNITS}.{other}`" if other else "that name is taken"
                raise mistake((UNITS, id_), f"is called {echo(name)}, and {taken}.")


def check_kept(units: Layer, standard: Layer, id_: str, kept: Collection[str], why: str) -> None:
    for name in kept:
        if (units[id_].get(name) or None) != (standard[id_].get(name) or None):
            raise mistake((UNITS, id_, name), f"cannot change, since {why}.")


def shorten(
    id_: str, unit: dict[str, Any], standard: Layer | None, fields: Layer, *, needed: bool
) -> None:
    """Give a new or renamed unit a short name that goes with its name, unless the pack does."""
    before = standard or {}
    if unit["name"] == before.get("name") or unit.get("short_name") != before.get("short_name"):
        return
    name, longest = unit["name"], fields["short_name"].longest
    if len(name) <= longest:
        unit["short_name"] = name if needed else None
    elif len(first := name.split()[0]) <= longest:
        unit["short_name"] = first
    else:
        raise mistake((UNITS, id_), f"needs a `short_name`, of {longest} characters at most.")
