"""One unit on the map."""

from typing import Self

from msgspec import Struct, field
from msgspec.structs import replace

from rules.deities.model.abilities import Ability
from rules.deities.model.kinds import Kind, UnitType
from rules.deities.model.ruleset import Datasheet, DeitiesRuleset


class Unit(Struct, frozen=True, omit_defaults=True):
    """A unit on the map. The defaults are the values that a stored unit leaves out."""

    sheet: Datasheet = field(name="type")
    id: int = 0
    """Counted for each owner, so that it tells nothing of what the others have built."""
    born: int = 0
    hp: int = 3
    level: int = 3
    morale: int = 1
    earned: int = 0
    """Levels gained in battle."""
    moves: int = 0
    spent: bool = False
    """Whether its turn has ended."""
    toil: int = 0
    """Turns of work on restoring its tile."""
    cargo: tuple["Unit", ...] = ()

    @classmethod
    def fresh(cls, rules: DeitiesRuleset, unit_type: UnitType, id_: int = 0, born: int = 0) -> Self:
        return cls(rules.sheet(unit_type), id_, born, rules.first_level, rules.first_level)

    @property
    def type(self) -> UnitType:
        return self.sheet.type

    @property
    def kind(self) -> Kind:
        return self.sheet.kind

    @property
    def abilities(self) -> tuple[Ability, ...]:
        return self.sheet.abilities(self.morale)

    @property
    def stealthy(self) -> bool:
        return self.sheet.kind.stealthy

    @property
    def is_priest(self) -> bool:
        return self.can(Ability.PRAY) and not self.kind.deity

    def can(self, ability: Ability) -> bool:
        return ability in self.sheet.abilities(self.morale)

    def ended(self) -> Self:
        return replace(self, moves=0, spent=True)
