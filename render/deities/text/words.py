"""Naming units, armies and places."""

from collections.abc import Iterable, Sequence

from render.language.words import tr, tr_c, tr_n
from rules.core.text.phrases import Words, joined, tallied
from rules.deities.model.actions import Board, Deed, Purse, Unload
from rules.deities.model.armies import WILD, Army, Owner
from rules.deities.model.grid import Grid, Tile
from rules.deities.model.kinds import Kind, UnitType
from rules.deities.model.ruleset import DeitiesRuleset
from rules.deities.model.terrain import Terrain
from rules.deities.model.units import Unit
from rules.deities.world.score import Score
from rules.deities.world.view import WorldView


def sentences(*whole: Words | None) -> str:
    """Set whole sentences side by side, and leave out the empty ones."""
    return str(joined(filter(None, whole), " "))


def labels(*whole: Words | None, separator: str = " · ") -> str:
    """Set whole labels side by side, and leave out the empty ones."""
    return str(joined(filter(None, whole), separator))


def owner_name(owner: Owner | None, names: Sequence[str]) -> str:
    """Return a name that can stand alone, or as the subject at the start of a sentence."""
    if owner is None:
        return tr("Somebody unseen")
    return tr("A wild demon") if owner == WILD else names[owner]


def army_name(number: int) -> str:
    return tr("Army {number}", number=number)


def place_name(view: WorldView, tile: Tile) -> str:
    city = view.world.cities.get(tile)
    return view.world.grid.name(tile) if city is None else city.name


def bearing(grid: Grid, start: Tile, end: Tile) -> str:
    # Translators: how many tiles away, and which way, as in "2 east".
    return tr(
        "{steps} {direction}", steps=grid.distance(start, end), direction=grid.heading(start, end)
    )


def roll_call(rules: DeitiesRuleset, types: Iterable[UnitType]) -> str:
    """List units as "2× Pikeman, Archer", the most powerful first."""
    return _listed(map(rules.kind, types))


def _listed(kinds: Iterable[Kind]) -> str:
    return str(tallied(kind.label for kind in sorted(kinds, key=lambda kind: -kind.power)))


def army_roll(army: Army) -> str:
    units = _listed(unit.kind for unit in army.units)
    if cargo := [passenger.kind for unit in army.units for passenger in unit.cargo]:
        return tr("{units} carrying {passengers}", units=units, passengers=_listed(cargo))
    return units


def condition(unit: Unit) -> str:
    figures = tr(
        "attack {attack}, defense {defense}, {hp} of {level} HP",
        attack=unit.kind.attack,
        defense=unit.kind.defense,
        hp=unit.hp,
        level=unit.level,
    )
    morale = tr("morale {morale}", morale=unit.morale) if unit.morale > 1 else ""
    return labels(figures, morale, separator=", ")


def terrain_name(letter: str) -> str:
    return str(Terrain(letter).label)


def amount_of(purse: Purse, amount: object) -> str:
    if purse is Purse.MANA:
        return tr("{amount} mana", amount=amount)
    return tr("{amount} faith", amount=amount)


def citizens(count: int) -> str:
    return tr_n("{count} citizen", "{count} citizens", count)


def slaves(count: int) -> str:
    return tr_n("{count} slave", "{count} slaves", count) if count else ""


def deed_name(rules: DeitiesRuleset, deed: Deed, grid: Grid) -> str:
    if isinstance(deed, Board):
        return tr("Board army {number}", number=deed.carrier)
    if isinstance(deed, Unload):
        return tr_c("order", "Unload")
    if deed.target is None:
        return str(deed.ability.label)
    ability, tile = deed.ability.label, grid.name(deed.target)
    if deed.victim is None:
        return tr("{ability} at {tile}", ability=ability, tile=tile)
    unit = rules.kind(deed.victim.type).label
    return tr("{ability}: {unit} at {tile}", ability=ability, unit=unit, tile=tile)


def score_sum(score: Score) -> str:
    """Return a score with its parts, as "44: 15 for citizens, 9 for land, 20 for holdings"."""
    parts = labels(
        tr("{points} for citizens", points=score.for_citizens),
        tr("{points} for land", points=score.for_land),
        tr("{points} for holdings", points=score.for_holdings),
        tr("−{points} for treachery", points=-score.for_treachery) if score.for_treachery else "",
        tr("{points} collected at the end", points=score.collected) if score.collected else "",
        separator=", ",
    )
    return f"{score.total}: {parts}"
