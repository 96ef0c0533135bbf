"""Picking a place, to be a rally point or to send several armies to."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from bot.chat.controls import Desk, Panel
from bot.chat.games.deities import lessons, previews
from bot.chat.games.deities.panels import journey_panel, picking, tile_menus
from bot.chat.games.deities.panels.footer import footer
from bot.chat.games.deities.routes.places import (
    Aim,
    PickPlace,
    PlaceFor,
    PlaceInColumn,
    PlacePicked,
    PlacesPage,
    Placing,
    SendersPage,
    SendThese,
    Spot,
)
from bot.chat.games.deities.routes.realm import NextOrder
from bot.chat.routes import Path, Route
from bot.chat.widgets import Button, Offer, Row, Tone, paged_menu
from render.deities.text.orders import orders_of
from render.deities.text.standing import place_words, rally_line, who_follows
from render.deities.text.warnings import in_reach
from render.deities.text.words import (
    army_roll,
    labels,
    place_name,
    terrain_name,
)
from render.language.words import tr, tr_n
from rules.core.refusal import Refusal
from rules.deities.model.actions import Destination, Send, SetRally
from rules.deities.model.armies import Army
from rules.deities.model.grid import Tile
from rules.deities.orders import choices
from rules.deities.orders.standing import rallies
from rules.deities.world.danger import might
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView


def send_button() -> Button[Path]:
    return Button(tr("Send armies…"), PickPlace(PlaceFor(Aim.SEND)).path)


def rally_button() -> Button[Path]:
    return Button(tr("Rally point…"), PickPlace(PlaceFor(Aim.RALLY)).path)


def follow(desk: Desk[WorldView], route: Placing) -> Panel | Send | SetRally:
    survey = previews.survey_of(desk)
    match route:
        case PickPlace(purpose):
            return _places(desk, survey, purpose)
        case PlacesPage(purpose, page):
            return _places(desk, survey, purpose, page)
        case PlaceInColumn(purpose, column):
            offer = partial(_tile, survey, purpose)
            menus = tile_menus.rows(survey.grid, _open_tiles(survey), column, offer)
            return _panel(desk, tr("Which tile?"), menus, PickPlace(purpose))
        case PlacePicked(PlaceFor(Aim.RALLY, city), spot):
            return SetRally(city, None if spot == Spot() else _place(spot))
        case PlacePicked(_, spot):
            return senders(desk, _place(spot))
        case SendersPage(spot, page):
            return senders(desk, _place(spot), page)
    idle = (army.number for army in _able(survey, _place(route.spot)) if choices.is_idle(army))
    return Send(route.armies or tuple(idle), _place(route.spot))


def _place(spot: Spot) -> Destination:
    return Destination(spot.tile, spot.army)


def _open_tiles(survey: Survey) -> list[Tile]:
    found = []
    for tile in range(survey.grid.size):
        with suppress(Refusal):
            rallies.check_rally(survey, Destination(tile))
            found.append(tile)
    return found


def _tile(survey: Survey, purpose: PlaceFor, tile: Tile) -> Offer[Route]:
    name, facts = place_words(survey, Destination(tile)), terrain_name(survey.terrain[tile])
    if threat := survey.worst_threat(tile):
        name, facts = f"⚠ {name}", labels(facts, in_reach(survey, threat))
    return Offer(name, PlacePicked(purpose, Spot(tile)), facts)


def _places(desk: Desk[WorldView], survey: Survey, purpose: PlaceFor, page: int = 0) -> Panel:
    strongest = sorted(survey.armies, key=lambda army: -might(army.units))
    named = [
        Offer[Route](
            tr(
                "Army {number} at {place}",
                number=army.number,
                place=place_name(desk.view, army.tile),
            ),
            PlacePicked(purpose, Spot(army=army.number)),
            labels(who_follows(army) if purpose.aim is Aim.RALLY else "", army_roll(army)),
        )
        for army in strongest
    ]
    named += [_tile(survey, purpose, city.tile) for city in survey.cities]
    rows: list[Row[Path]] = [
        paged_menu(tr("An army or a city of yours…"), named, page, partial(PlacesPage, purpose)),
        *tile_menus.columns(survey.grid, _open_tiles(survey), partial(PlaceInColumn, purpose)),
    ]
    if purpose.aim is Aim.SEND:
        text = f"### {tr('Send armies where?')}\n{tr('They merge there.')}"
        return _panel(desk, text, rows, NextOrder())
    city = None if purpose.city is None else survey.own_city(purpose.city)
    if city is None:
        question = tr("Where do new units go?")
    else:
        question = tr("Where do the new units of {city} go?", city=city.name)
    state = tr("Soldiers walk there by themselves, keeping out of danger, and merge.")
    if survey.rally_of(purpose.city):
        state = rally_line(survey, purpose.city)
    if city.rally if city else survey.civ.rally:
        shared = city and survey.civ.rally
        label = tr("Use the realm's rally point") if shared else tr("No rally point")
        rows.append([Button(label, PlacePicked(purpose, Spot()).path, Tone.COMMIT)])
    return _panel(desk, f"### {question}\n{state}", rows, NextOrder(), lessons.rallying(survey))


def _able(survey: Survey, to: Destination) -> list[Army]:
    return [army for army in survey.armies if choices.can_send(survey, Send((army.number,), to))]


def senders(desk: Desk[WorldView], to: Destination, page: int = 0) -> Panel:
    survey, spot = previews.survey_of(desk), Spot(to.tile, to.army)
    able, place = _able(survey, to), place_words(survey, to)
    back = PickPlace(PlaceFor(Aim.SEND))
    if not able:
        return _panel(desk, tr("No other army of yours can get to {place}.", place=place), [], back)

    def outlook(army: Army) -> str:
        return labels(journey_panel.when(survey, army, to), orders_of(survey, army))

    rows = picking.armies(
        desk, able, outlook, partial(SendThese, spot), page, partial(SendersPage, spot)
    )
    room = survey.room_at(survey.grid.check(survey.tile_of(to)))
    lines = [
        f"### {tr('Which armies go to {place}?', place=place)}",
        tr_n("It has room for {count} unit.", "It has room for {count} units.", room),
    ]
    return _panel(desk, "\n".join(lines), rows, back)


def _panel(
    desk: Desk[WorldView], text: str, rows: Sequence[Row[Path]], back: Route, lesson: str = ""
) -> Panel:
    return Panel(text, rows, footer(desk, back), previews.own_map(desk), lesson=lesson)
