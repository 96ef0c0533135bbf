"""The position in plain words."""

from collections.abc import Sequence

from render.language.words import tr
from render.siege.battle.words import side_lines
from rules.siege.duel.state import SEATS, DuelView


def title(duel: DuelView) -> str:
    if duel.bouts == 1 or duel.battle is None:
        return tr("Siege duel")
    bout = tr("Bout {bout} of {bouts}", bout=duel.bout, bouts=duel.bouts)
    return f"{bout} · {duel.wins[0]}–{duel.wins[1]}"


def standing(duel: DuelView, names: Sequence[str]) -> str:
    """Say who is up, or who has won."""
    if duel.winner is not None and duel.resigned:
        return tr("{player} wins by resignation", player=names[duel.winner])
    if duel.winner is not None:
        return tr("{player} wins", player=names[duel.winner])
    if duel.battle is None:
        return tr("Armies are chosen in secret")
    if duel.battle.winner is not None:
        return tr("{player} takes the bout", player=names[duel.battle.winner])
    return tr("{player} to play", player=names[duel.battle.turn])


def describe(duel: DuelView, names: Sequence[str]) -> list[str]:
    lines = [f"{title(duel)}. {standing(duel, names)}."]
    for seat in SEATS:
        if duel.battle is not None:
            lines += side_lines(duel.battle, seat, names[seat])
        elif army := duel.armies[seat]:
            units = duel.rules.roll_call(army)
            lines.append(tr("{player} has chosen {units}.", player=names[seat], units=units))
        elif duel.mustered[seat]:
            lines.append(tr("{player} has chosen.", player=names[seat]))
        else:
            lines.append(tr("{player} has not chosen.", player=names[seat]))
    return lines
