"""Players with one trick each, by which the levels are measured.

Each plays the side that its trick is not for as `normal` does.
"""

from collections.abc import Iterator
from random import Random

from rules.core.delegation import Retreat
from rules.core.game import Seat
from rules.siege.board import Resource
from rules.siege.war import fighting, sequence
from rules.siege.war.actions import WarAction
from rules.siege.war.computer import lines
from rules.siege.war.computer.outlook import Outlook
from rules.siege.war.computer.players import play, play_by
from rules.siege.war.computer.tempers import TEMPERS, Temper
from rules.siege.war.state import War

RAIDER = Temper(nests=5, drive=1, caution=0.3, raids=True)
MARCHER = Temper(
    nests=3,
    income=0.35,
    denial=0.5,
    drive=0.2,
    caution=0.5,
    volley=5.5,
    hunger=7,
    frugality=0.5,
    hops=0.7,
    budgets=True,
    raids=True,
)
GRABBER = MARCHER._replace(nests=1, volley=3, hunt=2, leaps=0.5, raids=False)
CAMPER = GRABBER._replace(bridgeheads=2, hunt=0.5, drive=0.1)
HOPPER = TEMPERS["hard"][1]._replace(stronghold=25, outposts=20, nesting=0.8)


def raid_nests(war: War, seat: Seat, rng: Random) -> WarAction:
    """As the humans, go straight for the nests."""
    return play("normal", war, seat, rng) if seat == war.spider else play_by(RAIDER, war, seat, rng)


def march_with_barrage(war: War, seat: Seat, rng: Random) -> WarAction:
    """As the humans, leap from Village to Village, shoot a nest empty, and walk in."""
    return _march(MARCHER, war, seat, rng)


def grab_land(war: War, seat: Seat, rng: Random) -> WarAction:
    """As the humans, open as `march_with_barrage` does, and then hunt spiders and hold the land."""
    return _march(GRABBER, war, seat, rng)


def camp_at_the_door(war: War, seat: Seat, rng: Random) -> WarAction:
    """As the humans, storm a Village within a move of the nests, fill it with recruits, and sit."""
    return _march(CAMPER, war, seat, rng)


def retreat_into_nests(war: War, seat: Seat, rng: Random) -> WarAction:
    """As the humans, throw a Priestess at the guards beside an empty nest, and retreat into it."""
    if seat != war.spider and sequence.may_order(war, seat):
        outlook = Outlook(war, seat, GRABBER)
        if order := lines.first_order(outlook, _feints(outlook)):
            return order
    elif seat != war.spider and war.fight is not None and war.fight.battle.winner is not None:
        for at in fighting.retreats(war, war.fight):
            if at in war.nests:
                return Retreat(at)
    return grab_land(war, seat, rng)


def _feints(outlook: Outlook) -> Iterator[lines.Line]:
    """Yield the ways to start one battle beside each empty nest, with the fewest guards first."""
    war, ours, theirs = outlook.war, outlook.ours, outlook.theirs
    for nest in war.nests:
        guards = [at for at in war.board.grid.neighbours[nest] if at in theirs]
        if nest not in theirs and not any(at in ours for at in (nest, *guards)):
            for at in sorted(guards, key=theirs.__getitem__):
                yield from lines.ways_to(outlook, at, "priestess-of-trax")


def hop_nests(war: War, seat: Seat, rng: Random) -> WarAction:
    """As the spiders, build nest after nest, and run a chain of them up to a weak stronghold."""
    if seat != war.spider:
        return play("normal", war, seat, rng)
    return play_by(HOPPER, war, seat, rng, "hard")


def _march(temper: Temper, war: War, seat: Seat, rng: Random) -> WarAction:
    if seat == war.spider:
        return play("normal", war, seat, rng)
    if sequence.may_order(war, seat):
        outlook = Outlook(war, seat, temper)
        for tricks in (lines.strikes(outlook), _leaps(outlook)):
            if order := lines.first_order(outlook, tricks):
                return order
    return play_by(temper, war, seat, rng, "hard")


def _leaps(outlook: Outlook) -> Iterator[lines.Line]:
    """Yield the ways to take an empty Village or a hex of two resources, the best first."""
    war = outlook.war
    taken = {*war.held(spiders=False), *outlook.ours, *outlook.theirs}
    land = [at for at in war.board.grid.hexes if war.board.resources(at) and at not in taken]
    for at in sorted(land, key=lambda at: (-outlook.worth(at), outlook.steps_to_front(at))):
        if len(resources := war.board.resources(at)) > 1 or Resource.POPULATION in resources:
            yield from lines.ways_to(outlook, at)


PLAYERS = {
    "nest-raid": raid_nests,
    "barrage-march": march_with_barrage,
    "land-grab": grab_land,
    "village-camp": camp_at_the_door,
    "nest-retreat": retreat_into_nests,
    "nest-hop": hop_nests,
}
