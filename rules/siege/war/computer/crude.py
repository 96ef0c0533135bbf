"""Players with one trick each, by which the levels are measured.

Each plays the side that its trick is not for as `normal` does.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from rules.core.dice import ScriptedDice
from rules.core.game import Seat
from rules.core.hexes import Hex
from rules.core.refusal import Refusal
from rules.siege.board import Resource
from rules.siege.units import Species
from rules.siege.war import choices, economy, movement, orders, sequence
from rules.siege.war.actions import Barrage, March, Order, Recruit, Swap, WarAction
from rules.siege.war.computer.outlook import Band, Outlook
from rules.siege.war.computer.players import play, play_by
from rules.siege.war.computer.tempers import Temper
from rules.siege.war.play import Play
from rules.siege.war.state import War

Line = Sequence[Order]
"""Orders that are given one after another, in one turn."""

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
    budgets=True,
    raids=True,
)
_FOR_METAL = (), *((Swap(give, Resource.METAL),) for give in (Resource.POPULATION, Resource.FOOD))


def raid_nests(war: War, seat: Seat, rng: Random) -> WarAction:
    """As the humans, go straight for the nests."""
    return play("normal", war, seat, rng) if seat == war.spider else play_by(RAIDER, war, seat, rng)


def march_with_barrage(war: War, seat: Seat, rng: Random) -> WarAction:
    """As the humans, leap from Village to Village, shoot a nest empty, and walk in."""
    if seat == war.spider:
        return play("normal", war, seat, rng)
    if sequence.may_order(war, seat):
        outlook = Outlook(war, seat, MARCHER)
        for line in (*_strikes(outlook), *_leaps(outlook)):
            if _can_be_played(war, seat, line):
                return line[0]
    return play_by(MARCHER, war, seat, rng, "hard")


def _can_be_played(war: War, seat: Seat, line: Line) -> bool:
    trial = Play(war, ScriptedDice(()))
    try:
        for order in line:
            orders.give(trial, seat, order)
    except Refusal:
        return False
    return True


def _ways_to(outlook: Outlook, to: Hex, unit: str | None = None) -> Iterator[Line]:
    """Yield the ways to bring one unit to a hex, the shortest first. It may be a new recruit."""
    war, seat = outlook.war, outlook.seat
    recruit = unit or war.rules.basic_units[Species.HUMANS]
    sites = economy.sites(war, seat)
    origins = [at for at in {*choices.posts(war, seat), *sites} if to in outlook.reach.ways(at)]
    for at in sorted(origins, key=lambda at: (len(outlook.reach.ways(at)[to]), at)):
        there = [piece.type for piece in reversed(movement.free_pieces(war, seat, at))]
        for kind in dict.fromkeys(there):
            if unit in (None, kind):
                yield (March(at, to, (kind,)),)
        if at in sites:
            yield Recruit(at, recruit), March(at, to, (recruit,))


def _strikes(outlook: Outlook) -> Iterator[Line]:
    """Yield the ways to walk into a nest, after a Barrage if it has a guard."""
    war = outlook.war
    for nest in sorted(war.nests, key=lambda at: -outlook.theirs.get(at, Band()).might):
        if nest in outlook.ours:
            continue
        entries = list(_ways_to(outlook, nest))
        if nest not in outlook.theirs:
            yield from entries
        elif war.round >= war.next_barrage:
            posts = [at for at in war.board.grid.neighbours[nest] if at not in outlook.theirs]
            approaches = [way for at in posts for way in _ways_to(outlook, at, "archer")]
            entries += [(March(at, nest, ("archer",)),) for at in posts]
            for swaps, approach, entry in product(_FOR_METAL, [(), *approaches], entries):
                yield *swaps, *approach, Barrage(nest), *entry


def _leaps(outlook: Outlook) -> Iterator[Line]:
    """Yield the ways to take an empty Village or a hex of two resources, the best first."""
    war = outlook.war
    taken = {*war.held(spiders=False), *outlook.ours, *outlook.theirs}
    land = [at for at in war.board.grid.hexes if war.board.resources(at) and at not in taken]
    for at in sorted(land, key=lambda at: (-outlook.worth(at), outlook.steps_to_front(at))):
        if len(resources := war.board.resources(at)) > 1 or Resource.POPULATION in resources:
            yield from _ways_to(outlook, at)


PLAYERS = {"nest-raid": raid_nests, "barrage-march": march_with_barrage}
