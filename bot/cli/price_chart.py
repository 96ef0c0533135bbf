"""What each unit is worth, as a share of its cost."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

from render.lettering import drawable, largest_size, shortened, write
from render.palette import BACKGROUND, LINE, MUTED, PANEL, PAPER, SEAT_COLOURS, Colour
from rules.core.prices.price import Price, Verdict

_WIDTH, _TOP, _ROW, _FOOT = 840, 150, 46, 66
_NAMES, _COST, _WORTH, _LEFT, _RIGHT = 16, 316, 404, 456, 800
_NAME_ROOM = 250
_SCALE = 3
_FARTHEST = 4
"""The scale ends at so many times the cost, and at nothing."""
_COLOURS = {Verdict.BARGAIN: SEAT_COLOURS[0], Verdict.DUD: SEAT_COLOURS[1], None: PAPER}


def price_chart(title: str, prices: Sequence[Price], battles: int) -> Image.Image:
    """Draw a row for each unit, the best buy first."""
    ranked = sorted(prices, key=lambda price: -_times_cost(price, price.worth))
    ticks = _ticks(prices)
    bottom = _TOP + _ROW * len(ranked)
    noted = any(price.unit.unmeasured for price in prices)
    image = Image.new("RGB", (_WIDTH, bottom + _FOOT + (_ROW if noted else 0)), BACKGROUND)
    draw = ImageDraw.Draw(image)

    def across(times: float) -> int:
        share = (times - ticks[0]) / (ticks[-1] - ticks[0])
        return round(_LEFT + (_RIGHT - _LEFT) * min(max(share, 0), 1))

    heading = f"{title}: what units are worth"
    write(image, (_NAMES, 34), heading, largest_size(heading, 32, _WIDTH - 2 * _NAMES), PAPER)
    currencies = "; ".join(dict.fromkeys(price.unit.currency for price in prices))
    write(image, (_NAMES, 76), f"In {currencies}, from {battles:,} battles", 22, MUTED)
    write(image, (_COST, _TOP - 22), "Cost", 22, MUTED, 1)
    write(image, (_WORTH, _TOP - 22), "Worth", 22, MUTED, 1)
    for top in range(_TOP, bottom, 2 * _ROW):
        draw.rectangle((0, top, _WIDTH, top + _ROW - 1), PANEL)
    for times in ticks:
        x = across(times)
        draw.line((x, _TOP, x, bottom), MUTED if times == 1 else LINE, 3 if times == 1 else 1)
        label = "its cost" if times == 1 else f"{times:g}×"
        write(image, (x, _TOP - 22), label, 22, MUTED, 0.5)
    for row, price in enumerate(ranked):
        y, colour = _TOP + row * _ROW + _ROW // 2, _COLOURS[price.verdict]
        name = shortened(drawable(price.unit.name) or price.unit.id, 24, _NAME_ROOM)
        write(image, (_NAMES, y), name, 24, colour)
        write(image, (_COST, y), str(price.unit.cost), 24, MUTED, 1)
        write(image, (_WORTH, y), f"{price.worth:z.1f}", 24, colour, 1)
        low, worth, high = (
            across(_times_cost(price, amount)) for amount in (price.low, price.worth, price.high)
        )
        draw.line((low, y, high, y), colour, 6)
        _mark(image, (worth, y), price.verdict, hollow=bool(price.unit.unmeasured))
    _key(image, bottom, noted=noted)
    return image


def _times_cost(price: Price, amount: float) -> float:
    return amount / max(1, price.unit.cost)


def _ticks(prices: Sequence[Price]) -> Sequence[float]:
    least = min(_times_cost(price, price.low) for price in prices)
    most = max(_times_cost(price, price.high) for price in prices)
    if least >= 0.5 and most <= 1.5:
        return 0.5, 1, 1.5
    return range(min(_FARTHEST, max(2, math.ceil(most))) + 1)


def _key(image: Image.Image, top: int, *, noted: bool) -> None:
    y = top + 34
    for x, verdict in ((30, Verdict.BARGAIN), (200, Verdict.DUD), (326, None)):
        _mark(image, (x, y), verdict, hollow=False)
        write(image, (x + 24, y), (verdict or "neither").capitalize(), 22, _COLOURS[verdict])
    ImageDraw.Draw(image).line((490, y, 540, y), PAPER, 6)
    write(image, (552, y), "95% interval", 22, PAPER)
    if noted:
        _mark(image, (30, y + _ROW), None, hollow=True)
        write(
            image,
            (54, y + _ROW),
            "Hollow: has uses that no battle shows, so is never a dud",
            22,
            PAPER,
        )


def _mark(
    image: Image.Image, centre: tuple[int, int], verdict: Verdict | None, *, hollow: bool
) -> None:
    """A bargain points up and a dud down."""
    radius = 16 if verdict else 10
    _shape(image, centre, verdict, radius, _COLOURS[verdict])
    if hollow:
        _shape(image, centre, verdict, 8 if verdict else 6, BACKGROUND)


def _shape(
    image: Image.Image,
    centre: tuple[int, int],
    verdict: Verdict | None,
    radius: int,
    colour: Colour,
) -> None:
    mask, middle = Image.new("L", (2 * radius * _SCALE,) * 2), radius * _SCALE
    sides, turn = (3, 180 * (verdict is Verdict.DUD)) if verdict else (32, 0)
    ImageDraw.Draw(mask).regular_polygon((middle, middle, middle), sides, turn, 255)
    image.paste(colour, (centre[0] - radius, centre[1] - radius), mask.reduce(_SCALE))
