"""Pictures are drawn in a thread of their own, so that no move queues behind one."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

T = TypeVar("T")

_EASEL = ThreadPoolExecutor(1, "easel")
"""Pillow hands the interpreter's lock over at every stamp, so more threads mostly add waiting."""


async def draw(job: Callable[..., T], *arguments: object) -> T:
    loop = asyncio.get_running_loop()
    return await loop.run_in_executor(_EASEL, copy_context().run, job, *arguments)
