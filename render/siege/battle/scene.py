"""A battle's whole picture."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from render import ribbons
from render.artist import TurningPoint
from render.language.words import tr
from render.lettering import largest_size, short_names, shortened, width, write
from render.palette import GOLD, MUTED, SEAT_COLOURS, Colour
from render.picture import LONGEST_ALT_TEXT, Picture, finish
from render.siege.battle import bars, crowd, field, words
from render.siege.battle.strikes import Strike
from rules.core.delegation import SIDES
from rules.core.text.phrases import Words
from rules.siege.battle.state import Battle

_NO_NOTES: field.Notes = {}
_MARGIN = 14
_LARGEST, _SMALLEST = 25, 21


class Scene(NamedTuple):
    """A battle inside a larger game."""

    battle: Battle
    seats: tuple[int, int]
    """Whose colours each side wears."""
    title: Words
    notes: field.Notes = _NO_NOTES

    def standing(self, names: Sequence[str]) -> str:
        if self.battle.winner is None:
            return tr("{player} to play", player=names[self.seats[self.battle.turn]])
        return tr("{player} wins", player=names[self.seats[self.battle.winner]])

    def describe(self, names: Sequence[str]) -> list[str]:
        sides = (words.side_lines(self.battle, side, names[self.seats[side]]) for side in SIDES)
        return [f"{self.title}. {self.standing(names)}.", *(line for s in sides for line in s)]

    def draw(
        self, strikes: Sequence[Strike], names: Sequence[str], news: Sequence[TurningPoint] = ()
    ) -> Picture:
        battle = self.battle
        image = lay_out(battle, self.seats, names, strikes, battle.winner, self.notes)
        colour = SEAT_COLOURS[self.seats[battle.turn]] if battle.winner is None else GOLD
        headline(image, str(self.title), self.standing(short_names(names, 25, 300)), colour)
        image, told = ribbons.headed(image, news), ribbons.in_words(news)
        if len(whole := " ".join([*told, *self.describe(names)])) <= LONGEST_ALT_TEXT:
            return finish(image, whole)
        summary = (words.side_in_brief(battle, side, names[self.seats[side]]) for side in SIDES)
        return finish(image, " ".join([*told, f"{self.title}. {self.standing(names)}.", *summary]))


def lay_out(
    battle: Battle,
    seats: tuple[int, int],
    names: Sequence[str],
    strikes: Sequence[Strike],
    victor: int | None,
    notes: field.Notes = _NO_NOTES,
) -> Image.Image:
    """Return a battle's picture, without its headline."""
    featured = battle.turn if victor is None else victor
    first, second = (
        bars.battle_bar(
            battle, side, seat, names[seat], lit=side == featured, crowned=side == victor
        )
        for side, seat in enumerate(seats)
    )
    if bars.is_crowded(battle):
        return crowd.lay_out(battle, seats, (first, second), strikes, notes)
    image = field.empty_field()
    field.lay_bar(image, 0, first)
    field.lay_bar(image, 1, second)
    field.lay_battle(image, battle, seats, strikes, notes)
    return image


def headline(image: Image.Image, title: str, standing: str, colour: Colour) -> None:
    room = field.WIDTH - 3 * _MARGIN
    size = max(_SMALLEST, largest_size(title + standing, _LARGEST, room))
    title = shortened(title, size, room - width(standing, size))
    write(image, (_MARGIN, field.HEADLINE_Y), title, size, MUTED)
    write(image, (field.WIDTH - _MARGIN, field.HEADLINE_Y), standing, size, colour, 1)
