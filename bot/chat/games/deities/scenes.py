"""Where on the map an order takes place."""

from collections.abc import Sequence
from functools import partial

from bot.chat.controls import Desk
from bot.chat.games.deities import previews
from render.deities.pictures.maps import close_up
from render.picture import Drawing
from rules.deities.model.actions import ArmyOrder, DeitiesAction
from rules.deities.world.view import WorldView


def picture(desk: Desk[WorldView], actions: Sequence[DeitiesAction]) -> Drawing | None:
    """Return a close-up of the first army that is ordered, with the tiles that it can go to."""
    for action in actions:
        if isinstance(action, ArmyOrder):
            army = previews.survey_of(desk).army(action.army)
            return partial(close_up, desk.view, army.tile, desk.given_names, army)
    return None
