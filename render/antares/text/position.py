"""The position in plain words."""

from collections.abc import Iterable, Sequence

from rules.antares.model import hexes
from rules.antares.model.battlefield import Ground
from rules.antares.model.hexes import HEXES, Hex
from rules.antares.model.state import SEATS, Phase, Skirmish, Unit
from rules.antares.turn import scoring
from rules.antares.turn.sequence import pending
from rules.core.text.english import listed

_VERBS = {Phase.REACTION: "react", Phase.PRIORITY: "choose"}


def title(skirmish: Skirmish) -> str:
    if not skirmish.game_turn or skirmish.phase is Phase.OVER:
        return skirmish.scenario.label
    return f"{skirmish.scenario.label}, game turn {skirmish.game_turn} of {skirmish.game_turns}"


def standing(skirmish: Skirmish, names: Sequence[str]) -> str:
    """Say who is up, or who has won."""
    if skirmish.phase is Phase.OVER:
        return f"{names[skirmish.winners[0]]} wins" if skirmish.winners else "A draw"
    if skirmish.phase is Phase.SET_UP:
        return "Forces deploy in secret"
    return f"{names[pending(skirmish)[0].seat]} to {_VERBS.get(skirmish.phase, 'act')}"


def condition(unit: Unit) -> str:
    """Such as "3 of 5, ready, supporting"."""
    facts = [f"{unit.health} of {unit.profile.health}", unit.status.label]
    if unit.supporting:
        facts.append("supporting")
    if unit.regrouping:
        facts.append("regrouping")
    return ", ".join(facts)


def ground_name(skirmish: Skirmish, at: Hex) -> str:
    return Ground(skirmish.battlefield.ground[at]).label.lower()


def overview(skirmish: Skirmish, names: Sequence[str]) -> list[str]:
    lines = [f"{title(skirmish)}. {standing(skirmish, names)}."]
    for seat, score in zip(SEATS, scoring.scores(skirmish), strict=True):
        role = ", attacker" if seat == skirmish.attacker else ""
        lines.append(f"{names[seat]}, {('north', 'south')[seat]}{role}: score {score}.")
        lines += [f"{u.name} at {hexes.name(u.at)}: {condition(u)}." for u in skirmish.side(seat)]
    for objective in skirmish.battlefield.objectives:
        holder = scoring.holder(skirmish, objective)
        held = "nobody" if holder is None else names[holder]
        lines.append(f"Objective at {objective_name(objective)}, held by {held}.")
    return lines


def objective_name(objective: Iterable[Hex]) -> str:
    return listed(map(hexes.name, objective))


def describe(skirmish: Skirmish, names: Sequence[str]) -> list[str]:
    return [*overview(skirmish, names), *_terrain(skirmish)]


def bare_table(skirmish: Skirmish, names: Sequence[str]) -> list[str]:
    north, south = names
    return [
        f"The table for {title(skirmish)}. {north} deploys in the north, and {south} in the south.",
        *(f"Objective at {objective_name(each)}." for each in skirmish.battlefield.objectives),
        *_terrain(skirmish),
    ]


def _terrain(skirmish: Skirmish) -> list[str]:
    lines = [f"{hexes.GRID.layout()} Each is {hexes.INCHES} inches."]
    for ground in list(Ground)[1:]:
        places = [hexes.name(at) for at in HEXES if skirmish.battlefield.ground[at] == ground]
        if places:
            lines.append(f"{ground.label}: {', '.join(places)}.")
    return lines


def surroundings(skirmish: Skirmish, focus: Hex) -> list[str]:
    """Describe what lies around the unit on a hex, what matters most first."""
    units = sorted(skirmish.units.values(), key=lambda unit: hexes.distance(unit.at, focus))
    groups: dict[str, list[str]] = {"Enemies in sight": [], "Out of sight": [], "Friends": []}
    for unit in units[1:]:
        seen = (
            "Enemies in sight" if skirmish.battlefield.in_sight(focus, unit.at) else "Out of sight"
        )
        group = "Friends" if unit.seat == units[0].seat else seen
        groups[group].append(f"{unit.name} at {_bearing(focus, unit.at)}")
    groups["Objectives"] = [_bearing(focus, spots[0]) for spots in skirmish.battlefield.objectives]
    lines = [f"{title}: {'; '.join(entries)}." for title, entries in groups.items() if entries]
    return [f"From {hexes.name(focus)}, {ground_name(skirmish, focus)}.", *lines]


def _bearing(start: Hex, end: Hex) -> str:
    way = f"{hexes.inches(start, end)} inches {hexes.GRID.heading(start, end)}"
    return f"{hexes.name(end)}, {way if start != end else 'here'}"
