"""Any action by its name, and the computer's choice with its reason."""

from collections.abc import Callable

from bot.chat.controls import Desk, Hint
from bot.chat.games.antares.controls import AntaresControls
from bot.chat.games.battles import panels as battles
from bot.chat.games.deities import battle_panel, previews
from bot.chat.games.siege import hints as siege
from render.deities.text import diplomacy, orders
from render.deities.text.words import (
    army_name,
    army_roll,
    place_name,
)
from render.language.words import tr
from rules.antares.model.actions import InSkirmish
from rules.core.delegation import Delegate, HandOver, Retreat, TakeCommand
from rules.deities.computer import rationales
from rules.deities.computer.rationales import Because, Rationale
from rules.deities.model import actions
from rules.deities.model.actions import ArmyOrder, Deed, DeitiesAction, Order
from rules.deities.model.kinds import Side
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView
from rules.siege.battle.actions import BattleAction

_ANTARES = AntaresControls()
_Plain = (
    actions.TakeSide | actions.Agree | Retreat | actions.Concede | actions.Seated | actions.EndTurn
)
_REASONS: dict[Because, Callable[[str], str]] = {
    Because.JUDGEMENT: lambda _: tr("The computer has found nothing better."),
    Because.CITY_SITE: lambda at: tr("A city can be built at {place}.", place=at),
    Because.TOWARDS_TEMPLE: lambda at: tr("It heads for {place}, to pray in its Temple.", place=at),
    Because.TOWARDS_HEARTLAND: lambda _: tr(
        "It heads for the heartland, to raise a site for a victory by faith."
    ),
    Because.TOWARDS_GATEWAY: lambda at: tr(
        "It heads for the gateway at {place}, which it can close.", place=at
    ),
    Because.TOWARDS_ENEMY_SITE: lambda at: tr(
        "It heads for {place}, which an enemy needs for a victory by faith.", place=at
    ),
    Because.TOWARDS_HOME: lambda at: tr("It heads for {place}, to live and work there.", place=at),
    Because.TOWARDS_DESERT: lambda at: tr(
        "It heads for the desert at {place}, which it can restore.", place=at
    ),
    Because.TOWARDS_FRIEND: lambda at: tr("It heads for your stronger army at {place}.", place=at),
    Because.TOWARDS_ENEMY_CITY: lambda at: tr("It closes in on {place}.", place=at),
    Because.TOWARDS_LAND: lambda _: tr("It heads for land that is not yet yours."),
    Because.TAKES_LAND: lambda at: tr("It takes {place}, for mana and score.", place=at),
    Because.TAKES_ENEMY_SITE: lambda _: tr(
        "It takes a site that an enemy needs for a victory by faith."
    ),
    Because.ESCAPES: lambda at: tr(
        "An enemy can attack it here, and none in sight can at {place}.", place=at
    ),
    Because.IN_DANGER: lambda _: tr("An enemy can attack it where it stands."),
    Because.DEFENDS: lambda at: tr("An enemy is near {place}, so it is needed there.", place=at),
    Because.IN_TEMPLE: lambda at: tr("{place} has a Temple, where it can wait to pray.", place=at),
    Because.SIZE_COUNTS: lambda _: tr("Armies attack one at a time, so size counts."),
    Because.PRIEST_APART: lambda _: tr("The priest is needed for a victory by faith."),
    Because.SPREADS_OUT: lambda _: tr("Apart, its units take more land."),
    Because.UNDEFENDED: lambda _: tr("It has no defender in sight."),
    Because.GOOD_ODDS: lambda _: tr("The odds are with you."),
    Because.LAST_CHANCE: lambda _: tr("The odds are poor, but an enemy is about to win by it."),
    Because.WORTH_THE_RISK: lambda _: tr(
        "The odds are against you, but the computer expects to gain more than it loses."
    ),
    Because.ROOM_FOR_A_CITY: lambda _: tr("You may found another city."),
    Because.PRIEST: lambda _: tr("A priest works miracles, and can win you a victory by faith."),
    Because.CITIZEN: lambda _: tr("It can join the city, as a citizen who works and scores."),
    Because.SOLDIER: lambda _: tr("It is good value as a soldier."),
    Because.LAND_LEFT: lambda _: tr("There is land left for it to take."),
    Because.HOLDING: lambda _: tr("A holding scores, and improves its city."),
    Because.QUICKEST: lambda _: tr("Everything would take long there, and this is the quickest."),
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
            return tr("Be good") if side is Side.GOOD else tr("Be evil")
        case actions.Agree(skirmish):
            return tr("Choose a skirmish") if skirmish else tr("Fight with dice")
        case Retreat(None):
            return tr("Make no retreat")
        case Retreat(int(to)):
            return tr("Retreat to {tile}", tile=view.world.grid.name(to))
        case actions.Concede(offered):
            return tr("Offer to concede") if offered else tr("Play to win again")
    return tr("Take the seat") if isinstance(action, actions.Seated) else tr("End your turn")


def explain(desk: Desk[WorldView], action: DeitiesAction) -> Hint:
    if isinstance(action, BattleAction):
        return siege.in_battle(battle_panel.dice(desk).view, action)
    if isinstance(action, InSkirmish):
        return _ANTARES.explain(battle_panel.skirmish(desk), action)
    view, survey = desk.view, previews.survey_of(desk)
    if isinstance(action, Deed):
        choice = previews.deed_choice(view, survey, survey.army(action.army), action)
        return Hint(f"{_who(survey, action)}: {choice.label}", choice.description or "")
    if (found := rationale(view, survey, action)) is None:
        return Hint(name(desk, action), _rule(survey, action))
    reason = _REASONS[found.because]("" if found.tile is None else place_name(view, found.tile))
    if not isinstance(action, ArmyOrder):
        return Hint(name(desk, action), reason)
    move = orders.army_order_name(view, action)
    if isinstance(action, actions.March) and survey.hostile >> action.to & 1:
        move = previews.destination(survey, survey.army(action.army), action.to).label
    return Hint(f"{_who(survey, action)}: {move}", reason)


def rationale(view: WorldView, survey: Survey, action: DeitiesAction) -> Rationale | None:
    """Return what a hint claims of the position, unless it only states a rule."""
    if isinstance(action, actions.March) and survey.hostile >> action.to & 1:
        army, defended = survey.army(action.army), survey.enemy_units(action.to)
        chance = previews.attack_odds(survey, army, action.to).chance if defended else None
        return rationales.for_an_attack(view, survey, action.to, chance)
    if isinstance(action, actions.SetQueue | actions.Buy):
        return rationales.for_a_city(view, survey, action)
    if isinstance(action, ArmyOrder) and not isinstance(action, Deed):
        return rationales.for_an_army(view, survey, action)
    return None


def _who(survey: Survey, order: ArmyOrder) -> str:
    return f"{army_name(order.army)} ({army_roll(survey.army(order.army))})"


def _rule(survey: Survey, action: DeitiesAction) -> str:
    match action:
        case actions.TakeSide():
            return tr("Either side can win, so this one is picked by lot.")
        case actions.Hurry():
            points = survey.rules.holding_points
            return tr("You can pay for it now, and a holding scores {points}.", points=points)
        case actions.Agree(skirmish):
            return (
                tr("It takes longer, but you move each unit.") if skirmish else tr("It is quicker.")
            )
        case Retreat(None):
            return tr("There is nowhere to go.")
        case actions.EndTurn():
            return tr("No army or city needs an order.")
    return _REASONS[Because.JUDGEMENT]("")
