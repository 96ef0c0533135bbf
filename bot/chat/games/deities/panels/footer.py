"""The buttons that lead from one panel of a turn to another."""

from bot.chat.controls import Desk
from bot.chat.games.deities.routes.dealing import OpenDiplomacy
from bot.chat.games.deities.routes.market import OpenMarket, OpenStanding
from bot.chat.games.deities.routes.realm import AskToEnd, NextOrder, OpenNews, OpenRace, OpenRealm
from bot.chat.routes import Path, Route
from bot.chat.widgets import Button, Tone, back_to
from render.language.words import tr, tr_c
from rules.core.text.phrases import Words, phrase, phrase_c
from rules.deities.turn.sequence import may_order
from rules.deities.world.view import WorldView

_LABELS: dict[type[Route], Words] = {
    OpenRealm: phrase_c("panel", "Realm"),
    OpenNews: phrase_c("panel", "News"),
    OpenDiplomacy: phrase_c("panel", "Diplomacy"),
    OpenRace: phrase_c("panel", "Victory"),
    OpenMarket: phrase_c("panel", "Purchases"),
    OpenStanding: phrase("Standing orders"),
}


def link(panel: type[Route]) -> Button[Path]:
    return Button(str(_LABELS[panel]), panel().path)


def next_button() -> Button[Path]:
    return Button(tr_c("the next army or city", "Next"), NextOrder().path, Tone.LEAD)


def heading(panel: type[Route]) -> str:
    """A panel is headed by the words on the button that leads to it."""
    return f"### {_LABELS[panel]}"


def footer(desk: Desk[WorldView], back: Route | None = None) -> list[Button[Path]]:
    """Return the way back, or else to the realm, and the way to end the turn."""
    buttons = [link(OpenRealm) if back is None else back_to(back)]
    world = desk.view.world
    if may_order(world, desk.seat) and not world.civs[desk.seat].sealed:
        buttons.append(Button(tr("End turn…"), AskToEnd().path))
    return buttons
