"""Picking some of a player's armies."""

from collections.abc import Callable, Sequence

from bot.chat.controls import Desk
from bot.chat.routes import Path, Route
from bot.chat.widgets import MENU_LENGTH, Button, Offer, Row, Tone, in_rows, menu_of
from render.deities.text.words import army_roll, place_name
from render.language.words import tr, tr_n
from rules.deities.model.armies import Army
from rules.deities.orders import choices
from rules.deities.world.view import WorldView


def label(view: WorldView, army: Army) -> str:
    """Return an army's line in a menu, such as "3 at Avel: 2× Knight"."""
    place = place_name(view, army.tile)
    return tr(
        "{number} at {place}: {units}", number=army.number, place=place, units=army_roll(army)
    )


def armies(
    desk: Desk[WorldView],
    able: Sequence[Army],
    describe: Callable[[Army], str],
    picked: Callable[[tuple[int, ...]], Route],
    page: int,
    turn_to: Callable[[int], Route],
) -> list[Row[Path]]:
    """Return a menu of the armies, those without orders first, and a button for all the idle.

    That button leads to `picked(())`.
    """
    ranked = sorted(able, key=lambda army: not choices.lacks_order(army))
    pages = in_rows(ranked, len(ranked), MENU_LENGTH)
    offers = [
        Offer(label(desk.view, army), picked((army.number,)), describe(army) or None)
        for army in pages[page % len(pages)]
    ]
    buttons = []
    if idle := sum(map(choices.is_idle, able)):
        everybody = tr_n("The {count} idle army", "All {count} idle armies", idle)
        buttons.append(Button(everybody, picked(()).path, Tone.COMMIT))
    if len(pages) > 1:
        buttons.append(Button(tr("More armies"), turn_to((page + 1) % len(pages)).path))
    return [menu_of(tr("Armies (pick one or several)…"), offers, len(offers)), buttons]
