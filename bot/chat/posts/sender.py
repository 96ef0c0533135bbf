"""Messages to a game's channel, outside any interaction, and in its table's language."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import discord

from bot.chat.kit import Kits
from bot.chat.messages import payloads, wording
from bot.chat.messages.errors import DISCORD_FAILURES
from bot.chat.posts import prompts, questions, reach
from bot.chat.posts.lobby_message import posted_lobby
from bot.chat.posts.troubles import asking_discord, unless_refused
from bot.chat.posts.turn_post import NoPicture, bare_message, post_message
from bot.chat.widgets import Message
from bot.table.outbox import Report, Sent, Trouble, Undelivered
from bot.table.table import Table
from bot.workers.pool import Stopped
from bot.workers.renderer import Renderer
from render.language.current import speaking
from render.language.words import tr
from render.picture import Picture
from storage.tables.changes import Post
from storage.tables.notices import Notice, NoticeKind
from storage.tables.records import Story
from storage.tables.tables import Location

_log = logging.getLogger(__name__)


def _under(table: Table, prompt: Message) -> dict[str, Any]:
    """Change the live post's prompt and buttons, or if its story is not known, its buttons."""
    if (story := table.record.live_story) is None:
        return payloads.to_rebutton(prompt)
    return payloads.to_reword(replace(prompt, content=story.text, notify=story.notified))


class ChannelSender:
    def __init__(self, client: discord.Client, kits: Kits, renderer: Renderer) -> None:
        self._renderer = renderer
        self._client = client
        self._kits = kits

    async def send(self, report: Report) -> Sent:
        with speaking(report.now.language):
            try:
                return await self._send_in_full(report)
            except Undelivered as error:
                if error.trouble is not Trouble.REJECTED:
                    raise
                _log.warning("game %d: a post goes out bare: %s", report.now.id, error)
                return await self._send(report, bare_message(report))

    async def _send_in_full(self, report: Report) -> Sent:
        kit = self._kits[report.now.game.id]
        try:
            return await self._send(report, post_message(kit, report, await self._draw(report)))
        except Undelivered as error:
            if error.trouble is not Trouble.NO_UPLOADS:
                raise
            return await self._send(report, post_message(kit, report, NoPicture.NO_UPLOADS))

    async def _draw(self, report: Report) -> Picture | NoPicture:
        if report.post.is_aside:
            return NoPicture.ASIDE
        table = report.then
        draw, view = self._kits[table.game.id].artist.draw_post, table.view(None)
        try:
            return await self._renderer.for_turn(
                partial(draw, view, report.turn.events, report.turn.names)
            )
        except Stopped:
            raise
        except Exception:
            _log.exception("game %d: a picture could not be drawn", table.id)
            return NoPicture.FAILED

    async def _send(self, report: Report, message: Message) -> Sent:
        later = wording.people(report.then, report.called_later)
        message = replace(message, notify=[user for user in message.notify if user not in later])
        with asking_discord():
            sent = await self._channel(report.now).send(
                nonce=report.nonce, **payloads.to_send(message)
            )
        return Sent(sent.id, Story(message.content, tuple(message.notify)))

    def known_obstacle(self, location: Location) -> Trouble | None:
        return reach.known_obstacle(self._client, location)

    async def obstacle(self, location: Location) -> Trouble | None:
        return await reach.obstacle(self._client, location)

    async def refresh(self, table: Table, unreported: Sequence[Any]) -> None:
        if (message_id := table.record.live_message_id) is None:
            return
        prompt = prompts.live_prompt(self._kits[table.game.id], table, unreported)
        with unless_refused(), asking_discord():
            await self._channel(table).get_partial_message(message_id).edit(**_under(table, prompt))

    async def retire(self, table: Table) -> None:
        await self.reprompt(table, Message())

    async def renew_question(self, table: Table, post: Post, message_id: int) -> None:
        with speaking(table.language):
            message = questions.question(table, post, post.notice or Notice(NoticeKind.PROPOSED))
        await self._edit(table, message_id, payloads.to_reword(message))

    async def reprompt(self, table: Table, message: Message) -> None:
        await self._edit(table, table.record.live_message_id, _under(table, message))

    async def tell_of_making_way(self, table: Table) -> None:
        with speaking(table.language):
            message = Message(prompt=tr("This has made way for another game."))
        if table.started:
            await self.reprompt(table, message)
        else:
            await self._edit(table, table.record.live_message_id, payloads.to_replace(message))

    async def renew_lobby(self, table: Table, *, keep_map: bool = False) -> bool:
        """Bring a lobby's message up to date. Return false if it is gone."""
        message = posted_lobby(table)
        parts = payloads.to_reword(message) if keep_map else payloads.to_replace(message)
        return await self._edit(table, table.record.live_message_id, parts)

    async def illustrate_lobby(self, table: Table, picture: Picture) -> None:
        files = payloads.to_replace(Message(pictures=[picture]))["attachments"]
        await self._edit(table, table.record.live_message_id, {"attachments": files})

    async def _edit(self, table: Table, message_id: int | None, parts: dict[str, Any]) -> bool:
        """Return false if the message is gone. Any other failure leaves harmless old buttons."""
        if message_id is None:
            return False
        try:
            await self._channel(table).get_partial_message(message_id).edit(**parts)
        except DISCORD_FAILURES as error:
            _log.info("game %d: its earlier message stays as it was: %s", table.id, error)
            return not isinstance(error, discord.NotFound)
        return True

    def _channel(self, table: Table) -> discord.PartialMessageable:
        # By id, since an archived thread is missing from the cache.
        return self._client.get_partial_messageable(table.record.channel_id)
