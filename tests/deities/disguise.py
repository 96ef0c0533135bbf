"""A twin of a world, changed in all that a seat may not know.

Sight is worked out here from the rulebook's distances, apart from the game's own code.
"""

from itertools import permutations

from msgspec.structs import replace

from rules.deities.model.actions import Destination, Stance
from rules.deities.model.cities import City
from rules.deities.model.kinds import Side
from rules.deities.model.pacts import Deal, Goods, OpenOffer
from rules.deities.model.units import Unit
from rules.deities.world import stacking
from tests.antares import disguise as antares
from tests.deities.diagram import RULES


def disguise(world, seat, rng):
    if world.winners is not None:
        return world
    allies = _partners(world, seat, "alliance")
    seats = range(len(world.civs))
    team = [s for s in seats if seat is not None and world.teams[s] == world.teams[seat]] + allies
    friends = [army for army in world.armies.values() if army.owner in team]
    strangers = [other for other in world.living if other not in team]
    lookouts = [(army.tile, 3 if army.flying else 2) for army in friends]
    lookouts += [(c.tile, 2) for c in world.cities.values() if c.owner in team]
    watchers = [
        (a.tile, 2) for a in friends if any("stealth-sight" in u.kind.traits for u in a.units)
    ]
    everywhere = range(world.grid.size)

    def covered(posts):
        return {t for t in everywhere if any(world.grid.distance(t, at) <= n for at, n in posts)}

    seen = covered(lookouts) if world.terms.fog else set(everywhere)
    twin = world.copy()
    _change_private_matters(twin, seat, rng)
    _change_the_battle(twin, seat, rng)
    _change_the_offers(twin, seat, rng)
    if strangers and world.round:
        _change_stealth_units(twin, team, strangers, covered(watchers), rng)
        _change_the_unseen(twin, seat, team, strangers, set(everywhere) - seen, rng)
    return twin


def _change_private_matters(twin, seat, rng):
    for other, civ in enumerate(twin.civs):
        if other != seat:
            side = civ.side if twin.round or not civ.side else rng.choice([Side.GOOD, Side.EVIL])
            numbers = {name: rng.randrange(300) for name in ("mana", "faith", "reserve")}
            twin.amend(other, mana_reserve=7, rally=Destination(0), militia_join=rng.random() < 0.5)
            twin.amend(other, side=side, designs=(), recruited=civ.recruited + 50, **numbers)
    for tile, city in twin.cities.items():
        if city.owner != seat:
            stores = {"food": rng.randrange(9), "labor": rng.randrange(9), "harvest": 3}
            standing = {"repeats": True, "buys": "pikeman", "rally": Destination(1)}
            twin.cities[tile] = replace(city, queue=("archer",), purchase=None, **stores | standing)
    foreign = [army for army in twin.armies.values() if army.owner != seat]
    rng.shuffle(foreign)
    for army in foreign:
        del twin.armies[army.key]
    for army in foreign:
        for unit in army.units:
            # Every unit becomes an army of its own, with other orders, age and number.
            other = replace(unit, id=unit.id + 20, born=rng.randrange(9), moves=0, toil=0)
            stacking.new_army(twin, army.owner, army.tile, [other], rng.choice(list(Stance)))


def _partners(world, seat, bond):
    return [sum(p.seats) - seat for p in world.pacts if p.bond == bond and seat in p.seats]


def _change_the_offers(twin, seat, rng):
    """Others make each other new offers, but none that a computer would answer at once."""
    if not (twin.terms.diplomacy and twin.round):
        return
    others = [other for other in twin.living if other != seat]
    asked = {offer.to for offer in twin.offers}
    for maker, to in permutations(others, 2):
        if to not in asked and rng.random() < 0.5:
            twin.amend(to, computer=False, approaches=((maker, 1),))
            twin.offers += (OpenOffer(maker, to, Deal(gives=Goods(rng.randint(1, 9))), twin.round),)
    twin.trades = tuple(trade for trade in twin.trades if seat in trade.seats)


def _change_the_battle(twin, seat, rng):
    if (battle := twin.battle) is None:
        return
    side = battle.command.seats.index(seat) if seat in battle.command.seats else None
    skirmish = battle.skirmish and antares.disguise(battle.skirmish, side, rng)
    retreats = battle.retreats if side == battle.loser else ()
    twin.battle = replace(battle, army=rng.randrange(99), skirmish=skirmish, retreats=retreats)


def _change_stealth_units(twin, team, strangers, watched, rng):
    for army in list(twin.armies.values()):
        if army.owner not in team and army.tile not in watched and army.units[0].stealthy:
            del twin.armies[army.key]
    taken = {army.tile for army in twin.armies.values()} | set(twin.cities) | watched
    free = [tile for tile in range(twin.grid.size) if tile not in taken]
    stealthy = [s for s in strangers if twin.terms.designs or twin.civs[s].side is Side.EVIL]
    for tile in rng.sample(free, len(free) // 3 if stealthy else 0):
        stacking.new_army(twin, rng.choice(stealthy), tile, [Unit(RULES.sheet("giant-bat"))])


def _change_the_unseen(twin, seat, team, strangers, unseen, rng):
    twin.armies = {key: army for key, army in twin.armies.items() if army.tile not in unseen}
    truces = _partners(twin, seat, "truce")
    strangers = [other for other in strangers if other not in truces]
    for tile in sorted(unseen):
        holder = twin.owner_of(tile)
        if tile in twin.cities:
            twin.cities[tile] = City(twin.cities[tile].owner, tile, "Elsewhere", rng.randint(1, 9))
        elif strangers and holder not in team + truces:
            twin.gateways.pop(tile, None)
            twin.set_terrain(tile, rng.choice("GPDW"))
            twin.claim(tile, rng.choice(strangers))
            if rng.random() < 0.2:
                stacking.new_army(twin, rng.choice(strangers), tile, [Unit(RULES.sheet("dragon"))])
    own = None if seat is None else twin.teams[seat]
    twin.memories = {
        other: memory if other == own else twin.terrain for other, memory in twin.memories.items()
    }
