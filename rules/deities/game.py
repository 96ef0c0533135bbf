"""Deities in the shared protocol."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial
from random import Random
from typing import Any

from rules.antares import rulebook as antares_rulebook
from rules.antares.game import ANTARES
from rules.antares.model.actions import InSkirmish, Preset
from rules.core.codec import Codec
from rules.core.delegation import Delegate, TakeCommand, presets
from rules.core.dice import Dice
from rules.core.game import LEVELS, Decision, Game, Outcome, Player, Seat, Step
from rules.core.judgement import Judgement
from rules.core.luck import Trial
from rules.core.maps import MAP, MAP_SEEDS, Maps, map_seed, map_text
from rules.core.missions import Mission
from rules.core.odds import Circumstance, Odds, Progress
from rules.core.options import TUTORIAL, Option, Settings, Variant
from rules.core.packs.reading import Packs
from rules.core.refusal import Refusal
from rules.core.rounds import Round
from rules.core.rulebook import Rulebook
from rules.core.text.phrases import Words, phrase, phrase_c, phrase_n
from rules.core.typed.lists import read_counted
from rules.core.typed.names import look_up
from rules.deities.battle.odds import Matchup, odds
from rules.deities.campaign import fighting
from rules.deities.computer import (
    crude,
    hunting,
    judging,
    planner,
    players,
    riding,
    settling_in_peace,
)
from rules.deities.luck import luck
from rules.deities.maps.generating import SIZES, generate
from rules.deities.maps.reading import count_capitals, read_map
from rules.deities.missions import MISSIONS
from rules.deities.model.actions import DeitiesAction, InPrivate, OrderReason, Seated, SetReserve
from rules.deities.model.characters import RIVALS, Character
from rules.deities.model.codec import WorldCodec
from rules.deities.model.engagement import Method
from rules.deities.model.events import News, RoundBegan
from rules.deities.model.ruleset import RULESETS, DeitiesRuleset
from rules.deities.model.state import World
from rules.deities.model.units import Unit
from rules.deities.options import CAMPAIGN, OPTIONS, teams, terms
from rules.deities.packs import PACKS
from rules.deities.revealing import reveals
from rules.deities.rulebook import rulebook_of
from rules.deities.study import STUDY
from rules.deities.turn import sequence
from rules.deities.turn.set_up import new_world, tutorial_island
from rules.deities.world import view
from rules.deities.world.play import Play
from rules.deities.world.score import score_of
from rules.deities.world.view import WorldView
from rules.siege import rulebook as siege_rulebook

_POSITIONS = ("grassland", "city", "walls")
_TERRAIN = f"the defender's tile: {', '.join(_POSITIONS)}"  # unshown
_MOST_SAMPLES, _UNITS_SAMPLED = 40_000, 200_000


class _Maps(Maps):
    def read(self, data: bytes) -> str:
        return read_map(map_text(data)).text()

    def generate(self, settings: Settings, seats: int, seed: int) -> str:
        return generate(seats, seed).text()

    def is_hidden(self, settings: Settings) -> bool:
        return settings["fog"] == "on"


class Deities(Game[World, DeitiesAction, News, WorldView]):
    id = "deities"
    title = phrase_c("a game's title", "Deities")
    pitch = phrase("A small 4X for two to six: found cities, raise armies, and work miracles.")
    designer = "Steven Fletcher"  # unshown
    edition = RULESETS.newest.id.edition
    rulebook = rulebook_of(RULESETS.newest)
    codec: Codec[World, DeitiesAction, News] = WorldCodec()
    computers: Mapping[str, Player[WorldView, DeitiesAction]] = {
        **{level: partial(players.play, level) for level in LEVELS},
        **{each.value: partial(players.play_as, each, "hard") for each in Character},
        "planner": planner.play,
        "deity-rush": crude.deity_rush,
        "settler-spam": crude.settler_spam,
        "knight-march": crude.knight_march,
        "air-raid": crude.air_raid,
        "griffon-hunt": hunting.griffon_hunt,
        "truce-and-settle": settling_in_peace.play,
        "ride-the-leader": riding.ride_the_leader,
        "random": players.at_random,
    }
    rivals: Mapping[str, Words] = {tag: name for tag, (name, _) in RIVALS.items()}
    options: tuple[Option, ...] = OPTIONS
    variants: tuple[Variant, ...] = (CAMPAIGN,)
    study = STUDY
    missions: Mapping[str, Mission] = MISSIONS
    packs: Packs[Any] | None = PACKS
    maps: Maps | None = _Maps()
    circumstances: tuple[Circumstance, ...] = (Circumstance("terrain", _TERRAIN, "grassland"),)

    def editions(self) -> Collection[int]:
        return RULESETS.editions

    def computer(self, level: str, rival: str | None) -> Player[WorldView, DeitiesAction]:
        if rival not in RIVALS or level not in LEVELS:
            return self.computers[level]
        return partial(players.play_as, RIVALS[rival][1], level)

    def rulebooks(self, settings: Settings) -> Mapping[str, Rulebook]:
        rules = RULESETS.named_by(settings)
        own = {self.id: rulebook_of(rules)}
        if Method(settings["battles"]) is Method.RANKS:
            return own
        return own | {
            "siege": siege_rulebook.rulebook_of(rules.siege),
            "antares": antares_rulebook.rulebook_of(rules.antares),
        }

    def seats(self, settings: Settings) -> range:
        most = count_capitals(settings[MAP]) if MAP in settings else max(SIZES)
        return range(min(most, teams(settings, min(SIZES))), most + 1)

    def roles(self, settings: Settings, seats: int) -> Sequence[Words]:
        sides = teams(settings, seats)
        numbers = (seat % sides + 1 for seat in range(seats) if settings["teams"] != "off")
        return [phrase("team {number}", number=number) for number in numbers]

    def teams(self, settings: Settings, seats: int) -> Sequence[int]:
        return [seat % teams(settings, seats) for seat in range(seats)]

    def set_up(self, settings: Settings, seats: int, dice: Dice) -> Step[World, News]:
        rules = RULESETS.named_by(settings)
        if TUTORIAL in settings:
            return Play(tutorial_island(rules, terms(settings, seats)), dice).finish()
        if MAP in settings:
            layout = read_map(settings[MAP])
        else:
            # The lobby may have shown the map of its seed, before the fog was chosen.
            hidden = _Maps().is_hidden(settings)
            layout = generate(seats, dice.roll(MAP_SEEDS) if hidden else map_seed(settings, dice))
        world = new_world(rules, layout, terms(settings, seats), seats, teams(settings, seats))
        return Play(world, dice).finish()

    def pending(self, state: World) -> tuple[Decision, ...]:
        answers = (
            Decision(s, "offer", secret=True, delegated=True) for s in sequence.answers_due(state)
        )
        return (*answers, *sequence.pending(state))

    def in_play(self, state: World) -> Sequence[Seat]:
        return state.living

    def choices(self, view: WorldView, seat: Seat) -> Iterable[DeitiesAction]:
        return sequence.choices(view.world, seat)

    def advice(self, view: WorldView, seat: Seat, rng: Random) -> DeitiesAction:
        battle = view.world.battle
        if battle is None or battle.skirmish is None or battle.loser is not None:
            return super().advice(view, seat, rng)
        action = ANTARES.advice(battle.skirmish, battle.command.side_of(seat), rng)
        assert isinstance(action, InSkirmish)
        return action

    def judge(
        self, view: WorldView, seat: Seat, action: DeitiesAction, sequel: Sequence[DeitiesAction]
    ) -> Judgement | None:
        return judging.judge(view, seat, action, sequel)

    def apply(
        self, state: World, seat: Seat, action: DeitiesAction, dice: Dice
    ) -> Step[World, News]:
        return sequence.apply(state, seat, action, dice)

    def reveals(self, before: World, seat: Seat, action: DeitiesAction, after: World) -> bool:
        return reveals(before, seat, action, after)

    def is_standing(self, action: DeitiesAction) -> bool:
        if isinstance(action, Preset):
            return ANTARES.is_standing(action)
        return isinstance(action, Delegate | TakeCommand | SetReserve | InPrivate | Seated)

    def planned(self, state: World, seat: Seat) -> DeitiesAction | None:
        return fighting.planned(state, seat)

    def presets(self, state: World, *, computer: bool) -> Sequence[DeitiesAction]:
        seated = [Seated(computer)]
        if state.terms.battles is Method.RANKS:
            return seated
        return [*seated, *presets(computer=computer, in_battle=state.battle is not None)]

    def resign(self, state: World, seat: Seat, dice: Dice) -> Step[World, News]:
        return sequence.resign(state, seat, dice)

    def view(self, state: World, seat: Seat | None) -> WorldView:
        return view.view(state, seat)

    def view_events(self, events: Sequence[News], seat: Seat | None) -> tuple[News, ...]:
        return view.view_events(events, seat)

    def outcome(self, state: World) -> Outcome | None:
        return None if state.winners is None else Outcome(state.winners)

    def scores(self, state: World) -> Sequence[int]:
        return [score_of(state, seat).total for seat in range(len(state.civs))]

    def round_begun(self, event: News) -> Round | None:
        return Round.numbered(event.fact.round) if isinstance(event.fact, RoundBegan) else None

    def luck(self, events: Sequence[News]) -> Iterable[Trial]:
        return luck(events)

    def odds(
        self,
        attacker: Sequence[str],
        defender: Sequence[str],
        settings: Settings,
        progress: Progress,
    ) -> Odds:
        rules = RULESETS.named_by(settings)
        bonuses = dict(zip(_POSITIONS, (0, rules.city_bonus, rules.walls_bonus), strict=True))
        bonus = look_up(settings["terrain"], bonuses)
        ours, theirs = _army(rules, attacker), _army(rules, defender)
        matchup = Matchup(rules, ours, theirs, bonus)
        units = len(matchup.attackers) + len(matchup.defenders)
        return odds(matchup, min(_MOST_SAMPLES, _UNITS_SAMPLED // units), progress)


def _army(rules: DeitiesRuleset, typed: Sequence[str]) -> tuple[Unit, ...]:
    ids = read_counted(",".join(typed), {kind.name: id_ for id_, kind in rules.units.items()})
    if not 1 <= len(ids) <= rules.stack:
        message = phrase_n(
            "A side has {count} unit, and not {given}.",
            "A side has 1 to {count} units, and not {given}.",
            rules.stack,
            given=len(ids),
        )
        raise Refusal(OrderReason.LIMIT, message)
    return tuple(Unit.fresh(rules, id_) for id_ in ids)


DEITIES = Deities()
