"""A puzzle, with the answer to every move worked out. As JSON, this is a stored format."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct

from rules.core.dice import ScriptedDice
from rules.siege.battle.actions import Aim, BattleAction
from rules.siege.battle.events import Attacked, BattleEvent
from rules.siege.battle.sequence import resolve
from rules.siege.battle.state import Battle
from rules.siege.duel.state import Duel
from rules.siege.units import Specials

PLAYER, ENEMY = 0, 1

Line = tuple[int, ...]
"""The branches that a player has taken, each by its place."""


class Branch(Struct, frozen=True, array_like=True):
    move: BattleAction
    wins: bool
    sequel: tuple[BattleAction, ...]
    """After a move that wins, all up to the player's next choice. Otherwise, all to the end."""
    branches: "tuple[Branch, ...]" = ()


class Stage(NamedTuple):
    """Where a line has led."""

    battle: Battle
    latest: tuple[BattleEvent, ...]
    """What its last branch brought about, from the die whose special it aims if it does."""
    branches: tuple[Branch, ...]


class Puzzle(Struct, frozen=True):
    battle: Battle
    branches: tuple[Branch, ...]
    """One for each first move that a panel offers."""

    @property
    def key(self) -> BattleAction:
        """The one first move that wins."""
        return next(branch.move for branch in self.branches if branch.wins)

    @property
    def duel(self) -> Duel:
        """The position as a state that the referee plays on from."""
        first, second = (tuple(u.profile.id for u in side.units) for side in self.battle.sides)
        ruleset = self.battle.ruleset
        return Duel(1, Specials.HIGH, (first, second), self.battle, bout=1, ruleset=ruleset)

    def after(self, line: Line) -> Stage:
        stage = Stage(self.battle, (), self.branches)
        for place in line:
            branch = stage.branches[place]
            battle, events = played(stage.battle, (branch.move, *branch.sequel))
            before = _last_blow(stage.latest) if isinstance(branch.move, Aim) else ()
            stage = Stage(battle, (*before, *events), branch.branches)
        return stage


def _last_blow(events: tuple[BattleEvent, ...]) -> tuple[BattleEvent, ...]:
    return events[max(n for n, event in enumerate(events) if isinstance(event, Attacked)) :]


def played(battle: Battle, moves: Iterable[BattleAction]) -> tuple[Battle, tuple[BattleEvent, ...]]:
    events: list[BattleEvent] = []
    for move in moves:
        step = resolve(battle, move, ScriptedDice())
        battle = step.state
        events += step.events
    return battle, tuple(events)


def solution(branches: Sequence[Branch]) -> list[BattleAction]:
    """Return both sides' moves in a line that wins."""
    best = next((branch for branch in branches if branch.wins), None)
    return [best.move, *best.sequel, *solution(best.branches)] if best else []
