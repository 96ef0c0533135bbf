"""The buttons that every panel of a turn ends with."""

from bot.chat.controls import Desk
from bot.chat.games.deities.routes.dealing import OpenDiplomacy
from bot.chat.games.deities.routes.market import OpenStanding
from bot.chat.games.deities.routes.realm import AskToEnd, OpenRace, OpenRealm
from bot.chat.routes import Path, Route
from bot.chat.widgets import Button, back_to
from rules.deities.turn.sequence import may_order
from rules.deities.world.view import WorldView

REALM = Button("Realm", OpenRealm().path)
DIPLOMACY = Button("Diplomacy", OpenDiplomacy().path)
VICTORY = Button("Victory", OpenRace().path)
STANDING = Button("Standing orders", OpenStanding().path)


def footer(desk: Desk[WorldView], back: Route | None = None) -> list[Button[Path]]:
    buttons = [] if back is None else [back_to(back)]
    buttons.append(REALM)
    world = desk.view.world
    if may_order(world, desk.seat) and not world.civs[desk.seat].sealed:
        buttons.append(Button("End turn…", AskToEnd().path))
    return buttons
