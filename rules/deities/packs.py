"""What a pack can change in Deities."""

from collections.abc import Iterable
from typing import Any

from rules.core.packs import units
from rules.core.packs.fields import Field, Flag, Name, Number, Several, Table, UnitOf, one_of
from rules.core.packs.mistakes import code, mistake
from rules.core.packs.reading import Packs
from rules.core.packs.units import UNITS
from rules.core.ruleset import Layer
from rules.core.text.phrases import Words, either, phrase
from rules.deities.model.cities import Holding
from rules.deities.model.kinds import DEITIES, PRIESTS, Side, Style, Trait
from rules.deities.model.ruleset import RULESETS, DeitiesRuleset
from rules.deities.options import CAMPAIGN

_STANDARD = RULESETS.values_of(RULESETS.newest.id.edition)
_COSTS = _STANDARD["costs"]
_NEEDED = ("name", "side", "attack", "defense", "heal_rate", "movement")
_NAMED_BY_RULES = (
    *DEITIES.values(),
    *PRIESTS.values(),
    *("militia", "pikeman", "settler", "slave", "demon", "archon", "blessed-mother"),
    *("skeleton", "zombie"),
)
_THEIR_PART = ("name", "side", "flying", "advanced", "traits")


def _each(keys: Iterable[str], least: int, most: int, meaning: Words) -> Table:
    return Table(dict.fromkeys(keys, Number(least, most)), meaning)


_UNIT: dict[str, Field] = {
    "name": Name(14, phrase("what it is called")),
    "side": one_of(Side, phrase("who can make it")),
    "attack": Number(0, 9, phrase("its Attack")),
    "style": one_of(Style, phrase("its type of attack; melee if left out")),
    "defense": Number(1, 9, phrase("its Defense")),
    "heal_rate": Number(0, 3, phrase("the HP that it heals in a turn")),
    "movement": Number(0, 5, phrase("0, 1 or 2 by land, and 3 or 5 by air")),
    "flying": Flag(phrase("whether it goes by air")),
    "traits": Several(one_of(Trait), 0, 3, phrase("its abilities"), distinct=True),
    "advanced": Flag(phrase("whether it needs an Academy")),
    "cost": Number(
        1, 200, phrase("in mana or labor; left out, it follows from the table of costs")
    ),
    "icon": units.ICON,
}

_FIELDS: dict[str, Field] = {
    UNITS: units.units_field(_STANDARD[UNITS], _UNIT),
    "citizens": Number(1, 8, phrase("The citizens of a capital at the start")),
    "garrison": Several(UnitOf(), 1, 6, phrase("The capital's first army, of neutral land units")),
    "mana": Number(0, 200, phrase("The mana at the start")),
    "late_mana": Number(
        0, 200, phrase("Added to that for all but the first, with sequential turns")
    ),
    "food_yield": _each(
        "GPWC", 1, 4, phrase("The food of grassland, a garden, water and a city's tile")
    ),
    "mana_yield": _each("GP", 1, 4, phrase("The mana of grassland and a garden")),
    "city_mana": Number(0, 20, phrase("The mana that each city yields")),
    "city_bonus": Number(5, 100, phrase("The percentage that a city adds to Defense")),
    "walls_bonus": Number(10, 200, phrase("The same behind City Walls, which must be more")),
    "holding_cost": Number(10, 200, phrase("The labor that a holding takes")),
    "founding_labor": Number(0, 100, phrase("The labor that a new city has in store")),
    "granary_food": Number(1, 6, phrase("The food that a Granary adds")),
    "workshop_bonus": Number(10, 200, phrase("The percentage that a Workshop adds to labor")),
    "food_to_grow": Number(
        2, 30, phrase("The food in store, for each citizen, at which a city grows")
    ),
    "first_level": Number(1, 3, phrase("The level, and so the HP, of a new unit")),
    "battle_rounds": Number(3, 30, phrase("The most rounds in a battle by ranks")),
    "miracles_a_battle": Number(1, 6, phrase("The miracles that a side can work in one")),
    "morale_chance": Number(0, 50, phrase("A survivor's chance, in percent, to gain morale")),
    "bounty_chance": Number(1, 100, phrase("The chance that a Bounty works")),
    "bombard_chance": Number(1, 100, phrase("The chance that a bombard unit kills a citizen")),
    "plague_chance": Number(1, 100, phrase("The chance that a plague kills a unit")),
    "desert_chance": Number(
        1, 50, phrase("The chance that a tile beside a gateway turns to desert")
    ),
    "restore_turns": Number(2, 20, phrase("The turns that it takes to restore a tile")),
    "prayer_faith": Number(1, 100, phrase("The faith that prayer costs for each point of morale")),
    "faith": _each(_STANDARD["faith"], 1, 500, phrase("The faith that each miracle costs")),
    "citizen_points": Number(1, 10, phrase("What a citizen scores")),
    "tile_points": Number(1, 5, phrase("What a tile scores")),
    "holding_points": Number(1, 30, phrase("What a holding scores")),
    "costs": Table(
        {
            "attack": _each(_COSTS["attack"], 1, 6, phrase("The cost of a point of Attack")),
            "defense": Number(1, 6, phrase("The cost of a point of Defense")),
            "heal_rate": Number(0, 6, phrase("The cost of a point of Heal Rate")),
            "by_land": _each(_COSTS["by_land"], 0, 20, phrase("The cost of Movement by land")),
            "by_air": _each(_COSTS["by_air"], 0, 30, phrase("The cost of Movement by air")),
            "traits": _each(Trait, 0, 30, phrase("The cost of each ability")),
        }
    ),
    "endings": Table(
        {
            "first_claim": Number(2, 99, phrase("The round from which a victory can be claimed")),
            "claim_rounds": Number(2, 5, phrase("The rounds for which a claim must hold")),
            "domination": Number(
                120, 500, phrase("The percentage of the best rival's score that wins")
            ),
            "sites": Number(2, 4, phrase("The shrines or gateways that win")),
            "site_faith": Number(0, 100, phrase("The faith that each of those yields")),
        }
    ),
    "diplomacy": Table(
        {
            "treachery_points": Number(0, 100, phrase("The points that breaking a pact costs")),
            "treachery_faith": Number(0, 100, phrase("The percentage of faith that it costs")),
        }
    ),
}


def _complete(values: dict[str, Any], standard: Layer) -> None:
    table = values[UNITS]
    units.new_units(table, standard[UNITS], _NEEDED)
    for id_ in _NAMED_BY_RULES:
        units.check_kept(table, standard[UNITS], id_, _THEIR_PART)
    for id_, unit in table.items():
        _check_unit(id_, unit)
    units.check_names(table, Holding)
    if values["walls_bonus"] <= values["city_bonus"]:
        raise mistake(
            phrase(
                "The pack's `walls_bonus` must be over `city_bonus`, which is {bonus}.",
                bonus=values["city_bonus"],
            )
        )
    values["garrison"] = units.unit_ids(values["garrison"], table, ("garrison",))
    for id_ in values["garrison"]:
        if table[id_].get("flying") or table[id_]["side"] != Side.NEUTRAL:
            raise mistake(
                phrase(
                    "The pack's `garrison` must be neutral land units, and {unit} is not one.",
                    unit=code(id_),
                )
            )


def _check_unit(id_: str, unit: Layer) -> None:
    key, style = code(UNITS, id_), unit.get("style", Style.MELEE)
    if str(unit["movement"]) not in _COSTS["by_air" if unit.get("flying") else "by_land"]:
        what = phrase(
            "The pack's {key} needs a `movement` of {by_land}, or with `flying = true` {by_air}.",
            key=key,
            by_land=either(_COSTS["by_land"]),
            by_air=either(_COSTS["by_air"]),
        )
        raise mistake(what)
    if id_ in (*DEITIES.values(), "settler", "demon") and not unit["movement"]:
        raise mistake(phrase("The pack's {key} needs a `movement` of at least 1.", key=key))
    if style == Style.NONCOMBAT and unit["attack"]:
        raise mistake(
            phrase("The pack's {key} is `noncombat`, so its `attack` must be 0.", key=key)
        )
    if style not in (Style.MELEE, Style.NONCOMBAT) and not unit["attack"]:
        what = phrase(
            "The pack's {key} has no `attack`, so its `style` must be `melee` or `noncombat`.",
            key=key,
        )
        raise mistake(what)
    if Trait.FAITH_MANIPULATION in unit.get("traits", ()) and unit["side"] == Side.NEUTRAL:
        what = phrase(
            "The pack's {key} has Faith Manipulation, so its `side` must be `good` or `evil`.",
            key=key,
        )
        raise mistake(what)


def _costs(rules: DeitiesRuleset) -> Layer:
    return {UNITS: {id_: {"cost": rules.sheet(id_).cost} for id_ in rules.units}}


PACKS = Packs(("deities", CAMPAIGN.id), RULESETS, _FIELDS, _complete, _costs)
