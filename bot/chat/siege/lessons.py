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
    "You each have a die for every unit, and take turns to hand one out. Press your highest die.",
    "Only dice on living units count in the total, so kill an enemy that holds a high one.",
    "A die that fires a unit's special is marked ★. Low dice do best on units with high Attack.",
    "Carry on until every unit has a die. **Hint** shows what the computer would do.",
)
_UNIT = "The unit attacks with that die and then keeps it, so a tough one guards a high die best."
_TARGET = "The die plus Attack must reach the target's Defense. A green button makes the move."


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
        return "The hexes that you hold give you resources each turn. Spend some: **Recruit at…**"
    if may_move:
        nest = war.board.grid.name(war.nests[0])
        return f"March on the nest at {nest}: **Move from…** Units go two hexes a turn."
    return "You take each hex on which you end a turn. Press **End turn**."


RECRUIT = "Metal buys a better unit than Militia. Spend all your Population."
WHERE_TO = "Each step costs 1 Food a unit. Pick the hex nearest the nest, or an attack."
WHO_GOES = "Numbers win battles, so send them all."
