"""Each player's score, round by round."""

from collections.abc import Mapping, Sequence

from PIL import Image, ImageDraw

from render.language.words import tr
from render.lettering import largest_size, short_names, width, write
from render.palette import BACKGROUND, INK, LINE, MUTED, PAPER, SEAT_COLOURS
from render.picture import Picture, finish
from render.shapes import badge, stamp
from rules.core.rounds import Round

_WIDTH, _LEFT, _RIGHT, _TOP, _BOTTOM = 840, 76, 790, 78, 470
_SCALE, _KEY_ROW, _MARKS = 2, 44, 8


def score_chart(
    title: str, by_round: Mapping[Round, Sequence[int]], names: Sequence[str]
) -> Picture:
    """`by_round` has every seat's score after some rounds, from the first to the last."""
    turns, first, last = list(by_round.values()), min(by_round), max(by_round)
    image = Image.new("RGB", (_WIDTH, _BOTTOM + 64 + _KEY_ROW * -(-len(names) // 2)), BACKGROUND)
    highest = max(1, *(score for scores in turns for score in scores))
    step = next(s * 10**e for e in range(9) for s in (1, 2, 5) if 5 * s * 10**e >= highest)
    ceiling = step * -(-highest // step)

    def point(turn: int, score: int) -> tuple[int, int]:
        x = _LEFT + (_RIGHT - _LEFT) * (turn - 1) // max(1, last.number - 1)
        return x, _BOTTOM - (_BOTTOM - _TOP) * score // ceiling

    write(image, (14, 32), title, largest_size(title, 30, _WIDTH - 28), PAPER)
    for level in range(0, ceiling + 1, step):
        y = point(0, level)[1]
        ImageDraw.Draw(image).line((_LEFT, y, _RIGHT, y), LINE)
        write(image, (_LEFT - 20, y), str(level), 22, MUTED, 1)
    write(image, (_LEFT, _BOTTOM + 34), str(first.label), 22, MUTED)
    write(image, (_RIGHT, _BOTTOM + 34), str(last.label), 22, MUTED, 1)
    for seat, name in enumerate(short_names(names, 26, 250)):
        points = [point(each.number, scores[seat]) for each, scores in by_round.items()]
        line = Image.new("L", (image.width * _SCALE, image.height * _SCALE))
        scaled = [(x * _SCALE, y * _SCALE) for x, y in points]
        ImageDraw.Draw(line).line(scaled, 255, 5 * _SCALE, "curve")
        image.paste(SEAT_COLOURS[seat], mask=line.reduce(_SCALE))
        # Marks are staggered by seat, so that lines that run together still show each shape.
        every = max(len(names), len(points) // _MARKS)
        for centre in (*points[seat::every], points[-1]):
            stamp(image, centre, badge(seat, 26), INK)
            stamp(image, centre, badge(seat, 22), SEAT_COLOURS[seat])
        x, y = 40 + seat % 2 * _WIDTH // 2, _BOTTOM + 80 + seat // 2 * _KEY_ROW
        stamp(image, (x, y), badge(seat, 30), SEAT_COLOURS[seat])
        write(image, (x + 26, y), name, 26, PAPER)
        write(image, (x + 40 + width(name, 26), y), str(turns[-1][seat]), 26, SEAT_COLOURS[seat])
    courses = (
        tr(
            "{name}: {first} to {last}, at most {most}.",
            name=name,
            first=turns[0][seat],
            last=turns[-1][seat],
            most=max(scores[seat] for scores in turns),
        )
        for seat, name in enumerate(names)
    )
    span = tr("{title}, over {rounds}.", title=title, rounds=last.length)
    return finish(image, " ".join([span, *courses]))
