"""Passing decisions and actions between the world and the battle inside it."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from rules.antares.model import state as skirmishes
from rules.antares.model.actions import (
    DropPlan,
    InSkirmish,
    Priority,
    SetPriority,
    SetStanding,
    StandingReaction,
)
from rules.antares.model.events import Volley
from rules.antares.model.state import Phase, Skirmish
from rules.antares.plans import playing as plans
from rules.antares.turn import sequence as antares
from rules.antares.turn.choices import choices as antares_choices
from rules.core.delegation import ATTACKER, DEFENDER, SIDES, Asked, HandedOver, HandOver, Retreat
from rules.core.game import Closes, Decision, Seat
from rules.core.refusal import Reason, Refusal
from rules.core.text.phrases import phrase
from rules.deities.battle import clashes
from rules.deities.campaign import conversion, engaging, miracles, retreating
from rules.deities.model.actions import Agree, InBattle
from rules.deities.model.engagement import Engagement, Method
from rules.deities.model.events import Proposed, Skirmished
from rules.deities.model.state import World
from rules.deities.world.play import Play
from rules.siege.battle import choices as siege_choices
from rules.siege.battle import legality
from rules.siege.battle import sequence as siege
from rules.siege.battle.actions import Assign, BattleAction
from rules.siege.battle.events import Blows, Wounded
from rules.siege.battle.state import Battle


def pending(world: World, battle: Engagement) -> tuple[Decision, ...]:
    command = battle.command
    if battle.loser is not None:
        return (command.retreat(battle.loser, world.civs[command.seats[battle.loser]].delegation),)
    if battle.dice is not None:
        return (command.decision(battle.dice.turn, battle.dice.asks),)
    if battle.skirmish is not None:
        inner = antares.pending(battle.skirmish)
        return tuple(command.decision(d.seat, d.kind, secret=d.secret) for d in inner)
    return (command.decision(DEFENDER if battle.proposed else ATTACKER, Asked.METHOD),)


def is_up(world: World, battle: Engagement, seat: Seat) -> bool:
    return any(decision.seat == seat for decision in pending(world, battle))


def choices(world: World, battle: Engagement, seat: Seat) -> Iterable[InBattle]:
    if not is_up(world, battle, seat):
        return ()
    if battle.loser is not None:
        return [Retreat(tile) for tile in battle.retreats] or [Retreat(None)]
    if battle.dice is not None:
        return siege_choices.choices(battle.dice)
    if battle.skirmish is not None:
        inner = antares_choices(battle.skirmish, battle.command.side_of(seat))
        return (action for action in inner if isinstance(action, InSkirmish))
    return Agree(skirmish=True), Agree(skirmish=False)


def planned(world: World, seat: Seat) -> InSkirmish | None:
    battle = world.battle
    if battle is None or battle.skirmish is None or seat not in battle.command.seats:
        return None
    return plans.due(battle.skirmish, battle.command.side_of(seat))


def apply(play: Play, seat: Seat, action: InBattle) -> None:
    world, battle = play.world, play.world.battle
    if battle is None or seat not in battle.command.seats:
        raise Refusal(Reason.NOT_NOW, phrase("You command no battle now."))
    side = battle.command.side_of(seat)
    asked = {decision.kind for decision in pending(world, battle) if decision.seat == seat}
    if isinstance(action, HandOver):
        world.battle = replace(battle, command=battle.command.finished_for(seat))
        play.tell(HandedOver(seat), battle.audience)
    elif battle.loser is not None:
        _retreat(play, battle, side, action)
    elif isinstance(action, BattleAction) and battle.dice is not None:
        _throw(play, battle, battle.dice, side, action)
    elif isinstance(action, InSkirmish) and battle.skirmish is not None:
        _skirmish(play, battle, battle.skirmish, side, action)
    elif not asked:
        raise Refusal(Reason.NOT_YOUR_TURN, phrase("It is your opponent's turn."))
    elif isinstance(action, Agree) and Asked.METHOD in asked:
        _agree(play, battle, seat, skirmish=action.skirmish)
    else:
        raise Refusal(Reason.NOT_ASKED, phrase("The battle waits for something else from you."))


def _retreat(play: Play, battle: Engagement, side: int, action: InBattle) -> None:
    if side != battle.loser:
        raise Refusal(
            Reason.NOT_YOUR_TURN, phrase("You have won. Your opponent must retreat first.")
        )
    if not isinstance(action, Retreat):
        raise Refusal(Reason.NOT_ASKED, phrase("The battle is lost. Choose where to retreat."))
    retreating.retreat(play, battle, battle.command.seats[side], action.to)


def take_command(play: Play, seat: Seat) -> None:
    """Give a seat its battle back. In a skirmish its units return to a person's first reactions."""
    battle = play.world.battle
    if battle is None or seat not in battle.command.seats:
        return
    play.world.battle = replace(battle, command=battle.command.taken_back(seat))
    side = battle.command.side_of(seat)
    if battle.skirmish is not None and battle.loser is None and battle.skirmish.side(side):
        for preset in (SetStanding(None, StandingReaction.FIRE), SetPriority(Priority.FIRST)):
            apply(play, seat, preset)
        if battle.skirmish.plan_of(side):
            apply(play, seat, DropPlan())


def _agree(play: Play, battle: Engagement, seat: Seat, *, skirmish: bool) -> None:
    if skirmish and not battle.proposed:
        play.world.battle = replace(battle, proposed=True)
        play.tell(Proposed(seat), battle.audience)
    else:
        engaging.join(play, Method.SKIRMISH if skirmish else Method.DICE)


def _throw(play: Play, battle: Engagement, dice: Battle, side: int, action: BattleAction) -> None:
    legality.check(dice, side, action)
    step = siege.resolve(dice, action, play.dice)
    striker = action.unit if isinstance(action, Assign) else dice.aiming
    kills = any(isinstance(event, Wounded) and event.destroyed for event in step.events)
    killers = (
        (*battle.killers, (side, striker)) if kills and striker is not None else battle.killers
    )
    play.world.battle = battle = replace(battle, dice=step.state, killers=killers)
    play.tell(Blows(dice.mark, step.events), battle.audience)
    engaging.close(play, battle, step.closes)
    if step.state.winner is not None:
        _conclude(play, battle, step.state.winner)


def _skirmish(
    play: Play, battle: Engagement, skirmish: Skirmish, side: int, action: InSkirmish
) -> None:
    step = antares.apply(skirmish, side, action, play.dice)
    shots = (event.unit for event in step.events if isinstance(event, Volley) and event.destroyed)
    killers = [(unit.seat, skirmishes.place_of(skirmish, unit.letter)) for unit in shots]
    battle = replace(battle, skirmish=step.state, killers=(*battle.killers, *killers))
    play.world.battle = battle
    public = antares.view_events(step.events, None)
    if secret := tuple(event for event in step.events if event not in public):
        play.tell(Skirmished(secret), 1 << battle.command.seats[side])
    if public:
        play.tell(Skirmished(public), battle.audience)
    engaging.close(play, battle, min(step.closes, Closes.TURN))
    if step.state.phase is Phase.OVER:
        _conclude(play, battle, conversion.skirmish_winner(step.state))


def _hit_points(battle: Engagement, side: int, armies: conversion.Armies) -> Sequence[int]:
    if battle.dice is not None:
        return conversion.hp_after_dice(battle.dice, side, armies[side])
    assert battle.skirmish is not None
    return conversion.hp_after_skirmish(battle.skirmish, side, armies[side])


def _conclude(play: Play, battle: Engagement, winner: int) -> None:
    """Bring deaths, wounds, levels and morale back to the world, and ask for the retreat."""
    world = play.world
    assert battle.army is not None
    forces = clashes.forces(world, world.armies[battle.army], battle.tile)
    miracles.work_again(forces, battle.miracles)
    armies = conversion.armies(forces)
    for side in SIDES:
        everybody, hit_points = forces[side].fighters, _hit_points(battle, side, armies)
        fought = conversion.taking_part(forces[side])
        if not any(hit_points):
            for fighter in everybody:
                fighter.hp = 0
        for place, (fighter, hp) in enumerate(zip(fought, hit_points, strict=True)):
            fighter.hp, fighter.has_killed = hp, (side, place) in battle.killers
    miracles.fade(forces)
    clashes.pay_for_miracles(world, miracles.raise_the_dead(forces[winner], forces[1 - winner]))
    method = Method.SKIRMISH if battle.dice is None else Method.DICE
    clashes.settle_by_hand(play, forces, method, winner, battle.audience)
    army = battle.army if forces[ATTACKER].living else None
    battle = replace(battle, army=army, loser=1 - winner, killers=())
    world.battle = replace(battle, retreats=retreating.refuges(world, battle))
    engaging.close(play, battle, Closes.BATTLE)
