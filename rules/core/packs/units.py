"""The fields that every game's units and armies have in a pack."""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from rules.core.packs.fields import (
    Field,
    Name,
    Named,
    OneOf,
    Several,
    Table,
    UnitOf,
    name_taken,
    unknown_key,
)
from rules.core.packs.icons import ICONS
from rules.core.packs.mistakes import Key, code, mistake, nearest
from rules.core.ruleset import Layer
from rules.core.text.phrases import Words, joined, listed, phrase, phrase_n
from rules.core.typed.folding import fold, words
from rules.core.typed.names import echo

UNITS = "units"
MOST_NEW_UNITS, MOST_ARMIES = 6, 8
ICON = OneOf({i: i for i in ICONS}, {i: code(i) for i in ICONS}, phrase("its figure in pictures"))

_LONGEST_ID = 20
_ID = re.compile(r"[a-z][a-z0-9-]*")
_ARMY_NAME = Name(14)


def units_field(standard: Layer, fields: Mapping[str, Field]) -> Named:
    """A standard unit can be given by its id or its name."""
    known = {fold(s): id_ for id_, unit in standard.items() for s in (unit["name"], id_)}

    def unit_id(typed: str, key: Key) -> str:
        id_ = known.get(fold(typed), "-".join(words(typed)))
        if len(id_) > _LONGEST_ID or not _ID.fullmatch(id_):
            rule = phrase(
                "An id is up to {most} letters from a to z, digits and hyphens.", most=_LONGEST_ID
            )
            raise unknown_key(typed, key, rule)
        return id_

    meaning = phrase(
        "Change any of these, and add up to {most}, each under a new id.", most=MOST_NEW_UNITS
    )
    return Named(unit_id, Table(fields), len(standard) + MOST_NEW_UNITS, meaning)


def armies_field(standard: Layer, most_units: int, label: Words) -> Named:
    known = {fold(name): name for name in standard}

    def army_name(typed: str, key: Key) -> str:
        return known.get(fold(typed)) or _ARMY_NAME.read(typed, key)

    limit = phrase("There can be {most}, and an empty list drops one", most=MOST_ARMIES)
    meaning = joined([label, limit], ". ")
    return Named(army_name, Several(UnitOf(), 0, most_units), len(standard) + MOST_ARMIES, meaning)


def unit_ids(typed: list[str], units: Layer, key: Key) -> list[str]:
    known = {fold(s): id_ for id_, unit in units.items() for s in (unit["name"], id_)}
    for name in typed:
        if fold(name) not in known:
            raise mistake(
                phrase(
                    "The pack's {key} has an unknown unit, {typed}.",
                    key=code(*key),
                    typed=echo(name),
                ),
                nearest(name, units),
                phrase("The units are: {units}.", units=joined(map(code, units))),
            )
    return [known[fold(name)] for name in typed]


def check_armies(key: str, armies: Collection[str]) -> None:
    if not 1 <= len(armies) <= MOST_ARMIES:
        raise mistake(
            phrase(
                "The pack must leave 1 to {most} in {key}, and it leaves {number}.",
                key=code(key),
                most=MOST_ARMIES,
                number=len(armies),
            )
        )


def check_size(key: Key, size: int, most_units: int) -> None:
    if size > most_units:
        raise mistake(
            phrase_n(
                "The pack's {key} has {count} unit, and {most} is the limit.",
                "The pack's {key} has {count} units, and {most} is the limit.",
                size,
                key=code(*key),
                most=most_units,
            )
        )


def check_points(key: Key, cost: int, most: int) -> None:
    if cost > most:
        raise mistake(
            phrase_n(
                "The pack's {key} costs {count} point, and {most} is the limit.",
                "The pack's {key} costs {count} points, and {most} is the limit.",
                cost,
                key=code(*key),
                most=most,
            )
        )


def new_units(units: Layer, standard: Layer, needed: Collection[str]) -> list[str]:
    """Return the ids of the units that a pack adds, or raise a `Refusal` if one lacks a value."""
    added = [id_ for id_ in units if id_ not in standard]
    for id_ in added:
        if lacking := [code(name) for name in needed if units[id_].get(name) is None]:
            told = phrase(
                "The pack's {key} is a new unit, so it needs {keys}.",
                key=code(UNITS, id_),
                keys=listed(lacking),
            )
            raise mistake(told, nearest(id_, standard))
    if len(added) > MOST_NEW_UNITS:
        raise mistake(
            phrase_n(
                "A pack can add {count} unit, and this one adds {number}.",
                "A pack can add {count} units, and this one adds {number}.",
                MOST_NEW_UNITS,
                number=len(added),
            )
        )
    return added


def check_names(units: Layer, reserved: Iterable[str] = ()) -> None:
    """A typed name must say which unit is meant."""
    bearers = dict.fromkeys(map(fold, reserved), "")
    for id_, unit in units.items():
        for name in filter(None, (id_, unit["name"], unit.get("short_name"))):
            if not (other := bearers.setdefault(fold(name), id_)):
                raise name_taken(name, (UNITS, id_))
            if other != id_:
                raise mistake(
                    phrase(
                        "The pack's {key} and {other} are both called {name}.",
                        key=code(UNITS, id_),
                        other=code(UNITS, other),
                        name=echo(name),
                    )
                )


def check_kept(units: Layer, standard: Layer, id_: str, kept: Collection[str]) -> None:
    for name in kept:
        if (units[id_].get(name) or None) != (standard[id_].get(name) or None):
            raise mistake(
                phrase(
                    "The pack's {key} cannot change, since the rules count on it.",
                    key=code(UNITS, id_, name),
                )
            )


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
        raise mistake(
            phrase(
                "The pack's {key} needs a `short_name`, of {most} characters at most.",
                key=code(UNITS, id_),
                most=longest,
            )
        )
