"""`/club settings`: what a server's organiser can set."""

from enum import StrEnum
from typing import NamedTuple

import discord
from msgspec.structs import replace

from bot.chat.catalogue import Entry, catalogue
from bot.chat.messages.refusals import ChatReason
from bot.chat.messages.reply import Reply
from bot.chat.services import Services
from bot.chat.widgets import Message
from bot.table.options import TABLE_OPTIONS, all_options, labels, typed_options
from rules.core.options import settle
from rules.core.refusal import Refusal
from rules.core.text.english import listed
from rules.core.text.names import matches
from storage.club.clubs import ClubSettings

MOST_CHANNELS = 25
_HOW = "Give this command an option to change that setting, or `reset` to clear one."
_CLEARED = "This server's stored settings were damaged, so I have cleared them. Set them again."


class Setting(StrEnum):
    CHANNELS = "channels"
    DEFAULTS = "defaults"
    ROLE = "role"
    RESULTS = "results"


class SettingChanges(NamedTuple):
    """What is `None` or empty stays as it is."""

    allow: int | None
    disallow: int | None
    threads_always: bool | None
    defaults: str
    game: str | None
    role: discord.Role | None
    results: discord.TextChannel | None
    reset: Setting | None


async def settings(services: Services, reply: Reply, asked: SettingChanges) -> None:
    if not reply.manages_server:
        message = "The club's settings are for those who have Manage Server."
        raise Refusal(ChatReason.ORGANISERS_ONLY, message)
    await reply.hold()
    _check(reply, asked)
    entries = catalogue(services.kits)
    damaged = services.clubs.are_damaged(reply.guild_id)
    club = await services.clubs.change(reply.guild_id, lambda old: _changed(old, asked, entries))
    await reply.tell(Message(_CLEARED if damaged else "", _text(club, entries), footnote=_HOW))


def _check(reply: Reply, asked: SettingChanges) -> None:
    if asked.allow is not None and reply.is_hidden(asked.allow):
        raise _unsuitable(f"I cannot see <#{asked.allow}>. First allow me **View Channel** there.")
    if (role := asked.role) is not None:
        if role.is_default():
            raise _unsuitable("Choose a role that people can take or leave, and not everyone.")
        if not (role.mentionable or role.guild.me.guild_permissions.mention_everyone):
            raise _unsuitable(f"I could not ping {role.mention}. First let anyone mention it.")
    if (channel := asked.results) is not None:
        granted = channel.permissions_for(channel.guild.me)
        if not (granted.view_channel and granted.send_messages and granted.attach_files):
            needs = "**View Channel**, **Send Messages** and **Attach Files**"
            raise _unsuitable(f"To post results in {channel.mention} I need {needs} there.")
    if asked.game and not (asked.defaults or asked.reset is Setting.DEFAULTS):
        raise _unsuitable("`game` says whose `defaults` to set, so give those too.")


def _unsuitable(message: str) -> Refusal:
    return Refusal(ChatReason.UNSUITABLE, message)


def _changed(club: ClubSettings, asked: SettingChanges, entries: dict[str, Entry]) -> ClubSettings:
    club = _reset(club, asked)
    if asked.allow is not None:
        club = replace(club, channels=tuple(dict.fromkeys([*club.channels, asked.allow])))
        if len(club.channels) > MOST_CHANNELS:
            raise _unsuitable(f"Games can be kept to at most {MOST_CHANNELS} channels.")
    if asked.disallow is not None:
        if asked.disallow not in club.channels:
            raise _unsuitable(
                "That channel is not on the list. `allow` keeps games to those named."
            )
        club = replace(club, channels=tuple(c for c in club.channels if c != asked.disallow))
    if asked.threads_always is not None:
        club = replace(club, threads_always=asked.threads_always)
    if asked.role is not None:
        club = replace(club, role=asked.role.id)
    if asked.results is not None:
        club = replace(club, results=asked.results.id)
    return _with_defaults(club, asked, entries) if asked.defaults else club


def _reset(club: ClubSettings, asked: SettingChanges) -> ClubSettings:
    if asked.reset is Setting.DEFAULTS and asked.game:
        return replace(club, defaults={g: d for g, d in club.defaults.items() if g != asked.game})
    if asked.reset is None:
        return club
    return replace(club, **{asked.reset: getattr(ClubSettings(), asked.reset)})


def _with_defaults(
    club: ClubSettings, asked: SettingChanges, entries: dict[str, Entry]
) -> ClubSettings:
    """With no game named they go to all, so they must be options that all have."""
    typed, shared = typed_options(asked.defaults), [option.id for option in TABLE_OPTIONS]
    if asked.game is None and not all(matches(name, shared) for name in typed):
        raise _unsuitable(f"All games share only {listed(shared)}. For another, give `game` too.")
    defaults = dict(club.defaults)
    for id_ in [asked.game] if asked.game else entries:
        options = all_options(entries[id_].kit.game) if asked.game else TABLE_OPTIONS
        standard = settle(all_options(entries[id_].kit.game), over=entries[id_].settings)
        chosen = settle(options, typed, over=standard | defaults.get(id_, {}))
        defaults[id_] = {name: value for name, value in chosen.items() if value != standard[name]}
    return replace(club, defaults={id_: own for id_, own in defaults.items() if own})


def _text(club: ClubSettings, entries: dict[str, Entry]) -> str:
    channels = listed(f"<#{channel}>" for channel in club.channels) or "any channel"
    defaults = [
        f"- {entries[id_].title}: {', '.join(labels(entries[id_].kit.game, own))}"
        for id_, own in club.defaults.items()
        if id_ in entries
    ]
    return "\n".join(
        [
            "## The club's settings",
            f"**Games open in**: {channels}",
            f"**Threads**: {'always' if club.threads_always else 'only when needed'}",
            f"**New lobbies ping**: {f'<@&{club.role}>' if club.role else 'nobody'}",
            f"**Results go to**: {f'<#{club.results}>' if club.results else 'no other channel'}",
            "**Default options**:" if defaults else "**Default options**: each game's own",
            *defaults,
        ]
    )
