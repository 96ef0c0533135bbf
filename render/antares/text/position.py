"""The position in plain words."""

from collections.abc import Iterable, Sequence

from render.language.words import tr, tr_c, tr_n
from rules.antares.model import hexes
from rules.antares.model.battlefield import Ground
from rules.antares.model.hexes import HEXES, Hex
from rules.antares.model.state import SEATS, Phase, Skirmish, Unit
from rules.antares.turn import scoring
from rules.antares.turn.sequence import pending
from rules.core.text.phrases import (
    joined,
    listed,
)


def title(skirmish: Skirmish, name: str = "") -> str:
    """A skirmish goes by its scenario, unless a larger game gives it a `name`."""
    name = name or str(skirmish.scenario.label)
    if not skirmish.game_turn or skirmish.phase is Phase.OVER:
        return name
    return tr(
        "{scenario}, game turn {turn} of {turns}",
        scenario=name,
        turn=skirmish.game_turn,
        turns=skirmish.game_turns,
    )


def standing(skirmish: Skirmish, names: Sequence[str]) -> str:
    """Say who is up, or who has won."""
    if skirmish.phase is Phase.OVER:
        winners = skirmish.winners
        return tr("{player} wins", player=names[winners[0]]) if winners else tr("A draw")
    if skirmish.phase is Phase.SET_UP:
        return tr("Forces deploy in secret")
    player = names[pending(skirmish)[0].seat]
    if skirmish.phase is Phase.REACTION:
        return tr("{player} to react", player=player)
    if skirmish.phase is Phase.PRIORITY:
        return tr("{player} to choose", player=player)
    return tr("{player} to act", player=player)


def condition(unit: Unit) -> str:
    """Return a unit's state as labels, such as "3 of 5 models · Ready · Supporting"."""
    left, full = unit.health, unit.profile.health
    health = tr_n("{left} of {count} model", "{left} of {count} models", full, left=left)
    if unit.profile.wounds > 1:
        health = tr_n(
            "{left} of {count} wound left", "{left} of {count} wounds left", full, left=left
        )
    facts = [health, unit.status.label]
    if unit.supporting:
        facts.append(tr_c("what a unit is doing", "Supporting"))
    if unit.regrouping:
        facts.append(tr_c("what a unit is doing", "Regrouping"))
    return str(joined(facts, " · "))


def unit_at(unit: Unit) -> str:
    return tr("{unit} at {hex}", unit=unit.label, hex=hexes.name(unit.at))


def place(skirmish: Skirmish, at: Hex) -> str:
    """Return a hex with its ground, such as "C5: Woods (cover)"."""
    name, ground = hexes.name(at), Ground(skirmish.battlefield.ground[at]).label
    if skirmish.battlefield.gives_cover(at):
        return tr("{hex}: {ground} (cover)", hex=name, ground=ground)
    return f"{name}: {ground}"


def objective_name(objective: Iterable[Hex]) -> str:
    """Return an objective as one word, such as "H6/I7", so that several can be listed."""
    return "/".join(map(hexes.name, objective))


def objectives(skirmish: Skirmish) -> list[str]:
    """Say where the objectives are, if there are any."""
    if not (each := [objective_name(o) for o in skirmish.battlefield.objectives]):
        return []
    sentence = tr_n(
        "The objective is at {places}.",
        "The {count} objectives are at {places}.",
        len(each),
        places=listed(each),
    )
    return [sentence]


def overview(skirmish: Skirmish, names: Sequence[str]) -> list[str]:
    lines = [f"{title(skirmish)}. {standing(skirmish, names)}."]
    for seat, score in zip(SEATS, scoring.scores(skirmish), strict=True):
        if seat:
            lines.append(tr("{player}, south: score {score}.", player=names[seat], score=score))
        else:
            lines.append(tr("{player}, north: score {score}.", player=names[seat], score=score))
        if seat == skirmish.attacker:
            lines.append(tr("{player} must break through.", player=names[seat]))
        lines += [f"{unit_at(unit)}: {condition(unit)}." for unit in skirmish.side(seat)]
    for objective in skirmish.battlefield.objectives:
        holder, at = scoring.holder(skirmish, objective), objective_name(objective)
        if holder is None:
            lines.append(tr("Nobody holds the objective at {place}.", place=at))
        else:
            lines.append(
                tr("{player} holds the objective at {place}.", player=names[holder], place=at)
            )
    return lines


def describe(skirmish: Skirmish, names: Sequence[str]) -> list[str]:
    return [*overview(skirmish, names), *_terrain(skirmish)]


def bare_table(skirmish: Skirmish, names: Sequence[str]) -> list[str]:
    north, south = names
    sides = tr("{north} deploys in the north, and {south} in the south.", north=north, south=south)
    return [f"{title(skirmish)}. {sides}", *objectives(skirmish), *_terrain(skirmish)]


def _terrain(skirmish: Skirmish) -> list[str]:
    lines = [" ".join([str(hexes.GRID.layout()), tr("A hex is 3 inches.")])]
    for ground in list(Ground)[1:]:
        places = [hexes.name(at) for at in HEXES if skirmish.battlefield.ground[at] == ground]
        if places:
            lines.append(f"{ground.label}: {joined(places)}.")
    return lines


def surroundings(skirmish: Skirmish, focus: Hex) -> list[str]:
    """Describe what lies around the unit on a hex, what matters most first."""
    own, *others = sorted(skirmish.units.values(), key=lambda u: hexes.distance(u.at, focus))
    seen, unseen, friends = list[str](), list[str](), list[str]()
    for unit in others:
        enemies = seen if skirmish.battlefield.in_sight(focus, unit.at) else unseen
        group = friends if unit.seat == own.seat else enemies
        group.append(f"{unit_at(unit)}, {_bearing(focus, unit.at)}")
    groups = {
        tr("Enemies in sight"): seen,
        tr("Out of sight"): unseen,
        tr("Friends"): friends,
        tr("Objectives"): [
            f"{objective_name(spots)}, {_bearing(focus, spots[0])}"
            for spots in skirmish.battlefield.objectives
        ],
    }
    lines = [f"{title}: {'; '.join(entries)}." for title, entries in groups.items() if entries]
    return [tr("The view from {place}.", place=place(skirmish, focus)), *lines]


def _bearing(start: Hex, end: Hex) -> str:
    if start == end:
        return tr_c("bearing", "here")
    return tr_n(
        "{count} inch {direction}",
        "{count} inches {direction}",
        hexes.inches(start, end),
        direction=hexes.GRID.heading(start, end),
    )
