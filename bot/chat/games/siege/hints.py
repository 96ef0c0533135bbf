"""A choice in a duel or in any battle with dice: its name, and a reason for it that holds."""

from bot.chat.controls import Hint
from bot.chat.games.siege.claims import BY_JUDGEMENT, Claim, Why
from bot.chat.games.siege.previews import consequence
from render.language.words import tr
from rules.core.text.phrases import phrase
from rules.siege.battle.actions import Aim, BattleAction
from rules.siege.battle.choices import forecast
from rules.siege.battle.legality import aimed_side
from rules.siege.battle.state import Battle
from rules.siege.duel.armies import army_name
from rules.siege.duel.state import DuelAction, DuelView, Muster, NextBout


def in_battle(battle: Battle, action: BattleAction) -> Hint:
    return Hint(blow_name(battle, action), str(blow_reason(battle, action).words))


def blow_name(battle: Battle, action: BattleAction) -> str:
    effect = consequence(battle, action, (action.target,))
    if isinstance(action, Aim):
        return effect
    unit = battle.name(battle.turn, action.unit)
    return f"{tr('{die} on {unit}', die=action.die, unit=unit)}: {effect}"


def blow_reason(battle: Battle, action: BattleAction) -> Claim:
    result = forecast(battle, action)
    ours, theirs = battle.sides[battle.turn], battle.sides[1 - battle.turn]
    if result.wins:
        return Claim(Why.WINS, phrase("It wins the battle."))
    if result.lost:
        words = phrase("It takes {lost} off the enemy's total.", lost=result.lost)
        return Claim(Why.LOWERS_TOTAL, words)
    if result.destroys and theirs.units[action.target].ready:
        words = phrase("A unit that falls before it acts neither attacks nor scores.")
        return Claim(Why.FELLS_BEFORE_ACTING, words)
    if isinstance(action, Aim):
        heals = aimed_side(battle) == battle.turn
        return Claim(Why.HEALS, phrase("It takes away a wound.")) if heals else BY_JUDGEMENT
    if result.special:
        return Claim(Why.FIRES, phrase("It fires {special}.", special=result.special.label))
    if action.die < ours.hand[0] and sum(unit.ready for unit in ours.units) > 1:
        return Claim(
            Why.KEEPS_BETTER_DIE, phrase("It keeps your {die} for later.", die=ours.hand[0])
        )
    return Claim(Why.SCORES, phrase("It adds {die} to your total.", die=action.die))


def name(duel: DuelView, action: DuelAction) -> str:
    if isinstance(action, Muster):
        return tr("Army: {army}", army=army_name(duel.rules, action.army))
    if isinstance(action, NextBout):
        return tr("Begin the next bout")
    assert duel.battle is not None
    return blow_name(duel.battle, action)


def reason(duel: DuelView, action: DuelAction) -> Claim:
    if isinstance(action, Muster):
        ready = sorted(action.army) in map(sorted, duel.rules.armies.values())
        words = phrase("Any ready-made army will do.")
        return Claim(Why.READY_MADE, words) if ready else BY_JUDGEMENT
    if isinstance(action, NextBout):
        return Claim(Why.RETURN_UNHURT, phrase("The same armies return unhurt."))
    assert duel.battle is not None
    return blow_reason(duel.battle, action)
