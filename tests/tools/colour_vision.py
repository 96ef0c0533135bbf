"""The pictures of docs/ at a phone's width, as the colour-blind see them: `make colours`."""

import sys
from itertools import combinations
from math import dist
from pathlib import Path

from PIL import Image

from render.palette import SEAT_COLOURS

PHONE = 400
LUMINANCE = (0.2126, 0.7152, 0.0722)
# On linear RGB, at full severity, after Machado, Oliveira and Fernandes (2009).
VISIONS = {
    "full colour": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
    "grayscale": (LUMINANCE,) * 3,
}


def seen(image, vision):
    matrix = [value for row in VISIONS[vision] for value in (*row, 0)]
    linear = image.point(lambda level: 255 * (level / 255) ** 2.2)
    return linear.convert("RGB", matrix).point(lambda level: 255 * (level / 255) ** (1 / 2.2))


def distance(one, other, vision):
    """Return how far apart two colours look, in steps of 8-bit RGB."""
    pair = (seen(Image.new("RGB", (1, 1), colour), vision) for colour in (one, other))
    return dist(*(image.getpixel((0, 0)) for image in pair))


def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    for path in sorted((Path(__file__).parents[2] / "docs" / "pictures").glob("*.jpg")):
        image = Image.open(path)
        image.thumbnail((PHONE, 2 * PHONE), Image.Resampling.LANCZOS)
        sheet = Image.new("RGB", (PHONE * len(VISIONS), image.height))
        for place, vision in enumerate(VISIONS):
            sheet.paste(seen(image, vision), (PHONE * place, 0))
        sheet.save(folder / f"{path.stem}.png")
    print(f"Sheets are in {folder}. From the left: {', '.join(VISIONS)}.")
    for vision in VISIONS:
        pairs = combinations(enumerate(SEAT_COLOURS, 1), 2)
        gap, one, other = min((distance(a, b, vision), m, n) for (m, a), (n, b) in pairs)
        print(f"{vision}: seats {one} and {other} are closest, {gap:.0f} apart")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
