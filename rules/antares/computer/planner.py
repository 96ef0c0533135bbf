"""A player with the judgement of `normal`, who gives plans as a person can."""

from random import Random

from rules.antares.computer import players
from rules.antares.model.actions import Act, AntaresAction, Intent, Order, Plan
from rules.antares.model.state import Phase, Skirmish
from rules.antares.turn import planning, scoring
from rules.core.game import Seat


def play(skirmish: Skirmish, seat: Seat, rng: Random) -> AntaresAction:
    """Order this turn's action, and leave the rest to intents: later orders would go stale."""
    order = players.play("normal", skirmish, seat, rng)
    if skirmish.phase is not Phase.ACTION or not isinstance(order, Act):
        return order
    if order.order is Order.SUPPORT:
        return order
    return planning.arming(skirmish, seat, Plan((order,), _intents(skirmish, seat)))


def _intents(skirmish: Skirmish, seat: Seat) -> tuple[Intent, ...]:
    """Return intents that never rest, pass or walk into fire for what does not score yet."""
    wanted = {Intent.SEIZE, Intent.ATTACK}
    if scoring.scores_this_game_turn(skirmish) or skirmish.attacker == seat:
        wanted.add(Intent.ADVANCE)
    return tuple(intent for intent in planning.open_intents(skirmish, seat) if intent in wanted)
