"""Picking a place, to be a rally point or to send several armies to."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from bot.chat.controls import Desk, Panel
from bot.chat.games.deities import lessons, previews
from bot.chat.games.deities.panels import journey_panel, tile_menus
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
from bot.chat.widgets import MENU_LENGTH, Button, Offer, Row, Tone, in_rows, menu_of, paged_menu
from render.deities.pictures.maps import whole_map
from render.deities.text.orders import orders_of
from render.deities.text.standing import place_words, rally_line
from render.deities.text.warnings import attackers
from render.deities.text.words import army_roll, place_name, terrain_name
from rules.core.refusal import Refusal
from rules.core.text.english import counted
from rules.deities.model.actions import Destination, Send, SetRally
from rules.deities.model.armies import Army
from rules.deities.model.grid import Tile
from rules.deities.orders import choices
from rules.deities.orders.standing import rallies
from rules.deities.world.danger import might
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView

SEND = Button("Send armies…", PickPlace(PlaceFor(Aim.SEND)).path)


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
            return _panel(desk, "Which tile?", menus, PickPlace(purpose))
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
        name, facts = f"⚠ {name}", f"{facts}, {attackers(survey, threat)} can attack it"
    return Offer(name, PlacePicked(purpose, Spot(tile)), facts)


def _places(desk: Desk[WorldView], survey: Survey, purpose: PlaceFor, page: int = 0) -> Panel:
    strongest = sorted(survey.armies, key=lambda army: -might(army.units))
    named = [
        Offer[Route](
            f"Army {army.number} at {place_name(desk.view, army.tile)}",
            PlacePicked(purpose, Spot(army=army.number)),
            army_roll(army),
        )
        for army in strongest
    ]
    named += [_tile(survey, purpose, city.tile) for city in survey.cities]
    rows: list[Row[Path]] = [
        paged_menu("An army or a city of yours…", named, page, partial(PlacesPage, purpose)),
        *tile_menus.columns(survey.grid, _open_tiles(survey), partial(PlaceInColumn, purpose)),
    ]
    if purpose.aim is Aim.SEND:
        return _panel(desk, "### Send armies where?\nThey merge there.", rows, NextOrder())
    city = None if purpose.city is None else survey.own_city(purpose.city)
    lines = [
        f"### Where do new units{f' of {city.name}' if city else ''} go?",
        "Soldiers walk there by themselves, keeping out of danger, and merge.",
        f"Now: {rally_line(survey, purpose.city)}",
    ]
    if city.rally if city else survey.civ.rally:
        label = "Use the realm's rally point" if city and survey.civ.rally else "No rally point"
        rows.append([Button(label, PlacePicked(purpose, Spot()).path, Tone.COMMIT)])
    return _panel(desk, "\n".join(lines), rows, NextOrder(), lessons.RALLYING)


def _able(survey: Survey, to: Destination) -> list[Army]:
    """Return the armies that could be sent there, those that need an order first."""
    able = (a for a in survey.armies if choices.can_send(survey, Send((a.number,), to)))
    return sorted(able, key=lambda army: not choices.needs_order(army))


def senders(desk: Desk[WorldView], to: Destination, page: int = 0) -> Panel:
    survey, spot = previews.survey_of(desk), Spot(to.tile, to.army)
    able, where = _able(survey, to), place_words(survey, to)
    back = PickPlace(PlaceFor(Aim.SEND))
    if not able:
        return _panel(desk, f"No other army of yours can get to {where}.", [], back)
    offers = [
        Offer[Route](
            f"{army.number} at {place_name(desk.view, army.tile)}: {army_roll(army)}",
            SendThese(spot, (army.number,)),
            "; ".join(
                filter(None, [journey_panel.when(survey, army, to), orders_of(survey, army)])
            ),
        )
        for army in able
    ]
    pages = in_rows(offers, len(offers), MENU_LENGTH)
    shown, buttons = pages[page % len(pages)], []
    if idle := sum(map(choices.is_idle, able)):
        label = f"Send {counted(idle, 'army', 'armies')} without orders"
        buttons.append(Button(label, SendThese(spot).path, Tone.COMMIT))
    if len(pages) > 1:
        buttons.append(Button("More armies", SendersPage(spot, (page + 1) % len(pages)).path))
    rows: list[Row[Path]] = [menu_of("Armies (pick one or several)…", shown, len(shown)), buttons]
    room = survey.room_at(survey.grid.check(survey.tile_of(to)))
    text = f"### Which armies go to {where}?\nIt has room for {counted(room, 'unit', 'units')}."
    return _panel(desk, text, rows, back)


def _panel(
    desk: Desk[WorldView], text: str, rows: Sequence[Row[Path]], back: Route, lesson: str = ""
) -> Panel:
    picture = partial(whole_map, desk.view, (), desk.given_names)
    return Panel(text, rows, footer(desk, back), picture, lesson=lesson)
