"""Any action in a skirmish in words, and the computer's reasons for it."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from bot.chat.controls import Desk, Hint
from bot.chat.games.antares import chances, previews
from render.antares.text.plans import unit_name
from render.antares.text.position import objective_name
from rules.antares.model import actions, hexes
from rules.antares.model.actions import Act, Answer, AntaresAction, Order, Priority, Reaction
from rules.antares.model.hexes import OFF_FIELD
from rules.antares.model.state import Phase, Skirmish, Status, Unit
from rules.antares.rulebook import STANDINGS
from rules.antares.turn import combat, deployment, legality, reactions, scoring
from rules.core.text.english import either, listed

_PRIORITIES = {Priority.FIRST: "Go first", Priority.SECOND: "Go second", Priority.ASK: "Ask me"}
_COVER_NAMED = 3


def explain(desk: Desk[Skirmish], action: AntaresAction) -> Hint:
    return Hint(name(desk.view, action), _reason(desk.view, desk.seat, action))


def name(skirmish: Skirmish, action: AntaresAction) -> str:
    unit = partial(unit_name, skirmish)
    match action:
        case Act(letter, order, to, target):
            where = "" if to is None else f" {'' if to == OFF_FIELD else 'to '}{hexes.name(to)}"
            whom = f", attacking {unit(target)}" if target else ""
            return f"{unit(letter)}: {order.label.lower()}{where}{whom}"
        case actions.ByPlan(act):
            return name(skirmish, act)
        case actions.ChoosePriority(first):
            return "Go first" if first else "Go second"
        case actions.React(answers):
            each = (f"{unit(answer.unit)}: {_answer_name(answer)}" for answer in answers)
            return ", ".join(each) or "Do not react"
        case actions.Retarget(target):
            return f"Attack {unit(target)}" if target else "Hold fire"
        case actions.Pass():
            return "Do not support" if skirmish.phase is Phase.SUPPORT else "Pass"
    return _secret_name(skirmish, action)


def _secret_name(skirmish: Skirmish, choice: actions.SetUp | actions.Preset) -> str:
    match choice:
        case actions.Muster(force):
            return f"Take {skirmish.rules.roll_call(force)}"
        case actions.PlaceUnit(letter, at):
            return f"Place {unit_name(skirmish, letter)} at {hexes.name(at)}"
        case actions.Deploy():
            return "Deploy like this"
        case actions.SetStanding(letter, standing):
            whom = unit_name(skirmish, letter) if letter else "All units"
            return f"{whom}: {STANDINGS[standing][0]}"
        case actions.SetPriority(priority):
            return f"{_PRIORITIES[priority]} on winning priority"
        case actions.ArmPlan():
            return "Arm the plan"
        case actions.DropPlan() | actions.StopPlan():
            return "Drop the plan"


def _answer_name(answer: Answer) -> str:
    return answer.reaction.label + ("" if answer.to is None else f" to {hexes.name(answer.to)}")


def _reason(skirmish: Skirmish, seat: int, action: AntaresAction) -> str:
    match action:
        case Act():
            return _why_act(skirmish, action)
        case actions.Muster():
            return "These give the most fire and staying power for their points."
        case actions.Deploy() | actions.PlaceUnit():
            return _why_deploy(skirmish, seat)
        case actions.ChoosePriority(first=True):
            return "You then act before the enemy does."
        case actions.ChoosePriority():
            return "You then have the last action of the game turn."
        case actions.React(answers):
            return " ".join(_why_answer(skirmish, answers, u) for u in reactions.asked(skirmish))
        case actions.Retarget(str(target)):
            return _odds(skirmish, skirmish.mover, target)
        case actions.Retarget():
            return "No attack that is left looks worth the enemy's answer."
        case actions.Pass():
            return "No action looks better than leaving your units as they are."
    return "Setting that takes no combat turn."


def _why_deploy(skirmish: Skirmish, seat: int) -> str:
    units, covers = skirmish.side(seat), skirmish.battlefield.gives_cover
    sheltered = [unit.name for unit in units if covers(unit.at)]
    if len(sheltered) == len(units):
        return "Every unit starts in cover."
    said = f"In cover: {listed(sheltered)}." if sheltered else "No unit starts in cover."
    zone = deployment.zone(skirmish.battlefield, seat)
    free = [at for at in zone if covers(at) and all(unit.at != at for unit in units)]
    more = f" There is room in cover at {either(map(hexes.name, free[:_COVER_NAMED]))}."
    return f"Nobody acts until both have deployed. {said}{more if free else ''}"


def _why_answer(skirmish: Skirmish, answers: Sequence[Answer], letter: str) -> str:
    unit, prospect = skirmish.units[letter], chances.of_answer(skirmish, answers, letter)
    answer = next((answer for answer in answers if answer.unit == letter), None)
    if answer is None:
        if claimed := _claimed(skirmish, unit):
            return f"{unit.name} stays at the objective at {claimed}, and risks no reaction test."
        return f"{unit.name} stays where it is, and risks no reaction test."
    if answer.reaction is Reaction.TAKE_COVER:
        others = [other for other in answers if other != answer]
        exposed = chances.of_answer(skirmish, others, letter).odds.removesuffix(" to be harmed")
        return f"{unit.name} is then {prospect.odds}, against {exposed} with no reaction."
    if answer.reaction is not Reaction.WITHDRAW:
        return f"{unit.name} has {prospect.odds} {skirmish.mover.name}."
    path = reactions.way_back(skirmish, answer, skirmish.mover)
    assert path is not None
    there = replace(unit, at=path[-1])
    facts = [previews.gap(skirmish, there.at, skirmish.mover.at)]
    if _claimed(skirmish, there):
        facts.append("at an objective")
    elif claimed := _claimed(skirmish, unit):
        facts.append(f"at the price of the objective at {claimed}")
    return f"{unit.name} has {prospect.odds}: {', '.join(facts)}."


def _claimed(skirmish: Skirmish, unit: Unit) -> str:
    objectives = skirmish.battlefield.objectives
    return next((objective_name(o) for o in objectives if scoring.claims(unit, o)), "")


def _why_act(skirmish: Skirmish, act: Act) -> str:
    unit = skirmish.units[act.unit]
    if not legality.can_pay_off(skirmish, unit, act.order):
        return "It changes nothing, but no other action looks better."
    if act.order is Order.REGROUP:
        return "If it then passes its next status check, it is no longer broken."
    if act.order is Order.SUPPORT:
        return "It can then follow a nearby friend's move, in the same combat turn."
    if act.order is Order.REST and unit.status is Status.EXHAUSTED:
        claimed = _claimed(skirmish, replace(unit, status=Status.READY))
        counts = f", and counts for the objective at {claimed}" if claimed else ""
        return f"Once ready it can Engage and Manoeuvre again{counts}."
    if act.order is Order.REST:
        reacts = "" if skirmish.in_contact(unit) else ", and can react again"
        return f"Once active it is a step farther from breaking{reacts}."
    if act.to == OFF_FIELD:
        return f"That scores {unit.profile.points} points."
    there = replace(unit, at=unit.at if act.to is None else act.to)
    reasons = [] if act.target is None else [_odds(skirmish, there, act.target)]
    if merits := _merits(skirmish, unit, there, attacks=bool(reasons)):
        reasons.append(f"At {hexes.name(there.at)} it {listed(merits)}.")
    return " ".join(reasons) or "The computer likes that hex best, for its risks and its sight."


def _odds(skirmish: Skirmish, unit: Unit, letter: str) -> str:
    target = skirmish.units[letter]
    odds = chances.in_full(chances.of_attack(skirmish, unit, target).dealt, target)
    return " ".join([f"The attack has {odds}.", *chances.note_on([odds])])


def _merits(skirmish: Skirmish, unit: Unit, there: Unit, *, attacks: bool) -> list[str]:
    """Return what is good about the hex where a move ends."""
    if there == unit:
        return []
    battlefield, enemies, after = skirmish.battlefield, skirmish.enemies(unit), skirmish.copy()
    after.units[unit.id] = there

    def nearer(places: Sequence[int]) -> bool:
        now, then = (
            min((hexes.distance(u.at, at) for at in places), default=0) for u in (unit, there)
        )
        return then < now

    holders = [scoring.holder(after, o) for o in battlefield.objectives if scoring.claims(there, o)]
    forward = hexes.depth(there.at, unit.seat) > hexes.depth(unit.at, unit.seat)
    targets, attacker = combat.targets(after, there), skirmish.attacker == unit.seat
    merits = {
        "holds an objective": unit.seat in holders,
        "contests an objective": None in holders,
        "is nearer an objective": not holders and any(map(nearer, battlefield.objectives)),
        "is nearer the far edge": attacker and forward,
        "has cover": battlefield.gives_cover(there.at),
        "is out of the enemy's sight": bool(enemies)
        and not any(battlefield.in_sight(there.at, enemy.at) for enemy in enemies),
        "has a target": bool(targets) and not attacks and not combat.targets(skirmish, unit),
    }
    found = [merit for merit, holds in merits.items() if holds]
    return found or (["is nearer the enemy"] if nearer([enemy.at for enemy in enemies]) else [])
