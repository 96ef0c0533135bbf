"""Siege in the shared protocol. Each method hands on to the mode that is being played."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial
from random import Random
from typing import Any

from msgspec.structs import replace

from rules.core.codec import Codec
from rules.core.delegation import Delegate, TakeCommand, presets
from rules.core.dice import Dice
from rules.core.game import LEVELS, Decision, Game, Outcome, Player, Seat, Step
from rules.core.judgement import Judgement
from rules.core.luck import Trial
from rules.core.maps import Maps
from rules.core.missions import Mission
from rules.core.odds import Odds, Progress
from rules.core.options import Option, Settings, Variant
from rules.core.packs.reading import Packs
from rules.core.refusal import Reason, Refusal
from rules.core.rounds import Round
from rules.core.rulebook import Rulebook
from rules.core.text.phrases import Words, phrase, phrase_c, phrase_n
from rules.siege.battle import judging
from rules.siege.battle.actions import BattleAction
from rules.siege.battle.chance import played_out
from rules.siege.battle.odds import odds
from rules.siege.duel import armies
from rules.siege.duel import computer as duellists
from rules.siege.duel import sequence as duel
from rules.siege.duel.state import SEATS, Duel, DuelAction, DuelEvent, DuelView
from rules.siege.luck import luck
from rules.siege.maps.boards import Boards, factions_for
from rules.siege.missions import MISSIONS
from rules.siege.options import OPTIONS, THE_WAR, WAR
from rules.siege.packs import PACKS
from rules.siege.rulebook import rulebook_of
from rules.siege.ruleset import RULESETS
from rules.siege.study import STUDY, openings
from rules.siege.units import Faction, Specials
from rules.siege.war import choices as war_choices
from rules.siege.war import sequence as war
from rules.siege.war import set_up, standing
from rules.siege.war.actions import WarAction
from rules.siege.war.computer import crude
from rules.siege.war.computer import judging as war_judging
from rules.siege.war.computer import players as warlords
from rules.siege.war.events import Private, TurnBegan, WarEvent
from rules.siege.war.state import War

SiegeState = Duel | War
SiegeAction = DuelAction | WarAction
SiegeEvent = DuelEvent | WarEvent
SiegeView = DuelView | War
SiegeStep = Step[Any, Any]


def _play(level: str, view: SiegeView, seat: Seat, rng: Random) -> SiegeAction:
    if isinstance(view, War):
        return warlords.play(level, view, seat, rng)
    return duellists.play(level, view, seat, rng)


def _play_crudely(name: str, view: SiegeView, seat: Seat, rng: Random) -> SiegeAction:
    if isinstance(view, War):
        return crude.PLAYERS[name](view, seat, rng)
    return duellists.play("normal", view, seat, rng)


class Siege(Game[SiegeState, SiegeAction, SiegeEvent, SiegeView]):
    id = "siege"
    title = phrase_c("a game's title", "Siege")
    pitch = phrase("A five-minute dice duel for two: every die is both an attack and your score.")
    designer = "Darrell Hardy"  # unshown
    edition = RULESETS.newest.id.edition
    rulebook = rulebook_of(RULESETS.newest)
    codec: Codec[SiegeState, SiegeAction, SiegeEvent] = Codec(SiegeState, SiegeAction, SiegeEvent)
    computers: Mapping[str, Player[SiegeView, SiegeAction]] = {
        **{level: partial(_play, level) for level in (*LEVELS, "random")},
        **{name: partial(_play_crudely, name) for name in crude.PLAYERS},
    }
    study = STUDY
    missions: Mapping[str, Mission] = MISSIONS
    packs: Packs[Any] | None = PACKS
    maps: Maps | None = Boards()
    options: tuple[Option, ...] = OPTIONS
    variants: tuple[Variant, ...] = (THE_WAR,)

    def editions(self) -> Collection[int]:
        return RULESETS.editions

    def rulebooks(self, settings: Settings) -> Mapping[str, Rulebook]:
        return {self.id: rulebook_of(RULESETS.named_by(settings))}

    def openings(self, settings: Settings) -> Mapping[str, Any]:
        return openings(RULESETS.named_by(settings))

    def seats(self, settings: Settings) -> range:
        if settings["mode"] != WAR:
            return range(2, 3)
        factions = factions_for(RULESETS.named_by(settings), settings)
        return range(factions.start + 1, factions.stop + 1)

    def roles(self, settings: Settings, seats: int) -> Sequence[Words]:
        factions = set_up.factions(settings, seats) if settings["mode"] == WAR else ()
        return [faction.label for faction in factions]

    def teams(self, settings: Settings, seats: int) -> Sequence[int]:
        if settings["mode"] != WAR:
            return range(seats)
        return [faction is Faction.SPIDERS for faction in set_up.factions(settings, seats)]

    def set_up(self, settings: Settings, seats: int, dice: Dice) -> SiegeStep:
        rules = RULESETS.named_by(settings)
        if settings["mode"] == WAR:
            return set_up.new_war(rules, settings, seats, dice)
        bouts, specials = int(settings["bouts"]), Specials(settings["specials"])
        return Step(Duel(bouts, specials, ruleset=rules.id), ())

    def pending(self, state: SiegeState) -> tuple[Decision, ...]:
        return war.pending(state) if isinstance(state, War) else duel.pending(state)

    def in_play(self, state: SiegeState) -> Sequence[Seat]:
        return sorted([*state.humans, state.spider]) if isinstance(state, War) else SEATS

    def choices(self, view: SiegeView, seat: Seat) -> Iterable[SiegeAction]:
        if isinstance(view, War):
            return war_choices.choices(view, seat)
        return duel.choices(view, seat)

    def judge(
        self, view: SiegeView, seat: Seat, action: SiegeAction, sequel: Sequence[SiegeAction]
    ) -> Judgement | None:
        if isinstance(view, War) and isinstance(action, WarAction):
            return war_judging.judge(view, seat, action, sequel)
        if isinstance(view, DuelView) and view.battle and isinstance(action, BattleAction):
            return judging.judge(view.battle, action, judging.IN_A_DUEL)._replace(bout=view.bout)
        return None

    def apply(self, state: SiegeState, seat: Seat, action: SiegeAction, dice: Dice) -> SiegeStep:
        if isinstance(state, War) and isinstance(action, WarAction):
            return war.apply(state, seat, action, dice)
        if isinstance(state, Duel) and isinstance(action, DuelAction):
            return duel.apply(state, seat, action, dice)
        raise Refusal(Reason.OTHER_MODE, phrase("That belongs to Siege's other mode."))

    def reveals(
        self, before: SiegeState, seat: Seat, action: SiegeAction, after: SiegeState
    ) -> bool:
        """The armies of a duel are shown together with a roll, and no order shows another's."""
        return False

    def is_standing(self, action: SiegeAction) -> bool:
        return isinstance(action, Delegate | TakeCommand)

    def may_force(self, state: SiegeState, seat: Seat) -> bool:
        return not isinstance(state, War) or war.may_force(state, seat)

    def presets(self, state: SiegeState, *, computer: bool) -> Sequence[SiegeAction]:
        return (
            presets(computer=computer, in_battle=bool(state.fight))
            if isinstance(state, War)
            else []
        )

    def resign(self, state: SiegeState, seat: Seat, dice: Dice) -> SiegeStep:
        return war.resign(state, seat, dice) if isinstance(state, War) else duel.resign(state, seat)

    def view(self, state: SiegeState, seat: Seat | None) -> SiegeView:
        return standing.seen_by(state, seat) if isinstance(state, War) else duel.view(state, seat)

    def view_events(
        self, events: Sequence[SiegeEvent], seat: Seat | None
    ) -> tuple[SiegeEvent, ...]:
        """No event names a duellist's secret army. Standing orders are for their player alone."""
        return tuple(e for e in events if not isinstance(e, Private) or e.seat == seat)

    def outcome(self, state: SiegeState) -> Outcome | None:
        if isinstance(state, War):
            return None if state.winners is None else Outcome(state.winners)
        return None if state.winner is None else Outcome((state.winner,))

    def scores(self, state: SiegeState) -> Sequence[int]:
        if isinstance(state, War):
            return [state.score_of(seat) for seat in range(len(state.players))]
        if state.bouts > 1 or state.battle is None:
            return state.wins
        return [side.total for side in state.battle.sides]

    def scored_in(self, settings: Settings) -> Words:
        if settings["mode"] == WAR:
            return phrase("Resource hexes")
        return phrase("Bouts won") if int(settings["bouts"]) > 1 else phrase("Dice total")

    def round_begun(self, event: SiegeEvent) -> Round | None:
        return Round.numbered(event.round) if isinstance(event, TurnBegan) else None

    def luck(self, events: Sequence[SiegeEvent]) -> Iterable[Trial]:
        return luck(events)

    def odds(
        self,
        attacker: Sequence[str],
        defender: Sequence[str],
        settings: Settings,
        progress: Progress,
    ) -> Odds:
        rules, specials = RULESETS.named_by(settings), Specials(settings["specials"])
        first, second = (
            [rules.profile(unit, specials) for unit in armies.read_units(rules, ",".join(typed))]
            for typed in (attacker, defender)
        )
        most = max(rules.army_size, rules.stack)
        for side in (first, second):
            if not 1 <= len(side) <= most:
                message = phrase_n(
                    "A side has 1 to {count} unit, and one of these has {size}.",
                    "A side has 1 to {count} units, and one of these has {size}.",
                    most,
                    size=len(side),
                )
                raise Refusal(armies.ArmyReason.WRONG_SIZE, message)
        shown = played_out(rules, (first, second)).chance
        return replace(odds(rules, (first, second), progress), shown=shown)


SIEGE = Siege()
