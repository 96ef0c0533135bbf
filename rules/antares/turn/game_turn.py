"""A game turn: status checks, intensity, priority, combat turns, tidy up."""

from rules.antares.model import hexes
from rules.antares.model.actions import Priority
from rules.antares.model.d10 import D10
from rules.antares.model.events import IntensityRolled, PriorityChosen, PriorityRolled, TidiedUp
from rules.antares.model.state import SEATS, Phase, Skirmish
from rules.antares.turn import planning, scoring, status
from rules.antares.turn.play import Play
from rules.core.dice import roll_off
from rules.core.game import Closes


def begin(play: Play) -> None:
    skirmish = play.skirmish
    skirmish.game_turn += 1
    skirmish.taken = 0
    status.check_all(play)
    die, modifier = play.dice.roll(D10), _modifier(skirmish)
    skirmish.intensity = min(die + modifier, len(skirmish.units))
    play.events.append(IntensityRolled(skirmish.game_turn, die, modifier, skirmish.intensity))
    rolls = roll_off(play.dice, D10)
    skirmish.first = int(rolls[-1][1] > rolls[-1][0])
    skirmish.phase = Phase.PRIORITY
    play.events.append(PriorityRolled(rolls, skirmish.first))
    if (preset := skirmish.presets[skirmish.first]) is not Priority.ASK:
        choose_priority(play, first=preset is Priority.FIRST)


def _modifier(skirmish: Skirmish) -> int:
    gaps = [
        hexes.inches(one.at, other.at) for one in skirmish.side(0) for other in skirmish.side(1)
    ]
    modifiers = skirmish.rules.intensity_modifiers.items()
    return max((m for inches, m in modifiers if gaps and min(gaps) <= inches), default=0)


def choose_priority(play: Play, *, first: bool) -> None:
    skirmish = play.skirmish
    play.events.append(PriorityChosen(skirmish.first, first))
    skirmish.first = skirmish.first if first else 1 - skirmish.first
    skirmish.phase = Phase.ACTION


def after_action(play: Play, *, passed: bool) -> None:
    """Offer the supporting actions that are left, or else end the combat turn."""
    skirmish = play.skirmish
    if skirmish.underway is not None:
        return
    able = {unit.id for unit in skirmish.units.values() if unit.supporting}
    skirmish.supporters = tuple(letter for letter in skirmish.supporters if letter in able)
    skirmish.phase = Phase.SUPPORT if skirmish.supporters else Phase.ACTION
    if not skirmish.supporters:
        planning.take_stock(skirmish, skirmish.acting)
        skirmish.taken += 1
        play.close(Closes.TURN)
        if skirmish.combat_turns_left <= 0 or _played_out(skirmish, passed=passed):
            _tidy_up(play)


def _played_out(skirmish: Skirmish, *, passed: bool) -> bool:
    """With one side gone, combat turns go on only while the other wants them for objectives."""
    if all(skirmish.side(seat) for seat in SEATS):
        return False
    return not skirmish.battlefield.objectives or (
        passed and bool(skirmish.side(1 - skirmish.acting))
    )


def _tidy_up(play: Play) -> None:
    skirmish = play.skirmish
    play.close(Closes.ROUND)
    for letter in skirmish.units:
        skirmish.change(letter, supporting=False)
    routed = not all(scoring.unbroken(skirmish, seat) for seat in SEATS)
    final = routed or skirmish.game_turn == skirmish.game_turns
    scoring.score_objectives(skirmish, final=final)
    if final:
        skirmish.phase = Phase.OVER
    scores = scoring.scores(skirmish)
    play.events.append(TidiedUp(skirmish.game_turn, scores, final))
    if final:
        skirmish.winners = tuple(seat for seat in SEATS if scores[seat] > scores[1 - seat])
    else:
        begin(play)
