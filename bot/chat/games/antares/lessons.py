"""What the tutorial of Antares says. Each tip is a claim, given only where it holds."""

from collections.abc import Iterable
from enum import Enum, auto

from msgspec.structs import replace

from bot.chat.controls import Tutorial
from bot.chat.games.antares import drafts
from render.language.words import tr
from rules.antares.model import hexes
from rules.antares.model.actions import ByPlan, Order
from rules.antares.model.events import Attack
from rules.antares.model.hexes import OFF_FIELD
from rules.antares.model.state import Phase, Skirmish, Unit
from rules.antares.plans import playing
from rules.antares.turn import combat, legality, movement, planning
from rules.core.game import Seat
from rules.core.text.phrases import either, phrase

TUTORIALS = {
    "antares": Tutorial(
        {},
        phrase(
            "You have the two units at the top. Destroy enemies, and hold the wreaths at the end. "
            "**Take turn** is under the picture."
        ),
        phrase(
            "A full game has six game turns, a force of your own choosing, and two more scenarios."
        ),
    )
}


class Tip(Enum):
    PICK_A_UNIT = auto()
    LOW_DICE = auto()
    WEARING_DOWN = auto()
    LAST_TURN = auto()
    TRY_A_PLAN = auto()
    STOPPED_PLAN = auto()
    WHAT_A_PLAN_IS = auto()
    ARM_IT = auto()
    NOTHING_TO_ARM = auto()
    SHOOT = auto()
    FIREFIGHT = auto()
    FIGHT = auto()
    OR_ENGAGE = auto()
    ONLY_ENGAGE = auto()
    ONLY_MANOEUVRE = auto()
    CLOSE_RANGE = auto()
    REST = auto()


_SAID = {
    Tip.PICK_A_UNIT: phrase("You take turns to give one action to one unit. Pick a unit."),
    Tip.LOW_DICE: phrase(
        "Low dice are good. A post or its Report shows them, with those that passed in bold. "
        "The same unit may act again."
    ),
    Tip.WEARING_DOWN: phrase(
        "Being shot at wears a unit down: active, ready, exhausted, broken. Only an active one "
        "can choose a reaction."
    ),
    Tip.TRY_A_PLAN: phrase("Try **Plan**: it takes several turns for you, which saves waiting."),
    Tip.STOPPED_PLAN: phrase("A plan that has stopped waits under **Plan**, to be armed again."),
    Tip.WHAT_A_PLAN_IS: phrase(
        "A plan is a few orders, and then intents, which a tap turns on or off."
    ),
    Tip.ARM_IT: phrase("**Arm** it, and it plays your turns until something changes."),
    Tip.NOTHING_TO_ARM: phrase("Once it has something to do, you can arm it."),
    Tip.SHOOT: phrase("You can **Shoot** from here."),
    Tip.FIREFIGHT: phrase("You can start a **Firefight** from here."),
    Tip.FIGHT: phrase("You can **Fight** from here."),
    Tip.OR_ENGAGE: phrase('Or **Engage** to move 6", two hexes, and then attack.'),
    Tip.ONLY_ENGAGE: phrase(
        'It has no target from here. **Engage** to move 6", two hexes, and then attack.'
    ),
    Tip.ONLY_MANOEUVRE: phrase('It can attack nobody yet. **Manoeuvre** moves it 12", four hexes.'),
    Tip.CLOSE_RANGE: phrase(
        'Within 12" a target shoots back at once, and next to it you fight hand to hand.'
    ),
    Tip.REST: phrase("**Rest** lifts a unit by one status."),
}
_BY_ACTION = (Tip.PICK_A_UNIT, Tip.LOW_DICE, Tip.WEARING_DOWN)
_FROM_HERE = {
    Attack.SHOOTING: Tip.SHOOT,
    Attack.FIREFIGHT: Tip.FIREFIGHT,
    Attack.CLOSE_COMBAT: Tip.FIGHT,
}


def worded(skirmish: Skirmish, tips: Iterable[Tip]) -> str:
    return " ".join(_last_turn(skirmish) if t is Tip.LAST_TURN else str(_SAID[t]) for t in tips)


def _last_turn(skirmish: Skirmish) -> str:
    spots = (at for objective in skirmish.battlefield.objectives for at in objective)
    return tr(
        "This is the last game turn. You score the objective if, at its end, only you have an "
        "active or ready unit on or beside {hexes}.",
        hexes=either(map(hexes.name, spots)),
    )


def is_early(skirmish: Skirmish) -> bool:
    """Return whether it is one of a side's first two actions, when any game explains its marks."""
    return skirmish.moment < (1, 4)


def on_picking(skirmish: Skirmish) -> list[Tip]:
    """Return the tip for the choice of a unit: one for each of a side's first actions."""
    teaching = skirmish.game_turn == 1 and skirmish.phase is Phase.ACTION
    return list(_BY_ACTION[skirmish.taken // 2 :][:1]) if teaching else []


def on_last_turn(skirmish: Skirmish, seat: Seat) -> list[Tip]:
    if skirmish.game_turn < skirmish.game_turns or not skirmish.battlefield.objectives:
        return []
    old = skirmish.plan_of(seat)
    if (old and not old.stopped) or not _plan_would_help(skirmish, seat):
        return [Tip.LAST_TURN]
    return [Tip.LAST_TURN, Tip.STOPPED_PLAN if old and not old.has_run_out else Tip.TRY_A_PLAN]


def _plan_would_help(skirmish: Skirmish, seat: Seat) -> bool:
    """Return whether the plan that **Plan** opens would play now, with further turns to come."""
    if not (planning.has_turn(skirmish, seat) and skirmish.actions_after()):
        return False
    plan = planning.armed(skirmish, drafts.suggested(skirmish, seat))
    return isinstance(playing.next_step(skirmish, plan), ByPlan)


def on_planning(*, armable: bool) -> list[Tip]:
    return [Tip.WHAT_A_PLAN_IS, Tip.ARM_IT] if armable else [Tip.WHAT_A_PLAN_IS, Tip.NOTHING_TO_ARM]


def on_ordering(skirmish: Skirmish, unit: Unit) -> list[Tip]:
    if skirmish.game_turn > 1:
        return []
    orders = legality.useful_orders(skirmish, unit)
    if skirmish.taken < 2 and Order.ENGAGE in orders:
        return _first_order(skirmish, unit)
    if skirmish.taken < 4 and Order.ENGAGE in orders:
        return [Tip.CLOSE_RANGE]
    return [Tip.REST] if Order.REST in orders else []


def _first_order(skirmish: Skirmish, unit: Unit) -> list[Tip]:
    near = [at for at in movement.ways(skirmish, unit, Order.ENGAGE) if at != OFF_FIELD]
    moving = any(combat.targets(skirmish, replace(unit, at=at)) for at in near)
    if targets := combat.targets(skirmish, unit):
        here = _FROM_HERE[combat.attack_between(unit, targets[0])]
        return [here, Tip.OR_ENGAGE] if moving else [here]
    if moving:
        return [Tip.ONLY_ENGAGE]
    return [Tip.ONLY_MANOEUVRE] if movement.ways(skirmish, unit, Order.MANOEUVRE) else []
