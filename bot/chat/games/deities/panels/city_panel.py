"""One city's queue and purchase."""

from bot.chat.controls import Desk, Panel
from bot.chat.games.deities import lessons, previews
from bot.chat.games.deities.items import item_id, read_item
from bot.chat.games.deities.panels import hurry_panel
from bot.chat.games.deities.panels.footer import footer
from bot.chat.games.deities.routes.cities import (
    BuildAfterwards,
    BuildInstead,
    BuildOnRepeat,
    BuyUnit,
    CancelPurchase,
    ForCity,
    OpenCity,
    RepeatQueue,
)
from bot.chat.games.deities.routes.places import Aim, PickPlace, PlaceFor
from bot.chat.games.deities.routes.realm import NextOrder
from bot.chat.games.deities.routes.switch import Switch
from bot.chat.routes import Path
from bot.chat.widgets import Button, Offer, Row, Tone, menu_of
from render.deities.text.standing import rally_line
from render.deities.text.words import (
    citizens,
    labels,
    slaves,
)
from render.language.words import tr, tr_c, tr_n
from rules.core.text.phrases import (
    joined,
)
from rules.deities.model.actions import Buy, Item, SetQueue
from rules.deities.model.cities import City
from rules.deities.model.events import Ordered
from rules.deities.model.kinds import UnitType
from rules.deities.orders import choices
from rules.deities.orders.city_orders import LONGEST_QUEUE, free_mana
from rules.deities.turn.forecasts import Forecast
from rules.deities.world import production
from rules.deities.world.production import item_name
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView


def follow(desk: Desk[WorldView], route: ForCity) -> Panel | SetQueue | Buy:
    survey = previews.survey_of(desk)
    city = survey.own_city(route.city)
    match route:
        case OpenCity():
            return panel(desk, city)
        case BuildInstead() | BuildOnRepeat():
            queue = tuple(read_item(survey, name) for name in route.items)
            return SetQueue(city.tile, queue, repeat=isinstance(route, BuildOnRepeat))
        case BuildAfterwards():
            return SetQueue(city.tile, (*city.queue, read_item(survey, route.item)), city.repeats)
        case RepeatQueue():
            return SetQueue(city.tile, city.queue, repeat=route.switch is Switch.ON)
        case BuyUnit():
            return Buy(city.tile, read_item(survey, route.item))
        case CancelPurchase():
            return Buy(city.tile, None)


def panel(desk: Desk[WorldView], city: City) -> Panel:
    survey, tile = previews.survey_of(desk), city.tile
    forecast = Forecast(desk.view, city)
    items = item_choices(survey, forecast)
    first = [offer.leading_to(BuildInstead(tile, (item_id(offer.value),))) for offer in items]
    placeholder = tr("Build instead…") if city.queue else tr("Build…")
    rows: list[Row[Path]] = [menu_of(placeholder, first, min(len(first), LONGEST_QUEUE))]
    if 0 < len(city.queue) < LONGEST_QUEUE:
        later = item_choices(survey, forecast, city.queue)
        offers = [offer.leading_to(BuildAfterwards(tile, item_id(offer.value))) for offer in later]
        rows.append(menu_of(tr("Add to the queue…"), offers))
    elif not city.queue:
        units = (offer for offer in items if not production.holding_of(offer.value))
        again = [unit.leading_to(BuildOnRepeat(tile, (item_id(unit.value),))) for unit in units]
        rows.append(menu_of(tr("Build on repeat…"), again, min(len(again), LONGEST_QUEUE)))
    if for_sale := purchase_choices(survey, city):
        offers = [offer.leading_to(BuyUnit(tile, item_id(offer.value))) for offer in for_sale]
        rows.append(menu_of(tr("Buy with {mana} mana…", mana=free_mana(survey, city)), offers))
    return Panel(
        "\n".join([f"### {city.name} ({survey.grid.name(tile)})", *_facts(desk, survey, forecast)]),
        [*rows, _buttons(survey, city)],
        footer(desk, None if city in choices.asking_cities(survey) else NextOrder()),
        previews.around(desk, tile),
        lesson=lessons.city(survey, city),
    )


def _buttons(survey: Survey, city: City) -> list[Button[Path]]:
    tile, buttons = city.tile, []
    if not city.governed:
        buttons.append(Button(tr("Let the city choose"), BuildInstead(tile).path, Tone.COMMIT))
    if not all(map(production.holding_of, city.queue)):
        label = tr("Stop repeating") if city.repeats else tr_c("a queue", "Repeat")
        switch = Switch.OFF if city.repeats else Switch.ON
        buttons.append(Button(label, RepeatQueue(tile, switch).path, Tone.COMMIT))
    if city.purchase is not None and survey.terms.sealed:
        buttons.append(Button(tr("Cancel purchase"), CancelPurchase(tile).path, Tone.COMMIT))
    buttons += hurry_panel.buttons(survey, city)
    return [*buttons, Button(tr("Rally point…"), PickPlace(PlaceFor(Aim.RALLY, tile)).path)]


def item_choices(
    survey: Survey, forecast: Forecast, earlier: tuple[Item, ...] = ()
) -> list[Offer[Item]]:
    """Offer what may come in the queue after the `earlier` items."""
    buildable = production.buildable(survey.rules, survey.civ, forecast.city, earlier)
    return [previews.item_choice(forecast, item, earlier) for item in buildable]


def purchase_choices(survey: Survey, city: City, *, repeat: bool = False) -> list[Offer[UnitType]]:
    """A purchase that repeats may wait for its mana."""
    now = (buy.unit for buy in choices.purchases(survey, city) if buy.unit)
    sold = production.for_sale(survey.rules, survey.civ, city)
    return [previews.purchase_choice(survey.rules, unit) for unit in (sold if repeat else now)]


def work(survey: Survey, forecast: Forecast) -> str:
    """Return what the city is building as a label, such as "Knight in 2 turns → Archer"."""
    rules, city = survey.rules, forecast.city
    if (item := forecast.next_item()) is None:
        return tr("Nothing more before the game ends")
    name, turns = item_name(rules, item), forecast.turns_for([item])
    if production.holding_of(item) or survey.room_at(city.tile) > 0:
        first = tr_n("{item} in {count} turn", "{item} in {count} turns", turns, item=name)
    else:
        first = tr_n(
            "{item} in {count} turn, if its tile has room",
            "{item} in {count} turns, if its tile has room",
            turns,
            item=name,
        )
    plan = labels(first, *(item_name(rules, item) for item in city.queue[1:]), separator=" → ")
    return labels(plan, tr("On repeat") if city.repeats else "")


def _facts(desk: Desk[WorldView], survey: Survey, forecast: Forecast) -> list[str]:
    rules, city, building = survey.rules, forecast.city, work(survey, forecast)
    food = tr(
        "Food {stored}/{needed} ({surplus} a turn)",
        stored=city.food,
        needed=rules.food_to_grow * city.citizens,
        surplus=f"{forecast.surplus:+}",
    )
    labor = tr("{labor} labor", labor=production.labor_rate(rules, city))
    lines = [
        labels(f"**{citizens(city.citizens)}**", slaves(city.slaves), labor, food),
        str(joined(holding.label for holding in city.holdings)),
        tr("Building: {plan}.", plan=building)
        if city.queue
        else tr("Left alone: {plan}.", plan=building),
    ]
    plan = city.queue or [*filter(None, [forecast.next_item()])]
    left = desk.view.world.turns_to_come(desk.seat)
    late = (item for n, item in enumerate(plan, 1) if forecast.turns_for(plan[:n]) > left)
    if (item := next(late, None)) is not None:
        lines.append(tr("The game ends before it finishes {item}.", item=item_name(rules, item)))
    just_told = any(
        isinstance(n.fact, Ordered) and isinstance(n.fact.order, Buy) for n in desk.latest
    )
    if city.purchase is not None and not just_told:
        unit = item_name(rules, city.purchase)
        sealed = tr("This turn it will buy: {unit}.", unit=unit)
        lines.append(sealed if survey.terms.sealed else tr("Bought: {items}.", items=unit))
    if city.buys is not None:
        lines.append(tr("Every turn it buys: {unit}.", unit=item_name(rules, city.buys)))
    if city.rally:
        lines.append(rally_line(survey, city.tile))
    return [line for line in lines if line]
