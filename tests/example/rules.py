"""The folk dice game Pig: roll for as long as you dare, and hold before a 1 takes it all."""

from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from rules.core.codec import Codec
from rules.core.game import Closes, Decision, Game, Outcome, Step
from rules.core.luck import Luck
from rules.core.options import Option, Value
from rules.core.refusal import Reason, Refusal
from rules.core.rulebook import Rulebook, Topic

FACES = 6
HOW_TO_PLAY = (
    "**Roll** adds a die to your pot, but a 1 loses the pot and ends your turn. "
    "**Hold** banks it. The first to bank the goal wins."
)


class Race(Struct, frozen=True):
    goal: int
    banked: tuple[int, int] = (0, 0)
    pot: int = 0
    turn: int = 0
    winner: int | None = None


class Roll(Struct, frozen=True, tag="roll"):
    pass


class Hold(Struct, frozen=True, tag="hold"):
    pass


class Rolled(Struct, frozen=True, tag="rolled"):
    seat: int
    face: int


class Held(Struct, frozen=True, tag="held"):
    seat: int
    points: int


def hold_at(enough, race, seat, whim):
    return Hold() if race.pot >= min(enough, race.goal - race.banked[seat]) else Roll()


class Pig(Game):
    id, title, designer = "pig", "Pig", "tradition"
    pitch = "Roll for as long as you dare."
    options = (Option("goal", (Value("30", "To 30", "Short"), Value("100", "To 100", "Long"))),)
    rulebook = Rulebook("A folk game.", (Topic("How to play", HOW_TO_PLAY),), units=())
    codec = Codec(Race, Roll | Hold, Rolled | Held)
    computers = {  # noqa: RUF012
        level: partial(hold_at, enough)
        for level, enough in {"easy": 6, "normal": 12, "hard": 20}.items()
    }

    def seats(self, settings):
        return range(2, 3)

    def set_up(self, settings, seats, dice):
        return Step(Race(int(settings["goal"])), ())

    def pending(self, state):
        return (Decision(state.turn, "roll"),) if state.winner is None else ()

    def in_play(self, state):
        return (0, 1)

    def choices(self, view, seat):
        return [Roll(), Hold()] if self._is_up(view, seat) else []

    def _is_up(self, race, seat):
        return race.winner is None and race.turn == seat

    def apply(self, state, seat, action, dice):
        if not self._is_up(state, seat):
            raise Refusal(Reason.NOT_YOUR_TURN, "It is not your turn.")
        passed = replace(state, pot=0, turn=1 - seat)
        if isinstance(action, Roll):
            if (face := dice.roll(FACES)) == 1:
                return Step(passed, (Rolled(seat, face),), Closes.TURN)
            return Step(replace(state, pot=state.pot + face), (Rolled(seat, face),))
        banked = tuple(old + state.pot * (n == seat) for n, old in enumerate(state.banked))
        winner = seat if banked[seat] >= state.goal else None
        return Step(
            replace(passed, banked=banked, winner=winner), (Held(seat, state.pot),), Closes.TURN
        )

    def resign(self, state, seat, dice):
        return Step(replace(state, winner=1 - seat), (), Closes.ROUND)

    def outcome(self, state):
        return None if state.winner is None else Outcome((state.winner,))

    def scores(self, state):
        return state.banked

    def luck(self, events):
        rolls = (event for event in events if isinstance(event, Rolled))
        return [(roll.seat, "pips", Luck.of_pips(roll.face, 1, FACES)) for roll in rolls]

    # Pig has no secrets. It has to say so, since these three have no default.

    def view(self, state, seat):
        return state

    def view_events(self, events, seat):
        return tuple(events)

    def reveals(self, before, seat, action, after):
        return False
