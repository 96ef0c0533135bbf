"""The reasons that a hint gives, each a claim about the position that can be checked."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from bot.chat.games.antares import chances
from rules.antares.model import actions, hexes
from rules.antares.model.actions import (
    Act,
    Answer,
    AntaresAction,
    Order,
    Reaction,
    StandingReaction,
)
from rules.antares.model.hexes import OFF_FIELD, Hex
from rules.antares.model.state import Skirmish, Status, Unit
from rules.antares.turn import combat, deployment, legality, reactions, scoring
from rules.antares.turn.forecast import Harm
from rules.core.game import Seat

_MOST_HEXES, _MOST_MERITS = 3, 2


class Why(Enum):
    # The computer's opinion, which claims nothing of the position
    BEST_FORCE = auto()
    NOTHING_BETTER = auto()
    # Before the fight
    ALL_IN_COVER = auto()
    SOME_IN_COVER = auto()
    NONE_IN_COVER = auto()
    ROOM_IN_COVER = auto()
    FIRST_ACTION = auto()
    LAST_ACTION = auto()
    TAKES_NO_TURN = auto()
    # An order without a move
    MAY_RALLY = auto()
    MAY_FOLLOW = auto()
    ACTS_AGAIN = auto()
    REACTS_AGAIN = auto()
    STEADIER = auto()
    # An attack, or the way off the table
    ATTACK_ODDS = auto()
    SCORES = auto()
    # Where a unit then stands
    HOLDS = auto()
    CONTESTS = auto()
    GIVES_UP = auto()
    NEARER_OBJECTIVE = auto()
    NEARER_EDGE = auto()
    NEARER_ENEMY = auto()
    COVER = auto()
    UNSEEN = auto()
    FINDS_TARGET = auto()
    # A reaction
    RISKS_NO_TEST = auto()
    KEEPS_OBJECTIVE = auto()
    COVER_ODDS = auto()
    FIRE_ODDS = auto()
    WITHDRAWAL_ODDS = auto()
    UNSEEN_BY_MOVER = auto()


class HintReason(NamedTuple):
    why: Why
    unit: str = ""
    """The letter of the unit that the claim is about."""
    others: tuple[str, ...] = ()
    """The letters of any further units that the claim names."""
    places: tuple[Hex, ...] = ()
    """The objective, or the hexes, that the claim names."""
    harms: tuple[Harm, ...] = ()
    number: float = 0
    """The points or the chance that the claim names."""


def reasons_for(skirmish: Skirmish, seat: Seat, action: AntaresAction) -> list[HintReason]:
    """Return one reason or more for a legal action. Each holds whoever has chosen the action."""
    return list(_reasons(skirmish, seat, action)) or [HintReason(Why.NOTHING_BETTER)]


def _reasons(skirmish: Skirmish, seat: Seat, action: AntaresAction) -> Iterator[HintReason]:
    match action:
        case Act(order=Order.ENGAGE | Order.MANOEUVRE):
            yield from _to_move(skirmish, action)
        case Act(letter, order):
            yield from _to_stay(skirmish, skirmish.units[letter], order)
        case actions.Muster():
            yield HintReason(Why.BEST_FORCE)
        case actions.Deploy():
            yield from _to_deploy(skirmish, seat)
        case actions.ChoosePriority(first):
            yield HintReason(Why.FIRST_ACTION if first else Why.LAST_ACTION)
        case actions.React(answers):
            for letter in reactions.asked(skirmish):
                yield from _to_answer(skirmish, answers, skirmish.units[letter])
        case actions.Retarget(str(target)):
            yield _attack(skirmish, skirmish.mover, target)
        case actions.SetStanding() | actions.SetPriority():
            yield HintReason(Why.TAKES_NO_TURN)


def _to_deploy(skirmish: Skirmish, seat: Seat) -> Iterator[HintReason]:
    units, covers = skirmish.side(seat), skirmish.battlefield.gives_cover
    sheltered = tuple(unit.id for unit in units if covers(unit.at))
    if len(sheltered) == len(units):
        yield HintReason(Why.ALL_IN_COVER)
        return
    yield HintReason(Why.SOME_IN_COVER if sheltered else Why.NONE_IN_COVER, others=sheltered)
    zone = deployment.zone(skirmish.battlefield, seat)
    if free := [at for at in zone if covers(at) and all(unit.at != at for unit in units)]:
        yield HintReason(Why.ROOM_IN_COVER, places=tuple(free[:_MOST_HEXES]))


def _to_stay(skirmish: Skirmish, unit: Unit, order: Order) -> Iterator[HintReason]:
    if not legality.can_pay_off(skirmish, unit, order):
        return
    if order is Order.REGROUP:
        yield HintReason(Why.MAY_RALLY, unit.id)
    elif order is Order.SUPPORT:
        friends = legality.friends_to_follow(skirmish, unit)
        yield HintReason(Why.MAY_FOLLOW, unit.id, tuple(friend.id for friend in friends))
    elif unit.status is Status.EXHAUSTED:
        if skirmish.acts_again():
            yield HintReason(Why.ACTS_AGAIN, unit.id)
        yield from _objectives(skirmish, replace(unit, status=Status.READY))
    elif unit.status is Status.READY and _enemy_acts_again(skirmish):
        yield HintReason(Why.STEADIER, unit.id)
        if unit.standing is not StandingReaction.NONE and not skirmish.in_contact(unit):
            yield HintReason(Why.REACTS_AGAIN, unit.id)


def _enemy_acts_again(skirmish: Skirmish) -> bool:
    return skirmish.combat_turns_left > 1 or skirmish.game_turn < skirmish.game_turns


def _to_move(skirmish: Skirmish, act: Act) -> Iterator[HintReason]:
    unit = skirmish.units[act.unit]
    there = unit if act.to is None else replace(unit, at=act.to)
    if act.to == OFF_FIELD:
        yield HintReason(Why.SCORES, unit.id, number=unit.profile.points)
        return
    if act.target is not None:
        yield _attack(skirmish, there, act.target)
    if there == unit:
        return
    merits = list(islice(_merits(skirmish, there, attacks=act.target is not None), _MOST_MERITS))
    enemies = [enemy.at for enemy in skirmish.enemies(unit)]
    if not merits and act.target is None and enemies and _gap(there, enemies) < _gap(unit, enemies):
        merits.append(HintReason(Why.NEARER_ENEMY, unit.id))
    if not merits and act.target is None:
        merits.append(HintReason(Why.NOTHING_BETTER))
    yield from merits
    yield from _given_up(skirmish, there)


def _attack(skirmish: Skirmish, unit: Unit, target: str) -> HintReason:
    dealt = chances.of_attack(skirmish, unit, skirmish.units[target]).dealt
    return HintReason(Why.ATTACK_ODDS, unit.id, (target,), harms=tuple(dealt))


def _merits(skirmish: Skirmish, there: Unit, *, attacks: bool) -> Iterator[HintReason]:
    """Yield what is good about the hex where a move ends, the weightiest first."""
    field, unit, enemies = skirmish.battlefield, skirmish.units[there.id], skirmish.enemies(there)
    yield from _objectives(skirmish, there)
    if not scoring.at_objective(field, there.at) and not any(_given_up(skirmish, there)):
        side = skirmish.side(unit.seat)
        wanted = [o for o in field.objectives if not any(scoring.claims(u, o) for u in side)]
        goal = min(wanted, key=lambda objective: _gap(there, objective), default=None)
        if goal and _gap(there, goal) < _gap(unit, goal):
            yield HintReason(Why.NEARER_OBJECTIVE, unit.id, places=goal)
    forward = hexes.depth(there.at, unit.seat) > hexes.depth(unit.at, unit.seat)
    if skirmish.attacker == unit.seat and forward:
        yield HintReason(Why.NEARER_EDGE, unit.id)
    # Cover counts for nothing in close combat.
    if field.gives_cover(there.at) and not skirmish.in_contact(there):
        yield HintReason(Why.COVER, unit.id)
    if enemies and not any(field.in_sight(there.at, enemy.at) for enemy in enemies):
        yield HintReason(Why.UNSEEN, unit.id)
    may_use = not attacks and skirmish.acts_again() and not combat.targets(skirmish, unit)
    if may_use and combat.targets(skirmish, there):
        yield HintReason(Why.FINDS_TARGET, unit.id)


def _gap(unit: Unit, places: Sequence[Hex]) -> int:
    return min(hexes.distance(unit.at, at) for at in places)


def _objectives(skirmish: Skirmish, then: Unit) -> Iterator[HintReason]:
    """Yield each objective that a unit would hold or contest, as it will then be."""
    for objective in skirmish.battlefield.objectives:
        if scoring.claims(then, objective):
            rivals = any(scoring.claims(enemy, objective) for enemy in skirmish.enemies(then))
            yield HintReason(Why.CONTESTS if rivals else Why.HOLDS, then.id, places=objective)


def _given_up(skirmish: Skirmish, there: Unit) -> Iterator[HintReason]:
    """Yield each objective at which a unit's move leaves its side with nobody."""
    for objective in skirmish.battlefield.objectives:
        claimants = [u.id for u in skirmish.side(there.seat) if scoring.claims(u, objective)]
        if claimants == [there.id] and not scoring.claims(there, objective):
            yield HintReason(Why.GIVES_UP, there.id, places=objective)


def _to_answer(skirmish: Skirmish, answers: Sequence[Answer], unit: Unit) -> Iterator[HintReason]:
    answer = next((answer for answer in answers if answer.unit == unit.id), None)
    if answer is None:
        held = next((o for o in skirmish.battlefield.objectives if scoring.claims(unit, o)), ())
        yield HintReason(Why.KEEPS_OBJECTIVE if held else Why.RISKS_NO_TEST, unit.id, places=held)
        return
    prospect, mover = chances.of_answer(skirmish, answers, unit.id), skirmish.mover
    if answer.reaction is Reaction.TAKE_COVER:
        exposed = chances.of_answer(skirmish, [a for a in answers if a != answer], unit.id)
        yield HintReason(Why.COVER_ODDS, unit.id, harms=(prospect.taken, exposed.taken))
    elif prospect.refuge is None:
        yield HintReason(Why.FIRE_ODDS, unit.id, (mover.id,), harms=(prospect.dealt,))
    else:
        there = replace(unit, at=prospect.refuge)
        yield HintReason(Why.WITHDRAWAL_ODDS, unit.id, places=(there.at,), number=prospect.arrives)
        if not skirmish.battlefield.in_sight(there.at, mover.at):
            yield HintReason(Why.UNSEEN_BY_MOVER, unit.id, (mover.id,))
        yield from _objectives(skirmish, there)
        yield from _given_up(skirmish, there)
