"""A battle that the turn is waiting for."""

from enum import StrEnum

from msgspec import Struct

from rules.antares.model.state import Skirmish
from rules.core.delegation import Commanders
from rules.core.game import Seat
from rules.deities.model.abilities import Ability
from rules.deities.model.grid import Tile
from rules.deities.model.kinds import UnitType
from rules.siege.battle.state import Battle


class Method(StrEnum):
    RANKS = "ranks"
    DICE = "dice"
    SKIRMISH = "skirmish"


class Worked(Struct, frozen=True):
    """A miracle that was worked as a battle by hand opened."""

    side: int
    owner: Seat
    place: int
    """The caster's, among the units of its side that fight."""
    caster: UnitType
    miracle: Ability


class Engagement(Struct, frozen=True, omit_defaults=True):
    """With neither `dice` nor `skirmish`, the commanders are still to agree on one."""

    tile: Tile
    command: Commanders
    army: int | None = None
    """The key of the attacking army, while that lives. No view shows it, nor the audience."""
    audience: int = 0
    proposed: bool = False
    """Whether the attacker has asked for a skirmish."""
    dice: Battle | None = None
    skirmish: Skirmish | None = None
    killers: tuple[tuple[int, int], ...] = ()
    """The side and place of each unit that has destroyed another."""
    loser: int | None = None
    retreats: tuple[Tile, ...] = ()
    """Where the loser can go, as far as it knows."""
    miracles: tuple[Worked, ...] = ()
