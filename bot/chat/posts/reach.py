"""Whether a game's channel is open to play, found out without posting in it."""

import discord

from bot.chat.messages.permissions import granted_in
from bot.chat.posts.troubles import asking_discord
from bot.table.outbox import Trouble, Undelivered
from storage.errands import NO_SERVER
from storage.tables.tables import Location


def known_obstacle(client: discord.Client, location: Location) -> Trouble | None:
    """Return why a channel is closed to play, by what the gateway has told of all but archives."""
    if location.guild_id == NO_SERVER:
        return None
    if (guild := client.get_guild(location.guild_id)) is None:
        return Trouble.REMOVED
    channel = guild.get_channel_or_thread(location.channel_id)
    channel = channel or guild.get_channel(location.parent_id or 0)
    return None if channel is None else _obstacle_in(channel, location)


async def obstacle(client: discord.Client, location: Location) -> Trouble | None:
    """Return why a channel is closed to play, having asked Discord. An outage counts too."""
    if trouble := known_obstacle(client, location):
        return trouble
    if (guild := client.get_guild(location.guild_id)) and guild.unavailable:
        return Trouble.PASSING
    try:
        with asking_discord():
            channel = await client.fetch_channel(location.channel_id)
    except Undelivered as error:
        return error.trouble
    return _obstacle_in(channel, location) if isinstance(channel, discord.Thread) else None


def _obstacle_in(
    channel: discord.abc.GuildChannel | discord.Thread, location: Location
) -> Trouble | None:
    """`channel` is the game's own, or that in which its thread lies."""
    is_thread = isinstance(channel, discord.Thread)
    if isinstance(channel, discord.Thread) and channel.locked:
        return Trouble.BARRED
    if (granted := granted_in(channel)) is None:
        return None
    if not granted.view_channel:
        return Trouble.SHUT_OUT
    if is_thread or channel.id != location.channel_id:
        return None if granted.send_messages_in_threads else Trouble.SHUT_OUT
    return None if granted.send_messages else Trouble.BARRED
