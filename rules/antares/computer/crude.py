"""Players with one trick each, which test whether it pays. Elsewhere they play as `normal`."""

from collections.abc import Callable, Iterable, Iterator
from random import Random
from typing import NamedTuple

from rules.antares.computer import players
from rules.antares.computer.bearings import far_edge, gaps, open_objectives
from rules.antares.computer.judgement import Judge
from rules.antares.model import hexes
from rules.antares.model.actions import (
    Act,
    AntaresAction,
    Deploy,
    Muster,
    Order,
    Pass,
    PlaceUnit,
    Priority,
    SetPriority,
    SetStanding,
    StandingReaction,
)
from rules.antares.model.battlefield import Scenario
from rules.antares.model.hexes import COLUMNS, OFF_FIELD, Hex
from rules.antares.model.ruleset import AntaresRuleset, Profile
from rules.antares.model.state import Phase, Skirmish, Status, Unit
from rules.antares.turn import movement, scoring
from rules.antares.turn.choices import acts
from rules.core.game import Player, Seat

_SEEN, _COVERED = 0.4, 0.3
"""In hexes of the way: the cost of each enemy who sees a hex, and the worth of its cover."""
_WORTH_A_HALT = 0.8


class Trick(NamedTuple):
    suits: Callable[[Skirmish, Seat], bool]
    prefers: Callable[[Profile], tuple[float, ...]]
    """How it ranks the units that it can buy."""
    wishes: Callable[[Skirmish, Seat], Iterator[Act]]
    """The first of these is its action."""
    most_units: int | None = None
    posts: tuple[Hex, ...] = ()
    """Where its units deploy, as seen from the north."""
    standing: StandingReaction = StandingReaction.FIRE
    priority: Priority = Priority.FIRST

    def play(self, skirmish: Skirmish, seat: Seat, rng: Random) -> AntaresAction:
        if self.suits(skirmish, seat):
            if skirmish.phase is Phase.SET_UP:
                return next(self._set_up(skirmish, seat))
            if skirmish.phase is Phase.ACTION:
                return next(self.wishes(skirmish, seat), Pass())
        return players.play("normal", skirmish, seat, rng)

    def _set_up(self, skirmish: Skirmish, seat: Seat) -> Iterator[AntaresAction]:
        if not (units := skirmish.side(seat)):
            yield Muster(self._force(skirmish.rules))
        if any(unit.standing is not self.standing for unit in units):
            yield SetStanding(None, self.standing)
        if skirmish.presets[seat] is not self.priority:
            yield SetPriority(self.priority)
        for unit, post in zip(units, self.posts, strict=False):
            at = hexes.opposite(post) if seat else post
            if unit.at != at and skirmish.battlefield.admits(at):
                yield PlaceUnit(unit.id, at)
        yield Deploy()

    def _force(self, rules: AntaresRuleset) -> tuple[str, ...]:
        force: list[str] = []
        points, most = rules.points, self.most_units or rules.most_units
        for id_, unit in sorted(
            rules.units.items(), key=lambda u: self.prefers(u[1]), reverse=True
        ):
            number = min(points // unit.points, unit.limit or most, most - len(force))
            force += [id_] * number
            points -= number * unit.points
        return tuple(force)


def _run(skirmish: Skirmish, seat: Seat) -> Iterator[Act]:
    """Take the units to the far edge, one after another."""
    yield from _advances(skirmish, _able(skirmish, seat), far_edge(skirmish.battlefield, seat))
    yield from _rests(skirmish, seat, Status.EXHAUSTED)
    yield from _attacks(skirmish, seat, least=-float("inf"))


def _stand(skirmish: Skirmish, seat: Seat) -> Iterator[Act]:
    """Wait for the enemy, and shoot at whoever comes."""
    yield from _attacks(skirmish, seat)
    yield from _rests(skirmish, seat, Status.EXHAUSTED)
    yield from _rests(skirmish, seat, Status.READY)


def _charge(skirmish: Skirmish, seat: Seat) -> Iterator[Act]:
    """Run at the enemy, and think of objectives only as they score."""
    if skirmish.actions_after() < 2 and scoring.scores_this_game_turn(skirmish):
        yield from _seizures(skirmish, seat)
    yield from _attacks(skirmish, seat, least=_WORTH_A_HALT)
    yield from _rests(skirmish, seat, Status.EXHAUSTED)
    if enemies := tuple(enemy.at for enemy in skirmish.side(1 - seat)):
        yield from _advances(skirmish, _able(skirmish, seat), enemies)
    yield from _seizures(skirmish, seat)


def _squat(skirmish: Skirmish, seat: Seat) -> Iterator[Act]:
    """Put a unit on every objective, and never leave one."""
    yield from _rests(skirmish, seat, Status.EXHAUSTED)
    yield from _seizures(skirmish, seat)
    for act in _attacks(skirmish, seat):
        holds = scoring.at_objective(skirmish.battlefield, skirmish.units[act.unit].at)
        if act.to is None or not holds or scoring.at_objective(skirmish.battlefield, act.to):
            yield act
    yield from _rests(skirmish, seat, Status.READY)


def _able(skirmish: Skirmish, seat: Seat) -> list[Unit]:
    return [unit for unit in skirmish.side(seat) if not unit.shaken]


def _rests(skirmish: Skirmish, seat: Seat, status: Status) -> Iterator[Act]:
    for unit in sorted(skirmish.side(seat), key=lambda unit: -unit.health):
        if unit.status is status:
            yield Act(unit.id, Order.REST)


def _attacks(skirmish: Skirmish, seat: Seat, least: float = 0) -> list[Act]:
    judge = Judge(skirmish)
    each = (act for unit in _able(skirmish, seat) for act in acts(skirmish, unit) if act.target)
    worths = {act: worth for act in each if (worth := judge.worth(act)) > least}
    return sorted(worths, key=worths.__getitem__, reverse=True)


def _seizures(skirmish: Skirmish, seat: Seat) -> Iterator[Act]:
    """Send units that hold nothing alone to where the side has nobody, empty objectives first."""
    field, enemies = skirmish.battlefield, skirmish.side(1 - seat)
    free = [
        unit
        for unit in _able(skirmish, seat)
        if not any(scoring.claims(unit, o) for o in open_objectives(skirmish, unit))
    ]
    for objective in sorted(
        field.objectives, key=lambda o: any(scoring.claims(enemy, o) for enemy in enemies)
    ):
        if not any(scoring.claims(unit, objective) for unit in skirmish.side(seat)):
            ring = tuple(at for at in hexes.HEXES if scoring.beside(at, objective))
            yield from _advances(skirmish, free, ring)


def _advances(skirmish: Skirmish, units: Iterable[Unit], goal: tuple[Hex, ...]) -> Iterator[Act]:
    """Yield each unit's best Manoeuvre that gains ground, the nearest unit's first."""
    field = skirmish.battlefield
    gap = gaps(field.ground, goal)
    for unit in sorted(units, key=lambda unit: gap[unit.at]):
        ways = movement.ways(skirmish, unit, Order.MANOEUVRE)
        if OFF_FIELD in ways:
            yield Act(unit.id, Order.MANOEUVRE, OFF_FIELD)
        elif costs := {
            at: gap[at] + _SEEN * _seen_by(skirmish, unit, at) - _COVERED * field.gives_cover(at)
            for at in ways
            if gap[at] < gap[unit.at]
        }:
            yield Act(unit.id, Order.MANOEUVRE, min(costs, key=costs.__getitem__))


def _seen_by(skirmish: Skirmish, unit: Unit, at: Hex) -> int:
    return sum(
        hexes.inches(enemy.at, at) <= enemy.profile.range
        and skirmish.battlefield.in_sight(enemy.at, at)
        for enemy in _able(skirmish, 1 - unit.seat)
    )


def _attacking(skirmish: Skirmish, seat: Seat) -> bool:
    return skirmish.attacker == seat


def _defending(skirmish: Skirmish, seat: Seat) -> bool:
    return skirmish.attacker == 1 - seat


def _in_relays(skirmish: Skirmish, seat: Seat) -> bool:
    return skirmish.scenario is Scenario.RELAYS


_TRICKS = {
    "lone-runner": Trick(
        _attacking, lambda u: (u.resist,), _run, most_units=1, standing=StandingReaction.COVER
    ),
    "flank-run": Trick(
        _attacking,
        lambda u: (u.resist, u.models),
        _run,
        posts=tuple(range(COLUMNS, 2 * COLUMNS)),
        standing=StandingReaction.COVER,
    ),
    "levy-wall": Trick(_defending, lambda u: (u.models,), _stand, posts=(1, 3, 6, 8, 10, 12, 14)),
    "scout-screen": Trick(_defending, lambda u: (u.limit is not None, u.range), _stand),
    "assault-charge": Trick(
        lambda skirmish, _: skirmish.attacker is None,
        lambda u: (u.wounds, u.strength, u.accuracy),
        _charge,
    ),
    "relay-squat": Trick(
        _in_relays,
        lambda u: (u.limit is not None, u.strike, u.models),
        _squat,
        priority=Priority.SECOND,
    ),
    "levy-squat": Trick(
        _in_relays,
        lambda u: (u.models,),
        _squat,
        standing=StandingReaction.COVER,
        priority=Priority.SECOND,
    ),
}
CRUDE_PLAYERS: dict[str, Player[Skirmish, AntaresAction]] = {
    name: trick.play for name, trick in _TRICKS.items()
}
