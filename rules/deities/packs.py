"""What a pack can change in Deities."""

from collections.abc import Iterable
from typing import Any

from rules.core.packs import units
from rules.core.packs.fields import Field, Flag, Name, Number, Several, Table, one_of
from rules.core.packs.mistakes import mistake
from rules.core.packs.reading import Packs
from rules.core.packs.units import UNITS, UnitOf
from rules.core.ruleset import Layer
from rules.core.text.english import either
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


def _each(keys: Iterable[str], least: int, most: int, meaning: str) -> Table:
    return Table(dict.fromkeys(keys, Number(least, most)), meaning)


_UNIT: dict[str, Field] = {
    "name": Name(14, "what it is called"),
    "side": one_of(Side, "who can make it"),
    "attack": Number(0, 9, "its Attack"),
    "style": one_of(Style, "its type of attack; melee if left out"),
    "defense": Number(1, 9, "its Defense"),
    "heal_rate": Number(0, 3, "the HP that it heals in a turn"),
    "movement": Number(0, 5, "0, 1 or 2 by land, and 3 or 5 by air"),
    "flying": Flag("whether it goes by air"),
    "traits": Several(one_of(Trait), 0, 3, "its abilities", distinct=True),
    "advanced": Flag("whether it needs an Academy"),
    "cost": Number(1, 200, "in mana or labor; left out, it follows from the table of costs"),
    "icon": units.ICON,
}

_FIELDS: dict[str, Field] = {
    UNITS: units.units_field(_STANDARD[UNITS], _UNIT),
    "citizens": Number(1, 8, "the citizens of a capital at the start"),
    "garrison": Several(UnitOf(), 1, 6, "the capital's first army, of neutral land units"),
    "mana": Number(0, 200, "the mana at the start"),
    "late_mana": Number(0, 200, "added to that for all but the first, with sequential turns"),
    "food_yield": _each("GPWC", 1, 4, "the food of grassland, a garden, water and a city's tile"),
    "mana_yield": _each("GP", 1, 4, "the mana of grassland and a garden"),
    "city_bonus": Number(5, 100, "the percentage that a city adds to Defense"),
    "walls_bonus": Number(10, 200, "the same behind City Walls, which must be more"),
    "holding_cost": Number(10, 200, "the labor that a holding takes"),
    "granary_food": Number(1, 6, "the food that a Granary adds"),
    "workshop_bonus": Number(10, 200, "the percentage that a Workshop adds to labor"),
    "food_to_grow": Number(2, 30, "the food in store, for each citizen, at which a city grows"),
    "first_level": Number(1, 3, "the level, and so the HP, of a new unit"),
    "battle_rounds": Number(3, 30, "the most rounds in a battle by ranks"),
    "miracles_a_battle": Number(1, 6, "the miracles that a side can work in one"),
    "morale_chance": Number(0, 50, "a survivor's chance, in percent, to gain morale"),
    "bounty_chance": Number(1, 100, "the chance that a Bounty works"),
    "bombard_chance": Number(1, 100, "the chance that a bombard unit kills a citizen"),
    "plague_chance": Number(1, 100, "the chance that a plague kills a unit"),
    "desert_chance": Number(1, 50, "the chance that a tile beside a gateway turns to desert"),
    "restore_turns": Number(2, 20, "the turns that it takes to restore a tile"),
    "prayer_faith": Number(1, 100, "the faith that prayer costs for each point of morale"),
    "faith": _each(_STANDARD["faith"], 1, 500, "the faith that each miracle costs"),
    "citizen_points": Number(1, 10, "what a citizen scores"),
    "tile_points": Number(1, 5, "what a tile scores"),
    "holding_points": Number(1, 30, "what a holding scores"),
    "costs": Table(
        {
            "attack": _each(_COSTS["attack"], 1, 6, "the cost of a point of Attack"),
            "defense": Number(1, 6, "the cost of a point of Defense"),
            "heal_rate": Number(0, 6, "the cost of a point of Heal Rate"),
            "by_land": _each(_COSTS["by_land"], 0, 20, "the cost of Movement by land"),
            "by_air": _each(_COSTS["by_air"], 0, 30, "the cost of Movement by air"),
            "traits": _each(Trait, 0, 30, "the cost of each ability"),
        }
    ),
    "endings": Table(
        {
            "first_claim": Number(2, 99, "the round from which a victory can be claimed"),
            "claim_rounds": Number(2, 5, "the rounds for which a claim must hold"),
            "domination": Number(120, 500, "the percentage of the best rival's score that wins"),
            "sites": Number(2, 4, "the shrines or gateways that win"),
            "site_faith": Number(0, 100, "the faith that each of those yields"),
        }
    ),
    "diplomacy": Table(
        {
            "treachery_points": Number(0, 100, "the points that breaking a pact costs"),
            "treachery_faith": Number(0, 100, "the percentage of faith that it costs"),
        }
    ),
}


def _complete(values: dict[str, Any], standard: Layer) -> None:
    table = values[UNITS]
    units.new_units(table, standard[UNITS], _NEEDED)
    for id_ in _NAMED_BY_RULES:
        units.check_kept(table, standard[UNITS], id_, _THEIR_PART, "the rules count on that unit")
    for id_, unit in table.items():
        _check_unit(id_, unit)
    units.check_names(table, Holding)
    if values["walls_bonus"] <= values["city_bonus"]:
        raise mistake(("walls_bonus",), f"must be over `city_bonus`, {values['city_bonus']}.")
    values["garrison"] = units.unit_ids(values["garrison"], table, ("garrison",))
    for id_ in values["garrison"]:
        if table[id_].get("flying") or table[id_]["side"] != Side.NEUTRAL:
            raise mistake(("garrison",), f"must be neutral land units, and {id_} is not one.")


def _check_unit(id_: str, unit: Layer) -> None:
    key, style = (UNITS, id_), unit.get("style", Style.MELEE)
    if str(unit["movement"]) not in _COSTS["by_air" if unit.get("flying") else "by_land"]:
        by_land, by_air = either(_COSTS["by_land"]), either(_COSTS["by_air"])
        raise mistake((*key, "movement"), f"must be {by_land}, or with `flying = true` {by_air}.")
    if id_ in (*DEITIES.values(), "settler", "demon") and not unit["movement"]:
        raise mistake((*key, "movement"), "must be at least 1, since the rules count on it.")
    if style == Style.NONCOMBAT and unit["attack"]:
        raise mistake((*key, "attack"), "must be 0 while its `style` is noncombat.")
    if style not in (Style.MELEE, Style.NONCOMBAT) and not unit["attack"]:
        raise mistake((*key, "style"), "must be melee or noncombat while its `attack` is 0.")
    if Trait.FAITH_MANIPULATION in unit.get("traits", ()) and unit["side"] == Side.NEUTRAL:
        raise mistake((*key, "side"), "must be good or evil, for Faith Manipulation.")


def _costs(rules: DeitiesRuleset) -> Layer:
    return {UNITS: {id_: {"cost": rules.sheet(id_).cost} for id_ in rules.units}}


PACKS = Packs(("deities", CAMPAIGN.id), RULESETS, _FIELDS, _complete, _costs)
