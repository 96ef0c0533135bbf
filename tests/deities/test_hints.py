"""What a hint's reason claims is so, by a reckoning that shares nothing with the computer's."""

import math
import re
from itertools import pairwise

from bot.chat.games.deities import hints
from bot.registry import GAMES
from rules.core.options import settle
from rules.core.self_play import play_match
from rules.deities.computer.rationales import Because
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import Buy, SetQueue
from rules.deities.model.cities import Holding
from rules.deities.model.units import Unit
from rules.deities.world import production
from rules.deities.world.survey import Survey
from tests.released.play import desk_at

GAME, _, CONTROLS = GAMES["deities"]
TOWARDS = [because for because in Because if because.name.startswith("TOWARDS")]


class Hinted:
    """A hint with the position in which it is given. Each check is named for its claim."""

    def __init__(self, desk, action, found):
        self.view, self.world, self.seat = desk.view, desk.view.world, desk.seat
        self.action, self.tile, self.hint = action, found.tile, CONTROLS.explain(desk, action)
        own = {army.number: army for army in self.world.armies_of(self.seat)}
        self.army = own.get(getattr(action, "army", None))
        armies = self.world.armies.values()
        self.enemies = [army for army in armies if not self.world.allied(army.owner, self.seat)]
        self.city = self.world.cities.get(self.tile)

    def steps(self, one, other):
        (y, x), (v, u) = (divmod(tile, self.world.width) for tile in (one, other))
        return max(abs(x - u), abs(y - v))

    def can(self, *abilities):
        return any(unit.can(ability) for unit in self.army.units for ability in abilities)

    def reach(self, tile, turns=1):
        """Whether some enemy could strike there in so many turns, if nothing were in its way."""
        fighters = ((a.tile, u) for a in self.enemies for u in a.units if u.kind.attack)
        return any(self.steps(at, tile) <= turns * u.kind.movement + 1 for at, u in fighters)

    def can_be_entered(self, tile):
        """Whether some enemy could walk or fly onto a tile in one turn."""
        for army in self.enemies:
            terrain, found = self.world.terrain, {army.tile}
            ground = [t for t, letter in enumerate(terrain) if army.flying or letter != "W"]
            for _ in range(max(u.kind.movement * bool(u.kind.attack) for u in army.units)):
                found |= {t for t in ground if any(self.steps(t, at) == 1 for at in found)}
            if tile in found:
                return True
        return False

    def is_free(self, tile):
        owner = self.world.owner_of(tile)
        own = owner is not None and self.world.allied(owner, self.seat)
        return self.world.terrain[tile] in "GP?" and not own

    def is_enemy_site(self):
        claimed = any(self.tile in c.sites and c.seat != self.seat for c in self.world.claims)
        foreign = self.world.owner_of(self.tile) not in (None, self.seat)
        return claimed or (self.world.terrain[self.tile] in "SX" and foreign)

    def has_temple(self):
        own = self.city.owner == self.seat
        return own and Holding.TEMPLE in self.city.holdings and self.can(Ability.PRAY)

    def chance(self):
        figures = re.findall(r"(\d+)%", self.hint.move)
        return min(map(int, figures)) if figures and "cannot" not in self.hint.move else 0

    @property
    def item(self):
        return self.action.unit if isinstance(self.action, Buy) else self.action.items[0]

    @property
    def recruit(self):
        return Unit.fresh(self.world.rules, self.item)

    def is_quickest(self):
        rules, civ = self.world.rules, self.world.civs[self.seat]

        def turns(item):
            lacking = production.cost(rules, item) - self.city.labor
            return max(1, math.ceil(lacking / production.labor_rate(rules, self.city)))

        return turns(self.item) == min(map(turns, production.buildable(rules, civ, self.city)))


def strength(army):
    return sum((unit.kind.attack + unit.kind.defense) * unit.hp for unit in army.units)


CHECKS = {
    Because.JUDGEMENT: lambda h: "nothing better" in h.hint.reason,
    Because.CITY_SITE: lambda h: (
        h.can(Ability.BUILD_CITY)
        and h.world.terrain[h.tile] in "GPD"
        and all(h.steps(h.tile, city) > 1 for city in h.world.cities)
    ),
    Because.TOWARDS_TEMPLE: Hinted.has_temple,
    Because.TOWARDS_HEARTLAND: lambda h: (
        h.world.heartland >> h.tile & 1 and h.can(Ability.CONSECRATE, Ability.CREATE_DEMON_GATEWAY)
    ),
    Because.TOWARDS_GATEWAY: lambda h: (
        h.world.terrain[h.tile] == "X" and h.can(Ability.CLOSE_DEMONIC_GATEWAY)
    ),
    Because.TOWARDS_ENEMY_SITE: Hinted.is_enemy_site,
    Because.TOWARDS_HOME: lambda h: (
        h.city.owner == h.seat and h.can(Ability.JOIN_CITY, Ability.LABOR_IN_CITY)
    ),
    Because.TOWARDS_DESERT: lambda h: (
        h.world.terrain[h.tile] == "D" and h.can(Ability.RESTORE_TILE)
    ),
    Because.TOWARDS_FRIEND: lambda h: any(
        army.owner == h.seat and strength(army) > strength(h.army)
        for army in h.world.armies_at(h.tile)
    ),
    Because.TOWARDS_ENEMY_CITY: lambda h: (
        h.world.terrain[h.tile] == "C" and not (h.city and h.world.at_peace(h.city.owner, h.seat))
    ),
    Because.TOWARDS_LAND: lambda h: h.is_free(h.tile),
    Because.TAKES_LAND: lambda h: h.tile == h.action.to and h.is_free(h.tile),
    Because.TAKES_ENEMY_SITE: lambda h: h.tile == h.action.to and h.is_enemy_site(),
    Because.ESCAPES: lambda h: h.reach(h.army.tile) and not h.can_be_entered(h.tile),
    Because.IN_DANGER: lambda h: h.reach(h.army.tile),
    Because.DEFENDS: lambda h: h.reach(h.tile, turns=2),
    Because.IN_TEMPLE: lambda h: h.army.tile == h.tile and h.has_temple(),
    Because.SIZE_COUNTS: lambda h: any(
        army.number == h.action.into for army in h.world.armies_at(h.army.tile)
    ),
    Because.PRIEST_APART: lambda h: any(
        unit.can(Ability.PRAY) for unit in h.army.units if unit.id in h.action.units
    ),
    Because.SPREADS_OUT: lambda h: any(
        h.is_free(tile) and h.steps(tile, h.army.tile) <= 3 for tile in range(len(h.world.terrain))
    ),
    Because.UNDEFENDED: lambda h: not h.world.armies_at(h.tile),
    Because.GOOD_ODDS: lambda h: h.chance() >= 50,
    Because.LAST_CHANCE: lambda h: h.chance() <= 50 and h.is_enemy_site() and h.world.claims,
    Because.WORTH_THE_RISK: lambda h: h.chance() <= 50,
    Because.ROOM_FOR_A_CITY: lambda h: (
        h.recruit.can(Ability.BUILD_CITY) and h.world.civs[h.seat].founded < h.world.terms.cities
    ),
    Because.PRIEST: lambda h: h.recruit.can(Ability.PRAY),
    Because.CITIZEN: lambda h: h.recruit.can(Ability.JOIN_CITY),
    Because.SOLDIER: lambda h: h.recruit.kind.attack,
    Because.LAND_LEFT: lambda h: (
        h.recruit.kind.movement and any(map(h.is_free, range(len(h.world.terrain))))
    ),
    Because.HOLDING: lambda h: h.item in list(Holding) and h.item not in h.city.holdings,
    Because.QUICKEST: lambda h: isinstance(h.action, SetQueue) and h.is_quickest(),
}


def hinted(seed, **options):
    """Yield the reason for each move of the computer that gives the hints, in a game of its own."""
    line_up = [GAME.computers["hard"], GAME.computers["normal"]]
    match = play_match(GAME, settle(GAME.options, options), line_up, seed, 0)
    for before, move in pairwise(match.moves):
        if move.seat == 0:
            desk = desk_at(GAME, before.position.state, 0)
            if found := hints.rationale(desk.view, Survey(desk.view.world, 0), move.action):
                yield found.because, Hinted(desk, move.action, found)


def check(because, case):
    assert CHECKS[because](case), (because, case.hint)
    if because in TOWARDS:
        assert case.steps(case.action.to, case.tile) < case.steps(case.army.tile, case.tile)
    return because


def test_every_reason_holds_where_it_is_given(rough_odds):
    assert CHECKS.keys() == set(Because)
    games = hinted(1, rounds="15"), hinted(3, fog="on"), hinted(5, rounds="15", battles="dice")
    given = [check(because, case) for game in games for because, case in game]
    assert len(set(given)) > 12
    assert given.count(Because.JUDGEMENT) < len(given) / 4
