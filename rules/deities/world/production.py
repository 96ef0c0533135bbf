"""What a city can make, and what that takes."""

import math

from msgspec.structs import replace

from rules.core.text.phrases import Words
from rules.deities.model.actions import Item
from rules.deities.model.cities import City, Holding
from rules.deities.model.civilizations import Civilization
from rules.deities.model.kinds import Side, UnitType
from rules.deities.model.ruleset import DeitiesRuleset

LAST_RESORT, _GROWTH = "pikeman", "militia"

_HOLDINGS = frozenset(Holding)


def holding_of(item: Item) -> Holding | None:
    return Holding(item) if isinstance(item, str) and item in _HOLDINGS else None


def item_name(rules: DeitiesRuleset, item: Item) -> Words:
    holding = holding_of(item)
    return holding.label if holding else rules.kind(item).label


def cost(rules: DeitiesRuleset, item: Item) -> int:
    return rules.holding_cost if holding_of(item) else rules.sheet(item).cost


def labor_rate(rules: DeitiesRuleset, city: City) -> int:
    bonus = rules.workshop_bonus if Holding.WORKSHOP in city.holdings else 0
    return (city.citizens + city.slaves) * (100 + bonus) // 100


def turns_for(rules: DeitiesRuleset, city: City, item: Item) -> int:
    """A quick figure for the computer, at today's labor and with nothing ahead of it."""
    return max(1, math.ceil((cost(rules, item) - city.labor) / labor_rate(rules, city)))


def first_level(rules: DeitiesRuleset, city: City) -> int:
    return rules.first_level + (Holding.BARRACKS in city.holdings)


def unbuilt(city: City) -> list[Holding]:
    return [holding for holding in Holding if holding not in city.holdings]


def in_hand(rules: DeitiesRuleset, city: City, turns_to_come: int) -> Item | None:
    """Return what the city is building: its queue's first item, or else its own choice.

    Under rules with `patience` it chooses only what it can finish, which may be nothing.
    """
    if city.queue:
        return city.queue[0]
    aim = next((holding.value for holding in unbuilt(city)), LAST_RESORT)
    if rules.patience is None:
        return aim

    def takes_at_most(turns: int, item: Item) -> bool:
        return city.labor + turns * labor_rate(rules, city) >= cost(rules, item)

    fed = city.harvest is None or city.harvest > city.citizens
    grows = fed and not takes_at_most(min(rules.patience, turns_to_come), aim)
    item = _GROWTH if grows else aim
    return item if takes_at_most(turns_to_come, item) else None


def finished(rules: DeitiesRuleset, city: City, item: Item) -> City | None:
    """Return the city once it has made the item in hand, if it has the labor for that."""
    if (left := city.labor - cost(rules, item)) < 0:
        return None
    holdings = (*city.holdings, holding) if (holding := holding_of(item)) else city.holdings
    again = city.queue[:1] if city.repeats and not holding else ()
    queue = city.queue[1:] + again
    return replace(
        city, labor=left, queue=queue, holdings=holdings, repeats=city.repeats and bool(queue)
    )


def unit_types(rules: DeitiesRuleset, civ: Civilization, *, academy: bool) -> list[UnitType]:
    """Return the units that a civilization can make in a city with or without an Academy."""
    sides = (Side.NEUTRAL, civ.side)
    stock = [id_ for id_, kind in rules.units.items() if kind.side in sides and not kind.summoned]
    types: list[UnitType] = [*stock, *civ.designs]
    return [unit_type for unit_type in types if academy or not rules.kind(unit_type).advanced]


def for_sale(rules: DeitiesRuleset, civ: Civilization, city: City) -> list[UnitType]:
    return unit_types(rules, civ, academy=Holding.ACADEMY in city.holdings)


def buildable(
    rules: DeitiesRuleset, civ: Civilization, city: City, earlier: tuple[Item, ...] = ()
) -> list[Item]:
    """Return what may come in the city's queue after the `earlier` items."""
    academy = Holding.ACADEMY in (*city.holdings, *earlier)
    holdings = [holding.value for holding in unbuilt(city) if holding not in earlier]
    return [*unit_types(rules, civ, academy=academy), *holdings]
