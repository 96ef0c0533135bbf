"""The computer's players."""

from collections.abc import Sequence
from random import Random

from rules.antares import computer as skirmishers
from rules.core.delegation import HandOver, any_delegation
from rules.core.game import Seat
from rules.deities.actions import DeitiesAction, EndTurn, SetQueue, Stance, TakeSide
from rules.deities.by_hand import fighting
from rules.deities.computer import campaigning, commanding, economy, wonders
from rules.deities.computer.outlook import Outlook
from rules.deities.orders import choices
from rules.deities.orders.army_orders import has_orders
from rules.deities.world import production
from rules.deities.world.kinds import DEITIES
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView


def normal(view: WorldView, seat: Seat, whim: Random) -> DeitiesAction:
    world = view.world
    if not world.round:
        return TakeSide(whim.choice(list(DEITIES)))
    survey = Survey(world, seat)
    if world.battle is not None:
        return commanding.command(survey, world.battle, whim, skirmishers.normal)
    outlook = Outlook(survey)
    free = [a for a in survey.armies if a.stance is Stance.READY and not has_orders(a)]
    for army in sorted(free, key=lambda army: (len(army.units), army.number)):
        if use := wonders.worthwhile_use(outlook, army):
            return use
        if army.moves:
            return campaigning.order_for(outlook, army)
    for city in survey.cities:
        if not city.queue:
            return economy.next_build(outlook, city, whim)
    return economy.purchase(outlook, whim) or EndTurn()


def at_random(view: WorldView, seat: Seat, whim: Random) -> DeitiesAction:
    """Give each army and city a random order, picking first the sort and then the order.

    Picking among all orders at once would hardly ever end a turn.
    """
    if not view.world.round:
        return TakeSide(whim.choice(list(DEITIES)))
    if (battle := view.world.battle) is not None:
        if whim.random() < 0.02:
            return HandOver() if whim.random() < 0.5 else any_delegation(whim)
        return _any_sort(list(fighting.choices(view.world, battle, seat)), whim)
    survey = Survey(view.world, seat)
    for army in filter(choices.needs_order, survey.armies):
        return _any_sort(list(choices.army_orders(survey, army)), whim)
    for city in filter(choices.needs_queue, survey.cities):
        return SetQueue(city.tile, (whim.choice(production.buildable(survey.civ, city)),))
    return _any_sort([EndTurn(), *choices.treasury_orders(survey)], whim)


def _any_sort(actions: Sequence[DeitiesAction], whim: Random) -> DeitiesAction:
    sort = whim.choice(list(dict.fromkeys(map(type, actions))))
    return whim.choice([action for action in actions if type(action) is sort])
