"""What happened, in a few lines."""

from collections.abc import Iterator, Sequence

from render.artist import Headline
from render.language.words import tr
from render.siege.battle.strikes import strikes
from render.siege.battle.words import margin, strike_line
from rules.siege.battle.events import BattleWon
from rules.siege.duel.armies import army_name
from rules.siege.duel.state import BoutBegun, DuelEvent, DuelView, Resigned, RolledOff


def narrate(duel: DuelView, events: Sequence[DuelEvent], names: Sequence[str]) -> list[str]:
    """Tell events that lie within one bout."""
    bold = [f"**{name}**" for name in names]
    lines = [line for event in events for line in _opening(duel, event, bold)]
    if duel.battle is not None:
        lines += [strike_line(duel.battle, strike, bold) for strike in strikes(events)]
    return lines + [line for event in events for line in _closing(duel, event, bold)]


def _opening(duel: DuelView, event: DuelEvent, names: Sequence[str]) -> Iterator[str]:
    if isinstance(event, RolledOff):
        for name, army in zip(names, duel.armies, strict=True):
            assert army is not None
            yield tr("{player} brings: {army}.", player=name, army=army_name(duel.rules, army))
        high, low = sorted(event.dice, reverse=True)
        player = names[event.dice.index(high)]
        yield tr(
            "{player} wins the roll, {high} to {low}, and attacks first.",
            player=player,
            high=high,
            low=low,
        )
    elif isinstance(event, BoutBegun) and event.bout > 1:
        yield tr("Bout {bout}: {player} attacks.", bout=event.bout, player=names[event.attacker])


def _closing(duel: DuelView, event: DuelEvent, names: Sequence[str]) -> Iterator[str]:
    if isinstance(event, Resigned):
        yield Headline(tr("{player} resigns.", player=names[event.seat]))
    elif isinstance(event, BattleWon):
        winner, loser = names[event.side], names[1 - event.side]
        if duel.battle and duel.battle.sides[1 - event.side].hand and not event.wipe_out:
            yield tr("{player} has no unit left for the dice in hand.", player=loser)
        how = tr("No enemy is left standing.") if event.wipe_out else margin(event.totals)
        if duel.bouts == 1:
            yield Headline(f"{tr('{player} takes the battle.', player=winner)} {how}")
        else:
            won = tr("{player} takes bout {bout}.", player=winner, bout=duel.bout)
            yield Headline(f"{won} {how}")
            score = ", ".join(f"{name} {wins}" for name, wins in zip(names, duel.wins, strict=True))
            yield Headline(tr("Bouts won: {score}.", score=score))
