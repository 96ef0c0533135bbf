"""All that a player can do in their turn, on one panel."""

from collections.abc import Iterator, Sequence
from functools import partial

from bot.chat.controls import Desk, Panel
from bot.chat.games.battles.panels import settings_button
from bot.chat.games.siege import lessons
from bot.chat.games.siege.war import march_panel, previews, standing_panel
from bot.chat.games.siege.war.routes import (
    FactionDeed,
    FinishTurn,
    MoveFrom,
    OpenStanding,
    OpenTrade,
    RecruitAt,
    Shelf,
    TurnPage,
)
from bot.chat.games.siege.war.store_panel import store_line
from bot.chat.routes import Path, Route
from bot.chat.widgets import ROW_WIDTH, Button, Menu, Offer, Row, Tone, paged_menu
from render.language.words import tr
from render.siege.war import position
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase
from rules.siege.units import Faction
from rules.siege.war import choices, economy
from rules.siege.war.actions import Charge, WarAction, WarReason
from rules.siege.war.state import War

_FEW, _ROWS = 2, 4
_DEEDS = {
    Faction.WARDENS: phrase("Arrow Barrage…"),
    Faction.RIDERS: phrase("Charge…"),
    Faction.CHAPEL: phrase("Elixir…"),
    Faction.SPIDERS: phrase("New nest, or Web…"),
}


def panel(desk: Desk[War], turned: TurnPage | None = None) -> Panel:
    war, seat = desk.view, desk.seat
    faction = war.players[seat].faction

    def menu(placeholder: str, shelf: Shelf, offers: Sequence[Offer[Route]]) -> Menu[Path]:
        page = turned.page if turned and turned.shelf is shelf else 0
        return paged_menu(placeholder, offers, page, partial(TurnPage, shelf))

    sites = [site.leading_to(RecruitAt(site.value)) for site in previews.sites(desk)]
    origins = [origin.leading_to(MoveFrom(origin.value)) for origin in previews.origins(desk)]
    deeds = [previews.deed(war, seat, order) for order in choices.faction_orders(war, seat)]
    buttons = [Button(tr("End turn"), FinishTurn().path, Tone.COMMIT)]
    if any(choices.trades(war, seat)):
        buttons.append(Button(tr("Trade…"), OpenTrade().path))
    buttons += [Button(tr("Standing orders…"), OpenStanding(0).path), settings_button()]
    reports = standing_panel.outlook(desk)
    lines = [*_heading(desk), *standing_panel.in_brief(desk, reports)]
    rows: list[Row[Path]] = [
        [_lead(tr("Recruit at {hex}", hex=site.label), site) for site in sites]
        if len(sites) <= _FEW
        else menu(tr("Recruit at…"), Shelf.RECRUIT, sites),
        [_lead(tr("Move from {hex}", hex=origin.label), origin) for origin in origins]
        if len(origins) <= _FEW
        else menu(tr("Move from…"), Shelf.MOVE, origins),
        menu(str(_DEEDS[faction]), Shelf.DEED, deeds) if deeds else [],
    ]
    rows, remedies = [row for row in rows if row], standing_panel.remedies(desk, reports)
    if len(rows) < _ROWS - 1:
        rows += [remedies[:ROW_WIDTH], buttons]
    else:
        rows.append([*remedies[: ROW_WIDTH - len(buttons)], *buttons])
    note, lesson = _goal(war, seat), lessons.turn(war, seat)
    return Panel("\n".join(lines), rows, (), previews.picture(desk), note, lesson)


def _heading(desk: Desk[War]) -> Iterator[str]:
    war = desk.view
    yield f"### {position.title(war)}: {war.players[desk.seat].faction.label}"
    yield store_line(desk)
    chances = previews.chances_to_come(desk).items()
    if odds := ", ".join(f"{war.board.grid.name(at)} ({chance})" for at, chance in chances):
        yield tr("Battles when the turn ends: {odds}.", odds=odds)
    if desk.seat == war.spider and war.round + 1 < war.rounds:
        cards, most = economy.cards(war), war.board.cards_a_nest * len(war.nests)
        yield tr(
            "Cards next turn, one for each hex that you stand on: {cards} of {most}.",
            cards=cards,
            most=most,
        )


def _goal(war: War, seat: int) -> str:
    """Say how the war is won: in its first round, and again when its end is near."""
    if 1 < war.round < war.rounds - 1:
        return ""
    if seat == war.spider:
        return tr(
            "Take every stronghold, or hold as many resource hexes as the humans after their "
            "turn in round {round}.",
            round=war.rounds,
        )
    return tr(
        "Destroy every nest, or hold more resource hexes than the spiders after your turn in "
        "round {round}.",
        round=war.rounds,
    )


def _lead(label: str, offer: Offer[Route]) -> Button[Path]:
    """Where offers are few, each is a button, which is one tap to a menu's two."""
    return Button(label, offer.value.path, Tone.LEAD)


def deed(desk: Desk[War], route: FactionDeed) -> Panel | WarAction:
    for order in choices.faction_orders(desk.view, desk.seat):
        if previews.deed(desk.view, desk.seat, order).value == route:
            return march_panel.who_goes(desk, order) if isinstance(order, Charge) else order
    raise Refusal(WarReason.WRONG_PLACE, phrase("That can no longer be done."))
