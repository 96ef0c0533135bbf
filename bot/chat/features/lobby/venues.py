"""Where on a server games may be opened."""

from bot.chat.messages.permissions import ChannelReason
from bot.chat.messages.reply import Reply
from bot.chat.services import Services
from rules.core.refusal import Refusal
from rules.core.text.phrases import either, joined, phrase

_NOWHERE = phrase(
    "On this server, games are kept to channels that you cannot see, or that have been deleted. "
    "Somebody with Manage Server can change that, with `/club settings`."
)
_HIDDEN = phrase(
    "On this server, games are kept to channels that I cannot see. Somebody with Manage Server can "
    "allow me **View Channel** there, or choose others with `/club settings`."
)


def check_for_games(services: Services, reply: Reply) -> int:
    """Return the server's id, or raise a `Refusal` that says why no game can be opened here."""
    reply.check_channel()
    guild_id = reply.guild_id
    allowed = services.clubs.settings(guild_id).channels
    if allowed and not {reply.channel_id, reply.parent_id} & set(allowed):
        where = [f"<#{channel}>" for channel in allowed if reply.sees(channel)]
        message = _HIDDEN if any(map(reply.is_hidden, allowed)) else _NOWHERE
        if where:
            message = phrase(
                "On this server, games are opened in {channels}.", channels=either(where)
            )
        raise Refusal(ChannelReason.NOT_FOR_GAMES, message)
    return guild_id


def check_for_threads(services: Services, reply: Reply) -> int:
    """Return the server's id, or raise a `Refusal` unless games can be opened in threads here."""
    guild_id = check_for_games(services, reply)
    if obstacle := reply.thread_obstacle:
        raise Refusal(
            ChannelReason.NO_THREAD,
            joined([phrase("Each of these games needs a thread."), obstacle], " "),
        )
    return guild_id
