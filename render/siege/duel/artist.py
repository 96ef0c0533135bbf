"""A duel's picture: the muster, or the battle."""

from collections.abc import Sequence
from string import ascii_uppercase

from PIL import Image

from render.artist import Artist, TurningPoint
from render.language.words import tr, tr_n
from render.lettering import largest_size, short_names, write
from render.palette import GOLD, MUTED, PAPER, SEAT_COLOURS
from render.picture import Picture, finish
from render.siege.battle import bars, cards, field, scene
from render.siege.battle.legend import dice_legend
from render.siege.battle.strikes import strikes
from render.siege.duel import narration, position
from render.siege.duel.turning_points import turning_points
from rules.siege.duel import state
from rules.siege.duel.state import DuelEvent, DuelView


class DuelArtist(Artist[DuelView, DuelEvent]):
    def draw(self, view: DuelView, events: Sequence[DuelEvent], names: Sequence[str]) -> Picture:
        battle = view.battle
        if battle is None:
            image = field.empty_field()
            _muster(image, view, names)
        else:
            victor = battle.winner if view.winner is None else view.winner
            image = scene.lay_out(battle, state.SEATS, names, strikes(events), victor)
        _headline(image, view, names)
        return finish(image, " ".join(self.describe(view, names)))

    def legend(self, view: DuelView) -> Picture:
        return dice_legend()

    def narrate(
        self, view: DuelView, events: Sequence[DuelEvent], names: Sequence[str]
    ) -> list[str]:
        return narration.narrate(view, events, names)

    def turning_points(
        self, view: DuelView, events: Sequence[DuelEvent], names: Sequence[str]
    ) -> list[TurningPoint]:
        return turning_points(view, events, names)

    def describe(self, view: DuelView, names: Sequence[str]) -> list[str]:
        return position.describe(view, names)


def _headline(image: Image.Image, duel: DuelView, names: Sequence[str]) -> None:
    short = short_names(names, 25, 300)
    if duel.winner is not None or (duel.battle and duel.battle.winner is not None):
        colour = GOLD
    else:
        colour = SEAT_COLOURS[duel.battle.turn] if duel.battle else PAPER
    scene.headline(image, position.title(duel), position.standing(duel, short), colour)


def _muster(image: Image.Image, duel: DuelView, names: Sequence[str]) -> None:
    size, points = duel.rules.army_size, duel.rules.army_points
    for seat in state.SEATS:
        chosen, over = duel.mustered[seat], duel.winner is not None
        note = tr("Army chosen") if chosen else tr("No army") if over else tr("Choosing an army…")
        lit = seat == duel.winner if over else not chosen
        bar = bars.name_bar(seat, names[seat], note, lit=lit, crowned=seat == duel.winner)
        field.lay_bar(image, seat, bar)
        row = [
            cards.face_up(duel.rules.profile(unit, duel.specials), seat, ascii_uppercase[place], 0)
            for place, unit in enumerate(duel.armies[seat] or (), seat * size)
        ]
        field.lay_cards(image, seat, row or [cards.face_down(seat, chosen=chosen)] * size)
    middle, question = field.WIDTH // 2, tr("Humans or spiders?")
    limits = " · ".join(
        [
            tr_n("{count} unit", "{count} units", size),
            tr_n("{count} point", "{count} points", points),
        ]
    )
    write(
        image,
        (middle, field.MIDDLE_Y - 22),
        question,
        largest_size(question, 46, bars.WIDTH),
        PAPER,
        0.5,
    )
    write(image, (middle, field.MIDDLE_Y + 32), limits, 26, MUTED, 0.5)
