"""What the computer builds and buys."""

from collections.abc import Iterator
from random import Random

from rules.deities.computer import rites
from rules.deities.computer.appetite import appetite
from rules.deities.computer.outlook import Outlook
from rules.deities.computer.specialists import SCOUTING_ROUNDS
from rules.deities.computer.walking import is_soldiery, safe_site
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import Buy, BuyIn, Hurry, Item, Purse, SetQueue
from rules.deities.model.armies import Army
from rules.deities.model.cities import City, Holding
from rules.deities.model.grid import Tile, mask_of, where
from rules.deities.model.kinds import FRONT_STYLES, PRIESTS, Side, UnitType
from rules.deities.model.terrain import Terrain
from rules.deities.model.units import Unit
from rules.deities.orders import hurrying
from rules.deities.orders.choices import hurries, purchases
from rules.deities.orders.city_orders import free_mana
from rules.deities.orders.deeds import free_faith
from rules.deities.orders.purchases import due, spare_mana
from rules.deities.world import production
from rules.deities.world.danger import might
from rules.deities.world.survey import Survey

_SETTLERS_AT_ONCE, _DEFENDED_AT_ONCE = 2, 3
_GARRISON, _LONGEST_BUILD = 8, 8
_IN_FRONT, _BEHIND = ("hearth-guard", "knight"), ("catapult", "archer")
_DRUID_ROUNDS, _RAIDING_TURNS = 14, 4
_ACADEMIES = 3
_MANA_KEPT, _FAITH_KEPT = 10, 50
_HOLDINGS = (
    Holding.ACADEMY,
    Holding.WORKSHOP,
    Holding.GRANARY,
    Holding.CITY_WALLS,
    Holding.TEMPLE,
    Holding.BARRACKS,
)


def wants_citizen(outlook: Outlook, city: City) -> bool:
    """Whether a Militia that joined would be fed, or would at least be scored before it starved."""
    if outlook.ending:
        return True
    if city.harvest is None:
        return True
    if outlook.temper.foresight:
        return spare_food(outlook, city) > 0
    spare = city.harvest - city.citizens
    if city.citizens < outlook.temper.grown:
        spare += 1
    return spare > (1 if city.food < city.citizens else 0)


def needs_militia(outlook: Outlook, city: City) -> bool:
    """Whether they had better stand guard than join it."""
    if not outlook.temper.foresight:
        return outlook.is_endangered(city)
    there = (u for army in outlook.survey.armies if army.tile == city.tile for u in army.units)
    return outlook.threat(city.tile) > 2 * might(u for u in there if not u.can(Ability.JOIN_CITY))


def spare_food(outlook: Outlook, city: City) -> int:
    """Return about how many more citizens the city's fields would feed."""
    survey, food = outlook.survey, outlook.survey.rules.food_yield
    others = mask_of(other.tile for other in survey.cities if other is not city)
    taken = survey.enemy_land | survey.truce_land
    shared = survey.grid.spread(others)
    fields = (tile for tile in survey.grid.neighbours[city.tile] if not taken >> tile & 1)
    harvest = sum(food.get(survey.terrain[t], 0) / (1 + (shared >> t & 1)) for t in fields)
    granary = survey.rules.granary_food if Holding.GRANARY in city.holdings else 0
    return int(food[Terrain.CITY] + granary + harvest) - city.citizens


def next_build(outlook: Outlook, city: City, rng: Random) -> SetQueue:
    return SetQueue(city.tile, (need_of(outlook, city) or _ambition(outlook, city, rng),))


def purchase(outlook: Outlook, rng: Random) -> Buy | None:
    """Spend on the neediest city that has not bought yet."""
    cities = [city for city in outlook.survey.cities if city.purchase is None]
    needs = [(city, need_of(outlook, city)) for city in cities]
    needs.sort(key=lambda pair: (pair[1] is None, Holding.ACADEMY not in pair[0].holdings))
    for city, need in needs:
        offers = [buy.unit for buy in purchases(outlook.survey, city) if buy.unit]
        if need in offers:
            return Buy(city.tile, need)
        if need is not None and outlook.survey.room_at(city.tile):
            return None
        # It saves up for the soldier that it wants, since cheap ones only crowd its tiles.
        soldier = _raider(outlook, city) or _soldier(outlook.survey, city, rng)
        if soldier in offers:
            return Buy(city.tile, soldier)
        if outlook.survey.room_at(city.tile):
            return None
    return None


def hurry(outlook: Outlook) -> Hurry | None:
    """Spend on holdings what its cities and its priests have no other use for."""
    survey = outlook.survey
    spare = {
        Purse.MANA: spare_mana(survey) - _MANA_KEPT,
        Purse.FAITH: 0
        if rites.sites_wanted(outlook)
        else free_faith(survey) - _faith_kept(outlook),
    }
    for city in sorted(survey.cities, key=lambda city: hurrying.lacking(survey, city)):
        besieged = outlook.overrun >> city.tile & 1 and outlook.is_endangered(city)
        if max(spare.values()) <= 0 or besieged:
            continue
        rank = [holding.value for holding in _HOLDINGS]
        if sum(Holding.ACADEMY in (*c.holdings, *c.queue) for c in survey.cities) >= _ACADEMIES:
            rank.sort(key=lambda holding: holding == Holding.ACADEMY)
        wanted = sorted(
            hurries(survey, city),
            key=lambda h: (h.holding not in city.queue, rank.index(h.holding)),
        )
        for order in wanted:
            if hurrying.price(survey, city, order.purse) <= spare[order.purse]:
                return order
    return None


def _faith_kept(outlook: Outlook) -> int:
    """Until it has made up its mind about the sites, it keeps all."""
    if outlook.survey.round < rites.LAST_THOUGHT and rites.in_time(outlook):
        return outlook.survey.civ.faith
    return 0 if outlook.ending else _FAITH_KEPT


def urgent_purchases(outlook: Outlook) -> Iterator[BuyIn]:
    """Yield the defenders, Settlers and priests that are wanted, as far as the mana goes for each.

    No defender is urgent against air armies, which take no city, or where a soldier is due anyway.
    """
    survey = outlook.survey
    if outlook.last_turn:
        return
    needs: dict[UnitType, list[Tile]] = {}
    civilians = ("settler", *PRIESTS.values())
    armed = [buy.city for buy in due(survey) if buy.unit not in (*civilians, "militia")]
    for city in survey.cities:
        need = need_of(outlook, city)
        free = city.purchase is None and survey.room_at(city.tile) > 0
        urgent = need in civilians or (outlook.is_marched_on(city.tile) and city.tile not in armed)
        if free and urgent and need is not None and need != "militia":
            needs.setdefault(need, []).append(city.tile)
    for unit, tiles in needs.items():
        affordable = free_mana(survey) // survey.rules.sheet(unit).cost
        if most := min(affordable, 1 if unit in civilians else _DEFENDED_AT_ONCE):
            yield BuyIn(tuple(tiles[:most]), unit, garrison=unit not in civilians)


def need_of(outlook: Outlook, city: City) -> UnitType | None:
    survey = outlook.survey
    there = [unit for army in survey.armies if army.tile == city.tile for unit in army.units]
    if outlook.is_endangered(city) and len(there) < _GARRISON:
        return _defender(survey, city, there)
    if wants_settler(outlook, city):
        return "settler"
    if not any(unit.kind.attack for unit in there) and outlook.threat(city.tile, 4):
        return "pikeman"
    if wants_priest(outlook, city):
        return PRIESTS[survey.civ.side or Side.GOOD]
    small = city.citizens < outlook.temper.small or outlook.ending
    return "militia" if small and wants_citizen(outlook, city) else None


def _defender(survey: Survey, city: City, there: list[Unit]) -> UnitType:
    """Return the unit that a garrison lacks: as many shoot as stand in front of them."""
    front = sum(unit.kind.style in FRONT_STYLES and not unit.kind.traits for unit in there)
    back = sum(unit.kind.style not in FRONT_STYLES and unit.kind.attack > 0 for unit in there)
    sold = production.for_sale(survey.rules, survey.civ, city)
    wishes = _BEHIND if front > back + 1 else _IN_FRONT
    return next((unit for unit in wishes if unit in sold), production.LAST_RESORT)


def wants_priest(outlook: Outlook, city: City) -> bool:
    survey = outlook.survey
    if Holding.TEMPLE not in city.holdings or not (wanted := rites.priests_wanted(outlook)):
        return False
    priest = PRIESTS[survey.civ.side or Side.GOOD]
    have = sum(unit.is_priest for unit in outlook.units)
    have += sum(priest in (*other.queue, other.purchase) for other in survey.cities)
    return have < wanted


def wants_settler(outlook: Outlook, city: City, at_once: int = _SETTLERS_AT_ONCE) -> bool:
    survey = outlook.survey
    coming = sum(unit.can(Ability.BUILD_CITY) for unit in outlook.units)
    coming += sum(other.queue.count("settler") for other in survey.cities)
    coming += sum(survey.terms.sealed and other.purchase == "settler" for other in survey.cities)
    if outlook.ending or coming >= min(at_once, survey.terms.cities - survey.civ.founded):
        return False
    settler = Unit.fresh(survey.rules, "settler")
    if outlook.temper.foresight and outlook.overrun >> city.tile & 1:
        return False
    return safe_site(outlook, Army(survey.seat, 0, city.tile, (settler,))) is not None


def has_academy(outlook: Outlook) -> bool:
    return any(Holding.ACADEMY in (*city.holdings, *city.queue) for city in outlook.survey.cities)


def holdings_wanted(outlook: Outlook, city: City) -> list[str]:
    """Return those that the city could finish soon, the most useful first."""
    patience, learned = min(outlook.rounds_left, _LONGEST_BUILD), has_academy(outlook)
    return [
        holding.value
        for holding in _HOLDINGS
        if holding not in city.holdings
        and not (holding is Holding.ACADEMY and learned)
        and production.turns_for(outlook.survey.rules, city, holding.value) <= patience
    ]


def _ambition(outlook: Outlook, city: City, rng: Random) -> Item:
    survey = outlook.survey
    learned, holdings = has_academy(outlook), holdings_wanted(outlook, city)
    deserts = survey.grid.within[1][city.tile] & where(survey.terrain, Terrain.DESERT)
    tended = any(unit.can(Ability.RESTORE_TILE) for unit in outlook.units)
    early = outlook.rounds_left >= _DRUID_ROUNDS
    sold = "druid" in production.for_sale(survey.rules, survey.civ, city)
    if deserts and not tended and early and sold and rng.random() < 0.1:
        return "druid"
    if wants_citizen(outlook, city) and city.citizens < outlook.temper.grown:
        return "militia"
    if holdings and (not learned or rng.random() < outlook.temper.builder):
        return holdings[0] if rng.random() < 0.7 or not learned else rng.choice(holdings)
    return _soldier(survey, city, rng)


def _round_for_wings(survey: Survey) -> int:
    """A seat that moves later takes to the air a round sooner, or it would trail throughout."""
    return survey.round + (survey.seat > 0 and not survey.terms.sealed)


def _raider(outlook: Outlook, city: City) -> UnitType | None:
    """Return the fastest soldier on sale, while there is more land to take than its like can."""
    survey = outlook.survey
    if _round_for_wings(survey) < outlook.temper.first_raid:
        return None
    sold = production.for_sale(survey.rules, survey.civ, city)
    soldiers = (Unit.fresh(survey.rules, unit) for unit in sold if appetite(survey.rules, unit))
    flyers = [unit for unit in soldiers if unit.kind.flying and unit.kind.attack]
    best = max(flyers, key=lambda unit: (unit.kind.movement, might([unit])), default=None)
    ours, theirs = (
        sum(army.speed for army in armies if army.flying and is_soldiery(army))
        for armies in (survey.armies, survey.menaces)
    )
    # Land is worth less where an enemy's air armies would take it straight back.
    moves = ours + min(ours, theirs)
    wanted = survey.claimable.bit_count() / max(1, len(outlook.scores) - 1) > _RAIDING_TURNS * moves
    return best.type if best and wanted else None


def _soldier(survey: Survey, city: City, rng: Random) -> UnitType:
    """While Settlers are on their way it keeps to the ground, or luck would decide who has any."""
    offers = production.for_sale(survey.rules, survey.civ, city)
    if _round_for_wings(survey) <= SCOUTING_ROUNDS:
        offers = [offer for offer in offers if not survey.rules.kind(offer).flying] or offers
    return rng.choices(offers, [appetite(survey.rules, offer) for offer in offers])[0]
