"""The order of play: taking sides, then rounds of sequential or sealed turns."""

from collections.abc import Iterator
from itertools import zip_longest

from rules.core.dice import Dice
from rules.core.game import Closes, Decision, Seat, Step
from rules.core.refusal import Reason, Refusal
from rules.deities.actions import Board, DeitiesAction, EndTurn, SetReserve, TakeSide
from rules.deities.events import News, RoundBegan, SidesTaken, TurnEnded
from rules.deities.orders import army_orders, city_orders, giving
from rules.deities.orders.choices import all_orders
from rules.deities.play import Play
from rules.deities.turn import demons, set_up, victory
from rules.deities.turn.upkeep import upkeep
from rules.deities.world.kinds import DEITIES
from rules.deities.world.sight import look_around
from rules.deities.world.state import Army, World
from rules.deities.world.survey import Survey


def pending(world: World) -> tuple[Decision, ...]:
    if world.winners is not None:
        return ()
    if not world.round:
        undecided = (seat for seat in world.living if world.civs[seat].side is None)
        return tuple(Decision(seat, "side", secret=True) for seat in undecided)
    seats = (
        [s for s in world.living if not world.civs[s].sealed]
        if world.terms.sealed
        else [world.turn]
    )
    return tuple(Decision(seat, f"round {world.round}", secret=True) for seat in seats)


def may_order(world: World, seat: Seat) -> bool:
    """Sealed orders can be changed until the last player's are in."""
    playing = world.winners is None and world.round > 0 and not world.civs[seat].out
    return playing and (world.terms.sealed or world.turn == seat)


def choices(world: World, seat: Seat) -> Iterator[DeitiesAction]:
    civ = world.civs[seat]
    if world.winners is None and not civ.out and civ.side is None:
        yield from map(TakeSide, DEITIES)
    elif may_order(world, seat):
        if not civ.sealed:
            yield EndTurn()
        yield from all_orders(Survey(world, seat))


def check_moment(world: World, seat: Seat, *, any_time: bool = False) -> None:
    """Raise a `Refusal` unless the seat can give an order now."""
    _check_playing(world, seat)
    if not world.round:
        raise Refusal(Reason.NOT_NOW, "The first round begins once everybody has taken a side.")
    if not (any_time or may_order(world, seat)):
        raise Refusal(Reason.NOT_YOUR_TURN, "It is not your turn.")


def apply(world: World, seat: Seat, action: DeitiesAction, dice: Dice) -> Step[World, News]:
    play = Play(world, dice)
    if isinstance(action, TakeSide):
        _check_playing(world, seat)
        if world.civs[seat].side is not None or action.side not in DEITIES:
            raise Refusal(Reason.NOT_NOW, "A side, good or evil, is taken once, at the start.")
        play.world.amend(seat, side=action.side)
        return _go_on(play)
    check_moment(world, seat, any_time=isinstance(action, SetReserve))
    if not isinstance(action, EndTurn):
        giving.give(play, seat, action)
        return _go_on(play)
    if world.civs[seat].sealed:
        raise Refusal(Reason.NOT_NOW, "Your orders are in. You can still change them.")
    if world.terms.sealed:
        play.world.amend(seat, sealed=True)
        return _go_on(play)
    _carry_out(play, [seat])
    play.tell_all(TurnEnded(seat))
    return play.finish(_next_turn(play))


def resign(world: World, seat: Seat, dice: Dice) -> Step[World, News]:
    _check_playing(world, seat)
    play = Play(world, dice)
    victory.put_out(play, seat, resigned=True)
    step = _go_on(play)
    return Step(step.state, step.events, max(step.closes, Closes.TURN))


def _check_playing(world: World, seat: Seat) -> None:
    if world.winners is not None:
        raise Refusal(Reason.GAME_OVER, "This game is over.")
    if world.civs[seat].out:
        raise Refusal(Reason.GAME_OVER, "Your civilization is out of the game.")


def _go_on(play: Play) -> Step[World, News]:
    """Move the game on if it no longer waits for anybody who is still in it."""
    world = play.world
    victory.judge(play)
    if world.winners is not None or any(not world.civs[d.seat].out for d in pending(world)):
        return play.finish()
    if not world.round:
        set_up.muster(world)
        play.tell_all(SidesTaken(tuple(civ.side for civ in world.civs)))
        _begin_round(play)
        _next_turn(play)
        return play.finish(Closes.TURN)
    if not world.terms.sealed:
        return play.finish(_next_turn(play))
    first = (world.round - 1) % len(world.civs)
    _carry_out(play, sorted(world.living, key=lambda seat: (seat - first) % len(world.civs)))
    _end_round(play)
    return play.finish(Closes.ROUND)


def _next_turn(play: Play) -> Closes:
    world, closes = play.world, Closes.TURN
    while world.winners is None and not world.terms.sealed:
        world.turn += 1
        if world.turn == len(world.civs):
            _end_round(play)
            closes = Closes.ROUND
        elif not world.civs[world.turn].out:
            _upkeep(play, [world.turn])
            if not world.civs[world.turn].out:
                break
    world.turn = max(0, min(world.turn, len(world.civs) - 1))
    return closes


def _end_round(play: Play) -> None:
    world = play.world
    if world.winners is None:
        demons.roam(play)
        victory.judge(play)
    if world.winners is None and world.round == world.terms.rounds:
        victory.score(play)
    if world.winners is None:
        _begin_round(play)


def _begin_round(play: Play) -> None:
    world = play.world
    world.round += 1
    world.turn = -1
    play.tell_all(RoundBegan(world.round))
    if world.terms.sealed:
        world.turn = 0
        _upkeep(play, world.living)


def _upkeep(play: Play, seats: list[Seat]) -> None:
    look_around(play.world)
    upkeep(play, seats)
    victory.judge(play)


def _carry_out(play: Play, seats: list[Seat]) -> None:
    """Play the seats' orders: sealed purchases, then one army each in turn."""
    world = play.world
    for city in list(world.cities.values()):
        if world.terms.sealed and city.purchase is not None:
            city_orders.deliver_purchase(play, city)
    queues = [sorted(filter(army_orders.has_orders, world.armies_of(s)), key=_haste) for s in seats]
    for armies in zip_longest(*queues):
        for army in filter(None, armies):
            if army.key in world.armies and world.winners is None:
                army_orders.carry_out(play, army.key)
                look_around(world)
                victory.judge(play)


def _haste(army: Army) -> tuple[bool, int]:
    """Passengers board before their carrier can leave. Otherwise armies go by number."""
    return not any(isinstance(deed, Board) for deed in army.deeds), army.number
