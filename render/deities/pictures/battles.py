"""A battle's picture: both sides in their two rows, and what became of each unit."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from render.deities.pictures.colours import colour_of
from render.deities.text import reports
from render.deities.text.words import owner_name
from render.language.words import tr, tr_c
from render.lettering import (
    drawable_or,
    fitted,
    largest_size,
    short_names,
    width,
    write,
    write_lines,
)
from render.palette import BACKGROUND, BLOOD, GOLD, INK, LINE, MUTED, PANEL, PAPER, blend
from render.picture import Picture, finish
from render.shapes import badge, icon, plate, stamp
from render.strips import stacked
from render.unit_icons import icon_of
from rules.core.text.phrases import (
    tallied,
)
from rules.deities.model.events import Combatant, Fought, Party
from rules.deities.model.kinds import Kind
from rules.deities.model.ruleset import DeitiesRuleset

_WIDTH, _ACROSS = 840, 6
_CARD_WIDTH, _CARD_HEIGHT, _GAP = 130, 124, 8
_BAR, _CAPTION, _MIDDLE, _GAIN = 60, 32, 76, 30


def battle_picture(report: Fought, names: Sequence[str]) -> Picture:
    shown = short_names(names, 27, 260)
    above = _half(report, report.attackers, tr_c("a side's role", "attacks"), shown)
    defends = tr_c("a side's role", "defends")
    if report.bonus:
        defends = tr("defends, +{percent}% Defense", percent=report.bonus)
    below = _half(report, report.defenders, defends, shown)[::-1]
    image = stacked([*above, _verdict(report), *below, _strip(_GAP)], _GAP)
    return finish(image, " ".join(reports.in_full(report, names)))


def _strip(height: int) -> Image.Image:
    return Image.new("RGB", (_WIDTH, height), BACKGROUND)


def _half(report: Fought, party: Party, role: str, names: Sequence[str]) -> list[Image.Image]:
    """Return a side's strips from the picture's edge to its middle."""
    bar = _strip(_BAR)
    stamp(bar, (_WIDTH // 2, _BAR // 2), plate(_WIDTH - 20, _BAR - 4, 12), PANEL)
    name = owner_name(party.owner, names)
    if party.owner is not None:
        stamp(bar, (40, _BAR // 2), badge(party.owner, 34), colour_of(party.owner))
    write(bar, (68, _BAR // 2), name, 27, PAPER)
    left = 80 + width(name, 27)
    write(bar, (left, _BAR // 2), role, largest_size(role, 23, _WIDTH - 20 - left), MUTED)
    strips = [bar]
    if party.miracles:
        strips.append(_strip(_CAPTION + 4))
        miracles = str(tallied(miracle.label for miracle in party.miracles))
        size = largest_size(miracles, 22, _WIDTH - 20)
        write(strips[-1], (_WIDTH // 2, _CAPTION // 2 + 4), miracles, size, GOLD, 0.5)
    return [*strips, *(_row(report.rules, *row) for row in reports.rows(report, party))]


def _row(rules: DeitiesRuleset, caption: str, units: Sequence[Combatant]) -> Image.Image:
    lines = [units[start : start + _ACROSS] for start in range(0, len(units), _ACROSS)]
    pitch = _CARD_HEIGHT + _GAP + (_GAIN if any(map(_gain, units)) else 0)
    strip = _strip(_CAPTION + len(lines) * pitch)
    write(strip, (_WIDTH // 2, _CAPTION // 2), caption, 20, MUTED, 0.5)
    for number, line in enumerate(lines):
        left = (_WIDTH - len(line) * (_CARD_WIDTH + _GAP) + _GAP) // 2
        for place, unit in enumerate(line):
            x, y = left + place * (_CARD_WIDTH + _GAP), _CAPTION + number * pitch
            kind = rules.kind(unit.type)
            name = drawable_or(str(kind.label), str(kind.style.label))
            strip.paste(_card(unit, kind, name), (x, y))
            if gain := _gain(unit):
                below = x + _CARD_WIDTH // 2, y + _CARD_HEIGHT + _GAIN // 2 + 2
                write(strip, below, gain, largest_size(gain, 26, _CARD_WIDTH), GOLD, 0.5)
    return strip


def _verdict(report: Fought) -> Image.Image:
    strip, text = _strip(_MIDDLE), reports.verdict(report)
    left = (_WIDTH - width(text, 30) - 50) // 2
    stamp(strip, (left + 18, _MIDDLE // 2), icon("crossed-swords", 38), BLOOD)
    write(strip, (left + 50, _MIDDLE // 2), text, 30, PAPER)
    return strip


@lru_cache(maxsize=256)
def _card(unit: Combatant, kind: Kind, name: str) -> Image.Image:
    middle = _CARD_WIDTH // 2
    accent, text = (colour_of(unit.owner), PAPER) if unit.hp else (LINE, blend(LINE, MUTED, 0.6))
    card = Image.new("RGB", (_CARD_WIDTH, _CARD_HEIGHT), BACKGROUND)
    card.paste(blend(PANEL, accent, 0.16) if unit.hp else BACKGROUND, mask=plate(*card.size, 12))
    card.paste(accent, mask=plate(*card.size, 12, 2))
    stamp(
        card,
        (38, 38),
        icon(icon_of(unit.type, kind.icon), 56),
        blend(accent, PAPER, 0.35 if unit.hp else 0),
    )
    write(card, (98, 24), f"{kind.attack}/{kind.defense}", 24, text, 0.5)
    if not unit.hp:
        stamp(card, (98, 54), icon("skull-crossed-bones", 30), MUTED)
    write_lines(card, (middle, 82), *fitted(name, 21, _CARD_WIDTH - 10, 14), text, 0.5)
    pitch = min(22, (_CARD_WIDTH - 12) // unit.level)
    for heart in range(unit.level):
        x = middle + round((heart - (unit.level - 1) / 2) * pitch)
        stamp(
            card,
            (x, 107),
            icon("hearts", pitch - 1),
            BLOOD if heart < unit.hp else LINE if not unit.hp else INK,
        )
    return card


def _gain(unit: Combatant) -> str:
    if not unit.hp:
        return ""
    if unit.raised:
        return tr_c("from the dead", "risen")
    return tr("+level") if unit.promoted else tr("+morale") if unit.heartened else ""
