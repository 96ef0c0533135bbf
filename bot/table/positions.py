"""Snapshots as they have been read, so that the clicks of one turn read theirs only once."""

from threading import Lock
from typing import Any

from cachetools import FIFOCache

from rules.core.game import AnyGame, Seat

_KEPT = 16


class Reading:
    """A snapshot's state, and what has been worked out from that alone. None of it ever changes."""

    def __init__(self, game: AnyGame, snapshot: str) -> None:
        self.game, self.snapshot = game, snapshot
        self.state = game.codec.read_state(snapshot)
        self.views: dict[Seat | None, Any] = {}


_latest: FIFOCache[int, Reading] = FIFOCache(_KEPT)
_lock = Lock()


def reading(table_id: int, game: AnyGame, snapshot: str) -> Reading:
    """A table's last reading serves only for the very same text, so it is never out of date."""
    kept = _latest.get(table_id)
    if kept is None or kept.game is not game or kept.snapshot != snapshot:
        kept = Reading(game, snapshot)
        with _lock:
            _latest[table_id] = kept
    return kept
