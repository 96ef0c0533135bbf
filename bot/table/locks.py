"""One lock for each id, kept only while somebody holds it or waits for it."""

import asyncio
from collections.abc import Hashable
from weakref import WeakValueDictionary


class Locks:
    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, id_: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(id_, asyncio.Lock())

    async def outwait(self) -> None:
        """Return once all who hold a lock now have let it go."""
        for lock in list(self._locks.values()):
            async with lock:
                pass
