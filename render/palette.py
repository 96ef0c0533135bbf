"""The colours of every picture."""

Colour = tuple[int, int, int]

TABLE: Colour = (21, 24, 33)
PANEL: Colour = (36, 41, 55)
LINE: Colour = (78, 86, 108)
MUTED: Colour = (160, 168, 186)
PAPER: Colour = (246, 242, 232)
INK: Colour = (20, 22, 30)
GOLD: Colour = (250, 214, 90)
BLOOD: Colour = (255, 104, 104)
CRIMSON: Colour = (186, 28, 40)

SEAT_COLOURS: tuple[Colour, ...] = (
    (86, 180, 233),
    (240, 160, 40),
    (40, 190, 140),
    (222, 135, 190),
    (240, 228, 66),
    (226, 92, 50),
)
"""After the Okabe–Ito palette, which stays distinct under common colour blindness."""


def blend(base: Colour, tint: Colour, share: float) -> Colour:
    red, green, blue = (round(b + (t - b) * share) for b, t in zip(base, tint, strict=True))
    return red, green, blue
