"""Whose decision it is, and what each action sets in motion."""

from collections.abc import Sequence
from types import UnionType

from msgspec import UNSET
from msgspec.structs import replace

from rules.antares.model.actions import (
    Act,
    AntaresAction,
    ByPlan,
    ChoosePriority,
    Pass,
    Planning,
    Preset,
    Priority,
    React,
    Retarget,
    SetPriority,
    SetUp,
    StandingReaction,
)
from rules.antares.model.battlefield import Battlefield, Scenario
from rules.antares.model.d10 import D10
from rules.antares.model.events import (
    Answered,
    AntaresEvent,
    AttackerNamed,
    Noted,
    Passed,
    Resigned,
    Retargeted,
)
from rules.antares.model.hexes import OFF_FIELD
from rules.antares.model.ruleset import AntaresRuleset
from rules.antares.model.state import SEATS, Phase, Skirmish, Unit
from rules.antares.turn import activation, deployment, game_turn, legality, planning, reactions
from rules.antares.turn.play import Play
from rules.core.dice import Dice, roll_off
from rules.core.game import Closes, Decision, Seat, Step
from rules.core.refusal import Reason, Refusal
from rules.core.text.phrases import Words, phrase

AntaresStep = Step[Skirmish, AntaresEvent]

_EXPECTED: dict[Phase, tuple[type | UnionType, Words]] = {
    Phase.SET_UP: (SetUp, phrase("The game is waiting for your force and its deployment.")),
    Phase.PRIORITY: (ChoosePriority, phrase("The game is waiting for you to go first or second.")),
    Phase.ACTION: (Act | ByPlan | Pass, phrase("The game is waiting for an action from you.")),
    Phase.SUPPORT: (Act | Pass, phrase("The game is waiting for a supporting action from you.")),
    Phase.REACTION: (React, phrase("The game is waiting for your reactions.")),
    Phase.RETARGET: (Retarget, phrase("The game is waiting for you to pick a new target.")),
}


def set_up(
    rules: AntaresRuleset, scenario: Scenario, battlefield: Battlefield, dice: Dice
) -> AntaresStep:
    play = Play(Skirmish(scenario, battlefield, rules.game_turns, ruleset=rules.id), dice)
    if scenario is Scenario.BREAKTHROUGH:
        north, south = roll_off(play.dice, D10)[-1]
        play.skirmish.attacker = int(south > north)
        play.events.append(AttackerNamed((north, south), play.skirmish.attacker))
    return play.finish()


def begin(deployed: Skirmish, dice: Dice) -> AntaresStep:
    """Open the first game turn, for forces that are on the table already."""
    play = Play(deployed, dice)
    game_turn.begin(play)
    return play.finish()


def pending(skirmish: Skirmish) -> tuple[Decision, ...]:
    phase = skirmish.phase
    if phase is Phase.OVER:
        return ()
    if phase is Phase.SET_UP:
        return tuple(Decision(s, phase, secret=True) for s in SEATS if not skirmish.deployed[s])
    seat = 1 - skirmish.acting if phase is Phase.REACTION else skirmish.acting
    return (Decision(seat, phase, secret=phase is Phase.REACTION),)


def is_up(skirmish: Skirmish, seat: Seat) -> bool:
    return any(decision.seat == seat for decision in pending(skirmish))


def check_moment(skirmish: Skirmish, seat: Seat, kind: type[AntaresAction]) -> None:
    """Raise a `Refusal` unless the seat can take this kind of action now."""
    if skirmish.phase is Phase.OVER:
        raise Refusal(Reason.GAME_OVER, phrase("This game is over."))
    if issubclass(kind, Preset):
        return
    if not is_up(skirmish, seat):
        raise Refusal(Reason.NOT_YOUR_TURN, _why_wait(skirmish))
    expected, message = _EXPECTED[skirmish.phase]
    if not issubclass(kind, expected):
        raise Refusal(Reason.NOT_ASKED, message)


def _why_wait(skirmish: Skirmish) -> Words:
    if skirmish.phase is Phase.SET_UP:
        return phrase("You have deployed, and your opponent has yet to.")
    if skirmish.phase is Phase.REACTION:
        return phrase("Your opponent is deciding how to react.")
    return phrase("It is your opponent's turn.")


def apply(skirmish: Skirmish, seat: Seat, action: AntaresAction, dice: Dice) -> AntaresStep:
    check_moment(skirmish, seat, type(action))
    play = Play(skirmish, dice)
    if isinstance(action, Preset):
        _preset(play, seat, action)
    elif isinstance(action, SetUp):
        deployment.set_up(play.skirmish, seat, action)
        play.events.append(Noted(seat, action))
        if all(play.skirmish.deployed):
            play.close(Closes.TURN)
            game_turn.begin(play)
    elif isinstance(action, ChoosePriority):
        game_turn.choose_priority(play, first=action.first)
    else:
        if isinstance(action, ByPlan):
            planning.use(play.skirmish, seat, action.used)
            play.events.append(Noted(seat, action))
            action = action.act
        passed = isinstance(action, Pass) and skirmish.phase is Phase.ACTION
        _combat_turn(play, seat, action)
        game_turn.after_action(play, passed=passed)
    return play.finish()


def _combat_turn(play: Play, seat: Seat, action: Act | Pass | React | Retarget) -> None:
    skirmish = play.skirmish
    match action:
        case Act():
            activation.begin(play, action)
        case Pass():
            play.events.append(Passed(seat, skirmish.phase is Phase.SUPPORT))
            skirmish.supporters = ()
        case React(answers):
            reactions.check_answers(skirmish, answers)
            play.events.append(Answered(seat, len(answers)))
            activation.react(play, answers)
        case Retarget(target):
            assert skirmish.underway is not None
            if target is not None:
                legality.check_target(skirmish, skirmish.units[skirmish.underway.act.unit], target)
            play.events.append(Retargeted(seat, target is not None))
            activation.retarget(play, target)


def _preset(play: Play, seat: Seat, choice: Preset) -> None:
    skirmish = play.skirmish
    if isinstance(choice, Planning):
        skirmish.set_plan(seat, planning.after(view(skirmish, seat), seat, choice))
    elif isinstance(choice, SetPriority):
        north, south = (choice.priority if s == seat else skirmish.presets[s] for s in SEATS)
        skirmish.presets = north, south
    else:
        units = skirmish.side(seat) if choice.unit is None else [skirmish.unit(choice.unit, seat)]
        if not units:
            raise Refusal(Reason.NOT_NOW, phrase("You have no units on the table."))
        for unit in units:
            skirmish.change(unit.id, standing=choice.standing)
    play.events.append(Noted(seat, choice))


def reveals(before: Skirmish, action: AntaresAction, after: Skirmish) -> bool:
    """An enemy that could react shows its standing reaction, even by doing nothing."""
    action = action.act if isinstance(action, ByPlan) else action
    if not isinstance(action, Act) or action.order not in legality.MOVING:
        return isinstance(action, React | Retarget) or all(after.deployed) != all(before.deployed)
    unit = before.units[action.unit]
    there = replace(unit, at=unit.at if action.to is None else action.to)
    return there.at != OFF_FIELD and bool(
        reactions.openings(before, there, action.target, moved=there != unit)
    )


def resign(skirmish: Skirmish, seat: Seat) -> AntaresStep:
    check_moment(skirmish, seat, SetPriority)
    over = replace(skirmish, phase=Phase.OVER, winners=(1 - seat,), underway=None, supporters=())
    return Step(over, (Resigned(seat),), Closes.ROUND)


def view(skirmish: Skirmish, seat: Seat | None) -> Skirmish:
    """Hide the others' forces until both are deployed, and their presets and plans always."""

    def seen(unit: Unit) -> Unit:
        return unit if unit.seat == seat else replace(unit, standing=StandingReaction.FIRE)

    shown = [u for u in skirmish.units.values() if u.seat == seat or all(skirmish.deployed)]
    north, south = (skirmish.presets[s] if s == seat else Priority.FIRST for s in SEATS)
    answers = tuple(replace(answer, to=None) for answer in reactions.witnessed(skirmish))
    own = skirmish.plan_of(seat)
    return replace(
        skirmish,
        plans={seat: own} if own and seat is not None else UNSET,
        units={unit.id: seen(unit) for unit in shown},
        destroyed=tuple(map(seen, skirmish.destroyed)),
        escaped=tuple(map(seen, skirmish.escaped)),
        presets=(north, south),
        underway=skirmish.underway and replace(skirmish.underway, answers=answers),
    )


def view_events(events: Sequence[AntaresEvent], seat: Seat | None) -> tuple[AntaresEvent, ...]:
    return tuple(event for event in events if not isinstance(event, Noted) or event.seat == seat)
