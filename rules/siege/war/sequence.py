"""The order of a war: each side collects, acts and fights its battles, the humans first."""

from msgspec.structs import replace

from rules.core.delegation import Asked, Battles, Delegate, Delegated, TakeCommand
from rules.core.dice import Dice
from rules.core.game import Closes, Decision, Seat, Step
from rules.core.hexes import Hex
from rules.core.refusal import Reason, Refusal
from rules.core.text.phrases import joined, phrase
from rules.siege.war import control, economy, fighting, marching, orders, standing
from rules.siege.war.actions import (
    EndTurn,
    InBattle,
    OpenBattle,
    StandingOrder,
    WarAction,
    WarReason,
)
from rules.siege.war.events import TurnBegan, WarEvent, Withdrew
from rules.siege.war.play import Play
from rules.siege.war.state import War

WarStep = Step[War, WarEvent]


def may_order(war: War, seat: Seat) -> bool:
    """Whether a seat can give orders. During a Charge, allies who do not command it act on."""
    commanding = war.fight is not None and seat in war.fight.command.seats
    playing = war.winners is None and seat in war.acting
    return playing and not war.players[seat].done and not commanding


def pending(war: War) -> tuple[Decision, ...]:
    if war.winners is not None:
        return ()
    kind = f"turn {war.round}"  # unshown
    turns = [Decision(seat, kind) for seat in war.acting if may_order(war, seat)]
    if war.fight is not None:
        return (fighting.pending(war, war.fight), *turns)
    if turns:
        return tuple(turns)
    seat = war.leader(
        [piece for at in war.contested for piece in war.friends_at(at, war.acting[0])]
    )
    delegated = war.players[seat].delegation.battles is Battles.ALL
    return (Decision(seat, Asked.OPENING, delegated=delegated, interlude=True),)


def may_force(war: War, seat: Seat) -> bool:
    """Whoever has spent the last that they had sees what came of it, and ends the turn by hand."""
    return not (may_order(war, seat) and war.players[seat].ordered)


def check_moment(war: War, seat: Seat) -> None:
    """Raise a `Refusal` unless the seat can give an order now."""
    _check_playing(war, seat)
    if may_order(war, seat):
        return
    reason = Reason.NOT_NOW if seat in war.acting else Reason.NOT_YOUR_TURN
    fight = war.fight
    commanding = fight is not None and seat in fight.command.seats
    if fight and commanding and seat in (*war.acting, fighting.pending(war, fight).seat):
        raise Refusal(reason, fighting.waits_for(war, fight, seat))
    if _picks_battle(war, seat):
        raise Refusal(reason, phrase("You have ended your turn. Choose a battle: `/war battle`."))
    if seat in war.acting:
        raise Refusal(reason, phrase("You have ended your turn."))
    raise Refusal(reason, phrase("It is the other side's turn."))


def _picks_battle(war: War, seat: Seat) -> bool:
    return [(decision.seat, decision.kind) for decision in pending(war)] == [(seat, Asked.OPENING)]


def _check_opening(war: War, seat: Seat, at: Hex) -> None:
    if war.fight is not None:
        raise Refusal(Reason.NOT_NOW, phrase("A battle is being fought, and the next has to wait."))
    if seat not in war.acting:
        raise Refusal(Reason.NOT_NOW, phrase("It is the other side's turn."))
    if not all(war.players[ally].done for ally in war.acting):
        raise Refusal(Reason.NOT_NOW, phrase("Battles begin when your side has ended its turn."))
    if not _picks_battle(war, seat):
        raise Refusal(Reason.NOT_NOW, phrase("Your ally chooses the next battle."))
    if at not in war.contested:
        hexes = joined(map(war.board.grid.name, war.contested))
        message = phrase("The battles to fight are at: {hexes}.", hexes=hexes)
        raise Refusal(WarReason.WRONG_PLACE, message)


def _check_playing(war: War, seat: Seat) -> None:
    if war.winners is not None or war.players[seat].out:
        raise Refusal(Reason.GAME_OVER, phrase("This war is over for you."))


def apply(war: War, seat: Seat, action: WarAction, dice: Dice) -> WarStep:
    _check_playing(war, seat)
    play = Play(war, dice)
    if isinstance(action, Delegate):
        _delegate(play, seat, action)
    elif isinstance(action, TakeCommand):
        if war.fight is not None:
            play.war.fight = replace(war.fight, command=war.fight.command.taken_back(seat))
    elif isinstance(action, InBattle):
        fighting.apply(play, seat, action)
    elif isinstance(action, OpenBattle):
        _check_opening(war, seat, action.at)
        fighting.begin(play, action.at)
    else:
        check_moment(war, seat)
        if isinstance(action, EndTurn):
            standing.carry_out(play, seat)
            play.war.amend(seat, done=True)
        elif isinstance(action, StandingOrder):
            standing.give(play, seat, action)
            play.war.amend(seat, ordered=True)
        else:
            orders.give(play, seat, action)
            play.war.amend(seat, ordered=True)
    return _go_on(play)


def _delegate(play: Play, seat: Seat, action: Delegate) -> None:
    war = play.war
    war.amend(seat, delegation=action.delegation)
    if war.fight is not None:
        command = war.fight.command.after_delegating(seat, action.delegation)
        war.fight = replace(war.fight, command=command)
    play.events.append(Delegated(seat, action.delegation))


def resign(war: War, seat: Seat, dice: Dice) -> WarStep:
    _check_playing(war, seat)
    play = Play(war, dice)
    war = play.war
    war.amend(seat, out=True)
    heir = next(iter(war.humans), None) if seat != war.spider else None
    play.events.append(Withdrew(seat, heir))
    play.close(Closes.TURN)
    if heir is None:
        war.winners, war.fight = tuple(war.humans or [war.spider]), None
        return play.finish()
    _bequeath(war, seat, heir)
    return _go_on(play)


def _bequeath(war: War, seat: Seat, heir: Seat) -> None:
    war.pieces = [replace(p, owner=heir, march=None) if p.owner == seat else p for p in war.pieces]
    war.holders = {at: heir if holder == seat else holder for at, holder in war.holders.items()}
    for resource, amount in war.players[seat].store.items():
        war.gain(heir, resource, amount)
    war.amend(seat, store={}, repeats=())
    if war.fight is not None:
        first, second = (heir if s == seat else s for s in war.fight.command.seats)
        war.fight = replace(war.fight, command=replace(war.fight.command, seats=(first, second)))


def _go_on(play: Play) -> WarStep:
    """End the side's turn once it has finished acting and has no battle left."""
    war = play.war
    if war.fight or not all(war.players[seat].done for seat in war.acting) or war.contested:
        return play.finish()
    control.after_battles(play)
    if war.winners is None:
        play.close(Closes.ROUND if war.spiders_up else Closes.TURN)
        if war.spiders_up:
            war.round += 1
        else:
            war.webs, war.last_webs = (), war.webs
        war.spiders_up = not war.spiders_up
        begin_turn(play)
    return play.finish()


def begin_turn(play: Play) -> None:
    war = play.war
    for seat in range(len(war.players)):
        marching.stop_after_battles(play, seat)
    war.pieces = [replace(piece, moves=war.rules.stride, fought=False) for piece in war.pieces]
    play.events.append(TurnBegan(war.round, war.spiders_up))
    for seat in war.acting:
        war.amend(seat, done=False, ordered=False)
        economy.collect(play, seat)
        marching.look_ahead(play, seat)
