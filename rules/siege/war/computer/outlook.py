"""What a position is worth to one side, hex by hex. The measure is a Militia."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rules.core.game import Seat
from rules.core.hexes import Hex
from rules.siege.battle.estimate import chance, might
from rules.siege.board import Ground, Resource
from rules.siege.ruleset import SiegeRuleset
from rules.siege.war import economy, movement
from rules.siege.war.state import Piece, War

_FAR = 9


class Temper(NamedTuple):
    """How a level of the computer weighs things."""

    caution: float = 0.7
    """The share of the enemy's possible attacks that it expects."""
    drive: float = 0.3
    """What a unit gains by a step towards the front."""
    blood: float = 0.6
    """The weight of the losses in a battle."""
    land: float = 2.5
    endgame: float = 6
    """What a resource hex is worth throughout, and how much more at the end."""
    income: float = 0.15
    nests: float = 0.8
    """What a resource and a nest are worth for each round that is left."""
    cards: float = 2
    thrift: float = 1
    """A factor on what it takes its resources to be worth."""
    noise: float = 0.1
    pools: bool = True
    """Whether it plans attacks from several hexes at once."""
    foresight: int = 0
    """How many of its best orders it tries out, to see what each would leave possible."""


class Band(NamedTuple):
    size: int = 0
    might: float = 0

    def plus(self, other: "Band", sign: int = 1) -> "Band":
        return Band(self.size + sign * other.size, self.might + sign * other.might)


@lru_cache(maxsize=4096)
def band(rules: SiegeRuleset, units: tuple[str, ...]) -> Band:
    return Band(len(units), sum(might(rules.profile(unit)) for unit in units))


def _bands(rules: SiegeRuleset, pieces: Iterable[Piece]) -> dict[Hex, Band]:
    units: dict[Hex, list[str]] = {}
    for piece in pieces:
        units.setdefault(piece.at, []).append(piece.type)
    return {at: band(rules, tuple(types)) for at, types in units.items()}


class Outlook:
    """Holds good for one position."""

    def __init__(self, war: War, seat: Seat, temper: Temper) -> None:
        self.war, self.seat, self.temper = war, seat, temper
        self.reach = movement.Reach(war, seat)
        self.spiders = seat == war.spider
        self.rules = rules = war.rules
        self.ours = _bands(rules, (p for p in war.pieces if war.allied(p.owner, seat)))
        self.theirs = _bands(rules, (p for p in war.pieces if not war.allied(p.owner, seat)))
        self.last_turn = war.round == war.rounds
        self._held = set(war.held(spiders=self.spiders))
        self._threats = {} if self.last_turn else self._find_threats()
        self._steps = self._steps_to_the_front()
        self._worths: dict[Hex, float] = {}
        self._gains: dict[tuple[Hex, Band, int], float] = {}
        draws_for_all = len(self.ours) <= war.board.cards_a_nest * len(war.nests)
        self._card = temper.cards if draws_for_all else 0

    def worth(self, at: Hex) -> float:
        if at not in self._worths:
            self._worths[at] = self._worth(at)
        return self._worths[at]

    def _worth(self, at: Hex) -> float:
        war, temper = self.war, self.temper
        resources = len(war.board.resources(at))
        rounds_left = war.rounds - war.round
        worth = temper.land + temper.endgame / (1 + rounds_left) if resources else 0
        worth += temper.income * resources * rounds_left
        if at in war.nests:
            worth += 40 if len(war.nests) == 1 else temper.nests * rounds_left
        if at in war.board.strongholds:
            others = (other for other in war.board.strongholds if other != at)
            worth += 40 if all(war.holders[other] == war.spider for other in others) else 2
        ford = war.board.ground(at) == Ground.FORD and not self.last_turn
        return worth + 0.2 + (1.5 if ford else 0)

    def value(self, at: Hex, ours: Band) -> float:
        """Return what a hex is worth with so many of the side's units on it."""
        temper, enemy = self.temper, self.theirs.get(at)
        value = 0 if self.last_turn else -temper.drive * ours.size * self._steps.get(at, _FAR)
        if enemy is not None:
            if not ours.size:
                return 0
            wins = chance(*ours, *enemy)
            slain = temper.blood * (2 * wins - 1) * min(ours.might, enemy.might)
            left = Band(max(1, ours.size - enemy.size // 2), max(1, ours.might - enemy.might / 2))
            return value + slain + wins * self.worth(at) * (1 - self._risk(at, left) / 2)
        if not ours.size:
            return self.worth(at) * (1 - self._risk(at, ours)) if at in self._held else 0
        risk = self._risk(at, ours)
        taken = 0.3 if at not in self._held else 0
        value += (self._card if self.spiders else 0) - temper.blood * risk * ours.might / 2
        return value + self.worth(at) * (1 - risk * (1 - taken))

    def gain(self, at: Hex, change: Band, sign: int = 1) -> float:
        if (key := (at, change, sign)) not in self._gains:
            now = self.ours.get(at, Band())
            self._gains[key] = self.value(at, now.plus(change, sign)) - self.value(at, now)
        return self._gains[key]

    def _risk(self, at: Hex, ours: Band) -> float:
        threat = self._threats.get(at)
        return 0 if threat is None else self.temper.caution * chance(*threat, *ours)

    def _find_threats(self) -> dict[Hex, Band]:
        """Return the strongest attack that the enemy could make on each hex in its next turn."""
        war = self.war
        enemy = war.humans[0] if self.spiders else war.spider
        sources = dict(self.theirs)
        for seat in war.humans if self.spiders else [enemy]:
            for at in economy.sites(war, seat):
                sources[at] = sources.get(at, Band()).plus(
                    Band(2, 2) if self.spiders else Band(4, 4)
                )
        food = max(
            economy.income(war, seat)[Resource.FOOD] + war.players[seat].has(Resource.FOOD)
            for seat in war.humans
        )
        threats: dict[Hex, Band] = {}
        reach = movement.Reach(war, enemy)
        for origin, source in sources.items():
            for at, path in reach.ways(origin).items():
                size = min(source.size, food // (len(path) - 1)) if self.spiders else source.size
                total = threats.get(at, Band())
                if size := min(size, self.rules.stack - total.size):
                    threats[at] = total.plus(Band(size, source.might * size / source.size))
        return threats

    def _steps_to_the_front(self) -> dict[Hex, int]:
        board = self.war.board
        prizes = (*self.war.nests, *board.strongholds, *filter(board.resources, board.grid.hexes))
        return board.steps([at for at in prizes if at not in self._held], spiders=self.spiders)
