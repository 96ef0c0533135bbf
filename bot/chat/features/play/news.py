"""A seat's news, which most panels never look at."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any


class News(Sequence[Any]):
    """Events that are read from their log entries only when they are first asked for."""

    def __init__(self, read: Callable[[], tuple[Any, ...]]) -> None:
        self._read = read

    @cached_property
    def _events(self) -> tuple[Any, ...]:
        return self._read()

    def __getitem__(self, place: Any) -> Any:
        return self._events[place]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._events)

    def __len__(self) -> int:
        return len(self._events)

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker is sent the events, and not the table that they are read with."""
        return tuple, (self._events,)
