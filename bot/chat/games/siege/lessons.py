"""What the tutorials of the duel and the war say. A tip is given only where it holds."""

from collections.abc import Iterable
from enum import Enum

from bot.chat.controls import Tutorial
from rules.core.game import Seat
from rules.core.hexes import Hex
from rules.core.text.phrases import phrase
from rules.siege.battle.state import Battle
from rules.siege.board import Resource
from rules.siege.options import THE_WAR
from rules.siege.war import choices
from rules.siege.war.state import War

TUTORIALS = {
    "siege": Tutorial(
        {},
        phrase(
            "Welcome to Siege. Two armies roll dice, and the higher total wins. Press "
            "**Take turn**."
        ),
        phrase(
            "That was a whole duel. Next time, build an army of your own, or play the best of "
            "three."
        ),
    ),
    THE_WAR.id: Tutorial(
        {},
        phrase(
            "Welcome to the war. You have three rounds to destroy the spiders' nest, by winning a "
            "battle on it. Press **Take turn**."
        ),
        phrase(
            "A full war has three nests and ten rounds, and up to three of you can fight it "
            "together."
        ),
    ),
}


class Tip(Enum):
    """Each is a claim about the position, which a test verifies."""

    MUSTER = phrase("Any of these will do. Take the **Wardens**.")

    FIRST_DIE = phrase(
        "You take turns to give a die to a unit, which then attacks. The higher total on living "
        "units wins. Pick a die: its button says the best that it can do."
    )
    AIM_AT_DICE = phrase(
        "An enemy that falls takes its die out of the count, so aim at high dice when you can."
    )
    STRIKE_FIRST = phrase("An enemy that falls before it has a die never attacks or scores.")
    CARRY_ON = phrase(
        "Carry on until every unit has a die. **Hint** shows what the computer would do."
    )
    TOUGH_UNIT = phrase("The unit keeps that die, so a tough one guards a high die best.")
    TARGET = phrase(
        "The die plus Attack must reach the target's Defense. Now pick a result: that is your move."
    )

    FIGHT = phrase("Wherever both sides stand, there is a battle. Press **End turn** to fight it.")
    BURN = phrase("You stand alone on the nest. Press **End turn** to destroy it.")
    SPEND = phrase("The hexes that you hold give you resources each turn. Spend some: **Recruit**.")
    ADVANCE = phrase("March on the nest, which is the dark hex with eggs: **Move**.")
    END_TURN = phrase("You take each hex on which you end a turn. Press **End turn**.")
    RECRUIT_BETTER = phrase("Metal buys a better unit than Militia. Recruit all that you can.")
    RECRUIT = phrase("Recruit all that you can. The menu can repeat a recruit each turn.")
    ATTACK = phrase("The enemy is in reach. An **Attack** shows your chance to win.")
    NEARER = phrase(
        "A step costs 1 Food a unit. Pick the hex nearest the nest. With **March further**, units "
        "walk on by themselves."
    )
    SEND_MOST = phrase("Numbers win battles, so send as many as you can.")

    def __str__(self) -> str:
        return str(self.value)


def moves_made(battle: Battle) -> int:
    return sum(unit.die is not None for unit in battle.sides[battle.turn].units)


def die(battle: Battle) -> str:
    enemies = battle.sides[1 - battle.turn].units
    match moves_made(battle):
        case 0:
            return str(Tip.FIRST_DIE)
        case 1 if any(enemy.worth for enemy in enemies):
            return str(Tip.AIM_AT_DICE)
        case 2 if any(enemy.ready for enemy in enemies):
            return str(Tip.STRIKE_FIRST)
        case 3:
            return str(Tip.CARRY_ON)
    return ""


def unit(battle: Battle) -> str:
    ready = (unit for unit in battle.sides[battle.turn].units if unit.ready)
    differ = len({(unit.profile.defense, unit.profile.life) for unit in ready}) > 1
    return str(Tip.TOUGH_UNIT) if differ and not moves_made(battle) else ""


def target(battle: Battle) -> str:
    return "" if moves_made(battle) else str(Tip.TARGET)


def turn(war: War, seat: Seat) -> str:
    if war.contested:
        return str(Tip.FIGHT)
    staying = {piece.at for piece in war.pieces if piece.owner == seat and not piece.march}
    if staying.intersection(war.nests):
        return str(Tip.BURN)
    if war.round == 1 and any(choices.recruits(war, seat)):
        return str(Tip.SPEND)
    steps = ((march.origin, march.to) for march in choices.marches(war, seat))
    return str(Tip.ADVANCE if _any_nearer(war, steps) else Tip.END_TURN)


def recruit(war: War, affordable: Iterable[str]) -> str:
    costs = [war.rules.units[unit].cost for unit in affordable]
    if any(Resource.METAL in cost for cost in costs):
        return str(Tip.RECRUIT_BETTER)
    return str(Tip.RECRUIT) if costs else ""


def where_to(war: War, seat: Seat, origin: Hex, places: Iterable[Hex]) -> str:
    steps = [(origin, to) for to in places]
    if any(war.enemies_at(to, seat) for _, to in steps):
        return str(Tip.ATTACK)
    return str(Tip.NEARER) if _any_nearer(war, steps) else ""


def _any_nearer(war: War, steps: Iterable[tuple[Hex, Hex]]) -> bool:
    """Whether any of these moves, each from a hex to another, gets nearer to a nest."""
    distance = war.board.grid.distance
    return any(distance(to, n) < distance(origin, n) for origin, to in steps for n in war.nests)
