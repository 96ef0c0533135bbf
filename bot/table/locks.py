"""One lock for each id, kept only while somebody holds it or waits for it."""

import asyncio
from weakref import WeakValueDictionary


class Locks:
    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, id_: int) -> asyncio.Lock:
        return self._locks.setdefault(id_, asyncio.Lock())
