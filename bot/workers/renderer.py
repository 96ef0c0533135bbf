"""Having pictures drawn: a turn's at once, and large ones after those, and once only."""

import asyncio
import pickle
from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from hashlib import sha256

from cachetools import TTLCache

from bot.workers.pool import Work, Workers
from render.language.current import language
from render.picture import Drawing, Picture

_KEPT_BYTES, _KEPT_SECONDS = 12 * 2**20, 3600


class Renderer:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._kept: TTLCache[Hashable, Picture] = TTLCache(
            _KEPT_BYTES, _KEPT_SECONDS, getsizeof=lambda picture: len(picture.data)
        )
        self._making: dict[Hashable, asyncio.Future[Picture]] = {}
        self.filming = asyncio.Lock()
        """Held while a replay is made, so that the frames of only one are in memory."""
        self.sending = asyncio.Lock()
        """Held while one is uploaded, which takes copies of its megabytes."""

    async def for_turn(self, drawing: Drawing) -> Picture:
        return await self._workers.run(Work.TURN_PICTURE, drawing)

    async def for_panel(self, drawing: Drawing) -> Picture:
        return await self._workers.run(Work.PANEL_PICTURE, drawing)

    async def on_request(self, drawing: Drawing) -> Picture:
        """Draw a picture, or find it by all that it is drawn from, and so by its view."""
        key = sha256(pickle.dumps(drawing)).digest()
        return await self.once(key, partial(self._workers.run, Work.HEAVY, drawing))

    async def once(self, key: Hashable, make: Callable[[], Awaitable[Picture]]) -> Picture:
        """Return the picture of that key: as it was kept, as it is being made, or else anew.

        Each language has pictures of its own.
        """
        key = language(), key
        if (picture := self._kept.get(key)) is not None:
            return picture
        if key not in self._making:
            self._making[key] = asyncio.ensure_future(self._keep(key, make))
        return await self._making[key]

    async def _keep(self, key: Hashable, make: Callable[[], Awaitable[Picture]]) -> Picture:
        try:
            self._kept[key] = picture = await make()
        finally:
            del self._making[key]
        return picture
