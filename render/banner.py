"""The picture with which the bot introduces itself. `make docs` cuts it from the manual's."""

from importlib.resources import files

from render.language.words import tr
from render.picture import Picture

FILE = files("render").joinpath("assets", "banner.jpg")  # unshown


def banner() -> Picture:
    alt_text = tr("Three games side by side: a war on hexes, a skirmish, and a map of cities.")
    return Picture(FILE.read_bytes(), alt_text)
