"""The one message with which the bot greets a server that has invited it."""

from datetime import timedelta

import discord

from bot.chat.club import offers
from bot.chat.door import hub
from bot.chat.hub_routes import HubPage, Page
from bot.chat.posts.troubles import unless_refused
from bot.chat.services import Services
from bot.chat.widgets import Message
from render.banner import banner
from render.language.current import nearest
from render.language.words import tr
from storage.errands import Errand

NEW_FOR = timedelta(days=2)
"""Discord tells of every server at each start, so only the day of joining shows a new one."""


async def owe_if_new(services: Services, guild: discord.Guild) -> None:
    me: discord.Member | None = guild.me
    if me and me.joined_at and discord.utils.utcnow() - me.joined_at < NEW_FOR:
        await services.hubs.owe_greeting(guild.id, nearest(guild.preferred_locale.value))
        services.errands.wake(guild.id)


async def greet(services: Services, errand: Errand) -> None:
    """Where the bot may not speak, it keeps quiet for good."""
    if (channel_id := services.directory.where_to_greet(errand.guild_id)) is None:
        return
    channels, tried = services.channels, errand.first_tried_at
    with unless_refused():
        if tried and await channels.find(channel_id, [HubPage(Page.MAKE_HOME).address], tried):
            return
        await channels.send(channel_id, _greeting(), f"hello-{errand.guild_id}")


def _greeting() -> Message:
    lines = [
        tr("**Hello, I am Warpost.** I referee strategy games, played a turn at a time."),
        tr("**Play now** gets you into one at once, and `/play` opens all the rest, anywhere."),
        tr("Organisers: make a channel the club's home, here or with `/play` there."),
    ]
    rows = [hub.first_steps(), [offers.home_button()]]
    return Message("\n".join(lines), rows=rows, pictures=[banner()])
