"""A review's judgement of a march, and of a turn's end, by what the hard computer values."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from rules.core.dice import CommittedDice
from rules.core.game import Seat
from rules.core.hexes import Hex
from rules.core.judgement import SOUND, Judgement, opinion
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase
from rules.siege.battle import judging
from rules.siege.battle.actions import BattleAction
from rules.siege.war import sequence
from rules.siege.war.actions import (
    Barrage,
    CarryOut,
    Charge,
    EndTurn,
    March,
    Order,
    Recruit,
    Repeat,
    Send,
    WarAction,
)
from rules.siege.war.computer.outlook import Outlook, band
from rules.siege.war.computer.players import play
from rules.siege.war.computer.tempers import temper_of
from rules.siege.war.state import War

_CLEAR = 4
"""What an order must cost to be doubted, in Militia."""
_ORDERS_AHEAD = 8


def judge(war: War, seat: Seat, action: WarAction, sequel: Sequence[object]) -> Judgement | None:
    if isinstance(action, BattleAction) and war.fight is not None:
        return judging.judge(war.fight.battle, action, judging.IN_A_WAR)
    if war.fight is None and isinstance(action, March):
        return _march(_outlook(war, seat), action, sequel)
    if war.fight is None and isinstance(action, EndTurn) and not _has_orders_left(war, seat):
        return _end_of_turn(war, seat, sequel)
    return None


def _outlook(war: War, seat: Seat) -> Outlook:
    return Outlook(war, seat, temper_of("hard", war, seat))


def _goals(orders: Sequence[object]) -> set[Hex]:
    marches = {order.to for order in orders if isinstance(order, March | Charge | Send)}
    return marches | {order.at for order in orders if isinstance(order, Recruit | Repeat | Barrage)}


def _march(outlook: Outlook, march: March, sequel: Sequence[object]) -> Judgement:
    """It is set against what else the same units could do. A part of a larger plan passes."""
    later, movers = _goals(sequel), band(outlook.rules, march.units)
    onward = {order.origin for order in sequel if isinstance(order, March | Charge | Send)}
    if march.to in later | onward or _has_orders_left(outlook.war, outlook.seat):
        return SOUND
    leaving = outlook.gain(march.origin, movers.gone)
    leaving = max(0, leaving) if march.origin in later else leaving
    gains = {
        other.to: leaving + outlook.gain(other.to, movers)
        for other in outlook.reach.largest_marches(march.origin)
        if other.to not in later and Counter(march.units) <= Counter(other.units)
    }
    played = leaving + outlook.gain(march.to, movers)
    if (best := max(gains.values(), default=0)) > 0:
        better = March(march.origin, max(gains, key=gains.__getitem__), march.units)
        return opinion(better, (best - played) / _CLEAR)
    if -played < _CLEAR or (other := play("hard", outlook.war, outlook.seat, Random(0))) == march:
        return SOUND
    place = outlook.war.board.grid.name(march.origin)
    flaw = phrase("Those units were of more use at {hex}.", hex=place)
    return opinion(other, -played / _CLEAR, flaw)


def _has_orders_left(war: War, seat: Seat) -> bool:
    """Whether standing orders would yet do anything in this turn."""
    try:
        after = sequence.apply(war, seat, CarryOut(), CommittedDice("")).state
    except Refusal:
        return False
    return after.pieces != war.pieces


def _end_of_turn(war: War, seat: Seat, sequel: Sequence[object]) -> Judgement:
    """What an ally went on to do was not left undone."""
    later = _goals(sequel)
    undone = [(gain, order) for gain, order in _undone(war, seat) if not later & _goals([order])]
    at_once = [(gain, order) for gain, order in undone if gain > 0 and _is_legal(war, seat, order)]
    if not at_once:
        return SOUND
    _, better = max(at_once, key=lambda pair: pair[0])
    flaw = phrase("There was more to do in this turn.")
    return opinion(better, sum(gain for gain, _ in undone) / _CLEAR, flaw)


def _undone(war: War, seat: Seat) -> Iterator[tuple[float, Order]]:
    """Yield the next orders that the hard computer would give before any roll, with their gains."""
    for _ in range(_ORDERS_AHEAD):
        order = play("hard", war, seat, Random(0))
        if not isinstance(order, Order):
            return
        yield _gain(_outlook(war, seat), order), order
        if isinstance(order, Charge):
            return
        war = sequence.apply(war, seat, order, CommittedDice("")).state
        if not sequence.may_order(war, seat):
            return


def _gain(outlook: Outlook, order: Order) -> float:
    match order:
        case March(origin, to, units) | Charge(origin, to, units):
            movers = band(outlook.rules, units)
            return outlook.gain(to, movers) + outlook.gain(origin, movers.gone)
        case Recruit(_, unit, count):
            return band(outlook.rules, (unit,) * count).might
        case Barrage(at):
            return outlook.theirs[at].might
    return 0


def _is_legal(war: War, seat: Seat, order: Order) -> bool:
    try:
        sequence.apply(war, seat, order, CommittedDice(""))
    except Refusal:
        return False
    return True
