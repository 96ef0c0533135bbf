"""What happened: a passage for each action, with every die beside the number that it needed."""

from collections.abc import Sequence
from itertools import pairwise

from render.antares.text import summary
from render.antares.text.outcomes import headlines
from render.antares.text.plans import why_stopped
from render.artist import Detail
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
from rules.antares.model.hexes import OFF_FIELD
from rules.antares.model.state import Phase, Skirmish
from rules.antares.rulebook import STANDINGS
from rules.core.text.english import counted

_ATTACKS = {
    Attack.SHOOTING: "shoots",
    Attack.FIREFIGHT: "trades fire with",
    Attack.RETURN_FIRE: "fires back at",
    Attack.OPPORTUNITY_FIRE: "snaps a shot at",
    Attack.CLOSE_COMBAT: "fights",
}
_ACTIONS = {
    Order.ENGAGE: "moves to {place}",
    Order.MANOEUVRE: "manoeuvres to {place}",
    Order.REGROUP: "regroups",
    Order.SUPPORT: "supports",
}
_REACTIONS = {
    Reaction.RETURN_FIRE: "return fire",
    Reaction.TAKE_COVER: "take cover",
    Reaction.OPPORTUNITY_FIRE: "fire on the mover",
    Reaction.WITHDRAW: "withdraw",
}
_PRESETS = {Priority.FIRST: "go first", Priority.SECOND: "go second", Priority.ASK: "be asked"}


def narrate(skirmish: Skirmish, told: Sequence[AntaresEvent], names: Sequence[str]) -> list[str]:
    """The outcomes come last, gathered into headlines that can stand without the passages.

    Several combat turns are summed up, and their passages are left to the Report.
    """
    bold = [f"**{name}**" for name in names]
    passages: list[str] = []
    for earlier, event in pairwise([None, *told]):
        if event is None or isinstance(event, events.TidiedUp | events.Resigned):
            continue
        if isinstance(event, events.Checked) and not isinstance(earlier, events.Checked):
            passages.append("Status checks:")
        if line := _opening(skirmish, event, bold):
            passages.append(line)
        elif passages:
            passages[-1] += f"\n{_detail(event, earlier, bold)}"
        else:
            passages.append(_detail(event, earlier, bold))
    paused = bool(told) and isinstance(told[-1], events.Acted | events.Retargeted)
    if paused := paused and skirmish.phase is Phase.REACTION:
        assert skirmish.underway is not None
        target = skirmish.underway.act.target
        aim = f"It aims at {skirmish.units[target].name}. " if target else ""
        passages[-1] += f"\n{aim}{bold[1 - skirmish.acting]} may react."
    if summary.combat_turns(told).total() > 1:
        gist = _gist(skirmish, told, bold, passages[-1:] if paused else [])
        passages = [gist, *map(Detail, passages)]
    return [*passages, *headlines(skirmish, told, bold)]


def _gist(
    skirmish: Skirmish, told: Sequence[AntaresEvent], names: Sequence[str], underway: list[str]
) -> str:
    lines = summary.by_unit(skirmish, told, names)
    begun = [event for event in told if isinstance(event, events.IntensityRolled)]
    if begun and skirmish.phase is not Phase.OVER:
        actions = counted(begun[-1].level, "action", "actions")
        lines.append(f"__Game turn {begun[-1].game_turn}__ has begun, with **{actions}** each.")
    return "\n".join([*lines, *underway, "-# The report has each action, with its dice."])


def dice(test: D10s) -> str:
    """Such as "**2** **5** 9 (≤5)", with the dice that passed in bold."""
    faces = " ".join(f"**{die}**" if die <= test.needed else str(die) for die in sorted(test.dice))
    return f"{faces} (≤{test.needed})"


def _opening(skirmish: Skirmish, event: AntaresEvent, names: Sequence[str]) -> str | None:
    match event:
        case events.Noted(_, choice):
            return _noted(skirmish, choice)
        case events.AttackerNamed(faces, seat):
            return f"{names[seat]} wins the roll, {_roll_off([faces])}, and must break through."
        case events.Acted():
            return f"{names[event.unit.seat]}: {event.unit.name} {_action(event)}."
        case events.Passed(seat, support):
            return f"{names[seat]} {'makes no supporting action' if support else 'passes'}."
        case events.Answered(seat, reactions):
            return f"{names[seat]} {'reacts' if reactions else 'orders no reaction'}."
        case events.Retargeted(seat, attacks):
            return f"{names[seat]} {'picks a target' if attacks else 'holds fire'}."
        case events.IntensityRolled(game_turn, die, modifier, level):
            roll = f"{die} + {modifier}" if modifier else str(die)
            actions = f"**{counted(level, 'action', 'actions')}**"
            cap = ", capped by the units in play" if level < die + modifier else ""
            return f"__Game turn {game_turn}__: {actions} each (intensity roll {roll}{cap})."
    return None


def _action(event: events.Acted) -> str:
    end, support = event.path[-1], " in support" if event.in_support else ""
    if end == OFF_FIELD:
        return f"leaves by the far edge{support}"
    if event.order is Order.REST:
        return f"rests, and is {event.status.label}"
    if event.order is Order.ENGAGE and len(event.path) == 1:
        return f"engages from {hexes.name(end)}{support}"
    return _ACTIONS[event.order].format(place=hexes.name(end)) + support


def _detail(event: AntaresEvent, earlier: AntaresEvent | None, names: Sequence[str]) -> str:
    match event:
        case events.Volley():
            return _volley(event)
        case events.Reacted(unit, reaction, test):
            outcome = "passes" if test.passes else "fails, and drops to ready"
            return f"↳ {unit.name} tries to {_REACTIONS[reaction]}: {dice(test)}, {outcome}."
        case events.Retired(unit, path):
            verb = "withdraws" if isinstance(earlier, events.Reacted) else "falls back"
            return f"↳ {unit.name} {verb} to {hexes.name(path[-1])}."
        case events.StatusTested(unit, test, status):
            verb = "stays" if test.passes else "drops to"
            return f"↳ {unit.name} tests status: {dice(test)}, {verb} {status.label}."
        case events.Checked(unit, test, before, after):
            verb = "stays" if after is before else "is"
            outcome = (
                "is destroyed, and counts as lost" if after is None else f"{verb} {after.label}"
            )
            return f"↳ {unit.name}, {before.label}, checks: {dice(test)}, {outcome}."
        case events.PriorityRolled(rolls, winner):
            return f"↳ {names[winner]} wins the roll for priority, {_roll_off(rolls)}."
        case events.PriorityChosen(seat, first):
            return f"↳ {names[seat]} goes {'first' if first else 'second'}."
    raise ValueError(f"{event} opens a passage")


def _roll_off(rolls: Sequence[tuple[int, int]]) -> str:
    """The winner's die, which is the higher, comes first."""
    *ties, last = rolls
    again = f" after {counted(len(ties), 'tie', 'ties')}" if ties else ""
    return f"{max(last)} to {min(last)}{again}"


def _volley(volley: events.Volley) -> str:
    deed = f"{volley.unit.name} {_ATTACKS[volley.attack]} {volley.target.name}"
    rolls = f"To hit: {dice(volley.hits)}."
    if not volley.hits.passes:
        return f"↳ {deed}: no hit. {rolls}"
    killed = f"{volley.lost} lost" if volley.lost else "no harm"
    hits = counted(volley.hits.passes, "hit", "hits")
    result = f"{hits}, {'destroyed' if volley.destroyed else killed}"
    return f"↳ {deed}: {result}. {rolls} To resist: {dice(volley.resists)}."


def _noted(skirmish: Skirmish, choice: SetUp | Preset | ByPlan) -> str:
    match choice:
        case Muster(force):
            return f"Your force: {skirmish.rules.roll_call(force)}."
        case PlaceUnit(unit, at):
            return f"{unit} deploys at {hexes.name(at)}."
        case SetStanding(unit, standing):
            return (
                f"{'All your units' if unit is None else f'Unit {unit}'}: {STANDINGS[standing][0]}."
            )
        case SetPriority(priority):
            return f"When you win priority, you will {_PRESETS[priority]}."
        case ArmPlan():
            return "You have armed a plan."
        case DropPlan():
            return "You have dropped your plan."
        case StopPlan():
            return f"Your plan stops: {why_stopped(skirmish, choice)}."
        case ByPlan():
            return "-# By your plan:"
    return "You have deployed."
