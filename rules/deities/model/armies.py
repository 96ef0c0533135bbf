"""An army, and the orders that it carries."""

from msgspec import Struct
from msgspec.structs import replace

from rules.deities.model.actions import ROAMING, Deed, Destination, Duty, Stance
from rules.deities.model.grid import Tile
from rules.deities.model.hindrances import Hindrance
from rules.deities.model.resting import Situation, Stir
from rules.deities.model.units import Unit

Owner = int
"""A seat, or `WILD`."""

WILD = 6


class Mission(Struct, frozen=True, omit_defaults=True):
    """Where an army was sent, and what for."""

    errand: Duty
    to: Destination | None = None
    home: Tile | None = None
    """In place of `to`: the city to whose rally point it goes, wherever that is by now."""


class Halt(Struct, frozen=True, omit_defaults=True):
    """An order that has stopped, or was set aside, and can be taken up again."""

    stance: Stance = Stance.READY
    goal: Tile | None = None
    settles: bool = False
    mission: Mission | None = None
    hindrance: Hindrance | None = None
    stale: bool = False
    """Whether its owner has ended a turn since, so that the hindrance may no longer be true."""


class Army(Struct, frozen=True, omit_defaults=True):
    owner: Owner
    number: int
    tile: Tile
    units: tuple[Unit, ...]
    """Never empty, and all land or all air."""
    stance: Stance = Stance.READY
    goal: Tile | None = None
    attacks: bool = False
    """Whether it was sent against an enemy this turn."""
    settles: bool = False
    deeds: tuple[Deed, ...] = ()
    """Sealed orders, for after its move."""
    deeds_at: Tile | None = None
    """Where the deeds were meant to be done."""
    mission: Mission | None = None
    bold: bool = False
    """Whether this turn's move was ordered by hand, and so is made in danger too."""
    alarm: int = 0
    """How near and how strong the enemies were when a sentry last looked."""
    halt: Halt | None = None
    rest: Situation | None = None
    """Set while it is left in place, and so asks for no order. No rule of play depends on it."""
    stir: Stir | None = None
    """Why it asks for an order again, in the turn in which it does."""

    @property
    def key(self) -> int:
        return army_key(self.owner, self.number)

    @property
    def flying(self) -> bool:
        return self.units[0].sheet.kind.flying

    @property
    def moves(self) -> int:
        return min([unit.moves for unit in self.units])

    @property
    def speed(self) -> int:
        return min([unit.kind.movement for unit in self.units])

    @property
    def size(self) -> int:
        """The number of the army's units and their passengers."""
        return len(self.units) + sum([len(unit.cargo) for unit in self.units])

    @property
    def has_deity(self) -> bool:
        return any(unit.kind.deity for unit in self.units)

    @property
    def travelling(self) -> bool:
        """Whether it walks on by itself when its owner's turn ends."""
        return self.goal is not None or self.mission is not None or self.stance in ROAMING

    @property
    def rallying(self) -> bool:
        return self.mission is not None and self.mission.to is None

    @property
    def hindrance(self) -> Hindrance | None:
        """Why its order has stopped, until its owner has answered or has ended a turn."""
        return self.halt.hindrance if self.halt and not self.halt.stale else None

    def without_orders(self, stance: Stance = Stance.READY) -> "Army":
        return Army(self.owner, self.number, self.tile, self.units, stance)

    def halted(self, hindrance: Hindrance | None = None) -> "Army":
        """Return the army without orders, but keeping the one that it could take up again."""
        halt = self.halt
        if self.travelling or (hindrance and self.stance is Stance.SENTRY):
            halt = Halt(self.stance, self.goal, self.settles, self.mission)
        if halt or hindrance:
            halt = replace(halt or Halt(), hindrance=hindrance, stale=False)
        return replace(self.without_orders(), halt=halt)

    def resumed(self) -> "Army":
        halt = self.halt or Halt()
        army = self.without_orders(halt.stance)
        return replace(army, goal=halt.goal, settles=halt.settles, mission=halt.mission)


def army_key(owner: Owner, number: int) -> int:
    return number * (WILD + 1) + owner
