"""The order of play: taking sides, then rounds of sequential or sealed turns."""

from collections.abc import Iterator
from itertools import zip_longest

from msgspec.structs import replace

from rules.core.delegation import Delegate, Delegated, TakeCommand
from rules.core.dice import Dice
from rules.core.game import Closes, Decision, Seat, Step
from rules.core.refusal import Reason, Refusal
from rules.core.text.phrases import phrase
from rules.deities.campaign import fighting
from rules.deities.diplomacy import dealing, pacts, trades
from rules.deities.model.actions import (
    Board,
    BreakPact,
    Concede,
    Dealing,
    DeitiesAction,
    EndTurn,
    InBattle,
    Seated,
    SetReserve,
    TakeSide,
)
from rules.deities.model.armies import Army
from rules.deities.model.events import CalledOff, News, RoundBegan, SidesTaken, TurnEnded
from rules.deities.model.kinds import DEITIES
from rules.deities.model.state import World
from rules.deities.orders import army_orders, city_orders, giving, journeys, purchases
from rules.deities.orders.choices import all_orders
from rules.deities.turn import claims, demons, resting, set_up, victory
from rules.deities.turn.upkeep import upkeep
from rules.deities.world.play import Play
from rules.deities.world.sight import look_around
from rules.deities.world.survey import Survey


def pending(world: World) -> tuple[Decision, ...]:
    if world.winners is not None:
        return ()
    if world.battle is not None:
        return fighting.pending(world, world.battle)
    if not world.round:
        undecided = (seat for seat in world.living if world.civs[seat].side is None)
        return tuple(Decision(seat, "side", secret=True) for seat in undecided)
    seats = (
        [s for s in world.living if not world.civs[s].sealed]
        if world.terms.sealed
        else [world.turn]
    )
    kind = f"round {world.round}"  # unshown
    return tuple(Decision(seat, kind, secret=True) for seat in seats)


def answers_due(world: World) -> list[Seat]:
    """Return the computers that have an offer to answer at once, though it is not their turn."""
    if not world.offers or world.halted:
        return []
    asked = {offer.to for offer in world.offers if world.civs[offer.to].computer}
    return sorted(asked - {decision.seat for decision in pending(world)})


def may_order(world: World, seat: Seat) -> bool:
    """Whether a seat can give orders now. Sealed ones can be changed until all are in."""
    playing = world.winners is None and world.round > 0 and not world.civs[seat].out
    return playing and not world.halted and (world.terms.sealed or world.turn == seat)


def choices(world: World, seat: Seat) -> Iterator[DeitiesAction]:
    civ = world.civs[seat]
    if world.winners is None and not civ.out and civ.side is None:
        yield from map(TakeSide, DEITIES)
    elif world.battle is not None:
        yield from fighting.choices(world, world.battle, seat)
    elif may_order(world, seat):
        if not civ.sealed:
            yield EndTurn()
        yield from all_orders(Survey(world, seat))
    if (
        world.terms.diplomacy
        and world.winners is None
        and world.round
        and not (civ.out or world.halted)
    ):
        yield from dealing.choices(world, seat, on_turn=may_order(world, seat))


def check_moment(world: World, seat: Seat, *, any_time: bool = False) -> None:
    """Raise a `Refusal` unless the seat can give an order now."""
    _check_playing(world, seat)
    if not world.round:
        raise Refusal(
            Reason.NOT_NOW, phrase("The first round begins once everybody has taken a side.")
        )
    if world.halted and not any_time:
        raise Refusal(
            Reason.NOT_NOW, phrase("A battle is being fought, and all orders wait for its end.")
        )
    if not (any_time or may_order(world, seat)):
        raise Refusal(Reason.NOT_YOUR_TURN, phrase("It is not your turn."))


def apply(world: World, seat: Seat, action: DeitiesAction, dice: Dice) -> Step[World, News]:
    _check_playing(world, seat)
    play = Play(world, dice)
    if isinstance(action, TakeSide):
        if world.civs[seat].side is not None or action.side not in DEITIES:
            raise Refusal(
                Reason.NOT_NOW, phrase("A side, good or evil, is taken once, at the start.")
            )
        play.world.amend(seat, side=action.side)
    elif isinstance(action, Delegate):
        _delegate(play, seat, action)
    elif isinstance(action, TakeCommand):
        fighting.take_command(play, seat)
    elif isinstance(action, InBattle):
        fighting.apply(play, seat, action)
    elif isinstance(action, EndTurn):
        _end_turn(play, seat)
    elif isinstance(action, Seated):
        play.world.amend(seat, computer=action.computer, character=action.character)
    elif isinstance(action, Concede):
        check_moment(world, seat, any_time=not world.halted)
        victory.concede(play, seat, action)
    elif isinstance(action, Dealing):
        check_moment(world, seat, any_time=not isinstance(action, BreakPact))
        dealing.apply(play, seat, action)
    else:
        check_moment(world, seat, any_time=isinstance(action, SetReserve))
        giving.give(play, seat, action)
    return _go_on(play)


def _delegate(play: Play, seat: Seat, action: Delegate) -> None:
    world, battle = play.world, play.world.battle
    world.amend(seat, delegation=action.delegation)
    if battle is not None:
        command = battle.command.after_delegating(seat, action.delegation)
        world.battle = replace(battle, command=command)
    play.tell_seat(seat, Delegated(seat, action.delegation))


def _end_turn(play: Play, seat: Seat) -> None:
    world = play.world
    check_moment(world, seat)
    if world.civs[seat].sealed:
        raise Refusal(Reason.NOT_NOW, phrase("Your orders are in. You can still change them."))
    resting.leave(world, seat)
    if world.terms.sealed:
        world.amend(seat, sealed=True)
    else:
        _draw_up_agenda(play, [seat])


def resign(world: World, seat: Seat, dice: Dice) -> Step[World, News]:
    """Put a seat out of the game, and call off a battle in which it has units."""
    _check_playing(world, seat)
    play = Play(world, dice)
    if battle := world.battle:
        defenders = (army.owner for army in world.armies_at(battle.tile) if battle.loser is None)
        if seat in (*battle.command.seats, *defenders):
            play.world.battle = None
            play.tell(CalledOff(battle.tile), battle.audience)
    victory.put_out(play, seat, resigned=True)
    play.close(Closes.TURN)
    return _go_on(play)


def _check_playing(world: World, seat: Seat) -> None:
    if world.winners is not None:
        raise Refusal(Reason.GAME_OVER, phrase("This game is over."))
    if world.civs[seat].out:
        raise Refusal(Reason.GAME_OVER, phrase("Your civilization is out of the game."))


def _go_on(play: Play) -> Step[World, News]:
    """Move the game on if it no longer waits for anybody who is still in it."""
    world = play.world
    if world.battle is None or victory.is_settled(world):
        victory.judge(play)
    waits = any(not world.civs[decision.seat].out for decision in pending(world))
    if world.winners is None and not waits and not world.halted:
        _move_on(play)
    if world.agenda is not None:
        _carry_out(play)
    dealing.drop_dead_offers(play)
    return play.finish()


def _move_on(play: Play) -> None:
    world = play.world
    if not world.round:
        set_up.muster(world)
        play.tell_all(SidesTaken(tuple(civ.side for civ in world.civs)))
        _begin_round(play)
        _next_turn(play)
    elif not world.terms.sealed:
        _next_turn(play)
    else:
        first = (world.round - 1) % len(world.civs)
        _draw_up_agenda(play, sorted(world.living, key=lambda s: (s - first) % len(world.civs)))


def _next_turn(play: Play) -> None:
    world = play.world
    play.close(Closes.TURN)
    while world.winners is None and not world.terms.sealed:
        world.turn += 1
        if world.turn == len(world.civs):
            _end_round(play)
        elif not world.civs[world.turn].out:
            _upkeep(play, [world.turn])
            if not world.civs[world.turn].out:
                break
    world.turn = max(0, min(world.turn, len(world.civs) - 1))


def _end_round(play: Play) -> None:
    world = play.world
    play.close(Closes.ROUND)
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
    pacts.end_those_due(play)
    trades.forget_old(world)
    if world.terms.sealed:
        world.turn = 0
        _upkeep(play, world.living)


def _upkeep(play: Play, seats: list[Seat]) -> None:
    look_around(play.world)
    claims.review(play, seats)
    if play.world.winners is None:
        upkeep(play, seats)
        victory.judge(play)


def _draw_up_agenda(play: Play, seats: list[Seat]) -> None:
    """Make repeated and sealed purchases, and line the seats' armies up: one each in turn."""
    world = play.world
    for seat in seats:
        purchases.repeat(play, seat)
    for city in list(world.cities.values()):
        if world.terms.sealed and city.purchase is not None:
            city_orders.deliver_purchase(play, city)
    queues = [sorted(filter(army_orders.has_orders, world.armies_of(s)), key=_haste) for s in seats]
    world.agenda = tuple(army.key for armies in zip_longest(*queues) for army in armies if army)


def _carry_out(play: Play) -> None:
    """Play the agenda until a battle halts it, or to its end, which ends the turn."""
    world = play.world
    while world.agenda and world.battle is None and world.winners is None:
        key, world.agenda = world.agenda[0], world.agenda[1:]
        if key in world.armies:
            journeys.carry_out(play, key)
            look_around(world)
            if world.battle is None:
                victory.judge(play)
    if world.battle is not None:
        return
    world.agenda = None
    if world.terms.sealed:
        _end_round(play)
    else:
        play.tell_all(TurnEnded(world.turn))
        _next_turn(play)


def _haste(army: Army) -> tuple[bool, bool, bool, int]:
    """Passengers board before their carrier can leave, and whoever follows an army goes after it.

    Otherwise armies go by number.
    """
    boards, mission = any(isinstance(deed, Board) for deed in army.deeds), army.mission

    follows = mission is not None and mission.to is not None and mission.to.army is not None
    return not boards, army.rallying, follows, army.number
