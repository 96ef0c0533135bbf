"""The legend of the table."""

from PIL import Image

from render.antares.pictures.actions import FIRE, MISS
from render.antares.pictures.ground import swatch
from render.antares.pictures.tokens import (
    REGROUPING,
    SUPPORTING,
    grave,
    marker,
    status_mark,
    unit_plate,
)
from render.boards.counters import burst
from render.hexagons import hexagon
from render.language.words import tr, tr_c
from render.legend import Entry, legend, line, players, tinted
from render.palette import BLOOD, CRIMSON, GOLD, INK, PAPER, SEAT_COLOURS
from render.picture import Picture
from render.shapes import icon, plate
from render.tags import tag
from rules.antares.model.actions import Order
from rules.antares.model.battlefield import Ground
from rules.antares.model.ruleset import AntaresRuleset
from rules.antares.model.state import Status
from rules.core.text.phrases import phrase

_STATUS = {
    Status.ACTIVE: phrase("acts and reacts"),
    Status.READY: phrase("acts, but does not react"),
    Status.EXHAUSTED: phrase("can only Rest"),
    Status.BROKEN: phrase("can only Regroup"),
}


def _large(mark: Image.Image) -> Image.Image:
    return mark.resize((2 * mark.width, 2 * mark.height), Image.Resampling.LANCZOS)


def battlefield_legend(rules: AntaresRuleset) -> Picture:
    colour = SEAT_COLOURS[0]
    cover = tr("+{cover} cover, and ends sight", cover=rules.cover)
    entries = [
        players(),
        Entry(
            tinted(icon("laurel-crown", 54), GOLD),
            tr_c("legend", "Wreath"),
            tr("an objective: stand by it"),
        ),
        Entry(
            unit_plate(0, "A", 5, Status.ACTIVE),
            tr_c("legend", "Plate"),
            tr("letter, models left, status"),
        ),
        Entry(
            tag("-2", 36, CRIMSON, PAPER),
            tr_c("legend", "Red number"),
            tr("models or wounds just lost"),
        ),
        *(Entry(_large(status_mark(s)), s.label, text) for s, text in _STATUS.items()),
        Entry(_large(marker(SUPPORTING)), Order.SUPPORT.label, tr("acts along with a friend")),
        Entry(_large(marker(REGROUPING)), Order.REGROUP.label, tr("may rally next game turn")),
        Entry(swatch(Ground.WOODS), Ground.WOODS.label, cover),
        Entry(swatch(Ground.RUINS), Ground.RUINS.label, cover),
        Entry(swatch(Ground.ROUGH), tr_c("legend", "Rough ground"), tr("costs double")),
        Entry(swatch(Ground.BUILDING), Ground.BUILDING.label, tr("blocks moves and sight")),
        Entry(line(colour, dashed=False), tr_c("legend", "Arrow"), tr("a move")),
        Entry(line(FIRE, dashed=True), tr_c("legend", "Red dashes"), tr("who hurt whom")),
        Entry(
            line(MISS, dashed=True),
            tr_c("legend", "White dashes"),
            tr("an attack that did no harm"),
        ),
        Entry(burst(72), tr_c("legend", "Blaze"), tr("a fight between neighbours")),
        Entry(grave(0, "B"), tr_c("legend", "Skull"), tr("the unit was destroyed")),
        Entry(
            tinted(plate(60, 60, 30, 5), BLOOD),
            tr_c("legend", "Red ring"),
            tr("a target, in a close-up"),
        ),
        Entry(
            tinted(hexagon(60, 0, 5), PAPER),
            tr_c("legend", "White outline"),
            tr('within 12": a firefight'),
        ),
        Entry(tinted(hexagon(60), INK), tr_c("legend", "Dark hex"), tr("out of the unit's sight")),
        Entry(tag("!", 40, GOLD, INK), tr_c("legend", "Alert"), tr("this enemy could react")),
    ]
    return legend(tr('The table: a hex is 3"'), entries)
