"""Orders that go to several armies at once."""

from collections.abc import Callable, Sequence

from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase
from rules.deities.model.actions import (
    ArmyOrder,
    GoOn,
    March,
    Merge,
    OrderReason,
    SetStance,
    Several,
    Split,
)
from rules.deities.model.events import Stopped
from rules.deities.model.hindrances import Hindrance, Why
from rules.deities.orders import army_orders, deeds, journeys
from rules.deities.world.play import Play
from rules.deities.world.refusals import Hindered
from rules.deities.world.survey import Survey


def those_possible(survey: Survey, orders: Sequence[ArmyOrder]) -> ArmyOrder | Several:
    """Return as one order all that can be given. If none can, all are kept, to be refused."""
    kept = [order for order in orders if _is_possible(survey, order)] or orders
    return kept[0] if len(kept) == 1 else Several(tuple(kept))


def check(survey: Survey, several: Several) -> None:
    """Raise a `Refusal` that names the first army that could not take its order now."""
    if not 0 < len(several.orders) == len({order.army for order in several.orders}):
        raise Refusal(OrderReason.NO_SUCH_ARMY, phrase("Name each army once."))
    for order in several.orders:
        survey.army(order.army)
        try:
            check_one(survey, order)
        except Refusal as refusal:
            message = phrase(
                "Army {army} cannot do that. {why}", army=order.army, why=refusal.message
            )
            raise Refusal(refusal.reason, message) from None


def give(
    play: Play, survey: Survey, several: Several, take: Callable[[Play, Survey, ArmyOrder], None]
) -> None:
    """Take the orders in turn. One that an earlier has made impossible stops, and says why.

    A refusal by then would take back the earlier orders, and so betray what they had found out.
    """
    check(survey, several)
    for order in several.orders:
        hindrance = None
        try:
            if play.world.halted:
                hindrance = Hindrance(Why.BATTLE_BEGAN)
            else:
                take(play, Survey(play.world, survey.seat), order)
        except Hindered as refusal:
            hindrance = refusal.hindrance
        except Refusal:
            hindrance = Hindrance(Why.FORESTALLED)
        if hindrance:
            play.tell_seat(survey.seat, Stopped(hindrance, order.army))


def _is_possible(survey: Survey, order: ArmyOrder) -> bool:
    try:
        check_one(survey, order)
    except Refusal:
        return False
    return True


def check_one(survey: Survey, order: ArmyOrder) -> None:
    army = survey.army(order.army)
    match order:
        case March():
            army_orders.check_move(survey, army, order)
        case SetStance():
            journeys.check_stance(survey, army, order.stance)
        case GoOn():
            journeys.going_on(survey, army)
        case Merge():
            army_orders.check_merge(survey, army, survey.army(order.into))
        case Split():
            army_orders.check_split(army, order)
        case _:
            deeds.check_order(survey, deeds.after_orders(survey, army), order)
