"""What the tutorial of Antares says."""

from msgspec.structs import replace

from bot.chat.controls import Tutorial
from bot.chat.games.antares import previews
from rules.antares.model import hexes
from rules.antares.model.actions import Order
from rules.antares.model.hexes import OFF_FIELD
from rules.antares.model.state import Phase, Skirmish, Unit
from rules.antares.turn import combat, legality, movement, scoring
from rules.core.game import Seat
from rules.core.text.english import either

TUTORIALS = {
    "antares": Tutorial(
        {},
        "Welcome to Antares. You have the two units at the top. Score by destroying enemies, and "
        "by holding the objective, the wreaths at H6 and I7, at the end. Low dice are good: "
        "those in bold succeeded. Press **Take turn**.",
        "A full game has six game turns, a force of your own choosing, and two more scenarios.",
    )
}

_UNITS = (
    "You take turns to give one action to one unit. A roll decides how many you each "
    "get, and another who goes first. Pick a unit.",
    "A post or its Report shows the dice of each shot and test, beside the number that they "
    "needed. The same unit may act again.",
    "Being shot at wears a unit down: active, ready, exhausted, broken. Only an active one can "
    "choose a reaction.",
)


def units(skirmish: Skirmish) -> str:
    teaching = skirmish.game_turn == 1 and skirmish.phase is Phase.ACTION
    return "".join(_UNITS[skirmish.taken // 2 :][:1]) if teaching else ""


def last_turn(skirmish: Skirmish, seat: Seat) -> str:
    objectives = skirmish.battlefield.objectives
    if skirmish.game_turn < skirmish.game_turns or not objectives:
        return ""
    where = either(hexes.name(at) for objective in objectives for at in objective)
    rivals = " and the enemy has none" if scoring.unbroken(skirmish, 1 - seat) else ""
    return (
        "This is the last game turn. You score the objective if, at its end, you have an active "
        f"or ready unit on or beside {where}{rivals}.{_planning(skirmish, seat)}"
    )


def _planning(skirmish: Skirmish, seat: Seat) -> str:
    if skirmish.plan_of(seat):
        return " A plan that has stopped waits under **Plan**, to be armed again."
    return " Try **Plan**: it takes several turns for you, which by post saves days of waiting."


def plan(*, armable: bool) -> str:
    how = "**Arm** it, and it plays" if armable else "Once it has something to do, arm it. It plays"
    return (
        "A plan is a few orders, and then intents, which a tap turns on or off. "
        f"{how} each of your turns at once, until something changes that you should see."
    )


def order(skirmish: Skirmish, unit: Unit) -> str:
    orders = legality.useful_orders(skirmish, unit)
    if skirmish.game_turn > 1:
        return ""
    if skirmish.taken < 2 and Order.ENGAGE in orders:
        return _first_order(skirmish, unit)
    if skirmish.taken < 4 and Order.ENGAGE in orders:
        return 'Within 12" a target shoots back at once, and next to it you fight hand to hand.'
    return "**Rest** lifts a unit by one status." if Order.REST in orders else ""


def _first_order(skirmish: Skirmish, unit: Unit) -> str:
    near = [at for at in movement.ways(skirmish, unit, Order.ENGAGE) if at != OFF_FIELD]
    moving = any(combat.targets(skirmish, replace(unit, at=at)) for at in near)
    if targets := combat.targets(skirmish, unit):
        other = ', or **Engage**: move 6", which is two hexes, and then attack' if moving else ""
        return f"**{previews.verb(unit, targets[0])}** from here{other}. Try it."
    if moving:
        return 'It has no target from here. **Engage** to move 6", two hexes, and then attack.'
    if movement.ways(skirmish, unit, Order.MANOEUVRE):
        return 'It can attack nobody yet. **Manoeuvre** moves it 12", which is four hexes.'
    return ""
