"""Waiting for what must come. How long it takes on a busy machine is no fault, but a hang is."""

import asyncio

HANG = 300
"""Seconds, which is some hundred times what any one wait takes on an idle machine."""


async def until(condition, seconds=HANG):
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110 (another process has no events to wait on)
            await asyncio.sleep(0.005)


async def answer_to(asking):
    """Send an interaction through the stand-in, and return the bot's answer."""
    return await asyncio.wait_for((await asking).answer, HANG)
