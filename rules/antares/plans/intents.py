"""The intents: fixed rules that name an action. A tie goes to the earlier letter."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from heapq import heappop, heappush

from msgspec.structs import replace

from rules.antares.model import hexes
from rules.antares.model.actions import Act, Intent, Order, Pass, Plan, Reaction
from rules.antares.model.battlefield import Ground
from rules.antares.model.events import Attack
from rules.antares.model.hexes import HEXES, OFF_FIELD, ROWS, Hex
from rules.antares.model.state import Skirmish, Status, Unit
from rules.antares.turn import combat, legality, movement, odds, reactions, scoring


def first_that_applies(skirmish: Skirmish, plan: Plan) -> Act | Pass | None:
    """Return the action that a plan's intents name for the side whose combat turn it is."""
    acts = (_act(skirmish, plan, intent) for intent in Intent if intent in plan.intents)
    return next(filter(None, acts), None)


def _act(skirmish: Skirmish, plan: Plan, intent: Intent) -> Act | Pass | None:
    units = skirmish.side(skirmish.acting)
    able = [unit for unit in units if not unit.shaken]
    free = [unit for unit in able if unit.id not in plan.staying]
    match intent:
        case Intent.REST:
            return rest(units)
        case Intent.SEIZE:
            return _seize(skirmish, free)
        case Intent.ADVANCE:
            return _advance(skirmish, free)
        case Intent.ATTACK:
            moved = [there for unit in free for there in _safe_steps(skirmish, unit)]
            return _best_attack(skirmish, [*able, *moved])
        case Intent.SHOOT:
            return _best_attack(skirmish, able)
        case Intent.PASS:
            return Pass()


def rest(units: Iterable[Unit]) -> Act | None:
    tired = (unit for unit in units if unit.status is Status.EXHAUSTED)
    dearest = max(tired, key=lambda unit: unit.profile.points, default=None)
    return Act(dearest.id, Order.REST) if dearest else None


def _best_attack(skirmish: Skirmish, placed: Sequence[Unit]) -> Act | None:
    """Return the best attack by these units, each of which stands where it would attack from."""
    goal, merits = set(_open_objectives(skirmish)), {}
    for unit in placed:
        to = None if unit.at == skirmish.units[unit.id].at else unit.at
        for target in combat.targets(skirmish, unit):
            if (gain := _gain(skirmish, unit, target)) > 0:
                fights_on = target.status is not Status.BROKEN
                merit = unit.at in goal, fights_on, gain, skirmish.cover(unit.at)
                merits[Act(unit.id, Order.ENGAGE, to, target.id)] = merit
    return max(merits, key=merits.__getitem__, default=None)


def _gain(skirmish: Skirmish, unit: Unit, target: Unit) -> float:
    """Return the share of the target that falls on average, in points, less that of its answer."""
    attack = combat.attack_between(unit, target)

    def points(striker: Unit, struck: Unit) -> float:
        lost = odds.expected(combat.blows_on(skirmish, attack, striker, struck), struck.health)
        return struck.profile.points * lost / struck.health

    in_range = hexes.inches(unit.at, target.at) <= target.profile.range
    answers = attack is not Attack.SHOOTING or (in_range and target.status is Status.ACTIVE)
    return points(unit, target) - (points(target, unit) if answers else 0)


def _safe_steps(skirmish: Skirmish, unit: Unit) -> Iterator[Unit]:
    """Yield where an Engage can end that keeps its cover and objective, and draws no fire."""
    field = skirmish.battlefield
    held = [objective for objective in field.objectives if scoring.claims(unit, objective)]
    for at in movement.ways(skirmish, unit, Order.ENGAGE):
        if at == OFF_FIELD or skirmish.cover(at) < skirmish.cover(unit.at):
            continue
        there = replace(unit, at=at)
        keeps = all(scoring.claims(there, objective) for objective in held)
        if keeps and not _draws_fire(skirmish, there):
            yield there


def _draws_fire(skirmish: Skirmish, moved: Unit) -> bool:
    open_ = reactions.openings(skirmish, moved, None, moved=True).values()
    return any(Reaction.OPPORTUNITY_FIRE in each for each in open_)


def _seize(skirmish: Skirmish, free: Sequence[Unit]) -> Act | None:
    if skirmish.actions_after() or not scoring.scores_this_game_turn(skirmish):
        return None
    goal = _open_objectives(skirmish)
    near, far = (
        [
            replace(unit, at=at)
            for unit in free
            if not _is_alone_at_objective(skirmish, unit)
            for at in movement.ways(skirmish, unit, order)
            if at in goal
        ]
        for order in legality.MOVING
    )
    if attack := _best_attack(skirmish, near):
        return attack
    safest = max(
        far,
        key=lambda u: (not _draws_fire(skirmish, u), skirmish.cover(u.at), u.health),
        default=None,
    )
    return Act(safest.id, Order.MANOEUVRE, safest.at) if safest else None


def _is_alone_at_objective(skirmish: Skirmish, unit: Unit) -> bool:
    side = skirmish.side(unit.seat)
    return any(
        [friend for friend in side if scoring.claims(friend, objective)] == [unit]
        for objective in skirmish.battlefield.objectives
    )


def _advance(skirmish: Skirmish, free: Sequence[Unit]) -> Act | None:
    field = skirmish.battlefield
    steps = _steps_to(field.ground, _goal(skirmish))
    idle = (u for u in free if not scoring.at_objective(field, u.at) and u.at in steps)
    for unit in sorted(idle, key=lambda unit: steps[unit.at]):
        ways = movement.ways(skirmish, unit, Order.MANOEUVRE)
        if OFF_FIELD in ways:
            return Act(unit.id, Order.MANOEUVRE, OFF_FIELD)
        to = min(ways, key=lambda at: (steps[at], -skirmish.cover(at), len(ways[at])), default=None)
        if to is not None and steps[to] < steps[unit.at]:
            near = to in movement.ways(skirmish, unit, Order.ENGAGE)
            attack = _best_attack(skirmish, [replace(unit, at=to)]) if near else None
            return attack or Act(unit.id, Order.MANOEUVRE, to)
    return None


def _goal(skirmish: Skirmish) -> tuple[Hex, ...]:
    seat = skirmish.acting
    if skirmish.attacker == seat:
        return tuple(at for at in HEXES if hexes.depth(at, seat) == ROWS - 1)
    objectives = skirmish.battlefield.objectives
    return _open_objectives(skirmish) or _around([spot for each in objectives for spot in each])


def _open_objectives(skirmish: Skirmish) -> tuple[Hex, ...]:
    """Return the hexes on or beside each objective at which the side has nobody."""
    spots = [
        spot
        for objective in skirmish.battlefield.objectives
        if not any(scoring.claims(unit, objective) for unit in skirmish.side(skirmish.acting))
        for spot in objective
    ]
    return _around(spots)


def _around(spots: Sequence[Hex]) -> tuple[Hex, ...]:
    return tuple(at for at in HEXES if scoring.beside(at, spots))


@lru_cache(maxsize=64)
def _steps_to(ground: str, goal: tuple[Hex, ...]) -> dict[Hex, int]:
    """By hex, the cost of the shortest way to the goal across an empty table."""
    steps: dict[Hex, int] = {}
    frontier = [(0, at) for at in goal]
    while frontier:
        cost, here = heappop(frontier)
        if here not in steps and ground[here] != Ground.BUILDING:
            steps[here] = cost
            for step in hexes.neighbours(here):
                heappush(frontier, (cost + 1 + (ground[here] == Ground.ROUGH), step))
    return steps
