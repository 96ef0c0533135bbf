"""Battle actions read from a slash command's options, and what to suggest for each option."""

from bot.chat.controls import Desk
from bot.chat.games.siege import previews
from bot.chat.games.siege.previews import consequence, prospect
from bot.chat.widgets import Choice
from rules.core.delegation import RETREAT_FIRST
from rules.core.refusal import Reason, Refusal
from rules.core.text.phrases import phrase
from rules.siege.battle import legality
from rules.siege.battle.actions import Aim, Assign
from rules.siege.battle.choices import ready_groups
from rules.siege.battle.naming import read_die, read_unit
from rules.siege.battle.state import Battle

DICE_DESK = "dice"
"""The name under which a game lends its battle to `/assign` and `/special`."""


def own_battle(desk: Desk[Battle]) -> Battle:
    """Return the battle if it is this side's turn in it, or raise a `Refusal`."""
    battle = desk.view
    if battle.winner == desk.seat:
        raise Refusal(Reason.NOT_NOW, phrase("You have won this battle."))
    if battle.winner is not None:
        raise Refusal(Reason.NOT_ASKED, RETREAT_FIRST)
    legality.check_turn(battle, desk.seat)
    return battle


def assign(battle: Battle, die: str, unit: str, target: str) -> Assign:
    legality.check_moment(battle, battle.turn, Assign)
    return Assign(read_die(battle, die), _ready_unit(battle, unit), _target(battle, target))


def aim(battle: Battle, target: str) -> Aim:
    legality.check_moment(battle, battle.turn, Aim)
    return Aim(_target(battle, target))


def dice(battle: Battle) -> list[Choice]:
    legality.check_moment(battle, battle.turn, Assign)
    return [
        Choice(f"{die} · {prospect(battle, previews.attacks_with(battle, die))}", str(die))
        for die in dict.fromkeys(battle.sides[battle.turn].hand)
    ]


def units(battle: Battle, die: str) -> list[Choice]:
    legality.check_moment(battle, battle.turn, Assign)
    choices = []
    for group in ready_groups(battle):
        label = str(battle.name(battle.turn, *group))
        if die:
            options = previews.attacks(battle, read_die(battle, die), group[:1])
            label += f" · {prospect(battle, options)}"
        choices.append(Choice(label, battle.letter(battle.turn, group[0])))
    return choices


def targets(battle: Battle, die: str, unit: str) -> list[Choice]:
    legality.check_moment(battle, battle.turn, Assign)
    them = 1 - battle.turn
    if not (die and unit):
        living = (place for place, enemy in enumerate(battle.sides[them].units) if enemy.alive)
        return [Choice(str(battle.name(them, n)), battle.letter(them, n)) for n in living]
    options = previews.attacks(battle, read_die(battle, die), [_ready_unit(battle, unit)])
    return [
        Choice(consequence(battle, action, group), battle.letter(them, action.target))
        for action, group in options
    ]


def aims(battle: Battle) -> list[Choice]:
    if battle.aiming is None:
        return []
    side = legality.aimed_side(battle)
    return [
        Choice(consequence(battle, action, group), battle.letter(side, action.target))
        for action, group in previews.aims(battle, battle.aiming)
    ]


def _ready_unit(battle: Battle, typed: str) -> int:
    return read_unit(battle, battle.turn, typed, lambda unit: unit.ready)


def _target(battle: Battle, typed: str) -> int:
    side = legality.aimed_side(battle)
    healing = side == battle.turn
    return read_unit(battle, side, typed, lambda u: u.alive and (u.wounds > 0 or not healing))
