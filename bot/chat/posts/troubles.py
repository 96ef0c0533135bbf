"""Why Discord did not take a post, and what people can do about it."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

import discord

from bot.chat.messages import discord_codes
from bot.table.outbox import Trouble, Undelivered

REMEDIES = {
    Trouble.PASSING: "Discord is having trouble, and I will try again until it gets through.",
    Trouble.BARRED: (
        "I may not post here: ask a moderator to unlock this thread, or to allow me View Channel, "
        "Send Messages, Embed Links and Attach Files."
    ),
    Trouble.SHUT_OUT: (
        "I cannot see this channel. If it is a private thread, mention me in a message here, which "
        "adds me to it. Otherwise ask a moderator to allow me View Channel."
    ),
    Trouble.REMOVED: "I am no longer on this server: ask a moderator to invite me again.",
    Trouble.GONE: "Discord says that this channel no longer exists.",
    Trouble.REJECTED: "Discord refuses what I send. This server's AutoMod may be the cause.",
    Trouble.NO_UPLOADS: "Discord has limited what I may send on this server.",
    Trouble.CROWDED: (
        "This server has as many active threads as Discord allows: ask a moderator to close some."
    ),
}

_BARRED = "I may not open a thread there: ask a moderator to allow me **Create Public Threads**."
NO_THREAD = REMEDIES | {
    Trouble.BARRED: _BARRED,
    Trouble.SHUT_OUT: _BARRED,
    Trouble.REJECTED: "Discord refuses the thread. AutoMod, or a forum's tags, may be the cause.",
}

PASSING_TROUBLES = (Trouble.PASSING, Trouble.REMOVED)

_BY_CODE = {
    discord_codes.UNKNOWN_CHANNEL: Trouble.GONE,
    discord_codes.UNKNOWN_SERVER: Trouble.REMOVED,
    discord_codes.NO_ACCESS: Trouble.SHUT_OUT,
    discord_codes.UPLOADS_LIMITED: Trouble.NO_UPLOADS,
    discord_codes.TOO_MANY_THREADS: Trouble.CROWDED,
    # This is a repeat of a post that was sent, and has been deleted since.
    discord_codes.UNKNOWN_MESSAGE: Trouble.REJECTED,
    **dict.fromkeys(discord_codes.CLOSED_THREAD, Trouble.BARRED),
}
_BY_STATUS: dict[int, Trouble] = {
    HTTPStatus.FORBIDDEN: Trouble.BARRED,
    HTTPStatus.BAD_REQUEST: Trouble.REJECTED,
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE: Trouble.REJECTED,
}


def trouble_of(error: Exception) -> Trouble:
    if not isinstance(error, discord.HTTPException):
        return Trouble.PASSING
    return _BY_CODE.get(error.code) or _BY_STATUS.get(error.status, Trouble.PASSING)


@contextmanager
def unless_refused() -> Iterator[None]:
    """For what is worth another try after an outage, but not after a plain no."""
    try:
        yield
    except Undelivered as error:
        if error.trouble in PASSING_TROUBLES:
            raise
