"""All of a player's armies and cities at once, and the end of the turn."""

from functools import partial

from bot.chat.controls import Desk, Panel
from bot.chat.games.battles.panels import settings_button
from bot.chat.games.deities import lessons, previews
from bot.chat.games.deities.panels import chances, city_panel, diplomacy_panel, hurry_panel
from bot.chat.games.deities.panels.footer import DIPLOMACY, REALM, STANDING, VICTORY, footer
from bot.chat.games.deities.panels.market_panel import PURCHASES, needs_a_visit
from bot.chat.games.deities.panels.place_panel import SEND
from bot.chat.games.deities.panels.standing_panel import RALLY
from bot.chat.games.deities.routes.armies import OpenArmy
from bot.chat.games.deities.routes.cities import OpenCity
from bot.chat.games.deities.routes.designs import BeginDesign
from bot.chat.games.deities.routes.realm import (
    ArmiesPage,
    CitiesPage,
    EndNow,
    KeepFaith,
    NextOrder,
    OpenNews,
)
from bot.chat.messages import wording
from bot.chat.routes import Path
from bot.chat.widgets import Button, Menu, Offer, Row, Tone, menu_of, paged_menu
from render.deities.pictures.maps import whole_map
from render.deities.text import diplomacy, race
from render.deities.text.orders import orders_of, waiting_for
from render.deities.text.position import title
from render.deities.text.standing import army_numbers, purchases_due, rally_line
from render.deities.text.warnings import warnings
from render.deities.text.words import army_roll, place_name, score_sum
from render.picture import Drawing
from rules.core.text.english import counted, either, listed
from rules.deities.abilities.records import worth_saving_for
from rules.deities.model.engagement import Method
from rules.deities.model.kinds import Side
from rules.deities.orders import choices, deeds, purchases
from rules.deities.orders.city_orders import free_mana
from rules.deities.turn.forecasts import Forecast
from rules.deities.turn.sequence import may_order
from rules.deities.world.income import faith_income, mana_income
from rules.deities.world.score import score_of
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView

_NO_MIRACLES = 9999
_ROOM = 2500


def army_choices(desk: Desk[WorldView], survey: Survey) -> list[Offer[int]]:
    return [
        Offer(
            f"{army.number} at {place_name(desk.view, army.tile)}: {army_roll(army)}",
            army.number,
            orders_of(survey, army)
            or ("needs an order" if choices.lacks_order(army) else "no moves left"),
        )
        for army in survey.armies
    ]


def realm(desk: Desk[WorldView], army_page: int = 0, city_page: int = 0) -> Panel:
    survey, world = previews.survey_of(desk), desk.view.world
    lines = [
        f"### Your realm, {title(desk.view).lower()}",
        f"**{free_mana(survey)}** mana (+{mana_income(world, desk.seat)}) · "
        f"**{deeds.free_faith(survey)}** faith (+{faith_income(world, desk.seat)}) · "
        f"{survey.civ.founded} of {survey.terms.cities} cities founded",
        f"Score {score_sum(score_of(world, desk.seat))}",
        *race.in_the_last_rounds(desk.view, desk.seat),
        *diplomacy.waiting(desk.view, desk.names),
        *(
            f"**{c.name}** ({c.citizens}): {city_panel.work(survey, Forecast(desk.view, c))}"
            for c in survey.cities
        ),
        *([rally_line(survey, None)] if survey.civ.rally else []),
    ]
    reserves = [
        Offer(f"Keep {faith} faith in reserve", KeepFaith(faith), why, faith == survey.civ.reserve)
        for faith, why in _reserves(survey).items()
    ]
    rows: list[Row[Path]] = [menu_of(f"Faith reserve: {survey.civ.reserve}", reserves)]
    buttons = [Button("News", OpenNews().path)]
    affairs = [DIPLOMACY] if world.terms.diplomacy else []
    if survey.rules.endings:
        affairs.append(VICTORY)
    if not may_order(world, desk.seat):
        rows.append(affairs)
    else:
        rows = [*_menus(desk, survey, army_page, city_page), *rows]
        buttons.insert(0, Button("Next", NextOrder().path, Tone.LEAD))
        rows.append([PURCHASES, STANDING, SEND, *affairs])
        if survey.terms.designs and len(survey.civ.designs) < survey.rules.most_designs:
            buttons.append(Button("Design a unit", BeginDesign().path))
    if survey.terms.battles is not Method.RANKS:
        buttons.append(settings_button())
    text = "\n".join(wording.within(lines, _ROOM))
    return Panel(text, rows, [*buttons, *footer(desk)[1:]], _map(desk))


def _reserves(survey: Survey) -> dict[int, str]:
    """Return the sums of faith that are worth keeping, each with what it is for."""
    prices = worth_saving_for(survey.rules, survey.civ.side or Side.GOOD)
    aims = [(price, str(ability.label)) for ability, price in prices.items()]
    sums = {0: "Spend freely in battle"}
    for price in sorted({price for price, _ in aims}):
        sums[price] = "Enough for " + either(aim for cost, aim in aims if cost == price)
    return sums | {_NO_MIRACLES: "Work no miracles in battle"}


def closing(desk: Desk[WorldView]) -> Panel:
    """Show what is left undone, over the button that ends the turn."""
    survey = previews.survey_of(desk)
    idle = sum(map(choices.needs_order, survey.armies))

    unasked = [city.name for city in survey.cities if choices.needs_queue(city)]
    claims = (f"⏳ {race.claim_line(desk.view, claim, desk.names)}." for claim in survey.claims)
    lines = [*claims, *warnings(desk.view, survey), *diplomacy.waiting(desk.view, desk.names)]
    if idle:
        lines.append(f"Without an order, staying put: {counted(idle, 'army', 'armies')}.")
    if unasked:
        lines.append(f"With no queue, choosing what to build: {listed(unasked)}.")
    if held_up := [army.number for army in survey.armies if waiting_for(survey, army)]:
        lines.append(f"Keeping their orders, but waiting: {army_numbers(held_up)}.")
    lines += purchases_due(desk.view, survey)
    if may_buy := needs_a_visit(desk, survey):
        lines.append(f"You have **{purchases.spare_mana(survey)}** mana to spare.")
    lines += race.in_the_last_rounds(desk.view, desk.seat)
    buttons = [Button("End turn", EndNow().path, Tone.COMMIT)]
    heading = "### End your turn?" if idle or unasked else "### Everybody has orders"
    if survey.civ.sealed:
        heading, buttons = "### Your orders are in", []
        lines.append("You can change them until the last player has finished.")
    if idle or unasked:
        buttons.append(Button("Give orders", NextOrder().path))
    buttons += [PURCHASES, STANDING, SEND if idle else RALLY]
    text = "\n".join([heading, *wording.within(lines, _ROOM)])
    rows: list[Row[Path]] = [chances.at_the_end(desk.view, survey), *_menus(desk, survey), buttons]
    return Panel(
        text,
        rows,
        [REALM, *(diplomacy_panel.answer_buttons(desk) or hurry_panel.buttons(survey))],
        _map(desk),
        lesson=lessons.closing(desk, survey, may_buy=may_buy, can_rally=not idle),
    )


def _menus(
    desk: Desk[WorldView], survey: Survey, army_page: int = 0, city_page: int = 0
) -> list[Menu[Path]]:
    armies = [army.leading_to(OpenArmy(army.value)) for army in army_choices(desk, survey)]
    cities = [
        Offer(city.name, OpenCity(city.tile), city_panel.work(survey, Forecast(desk.view, city)))
        for city in survey.cities
    ]
    menus = (
        paged_menu("Open an army…", armies, army_page, ArmiesPage),
        paged_menu("Open a city, to build or buy…", cities, city_page, CitiesPage),
    )
    return [menu for menu in menus if menu.choices]


def _map(desk: Desk[WorldView]) -> Drawing:
    return partial(whole_map, desk.view, (), desk.given_names)
