"""What the bot must be allowed to do in a game's channel."""

from collections.abc import Iterable
from enum import Enum, auto

import discord

from render.language.words import tr
from rules.core.refusal import Refusal
from rules.core.text.phrases import Words, listed, phrase

_IN_THREADS, _IN_CHANNELS = "send_messages_in_threads", "send_messages"
_NAMES = {
    "view_channel": phrase("View Channel"),
    _IN_CHANNELS: phrase("Send Messages"),
    _IN_THREADS: phrase("Send Messages in Threads"),
    "attach_files": phrase("Attach Files"),
}

_FOR_THREADS = {
    "create_public_threads": phrase("Create Public Threads"),
    "read_message_history": phrase("Read Message History"),
}

_FOR_TALKS = {"create_private_threads": phrase("Create Private Threads")}
TO_INVITE = discord.Permissions(**dict.fromkeys([*_NAMES, *_FOR_THREADS, *_FOR_TALKS], True))


class ChannelReason(Enum):
    MISSING_PERMISSION = auto()
    NOT_IN_THE_THREAD = auto()
    NO_THREAD = auto()
    NOT_FOR_GAMES = auto()


def sees(member: discord.Member | None, channel_id: int) -> bool:
    """Whether a member may see a channel that is no thread."""
    channel = member.guild.get_channel(channel_id) if member else None
    return bool(member and channel and channel.permissions_for(member).view_channel)


def both_may_post(member: discord.Member | None, channel_id: int) -> bool:
    """Whether a member may write in a text channel, and the bot may post pictures there."""
    channel = member.guild.get_channel(channel_id) if member else None
    if member is None or not isinstance(channel, discord.TextChannel):
        return False
    own = granted_in(channel) or discord.Permissions.none()
    return channel.permissions_for(member).send_messages and own.send_messages and own.attach_files


def granted_in(channel: discord.abc.GuildChannel | discord.Thread) -> discord.Permissions | None:
    """Return the bot's permissions, if the gateway has told of all that they follow from."""
    home = channel.parent if isinstance(channel, discord.Thread) else channel
    me: discord.Member | None = channel.guild.me
    return home.permissions_for(me) if home and me else None


def is_hidden(channel: discord.abc.GuildChannel | discord.Thread) -> bool:
    """Discord describes a channel that the bot cannot see as closed to everybody."""
    granted = granted_in(channel)
    return granted is None or not granted.view_channel


def missing(granted: discord.Permissions) -> list[str]:
    return [str(name) for flag, name in _NAMES.items() if not getattr(granted, flag)]


def missing_for_threads(granted: discord.Permissions) -> list[str]:
    return [str(name) for flag, name in _FOR_THREADS.items() if not getattr(granted, flag)]


def missing_for_talks(granted: discord.Permissions) -> list[str]:
    return [str(name) for flag, name in _FOR_TALKS.items() if not getattr(granted, flag)]


def talk_obstacle(interaction: discord.Interaction) -> str | None:
    """Say why no private thread can be opened in, or beside, an interaction's channel."""
    channel, granted = interaction.channel, interaction.app_permissions
    if isinstance(channel, discord.Thread):
        channel = channel.parent
    if channel is not None and channel.type is not discord.ChannelType.text:
        return tr("Discord has private threads only in text channels, and not in one like this.")
    lacking = missing_for_talks(granted)
    lacking += [] if granted.send_messages_in_threads else [str(_NAMES[_IN_THREADS])]
    text = tr(
        "For that I need {permissions}, which a moderator can allow me.",
        permissions=_in_bold(lacking),
    )
    return text if lacking else None


def _in_bold(names: Iterable[str]) -> Words:
    return listed(f"**{name}**" for name in names)


def thread_obstacle(interaction: discord.Interaction) -> str | None:
    """Say why no thread can be opened in, or beside, an interaction's channel."""
    channel, granted = interaction.channel, interaction.app_permissions
    if isinstance(channel, discord.Thread):
        if channel.is_private():
            return tr("A thread of mine would be public, and this one is private.")
        channel = channel.parent
    if channel is not None and not isinstance(channel, discord.TextChannel | discord.ForumChannel):
        return tr("This kind of channel has no threads.")
    lacking = missing(granted)
    if not isinstance(channel, discord.ForumChannel):
        lacking += missing_for_threads(granted)
    text = tr(
        "To open a thread I need {permissions}, which a moderator can allow me.",
        permissions=_in_bold(lacking),
    )
    return text if lacking else None


def check_channel(interaction: discord.Interaction) -> None:
    """Raise a `Refusal` if the bot lacks what a game in a server's channel needs."""
    if interaction.guild_id is None:
        return
    unneeded = _IN_CHANNELS if isinstance(interaction.channel, discord.Thread) else _IN_THREADS
    granted = interaction.app_permissions | discord.Permissions(**{unneeded: True})
    if lacking := missing(granted):
        message = phrase(
            "I lack {permissions} in this channel. Ask a moderator to allow me that.",
            permissions=_in_bold(lacking),
        )
        raise Refusal(ChannelReason.MISSING_PERMISSION, message)
