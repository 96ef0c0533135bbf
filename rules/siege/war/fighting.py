"""A battle on the board: who fights, and what comes of it."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from rules.core.delegation import (
    RETREAT_FIRST,
    SIDES,
    Asked,
    Commanders,
    HandedOver,
    HandOver,
    Retreat,
)
from rules.core.game import Closes, Decision, Seat
from rules.core.hexes import Hex
from rules.core.refusal import Reason, Refusal
from rules.core.text.phrases import Words, joined, phrase
from rules.siege.battle import legality, sequence
from rules.siege.battle.actions import BattleAction, BattleReason
from rules.siege.battle.chance import by_the_rules
from rules.siege.battle.events import Blows
from rules.siege.battle.state import Side
from rules.siege.units import FACES, Profile
from rules.siege.war import control, economy, movement
from rules.siege.war.actions import InBattle, Reroll, WarReason
from rules.siege.war.events import BattleBegan, BattleEnded, Quaffed, Retreated
from rules.siege.war.play import Play
from rules.siege.war.state import Fight, Piece, War


def profiles(war: War, pieces: Sequence[Piece], charging: Sequence[str] = ()) -> list[Profile]:
    army = [war.rules.profile(piece.type, war.specials) for piece in war.in_line(pieces)]
    cavalry = [place for place, unit in enumerate(army) if unit.id == "cavalry"]
    for place in cavalry[: charging.count("cavalry")]:
        army[place] = replace(army[place], attack=army[place].attack + war.rules.charge_bonus)
    return army


def _sides(war: War, at: Hex) -> tuple[list[Piece], list[Piece]]:
    attacker = war.acting[0]
    return war.friends_at(at, attacker), war.enemies_at(at, attacker)


def elixir_side(war: War) -> int | None:
    """Return the side that may reroll in the next battle, if an Elixir is brewed."""
    return int(war.spiders_up) if war.elixir else None


def begin(play: Play, at: Hex, charging: Sequence[str] = ()) -> None:
    war = play.war
    ours, theirs = _sides(war, at)
    armies = profiles(war, ours, charging), profiles(war, theirs)
    seats = war.leader(ours), war.leader(theirs)
    chance = partial(by_the_rules, war.rules, armies, elixir_side(war))
    command = Commanders.begin(seats, lambda seat: war.players[seat].delegation, chance)
    step = sequence.begin(war.rules, armies, 0, play.dice)
    war.fight = Fight(at, command, step.state, elixir_side(war))
    war.elixir = False
    play.events += [BattleBegan(at, seats), Blows(step.state.mark, step.events)]
    play.close(command.closes(Closes.TURN))


def pending(war: War, fight: Fight) -> Decision:
    battle, command = fight.battle, fight.command
    if fight.rerolling is not None:
        return command.decision(fight.rerolling, Asked.REROLL)
    if battle.winner is not None:
        loser = 1 - battle.winner
        return command.retreat(loser, war.players[command.seats[loser]].delegation)
    return command.decision(battle.turn, battle.asks)


def waits_for(war: War, fight: Fight, seat: Seat) -> Words:
    """Tell one of a battle's commanders what has to happen in it next."""
    decision = pending(war, fight)
    if decision.seat != seat:
        if decision.kind == Asked.RETREAT:
            return phrase("You have won the battle, and your opponent has yet to retreat.")
        return phrase("It is your opponent's turn in the battle.")
    if decision.kind == Asked.RETREAT:
        return RETREAT_FIRST
    if decision.kind == Asked.REROLL:
        return phrase("First reroll your dice with the Elixir, or keep them: `/war reroll`.")
    if fight.battle.aiming is not None:
        return phrase("First pick a target for your special: `/special`.")
    return phrase("First play a die in your battle: `/assign`.")


def retreats(war: War, fight: Fight) -> list[Hex]:
    """Return where the loser of a battle can go. To be kept off a hex never costs it a unit."""
    assert fight.battle.winner is not None
    seat = fight.command.seats[1 - fight.battle.winner]
    beaten = len(war.friends_at(fight.at, seat))
    places = refuges(war, fight.at, seat) if beaten else []
    roomy = [at for at in places if economy.room_at(war, at, seat) >= beaten]
    if war.rules.retreats_gain_ground or not roomy:
        return places
    least = min(_trespass(war, at, seat) for at in roomy)
    return [at for at in places if _trespass(war, at, seat) <= least]


def _trespass(war: War, at: Hex, seat: Seat) -> int:
    """Return 1 for the enemy's land with no friend on it, and 2 for a nest or stronghold there."""
    if war.allied(war.holders.get(at, seat), seat) or war.friends_at(at, seat):
        return 0
    return 2 if at in (*war.nests, *war.board.strongholds) else 1


def refuges(war: War, at: Hex, seat: Seat) -> list[Hex]:
    board, spiders = war.board, seat == war.spider
    enemies = war.occupied(spiders=not spiders)
    return [
        other
        for other in (() if movement.is_webbed(war, at, seat) else board.grid.neighbours[at])
        if board.admits(other, spiders=spiders)
        and other not in enemies
        and economy.room_at(war, other, seat)
    ]


def apply(play: Play, seat: Seat, action: InBattle) -> None:
    war = play.war
    if (fight := war.fight) is None:
        raise Refusal(Reason.NOT_NOW, phrase("No battle is being fought."))
    side = fight.command.side_of(seat)
    if isinstance(action, HandOver):
        war.fight = replace(fight, command=fight.command.finished_for(seat))
        play.events.append(HandedOver(seat))
    elif (decision := pending(war, fight)).seat != seat:
        raise Refusal(Reason.NOT_YOUR_TURN, waits_for(war, fight, seat))
    elif isinstance(action, Retreat) and decision.kind == Asked.RETREAT:
        _retreat(play, fight, seat, action.to)
    elif isinstance(action, Reroll) and decision.kind == Asked.REROLL:
        _reroll(play, fight, side, action.faces)
    elif isinstance(action, BattleAction) and decision.kind == fight.battle.asks:
        _strike(play, fight, side, action)
    else:
        raise Refusal(Reason.NOT_ASKED, waits_for(war, fight, seat))


def _reroll(play: Play, fight: Fight, side: int, faces: Sequence[int]) -> None:
    forces = fight.battle.sides[side]
    if Counter(faces) - Counter(forces.hand):
        message = phrase("Pick among your dice: {dice}.", dice=joined(map(str, forces.hand)))
        raise Refusal(BattleReason.NO_SUCH_DIE, message)
    rolled = tuple(play.dice.roll(FACES) for _ in faces)
    hand = sorted([*(Counter(forces.hand) - Counter(faces)).elements(), *rolled], reverse=True)
    first, second = (
        Side(forces.units, tuple(hand)) if n == side else fight.battle.sides[n] for n in SIDES
    )
    battle = replace(fight.battle, sides=(first, second))
    play.war.fight = replace(fight, battle=battle, rerolling=None)
    play.events.append(Quaffed(fight.command.seats[side], tuple(faces), rolled))
    play.close(fight.command.closes(Closes.TURN))


def _strike(play: Play, fight: Fight, side: int, action: BattleAction) -> None:
    war = play.war
    legality.check(fight.battle, side, action)
    step = sequence.resolve(fight.battle, action, play.dice)
    battle, command = step.state, fight.command
    war.fight = replace(fight, battle=battle)
    play.events.append(Blows(battle.mark, step.events))
    play.close(command.closes(step.closes if battle.winner is None else Closes.BATTLE))
    if battle.winner is None:
        return
    for pieces, forces in zip(_sides(war, fight.at), battle.sides, strict=True):
        for piece, unit in zip(war.in_line(pieces), forces.units, strict=True):
            war.pieces.remove(piece)
            if unit.alive:
                war.pieces.append(replace(piece, moves=0, fought=True))
    play.events.append(BattleEnded(fight.at, war.board.grid.name(fight.at), command.seats, battle))
    control.take(play, fight.at, command.seats[battle.winner])


def _retreat(play: Play, fight: Fight, seat: Seat, to: Hex | None) -> None:
    war = play.war
    places = retreats(war, fight)
    if places and to not in places:
        hexes = joined(map(war.board.grid.name, places))
        message = phrase("You can retreat to: {hexes}.", hexes=hexes)
        if to in refuges(war, fight.at, seat):
            message = phrase("A retreat gains no ground. You can go to: {hexes}.", hexes=hexes)
        raise Refusal(WarReason.NO_WAY, message)
    if not places and to is not None:
        raise Refusal(WarReason.NO_WAY, phrase("You have nowhere to retreat to."))
    beaten = war.in_line(war.friends_at(fight.at, seat))
    room = 0 if to is None else economy.room_at(war, to, seat)
    war.pieces = [piece for piece in war.pieces if piece not in beaten]
    war.pieces += [replace(piece, at=to, moves=0, fought=True) for piece in beaten[:room]]
    if beaten:
        play.events.append(Retreated(seat, fight.at, to, tuple(p.type for p in beaten[room:])))
    war.fight = None
    play.close(fight.command.closes(Closes.TURN) if beaten else Closes.NOTHING)
