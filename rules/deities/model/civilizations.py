"""What a player has, besides land, cities and armies."""

from msgspec import Struct

from rules.core.delegation import Delegation
from rules.core.game import Seat
from rules.deities.model.actions import Destination
from rules.deities.model.characters import Character
from rules.deities.model.kinds import Kind, Side


class Civilization(Struct, frozen=True, omit_defaults=True):
    side: Side | None = None
    mana: int = 0
    faith: int = 0
    reserve: int = 0
    designs: tuple[Kind, ...] = ()
    founded: int = 0
    recruited: int = 0
    homeless: int = 0
    """Turns begun without a city."""
    sealed: bool = False
    """Whether its orders for this round are in."""
    out: bool = False
    resigned: bool = False
    delegation: Delegation = Delegation()
    mana_reserve: int = 0
    rally: Destination | None = None
    militia_join: bool = False
    computer: bool = False
    """Whether the seat is the computer's own."""
    character: Character | None = None
    betrayed_by: tuple[Seat, ...] = ()
    refusals: tuple[tuple[Seat, int], ...] = ()
    """The maker and the round of each offer that the computer has lately turned down."""
    betrayals: tuple[int, ...] = ()
    """The rounds in which it has broken a pact."""
    approaches: tuple[tuple[Seat, int], ...] = ()
    """The round of its latest offer to each player."""
    concedes: bool = False
    collected: int = 0
    """The points that the final count has found lying about."""
