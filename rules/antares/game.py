"""Antares in the shared protocol."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import partial

from rules.antares import combat, computer, forces, hexes, odds, scoring, sequence
from rules.antares.actions import AntaresAction, AntaresReason
from rules.antares.choices import choices
from rules.antares.events import AntaresEvent, Attack, Noted
from rules.antares.luck import luck
from rules.antares.rulebook import RULEBOOK
from rules.antares.sequence import AntaresStep
from rules.antares.state import SEATS, Phase, Skirmish, Unit
from rules.antares.study import STUDY
from rules.antares.tables import COVER, Scenario
from rules.core.codec import Codec
from rules.core.dice import Dice
from rules.core.game import Decision, Game, Outcome, Player, Seat
from rules.core.luck import Trial
from rules.core.maps import Maps
from rules.core.odds import Casualties, Circumstance, Progress
from rules.core.options import Option, Settings, Value, Variant
from rules.core.refusal import Refusal


class Antares:
    id = "antares"
    title = "Antares"
    pitch = "A skirmish for two: alternate actions, react to the enemy's, and keep your nerve."
    edition = 2
    rulebook = RULEBOOK
    codec: Codec[Skirmish, AntaresAction, AntaresEvent] = Codec(
        Skirmish, AntaresAction, AntaresEvent
    )
    computers: Mapping[str, Player[Skirmish, AntaresAction]] = {
        **{level: partial(computer.play, temper) for level, temper in computer.TEMPERS.items()},
        "one-unit": computer.one_unit,
        "random": computer.at_random,
    }
    study = STUDY
    maps: Maps | None = None
    circumstances: tuple[Circumstance, ...] = (
        Circumstance("range", "the distance in inches", "12"),
        Circumstance("cover", "the target is in woods or ruins", None),
    )
    options: tuple[Option, ...] = (
        Option(
            "scenario",
            (
                Value(Scenario.MEETING.value, "Meeting", "Destroy the enemy and hold the centre"),
                Value(Scenario.RELAYS.value, "Relays", "Hold three objectives, turn after turn"),
                Value(Scenario.BREAKTHROUGH.value, "Breakthrough", "One side must cross the table"),
            ),
        ),
    )
    variants: tuple[Variant, ...] = ()

    def seats(self, settings: Settings) -> range:
        return range(2, 3)

    def roles(self, settings: Settings, seats: int) -> Sequence[str]:
        return ()

    def set_up(self, settings: Settings, seats: int, dice: Dice) -> AntaresStep:
        return sequence.set_up(Scenario(settings["scenario"]), dice)

    def pending(self, state: Skirmish) -> tuple[Decision, ...]:
        return sequence.pending(state)

    def in_play(self, state: Skirmish) -> Sequence[Seat]:
        return SEATS

    def choices(self, view: Skirmish, seat: Seat) -> Iterable[AntaresAction]:
        return choices(view, seat)

    def apply(self, state: Skirmish, seat: Seat, action: AntaresAction, dice: Dice) -> AntaresStep:
        return sequence.apply(state, seat, action, dice)

    def reveals(self, before: Skirmish, seat: Seat, action: AntaresAction, after: Skirmish) -> bool:
        return sequence.reveals(before, action, after)

    def computer_presets(self, state: Skirmish) -> Sequence[AntaresAction]:
        return ()

    def resign(self, state: Skirmish, seat: Seat, dice: Dice) -> AntaresStep:
        return sequence.resign(state, seat)

    def view(self, state: Skirmish, seat: Seat | None) -> Skirmish:
        return sequence.view(state, seat)

    def view_events(
        self, events: Sequence[AntaresEvent], seat: Seat | None
    ) -> tuple[AntaresEvent, ...]:
        return tuple(e for e in events if not isinstance(e, Noted) or e.seat == seat)

    def outcome(self, state: Skirmish) -> Outcome | None:
        return Outcome(state.winners) if state.phase is Phase.OVER else None

    def scores(self, state: Skirmish) -> Sequence[int]:
        return scoring.scores(state)

    def luck(self, events: Sequence[AntaresEvent]) -> Iterable[Trial]:
        return luck(events)

    def odds(
        self,
        attacker: Sequence[str],
        defender: Sequence[str],
        settings: Settings,
        progress: Progress,
    ) -> Casualties:
        unit, target = _one_unit(attacker, "attacker"), _one_unit(defender, "defender")
        typed = settings["range"].strip().removesuffix('"')
        if not (typed.isascii() and typed.isdecimal() and len(typed) < 4):
            raise Refusal(AntaresReason.OUT_OF_REACH, "The range is a whole number of inches.")
        if int(typed) <= hexes.INCHES:
            message = f'At {hexes.INCHES}" or less units are in contact, where nobody shoots.'
            raise Refusal(AntaresReason.IN_CONTACT, message)
        if (inches := int(typed)) > unit.profile.range:
            nothing = (Fraction(1), *[Fraction(0)] * target.health)
            return Casualties(nothing, f'Out of range: the weapon reaches {unit.profile.range}".')
        blows = combat.blows(Attack.SHOOTING, unit, target, inches, COVER * bool(settings["cover"]))
        method = (
            f"Exact, for {blows.dice} shots that hit on {blows.to_hit} or less and are resisted on "
            f"{blows.to_resist} or less. A 1 always passes, and a 10 always fails."
        )
        return Casualties(odds.casualties(blows, target.health), method)


def _one_unit(typed: Sequence[str], role: str) -> Unit:
    if len(types := forces.read_units(typed)) != 1:
        message = f"One unit shoots at one other, and the {role} has {len(types)}."
        raise Refusal(AntaresReason.BAD_FORCE, message)
    return Unit("", types[0], 0, forces.PROFILES[types[0]].health)


ANTARES: Game[Skirmish, AntaresAction, AntaresEvent, Skirmish] = Antares()
