"""What to suggest for each option of a slash command: only what the command would accept."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from bot.chat.controls import Desk
from bot.chat.games.deities import items, previews
from bot.chat.games.deities.panels import city_panel, journey_panel, realm_panel
from bot.chat.games.deities.slash import typed_orders
from bot.chat.games.deities.slash.keywords import ALL, AUTO, IDLE, NOTHING, NOWHERE
from bot.chat.games.deities.slash.typed_orders import on_turn, read_city
from bot.chat.widgets import Choice, Offer
from render.deities.text.words import (
    army_roll,
    labels,
)
from render.language.words import tr
from rules.core.refusal import Refusal
from rules.core.text.phrases import (
    source_text,
)
from rules.core.typed.folding import fold
from rules.deities.model.actions import Destination, Item, March, Send, Use
from rules.deities.model.armies import Army
from rules.deities.orders import choices
from rules.deities.orders.ways import Ways
from rules.deities.turn.forecasts import Forecast
from rules.deities.world.danger import might
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView


def armies(desk: Desk[WorldView], able: Callable[[Survey, Army], object]) -> list[Choice]:
    survey = on_turn(desk)
    offers = [
        o for o in realm_panel.army_choices(desk, survey) if able(survey, survey.army(o.value))
    ]
    several = sum(choices.is_idle(survey.army(offer.value)) for offer in offers) > 1
    each = [Choice(offer.label, str(offer.value)) for offer in offers]
    return [IDLE.suggested(), *each] if several else each


def _to_join(survey: Survey, armies: Iterable[Army]) -> list[Choice]:
    found = []
    for army in sorted(armies, key=lambda army: -might(army.units)):
        name = tr("Army {number} at {place}", number=army.number, place=survey.grid.name(army.tile))
        found.append(Choice(f"{name}: {army_roll(army)}", f"army {army.number}"))  # unshown
    return found


def rally_points(desk: Desk[WorldView]) -> list[Choice]:
    survey = on_turn(desk)
    towns = [Choice(city.name, city.name) for city in survey.cities]
    return [NOWHERE.suggested(), *towns, *_to_join(survey, survey.armies)]


def uses(survey: Survey, army: Army) -> list[Use]:
    return [deed for deed in choices.legal_deeds(survey, army) if isinstance(deed, Use)]


def cities(desk: Desk[WorldView]) -> list[Choice]:
    return [*(Choice(city.name, city.name) for city in on_turn(desk).cities), ALL.suggested()]


def sights(desk: Desk[WorldView]) -> list[Choice]:
    name = desk.view.world.grid.name
    return [Choice(f"{name(t)} {city.name}", name(t)) for t, city in desk.view.world.cities.items()]


def places(desk: Desk[WorldView], typed_army: str, *, settle: bool = False) -> list[Choice]:
    """Suggest where an army can get to this turn, the cities in sight, and armies to join."""
    if not typed_army:
        return sights(desk)
    survey, grid = on_turn(desk), desk.view.world.grid
    army, *others = typed_orders.read_armies(survey, typed_army)
    numbers = tuple(each.number for each in (army, *others))
    leaders = [
        other
        for other in survey.armies
        if not settle and choices.can_send(survey, Send(numbers, Destination(army=other.number)))
    ]
    if others:
        towns = (
            c for c in survey.cities if choices.can_send(survey, Send(numbers, Destination(c.tile)))
        )
        return [*(Choice(city.name, city.name) for city in towns), *_to_join(survey, leaders)]
    found = []
    reach = previews.destinations(survey, army, Ways(survey, army))
    far = {t: Offer(f"{grid.name(t)} {c.name}", t) for t, c in desk.view.world.cities.items()}
    for tile in dict.fromkeys([*reach, *far]):
        with suppress(Refusal):
            typed_orders.check_march(survey, March(army.number, tile, settle))
            offer = previews.destination(survey, army, tile) if tile in reach else far[tile]
            found.append(Choice(labels(offer.label, offer.description), grid.name(tile)))
    return [*found, *_to_join(survey, leaders)]


def abilities(desk: Desk[WorldView], typed_army: str) -> list[Choice]:
    """Suggest what one army can do, or by name alone, what any of several can."""
    survey, found = on_turn(desk), {}
    army, *others = armies = typed_orders.read_armies(survey, typed_army)
    if others:
        shared = dict.fromkeys(use.ability for each in armies for use in uses(survey, each))
        return [Choice(str(each.label), source_text(each.label)) for each in shared]
    for use in uses(survey, army):
        offer = previews.deed_choice(desk.view, survey, army, use)
        user = next(unit.kind.label for unit in army.units if unit.id == use.unit)
        label = labels(offer.label, offer.description if use.victim else user)
        found[label] = Choice(label, typed_orders.suggested_as(use))
    return list(found.values())


def _item(survey: Survey, offer: Offer[Item]) -> Choice:
    return Choice(offer.label, fold(items.typed_name(survey, offer.value)))


def builds(desk: Desk[WorldView], typed_city: str) -> list[Choice]:
    survey = on_turn(desk)
    offers = city_panel.item_choices(survey, Forecast(desk.view, read_city(survey, typed_city)))
    return [*(_item(survey, offer) for offer in offers), AUTO.suggested()]


def purchases(desk: Desk[WorldView], typed_city: str, *, repeat: bool = False) -> list[Choice]:
    survey = on_turn(desk)
    everywhere = ALL.is_typed(typed_city)
    cities = survey.cities if everywhere else [read_city(survey, typed_city)]
    offers = (
        o for city in cities for o in city_panel.purchase_choices(survey, city, repeat=repeat)
    )
    found = list(dict.fromkeys(_item(survey, offer) for offer in offers))
    cancels = any(city.buys or (city.purchase and survey.terms.sealed) for city in cities)
    return [*found, NOTHING.suggested()] if cancels else found


def details(desk: Desk[WorldView], typed_army: str, order: str) -> list[Choice]:
    survey = on_turn(desk)
    if order in typed_orders.ERRANDS:
        numbers = tuple(army.number for army in typed_orders.read_armies(survey, typed_army))
        sends = (
            (c, Send(numbers, Destination(c.tile), typed_orders.ERRANDS[order]))
            for c in survey.cities
        )
        return [
            Choice(city.name, city.name) for city, send in sends if choices.can_send(survey, send)
        ]
    army, *_ = typed_orders.read_armies(survey, typed_army)
    if order == "split" and len(army.units) > 1:
        kinds = dict.fromkeys(unit.kind for unit in army.units)
        return [Choice(str(kind.label), kind.name) for kind in kinds]
    partners = typed_orders.partners(survey, army, order)
    if order == "merge":
        partners += [offer.value.leader for offer in journey_panel.leaders(survey, army)]
    return [Choice(f"{n}: {army_roll(survey.army(n))}", str(n)) for n in partners]
