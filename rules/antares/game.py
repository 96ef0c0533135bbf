"""Antares in the shared protocol."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial
from random import Random
from typing import Any

from rules.antares.computer import judging, planner, players
from rules.antares.computer.crude import CRUDE_PLAYERS
from rules.antares.luck import luck
from rules.antares.maps.tables import Tables, battlefield_for
from rules.antares.missions import MISSIONS
from rules.antares.model.actions import AntaresAction, ArmPlan, DropPlan, Preset
from rules.antares.model.battlefield import Scenario
from rules.antares.model.events import AntaresEvent, IntensityRolled
from rules.antares.model.ruleset import RULESETS
from rules.antares.model.state import SEATS, Phase, Skirmish
from rules.antares.packs import PACKS
from rules.antares.plans import playing
from rules.antares.rulebook import rulebook_of
from rules.antares.study import STUDY, openings
from rules.antares.turn import deployment, odds, scoring, sequence
from rules.antares.turn.choices import choices
from rules.antares.turn.sequence import AntaresStep
from rules.core.codec import Codec
from rules.core.dice import Dice
from rules.core.game import LEVELS, Decision, Game, Outcome, Player, Seat
from rules.core.judgement import Judgement
from rules.core.luck import Trial
from rules.core.maps import Maps, ground_option
from rules.core.missions import Mission
from rules.core.odds import Casualties, Circumstance, Progress
from rules.core.options import TUTORIAL, Option, Settings, Value
from rules.core.packs.reading import Packs
from rules.core.rounds import Round
from rules.core.rulebook import Rulebook
from rules.core.text.phrases import Words, phrase, phrase_n

_SCORED_IN = {
    Scenario.MEETING: phrase("Points for kills and the centre"),
    Scenario.RELAYS: phrase("Points for objectives"),
    Scenario.BREAKTHROUGH: phrase("Points of the attacker's units"),
}
_PITCHES = {
    Scenario.MEETING: phrase("Destroy the enemy and hold the centre"),
    Scenario.RELAYS: phrase("Hold three objectives, turn after turn"),
    Scenario.BREAKTHROUGH: phrase("One side must cross the table"),
}


class Antares(Game[Skirmish, AntaresAction, AntaresEvent, Skirmish]):
    id = "antares"
    title = phrase("Antares")
    pitch = phrase(
        "A skirmish for two: alternate actions, react to the enemy's, and keep your nerve."
    )
    designer = "Rick Priestley"  # unshown
    edition = RULESETS.newest.id.edition
    rulebook = rulebook_of(RULESETS.newest)
    codec: Codec[Skirmish, AntaresAction, AntaresEvent] = Codec(
        Skirmish, AntaresAction, AntaresEvent
    )
    computers: Mapping[str, Player[Skirmish, AntaresAction]] = {
        **{level: partial(players.play, level) for level in LEVELS},
        "one-unit": players.one_unit,
        **CRUDE_PLAYERS,
        "planner": planner.play,
        "random": players.at_random,
    }
    study = STUDY
    missions: Mapping[str, Mission] = MISSIONS
    packs: Packs[Any] | None = PACKS
    maps: Maps | None = Tables()
    rounds_share_posts = True
    circumstances: tuple[Circumstance, ...] = (
        Circumstance("range", "the distance in inches", "12"),  # unshown
        Circumstance("cover", "the target is in woods or ruins", None),  # unshown
    )
    options: tuple[Option, ...] = (
        Option(
            "scenario",
            tuple(Value(each.value, each.label, pitch) for each, pitch in _PITCHES.items()),
            title=phrase("Scenario"),
        ),
        ground_option(phrase("Designed table"), phrase("Generated table")),
    )

    def editions(self) -> Collection[int]:
        return RULESETS.editions

    def rulebooks(self, settings: Settings) -> Mapping[str, Rulebook]:
        return {self.id: rulebook_of(RULESETS.named_by(settings))}

    def openings(self, settings: Settings) -> Mapping[str, Any]:
        return openings(RULESETS.named_by(settings))

    def seats(self, settings: Settings) -> range:
        return range(2, 3)

    def set_up(self, settings: Settings, seats: int, dice: Dice) -> AntaresStep:
        rules = RULESETS.named_by(settings)
        if TUTORIAL in settings:
            return sequence.begin(deployment.tutorial(rules), dice)
        battlefield = battlefield_for(rules, settings, dice)
        return sequence.set_up(rules, Scenario(settings["scenario"]), battlefield, dice)

    def pending(self, state: Skirmish) -> tuple[Decision, ...]:
        return sequence.pending(state)

    def in_play(self, state: Skirmish) -> Sequence[Seat]:
        return SEATS

    def choices(self, view: Skirmish, seat: Seat) -> Iterable[AntaresAction]:
        return choices(view, seat)

    def advice(self, view: Skirmish, seat: Seat, rng: Random) -> AntaresAction:
        return players.advise(view, seat, rng)

    def judge(
        self, view: Skirmish, seat: Seat, action: AntaresAction, sequel: Sequence[AntaresAction]
    ) -> Judgement | None:
        return judging.judge(view, seat, action)

    def apply(self, state: Skirmish, seat: Seat, action: AntaresAction, dice: Dice) -> AntaresStep:
        return sequence.apply(state, seat, action, dice)

    def reveals(self, before: Skirmish, seat: Seat, action: AntaresAction, after: Skirmish) -> bool:
        return sequence.reveals(before, action, after)

    def is_standing(self, action: AntaresAction) -> bool:
        return not action.at_once if isinstance(action, ArmPlan) else isinstance(action, Preset)

    def planned(self, state: Skirmish, seat: Seat) -> AntaresAction | None:
        return playing.due(state, seat)

    def presets(self, state: Skirmish, *, computer: bool) -> Sequence[AntaresAction]:
        return [DropPlan()] if computer and state.plans else []

    def resign(self, state: Skirmish, seat: Seat, dice: Dice) -> AntaresStep:
        return sequence.resign(state, seat)

    def view(self, state: Skirmish, seat: Seat | None) -> Skirmish:
        return sequence.view(state, seat)

    def view_events(
        self, events: Sequence[AntaresEvent], seat: Seat | None
    ) -> tuple[AntaresEvent, ...]:
        return sequence.view_events(events, seat)

    def outcome(self, state: Skirmish) -> Outcome | None:
        return Outcome(state.winners) if state.phase is Phase.OVER else None

    def scores(self, state: Skirmish) -> Sequence[int]:
        return scoring.scores(state)

    def scored_in(self, settings: Settings) -> Words:
        return _SCORED_IN[Scenario(settings["scenario"])]

    def round_begun(self, event: AntaresEvent) -> Round | None:
        if not isinstance(event, IntensityRolled):
            return None
        number = event.game_turn
        length = phrase_n("{count} game turn", "{count} game turns", number)
        return Round(number, phrase("Game turn {number}", number=number), length)

    def luck(self, events: Sequence[AntaresEvent]) -> Iterable[Trial]:
        return luck(events)

    def odds(
        self,
        attacker: Sequence[str],
        defender: Sequence[str],
        settings: Settings,
        progress: Progress,
    ) -> Casualties:
        return odds.typed(attacker, defender, settings)


ANTARES = Antares()
