"""One lock a table, kept only while somebody holds it or waits for it."""

import asyncio
from weakref import WeakValueDictionary


class TableLocks:
    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, table_id: int) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())
