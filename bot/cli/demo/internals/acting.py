"""Acting on the simulator as Discord's clients can, and simcord's own actors cannot."""

from collections.abc import Awaitable, Callable
from typing import Any

from simcord import Env, InteractionResult, MemberActor, UserHandle
from simcord.actors import _component_interaction
from simcord.backend.models import Message

Wait = Callable[..., Awaitable[None]]
"""Takes the `timeout` and `idle` of `Env.settle`."""


async def press(
    actor: MemberActor | UserHandle, message: Message, data: dict[str, Any]
) -> InteractionResult:
    """Send a press or a pick, even if its message no longer has that control."""
    return await _component_interaction(actor, message, data)


def replace_wait(env: Env, wait: Wait) -> Wait:
    """Put `wait` in place of the wait for the bot that ends each action, and return that."""
    replaced: Wait = env._settle_internal  # noqa: SLF001
    vars(env)["_settle_internal"] = wait
    return replaced
