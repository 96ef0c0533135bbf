"""The legend of a battle with dice."""

from msgspec.structs import replace
from PIL import Image

from render.dice import die
from render.language.words import tr, tr_c
from render.legend import Entry, legend, line, players, tinted
from render.lettering import write
from render.palette import BLOOD, GOLD, MUTED, PANEL, PAPER, SEAT_COLOURS
from render.picture import Picture
from render.shapes import icon
from render.siege.battle.field import socket
from render.tags import tag
from rules.siege.battle.state import Unit
from rules.siege.units import Profile

_SIZE = 64


def _socket(unit: Unit) -> Image.Image:
    image = Image.new("RGB", (_SIZE,) * 2, PANEL)
    socket(image, (_SIZE // 2,) * 2, unit, 0)
    return image


def _trigger() -> Image.Image:
    image = Image.new("RGB", (_SIZE,) * 2, PANEL)
    die(image, (_SIZE // 2,) * 2, 6, 30, GOLD)
    return image


def dice_legend(*, weights: bool = False) -> Picture:
    """With `weights`, some units' dice count several times."""
    unit, colour = Unit(Profile("", "", attack=0, defense=0, life=1)), SEAT_COLOURS[0]
    scoring, fallen = replace(unit, die=4, worth=4), replace(unit, die=4, wounds=1)
    skull = tinted(icon("skull-crossed-bones", 54), PAPER)
    entries = [
        players(),
        Entry(
            tag("A", 40, colour, PANEL), tr_c("legend", "Letter"), tr("names the unit on buttons")
        ),
        Entry(
            tinted(icon("gladius", 54), MUTED),
            tr_c("statistic", "Attack"),
            tr("is added to its die"),
        ),
        Entry(
            tinted(icon("shield", 54), MUTED),
            tr_c("statistic", "Defense"),
            tr("what an attack must reach"),
        ),
        Entry(
            tinted(icon("hearts", 50), BLOOD),
            tr_c("statistic", "Life"),
            tr("a dark heart is a wound"),
        ),
        Entry(_trigger(), tr("Small gold die"), tr("the face that fires its special")),
        Entry(_socket(unit), tr("Empty socket"), tr("the unit has yet to act")),
        Entry(_socket(scoring), tr("Large die"), tr("counts in its side's total")),
        Entry(skull, tr_c("legend", "Skull"), tr("the unit is destroyed")),
        Entry(_socket(fallen), tr("Crossed-out die"), tr("no longer counts")),
        Entry(line(colour, dashed=False), tr_c("legend", "Arrow"), tr("an attack that hit")),
        Entry(line(colour, dashed=True), tr("Dashed arrow"), tr("an attack that missed")),
    ]
    if weights:
        times = Image.new("RGB", (_SIZE,) * 2, PANEL)
        write(times, (_SIZE // 2,) * 2, "×3", 36, PAPER, 0.5)
        entries.append(Entry(times, tr("Beside a die"), tr("how many times it counts")))
    return legend(tr("A battle with dice"), entries)
