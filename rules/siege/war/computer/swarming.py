"""How the hard spiders share a turn's Power among all the hexes that want it."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from rules.core.hexes import Hex
from rules.siege.battle.estimate import chance
from rules.siege.board import Resource
from rules.siege.war import choices
from rules.siege.war.actions import March, Nest, Order, Web
from rules.siege.war.computer import planning
from rules.siege.war.computer.musters import Musters, Plan
from rules.siege.war.computer.outlook import Band, Outlook

_LEAST_GAIN = 0.05
_REFUGE, _SAFE_REFUGE = 15, 200
"""A second nest while the last is threatened. Out of the humans' reach it beats any guard."""


def best_order(outlook: Outlook) -> Order | None:
    """Return the first order of the best plans that the Power allows together, then the Webs."""
    deeds = list(choices.faction_orders(outlook.war, outlook.seat))
    nests = [deed for deed in deeds if isinstance(deed, Nest)]
    if chosen := _afford(outlook, _plans(outlook, nests)):
        # A new nest comes first, since it opens other plans.
        return max(chosen, key=lambda plan: (isinstance(plan.first, Nest), plan.gain)).first
    webs = {deed: _web_worth(outlook, deed.at) for deed in deeds if isinstance(deed, Web)}
    magic = outlook.war.players[outlook.seat].has(Resource.MAGIC)
    least = outlook.temper.webbing / max(1, magic) if outlook.rounds_left > 1 else 0
    return max((web for web in webs if webs[web] > least), key=webs.__getitem__, default=None)


def _plans(outlook: Outlook, nests: list[Nest]) -> Iterator[list[Plan]]:
    """Yield lists of plans, of each of which one at most is worth carrying out."""
    war, musters = outlook.war, Musters(outlook)
    marches: dict[Hex, list[March]] = {at: [] for at in musters.targets()}
    for origin in choices.posts(war, outlook.seat):
        for march in outlook.reach.largest_marches(origin):
            marches.setdefault(march.to, []).append(march)
    for to, arrivals in marches.items():
        yield list(_plans_for(outlook, musters, to, arrivals))
    price = war.rules.nest.get(Resource.POWER, 0)
    yield [Plan(price, _nest_worth(outlook, nest.at), nest) for nest in nests]


def _plans_for(outlook: Outlook, musters: Musters, to: Hex, marches: list[March]) -> Iterator[Plan]:
    war, rules, there = outlook.war, outlook.rules, outlook.ours.get(to, Band()).size
    if there >= rules.stack:
        return
    for gain, march in planning.gainful(outlook, marches):
        yield Plan(len(outlook.reach.ways(march.origin)[to]) - 1, gain, march)
    hot = to in outlook.theirs or to in outlook.threatened
    lacking = 0 if to in war.nests or to in outlook.theirs else rules.nesting_spiders - there
    nest = _nest_worth(outlook, to) if 0 < lacking <= rules.stack - there else 0
    most = rules.stack - there if hot else lacking if nest > 0 else 1
    for size, plan in musters.plans(to, marches, range(1, most + 1)):
        yield plan
        if nest > 0 and size == lacking:
            yield Plan(plan.power + rules.nest.get(Resource.POWER, 0), plan.gain + nest, plan.first)


def _afford(outlook: Outlook, wishes: Iterable[list[Plan]]) -> tuple[Plan, ...]:
    """Solve the knapsack. Power that carries over to another turn is worth keeping."""
    power = outlook.war.players[outlook.seat].has(Resource.POWER)
    best: dict[int, tuple[float, tuple[Plan, ...]]] = {0: (0, ())}
    for plans in wishes:
        before, bar = list(best.items()), _LEAST_GAIN
        for plan in sorted(plans, key=lambda plan: (plan.power, -plan.gain)):
            if plan.gain <= bar:
                continue
            bar = plan.gain
            for spent, (gain, chosen) in before:
                total = spent + plan.power
                if total <= power and (total not in best or best[total][0] < gain + bar):
                    best[total] = gain + bar, (*chosen, plan)
    kept = outlook.temper.thrift if outlook.rounds_left > 1 else 0
    most = outlook.rules.carry_over
    return best[max(best, key=lambda spent: best[spent][0] + kept * min(most, power - spent))][1]


def _nest_worth(outlook: Outlook, at: Hex) -> float:
    """A nest draws cards, recruits at the front, and is one more that the humans must destroy."""
    war, temper = outlook.war, outlook.temper
    short = len(outlook.ours) + 1 >= war.board.cards_a_nest * len(war.nests)
    cards = (outlook.rounds_left - 1) * war.board.cards_a_nest * temper.nesting if short else 0
    steps = outlook.steps_to_front(at)
    nearer = min(map(outlook.steps_to_front, war.nests)) > steps
    apart = min(war.board.grid.distance(at, nest) for nest in war.nests) if steps <= 2 else 0
    outpost = temper.outposts * (min(apart, 3) + nearer) / (1 + steps) / 2
    safe = at not in outlook.threatened
    refuge = (_SAFE_REFUGE if safe else _REFUGE) if len(outlook.vital) == 1 else 0
    stays = 1 if safe else 0.3 if at in outlook.in_bowshot else 0.8
    return stays * cards + outpost + refuge


def _web_worth(outlook: Outlook, at: Hex) -> float:
    """A Web keeps a stack from attacking, and leaves it no retreat."""
    war, temper = outlook.war, outlook.temper
    webbed = Outlook(replace(war, webs=(*war.webs, at)), outlook.seat, temper)
    ours, theirs = outlook.ours.get(at, Band()), outlook.theirs[at]
    trapped = chance(*ours, *theirs) * theirs.might / 2
    return trapped * temper.blood * 2 + webbed.total() - outlook.total()
