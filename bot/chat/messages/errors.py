"""The one place where refusals and failures become replies."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiohttp
import discord

from bot import metrics
from bot.chat.address import NO_TABLE, Address, ClearLeague, OpenGames, Verb
from bot.chat.hub_routes import HubPage, Page
from bot.chat.messages import discord_codes
from bot.chat.messages.refusals import Detour, worded
from bot.chat.messages.reply import Reply
from bot.chat.widgets import Button, Message, Tone
from bot.table.refusals import TableReason
from bot.table.service import CURRENT_GAME
from bot.table.table import NewerEdition
from bot.workers.pool import Stopped
from render.language.words import tr
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase
from storage.damage import Damaged, DamagedLeague
from storage.writer import DiskFull

_log = logging.getLogger(__name__)

DISCORD_FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
_APOLOGY = phrase(
    "Something went wrong on my side, and I have logged it for the host. A move is saved whole or "
    "not at all, so your game is safe: `/turn` shows where it stands."
)
_DISK_FULL = phrase(
    "My host's disk is full, so that was not saved and nothing has changed. Tell whoever runs me, "
    "and try again later."
)
_STOPPED = phrase(
    "I am restarting, and could not finish that. Any move is saved. Try again in a moment."
)
_NEWER = phrase("This game began under newer rules than I have. Ask whoever runs me to upgrade.")


@asynccontextmanager
async def answering(interaction: discord.Interaction) -> AsyncIterator[Reply]:
    """Whatever the block raises, the interaction gets an answer."""
    reply = Reply(interaction)
    try:
        yield reply
    except Exception as error:
        await answer_error(reply, error)


async def answer_error(reply: Reply, error: BaseException) -> None:
    if isinstance(error, discord.HTTPException) and error.code in discord_codes.DEAD_TOKEN:
        # Discord bans those who go on using a dead token.
        _log.warning("game %s: an interaction expired: %s", CURRENT_GAME.get(), error)
        return
    try:
        await reply.tell(_explanation(error, direct=reply.is_direct))
    except DISCORD_FAILURES as failure:
        _log.warning("game %s: a reply was lost: %s", CURRENT_GAME.get(), failure)


def damaged_league(league_id: int) -> Message:
    button = Button(tr("Clear it"), Address.of(NO_TABLE, ClearLeague(league_id)), Tone.DANGER)
    text = tr(
        "The stored data of league #{number} is damaged, so it cannot go on. Whoever runs me may "
        "have a backup. Otherwise a moderator can clear it.",
        number=league_id,
    )
    return Message(text, rows=[[button]])


def _explanation(error: BaseException, *, direct: bool) -> Message:
    if isinstance(error, Detour):
        return Message(worded(error), rows=[error.buttons])
    if isinstance(error, Refusal) and error.reason is TableReason.NO_GAME:
        buttons = [
            Button(tr("Play"), HubPage(Page.HUB).address, Tone.LEAD),
            Button(tr("My turns"), HubPage(Page.MY_TURNS).address),
            *([] if direct else [Button(tr("Open games"), Address.of(NO_TABLE, OpenGames(0)))]),
        ]
        return Message(worded(error), rows=[buttons])
    if isinstance(error, Refusal):
        return Message(worded(error))
    if isinstance(error, Stopped):
        return Message(str(_STOPPED))
    if isinstance(error, NewerEdition):
        return Message(str(_NEWER))
    metrics.FAILURES.inc()
    if isinstance(error, DiskFull):
        _log.error("game %s: the disk is full", CURRENT_GAME.get())
        return Message(str(_DISK_FULL))
    if isinstance(error, Damaged):
        _log.error("game %d: its stored data is damaged", error.table_id)
        button = Button(tr("Abandon it"), Address(error.table_id, Verb.DISCARD), Tone.DANGER)
        text = tr(
            "The stored data of this game, number {number}, is damaged. Whoever runs me may have "
            "a backup. A moderator can end it, to free the channel.",
            number=error.table_id,
        )
        return Message(text, rows=[[button]])
    if isinstance(error, DamagedLeague):
        _log.warning("league %d: its stored data is damaged", error.league_id)
        return damaged_league(error.league_id)
    if isinstance(error, DISCORD_FAILURES):
        _log.warning("game %s: Discord failed: %r", CURRENT_GAME.get(), error)
        return Message(tr("Discord did not take my answer. `/turn` shows where your game stands."))
    _log.error("game %s: an interaction failed", CURRENT_GAME.get(), exc_info=error)
    return Message(str(_APOLOGY))
