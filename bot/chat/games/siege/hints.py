"""The computer's choice in a duel, a battle or a war, put into words."""

from bot.chat.controls import Desk, Hint
from bot.chat.games.siege.previews import consequence
from bot.chat.games.siege.war import previews
from render.siege.war import standing
from render.siege.war.position import features
from rules.core.delegation import Retreat
from rules.siege.battle.actions import Aim, BattleAction
from rules.siege.battle.choices import forecast
from rules.siege.battle.state import Battle
from rules.siege.duel.armies import army_name
from rules.siege.duel.state import DuelAction, DuelView, Muster, NextBout
from rules.siege.war import actions
from rules.siege.war.actions import WarAction
from rules.siege.war.computer.outlook import Outlook
from rules.siege.war.computer.tempers import temper_of
from rules.siege.war.state import War


def in_battle(battle: Battle, action: BattleAction) -> Hint:
    effect, result = consequence(battle, action, (action.target,)), forecast(battle, action)
    if isinstance(action, Aim):
        return Hint(effect, "Of the special's targets, this one leaves you furthest ahead.")
    move = f"{action.die} on {battle.name(battle.turn, action.unit)}: {effect}"
    if result.lost:
        return Hint(move, f"It takes {result.lost} off the enemy's total.")
    if result.destroys and battle.sides[1 - battle.turn].units[action.target].ready:
        return Hint(move, "A unit that falls before it acts neither attacks nor scores.")
    if result.special:
        return Hint(move, f"It fires {result.special.label}.")
    if action.die < battle.sides[battle.turn].hand[0]:
        return Hint(move, "It keeps your better dice for later.")
    return Hint(move, f"The {action.die} counts for as long as that unit stands.")


def in_duel(desk: Desk[DuelView], action: DuelAction) -> Hint:
    if isinstance(action, Muster):
        name = army_name(desk.view.rules, action.army)
        return Hint(f"Take the {name}", "It is picked by lot from the ready-made armies.")
    if isinstance(action, NextBout):
        return Hint("Begin the next bout", "The same armies return unhurt.")
    assert desk.view.battle is not None
    assert isinstance(action, BattleAction)
    return in_battle(desk.view.battle, action)


def in_war(desk: Desk[War], action: WarAction) -> Hint:
    war, name = desk.view, desk.view.board.grid.name
    match action:
        case actions.March():
            return _march(desk, action)
        case actions.Recruit(at, unit, count):
            move = f"Recruit at {name(at)}: {war.rules.roll_call([unit] * count)}"
            return Hint(move, "Of all recruits, it is the most use for its price.")
        case actions.Swap(give, take):
            have = war.players[desk.seat].has
            why = f"You have {have(give)} {give.label} and {have(take)} {take.label}."
            return Hint(f"Swap {give.label} for {take.label}", why)
        case actions.Give(ally, resource, amount):
            move = f"Give {amount} {resource.label} to {desk.names[ally]}"
            return Hint(move, "Allies win together.")
        case actions.EndTurn():
            return Hint(
                "End your turn", "Nothing else that you can afford gains more than it risks."
            )
    if not isinstance(action, actions.Order):
        return _around_a_battle(war, action)
    choice = previews.deed(war, desk.seat, action)
    return Hint(choice.label, f"{choice.description}.")


def standing_order(war: War, order: actions.StandingOrder) -> str:
    """The computer gives none, so they need only a name."""
    name = war.board.grid.name
    match order:
        case actions.Send(origin, to, units):
            return f"March {war.rules.roll_call(units)} from {name(origin)} to {name(to)}"
        case actions.Resume(at, to):
            return f"Resume the march from {name(at)} to {name(to)}"
        case actions.Repeat(at, unit, count):
            return f"Repeat at {name(at)}: {standing.quota(war, unit, count)}"
        case actions.CarryOut():
            return "Carry out your standing orders"
    return f"Cancel the {standing.order_name(war, order)}"


def _around_a_battle(war: War, action: WarAction) -> Hint:
    name = war.board.grid.name
    match action:
        case actions.OpenBattle(at):
            why = "They have the fewest retreats."
            if war.elixir:
                why = f"Your chance there is {previews.chance(war, war.acting[0], at)}."
            return Hint(f"Fight at {name(at)} first", why)
        case actions.Reroll(faces):
            move = f"Reroll {' '.join(map(str, faces))}" if faces else "Keep your dice"
            return Hint(move, "A die of 3 or less is more likely to get better than worse.")
        case Retreat(int(to)):
            return Hint(f"Retreat to {name(to)}", "It saves the most, where they are most use.")
        case Retreat(None):
            return Hint("Give up the beaten units", "They have nowhere to go.")
    assert war.fight is not None
    assert isinstance(action, BattleAction)
    return in_battle(war.fight.battle, action)


def _march(desk: Desk[War], march: actions.March) -> Hint:
    war, name = desk.view, desk.view.board.grid.name
    movers = war.rules.roll_call(march.units)
    move = f"Move {movers} from {name(march.origin)} to {name(march.to)}"
    if war.enemies_at(march.to, desk.seat):
        odds = previews.chance(war, desk.seat, march.to, march.units)
        return Hint(move, f"It attacks there, at {odds} before anybody else joins in.")
    ours = march.to in war.held(spiders=desk.seat == war.spider) or war.friends_at(
        march.to, desk.seat
    )
    if not ours and (war.board.resources(march.to) or march.to in war.nests):
        return Hint(move, f"It takes a hex worth having: {features(war, march.to)}.")
    return Hint(move, _why_there(war, desk.seat, march))


def _why_there(war: War, seat: int, march: actions.March) -> str:
    outlook = Outlook(war, seat, temper_of("hard", war, seat))
    if march.to in outlook.vital:
        return "The war could be lost there in the enemy's next turn."
    if march.to in outlook.threatened and war.board.resources(march.to):
        return f"The enemy could attack there next turn: {features(war, march.to)}."
    if outlook.steps_to_front(march.to) < outlook.steps_to_front(march.origin):
        return "It is nearer to land that you have yet to take."
    if seat == war.spider and not war.friends_at(march.to, seat):
        return "You draw a card for each hex that you stand on, as far as your nests allow."
    if march.origin in outlook.threatened and march.to not in outlook.threatened:
        return "It is out of the enemy's reach."
    return "The computer likes your units better so, for the attacks that it expects."
