"""Orders of the humans that gain nothing one by one, and much together."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice, product

from rules.core.dice import ScriptedDice
from rules.core.hexes import Hex
from rules.core.refusal import Refusal
from rules.siege.board import Resource
from rules.siege.units import Faction, Species
from rules.siege.war import choices, economy, faction_actions, movement, orders
from rules.siege.war.actions import Barrage, March, Order, Recruit, Swap
from rules.siege.war.computer.outlook import Band, Outlook
from rules.siege.war.play import Play

Line = Sequence[Order]
"""Orders that are given one after another, in one turn."""

_FOR_METAL = (), *((Swap(give, Resource.METAL),) for give in (Resource.POPULATION, Resource.FOOD))
_MOST_TRIED = 200


def first_order(outlook: Outlook, lines: Iterable[Line]) -> Order | None:
    """Return the beginning of the first line that the rules allow to its end."""
    for line in islice(lines, _MOST_TRIED):
        trial = Play(outlook.war, ScriptedDice(()))
        with suppress(Refusal):
            for order in line:
                orders.give(trial, outlook.seat, order)
            return line[0]
    return None


def ways_to(outlook: Outlook, to: Hex, unit: str | None = None) -> Iterator[Line]:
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


def strikes(outlook: Outlook) -> Iterator[Line]:
    """Yield the ways to walk into a nest, after a Barrage if it has a guard."""
    for nest in sorted(outlook.war.nests, key=lambda at: -outlook.theirs.get(at, Band()).might):
        if nest in outlook.ours:
            continue
        entries = list(ways_to(outlook, nest))
        if nest not in outlook.theirs:
            yield from entries
            continue
        for shot in _shots(outlook, nest):
            archer = [(March(m.to, nest, m.units),) for m in shot if isinstance(m, March)]
            yield from ((*shot, *entry) for entry in (*entries, *archer))


def volleys(outlook: Outlook) -> Iterator[Line]:
    """Yield the ways to shoot a stack that is worth an Archer's walk, the strongest first."""
    theirs, least = outlook.theirs, outlook.temper.far_volley
    for at in sorted(theirs, key=lambda at: -theirs[at].might) if least else ():
        if theirs[at].might >= least and at not in outlook.ours:
            yield from _shots(outlook, at)


def _shots(outlook: Outlook, target: Hex) -> Iterator[Line]:
    """Yield the ways to loose a Barrage on a hex, with an Archer and the Metal found first."""
    war = outlook.war
    if war.players[outlook.seat].faction is not Faction.WARDENS or war.round < war.next_barrage:
        return
    posts = [at for at in war.board.grid.neighbours[target] if at not in outlook.theirs]
    approaches = [way for at in posts for way in ways_to(outlook, at, "archer")]
    if target in faction_actions.barrage_targets(war):
        approaches.insert(0, ())
    for approach, swaps in product(approaches, _FOR_METAL):
        yield *swaps, *approach, Barrage(target)
