"""What the tutorials of the duel and the war say."""

from bot.chat.controls import Tutorial
from rules.siege.battle.state import Battle
from rules.siege.options import THE_WAR
from rules.siege.war.state import War

TUTORIALS = {
    "siege": Tutorial(
        {},
        "Welcome to Siege. Two armies roll dice, and the higher total wins. Press **Take turn**.",
        "That was a whole duel. Next time, build an army of your own, or play the best of three.",
    ),
    THE_WAR.id: Tutorial(
        {},
        "Welcome to the war. You have three rounds to destroy the spiders' nest, by winning a "
        "battle on it. Press **Take turn**.",
        "A full war has three nests and ten rounds, and up to three of you can fight it together.",
    ),
}

MUSTER = "Any of these will do. Take the **Wardens**."

_DICE = (
    "You take turns to give a die to a unit, which then attacks. The higher total on living units "
    "wins. Press your highest die.",
    "An enemy that falls takes its die out of the count, so aim at high dice when you can.",
    "A unit that falls before it has a die costs its side a move, and a spare die never counts.",
    "Carry on until every unit has a die. **Hint** shows what the computer would do.",
)
_UNIT = "The unit keeps that die, so a tough one guards a high die best."
_TARGET = (
    "The die plus Attack must reach the target's Defense. Now pick a result: that is your move."
)


def _moves_made(battle: Battle) -> int:
    return sum(unit.die is not None for unit in battle.sides[battle.turn].units)


def die(battle: Battle) -> str:
    return "".join(_DICE[_moves_made(battle) :][:1])


def unit(battle: Battle) -> str:
    return "" if _moves_made(battle) else _UNIT


def target(battle: Battle) -> str:
    return "" if _moves_made(battle) else _TARGET


def turn(war: War, *, may_recruit: bool, may_move: bool) -> str:
    if war.contested:
        return "Wherever both sides stand, there is a battle. Press **End turn** to fight it."
    if war.round == 1 and may_recruit:
        return "The hexes that you hold give you resources each turn. Spend some: **Recruit**."
    if may_move:
        nest = war.board.grid.name(war.nests[0])
        return f"March on the nest at {nest}: **Move**. Units go {war.rules.stride} hexes a turn."
    return "You take each hex on which you end a turn. Press **End turn**."


def recruit(*, with_metal: bool) -> str:
    better = "Metal buys a better unit than Militia. " if with_metal else ""
    return f"{better}Spend all your Population. The menu can repeat a recruit each turn."


def where_to(*, may_attack: bool) -> str:
    if may_attack:
        return "The enemy is in reach. An **Attack** shows your chance to win."
    return (
        "A step costs 1 Food a unit. Pick the hex nearest the nest. With **March further**, units "
        "walk on by themselves."
    )


WHO_GOES = "Numbers win battles, so send them all."
