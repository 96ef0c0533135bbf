"""One order for several armies: first the order, and then who takes it."""

from collections.abc import Iterator, Mapping
from functools import partial

from bot.chat.controls import Desk, Panel
from bot.chat.games.deities import previews
from bot.chat.games.deities.panels import army_offers, picking, place_panel
from bot.chat.games.deities.panels.footer import footer
from bot.chat.games.deities.routes.groups import (
    Grouping,
    GroupOrder,
    GroupOrdersPage,
    GroupPage,
    OpenGroups,
    OrderGroup,
    PickGroup,
)
from bot.chat.games.deities.routes.realm import NextOrder
from bot.chat.routes import Path, Route
from bot.chat.widgets import Offer, Row, paged_menu
from render.deities.text.orders import army_order_name, orders_of
from render.deities.text.standing import errand_name
from render.language.words import tr, tr_n
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase
from rules.deities.model.actions import (
    ArmyOrder,
    Board,
    Deed,
    Destination,
    Duty,
    GoOn,
    March,
    Order,
    OrderReason,
    Send,
    SetStance,
    Several,
    Use,
)
from rules.deities.model.armies import Army
from rules.deities.orders import choices
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView

_Takers = Mapping[int, ArmyOrder | Send]
"""The armies that can take an order, by number, each with its own form of it."""


def follow(desk: Desk[WorldView], route: Grouping) -> Panel | Order:
    survey = previews.survey_of(desk)
    orders = _possible(survey)
    if not isinstance(route, PickGroup | GroupPage | OrderGroup):
        return _orders(
            desk, survey, orders, route.page if isinstance(route, GroupOrdersPage) else 0
        )
    takers = orders.get(route.order.path, {})
    if takers and not isinstance(route, OrderGroup):
        page = route.page if isinstance(route, GroupPage) else 0
        return _armies(desk, survey, route.order, takers, page)
    idle = [number for number in takers if choices.is_idle(survey.army(number))]
    armies = (route.armies or idle) if isinstance(route, OrderGroup) else ()
    if not (armies and takers.keys() >= set(armies)):
        raise Refusal(OrderReason.NO_TARGET, phrase("That can no longer be done."))
    return _as_one([takers[number] for number in armies])


def _as_one(orders: list[ArmyOrder | Send]) -> Order:
    if isinstance(first := orders[0], Send):
        armies = (number for order in orders if isinstance(order, Send) for number in order.armies)
        return Send(tuple(armies), first.to, first.errand)
    each = tuple(order for order in orders if not isinstance(order, Send))
    return first if len(each) == 1 else Several(each)


def _possible(survey: Survey) -> dict[Path, _Takers]:
    found: dict[Path, dict[int, ArmyOrder | Send]] = {}
    for army in survey.armies:
        for shared, order in _open_to(survey, army):
            found.setdefault(shared.path, {}).setdefault(army.number, order)
    return dict(found)


def _open_to(survey: Survey, army: Army) -> Iterator[tuple[GroupOrder, ArmyOrder | Send]]:
    number = army.number
    for stance in choices.stances(survey, army):
        yield GroupOrder(stance), SetStance(number, stance)
    if choices.going_on(survey, army):
        yield GroupOrder("go-on"), GoOn(number)
    for tile in army_offers.targets(survey, army):
        yield GroupOrder("attack", tile), March(number, tile)
    for deed in choices.legal_deeds(survey, army):
        if shared := _shared(deed):
            yield shared, deed
    for duty in (Duty.GARRISON, Duty.JOIN_CITY):
        for city in survey.cities:
            if choices.can_send(survey, send := Send((number,), Destination(city.tile), duty)):
                yield GroupOrder(duty, city.tile), send


def _shared(deed: Deed) -> GroupOrder | None:
    """An assassin's victim is picked on its army's own panel."""
    if isinstance(deed, Use):
        return None if deed.victim else GroupOrder(deed.ability, deed.target)
    return GroupOrder(f"board-{deed.carrier}" if isinstance(deed, Board) else "unload")


def _name(view: WorldView, survey: Survey, takers: _Takers) -> str:
    order = next(iter(takers.values()))
    if isinstance(order, Send):
        return errand_name(survey, order.errand, order.to)
    if isinstance(order, March):
        return tr("Attack {tile}, one after another", tile=survey.grid.name(order.to))
    return army_order_name(view, order)


def _orders(
    desk: Desk[WorldView], survey: Survey, orders: Mapping[Path, _Takers], page: int
) -> Panel:
    offers = [
        Offer[Route](
            _name(desk.view, survey, takers),
            PickGroup(GroupOrder.read(path)),
            tr_n("{count} army can", "{count} armies can", len(takers)),
        )
        for path, takers in orders.items()
        if len(takers) > 1
    ]
    rows: list[Row[Path]] = [[place_panel.send_button()]]
    if offers:
        rows.insert(0, paged_menu(tr("Which order…"), offers, page, GroupOrdersPage))
    text = f"### {tr('One order for several armies')}"
    return Panel(text, rows, footer(desk, NextOrder()), previews.own_map(desk))


def _armies(
    desk: Desk[WorldView], survey: Survey, order: GroupOrder, takers: _Takers, page: int
) -> Panel:
    def outlook(army: Army) -> str:
        if isinstance(attack := takers[army.number], March):
            return previews.destination(survey, army, attack.to).label
        return orders_of(survey, army)

    armies = [survey.army(number) for number in takers]
    rows = picking.armies(
        desk, armies, outlook, partial(OrderGroup, order), page, partial(GroupPage, order)
    )
    text = f"### {_name(desk.view, survey, takers)}"
    return Panel(text, rows, footer(desk, OpenGroups()), previews.own_map(desk))
