"""What happened: a passage for each action, with every die beside the number that it needed."""

from collections.abc import Sequence
from itertools import pairwise

from render.antares.text import summary
from render.antares.text.outcomes import falling_back, headlines
from render.antares.text.plans import deed, why_stopped
from render.artist import Detail
from render.language.words import tr, tr_n
from rules.antares.model import events, hexes
from rules.antares.model.actions import (
    ArmPlan,
    ByPlan,
    DropPlan,
    Muster,
    Order,
    PlaceUnit,
    Preset,
    Priority,
    Reaction,
    SetPriority,
    SetStanding,
    SetUp,
    StopPlan,
)
from rules.antares.model.events import AntaresEvent, Attack, D10s
from rules.antares.model.state import Phase, Skirmish, Status
from rules.core.text.phrases import Words, phrase

_PRESETS = {
    Priority.FIRST: phrase("When you win priority, you will go first."),
    Priority.SECOND: phrase("When you win priority, you will go second."),
    Priority.ASK: phrase("When you win priority, you will be asked."),
}


def narrate(skirmish: Skirmish, told: Sequence[AntaresEvent], names: Sequence[str]) -> list[str]:
    """Return the passages, and after them headlines that tell the outcomes without their help.

    Several combat turns are summed up, and their passages are left to the Report.
    """
    bold = [f"**{name}**" for name in names]
    passages: list[str] = []
    for earlier, event in pairwise([None, *told]):
        if event is None or isinstance(event, events.TidiedUp | events.Resigned):
            continue
        if isinstance(event, events.Checked) and not isinstance(earlier, events.Checked):
            passages.append(tr("Status checks:"))
        if line := _opening(skirmish, event, bold):
            passages.append(line)
        elif passages:
            passages[-1] += f"\n{_detail(skirmish, event, earlier, bold)}"
        else:
            passages.append(_detail(skirmish, event, earlier, bold))
    paused = bool(told) and isinstance(told[-1], events.Acted | events.Retargeted)
    if paused := paused and skirmish.phase is Phase.REACTION:
        passages[-1] += f"\n{_pause(skirmish, bold)}"
    if summary.combat_turns(told).total() > 1:
        gist = _gist(skirmish, told, bold, passages[-1:] if paused else [])
        passages = [gist, *map(Detail, passages)]
    return [*passages, *headlines(skirmish, told, bold)]


def _pause(skirmish: Skirmish, names: Sequence[str]) -> str:
    assert skirmish.underway is not None
    waiting = tr("{player} may react.", player=names[1 - skirmish.acting])
    if (target := skirmish.underway.act.target) is None:
        return waiting
    aim = tr("It aims at {target}.", target=skirmish.units[target].label)
    return f"{aim} {waiting}"


def _gist(
    skirmish: Skirmish, told: Sequence[AntaresEvent], names: Sequence[str], underway: list[str]
) -> str:
    lines = summary.by_unit(skirmish, told, names)
    begun = [event for event in told if isinstance(event, events.IntensityRolled)]
    if begun and skirmish.phase is not Phase.OVER:
        lines.append(_game_turn(begun[-1]))
    return "\n".join([*lines, *underway])


def dice(test: D10s) -> str:
    """Return the dice, those that passed in bold, and what they needed: "**2** **5** 9 (≤5)"."""
    faces = " ".join(f"**{die}**" if die <= test.needed else str(die) for die in sorted(test.dice))
    return f"{faces} (≤{test.needed})"


def _opening(skirmish: Skirmish, event: AntaresEvent, names: Sequence[str]) -> str | None:
    match event:
        case events.Noted(_, choice):
            return _noted(skirmish, choice)
        case events.AttackerNamed(faces, seat):
            return tr(
                "{player} wins the roll, {high} to {low}, and must break through.",
                player=names[seat],
                high=max(faces),
                low=min(faces),
            )
        case events.Acted(unit, in_support=True):
            return tr(
                "{player}, in support: {action}", player=names[unit.seat], action=_action(event)
            )
        case events.Acted(unit):
            return f"{names[unit.seat]}: {_action(event)}"
        case events.Passed() | events.Answered() | events.Retargeted():
            return _decision(event, names[event.seat])
        case events.IntensityRolled():
            return f"{_game_turn(event)} {_intensity(event)}"
    return None


def _decision(event: events.Passed | events.Answered | events.Retargeted, player: str) -> str:
    match event:
        case events.Passed(support=True):
            return tr("{player} makes no supporting action.", player=player)
        case events.Passed():
            return summary.passing(player, 1)
        case events.Answered(reactions=0):
            return tr("{player} orders no reaction.", player=player)
        case events.Answered():
            return tr("{player} reacts.", player=player)
        case events.Retargeted(attacks=True):
            return tr("{player} picks a target.", player=player)
    return tr("{player} holds fire.", player=player)


def _game_turn(event: events.IntensityRolled) -> str:
    return tr_n(
        "__Game turn {turn}__: **{count} action** each.",
        "__Game turn {turn}__: **{count} actions** each.",
        event.level,
        turn=event.game_turn,
    )


def _intensity(event: events.IntensityRolled) -> str:
    roll: Words = str(event.die)
    if event.modifier:
        roll = tr(
            "{die} + {modifier} for the enemy being near", die=event.die, modifier=event.modifier
        )
    if event.level < event.die + event.modifier:
        return tr("The roll for actions is {roll}, capped by the units in play.", roll=roll)
    return tr("The roll for actions is {roll}.", roll=roll)


def _action(event: events.Acted) -> str:
    unit, moved = event.unit.label, len(event.path) > 1
    if event.order is Order.REST and event.status is Status.ACTIVE:
        return tr("{unit} rests, and is active.", unit=unit)
    if event.order is Order.REST:
        return tr("{unit} rests, and is ready.", unit=unit)
    if event.order is Order.ENGAGE and not moved:
        return tr("{unit} engages from {hex}.", unit=unit, hex=hexes.name(event.unit.at))
    return deed(unit, event.order, event.path[-1] if moved else None)


def _detail(
    skirmish: Skirmish, event: AntaresEvent, earlier: AntaresEvent | None, names: Sequence[str]
) -> str:
    match event:
        case events.Volley():
            sentences = _volley(skirmish, event)
        case events.Reacted(unit, reaction, test):
            sentences = [_attempt(unit.label, reaction, dice(test))]
            sentences += [] if test.passes else [tr("It fails, and drops to ready.")]
        case events.Retired(unit, path) if isinstance(earlier, events.Reacted):
            to = hexes.name(path[-1])
            sentences = [tr("{unit} withdraws to {hex}.", unit=unit.label, hex=to)]
        case events.Retired():
            sentences = [falling_back(event)]
        case events.StatusTested(unit, test, status):
            outcome = _same_status if test.passes else _lower_status
            sentences = [outcome(unit.label, status), _test(test)]
        case events.Checked():
            sentences = [_checked(event), _test(event.test)]
        case events.PriorityRolled(rolls, winner):
            sentences = [_priority(names[winner], rolls)]
        case events.PriorityChosen(seat, first=True):
            sentences = [tr("{player} goes first.", player=names[seat])]
        case events.PriorityChosen(seat):
            sentences = [tr("{player} goes second.", player=names[seat])]
        case _:
            raise ValueError(f"{event} opens a passage")
    return " ".join(["↳", *sentences])


def _attempt(unit: Words, reaction: Reaction, rolled: str) -> str:
    match reaction:
        case Reaction.RETURN_FIRE:
            return tr("{unit} tries to return fire: {dice}.", unit=unit, dice=rolled)
        case Reaction.TAKE_COVER:
            return tr("{unit} tries to take cover: {dice}.", unit=unit, dice=rolled)
        case Reaction.OPPORTUNITY_FIRE:
            return tr("{unit} tries to fire on the mover: {dice}.", unit=unit, dice=rolled)
        case Reaction.WITHDRAW:
            return tr("{unit} tries to withdraw: {dice}.", unit=unit, dice=rolled)


def _test(test: D10s) -> str:
    return tr("Test: {dice}.", dice=dice(test))


def _checked(check: events.Checked) -> str:
    unit, after = check.unit.label, check.after
    if after is None:
        return tr("{unit} is destroyed.", unit=unit)
    if after >= check.before:
        return _same_status(unit, after) if after is check.before else _lower_status(unit, after)
    if after is Status.READY:
        return tr("{unit} recovers, and is ready.", unit=unit)
    return tr("{unit} rallies, and is exhausted.", unit=unit)


def _lower_status(unit: Words, status: Status) -> str:
    if status is Status.BROKEN:
        return tr("{unit} breaks.", unit=unit)
    if status is Status.EXHAUSTED:
        return tr("{unit} drops to exhausted.", unit=unit)
    return tr("{unit} drops to ready.", unit=unit)


def _same_status(unit: Words, status: Status) -> str:
    match status:
        case Status.ACTIVE:
            return tr("{unit} stays active.", unit=unit)
        case Status.READY:
            return tr("{unit} stays ready.", unit=unit)
        case Status.EXHAUSTED:
            return tr("{unit} stays exhausted.", unit=unit)
        case Status.BROKEN:
            return tr("{unit} stays broken.", unit=unit)


def _priority(player: str, rolls: Sequence[tuple[int, int]]) -> str:
    *ties, last = rolls
    high, low = max(last), min(last)
    if not ties:
        return tr("{player} wins priority, {high} to {low}.", player=player, high=high, low=low)
    return tr_n(
        "{player} wins priority, {high} to {low} after {count} tie.",
        "{player} wins priority, {high} to {low} after {count} ties.",
        len(ties),
        player=player,
        high=high,
        low=low,
    )


def _volley(skirmish: Skirmish, volley: events.Volley) -> list[str]:
    if not volley.hits.dice:
        return [tr("{unit} has no attack.", unit=volley.unit.label)]
    return [_attack(skirmish, volley), *_casualties(skirmish, volley)]


def _attack(skirmish: Skirmish, volley: events.Volley) -> str:
    unit, target = volley.unit.label, volley.target.label
    armed = all(u.profile.shots for u in skirmish.everybody() if u.id == volley.target.letter)
    match volley.attack:
        case Attack.FIREFIGHT if not armed:
            return tr("{unit} shoots {target}.", unit=unit, target=target)
        case Attack.SHOOTING:
            return tr("{unit} shoots {target}.", unit=unit, target=target)
        case Attack.FIREFIGHT:
            return tr("{unit} trades fire with {target}.", unit=unit, target=target)
        case Attack.RETURN_FIRE:
            return tr("{unit} fires back at {target}.", unit=unit, target=target)
        case Attack.OPPORTUNITY_FIRE:
            return tr("{unit} snaps a shot at {target}.", unit=unit, target=target)
        case Attack.CLOSE_COMBAT:
            return tr("{unit} fights {target}.", unit=unit, target=target)


def _casualties(skirmish: Skirmish, volley: events.Volley) -> list[str]:
    """Return what a volley did, and then its dice."""
    to_hit = tr("To hit: {dice}.", dice=dice(volley.hits))
    if not volley.hits.passes:
        return [tr("No hit."), to_hit]
    target = next(unit for unit in skirmish.everybody() if unit.id == volley.target.letter)
    if volley.destroyed:
        result = tr("{unit} is destroyed.", unit=volley.target.label)
    elif volley.lost and target.profile.wounds > 1:
        result = tr_n("{count} wound.", "{count} wounds.", volley.lost)
    elif volley.lost:
        result = tr_n("{count} casualty.", "{count} casualties.", volley.lost)
    else:
        result = tr("No harm.")
    return [result, to_hit, tr("To resist: {dice}.", dice=dice(volley.resists))]


def _noted(skirmish: Skirmish, choice: SetUp | Preset | ByPlan) -> str:
    """Tell a seat its own secret choice. Units go by letter, as the force may have changed."""
    match choice:
        case Muster(force):
            return tr("Your force: {units}.", units=skirmish.rules.roll_call(force))
        case PlaceUnit(unit, at):
            return tr("Unit {letter} deploys at {hex}.", letter=unit, hex=hexes.name(at))
        case SetStanding(None, standing):
            return tr("All your units: {reaction}.", reaction=standing.label)
        case SetStanding(unit, standing):
            return tr("Unit {letter}: {reaction}.", letter=unit, reaction=standing.label)
        case SetPriority(priority):
            return str(_PRESETS[priority])
        case ArmPlan():
            return tr("You have armed a plan.")
        case DropPlan():
            return tr("You have dropped your plan.")
        case StopPlan():
            return tr("Your plan stops. {reason}", reason=why_stopped(skirmish, choice))
        case ByPlan():
            return "-# " + tr("By your plan:")
    return tr("You have deployed.")
