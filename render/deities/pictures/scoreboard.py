"""The headline over the map, and the players' standings under it."""

import math
from collections.abc import Sequence

from PIL import Image

from render.deities.pictures.colours import colour_of
from render.deities.pictures.notices import notices
from render.deities.text import position, race
from render.language.words import tr, tr_c, tr_n
from render.lettering import drawable_name, largest_size, short_names, shortened, width, write
from render.palette import BACKGROUND, GOLD, INK, LINE, MUTED, PAPER
from render.shapes import badge, icon, stamp
from render.strips import nameplate, stacked
from render.unit_icons import icon_of
from rules.deities.model.kinds import DEITIES
from rules.deities.turn.sequence import pending
from rules.deities.world.view import WorldView

_TITLE, _FOG_BANK, _CARD, _GAP = 52, 200, 70, 8
_NARROWEST, _ROOMY = 290, 380


def title(view: WorldView, names: Sequence[str], length: int) -> Image.Image:
    strip, text, y = (
        Image.new("RGB", (length, _TITLE), BACKGROUND),
        position.title(view),
        _TITLE // 2,
    )
    write(strip, (12, y), text, 30, MUTED)
    note = position.treasury(view) or position.standing(view, short_names(names, 30, 280))
    size = largest_size(note, 30, length - width(text, 30) - 50)
    write(strip, (length - 12, y), note, size, PAPER if view.world.winners is None else GOLD, 1)
    return strip


def fog_bank(length: int) -> Image.Image:
    """Return what the public sees in place of a map under fog."""
    strip, x, y = Image.new("RGB", (length, _FOG_BANK), BACKGROUND), length // 2, _FOG_BANK // 2
    stamp(strip, (x, y - 44), icon("padlock", 72), LINE)
    write(strip, (x, y + 22), tr("Fog of war"), 40, PAPER, 0.5)
    write(strip, (x, y + 68), tr("Each player sees a map of their own"), 24, MUTED, 0.5)
    return strip


def standings(view: WorldView, names: Sequence[str], room: int) -> Image.Image:
    columns = 2 if len(names) == 4 else max(1, min(len(names), 3, room // _NARROWEST))
    height = math.ceil(len(names) / columns) * (_CARD + _GAP) + _GAP
    strip, length = Image.new("RGB", (room, height), BACKGROUND), (room - _GAP) // columns - _GAP
    awaited = {decision.seat for decision in pending(view.world)}
    for seat, name in enumerate(names):
        row, column = divmod(seat, columns)
        lit = seat in (view.world.winners or awaited)
        card = _card(view, seat, drawable_name(name, seat), length, lit=lit)
        strip.paste(card, (_GAP + column * (length + _GAP), _GAP + row * (_CARD + _GAP)))
    return stacked([strip, *below], 0) if (below := notices(view, names, room)) else strip


def _card(view: WorldView, seat: int, name: str, length: int, *, lit: bool) -> Image.Image:
    world, score = view.world, view.scores[seat]
    civ, middle = world.civs[seat], _CARD // 2
    colour = LINE if civ.out else colour_of(seat)
    card = nameplate((length, _CARD), colour, lit=lit, won=lit and bool(world.winners))
    stamp(card, (34, middle), badge(seat, 50), colour)
    if world.winners and lit:
        stamp(card, (34, middle), icon("laurel-crown", 38), INK)
    elif civ.side is not None:
        stamp(card, (34, middle), icon(icon_of(DEITIES[civ.side]), 34), INK)

    total = "" if civ.out or score is None else str(score.total)
    # On a narrow card the score keeps to the lower line, and leaves the upper to the name.
    size, y = (40, middle) if length >= _ROOMY else (30, 49)
    write(card, (length - 12, y), total, size, colour, 1)
    room = length - 86 - width(total, size)
    shown = shortened(name, 26, room if y == middle else length - 78)
    write(card, (68, 21), shown, 26, MUTED if civ.out else PAPER)
    facts = [civ.side.label] if civ.side and not civ.out else []
    if sites := race.sites(view, seat, short=length < _ROOMY):
        facts = [sites]
    if len(set(world.teams[: len(world.civs)])) < len(world.civs):
        facts.append(tr("team {number}", number=world.teams[seat] + 1))
    if civ.out:
        facts.append(tr_c("a player", "resigned") if civ.resigned else tr_c("a realm", "fallen"))
    elif score is not None:
        facts += [
            tr_n("{count} city", "{count} cities", score.cities),
            tr_n("{count} tile", "{count} tiles", score.tiles),
        ]
    while width(" · ".join(map(str, facts)), 22) > room and len(facts) > 1:
        facts.pop()
    text = " · ".join(map(str, facts))
    write(card, (68, 50), text, largest_size(text, 22, room), MUTED)
    return card
