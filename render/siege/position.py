"""The position in plain words."""

from collections.abc import Sequence

from rules.siege.battle.state import Battle
from rules.siege.duel.state import SEATS, DuelView
from rules.siege.rulebook import roll_call
from rules.siege.units import SPECIALS


def title(duel: DuelView) -> str:
    if duel.bouts == 1 or duel.battle is None:
        return "Siege duel"
    return f"Bout {duel.bout} of {duel.bouts} · {duel.wins[0]}–{duel.wins[1]}"


def standing(duel: DuelView, names: Sequence[str]) -> str:
    """Say who is up, or who has won."""
    if duel.winner is not None:
        return f"{names[duel.winner]} wins" + (" by resignation" if duel.resigned else "")
    if duel.battle is None:
        return "Armies are chosen in secret"
    if duel.battle.winner is not None:
        return f"{names[duel.battle.winner]} takes the bout"
    return f"{names[duel.battle.turn]} to play"


def describe(duel: DuelView, names: Sequence[str]) -> list[str]:
    lines = [f"{title(duel)}. {standing(duel, names)}."]
    for seat in SEATS:
        if duel.battle is not None:
            lines += _side(duel.battle, seat, names[seat])
        elif army := duel.armies[seat]:
            lines.append(f"{names[seat]} has chosen {roll_call(army)}.")
        else:
            lines.append(f"{names[seat]} has {'' if duel.mustered[seat] else 'not '}chosen.")
    return lines


def _side(battle: Battle, side: int, name: str) -> list[str]:
    forces = battle.sides[side]
    role = "attacker" if side == battle.attacker else "defender"
    hand = ", ".join(map(str, forces.hand)) or "none"
    units = (_unit(battle, side, place) for place in range(len(forces.units)))
    return [f"{name}, {role}: total {forces.total}, dice in hand {hand}.", *units]


def _unit(battle: Battle, side: int, place: int) -> str:
    unit = battle.sides[side].units[place]
    profile = unit.profile
    if not unit.alive:
        return f"{battle.name(side, place)}: destroyed."
    facts = [f"attack {profile.attack}", f"defense {profile.defense}"]
    if profile.life > 1:
        facts.append(f"life {profile.life - unit.wounds} of {profile.life}")
    if unit.die is not None:
        facts.append(
            f"die {unit.die}" + (f" counts {unit.worth}" if unit.worth != unit.die else "")
        )
    elif profile.special:
        faces = " or ".join(map(str, profile.triggers))
        facts.append(f"{SPECIALS[profile.special].name} on {faces}")
    return f"{battle.name(side, place)}: {', '.join(facts)}."
