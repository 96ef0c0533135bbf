"""All of a player's armies and cities at once, and the end of the turn."""

from collections.abc import Iterator

from bot.chat.controls import Desk, Panel
from bot.chat.games.battles import panels as battles
from bot.chat.games.deities import lessons, previews
from bot.chat.games.deities.panels import chances, city_panel, diplomacy_panel, picking
from bot.chat.games.deities.panels.footer import footer, heading, link, next_button
from bot.chat.games.deities.panels.market_panel import needs_a_visit
from bot.chat.games.deities.panels.place_panel import rally_button, send_button
from bot.chat.games.deities.routes.armies import OpenArmy
from bot.chat.games.deities.routes.cities import OpenCity
from bot.chat.games.deities.routes.dealing import OpenDiplomacy
from bot.chat.games.deities.routes.designs import BeginDesign
from bot.chat.games.deities.routes.groups import OpenGroups
from bot.chat.games.deities.routes.market import OpenMarket, OpenStanding
from bot.chat.games.deities.routes.realm import (
    ArmiesPage,
    CitiesPage,
    EndNow,
    KeepFaith,
    NextOrder,
    OpenNews,
    OpenRace,
    OpenRealm,
)
from bot.chat.messages import wording
from bot.chat.routes import Path
from bot.chat.widgets import Button, Menu, Offer, Row, Tone, menu_of, paged_menu
from render.deities.text import diplomacy, race
from render.deities.text.narration import stop_line
from render.deities.text.orders import orders_of
from render.deities.text.position import title
from render.deities.text.standing import (
    purchases_missed,
)
from render.deities.text.warnings import warnings
from render.deities.text.words import (
    labels,
    score_sum,
    sentences,
)
from render.language.words import tr, tr_c, tr_n
from rules.core.text.phrases import (
    either,
    listed,
)
from rules.deities.abilities.records import worth_saving_for
from rules.deities.model.armies import Army
from rules.deities.model.engagement import Method
from rules.deities.model.hindrances import Hindrance, Why
from rules.deities.model.kinds import Side
from rules.deities.orders import choices, purchases
from rules.deities.turn.forecasts import Forecast
from rules.deities.turn.sequence import may_order
from rules.deities.world.refusals import in_words
from rules.deities.world.score import score_of
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView

_NO_MIRACLES = 9999
_ROOM = 2500
_EARLY_ROUNDS = 5
"""After these, a rally point is offered by the new soldiers that ask for an order."""


def army_choices(desk: Desk[WorldView], survey: Survey) -> list[Offer[int]]:
    return [
        Offer(picking.label(desk.view, army), army.number, _state(desk, survey, army))
        for army in survey.armies
    ]


def _state(desk: Desk[WorldView], survey: Survey, army: Army) -> str:
    if orders := orders_of(survey, army):
        return orders
    if army.hindrance is not None:
        return sentences(tr_c("an army", "Stopped."), in_words(desk.view.world, army.hindrance))
    if choices.needs_order(army):
        return tr("Needs an order")
    return tr("Left in place") if choices.lacks_order(army) else tr("No moves left")


def realm(desk: Desk[WorldView], army_page: int = 0, city_page: int = 0) -> Panel:
    survey, world = previews.survey_of(desk), desk.view.world
    founded = tr_n(
        "{founded} of {count} city founded",
        "{founded} of {count} cities founded",
        survey.terms.cities,
        founded=survey.civ.founded,
    )
    lines = [
        labels(heading(OpenRealm), title(desk.view)),
        labels(previews.stock(survey, survey.mana_income, survey.faith_income), founded),
        # Translators: a noun. {sum} is a sum, as "40: 30 for citizens, 10 for land".
        tr("Score {sum}", sum=score_sum(score_of(world, desk.seat))),
        *race.in_the_last_rounds(desk.view, desk.seat),
        *diplomacy.waiting(desk.view, desk.names),
        *(
            f"**{c.name}** ({c.citizens}): {city_panel.work(survey, Forecast(desk.view, c))}"
            for c in survey.cities
        ),
    ]
    kept = survey.civ.reserve
    reserves = [
        Offer(tr("Keep {faith} faith in reserve", faith=sum_), KeepFaith(sum_), why, sum_ == kept)
        for sum_, why in _reserves(survey).items()
    ]
    rows: list[Row[Path]] = [menu_of(tr("Faith reserve: {faith}", faith=kept), reserves)]
    buttons = [link(OpenNews)]
    affairs = [link(OpenDiplomacy)] if world.terms.diplomacy else []
    if survey.rules.endings:
        affairs.append(link(OpenRace))
    if not may_order(world, desk.seat):
        rows.append(affairs)
    else:
        rows = [*_menus(desk, survey, army_page, city_page), *rows]
        buttons.insert(0, next_button())
        rows.append([link(OpenMarket), link(OpenStanding), send_button(), *affairs])
        if survey.terms.designs and len(survey.civ.designs) < survey.rules.most_designs:
            buttons.append(Button(tr("Design a unit"), BeginDesign().path))
    if survey.terms.battles is not Method.RANKS:
        buttons.append(battles.settings_button())
    text = "\n".join(wording.within(lines, _ROOM))
    return Panel(text, rows, [*buttons, *footer(desk)[1:]], previews.own_map(desk))


def _reserves(survey: Survey) -> dict[int, str]:
    """Return the sums of faith that are worth keeping, each with what it is for."""
    prices = worth_saving_for(survey.rules, survey.civ.side or Side.GOOD)
    sums = {0: tr("Spend freely in battle")}
    for price in sorted(set(prices.values())):
        abilities = either(aim.label for aim, cost in prices.items() if cost == price)
        sums[price] = tr("Enough for {abilities}", abilities=abilities)
    return sums | {_NO_MIRACLES: tr("Work no miracles in battle")}


def closing(desk: Desk[WorldView]) -> Panel:
    """Show what is left undone, over the button that ends the turn."""
    survey = previews.survey_of(desk)
    undone = any(map(choices.needs_order, survey.armies)) or bool(choices.asking_cities(survey))
    lines = [
        *(f"⏳ {race.claim_line(claim, desk.names)}." for claim in survey.claims),
        *warnings(desk.view, survey),
        *diplomacy.waiting(desk.view, desk.names),
        *_without_orders(desk, survey),
        # Cities that share too little mana take turns, which is routine.
        *purchases_missed(desk.view, survey, but=Why.MANA_SPENT_ELSEWHERE),
    ]
    if needs_a_visit(desk, survey):
        lines.append(tr("You have **{mana}** mana to spare.", mana=purchases.spare_mana(survey)))
    if not survey.turns_to_come:
        lines += race.in_the_last_rounds(desk.view, desk.seat)
    buttons = [Button(tr("End turn"), EndNow().path, Tone.COMMIT)]
    state = tr("End your turn?") if undone else tr("All set")
    if survey.civ.sealed:
        state, buttons = tr("Your orders are in"), []
        lines.append(tr("You can change them until the last player has finished."))
    if undone:
        buttons.append(Button(tr("Give orders"), NextOrder().path))
    buttons.append(link(OpenMarket))
    if survey.civ.rally is None and survey.round <= _EARLY_ROUNDS:
        buttons.append(rally_button())
    rows: list[Row[Path]] = [chances.at_the_end(desk.view, survey), *_menus(desk, survey), buttons]
    return Panel(
        "\n".join([f"### {state}", *wording.within(lines, _ROOM)]),
        rows,
        [link(OpenRealm), *diplomacy_panel.answer_buttons(desk)],
        previews.own_map(desk),
        lesson=lessons.closing(desk, survey),
    )


def _without_orders(desk: Desk[WorldView], survey: Survey) -> Iterator[str]:
    """Name what still needs an order, and say why for the armies whose own has stopped."""
    asking: dict[Hindrance | None, list[int]] = {}
    for army in filter(choices.needs_order, survey.armies):
        asking.setdefault(army.hindrance, []).append(army.number)
    for hindrance, armies in asking.items():
        if hindrance is None:
            yield tr_n(
                "{count} army has no order, and stays put.",
                "{count} armies have no order, and stay put.",
                len(armies),
            )
        else:
            yield stop_line(desk.view, hindrance, armies)
    if cities := [city.name for city in choices.asking_cities(survey)]:
        yield tr_n(
            "{cities} has no queue, and chooses what to build.",
            "{cities} have no queue, and choose what to build.",
            len(cities),
            cities=listed(cities),
        )


def _menus(
    desk: Desk[WorldView], survey: Survey, army_page: int = 0, city_page: int = 0
) -> list[Menu[Path]]:
    armies = [army.leading_to(OpenArmy(army.value)) for army in army_choices(desk, survey)]
    if len(armies) > 1:
        armies.append(Offer(tr("One order for several armies…"), OpenGroups()))
    cities = [
        Offer(city.name, OpenCity(city.tile), city_panel.work(survey, Forecast(desk.view, city)))
        for city in survey.cities
    ]
    menus = (
        paged_menu(tr("Armies…"), armies, army_page, ArmiesPage),
        paged_menu(tr("Cities…"), cities, city_page, CitiesPage),
    )
    return [menu for menu in menus if menu.choices]
