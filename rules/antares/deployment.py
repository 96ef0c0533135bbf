"""Choosing a force and deploying it, both in secret."""

from rules.antares import forces, hexes
from rules.antares.actions import AntaresReason, Deploy, Muster, Place, SetUp
from rules.antares.forces import PROFILES
from rules.antares.hexes import COLUMNS, HEXES, INCHES, Hex
from rules.antares.state import LETTERS, Skirmish, Unit
from rules.antares.tables import Ground, Table
from rules.core.game import Seat
from rules.core.refusal import Reason, Refusal

ZONE = 6
"""Inches from a side's own edge."""
_SUGGESTED_COLUMNS = (7, 10, 4, 12, 2, 8, 14, 5)


def zone(table: Table, seat: Seat) -> list[Hex]:
    near = (at for at in HEXES if hexes.depth(at, seat) < ZONE // INCHES)
    return [at for at in near if table.ground[at] != Ground.BUILDING]


def suggested(force: tuple[str, ...], seat: Seat) -> list[Unit]:
    """Spread a force along the front of its zone, with the longest weapons in the middle."""
    ranked = sorted(force, key=lambda unit: (-PROFILES[unit].range, unit))
    spots = (COLUMNS + column for column in _SUGGESTED_COLUMNS)
    placed = sorted(zip((hexes.opposite(at) if seat else at for at in spots), ranked, strict=False))
    return [
        Unit(letter, unit, at, PROFILES[unit].health)
        for letter, (at, unit) in zip(LETTERS[seat], placed, strict=False)
    ]


def set_up(skirmish: Skirmish, seat: Seat, choice: SetUp) -> None:
    match choice:
        case Muster(force):
            forces.check(force)
            units = [*skirmish.side(1 - seat), *suggested(force, seat)]
            skirmish.units = {unit.id: unit for unit in sorted(units, key=lambda unit: unit.id)}
        case _ if not skirmish.side(seat):
            raise Refusal(Reason.NOT_NOW, "Choose a force first.")
        case Place(letter, at):
            unit = skirmish.unit(letter, seat)
            if at not in (allowed := zone(skirmish.table, seat)):
                span = f"{hexes.name(allowed[0])} to {hexes.name(allowed[-1])}"
                raise Refusal(
                    AntaresReason.OUT_OF_REACH, f'You deploy within {ZONE}" of your edge: {span}.'
                )
            for friend in skirmish.side(seat):
                if friend.at == at:
                    skirmish.change(friend.id, at=unit.at)
            skirmish.change(letter, at=at)
        case Deploy():
            skirmish.deployed = (
                skirmish.deployed[0] or seat == 0,
                skirmish.deployed[1] or seat == 1,
            )
