"""The order of a duel: the secret muster, the roll-off, and the bouts."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.core.dice import Dice, roll_off
from rules.core.game import Closes, Decision, Seat, Step
from rules.core.refusal import Reason, Refusal
from rules.core.text.phrases import phrase
from rules.siege.battle import choices as battle_choices
from rules.siege.battle import legality
from rules.siege.battle import sequence as battle_sequence
from rules.siege.battle.actions import BattleAction
from rules.siege.duel import armies
from rules.siege.duel.armies import ArmyReason
from rules.siege.duel.state import (
    SEATS,
    BoutBegun,
    Duel,
    DuelAction,
    DuelEvent,
    DuelView,
    Muster,
    Mustered,
    NextBout,
    Resigned,
    RolledOff,
)
from rules.siege.units import FACES, Army

DuelStep = Step[Duel, DuelEvent]

_NEXT_BOUT = "next-bout"


def pending(duel: Duel) -> tuple[Decision, ...]:
    battle = duel.battle
    if duel.winner is not None:
        return ()
    if battle is None:
        unmustered = (seat for seat in SEATS if duel.armies[seat] is None)
        return tuple(Decision(seat, "muster", secret=True) for seat in unmustered)
    if battle.winner is not None:
        return (Decision(1 - battle.attacker, _NEXT_BOUT),)
    return (Decision(battle.turn, battle.asks),)


def view(duel: Duel, seat: Seat | None) -> DuelView:
    first, second = (
        army if duel.battle is not None or owner == seat else None
        for owner, army in enumerate(duel.armies)
    )
    return DuelView(
        bouts=duel.bouts,
        specials=duel.specials,
        mustered=(duel.armies[0] is not None, duel.armies[1] is not None),
        armies=(first, second),
        battle=duel.battle,
        bout=duel.bout,
        wins=duel.wins,
        winner=duel.winner,
        resigned=duel.resigned,
        ruleset=duel.ruleset,
    )


def choices(duel: DuelView, seat: Seat) -> Iterable[DuelAction]:
    battle = duel.battle
    if duel.winner is not None:
        return ()
    if battle is None:
        return () if duel.mustered[seat] else map(Muster, armies.legal_armies(duel.rules))
    if battle.winner is not None:
        return () if seat == battle.attacker else (NextBout(),)
    return battle_choices.choices(battle) if seat == battle.turn else ()


def apply(duel: Duel, seat: Seat, action: DuelAction, dice: Dice) -> DuelStep:
    _check_running(duel)
    if isinstance(action, Muster):
        return _muster(duel, seat, action.army, dice)
    if isinstance(action, NextBout):
        if Decision(seat, _NEXT_BOUT) not in pending(duel):
            raise Refusal(Reason.NOT_NOW, phrase("There is no bout for you to begin."))
        return _begin_bout(duel, seat, (), dice)
    return _fight(duel, seat, action, dice)


def resign(duel: Duel, seat: Seat) -> DuelStep:
    _check_running(duel)
    return Step(replace(duel, winner=1 - seat, resigned=True), (Resigned(seat),), Closes.ROUND)


def _check_running(duel: Duel) -> None:
    if duel.winner is not None:
        raise Refusal(Reason.GAME_OVER, phrase("This duel is over."))


def _muster(duel: Duel, seat: Seat, army: Army, dice: Dice) -> DuelStep:
    if duel.armies[seat] is not None:
        raise Refusal(ArmyReason.ALREADY_MUSTERED, phrase("You have chosen your army already."))
    armies.check(duel.rules, army)
    ours, theirs = armies.in_line(duel.rules, army), duel.armies[1 - seat]
    duel = replace(duel, armies=(theirs, ours) if seat else (ours, theirs))
    if theirs is None:
        return Step(duel, (Mustered(seat),))
    first, second = roll_off(dice, FACES)[-1]
    before = (Mustered(seat), RolledOff((first, second)))
    return _begin_bout(duel, int(second > first), before, dice)


def _begin_bout(duel: Duel, attacker: Seat, before: tuple[DuelEvent, ...], dice: Dice) -> DuelStep:
    first, second = (
        [duel.rules.profile(unit, duel.specials) for unit in army or ()] for army in duel.armies
    )
    begun = battle_sequence.begin(duel.rules, (first, second), attacker, dice)
    duel = replace(duel, battle=begun.state, bout=duel.bout + 1)
    return Step(duel, (*before, BoutBegun(duel.bout, attacker), *begun.events), Closes.TURN)


def _fight(duel: Duel, seat: Seat, action: BattleAction, dice: Dice) -> DuelStep:
    if duel.battle is None:
        raise Refusal(Reason.NOT_NOW, phrase("The battle begins once both armies are chosen."))
    legality.check(duel.battle, seat, action)
    step = battle_sequence.resolve(duel.battle, action, dice)
    victor = step.state.winner
    if victor is None:
        return Step(replace(duel, battle=step.state), step.events, step.closes)
    wins = (duel.wins[0] + (victor == 0), duel.wins[1] + (victor == 1))
    winner = victor if wins[victor] > duel.bouts // 2 else None
    return Step(
        replace(duel, battle=step.state, wins=wins, winner=winner), step.events, Closes.ROUND
    )
