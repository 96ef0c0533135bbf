"""The crude player `truce-and-settle`, which makes peace with everybody and never fights."""

from collections.abc import Iterator
from random import Random

from rules.core.game import Seat
from rules.deities.computer import economy, players
from rules.deities.computer.outlook import Outlook, Temper
from rules.deities.computer.specialists import settle
from rules.deities.computer.walking import free_armies, wait
from rules.deities.diplomacy import checks, dealing
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import (
    ArmyOrder,
    Buy,
    Dealing,
    Decline,
    DeitiesAction,
    EndTurn,
    Hurry,
    MakeOffer,
    Order,
    Purse,
    SetQueue,
    SetStance,
    Split,
    Stance,
    Use,
)
from rules.deities.model.armies import Army
from rules.deities.model.cities import City
from rules.deities.model.kinds import UnitType
from rules.deities.model.pacts import Bond, Deal
from rules.deities.model.state import World
from rules.deities.orders import choices
from rules.deities.orders.army_orders import settler_in
from rules.deities.orders.ways import Ways, steps_ahead
from rules.deities.turn.sequence import may_order
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView

_TEMPER = Temper(foresight=True, site_step=3)
_SETTLERS_AT_ONCE, _BARGES = 4, 4
_LAND_FOR_A_BARGE = 12
_RENEWAL = 1
"""The rounds left of a truce at which it asks for the next."""


def play(view: WorldView, seat: Seat, rng: Random) -> DeitiesAction:
    """Ask all for the longest truce, claim land with Sky Barges, settle, and let Militia join."""
    world = view.world
    if deal := next(_dealings(world, seat), None):
        return deal
    if not may_order(world, seat):
        return players.play("hard", view, seat, rng)
    return next(_orders(Outlook(Survey(world, seat), _TEMPER, view.scores)), EndTurn())


def _dealings(world: World, seat: Seat) -> Iterator[Dealing]:
    """It takes any peace. It asks for nothing in one round, and offers all it can in the next."""
    if not world.terms.diplomacy or not world.round or world.halted:
        return
    for offer in dealing.waiting_for(world, seat):
        peace = offer.deal.bond is not None and offer.deal.asks.city is None
        yield (peace and dealing.acceptance(world, offer)) or Decline(offer.maker)
    asked = dict(world.civs[seat].approaches)
    for other in world.living:
        pact = world.pact(seat, other)
        holds = pact and (pact.until is None or pact.until - world.round > _RENEWAL)
        if holds or asked.get(other) == world.round:
            continue
        truce = Deal(Bond.TRUCE, checks.diplomacy_of(world).longest_truce)
        if other in asked and not pact:
            truce = Deal(Bond.TRUCE, truce.rounds, checks.most_to_give(world, seat))
        if dealing.may_offer(world, seat, other, truce):
            yield MakeOffer(other, truce)


def _orders(outlook: Outlook) -> Iterator[Order]:
    survey = outlook.survey
    for army in free_armies(survey):
        if deed := _deed(outlook, army):
            yield deed
        elif army.moves:
            yield _move(outlook, army)
    for city in sorted(survey.cities, key=lambda city: city.citizens):
        if city.purchase is None:
            offered = list(choices.purchases(survey, city))
            yield from (b for u in _wishes(outlook, city) if (b := Buy(city.tile, u)) in offered)
    for city in survey.cities:
        if not city.queue:
            grows = city.citizens < _TEMPER.small and economy.wants_citizen(outlook, city)
            holdings = [] if grows else economy.holdings_wanted(outlook, city)
            yield SetQueue(city.tile, (holdings[0] if holdings else "militia",))
    for city in survey.cities:
        yield from (h for h in choices.hurries(survey, city) if _hurries(outlook, h))


def _hurries(outlook: Outlook, hurry: Hurry) -> bool:
    return hurry.purse is Purse.FAITH or outlook.survey.civ.founded >= outlook.survey.terms.cities


def _deed(outlook: Outlook, army: Army) -> Use | None:
    city = outlook.survey.city_at(army.tile)
    if city is None or not economy.wants_citizen(outlook, city):
        return None
    uses = (deed for deed in choices.legal_deeds(outlook.survey, army) if isinstance(deed, Use))
    return next((use for use in uses if use.ability is Ability.JOIN_CITY), None)


def _move(outlook: Outlook, army: Army) -> ArmyOrder:
    survey = outlook.survey
    if len(army.units) > 1:
        return Split(army.number, (army.units[-1].id,))
    if settler_in(army) and (march := settle(outlook, army, Ways(survey, army))):
        return march
    if steps_ahead(survey, army.without_orders(Stance.CLAIMING)):
        return SetStance(army.number, Stance.CLAIMING)
    return wait(army)


def _wishes(outlook: Outlook, city: City) -> Iterator[UnitType]:
    survey = outlook.survey
    barges = sum(unit.type == "sky-barge" for unit in outlook.units)
    barges += sum(other.purchase == "sky-barge" for other in survey.cities)
    neutral = (survey.claimable & ~survey.enemy_land).bit_count()
    if barges < min(_BARGES, neutral // _LAND_FOR_A_BARGE) and not outlook.ending:
        yield "sky-barge"
    if economy.wants_settler(outlook, city, _SETTLERS_AT_ONCE):
        yield "settler"
    if economy.wants_citizen(outlook, city):
        yield "militia"
