"""A player with `normal`'s judgement, who gives standing orders wherever those will do.

It shows how few orders a turn takes. It gives them in the order in which a turn asks for them.
"""

from collections.abc import Iterator
from random import Random

from rules.core.game import Seat
from rules.deities.computer import economy, marshalling, miracles, players
from rules.deities.computer.attacking import attack
from rules.deities.computer.envoy import Envoy
from rules.deities.computer.motive import Motive
from rules.deities.computer.outlook import Outlook
from rules.deities.computer.walking import is_soldiery
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import (
    DeitiesAction,
    Destination,
    Duty,
    EndTurn,
    Item,
    March,
    Order,
    RepeatPurchase,
    Send,
    SetMilitia,
    SetQueue,
    SetRally,
    SetStance,
    Stance,
)
from rules.deities.model.armies import Army
from rules.deities.model.cities import City, Holding
from rules.deities.model.grid import Tile
from rules.deities.model.kinds import UnitType
from rules.deities.orders import choices, hurrying
from rules.deities.orders.army_orders import settler_in
from rules.deities.orders.sites import best_site
from rules.deities.orders.standing import growth
from rules.deities.orders.ways import Ways, steps_ahead
from rules.deities.world import production
from rules.deities.world.danger import might
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView

_TEMPER = players.TEMPERS["normal"]._replace(journeys=True)
_FIRST_RALLY = 6
"""The round until which its soldiers go for land."""
_FIRST_GROWTH = 5
"""The round until which a capital that can buys air units, and not Militia."""
_SCOUTS = ("dragon", "griffon")
_SMALL_ARMY = 3
_WING = 4
"""The most air units that it gathers in one army."""
_MILITIA_UNDER_WAY = 2
_HOLDINGS_AT_ONCE = 3
_SOLDIERS = ("dragon", "knight", "archer")
"""What it makes turn after turn: the first of these that a city can."""


def play(view: WorldView, seat: Seat, rng: Random) -> DeitiesAction:
    if not view.world.round or view.world.battle is not None:
        return players.play("normal", view, seat, rng)
    outlook = Outlook(Survey(view.world, seat), _TEMPER, view.scores)
    order = Envoy(view.world, outlook).business() or next(_orders(view, outlook), None)
    return _as_offered(outlook.survey, order) if isinstance(order, March) else order or EndTurn()


def _as_offered(survey: Survey, march: March) -> March:
    """A panel sends a Settler to settle only at the site that it suggests."""
    suggested = march.settle and march.to == best_site(survey, survey.army(march.army))
    return March(march.army, march.to, settle=suggested)


def _orders(view: WorldView, outlook: Outlook) -> Iterator[Order]:
    survey = outlook.survey
    for army in filter(choices.needs_order, survey.armies):
        yield _answer(outlook, army)
    for city in filter(choices.needs_queue, survey.cities):
        yield _queue(view, outlook, city)
    yield from economy.urgent_purchases(outlook)
    yield from filter(None, (_second_thought(outlook, army) for army in survey.armies))
    yield from _repeated_purchases(view, outlook)
    if not survey.civ.militia_join:
        yield SetMilitia(join=True)
    if not any(_is_about_to_finish(survey, city) for city in survey.cities):
        yield from filter(None, [economy.hurry(outlook)])


def _is_about_to_finish(survey: Survey, city: City) -> bool:
    """One holding a turn is enough to hurry."""
    return any(map(production.holding_of, city.queue[:1])) and not hurrying.lacking(survey, city)


def _answer(outlook: Outlook, army: Army) -> Order:
    """Turn `normal`'s order into one that lasts, where there is such a one."""
    survey = outlook.survey
    if use := miracles.worthwhile_use(outlook, army):
        return use
    order, motive = marshalling.order_for(outlook, army)
    if motive in (Motive.SETTLE, Motive.ATTACK, Motive.GATHER, Motive.RITE, Motive.KEEP_SITE):
        return order
    if _should_lead(outlook, army):
        return SetRally(None, Destination(army=army.number))
    if motive is Motive.LAND and _can_raid(survey, army):
        return SetStance(army.number, Stance.RAIDING)
    if isinstance(order, March) and (lasting := _in_place_of(survey, army, order, motive)):
        return lasting
    if motive is Motive.WAR and (joining := _joining(survey, army)):
        return joining
    if order == SetStance(army.number, Stance.WAITING):
        in_city = survey.city_at(army.tile) is not None
        return SetStance(army.number, Stance.HOLDING if in_city else Stance.SENTRY)
    return order


def _second_thought(outlook: Outlook, army: Army) -> Order | None:
    """Break into a standing order only for something that is worth an order."""
    holds, small = army.stance is Stance.HOLDING, len(army.units) <= _SMALL_ARMY
    garrison = holds and small and any(unit.type == "pikeman" for unit in army.units)
    if garrison or army.stance is Stance.WAITING or army.settles or army.deeds or army.bold:
        return None
    if army.mission is None and (use := miracles.worthwhile_use(outlook, army)):
        return None if use.ability is Ability.BOUNTY else use
    if army.moves and (strike := attack(outlook, army, Ways(outlook.survey, army))):
        return strike
    guards = holds and not settler_in(army) and 2 * outlook.threat(army.tile, 2) > might(army.units)
    busy = army.mission or army.goal is not None or guards
    if busy or not army.moves:
        return None
    order, motive = marshalling.order_for(outlook, army)
    if motive is Motive.LAND and not army.travelling and _can_raid(outlook.survey, army):
        return SetStance(army.number, Stance.RAIDING)
    worthwhile = {
        Motive.SETTLE: True,
        Motive.RITE: True,
        Motive.CLOSE: True,
        Motive.THWART: not small,
        Motive.ERRAND: True,
        Motive.GUARD: len(army.units) > 1,
        Motive.WAR: not small,
    }
    return order if isinstance(order, March) and worthwhile.get(motive) else None


def _can_raid(survey: Survey, army: Army) -> bool:
    return bool(steps_ahead(survey, army.without_orders(Stance.RAIDING)))


def _leader(survey: Survey) -> Army | None:
    rally = survey.civ.rally
    return None if rally is None or rally.army is None else survey.find_army(rally.army)


def _should_lead(outlook: Outlook, army: Army) -> bool:
    leader, full = _leader(outlook.survey), outlook.temper.field_army
    plain = is_soldiery(army) and not army.flying and not army.units[0].can(Ability.PRAY)
    wanted = outlook.survey.round >= _FIRST_RALLY and not outlook.ending
    return wanted and plain and army.size < full and (leader is None or leader.size >= full)


def _joining(survey: Survey, army: Army) -> Send | None:
    leader = _leader(survey)
    if leader is None or army.hindrance or might(army.units) >= might(leader.units):
        return None
    order = Send((army.number,), Destination(army=leader.number))
    return order if choices.can_send(survey, order) else None


def _in_place_of(survey: Survey, army: Army, march: March, motive: Motive) -> Send | None:
    """Return an order that spares a march's sequel: to join another air army, or to garrison."""
    orders = [Send((army.number,), Destination(army=a.number)) for a in _wings(survey, army)]
    if motive is Motive.GUARD and survey.city_at(march.to):
        orders.append(Send((army.number,), Destination(march.to), Duty.GARRISON))
    return next((order for order in orders if choices.can_send(survey, order)), None)


def _wings(survey: Survey, army: Army) -> list[Army]:
    """Return the small air armies that an air army could join this turn, the nearest first."""
    if not (army.flying and is_soldiery(army)):
        return []
    reach = Ways(survey, army).within(army.moves)
    near = (a for a in survey.armies if a.flying and is_soldiery(a) and reach >> a.tile & 1)
    small = (other for other in near if army.size + other.size <= _WING)
    return sorted(small, key=lambda other: survey.grid.distance(other.tile, army.tile))


def _queue(view: WorldView, outlook: Outlook, city: City) -> SetQueue:
    """What is needed now comes first, then growth, then holdings, and then soldiers for good.

    A city with no Academy is left to choose.
    """
    if Holding.ACADEMY not in city.holdings:
        return SetQueue(city.tile, ())
    grows = growth.feeds(view, city, _MILITIA_UNDER_WAY)
    if outlook.ending:
        return SetQueue(city.tile, ("militia",), repeat=grows)
    if (need := economy.need_of(outlook, city)) not in (None, "militia"):
        return SetQueue(city.tile, (need,))
    if grows:
        return SetQueue(city.tile, ("militia",), repeat=True)
    holdings: list[Item] = [*economy.holdings_wanted(outlook, city)[:_HOLDINGS_AT_ONCE]]
    soldier = _soldier(outlook.survey, city)
    # The Archers that it buys need a front row.
    screen = production.LAST_RESORT if soldier == "archer" else soldier
    return SetQueue(city.tile, tuple(holdings or [screen]), not holdings)


def _soldier(survey: Survey, city: City, wishes: tuple[str, ...] = _SOLDIERS) -> UnitType:
    for_sale = production.for_sale(survey.rules, survey.civ, city)
    return next((unit for unit in wishes if unit in for_sale), production.LAST_RESORT)


def _repeated_purchases(view: WorldView, outlook: Outlook) -> Iterator[RepeatPurchase]:
    survey = outlook.survey
    wishes: dict[UnitType, list[Tile]] = {}
    for city in survey.cities:
        small = city.citizens < outlook.temper.grown or outlook.ending
        scouts = survey.round < _FIRST_GROWTH and Holding.ACADEMY in city.holdings
        armed = city.buys not in (None, "militia", *_SCOUTS) and not outlook.ending
        grows = small and not (scouts or armed) and growth.feeds(view, city, _MILITIA_UNDER_WAY)
        unit = "militia" if grows else _soldier(survey, city, _SCOUTS if scouts else _SOLDIERS)
        if city.buys != unit and not outlook.last_turn:
            wishes.setdefault(unit, []).append(city.tile)
    yield from (RepeatPurchase(tuple(tiles), unit) for unit, tiles in wishes.items())
