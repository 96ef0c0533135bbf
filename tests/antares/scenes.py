"""Seeded positions in the thick of a fight, and the panels that they give."""

from random import Random

from bot.chat.controls import Desk, Panel
from bot.chat.games.antares.controls import AntaresControls
from rules.antares.game import ANTARES
from rules.antares.model import hexes
from rules.antares.model.actions import Act, StandingReaction
from rules.antares.model.battlefield import Ground, Scenario
from rules.antares.model.state import Phase, Skirmish, Status, Unit
from rules.antares.turn import legality, reactions
from rules.core.dice import CommittedDice
from tests.antares.field import RULES

CONTROLS, NAMES = AntaresControls(), ["Ann", "Bob"]


def desk_at(state, seat=None):
    seat = ANTARES.pending(state)[0].seat if seat is None else seat
    return Desk(ANTARES.view(state, seat), seat, NAMES, NAMES)


def follow(state, path=()):
    return CONTROLS.follow(desk_at(state), path)


def buttons(panel: Panel):
    return {b.label: b.to for row in panel.rows if isinstance(row, list) for b in row}


def melee(seed, letters="ABSTU"):
    """North is up, on a real table. Most units are hurt, and the south's are on Ask me."""
    rng = Random(seed)
    scenario = rng.choice([Scenario.MEETING, Scenario.RELAYS])
    table = RULES.battlefields[scenario].whole()
    state = Skirmish(scenario, table, RULES.game_turns, deployed=(True, True), ruleset=RULES.id)
    state.phase, state.game_turn, state.intensity = Phase.ACTION, rng.choice([2, 6]), 4
    near = (at for at in hexes.HEXES if hexes.distance(at, hexes.read("H6")) <= 5)
    places = rng.sample([at for at in near if table.ground[at] != Ground.BUILDING], len(letters))
    for letter, at in zip(letters, places, strict=True):
        kind, profile = rng.choice(list(RULES.units.items()))
        state.units[letter] = Unit.fresh(letter, kind, at, profile)
        health = rng.randint(1, min(4, profile.health))
        worst = Status.EXHAUSTED if health < profile.health else Status.READY
        status = rng.choice([*[Status.ACTIVE] * 4, Status.READY, worst])
        state.change(letter, health=health, status=status, standing=StandingReaction.ASK)
    return state


def asking(seed, letters="ABSTU"):
    """Return the south being asked about an action, with a unit on a standing reaction."""
    rng, state = Random(seed), melee(seed, letters)
    state.change(letters[-1], standing=rng.choice(list(StandingReaction)))
    acts = [
        a for a in ANTARES.choices(state, 0) if isinstance(a, Act) and a.order in legality.MOVING
    ]
    rng.shuffle(acts)
    for act in sorted(acts, key=lambda act: act.target is None and seed % 4 != 0):
        after = ANTARES.apply(state, 0, act, CommittedDice("any")).state
        if after.phase is Phase.REACTION and after.underway.act == act and reactions.asked(after):
            return after
    return None
