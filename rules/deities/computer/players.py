"""The computer's players."""

from collections.abc import Sequence
from math import inf
from random import Random

from rules.core.delegation import HandOver, any_delegation
from rules.core.game import Seat
from rules.deities.campaign import fighting
from rules.deities.computer import (
    commanding,
    economy,
    marshalling,
    miracles,
    rites,
    site_orders,
    tempers,
)
from rules.deities.computer.envoy import Envoy
from rules.deities.computer.hard import strategist
from rules.deities.computer.hard.weights import TUNED, Weights
from rules.deities.computer.outlook import Outlook, Temper
from rules.deities.computer.walking import free_armies
from rules.deities.diplomacy import dealing
from rules.deities.model.actions import (
    Decline,
    DeitiesAction,
    EndTurn,
    Seated,
    SetQueue,
    SetStance,
    Stance,
    TakeSide,
)
from rules.deities.model.characters import Character
from rules.deities.model.kinds import DEITIES
from rules.deities.model.state import World
from rules.deities.orders import choices
from rules.deities.world import production
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView

TEMPERS = {
    "easy": Temper(odds=0.5, builder=0.3, small=0, neglect=0.25, first_raid=inf),
    "normal": Temper(),
}


_SENDING, _STANDING, _DEALING = 0.3, 0.1, 0.05
"""How often the random player considers those."""


def play(level: str, view: WorldView, seat: Seat, rng: Random) -> DeitiesAction:
    if level == "hard":
        return play_by(tempers.leaning(TUNED, view.world.civs[seat].character), view, seat, rng)
    temper = tempers.tempered(TEMPERS[level], view.world.civs[seat].character)
    outlook = Outlook(Survey(view.world, seat), temper, view.scores)
    return _before_orders(level, view.world, outlook, rng) or _order(outlook, rng)


def play_as(
    character: Character, level: str, view: WorldView, seat: Seat, rng: Random
) -> DeitiesAction:
    """Make its temper known first, since its play and its words follow the seat's."""
    civ = view.world.civs[seat]
    if civ.computer and civ.character is not character:
        return Seated(computer=True, character=character)
    return play(level, view, seat, rng)


def play_by(weights: Weights, view: WorldView, seat: Seat, rng: Random) -> DeitiesAction:
    outlook = strategist.outlook_of(view, Survey(view.world, seat), weights)
    return _before_orders("hard", view.world, outlook, rng) or strategist.next_order(
        outlook, weights
    )


def _before_orders(level: str, world: World, outlook: Outlook, rng: Random) -> DeitiesAction | None:
    if not world.round:
        return TakeSide(rng.choice(list(DEITIES)))
    if world.battle is not None:
        return commanding.command(outlook, world.battle, level, rng)
    return Envoy(world, outlook).business() or rites.reserve(outlook)


def _order(outlook: Outlook, rng: Random) -> DeitiesAction:
    temper = outlook.temper
    armies = sorted(free_armies(outlook.survey), key=lambda army: (len(army.units), army.number))
    for army in site_orders.closers_last(outlook, armies):
        if army.moves and rng.random() < temper.neglect:
            return SetStance(army.number, Stance.WAITING)
        if use := miracles.worthwhile_use(outlook, army):
            return use
        if army.moves:
            return marshalling.order_for(outlook, army)[0]
    for city in outlook.survey.cities:
        if not city.queue:
            return economy.next_build(outlook, city, rng)
    if rng.random() < temper.neglect:
        return EndTurn()
    return economy.purchase(outlook, rng) or economy.hurry(outlook) or EndTurn()


def at_random(view: WorldView, seat: Seat, rng: Random) -> DeitiesAction:
    """Give each army and city a random order, picking first the sort and then the order.

    Picking among all orders at once would hardly ever end a turn.
    """
    if not view.world.round:
        return TakeSide(rng.choice(list(DEITIES)))
    if (battle := view.world.battle) is not None:
        if rng.random() < 0.02:
            return HandOver() if rng.random() < 0.5 else any_delegation(rng)
        return _any_sort(list(fighting.choices(view.world, battle, seat)), rng)
    if deal := _any_dealing(view, seat, rng):
        return deal
    survey = Survey(view.world, seat)
    for army in filter(choices.lacks_order, survey.armies):
        sendings = choices.sendings(survey, army) if rng.random() < _SENDING else ()
        return _any_sort([*choices.army_orders(survey, army), *sendings], rng)
    for city in filter(choices.needs_queue, survey.cities):
        item = rng.choice(production.buildable(survey.rules, survey.civ, city))
        return SetQueue(city.tile, (item,), repeat=rng.random() < _STANDING)
    standing = choices.realm_orders(survey) if rng.random() < _STANDING else ()
    return _any_sort([EndTurn(), *choices.treasury_orders(survey), *standing], rng)


def _any_dealing(view: WorldView, seat: Seat, rng: Random) -> DeitiesAction | None:
    world = view.world
    for offer in dealing.waiting_for(world, seat):
        return (rng.random() < 0.5 and dealing.acceptance(world, offer)) or Decline(offer.maker)
    if world.terms.diplomacy and rng.random() < _DEALING:
        deals = list(dealing.choices(world, seat, on_turn=True))
        return _any_sort(deals, rng) if deals else None
    return None


def _any_sort(actions: Sequence[DeitiesAction], rng: Random) -> DeitiesAction:
    sort = rng.choice(list(dict.fromkeys(map(type, actions))))
    return rng.choice([action for action in actions if type(action) is sort])
