"""A table that will do for every scenario, as a map gives it."""

from msgspec import Struct

from rules.antares.model import hexes
from rules.antares.model.battlefield import Battlefield, Scenario
from rules.antares.model.hexes import COLUMNS, HEXES, Hex

OBJECTIVE = "X"
CENTRE = (hexes.read("H6"), hexes.read("I7"))


class Layout(Struct, frozen=True):
    ground: str
    """A letter for each hex. An objective stands in the open."""
    objectives: tuple[tuple[Hex, ...], ...]
    """The three objectives of Relays, from west to east."""

    def battlefield(self, scenario: Scenario) -> Battlefield:
        def off_centre(objective: tuple[Hex, ...]) -> int:
            return min(sum(hexes.distance(at, middle) for middle in CENTRE) for at in objective)

        objectives = {
            Scenario.MEETING: (min(self.objectives, key=off_centre),),
            Scenario.RELAYS: self.objectives,
            Scenario.BREAKTHROUGH: (),
        }
        return Battlefield(self.ground, objectives[scenario])

    def text(self) -> str:
        spots = {at for objective in self.objectives for at in objective}
        letters = [OBJECTIVE if at in spots else self.ground[at] for at in HEXES]
        rows = (" ".join(letters[start : start + COLUMNS]) for start in HEXES[::COLUMNS])
        return "\n".join(" " * (n % 2) + row for n, row in enumerate(rows))
