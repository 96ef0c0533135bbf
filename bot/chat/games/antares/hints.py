"""Any action in a skirmish in words, and the reasons that a hint gives for it."""

from bot.chat.controls import Desk, Hint
from bot.chat.games.antares import chances
from bot.chat.games.antares.reasons import HintReason, Why, reasons_for
from render.antares.text.plans import unit_name
from render.antares.text.position import objective_name
from render.language.numbers import percentage
from render.language.words import tr, tr_c, tr_n
from rules.antares.model import actions, hexes
from rules.antares.model.actions import Act, AntaresAction, Order
from rules.antares.model.hexes import OFF_FIELD
from rules.antares.model.state import Phase, Skirmish
from rules.antares.turn import legality
from rules.core.text.phrases import either, joined, listed, phrase

_PLAIN = {
    Why.BEST_FORCE: phrase("The computer rates this force best for its points."),
    Why.NOTHING_BETTER: phrase("The computer sees nothing better."),
    Why.ALL_IN_COVER: phrase("Every unit starts in cover."),
    Why.NONE_IN_COVER: phrase("No unit starts in cover."),
    Why.FIRST_ACTION: phrase("You then act before the enemy does."),
    Why.LAST_ACTION: phrase("You then have the last action of the game turn."),
    Why.TAKES_NO_TURN: phrase("Setting that takes no combat turn."),
    Why.MAY_RALLY: phrase("If it then passes its next status check, it is no longer broken."),
    Why.ACTS_AGAIN: phrase("Once ready it can Engage and Manoeuvre again."),
    Why.STEADIER: phrase("Once active it is a step farther from breaking."),
    Why.REACTS_AGAIN: phrase("It can then react again."),
    Why.NEARER_EDGE: phrase("It is then nearer the far edge."),
    Why.NEARER_ENEMY: phrase("It is then nearer the enemy."),
    Why.COVER: phrase("It has cover there."),
    Why.UNSEEN: phrase("No enemy sees it there."),
    Why.FINDS_TARGET: phrase("It has a target from there."),
}


def explain(desk: Desk[Skirmish], action: AntaresAction) -> Hint:
    said = (worded(desk.view, reason) for reason in reasons_for(desk.view, desk.seat, action))
    return Hint(name(desk.view, action), " ".join(said))


def worded(skirmish: Skirmish, reason: HintReason) -> str:
    """Return a reason as whole sentences, which follow the name of the action."""
    unit, place = unit_name(skirmish, reason.unit), objective_name(reason.places)
    others = [unit_name(skirmish, letter) for letter in reason.others]
    said = _PLAIN | {
        Why.SOME_IN_COVER: phrase("In cover: {units}.", units=listed(others)),
        Why.ROOM_IN_COVER: phrase(
            "There is room in cover at {hexes}.", hexes=either(map(hexes.name, reason.places))
        ),
        Why.MAY_FOLLOW: phrase(
            "It can then follow a move by {friends}, in the same combat turn.",
            friends=either(others),
        ),
        Why.HOLDS: phrase("It then holds the objective at {place}.", place=place),
        Why.CONTESTS: phrase("It then contests the objective at {place}.", place=place),
        Why.GIVES_UP: phrase("That gives up the objective at {place}.", place=place),
        Why.NEARER_OBJECTIVE: phrase("It is then nearer the objective at {place}.", place=place),
        Why.RISKS_NO_TEST: phrase(
            "{unit} stays where it is, and risks no reaction test.", unit=unit
        ),
        Why.KEEPS_OBJECTIVE: phrase(
            "{unit} stays at the objective at {place}, and risks no reaction test.",
            unit=unit,
            place=place,
        ),
        Why.UNSEEN_BY_MOVER: phrase("{enemy} cannot see it there.", enemy=listed(others)),
    }
    return str(said[reason.why]) if reason.why in said else _with_figures(skirmish, reason)


def _with_figures(skirmish: Skirmish, reason: HintReason) -> str:
    unit, harms = skirmish.units[reason.unit].label, reason.harms
    match reason.why:
        case Why.ATTACK_ODDS:
            odds = chances.in_full(harms, skirmish.units[reason.others[0]])
            return " ".join([f"{odds}.", *chances.note_on([odds])])
        case Why.COVER_ODDS:
            return tr(
                "{unit} is then {covered} to be harmed, against {exposed} with no reaction.",
                unit=unit,
                covered=chances.to_harm(harms[:1]),
                exposed=chances.to_harm(harms[1:]),
            )
        case Why.FIRE_ODDS:
            odds, target = chances.to_harm(harms), skirmish.units[reason.others[0]].label
            return tr("{unit} has {odds} to harm {target}.", unit=unit, odds=odds, target=target)
        case Why.WITHDRAWAL_ODDS:
            odds, to = percentage(chances.percent(reason.number)), hexes.name(reason.places[0])
            return tr("{unit} has {odds} to get to {hex}.", unit=unit, odds=odds, hex=to)
    assert reason.why is Why.SCORES
    return tr_n("That scores {count} point.", "That scores {count} points.", int(reason.number))


def name(skirmish: Skirmish, action: AntaresAction) -> str:
    """Return an action as a label, with no full stop. `skirmish` is the position before it."""
    match action:
        case Act():
            return _order_name(skirmish, legality.as_meant(skirmish, action))
        case actions.ByPlan(act):
            return name(skirmish, act)
        case actions.ChoosePriority(first):
            return tr("Go first") if first else tr("Go second")
        case actions.React(()):
            return tr("Do not react")
        case actions.React(answers):
            each = (
                f"{unit_name(skirmish, a.unit)}: {chances.answer_name(a.reaction, a.to)}"
                for a in answers
            )
            return str(joined(each))
        case actions.Retarget(str(target)):
            return tr("Attack {target}", target=unit_name(skirmish, target))
        case actions.Retarget():
            return tr("Hold fire")
        case actions.Pass():
            supporting = skirmish.phase is Phase.SUPPORT
            return tr("Do not support") if supporting else tr_c("give up a turn", "Pass")
    return _secret_name(skirmish, action)


def _order_name(skirmish: Skirmish, act: Act) -> str:
    unit = unit_name(skirmish, act.unit)
    target = unit_name(skirmish, act.target) if act.target else None
    if act.to is None and target:
        return tr("{unit}: Attack {target}", unit=unit, target=target)
    if act.to is None:
        return f"{unit}: {act.order.label}"
    if act.to == OFF_FIELD:
        return tr("{unit}: Leave by the far edge", unit=unit)
    to = hexes.name(act.to)
    if target:
        return tr("{unit}: Move to {hex} and attack {target}", unit=unit, hex=to, target=target)
    if act.order is Order.MANOEUVRE:
        return tr("{unit}: Manoeuvre to {hex}", unit=unit, hex=to)
    return tr("{unit}: Move to {hex} and hold fire", unit=unit, hex=to)


def _secret_name(skirmish: Skirmish, choice: actions.SetUp | actions.Preset) -> str:
    match choice:
        case actions.Muster(force):
            return tr_c("choose a force", "Take {units}", units=skirmish.rules.roll_call(force))
        case actions.PlaceUnit(letter, at):
            return tr("Place {unit} at {hex}", unit=unit_name(skirmish, letter), hex=hexes.name(at))
        case actions.Deploy():
            return tr("Deploy like this")
        case actions.SetStanding(letter, standing):
            whom = unit_name(skirmish, letter) if letter else tr("All units")
            return f"{whom}: {standing.label}"
        case actions.SetPriority(priority):
            return str(priority.label)
        case actions.ArmPlan():
            return tr("Arm the plan")
        case actions.DropPlan():
            return tr("Drop the plan")
        case actions.StopPlan():
            return tr("Stop the plan")
