"""Any action by its name, and the computer's choice with its reason."""

from bot.chat.controls import Desk, Hint
from bot.chat.games.antares.controls import AntaresControls
from bot.chat.games.battles import panels as battles
from bot.chat.games.deities import battle_panel, previews
from bot.chat.games.siege import hints as siege
from render.deities.text import diplomacy, orders
from render.deities.text.words import army_roll
from rules.antares.model.actions import InSkirmish
from rules.core.delegation import Delegate, HandOver, Retreat, TakeCommand
from rules.deities.computer.hard import strategist
from rules.deities.computer.hard.budget import Budget
from rules.deities.computer.hard.weights import TUNED
from rules.deities.computer.motive import Motive, Purpose
from rules.deities.model import actions
from rules.deities.model.actions import ArmyOrder, Deed, DeitiesAction, Item, Order
from rules.deities.model.armies import Army
from rules.deities.model.claims import SITES
from rules.deities.model.grid import Tile
from rules.deities.turn.forecasts import Forecast
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView
from rules.siege.battle.actions import BattleAction

_ANTARES = AntaresControls()
_Plain = (
    actions.TakeSide | actions.Agree | Retreat | actions.Concede | actions.Seated | actions.EndTurn
)
_EVEN = 0.5
_TO_MAKE = {
    Purpose.SETTLE: "There is room for another city.",
    Purpose.PRAY: "A victory by faith is within reach, and needs another priest.",
    Purpose.DEFEND: "An enemy is near this city, and it helps to defend there.",
    Purpose.GROW: "It can join the city, as a citizen who works and scores.",
    Purpose.FIGHT: "It is good value as a soldier: {effect}.",
    Purpose.SCOUT: "There is land left to take, and it is good value for that: {effect}.",
    Purpose.IMPROVE: "It gives the most for its labor there: {effect}.",
    Purpose.TOO_SLOW: "Nothing would be ready soon enough to matter, and this is the quickest.",
    Purpose.NONE: "Nothing is of much use there now, but a city must build something.",
}
_TO_GO = {
    Motive.SETTLE: "Of the sites away from enemies, it best balances free food and a short walk.",
    Motive.RITE: "A victory by faith is within reach. It goes to pray, or to raise a site.",
    Motive.ATTACK: "It takes a site that an enemy needs for a victory by faith.",
    Motive.CLOSE: "It can close a gateway, so it makes for one.",
    Motive.THWART: "It heads for a site that an enemy needs for a victory by faith.",
    Motive.ERRAND: "It heads for a place where its ability works.",
    Motive.GATHER: "It heads for a stronger army of yours, to merge with it.",
    Motive.WAR: "It closes in on the enemy.",
    Motive.LAND: "It goes for land that is not yet yours, which gives mana and score.",
    Motive.SHELTER: "It is in danger where it stands.",
}
_TO_STAY = {
    Motive.RITE: "A victory by faith is within reach, and it waits for the faith that it needs.",
    Motive.ERRAND: "This is a place where its ability works.",
}


def name(desk: Desk[WorldView], action: DeitiesAction) -> str:
    if isinstance(action, Order):
        return orders.named(desk.view, action)
    if isinstance(action, actions.Dealing):
        return diplomacy.named(desk.view, action, desk.names)
    if isinstance(action, BattleAction):
        return siege.in_battle(battle_panel.dice(desk).view, action).move
    if isinstance(action, InSkirmish):
        return _ANTARES.name(battle_panel.skirmish(desk), action)
    if isinstance(action, Delegate | HandOver | TakeCommand):
        return battles.name(action)
    return _plain(desk.view, action)


def _plain(view: WorldView, action: _Plain) -> str:
    match action:
        case actions.TakeSide(side):
            return f"Be {str(side.label).lower()}"
        case actions.Agree(skirmish):
            return "Choose a skirmish" if skirmish else "Fight with dice"
        case Retreat(to):
            return "Make no retreat" if to is None else f"Retreat to {view.world.grid.name(to)}"
        case actions.Concede(offered):
            return "Offer to concede" if offered else "Play to win again"
        case actions.Seated():
            return "Take the seat"
    return "End your turn"


def explain(desk: Desk[WorldView], action: DeitiesAction) -> Hint:
    if isinstance(action, BattleAction):
        return siege.in_battle(battle_panel.dice(desk).view, action)
    if isinstance(action, InSkirmish):
        return _ANTARES.explain(battle_panel.skirmish(desk), action)
    survey = previews.survey_of(desk)
    if isinstance(action, ArmyOrder):
        return _army_order(desk.view, survey, action)
    return Hint(name(desk, action), _reason(desk.view, survey, action))


def _reason(view: WorldView, survey: Survey, action: DeitiesAction) -> str:
    match action:
        case actions.TakeSide():
            return "Either side can win, so this one is picked by lot."
        case actions.SetQueue(city, (item, *_)) | actions.Buy(city, item) if item is not None:
            return _why_make(view, survey, city, item, bought=isinstance(action, actions.Buy))
        case actions.Hurry(_, _, purse):
            return f"You have {purse} to spare, and a holding scores {survey.rules.holding_points}."
        case actions.Agree(skirmish):
            return "It takes longer, but you move each unit." if skirmish else "It is the quicker."
        case Retreat(None):
            return "There is nowhere to go."
        case Retreat():
            return "It goes by room first, then by shelter from enemies, then by the way home."
    keeps = ", and mana keeps" if view.world.turns_to_come(survey.seat) else ""
    return f"No army or city needs an order{keeps}."


def _why_make(view: WorldView, survey: Survey, tile: Tile, item: Item, *, bought: bool) -> str:
    city, budget = survey.own_city(tile), Budget(strategist.outlook_of(view, survey), TUNED)
    effect = previews.item_choice(Forecast(view, city), item).description
    return _TO_MAKE[budget.purpose(city, item, bought=bought)].format(effect=effect)


def _army_order(view: WorldView, survey: Survey, order: ArmyOrder) -> Hint:
    army = survey.army(order.army)
    who = f"Army {army.number} ({army_roll(army)})"
    if isinstance(order, Deed):
        choice = previews.deed_choice(view, survey, army, order)
        return Hint(f"{who}: {choice.label}", f"{choice.description}.")
    if isinstance(order, actions.March) and survey.hostile >> order.to & 1:
        label = previews.destination(survey, army, order.to).label
        return Hint(f"{who}: {label}", _why_attack(survey, army, order))
    move = orders.named(view, order).replace(f"Army {army.number}", who, 1)
    _, motive = strategist.order_for(strategist.outlook_of(view, survey), army)
    match order:
        case actions.March() if motive is Motive.GUARD:
            why = f"An enemy is near {_guarded(survey, order.to)}, and it helps to defend there."
        case actions.SetStance() if motive is Motive.GUARD:
            why = f"An enemy is near {_guarded(survey, army.tile)}, so it is needed here."
        case actions.March():
            why = _TO_GO.get(motive, "It brings this army nearer to where it is needed.")
        case actions.SetStance():
            why = _TO_STAY.get(motive, "No step from here looks both safe and useful.")
        case actions.Merge():
            why = "Armies attack one at a time, so size counts."
        case actions.Split():
            rite = "The priest is needed for a victory by faith."
            why = rite if motive is Motive.RITE else "Apart, its units take more land."
        case actions.GoOn():
            why = "Its order still stands."
    return Hint(move, why)


def _guarded(survey: Survey, tile: Tile) -> str:
    if city := survey.city_at(tile):
        return city.name
    what = "your site" if survey.terrain[tile] in SITES.values() else "your units"
    return f"{what} at {survey.grid.name(tile)}"


def _why_attack(survey: Survey, army: Army, attack: actions.March) -> str:
    if not survey.enemy_units(attack.to):
        return "It has no defender in sight."
    odds = previews.attack_odds(survey, army, attack.to)
    if odds.chance >= _EVEN:
        return "The odds are with you."
    if odds.with_dice:
        return "By ranks it would pay, but with dice the odds are against you."
    return "It may well not clear the tile, but should gain more than it costs."
