"""Siege's missions, and what their goals can count."""

from rules.core.game import Seat
from rules.core.missions import (
    Measure,
    destroying,
    losing_at_most,
    read_missions,
)
from rules.core.text.phrases import phrase, phrase_n
from rules.siege.duel.state import Duel
from rules.siege.war.state import War


def _fallen(duel: Duel, seat: Seat) -> int:
    return sum(not unit.alive for unit in duel.battle.sides[seat].units) if duel.battle else 0


_OF_A_DUEL = {
    "lost": Measure(_fallen, losing_at_most, at_most=True),
    "destroyed": Measure(lambda duel, seat: _fallen(duel, 1 - seat), destroying),
    "bouts_lost": Measure(
        lambda duel, seat: duel.wins[1 - seat],
        lambda n: (
            phrase_n("Lose at most {count} bout", "Lose at most {count} bouts", n)
            if n
            else phrase("Lose no bout")
        ),
        at_most=True,
    ),
    "last_standing": Measure(
        lambda duel, seat: duel.rules.army_size - _fallen(duel, seat),
        lambda n: phrase_n(
            "End the last bout with {count} unit standing",
            "End the last bout with {count} units standing",
            n,
        ),
    ),
}
_OF_A_WAR = {
    "land": Measure(
        War.score_of,
        lambda n: phrase_n("End with {count} resource hex", "End with {count} resource hexes", n),
    ),
    "army": Measure(
        lambda war, seat: sum(piece.owner == seat for piece in war.pieces),
        lambda n: phrase_n("End with {count} unit", "End with {count} units", n),
    ),
}

MISSIONS = read_missions("rules.siege", _OF_A_DUEL | _OF_A_WAR)
