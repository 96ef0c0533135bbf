"""Why Discord did not take a post, and what people can do about it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

import discord

from bot.chat.messages import discord_codes
from bot.chat.messages.errors import DISCORD_FAILURES
from bot.table.outbox import Trouble, Undelivered
from bot.table.service import CURRENT_GAME
from rules.core.text.phrases import Words, phrase

_log = logging.getLogger(__name__)

REMEDIES = {
    Trouble.PASSING: phrase(
        "Discord is having trouble, and I will try again until it gets through."
    ),
    Trouble.LIMITED: phrase(
        "Discord has asked me to slow down, so I will try again in a few minutes."
    ),
    Trouble.BARRED: phrase(
        "I may not post here: ask a moderator to allow me View Channel, Send Messages and Attach "
        "Files."
    ),
    Trouble.SHUT_OUT: phrase(
        "I cannot see this channel: ask a moderator to allow me View Channel."
    ),
    Trouble.REMOVED: phrase("I am no longer on this server: ask a moderator to invite me again."),
    Trouble.GONE: phrase("Discord says that this channel no longer exists."),
    Trouble.REJECTED: phrase(
        "Discord refuses what I send. This server's AutoMod may be the cause."
    ),
    Trouble.NO_UPLOADS: phrase("Discord has limited what I may send on this server."),
    Trouble.CROWDED: phrase(
        "This server has as many active threads as Discord allows: ask a moderator to close some."
    ),
}

_IN_A_THREAD = REMEDIES | {
    Trouble.BARRED: phrase(
        "I may not post here: ask a moderator to unlock this thread, or to allow me Send Messages "
        "in Threads and Attach Files."
    ),
    Trouble.SHUT_OUT: phrase(
        "I have no access to this thread: ask a moderator to allow me View Channel and Send "
        "Messages in Threads. If it is a private thread, mention me in it, which adds me."
    ),
}

_BARRED = phrase(
    "I may not open a thread there: ask a moderator to allow me **Create Public Threads**."
)
NO_THREAD = REMEDIES | {
    Trouble.BARRED: _BARRED,
    Trouble.SHUT_OUT: _BARRED,
    Trouble.REJECTED: phrase(
        "Discord refuses the thread. AutoMod, or a forum's tags, may be the cause."
    ),
}

_NO_DIRECT_MESSAGES = phrase(
    "Discord does not let me write to you: allow direct messages from a server that we share."
)

PASSING_TROUBLES = (Trouble.PASSING, Trouble.LIMITED, Trouble.REMOVED)

_BY_CODE = {
    discord_codes.UNKNOWN_CHANNEL: Trouble.GONE,
    discord_codes.UNKNOWN_SERVER: Trouble.REMOVED,
    discord_codes.NO_ACCESS: Trouble.SHUT_OUT,
    discord_codes.UPLOADS_LIMITED: Trouble.NO_UPLOADS,
    **dict.fromkeys(discord_codes.TOO_MANY_THREADS, Trouble.CROWDED),
    # This is a repeat of a post that was sent, and has been deleted since.
    discord_codes.UNKNOWN_MESSAGE: Trouble.REJECTED,
    **dict.fromkeys(discord_codes.CLOSED_THREAD, Trouble.BARRED),
}
_BY_STATUS: dict[int, Trouble] = {
    HTTPStatus.FORBIDDEN: Trouble.BARRED,
    HTTPStatus.BAD_REQUEST: Trouble.REJECTED,
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE: Trouble.REJECTED,
}


def remedy(trouble: Trouble, *, in_a_thread: bool, direct: bool = False) -> Words:
    if direct and trouble not in PASSING_TROUBLES:
        return _NO_DIRECT_MESSAGES
    return (_IN_A_THREAD if in_a_thread else REMEDIES)[trouble]


def trouble_of(error: Exception) -> Trouble:
    if isinstance(error, discord.RateLimited):
        return Trouble.LIMITED
    if not isinstance(error, discord.HTTPException):
        return Trouble.PASSING
    return _BY_CODE.get(error.code) or _BY_STATUS.get(error.status, Trouble.PASSING)


@contextmanager
def asking_discord() -> Iterator[None]:
    """Whatever keeps a request from succeeding is raised as `Undelivered`."""
    try:
        yield
    except DISCORD_FAILURES as error:
        retry_after = error.retry_after if isinstance(error, discord.RateLimited) else None
        raise Undelivered(trouble_of(error), repr(error), retry_after) from error


@contextmanager
def unless_refused() -> Iterator[None]:
    """For what is worth another try after an outage, but not after a plain no."""
    try:
        yield
    except Undelivered as error:
        if error.trouble in PASSING_TROUBLES:
            raise
        _log.warning("game %s: Discord has refused a request: %s", CURRENT_GAME.get(), error)
