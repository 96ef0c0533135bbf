"""Siege in the shared protocol."""

from collections.abc import Iterable, Mapping, Sequence

from rules.core.codec import Codec
from rules.core.dice import Dice
from rules.core.game import Decision, Game, Outcome, Player, Seat, Step
from rules.core.maps import Maps
from rules.core.odds import Circumstance, Odds, Progress
from rules.core.options import Option, Settings, Value
from rules.core.refusal import Refusal
from rules.siege.battle.odds import odds
from rules.siege.duel import armies, computer, sequence
from rules.siege.duel.sequence import DuelStep
from rules.siege.duel.state import SEATS, Duel, DuelAction, DuelEvent, DuelView
from rules.siege.rulebook import RULEBOOK
from rules.siege.units import Specials, profile


class Siege:
    id = "siege"
    title = "Siege"
    pitch = "A five-minute dice duel for two: every die is both an attack and your score."
    rulebook = RULEBOOK
    codec: Codec[Duel, DuelAction, DuelEvent] = Codec(Duel, DuelAction, DuelEvent)
    computers: Mapping[str, Player[DuelView, DuelAction]] = {"normal": computer.normal}
    maps: Maps | None = None
    circumstances: tuple[Circumstance, ...] = ()
    options: tuple[Option, ...] = (
        Option("mode", (Value("duel", "Duel", "One army against another, with no board"),)),
        Option(
            "bouts",
            (
                Value("1", "One bout", "A single battle decides"),
                Value("3", "Best of three bouts", "Attacker and defender swap each bout"),
            ),
        ),
        Option(
            "specials",
            (
                Value("high", "Specials fire on a 6", "The best die also fires the special"),
                Value("low", "Specials fire on a 1", "Give up the attack to fire the special"),
            ),
        ),
    )

    def seats(self, settings: Settings) -> range:
        return range(2, 3)

    def set_up(self, settings: Settings, seats: int, dice: Dice) -> DuelStep:
        return Step(Duel(int(settings["bouts"]), Specials(settings["specials"])), ())

    def pending(self, state: Duel) -> tuple[Decision, ...]:
        return sequence.pending(state)

    def in_play(self, state: Duel) -> Sequence[Seat]:
        return SEATS

    def choices(self, view: DuelView, seat: Seat) -> Iterable[DuelAction]:
        return sequence.choices(view, seat)

    def apply(self, state: Duel, seat: Seat, action: DuelAction, dice: Dice) -> DuelStep:
        return sequence.apply(state, seat, action, dice)

    def resign(self, state: Duel, seat: Seat, dice: Dice) -> DuelStep:
        return sequence.resign(state, seat)

    def view(self, state: Duel, seat: Seat | None) -> DuelView:
        return sequence.view(state, seat)

    def view_events(self, events: Sequence[DuelEvent], seat: Seat | None) -> tuple[DuelEvent, ...]:
        """A duel's only secret is an army before the battle, and no event names one."""
        return tuple(events)

    def outcome(self, state: Duel) -> Outcome | None:
        return None if state.winner is None else Outcome((state.winner,))

    def odds(
        self,
        attacker: Sequence[str],
        defender: Sequence[str],
        settings: Settings,
        progress: Progress,
    ) -> Odds:
        specials = Specials(settings["specials"])
        first, second = (
            [profile(unit, specials) for unit in armies.read_units(typed)]
            for typed in (attacker, defender)
        )
        for role, side in (("attacker", first), ("defender", second)):
            if not 1 <= len(side) <= armies.SIZE:
                message = f"A side has 1 to {armies.SIZE} units, and the {role} has {len(side)}."
                raise Refusal(armies.ArmyReason.WRONG_SIZE, message)
        return odds((first, second), progress)


SIEGE: Game[Duel, DuelAction, DuelEvent, DuelView] = Siege()
