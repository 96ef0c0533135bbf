"""Small skirmishes on a bare table, played with scripted dice."""

from rules.antares.game import ANTARES
from rules.antares.model import hexes
from rules.antares.model.actions import Act, Order, StandingReaction
from rules.antares.model.battlefield import Battlefield, Scenario
from rules.antares.model.forces import read_units
from rules.antares.model.ruleset import RULESETS
from rules.antares.model.state import Phase, Skirmish, Unit
from rules.antares.turn import game_turn
from rules.antares.turn.play import Play
from tests.harness.scripting import MISS, Script

RULES = RULESETS.newest
at = hexes.read


class Field:
    """`Field("A rifle A5, S levy E5", terrain="W C5")`. North is up, in a long game turn.

    Units never react unless a test says so, and unscripted dice show 10.
    """

    def __init__(self, units, terrain="", scenario=Scenario.MEETING, objectives=(), **fields):
        ground = ["."] * len(hexes.HEXES)
        for letter, *places in (entry.split() for entry in terrain.split(",") if entry):
            for place in places:
                ground[at(place)] = letter
        battlefield = Battlefield("".join(ground), tuple((at(place),) for place in objectives))
        defaults = {"deployed": (True, True), "phase": Phase.ACTION, "game_turn": 1, "intensity": 9}
        defaults |= {"game_turns": RULES.game_turns, "ruleset": RULES.id}
        self.state = Skirmish(scenario, battlefield, **defaults | fields)
        for letter, name, place in (entry.split() for entry in units.split(",")):
            [kind] = read_units(RULES, name)
            self.state.units[letter] = Unit.fresh(letter, kind, at(place), RULES.units[kind])
            self.state.change(letter, standing=StandingReaction.NONE)

    def __getitem__(self, letter):
        return self.state.units.get(letter)

    def set(self, letters, **fields):
        for letter in letters:
            self.state.change(letter, **fields)
        return self

    def where(self, letter):
        return hexes.name(self[letter].at)

    @property
    def awaited(self):
        return [(decision.seat, decision.kind) for decision in ANTARES.pending(self.state)]

    def do(self, action, *faces, seat=None, rest=MISS):
        self.dice = Script(faces, rest)
        step = ANTARES.apply(
            self.state, self.awaited[0][0] if seat is None else seat, action, self.dice
        )
        self.state, self.events = step.state, step.events
        assert not self.dice.faces
        return self

    def order(self, letter, order, to=None, target=None, dice=(), **how):
        return self.do(Act(letter, Order(order), to and at(to), target), *dice, **how)

    def begin_turn(self, *faces):
        play = Play(self.state, Script(faces))
        game_turn.begin(play)
        self.state, self.events = play.skirmish, play.events
        return self

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]
