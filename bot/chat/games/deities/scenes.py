"""Where on the map an order takes place."""

from collections.abc import Sequence

from bot.chat.controls import Desk
from bot.chat.games.deities import previews
from render.picture import Drawing
from rules.deities.model.actions import ArmyOrder, DeitiesAction
from rules.deities.world.view import WorldView


def picture(desk: Desk[WorldView], actions: Sequence[DeitiesAction]) -> Drawing | None:
    """Return a close-up of the first army that is ordered, as its own panel shows it."""
    for action in actions:
        if isinstance(action, ArmyOrder):
            army = previews.survey_of(desk).army(action.army)
            return previews.around(desk, army.tile, army)
    return None
