"""The hard computer's turn: its armies, the strongest first, and then its cities."""

from rules.deities.computer import economy, miracles, site_orders, specialists
from rules.deities.computer.hard.budget import Budget
from rules.deities.computer.hard.manoeuvres import Manoeuvre, may_merge
from rules.deities.computer.hard.weights import TUNED, Weights
from rules.deities.computer.motive import Motive
from rules.deities.computer.outlook import Outlook, Temper
from rules.deities.computer.walking import free_armies, wait
from rules.deities.model.actions import ArmyOrder, DeitiesAction, EndTurn, Merge, Split, Stance
from rules.deities.model.armies import Army
from rules.deities.model.grid import where
from rules.deities.model.terrain import Terrain
from rules.deities.orders.ways import Ways
from rules.deities.world.danger import might
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView

_LAST_RUSH = 8


def outlook_of(view: WorldView, survey: Survey, weights: Weights = TUNED) -> Outlook:
    content = weights.good_content, weights.evil_content
    temper = Temper(
        foresight=True,
        content=content,
        site_step=weights.site_step,
        daring=weights.daring,
    )
    return Outlook(survey, temper, view.scores)


def next_order(outlook: Outlook, weights: Weights) -> DeitiesAction:
    armies = free_armies(outlook.survey, guards_too=True)
    armies.sort(key=lambda army: (-might(army.units), army.number))
    for army in site_orders.closers_last(outlook, armies):
        if use := miracles.worthwhile_use(outlook, army):
            return use
        order = order_for(outlook, army, weights)[0] if army.moves else None
        if order and not (order == wait(army) and army.stance is Stance.HOLDING):
            return order
    budget = Budget(outlook, weights)
    if purchase := budget.purchase():
        return purchase
    for city in outlook.survey.cities:
        if not city.queue:
            return budget.next_build(city)
    return economy.hurry(outlook) or EndTurn()


def order_for(outlook: Outlook, army: Army, weights: Weights = TUNED) -> tuple[ArmyOrder, Motive]:
    ways = Ways(outlook.survey, army)
    if _is_rush(outlook, army, weights):
        if len(army.units) > 1 and not any(unit.cargo for unit in army.units):
            return Split(army.number, (army.units[-1].id,)), Motive.LAND
    elif merge := _merge(outlook, army, weights):
        return merge, Motive.GATHER
    for motive, idea in (
        (Motive.SETTLE, specialists.settle),
        (Motive.RITE, site_orders.celebrate),
        (Motive.CLOSE, site_orders.close),
        (Motive.ERRAND, specialists.put_to_work),
    ):
        scouts = motive is Motive.ERRAND and army.speed > 1 and _is_rush(outlook, army, weights)
        if not scouts and (order := idea(outlook, army, ways)):
            return order, motive
    order, motive = Manoeuvre(outlook, weights, army, ways).best()
    if motive is not Motive.ATTACK and (thwart := site_orders.thwart(outlook, army, ways)):
        return thwart, Motive.THWART
    return order, motive


def _is_rush(outlook: Outlook, army: Army, weights: Weights) -> bool:
    survey = outlook.survey
    neutral = survey.claimable & ~survey.enemy_land | where(survey.terrain, Terrain.UNEXPLORED)
    plenty = (neutral & survey.grid.within[3][army.tile]).bit_count() >= weights.rush
    return survey.round <= _LAST_RUSH and plenty and not outlook.threat(army.tile)


def _merge(outlook: Outlook, army: Army, weights: Weights) -> Merge | None:
    """Armies of two speeds merge only with an enemy near."""
    pressed = outlook.threat(army.tile, 2) > 0
    for other in free_armies(outlook.survey, guards_too=True):
        together = other.tile == army.tile and other is not army and other.moves == other.speed
        keeps_pace = other.speed == army.speed or (pressed and other.speed)
        if together and keeps_pace and army.moves == army.speed and may_merge(weights, army, other):
            return Merge(other.number, army.number)
    return None
