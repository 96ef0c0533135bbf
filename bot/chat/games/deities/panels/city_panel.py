"""One city's queue and purchase."""

from bot.chat.controls import Desk, Panel
from bot.chat.games.deities import lessons, previews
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
from rules.core.text.english import counted
from rules.core.text.names import fold, look_up
from rules.deities.model.actions import Buy, Item, SetQueue
from rules.deities.model.cities import City, Holding
from rules.deities.orders import choices
from rules.deities.orders.city_orders import LONGEST_QUEUE, free_mana
from rules.deities.rulebook import summary
from rules.deities.turn.forecasts import Forecast
from rules.deities.world import production
from rules.deities.world.production import item_name
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView


def items(survey: Survey) -> dict[str, Item]:
    """Return all that the civilization can ever make, by name."""
    units = production.unit_types(survey.rules, survey.civ, academy=True)
    return {
        str(item_name(survey.rules, item)): item for item in (*units, *(h.value for h in Holding))
    }


def read_item(survey: Survey, typed: str) -> Item:
    return look_up(typed, items(survey))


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
    first = [o.leading_to(BuildInstead(tile, (o.value,))) for o in item_choices(survey, forecast)]
    placeholder = "Build instead…" if city.queue else "Build (pick one or several)…"
    rows: list[Row[Path]] = [menu_of(placeholder, first, min(len(first), LONGEST_QUEUE))]
    if 0 < len(city.queue) < LONGEST_QUEUE:
        later = item_choices(survey, forecast, city.queue)
        offers = [offer.leading_to(BuildAfterwards(tile, offer.value)) for offer in later]
        rows.append(menu_of("Add to the queue…", offers))
    elif not city.queue:
        units = [offer for offer in first if offer.value.path[-1] not in map(fold, Holding)]
        again = [u.leading_to(BuildOnRepeat(tile, u.value.path[-1:])) for u in units]
        rows.append(menu_of("Build again and again…", again, min(len(again), LONGEST_QUEUE)))
    if for_sale := purchase_choices(survey, city):
        offers = [offer.leading_to(BuyUnit(tile, offer.value)) for offer in for_sale]
        rows.append(menu_of(f"Buy now, with {free_mana(survey, city)} mana…", offers))

    return Panel(
        "\n".join([f"### {city.name} ({survey.grid.name(tile)})", *_facts(desk, survey, forecast)]),
        [*rows, _buttons(survey, city)],
        footer(desk, None if choices.needs_queue(city) else NextOrder()),
        previews.around(desk, tile),
        lesson=lessons.city(survey, city),
    )


def _buttons(survey: Survey, city: City) -> list[Button[Path]]:
    tile, buttons = city.tile, []
    if not city.governed:
        buttons.append(Button("Let the city choose", BuildInstead(tile).path, Tone.COMMIT))
    if not all(map(production.holding_of, city.queue)):
        label, switch = ("Stop repeating", Switch.OFF) if city.repeats else ("Repeat", Switch.ON)
        buttons.append(Button(label, RepeatQueue(tile, switch).path, Tone.COMMIT))
    if city.purchase is not None and survey.terms.sealed:
        buttons.append(Button("Cancel purchase", CancelPurchase(tile).path, Tone.COMMIT))
    buttons += hurry_panel.buttons(survey, city)
    return [*buttons, Button("Its rally point…", PickPlace(PlaceFor(Aim.RALLY, tile)).path)]


def item_choices(
    survey: Survey, forecast: Forecast, earlier: tuple[Item, ...] = ()
) -> list[Offer[str]]:
    """Offer, by their folded names, what may come in the queue after the `earlier` items."""
    buildable = production.buildable(survey.rules, survey.civ, forecast.city, earlier)
    offers = (previews.item_choice(forecast, item, earlier) for item in buildable)
    return [
        Offer(str(o.label), fold(str(item_name(survey.rules, o.value))), o.description)
        for o in offers
    ]


def purchase_choices(survey: Survey, city: City, *, repeat: bool = False) -> list[Offer[str]]:
    """A purchase that repeats may wait for its mana."""
    now = (buy.unit for buy in choices.purchases(survey, city) if buy.unit)
    sold = production.for_sale(survey.rules, survey.civ, city)
    sheets = map(survey.rules.sheet, sold if repeat else now)
    return [
        Offer(f"{s.kind.name} ({s.cost} mana)", fold(s.kind.name), str(summary(s.kind)))
        for s in sheets
    ]


def work(survey: Survey, forecast: Forecast) -> str:
    """Say what the city is building, such as "Knight in 2 turns, then Archer"."""
    rules, city = survey.rules, forecast.city
    item = production.in_hand(city)
    first = f"{item_name(rules, item)} in {counted(forecast.turns_for([item]), 'turn', 'turns')}"
    if not production.holding_of(item) and survey.room_at(city.tile) < 1:
        first += " if its tile has room"
    plan = ", then ".join([first, *(str(item_name(rules, item)) for item in city.queue[1:])])
    return f"{plan}, on repeat" if city.repeats else plan


def _facts(desk: Desk[WorldView], survey: Survey, forecast: Forecast) -> list[str]:
    rules, city, building = survey.rules, forecast.city, work(survey, forecast)
    people = counted(city.citizens, "citizen", "citizens")
    people += f" and {counted(city.slaves, 'slave', 'slaves')}" if city.slaves else ""
    lines = [
        f"**{people}** · labor {production.labor_rate(survey.rules, city)} a turn · "
        f"food {city.food} of {rules.food_to_grow * city.citizens} to grow "
        f"({forecast.surplus:+} a turn)",
        f"Holdings: {', '.join(str(holding.label) for holding in city.holdings) or 'none'}.",
        f"Building {building}." if city.queue else f"Left alone, it builds {building}.",
    ]
    plan, left = city.queue or [production.in_hand(city)], desk.view.world.turns_to_come(desk.seat)
    late = (item for n, item in enumerate(plan, 1) if forecast.turns_for(plan[:n]) > left)
    if (item := next(late, None)) is not None:
        lines[-1] += f" The game ends before it finishes the {item_name(rules, item)}."
    if city.purchase is not None:
        verb = "will buy" if survey.terms.sealed else "has bought"
        lines.append(f"This turn it {verb}: {item_name(rules, city.purchase)}.")
    if city.buys is not None:
        lines.append(f"Every turn it buys: {item_name(rules, city.buys)}.")
    if survey.rally_of(city.tile):
        lines.append(rally_line(survey, city.tile))
    return lines
