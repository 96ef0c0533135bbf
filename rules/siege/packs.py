"""What a pack can change in Siege."""

from collections.abc import Iterable
from typing import Any

from rules.core.packs import units
from rules.core.packs.fields import Field, Name, Number, Several, Table, UnitOf, one_of
from rules.core.packs.mistakes import Key, code, mistake
from rules.core.packs.reading import Packs
from rules.core.packs.units import UNITS
from rules.core.ruleset import Layer
from rules.core.text.phrases import Words, either, named, phrase
from rules.siege.board import HUMAN_RESOURCES, SPIDER_RESOURCES, Resource
from rules.siege.options import WAR
from rules.siege.ruleset import RULESETS
from rules.siege.units import FACES, Faction, Special, Species

_STANDARD = RULESETS.values_of(RULESETS.newest.id.edition)
_MOST_UNITS = 6
_FACTIONS = [faction for faction in Faction if faction is not Faction.SPIDERS]
_FACTION = one_of(_FACTIONS, phrase("the only humans who recruit it in a war"), optional=True)
_PAID_IN = {Species.HUMANS: HUMAN_RESOURCES, Species.SPIDERS: SPIDER_RESOURCES}
_NEEDED = ("name", "species", "attack", "defense", "life", "points")
_NAMED_BY_RULES = ("archer", "cavalry")


def _amounts(resources: Iterable[Resource], least: int, most: int, meaning: Words) -> Table:
    return Table({str(r): Number(least, most) for r in resources}, meaning, whole=least == 0)


_UNIT: dict[str, Field] = {
    "name": Name(18, phrase("what it is called")),
    "short_name": Name(13, phrase("what a card calls it, if the name is longer than this can be")),
    "species": one_of(Species, phrase("its side")),
    "faction": _FACTION,
    "attack": Number(0, 4, phrase("added to its die")),
    "defense": Number(2, 7, phrase("what an attack must reach")),
    "life": Number(1, 4, phrase("the wounds that destroy it")),
    "special": one_of(Special, phrase("what its trigger fires"), optional=True),
    "triggers": Several(Number(1, FACES), 1, 2, phrase("the faces that fire it"), distinct=True),
    "points": Number(1, 12, phrase("its price in a duel")),
    "cost": _amounts(
        Resource, 0, 9, phrase("its price in a war; left out, it follows from the points")
    ),
    "icon": units.ICON,
}

_FIELDS: dict[str, Field] = {
    UNITS: units.units_field(_STANDARD[UNITS], _UNIT),
    "armies": units.armies_field(_STANDARD["armies"], _MOST_UNITS, phrase("The ready-made armies")),
    "firebomb_defense": Number(2, 6, phrase("The Defense of the enemies that a Bomb wounds")),
    "army_size": Number(2, _MOST_UNITS, phrase("The units in a duellist's army")),
    "army_points": Number(2, 60, phrase("The points that a duellist can spend")),
    "rounds": Number(3, 20, phrase("The rounds of a war")),
    "stride": Number(1, 3, phrase("The hexes that a unit can move in a turn")),
    "carry_over": Number(0, 30, phrase("How much of a resource is kept for the next turn")),
    "swap_rate": Number(2, 6, phrase("How much of one resource buys 1 of another")),
    "most_power": Number(2, 6, phrase("The most Power on a card of the spiders")),
    "cards_a_magic": Number(2, 8, phrase("One card in so many has Magic")),
    "store": _amounts(HUMAN_RESOURCES, 0, 20, phrase("What each human faction starts with")),
    "barrage": _amounts([Resource.METAL], 1, 12, phrase("The price of a Barrage")),
    "barrage_rounds": Number(2, 6, phrase("A Barrage is ready once in so many rounds")),
    "charge_food": Number(1, 6, phrase("The Food that each unit in a Charge costs")),
    "charge_bonus": Number(1, 2, phrase("The Attack that charging Cavalry gain")),
    "elixir": _amounts([Resource.MILK], 1, 12, phrase("The price of an Elixir")),
    "web": _amounts([Resource.MAGIC], 1, 12, phrase("The price of a Web")),
    "nest": _amounts([Resource.POWER], 2, 20, phrase("The price of a nest")),
    "nesting_spiders": Number(2, _MOST_UNITS, phrase("The spiders that a new nest needs")),
    "garrisons": Table(
        {
            str(faction): Several(
                UnitOf(),
                1,
                _MOST_UNITS,
                phrase("The first units of the {faction}", faction=_FACTION.labels[faction]),
            )
            for faction in _FACTIONS
        }
    ),
}


def _complete(values: dict[str, Any], standard: Layer) -> None:
    table = values[UNITS]
    for id_ in units.new_units(table, standard[UNITS], _NEEDED):
        table[id_].setdefault("cost", _usual_cost(table[id_]))
    for id_ in standard[UNITS]:
        units.check_kept(table, standard[UNITS], id_, ["species"])
    for id_ in _NAMED_BY_RULES:
        units.check_kept(table, standard[UNITS], id_, ["name", "faction"])
    for id_, unit in table.items():
        units.shorten(id_, unit, standard[UNITS].get(id_), _UNIT, needed=False)
        unit["cost"] = {resource: amount for resource, amount in unit["cost"].items() if amount}
        _check_unit(id_, unit, values)
    units.check_names(table, Species)
    values["store"] = {resource: amount for resource, amount in values["store"].items() if amount}
    for faction, typed in values["garrisons"].items():
        key = ("garrisons", faction)
        garrison = values["garrisons"][faction] = units.unit_ids(typed, table, key)
        if any(table[id_]["species"] != Species.HUMANS for id_ in garrison):
            raise mistake(phrase("The pack's {key} can have only humans.", key=code(*key)))
    values["armies"] = {
        name: _trimmed(army, values)
        if army == standard["armies"].get(name)
        else _army(army, values, ("armies", name))
        for name, army in values["armies"].items()
        if army
    }
    units.check_armies("armies", values["armies"])


def _usual_cost(unit: Layer) -> dict[str, int]:
    if unit["species"] == Species.SPIDERS:
        return {Resource.POWER.value: min(9, unit["points"])}
    return {Resource.POPULATION.value: 1, Resource.METAL.value: unit["points"] // 2}


def _check_unit(id_: str, unit: Layer, values: Layer) -> None:
    species, key = Species(unit["species"]), (UNITS, id_)
    if not unit["cost"] or unit["cost"].keys() - set(_PAID_IN[species]):
        raise mistake(
            phrase(
                "The pack's {key} must be 1 or more of {resources}.",
                key=code(*key, "cost"),
                resources=either(map(code, _PAID_IN[species])),
            )
        )
    if unit.get("faction") and species is Species.SPIDERS:
        raise mistake(phrase("The pack's {key} is for humans only.", key=code(*key, "faction")))
    basic = values[UNITS][values["basic_units"][species]]
    if unit["points"] < basic["points"]:
        what = phrase(
            "The pack's {key} must be at least {least}, the price of what it replaces: {unit}.",
            key=code(*key, "points"),
            least=basic["points"],
            unit=named(basic["name"]),
        )
        raise mistake(what)
    if (least := basic["points"] * values["army_size"]) > values["army_points"]:
        raise mistake(
            phrase(
                "The pack's `army_points` must be at least {least}, the price of {size}× {unit}.",
                least=least,
                size=values["army_size"],
                unit=named(basic["name"]),
            )
        )


def _points(army: list[str], values: Layer) -> int:
    return sum(values[UNITS][id_]["points"] for id_ in army)


def _filled(army: list[str], values: Layer) -> list[str]:
    basic = values["basic_units"][values[UNITS][army[0]]["species"]]
    return [*army, *[basic] * values["army_size"]][: values["army_size"]]


def _army(typed: list[str], values: Layer, key: Key) -> list[str]:
    """As when a player types one, basic units fill the places that are left."""
    army = units.unit_ids(typed, values[UNITS], key)
    units.check_size(key, len(army), values["army_size"])
    if len({values[UNITS][id_]["species"] for id_ in army}) > 1:
        raise mistake(phrase("The pack's {key} must be all humans or all spiders.", key=code(*key)))
    units.check_points(key, _points(_filled(army, values), values), values["army_points"])
    return _filled(army, values)


def _trimmed(army: list[str], values: Layer) -> list[str]:
    """A standard army that no longer fits gives up its last units for basic ones."""
    for kept in range(len(army), 0, -1):
        if _points(trimmed := _filled(army[:kept], values), values) <= values["army_points"]:
            return trimmed
    return _filled([values["basic_units"][values[UNITS][army[0]]["species"]]], values)


PACKS = Packs(("siege", WAR), RULESETS, _FIELDS, _complete)
