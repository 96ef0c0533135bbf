"""The position in plain words."""

from collections.abc import Sequence

from rules.antares import hexes, scoring
from rules.antares.hexes import HEXES, Hex
from rules.antares.sequence import pending
from rules.antares.state import SEATS, Phase, Skirmish, Unit
from rules.antares.tables import Ground

_VERBS = {Phase.REACTION: "react", Phase.PRIORITY: "choose"}


def title(skirmish: Skirmish) -> str:
    parts = [skirmish.scenario.title()]
    parts += [f"turn {skirmish.game_turn} of {skirmish.game_turns}"] if skirmish.game_turn else []
    playing = skirmish.game_turn and skirmish.phase is not Phase.OVER
    return " · ".join([*parts, f"intensity {skirmish.intensity}"] if playing else parts)


def standing(skirmish: Skirmish, names: Sequence[str]) -> str:
    """Say who is up, or who has won."""
    if skirmish.phase is Phase.OVER:
        return f"{names[skirmish.winners[0]]} wins" if skirmish.winners else "A draw"
    if skirmish.phase is Phase.SET_UP:
        return "Forces deploy in secret"
    return f"{names[pending(skirmish)[0].seat]} to {_VERBS.get(skirmish.phase, 'act')}"


def condition(unit: Unit) -> str:
    """Such as "3 of 5, ready, supporting"."""
    facts = [f"{unit.health} of {unit.profile.health}", unit.status.name.lower()]
    return ", ".join(facts + ["supporting"] * unit.supporting + ["regrouping"] * unit.regrouping)


def ground_name(skirmish: Skirmish, at: Hex) -> str:
    return Ground(skirmish.table.ground[at]).name.lower()


def overview(skirmish: Skirmish, names: Sequence[str]) -> list[str]:
    lines = [f"{title(skirmish)}. {standing(skirmish, names)}."]
    for seat, score in zip(SEATS, scoring.scores(skirmish), strict=True):
        role = ", attacker" if seat == skirmish.attacker else ""
        lines.append(f"{names[seat]}, {('north', 'south')[seat]}{role}: score {score}.")
        lines += [f"{u.name} at {hexes.name(u.at)}: {condition(u)}." for u in skirmish.side(seat)]
    return lines


def describe(skirmish: Skirmish, names: Sequence[str]) -> list[str]:
    table, lines = skirmish.table, overview(skirmish, names)
    for objective in table.objectives:
        holder = scoring.holder(skirmish, objective)
        held = "nobody" if holder is None else names[holder]
        lines.append(f"Objective at {' and '.join(map(hexes.name, objective))}, held by {held}.")
    for ground in list(Ground)[1:]:
        places = (hexes.name(at) for at in HEXES if table.ground[at] == ground)
        lines.append(f"{ground.name.title()}: {', '.join(places)}.")
    return lines


def surroundings(skirmish: Skirmish, focus: Hex) -> list[str]:
    lines = [f"From {hexes.name(focus)}, {ground_name(skirmish, focus)}."]
    for unit in sorted(skirmish.units.values(), key=lambda unit: hexes.distance(unit.at, focus)):
        sight = "" if skirmish.table.in_sight(focus, unit.at) else ", out of sight"
        lines.append(
            f'{unit.name} at {hexes.name(unit.at)}, {hexes.inches(unit.at, focus)}"{sight}.'
        )
    return lines
