"""Taking one order from a player."""

from collections.abc import Callable
from functools import partial
from typing import Any

from rules.core.game import Seat
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase
from rules.deities.model.actions import (
    Board,
    Buy,
    BuyIn,
    Design,
    GoOn,
    Hurry,
    March,
    Merge,
    Order,
    OrderReason,
    RepeatPurchase,
    Send,
    SetManaReserve,
    SetMilitia,
    SetQueue,
    SetRally,
    SetReserve,
    SetStance,
    Several,
    Split,
    Unload,
    Use,
)
from rules.deities.model.events import Ordered
from rules.deities.orders import (
    army_orders,
    city_orders,
    deeds,
    designing,
    hurrying,
    journeys,
    purchases,
    several,
)
from rules.deities.orders.standing import growth, rallies
from rules.deities.world.play import Play
from rules.deities.world.survey import Survey

HIGHEST_RESERVE = 9999


def give(play: Play, seat: Seat, order: Order) -> None:
    """Check an order and play it, or with sealed turns keep what others could notice for later."""
    survey = Survey(play.world, seat)
    play.tell_seat(seat, Ordered(order))
    _take(play, survey, order)
    if isinstance(order, SetQueue | RepeatPurchase | SetMilitia):
        growth.stop_at_the_harvest(play, seat)


def _take(play: Play, survey: Survey, order: Order) -> None:
    _TAKERS[type(order)](play, survey, order)


def _set_militia(play: Play, survey: Survey, order: SetMilitia) -> None:
    play.world.amend(survey.seat, militia_join=order.join)


def _set_mana_reserve(play: Play, survey: Survey, order: SetManaReserve) -> None:
    play.world.amend(survey.seat, mana_reserve=_reserve(order.mana))


def _set_faith_reserve(play: Play, survey: Survey, order: SetReserve) -> None:
    play.world.amend(survey.seat, reserve=_reserve(order.faith))


def _design(play: Play, survey: Survey, order: Design) -> None:
    designing.check_design(survey, order.kind)
    play.world.amend(survey.seat, designs=(*survey.civ.designs, order.kind))


def _reserve(amount: int) -> int:
    if not 0 <= amount <= HIGHEST_RESERVE:
        raise Refusal(OrderReason.LIMIT, phrase("A reserve is 0 to {most}.", most=HIGHEST_RESERVE))
    return amount


_TAKERS: dict[type[Order], Callable[[Play, Survey, Any], None]] = {
    March: journeys.move,
    SetStance: journeys.set_stance,
    Several: partial(several.give, take=_take),
    Send: journeys.send,
    GoOn: journeys.go_on,
    Merge: army_orders.merge,
    Split: army_orders.split,
    Use: deeds.order,
    Board: deeds.order,
    Unload: deeds.order,
    SetQueue: city_orders.set_queue,
    Buy: city_orders.buy,
    Hurry: hurrying.hurry,
    BuyIn: purchases.buy_in,
    RepeatPurchase: purchases.set_repeat,
    SetRally: rallies.set_rally,
    SetMilitia: _set_militia,
    SetManaReserve: _set_mana_reserve,
    SetReserve: _set_faith_reserve,
    Design: _design,
}
