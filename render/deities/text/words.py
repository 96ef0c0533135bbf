"""Naming units, armies and places."""

from collections.abc import Iterable, Sequence

from rules.core.text.english import tallied
from rules.deities.model.actions import Board, Deed, Unload
from rules.deities.model.armies import WILD, Army, Owner
from rules.deities.model.grid import Grid, Tile
from rules.deities.model.kinds import Kind, UnitType
from rules.deities.model.ruleset import DeitiesRuleset
from rules.deities.model.terrain import Terrain
from rules.deities.model.units import Unit
from rules.deities.world.score import Score
from rules.deities.world.view import WorldView


def owner_name(owner: Owner | None, names: Sequence[str], *, in_mid_sentence: bool = False) -> str:
    if owner is not None and owner != WILD:
        return names[owner]
    name = "somebody unseen" if owner is None else "a wild demon"
    return name if in_mid_sentence else name.capitalize()


def place_name(view: WorldView, tile: Tile) -> str:
    city = view.world.cities.get(tile)
    return view.world.grid.name(tile) if city is None else city.name


def roll_call(rules: DeitiesRuleset, types: Iterable[UnitType]) -> str:
    """List units as "2× Pikeman, Archer", the most powerful first."""
    return _listed(map(rules.kind, types))


def _listed(kinds: Iterable[Kind]) -> str:
    return tallied(kind.name for kind in sorted(kinds, key=lambda kind: -kind.power))


def army_roll(army: Army) -> str:
    text = _listed(unit.kind for unit in army.units)
    cargo = [passenger.kind for unit in army.units for passenger in unit.cargo]
    return f"{text} carrying {_listed(cargo)}" if cargo else text


def condition(unit: Unit) -> str:
    kind, morale = unit.kind, f", morale {unit.morale}" if unit.morale > 1 else ""
    return f"attack {kind.attack}, defense {kind.defense}, {unit.hp} of {unit.level} HP{morale}"


def terrain_name(letter: str) -> str:
    return str(Terrain(letter).label).lower()


def deed_name(rules: DeitiesRuleset, deed: Deed, grid: Grid) -> str:
    if isinstance(deed, Board):
        return f"Board army {deed.carrier}"
    if isinstance(deed, Unload):
        return "Unload"
    victim = f" the {rules.kind(deed.victim.type).name}" if deed.victim else ""
    place = "" if deed.target is None else f" at {grid.name(deed.target)}"
    return f"{deed.ability.label}{victim}{place}"


def score_sum(score: Score) -> str:
    """Such as "44: 15 for citizens, 9 for land, 20 for holdings"."""
    parts = [
        f"{score.for_citizens} for citizens",
        f"{score.for_land} for land",
        f"{score.for_holdings} for holdings",
        *([f"−{-score.for_treachery} for treachery"] if score.for_treachery else []),
        *([f"{score.collected} collected at the end"] if score.collected else []),
    ]
    return f"{score.total}: {', '.join(parts)}"
