"""The legend of a war's board."""

from render.boards.counters import burst, chit, counter
from render.language.words import tr, tr_c
from render.legend import Entry, legend, line, players, tinted
from render.palette import PAPER, SEAT_COLOURS
from render.picture import Picture
from render.siege.war import pieces
from render.siege.war.ground import emblem, nest, stronghold, swatch
from render.siege.war.position import NEST, SOURCES, STRONGHOLD, WEB
from render.unit_icons import icon_of
from rules.core.text.phrases import phrase
from rules.siege.board import Ground, Resource

_SIZE, _HEX = 56, 96
_YIELDS = {
    Resource.FOOD: phrase("gives Food, to move"),
    Resource.POPULATION: phrase("gives Population, to recruit"),
    Resource.METAL: phrase("gives Metal, for arms"),
    Resource.MILK: phrase("gives Milk, for priestesses"),
}
_GROUNDS = {
    Ground.RIVER: phrase("bars spiders, costs double"),
    Ground.FORD: phrase("anybody crosses here"),
    Ground.MOUNTAIN: phrase("nobody enters"),
}


def board_legend() -> Picture:
    colour = SEAT_COLOURS[0]
    token = counter(0, colour, icon_of("soldier"), 50, "")
    stack = counter(0, colour, icon_of("archer"), 50, "4")
    entries = [
        players(),
        Entry(chit(0, colour, "", 30), tr("Small shape"), tr("holds the hex, or is an ally")),
        Entry(token, tr_c("legend", "Token"), tr("one unit")),
        Entry(stack, tr_c("of units", "Stack"), tr("its dearest, and how many")),
        Entry(stronghold(_HEX), STRONGHOLD, tr("the spiders want them all")),
        Entry(nest(_HEX), NEST, tr("the humans must destroy all")),
        *(Entry(emblem(r, _SIZE), SOURCES[r], use) for r, use in _YIELDS.items()),
        *(Entry(swatch(g, _HEX), g.label, rule) for g, rule in _GROUNDS.items()),
        Entry(tinted(pieces.web(64), PAPER), WEB, tr("humans cannot leave")),
        Entry(
            line(colour, dashed=False), tr_c("legend", "Arrow"), tr("a move; if dashed, a retreat")
        ),
        Entry(burst(72), tr_c("legend", "Blaze"), tr("a battle, or a lost nest")),
    ]
    return legend(tr("The board of a war"), entries)
