"""A simulated Discord that runs in real time."""

import asyncio
import math
from collections.abc import AsyncIterator, Mapping
from contextlib import AbstractContextManager, asynccontextmanager, suppress
from time import monotonic
from typing import Any

from simcord import Env
from simcord._settlement import _run_due_virtual_callbacks
from simcord.backend.models import Interaction
from simcord.enums import MessageType

from bot.chat.gateway.client import Warpost
from bot.cli.demo.internals.acting import replace_wait

_TICK = 0.1
_LONGEST_STEP = 0.5
"""After a stall the clock catches up in steps, or a press would miss Discord's three seconds."""
_GLANCE, _IDLE = 0.4, 0.005
"""Seconds for which a press waits for the bot to finish, and how often it looks."""


class Simulator(Env):
    """simcord stops its clock, and fails an action that the bot has not finished within a limit.

    Here the clock runs, and a press is over once it is acknowledged, while the bot works on.
    """

    def __init__(self, client: Warpost) -> None:
        super().__init__(client)
        self._client = client
        self._latest: Interaction | None = None
        self._changes = 0
        self._wait_for_rest = replace_wait(self, self._wait_for_an_answer)
        self.backend.subscribers.append(self._note)
        self._announce_no_threads()

    def _announce_no_threads(self) -> None:
        """simcord announces every thread. Discord does not, if it is private or from a new post."""
        create = self.backend.create_system_message

        def unless_of_a_thread(channel_id: int, kind: MessageType, *rest: Any, **named: Any) -> Any:
            if kind != MessageType.THREAD_CREATED:
                return create(channel_id, kind, *rest, **named)
            return None

        vars(self.backend)["create_system_message"] = unless_of_a_thread

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        clock = asyncio.create_task(self._keep_time())
        try:
            await self.start()
            while not self._client.connected:  # noqa: ASYNC110
                await asyncio.sleep(_TICK)
            with self.as_the_bot():  # Discord tells of each server at a start. simcord does not.
                for guild in self._client.guilds:
                    self._client.dispatch("guild_available", guild)
            yield
        finally:
            clock.cancel()
            await self.shutdown()

    def as_the_bot(self) -> AbstractContextManager[None]:
        """Work within this is the bot's own: it sees the simulated time, and is waited for."""
        return self._bot_scope()

    def changes(self) -> int:
        """Count all that has happened so far, and drop simcord's ever longer record of it."""
        self._changes += len(self.backend.transcript)
        self.backend.transcript.clear()
        self.backend.http_requests.clear()
        return self._changes

    async def finish(self) -> None:
        """Wait until the bot has nothing in hand."""
        while not await self._is_at_rest():
            pass

    def pass_time(self, seconds: float) -> None:
        self.backend.advance_clock(seconds)
        _run_due_virtual_callbacks(self._settlement_state(), math.inf)

    async def _keep_time(self) -> None:
        reached = monotonic()
        while True:
            await asyncio.sleep(_TICK)
            step = min(monotonic() - reached, _LONGEST_STEP)
            reached += step
            if self._loop is not None:
                self.pass_time(step)

    def _schedule_timer(self, *timer: Any, **named: Any) -> None:
        """Only the running clock fires a timer. simcord would let each one move the clock too."""

    def _note(self, event: str, payload: Mapping[str, Any]) -> None:
        if event == "INTERACTION_CREATE":
            self._latest = self.backend.interactions[int(payload["id"])]

    async def _wait_for_an_answer(self, **limits: Any) -> None:
        while not await self._is_at_rest():
            if self._latest is None or self._latest.responded:
                return

    async def _is_at_rest(self) -> bool:
        with suppress(TimeoutError):
            await self._wait_for_rest(timeout=_GLANCE, idle=_IDLE)
            return True
        return False
