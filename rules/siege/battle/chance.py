"""The attacker's chance as players are shown it, found by playing the battle out.

The normal computer plays both sides. Where `odds_played_out`, lopsided battles go by this. So
every number here and in `rolls` is a rule: to change one, first move it into the ruleset.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from math import ceil, floor, fsum, sqrt
from random import Random
from typing import Self

from msgspec import Struct

from rules.core.dice import ScriptedDice
from rules.core.questions import ask
from rules.core.ruleset import RulesetId
from rules.core.text.phrases import Words, phrase
from rules.siege.battle import network
from rules.siege.battle.computer import ENDGAME, play_out
from rules.siege.battle.odds import exact_chance
from rules.siege.battle.rolls import Cup, nth_roll
from rules.siege.battle.sequence import Armies, begin
from rules.siege.battle.solver import Solver
from rules.siege.ruleset import RULESETS, SiegeRuleset
from rules.siege.units import Profile

_ROUND, _ROUGH = 8, 32
"""The playouts between two looks at the error, and those of a rough count."""
_FINE, _COARSE = 2, 3.5
"""The standard errors to get down to, in points."""
_LARGE, _FAIR_TRIAL = 12, 96
"""A battle of more units than the first settles for the coarse error, after so many playouts."""
_STEPS = 1, 2, 5

_nameless = lru_cache(maxsize=1024)(Profile)
"""The engine's caches find the same object much sooner than an equal one."""


class Count(Struct, frozen=True):
    """What the playouts so far have come to."""

    share: float = 0.5
    error: float = 50
    """The standard error, in points."""
    settled: bool = False
    playouts: tuple[tuple[int, float], ...] = ()
    """Until it is settled: the lead in pips at each roll, and the attacker's win."""

    @property
    def step(self) -> int:
        """The share is shown to the nearest so many points, never fewer than its error."""
        return next((step for step in _STEPS if step >= self.error), _STEPS[-1])

    @property
    def percent(self) -> int:
        """Never a certainty."""
        return min(99, max(1, self.step * round(100 * self.share / self.step)))

    @property
    def chance(self) -> float:
        return self.percent / 100

    @property
    def words(self) -> Words:
        """Give the figure, or until it is settled the range in which it lies."""
        if self.settled:
            return phrase("about {percent}%", percent=self.percent)
        low, high = ((100 * self.share + side * 2 * self.error) / 5 for side in (-1, 1))
        return phrase("{low}–{high}%", low=max(0, 5 * floor(low)), high=min(100, 5 * ceil(high)))


class Matchup(Struct, frozen=True, cache_hash=True):
    """The question of a battle's chance. Names and the order of the units are no part of it."""

    ruleset: RulesetId
    armies: tuple[tuple[Profile, ...], tuple[Profile, ...]]
    elixir: int | None
    rough: bool

    @classmethod
    def of(
        cls, rules: SiegeRuleset, armies: Armies, elixir: int | None = None, *, rough: bool = False
    ) -> Self:
        return cls(rules.id, (_bare(armies[0]), _bare(armies[1])), elixir, rough)

    def guess(self) -> Count:
        return Count() if all(self.armies) else Count(float(not self.armies[1]), 0, settled=True)

    def is_settled(self, answer: Count) -> bool:
        return answer.settled

    def improve(self, answer: Count) -> Count:
        rules, units = RULESETS[self.ruleset], sum(map(len, self.armies))
        ours, theirs = (
            Cup(len(army), side == self.elixir) for side, army in enumerate(self.armies)
        )
        if units <= ENDGAME and not self.rough:
            return Count(float(exact_chance(rules, self.armies, (ours, theirs))), 0, settled=True)
        playouts, solver = list(answer.playouts), Solver()
        armies, rng = (_bare(self.armies[0]), _bare(self.armies[1])), Random(len(playouts))
        for number in range(len(playouts), len(playouts) + _ROUND):
            first, second = nth_roll(ours, theirs, number)
            battle = begin(rules, armies, 0, ScriptedDice(first + second)).state
            playouts.append((sum(first) - sum(second), float(play_out(battle, rng, solver))))
        count = _counted(playouts)
        if self.rough:
            settled = len(playouts) >= _ROUGH
        else:
            coarse = units > _LARGE and len(playouts) >= _FAIR_TRIAL and 1 < count.percent < 99
            settled = count.error <= (_COARSE if coarse else _FINE)
        return Count(count.share, count.error, settled=True) if settled else count


def _bare(army: Iterable[Profile]) -> tuple[Profile, ...]:
    units = (
        _nameless(
            "", "", u.attack, u.defense, u.life, u.special, u.triggers, None, u.weight, u.armed
        )
        for u in army
    )
    return tuple(
        sorted(
            units,
            key=lambda u: (u.life, u.defense, u.attack, u.special or "", u.triggers, u.weight),
            reverse=True,
        )
    )


def _counted(playouts: list[tuple[int, float]]) -> Count:
    """The sample is even in the lead, so only what differs between like leads is left to luck.

    One surprise is added, or a short run of like results would pass for certain.
    """
    wins = [win for _, win in sorted(playouts, key=lambda playout: playout[0])]
    scatter = 1 + fsum((a - b) * (a - b) for a, b in pairwise(wins)) / 2
    return Count(fsum(wins) / len(wins), 100 * sqrt(scatter) / len(wins), False, tuple(playouts))


def played_out(
    rules: SiegeRuleset, armies: Armies, elixir: int | None = None, *, rough: bool = False
) -> Count:
    """`elixir` is the side, 0 for the attacker's, that will reroll its poor dice.

    A `rough` count, good to about seven points, is for weighing a plan and not for showing.
    """
    return ask(Matchup.of(rules, armies, elixir, rough=rough))


def by_the_rules(
    rules: SiegeRuleset, armies: Armies, elixir: int | None = None, *, rough: bool = False
) -> float:
    """Return the chance by which this edition's game is played."""
    if rules.odds_played_out:
        return played_out(rules, armies, elixir, rough=rough).chance
    return network.winning_chance(*armies, elixir)
