"""Pig in pictures and in words."""

from render.artist import Artist
from render.legend import legend, players
from render.lettering import short_names, write
from render.palette import GOLD, PAPER, SEAT_COLOURS
from render.picture import finish
from render.shapes import badge, stamp
from render.strips import nameplate, stacked
from tests.example.rules import Rolled

WIDTH, HEIGHT = 840, 90


class PigArtist(Artist):
    def draw(self, view, events, names):
        plates = []
        for seat, name in enumerate(short_names(names, 34, 500)):
            colour, up = SEAT_COLOURS[seat], view.winner is None and seat == view.turn
            plate = nameplate((WIDTH, HEIGHT), colour, lit=up, won=seat == view.winner)
            stamp(plate, (46, HEIGHT // 2), badge(seat, 48), colour)
            write(plate, (90, HEIGHT // 2), name, 34, PAPER)
            write(plate, (WIDTH - 24, HEIGHT // 2), str(view.banked[seat]), 48, colour, 1)
            plates.append(plate)
        image = stacked(plates, top=60, gap=8)
        write(image, (12, 30), f"The first to {view.goal} wins", 28, GOLD)
        return finish(image, " ".join(self.describe(view, names)))

    def legend(self, view):
        return legend("Pig", [players()])

    def narrate(self, view, events, names):
        return [
            f"{names[event.seat]} rolls a {event.face}."
            if isinstance(event, Rolled)
            else f"{names[event.seat]} banks {event.points}."
            for event in events
        ]

    def describe(self, view, names):
        banks = [f"{name} has {n}." for name, n in zip(names, view.banked, strict=True)]
        return [*banks, f"The pot is {view.pot}."]
