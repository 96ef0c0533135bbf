"""What happened, in a few lines."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from render.siege.strikes import Effect, Strike, strikes
from rules.siege.battle.events import (
    BattleWon,
    Doubled,
    Healed,
    Rerolled,
    Snatched,
    Tangled,
    Wounded,
)
from rules.siege.battle.state import Battle
from rules.siege.duel.armies import army_name
from rules.siege.duel.state import BoutBegun, DuelEvent, DuelView, Resigned, RolledOff
from rules.siege.units import SPECIALS


def narrate(duel: DuelView, events: Sequence[DuelEvent], names: Sequence[str]) -> list[str]:
    """Tell events that lie within one bout."""
    bold = [f"**{name}**" for name in names]
    lines = [line for event in events for line in _opening(duel, event, bold)]
    if duel.battle is not None:
        lines += [strike_line(duel.battle, strike, bold) for strike in strikes(events)]
    return lines + [line for event in events for line in _closing(duel, event, bold)]


def _opening(duel: DuelView, event: DuelEvent, names: Sequence[str]) -> Iterator[str]:
    if isinstance(event, RolledOff):
        first, second = (army_name(army) for army in duel.armies if army)
        yield f"{names[0]} brings the {first}, and {names[1]} the {second}."
        yield f"The roll for who attacks is {event.dice[0]} against {event.dice[1]}."
    elif isinstance(event, BoutBegun):
        bout = f"Bout {event.bout}: " if duel.bouts > 1 else ""
        yield f"{bout}{names[event.attacker]} attacks, so goes first and wins a tie."


def _closing(duel: DuelView, event: DuelEvent, names: Sequence[str]) -> Iterator[str]:
    if isinstance(event, Resigned):
        yield f"{names[event.seat]} resigns."
    elif isinstance(event, BattleWon):
        ours, theirs = event.totals
        if event.wipe_out:
            how = "no enemy is left standing"
        elif ours == theirs:
            how = f"{ours} each, and a tie goes to the attacker"
        else:
            how = f"{ours} to {theirs}"
        what = f"bout {duel.bout}" if duel.bouts > 1 else "the battle"
        yield f"{names[event.side]} takes {what}: {how}."


def strike_line(battle: Battle, strike: Strike, names: Sequence[str]) -> str:
    attack = strike.attack
    unit = battle.name(attack.side, attack.unit)
    profile = battle.sides[attack.side].units[attack.unit].profile
    special = f"★ {SPECIALS[profile.special].name}" if profile.special else ""
    plain = [wound for wound in strike.wounds if wound.by is None]
    deed = (
        _harm(battle, plain[0])
        if plain
        else f"misses {battle.name(1 - attack.side, attack.target)}"
    )
    if attack.second:
        return f"{special}: {unit} attacks again and {deed}."
    line = f"{names[attack.side]} puts a {attack.die} on {unit}, which {deed}."
    effects = [_effect(battle, effect) for effect in strike.effects if effect not in plain]
    return f"{line} {special}: {', '.join(effects)}." if effects else line


def _harm(battle: Battle, wound: Wounded) -> str:
    name = battle.name(wound.side, wound.unit)
    if not wound.destroyed:
        return f"wounds {name}"
    return f"destroys {name} (−{wound.lost})" if wound.lost else f"destroys {name}"


def _effect(battle: Battle, effect: Effect) -> str:
    match effect:
        case Wounded():
            return _harm(battle, effect)
        case Healed():
            return f"{battle.name(effect.side, effect.unit)} recovers from a wound"
        case Doubled():
            return f"the die counts {effect.worth}"
        case Snatched():
            return f"the die on {battle.name(effect.side, effect.unit)} counts 0 (−{effect.lost})"
        case Tangled():
            return f"the enemy's {effect.was} becomes a 1"
        case Rerolled():
            return f"a {effect.was} in hand comes up {effect.now}"
        case _:
            assert_never(effect)
