"""Any action of a war in a few words, for a hint or for a move that is taken back."""

from bot.chat.controls import Desk
from bot.chat.games.siege.hints import blow_name
from bot.chat.games.siege.war import previews
from render.language.words import tr
from render.siege.war import standing
from rules.core.delegation import Retreat
from rules.siege.battle.actions import BattleAction
from rules.siege.war import actions
from rules.siege.war.actions import StandingOrder, WarAction
from rules.siege.war.economy import amounts
from rules.siege.war.state import War


def action_name(desk: Desk[War], action: WarAction) -> str:
    if isinstance(action, actions.Order):
        return _order(desk, action)
    if isinstance(action, StandingOrder):
        return _standing_order(desk.view, action)
    war, name = desk.view, desk.view.board.grid.name
    match action:
        case actions.EndTurn():
            return tr("End your turn")
        case actions.OpenBattle(at):
            return tr("Fight at {hex} first", hex=name(at))
        case actions.Reroll(faces):
            return previews.reroll(faces)
        case Retreat(int(to)):
            return tr("Retreat to {place}", place=name(to))
        case Retreat(None):
            return tr("Give up the beaten units")
    assert war.fight is not None
    assert isinstance(action, BattleAction)
    return blow_name(war.fight.battle, action)


def _order(desk: Desk[War], order: actions.Order) -> str:
    war, name = desk.view, desk.view.board.grid.name
    match order:
        case actions.March(origin, to, units):
            movers = war.rules.roll_call(units)
            return tr(
                "Move {units} from {origin} to {goal}",
                units=movers,
                origin=name(origin),
                goal=name(to),
            )
        case actions.Recruit(at, unit, count):
            recruits = war.rules.roll_call([unit] * count)
            return tr("Recruit at {hex}: {units}", hex=name(at), units=recruits)
        case actions.Swap(give, take):
            return tr("Swap {given} for {taken}", given=give.label, taken=take.label)
        case actions.Give(ally, resource, amount):
            return tr(
                "Give {gift} to {ally}", gift=amounts({resource: amount}), ally=desk.names[ally]
            )
    return previews.deed(war, desk.seat, order).label


def _standing_order(war: War, order: StandingOrder) -> str:
    name = war.board.grid.name
    match order:
        case actions.Send(origin, to, units):
            marchers = war.rules.roll_call(units)
            return tr(
                "March {units} from {origin} to {goal}",
                units=marchers,
                origin=name(origin),
                goal=name(to),
            )
        case actions.Resume(at, to):
            return tr("Resume the march from {origin} to {goal}", origin=name(at), goal=name(to))
        case actions.Repeat(at, unit, count):
            return tr(
                "Repeat at {hex}: {quota}", hex=name(at), quota=standing.quota(war, unit, count)
            )
        case actions.CarryOut():
            return tr("Carry out your standing orders")
    return tr("Cancel a standing order: {order}", order=standing.order_name(war, order))
