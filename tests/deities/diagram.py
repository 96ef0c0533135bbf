"""Small worlds from text diagrams, and a table to play them on with scripted dice.

A diagram has a word for each tile: its terrain letter, then its owner's seat if it has one.
`C0` is a city of seat 0.
"""

from msgspec.structs import replace

from rules.core.typed.lists import read_counted
from rules.deities.game import DEITIES
from rules.deities.model.actions import EndTurn, March, Use
from rules.deities.model.armies import WILD, army_key
from rules.deities.model.civilizations import Civilization
from rules.deities.model.kinds import Side
from rules.deities.model.ruleset import RULESETS
from rules.deities.model.state import World, WorldOptions
from rules.deities.turn import demons
from rules.deities.turn.upkeep import upkeep
from rules.deities.world import cities, stacking
from rules.deities.world.play import Play
from rules.deities.world.sight import look_around
from tests.harness.scripting import MISS, Script

RULES = RULESETS.newest
STRIP = "C0 G G G G G G G C1"


def unit_types(text):
    return read_counted(text, {id_: id_ for id_ in RULES.units})


class Board:
    def __init__(self, diagram=STRIP, *, sides="good evil", teams=None, **terms):
        rows = [line.split() for line in diagram.strip().splitlines()]
        words = [word for row in rows for word in row]
        sides = [Side(side) for side in sides.split()]
        terms = {"sealed": False, "fog": False, "designs": False, "cities": 5, "rounds": 25} | terms
        self.world = world = World(
            terms=WorldOptions(**terms),
            width=len(rows[0]),
            terrain="".join(word[0] for word in words).replace("C", "G"),
            owners="".join(word[1:] or "." for word in words),
            teams=(*(seat % (teams or WILD) for seat in range(WILD)), WILD),
            civs=[Civilization(side) for side in sides],
            round=1,
            ruleset=RULESETS.newest.id,
        )
        for tile, word in enumerate(words):
            if word[0] == "C":
                cities.found(world, int(word[1]), tile)
            elif word[0] == "X":
                world.gateways[tile] = int(word[1:] or WILD)
        if terms["fog"]:
            world.memories = dict.fromkeys(world.teams[: len(sides)], "?" * len(words))
            look_around(world)
        self.news = ()

    def tile(self, name):
        return self.world.grid.find(name)

    def put(self, owner, place, units, **fields):
        """Add an army, and return its number."""
        types = unit_types(units) if isinstance(units, str) else units
        recruits = [replace(stacking.recruit(self.world, owner, t), **fields) for t in types]
        army = stacking.new_army(self.world, owner, self.tile(place), recruits)
        look_around(self.world)
        return army.number

    def town(self, place, **fields):
        """Return the city on a tile, after setting any fields."""
        tile = self.tile(place)
        self.world.cities[tile] = replace(self.world.cities[tile], **fields)
        return self.world.cities[tile]

    def civ(self, seat, **fields):
        self.world.amend(seat, **fields)
        return self.world.civs[seat]

    def army(self, number, seat=0):
        return self.world.armies.get(army_key(seat, number))

    def where(self, number, seat=0):
        return self.world.grid.name(self.army(number, seat).tile)

    def units(self, place):
        return [unit for army in self.world.armies_at(self.tile(place)) for unit in army.units]

    def types(self, place):
        return sorted(unit.type for unit in self.units(place))

    def hps(self, place):
        return [unit.hp for unit in self.units(place)]

    def terrain(self, place):
        return self.world.terrain[self.tile(place)]

    def owner(self, place):
        return self.world.owner_of(self.tile(place))

    def do(self, action, *faces, seat=0, rest=MISS):
        self.dice = Script(faces, rest)
        step = DEITIES.apply(self.world, seat, action, self.dice)
        self.world, self.news = step.state, step.events

    def move(self, number, place, *faces, settle=False, **how):
        self.do(March(number, self.tile(place), settle), *faces, **how)

    def use(self, number, ability, *faces, at=None, victim=None, seat=0, **how):
        units = self.army(number, seat).units
        user = next((unit for unit in units if unit.can(ability)), units[0])
        order = Use(number, user.id, ability, at and self.tile(at), victim)
        self.do(order, *faces, seat=seat, **how)

    def end_round(self, *faces, **how):
        for seat in self.world.living:
            if self.world.winners is None:
                self.do(EndTurn(), *faces, seat=seat, **how)

    def upkeep(self, *faces, seat=0, rest=MISS):
        self._run(lambda play: upkeep(play, [seat]), Script(faces, rest))

    def roam(self, *faces, rest=MISS):
        self._run(demons.roam, Script(faces, rest))

    def _run(self, phase, dice):
        play, self.dice = Play(self.world, dice), dice
        phase(play)
        step = play.finish()
        self.world, self.news = step.state, step.events

    def heard(self, seat, kind=object):
        return [n.fact for n in DEITIES.view_events(self.news, seat) if isinstance(n.fact, kind)]

    def seen(self, seat, place):
        armies = DEITIES.view(self.world, seat).world.armies_at(self.tile(place))
        return sorted(unit.type for army in armies for unit in army.units)
