"""What a game offers for weighing it up by self-play."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple


class Study(NamedTuple):
    openings: Mapping[str, Any]
    """By name, the choices at the set-up to which a player can be held, such as a force."""
    milestones: Callable[[Sequence[Any], Any], Iterable[str]]
    """Given all events and the last state, names what is worth counting in a game."""
