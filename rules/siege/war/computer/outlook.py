"""What a position is worth to one side, hex by hex. The measure is a Militia."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

from rules.core.game import Seat
from rules.core.hexes import Hex
from rules.siege.battle.estimate import chance, might
from rules.siege.board import Ground, Resource
from rules.siege.ruleset import SiegeRuleset
from rules.siege.units import Faction
from rules.siege.war import economy, faction_actions, movement
from rules.siege.war.computer.hops import cheapest_hop
from rules.siege.war.computer.tempers import Temper
from rules.siege.war.state import Piece, War

_FAR, _THE_WAR, _SWAPPED_METAL = 9, 40, 1
_A_GUARD = 15
_SMALL_STACK = 3
"""A Barrage is not wasted on less."""


class Band(NamedTuple):
    size: int = 0
    might: float = 0

    def plus(self, other: "Band") -> "Band":
        return Band(self.size + other.size, self.might + other.might)

    @property
    def gone(self) -> "Band":
        """The change that its leaving makes to a hex."""
        return Band(-self.size, -self.might)


NOBODY = Band()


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
        self.rounds_left = war.rounds - war.round
        self._worths: dict[Hex, float] = {}
        self._values: dict[Hex, float] = {}
        self._prospects: dict[Hex, float] = {}
        self._held = set(war.held(spiders=self.spiders))
        self._swarms = self.spiders and temper.budgets
        self._besiegers: dict[Hex, float] = {}
        self.threatened = {} if self.last_turn else self._find_threats()
        self._steps = self._steps_to_the_front()
        self._gains: dict[tuple[Hex, Band], float] = {}
        self._card = self._worth_of_a_card()
        self._drive = temper.drive + temper.late_drive / max(1, self.rounds_left)
        if self._swarms and self.rounds_left == 1:
            self._drive = 0
        self._lost = set(war.held(spiders=not self.spiders))
        self._caution = temper.caution * (temper.last_caution if self.rounds_left == 1 else 1)
        self._under_arrows = self._find_barrages() if temper.barrage else set()
        self.in_bowshot = self._find_bowshot() if temper.far_barrage else set()
        self.vital = self._find_vital() if temper.guards else []

    def steps_to_front(self, at: Hex) -> int:
        return self._steps.get(at, _FAR)

    def steps_to_enemy(self, at: Hex) -> int:
        return self._steps_to_enemy.get(at, _FAR)

    @cached_property
    def _steps_to_enemy(self) -> dict[Hex, int]:
        homes = self.war.board.strongholds if self.spiders else self.war.nests
        return self.war.board.steps([*self.theirs, *homes], spiders=self.spiders)

    def worth(self, at: Hex) -> float:
        if at not in self._worths:
            self._worths[at] = self._worth(at)
        return self._worths[at]

    def _worth(self, at: Hex) -> float:
        war, temper, rounds_left = self.war, self.temper, self.rounds_left
        yields = {
            Resource.POPULATION: temper.villages,
            Resource.METAL: temper.mines,
            Resource.MILK: temper.caves,
        }
        resources = sum(yields.get(resource, 1) for resource in war.board.resources(at))
        worth = temper.land + temper.endgame / (1 + rounds_left) if resources else 0
        worth += temper.income * resources * rounds_left
        if at in war.nests:
            worth += _THE_WAR if len(war.nests) == 1 else temper.nests * rounds_left
        if temper.bridgeheads and Resource.POPULATION in war.board.resources(at):
            grid = war.board.grid
            near = sum(grid.distance(at, nest) <= self.rules.stride for nest in war.nests)
            worth += temper.bridgeheads * rounds_left * min(2, near)
        if temper.screen and at not in war.nests and (at in self.threatened or at in self.theirs):
            behind = (nest for nest in war.nests if nest in war.board.grid.neighbours[at])
            worth += temper.screen * max(map(self.worth, behind), default=0)
        if at in war.board.strongholds:
            others = (other for other in war.board.strongholds if other != at)
            last = all(war.holders[other] == war.spider for other in others)
            worth += _THE_WAR if last else temper.stronghold
        ford = war.board.ground(at) == Ground.FORD and not self.last_turn
        return worth + 0.2 + (temper.ford if ford else 0)

    def _worth_of_a_card(self) -> float:
        """Return what the spiders gain by the card that one more hex would draw."""
        war, temper = self.war, self.temper
        nests_are_full = len(self.ours) > war.board.cards_a_nest * len(war.nests)
        if nests_are_full or (temper.budgets and self.rounds_left <= 1):
            return 0
        return temper.cards + temper.early_cards * self.rounds_left

    def value(self, at: Hex, ours: Band) -> float:
        """Return what a hex is worth with so many of the side's units on it."""
        temper, enemy, worth = self.temper, self.theirs.get(at), self.worth(at)
        value = 0 if self.last_turn else -self._drive * ours.size * self.steps_to_front(at)
        if enemy is not None:
            if not ours.size:
                return 0
            wins = chance(*ours, *enemy)
            slain = temper.blood * (2 * wins - 1) * min(ours.might, enemy.might)
            left = Band(max(1, ours.size - enemy.size // 2), max(1, ours.might - enemy.might / 2))
            prize = wins * worth * (1 - self._risk(at, left) * temper.counter)
            hunt = temper.hunt + temper.relief * self._besiegers.get(at, 0)
            hunt -= self._shot(at, left)
            return value + slain + prize * (1 + temper.denial) + wins * hunt
        risk = self._risk(at, ours)
        if not ours.size:
            denied = 0 if at in self._lost else temper.denial
            return worth * (1 - risk) * (denied + (1 if at in self._held else 0))
        if at in self._under_arrows:
            value -= temper.barrage * max(0, ours.might - _SMALL_STACK)
        value -= self._shot(at, ours)
        if at in self.vital:
            value += _A_GUARD * min(ours.might, self._guard_for(at))
        taken = 0.3 if at not in self._held else 0
        losses = temper.blood * risk * ours.might / 2 * temper.exposure
        card = self._card * (1 - risk if self._swarms else 1) if self.spiders else 0
        value += card - losses + self._prospect(at) * (1 - risk)
        return value + worth * (1 - risk * (1 - taken)) * (1 + temper.denial)

    def _prospect(self, at: Hex) -> float:
        """Return what a unit here could take next turn, shared with others that could too."""
        if not self.temper.prospects or self.last_turn:
            return 0
        if at not in self._prospects:
            war, ways = self.war, self.reach.ways
            posts = {*self.ours, *economy.sites(war, self.seat)} - {at}
            shares = (
                self.worth(to)
                / (1 + self.theirs.get(to, NOBODY).size)
                / (1 + sum(to in ways(post) for post in posts))
                for to in ways(at)
                if war.board.resources(to) and to not in self._held and to not in self.ours
            )
            self._prospects[at] = self.temper.prospects * max(shares, default=0)
        return self._prospects[at]

    def total(self) -> float:
        """Return what all that the side holds or stands on is worth."""
        hexes = sorted({*self._held, *self.ours} - set(self.theirs))
        kept = sum(self.worth(at) * (1 - self._risk(at, self.ours.get(at, NOBODY))) for at in hexes)
        peril = _THE_WAR / len(self.vital) ** 2 if self.vital else 0
        return kept * (1 + self.temper.denial) - peril

    def _guard_for(self, at: Hex) -> float:
        """Return the might that a vital hex must have. Against a Barrage, numbers are no help."""
        token = self._swarms and (at in self.in_bowshot or len(self.vital) > 1)
        return 1 if token else self.threatened[at].might + 1

    def _shot(self, at: Hex, ours: Band) -> float:
        """Return what a stack risks to an Archer who walks up to it."""
        exposed = at in self.in_bowshot
        return self.temper.far_barrage * max(0, ours.might - _SMALL_STACK) if exposed else 0

    def gain(self, at: Hex, change: Band) -> float:
        if (gain := self._gains.get((at, change))) is None:
            now = self.ours.get(at, NOBODY)
            if at not in self._values:
                self._values[at] = self.value(at, now)
            gain = self._gains[at, change] = self.value(at, now.plus(change)) - self._values[at]
        return gain

    def _risk(self, at: Hex, ours: Band) -> float:
        if (threat := self.threatened.get(at)) is None:
            return 0
        odds = chance(*threat, *ours) ** self.temper.boldness if ours.size else self.temper.bare
        odds /= 1 + self.temper.effort * ours.might
        if at in self.in_bowshot and at in self.war.nests:
            odds = max(odds, 1 / len(self.war.nests))
        lure = self.temper.lure if at in self.war.nests else 1
        return min(1, self._caution * lure * odds)

    def _find_vital(self) -> list[Hex]:
        """Return the side's last nests or strongholds, if the enemy could attack them all."""
        homes = self.war.nests if self.spiders else self.war.board.strongholds
        held = [at for at in homes if at in self._held]
        return held if all(at in self.threatened for at in held) else []

    def _find_barrages(self) -> set[Hex]:
        """Return the hexes beside Archers who could loose a Barrage in their next turn.

        To shun all that they could walk up to would give away more than a Barrage kills.
        """
        posts = faction_actions.archers(self.war) if self._barrage_is_due() else set()
        return {at for post in posts for at in self.war.board.grid.neighbours[post]}

    def _find_bowshot(self) -> set[Hex]:
        """Return the hexes beside any to which an Archer could walk, as a recruit too."""
        war = self.war
        if not self._barrage_is_due():
            return set()
        wardens = [s for s in war.humans if war.players[s].faction is Faction.WARDENS]
        origins = faction_actions.archers(war).union(*(economy.sites(war, s) for s in wardens))
        ways = movement.Reach(war, wardens[0]).ways
        posts = origins.union(*(ways(at) for at in origins if at not in war.webs))
        return {at for post in posts for at in war.board.grid.neighbours[post]}

    def _barrage_is_due(self) -> bool:
        war, price = self.war, self.rules.barrage.get(Resource.METAL, 0)
        wardens = (s for s in war.humans if war.players[s].faction is Faction.WARDENS)
        metal = [
            war.players[s].has(Resource.METAL) + economy.income(war, s)[Resource.METAL]
            for s in wardens
        ]
        ready = war.next_barrage <= war.round + 1 and sum(metal) + _SWAPPED_METAL >= price
        return self.spiders and bool(metal) and ready

    def _find_threats(self) -> dict[Hex, Band]:
        """Return the strongest attack that the enemy could make on each hex in its next turn."""
        war = self.war
        enemy = war.humans[0] if self.spiders else war.spider
        sources, usual = dict(self.theirs), 2 if self.spiders else 4
        recruits = Band(usual, usual * self.temper.reinforcements)
        for seat in war.humans if self.spiders else [enemy]:
            if self._swarms:
                people = economy.income(war, seat)[Resource.POPULATION]
                usual = min(self.rules.stack, people + war.players[seat].has(Resource.POPULATION))
                recruits = Band(usual, usual * self.temper.reinforcements)
            for at in economy.sites(war, seat):
                sources[at] = sources.get(at, NOBODY).plus(recruits)
        food = max(
            economy.income(war, seat)[Resource.FOOD] + war.players[seat].has(Resource.FOOD)
            for seat in war.humans
        )
        threats: dict[Hex, Band] = {}
        reach = movement.Reach(war, enemy)
        for origin, source in sources.items():
            if self._swarms and origin in war.webs:
                continue
            for at, path in reach.ways(origin).items():
                if self._swarms and at in war.nests:
                    self._besiegers[origin] = self._besiegers.get(origin, 0) + self.worth(at)
                size = min(source.size, food // (len(path) - 1)) if self.spiders else source.size
                total = threats.get(at, NOBODY)
                if size := min(size, self.rules.stack - total.size):
                    threats[at] = total.plus(Band(size, source.might * size / source.size))
        return threats | (self._find_hops(threats) if self.temper.hops else {})

    def _find_hops(self, threats: dict[Hex, Band]) -> dict[Hex, Band]:
        """Return the attacks on the strongholds that new nests would add to these."""
        war, found = self.war, {}
        homes = [at for at in war.board.strongholds if at in self._held]
        power = war.players[war.spider].has(Resource.POWER)
        power += economy.cards(war) * (1 + self.rules.most_power) // 2
        power //= max(1, len(homes))
        for at in homes:
            if hop := cheapest_hop(war, at, power):
                size = min(self.rules.stack, power - hop.power)
                attack = Band(size, size * self.temper.hops)
                found[at] = max(attack, threats.get(at, NOBODY), key=lambda band: band.might)
        return found

    def _steps_to_the_front(self) -> dict[Hex, int]:
        board = self.war.board
        prizes = (*self.war.nests, *board.strongholds, *filter(board.resources, board.grid.hexes))
        prizes = self.war.nests if self.temper.raids else prizes
        return board.steps([at for at in prizes if at not in self._held], spiders=self.spiders)
