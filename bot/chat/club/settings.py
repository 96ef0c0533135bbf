"""`/club settings`: what a server's organiser can set."""

from collections import defaultdict
from enum import StrEnum
from typing import NamedTuple

import discord
from msgspec.structs import replace

from bot.chat.address import NO_TABLE, Address, Verb
from bot.chat.catalogue import Entry, catalogue
from bot.chat.club import offers
from bot.chat.club.routes import PostIn
from bot.chat.messages.refusals import ChatReason
from bot.chat.messages.reply import Reply
from bot.chat.routes import Route
from bot.chat.services import Services
from bot.chat.widgets import Menu, Message, Offer, Row, menu_of
from bot.table.options import TABLE_OPTIONS, all_options, labels, typed_options
from render.language.catalogues import LANGUAGES, own_name
from render.language.current import nearest
from render.language.words import tr, tr_c
from rules.core.options import settle
from rules.core.refusal import Refusal
from rules.core.text.phrases import (
    Words,
    listed,
    phrase,
    phrase_n,
)
from rules.core.typed.names import matches
from storage.club.clubs import ClubSettings

MOST_CHANNELS = 25


class Setting(StrEnum):
    CHANNELS = "channels"
    DEFAULTS = "defaults"
    ROLE = "role"
    RESULTS = "results"
    HOME = "home"


class SettingChanges(NamedTuple):
    """A setting that is `None` or empty stays as it is."""

    allow: int | None = None
    disallow: int | None = None
    threads_always: bool | None = None
    defaults: str = ""
    game: str | None = None
    role: discord.Role | None = None
    results: discord.TextChannel | None = None
    language: str | None = None
    reset: Setting | None = None


def check_organiser(reply: Reply) -> None:
    if not reply.manages_server:
        message = phrase("The club's settings are for those who have Manage Server.")
        raise Refusal(ChatReason.ORGANISERS_ONLY, message)


async def allow_games_in(services: Services, reply: Reply) -> None:
    """If games are kept to some channels, add the reply's own."""
    if services.clubs.settings(reply.guild_id).channels:
        await services.clubs.change(reply.guild_id, lambda club: _allowing(club, reply.channel_id))


async def settings(services: Services, reply: Reply, asked: SettingChanges) -> None:
    check_organiser(reply)
    await reply.hold()
    _check(reply, asked)
    entries = catalogue(services.kits)
    damaged = services.clubs.are_damaged(reply.guild_id)
    club = await services.clubs.change(reply.guild_id, lambda old: _changed(old, asked, entries))
    if asked.language in LANGUAGES:
        club = await set_language(services, reply.guild_id, asked.language)
    if asked.reset is Setting.HOME:
        await services.hubs.set_home(reply.guild_id, None)
        services.errands.wake(reply.guild_id)
    home = services.hubs.home(reply.guild_id)
    cleared = tr(
        "This server's stored settings were damaged, so I have cleared them. Set them again."
    )
    how = tr("Give this command an option to change that setting, or `reset` to clear one.")
    rows: list[Row[Address]] = [language_menu()]
    if home != reply.channel_id and not reply.in_a_thread:
        rows.append([offers.home_button()])
    text = _text(club, home, entries)
    await reply.show(Message(cleared if damaged else "", text, rows, footnote=how))


async def set_language(services: Services, guild_id: int, code: str) -> ClubSettings:
    """The hub changes at once. Tables that are already open keep their language."""
    club = await services.clubs.change(guild_id, lambda old: replace(old, language=code))
    if home := services.hubs.home(guild_id):
        await services.hubs.set_home(guild_id, home)
        services.errands.wake(guild_id)
    return club


def language_menu() -> Menu[Address]:
    codes: list[Offer[Route]] = [Offer(own_name(code), PostIn(code)) for code in LANGUAGES]
    return menu_of(tr("The language of new games' posts…"), codes).under(
        Address(NO_TABLE, Verb.CLUB)
    )


def _check(reply: Reply, asked: SettingChanges) -> None:
    if asked.allow is not None and reply.is_hidden(asked.allow):
        raise _unsuitable(
            phrase(
                "I cannot see {channel}. First allow me **View Channel** there.",
                channel=f"<#{asked.allow}>",
            )
        )
    if (role := asked.role) is not None:
        if role.is_default():
            raise _unsuitable(
                phrase("Choose a role that people can take or leave, and not everyone.")
            )
        if not (role.mentionable or role.guild.me.guild_permissions.mention_everyone):
            raise _unsuitable(
                phrase("I could not ping {role}. First let anyone mention it.", role=role.mention)
            )
    if (channel := asked.results) is not None:
        granted = channel.permissions_for(channel.guild.me)
        if not (granted.view_channel and granted.send_messages and granted.attach_files):
            message = phrase(
                "To post results in {channel} I need **View Channel**, **Send Messages** and "
                "**Attach Files** there.",
                channel=channel.mention,
            )
            raise _unsuitable(message)
    if asked.game and not (asked.defaults or asked.reset is Setting.DEFAULTS):
        raise _unsuitable(phrase("`game` says whose `defaults` to set, so give those too."))


def _unsuitable(message: Words) -> Refusal:
    return Refusal(ChatReason.UNSUITABLE, message)


def _changed(club: ClubSettings, asked: SettingChanges, entries: dict[str, Entry]) -> ClubSettings:
    club = _reset(club, asked)
    if asked.allow is not None:
        club = _allowing(club, asked.allow)
    if asked.disallow is not None:
        if asked.disallow not in club.channels:
            raise _unsuitable(
                phrase("That channel is not on the list. `allow` keeps games to those named.")
            )
        club = replace(club, channels=tuple(c for c in club.channels if c != asked.disallow))
    if asked.threads_always is not None:
        club = replace(club, threads_always=asked.threads_always)
    if asked.role is not None:
        club = replace(club, role=asked.role.id)
    if asked.results is not None:
        club = replace(club, results=asked.results.id)
    return _with_defaults(club, asked, entries) if asked.defaults else club


def _allowing(club: ClubSettings, channel_id: int) -> ClubSettings:
    club = replace(club, channels=tuple(dict.fromkeys([*club.channels, channel_id])))
    if len(club.channels) > MOST_CHANNELS:
        raise _unsuitable(
            phrase_n(
                "Games can be kept to at most {count} channel.",
                "Games can be kept to at most {count} channels.",
                MOST_CHANNELS,
            )
        )
    return club


def _reset(club: ClubSettings, asked: SettingChanges) -> ClubSettings:
    if asked.reset is Setting.DEFAULTS and asked.game:
        return replace(club, defaults={g: d for g, d in club.defaults.items() if g != asked.game})
    if asked.reset is None or asked.reset is Setting.HOME:
        return club
    return replace(club, **{asked.reset: getattr(ClubSettings(), asked.reset)})


def _with_defaults(
    club: ClubSettings, asked: SettingChanges, entries: dict[str, Entry]
) -> ClubSettings:
    """Defaults with no game named go to all games, so they must be options that all have."""
    typed, shared = typed_options(asked.defaults), [option.id for option in TABLE_OPTIONS]
    headings: list[Words] = [option.heading for option in TABLE_OPTIONS]
    if asked.game is None and not all(matches(name, [*shared, *headings]) for name in typed):
        raise _unsuitable(
            phrase(
                "All games share only {options}. For another, give `game` too.",
                options=listed(f"`{id_}`" for id_ in shared),
            )
        )
    defaults = dict(club.defaults)
    for id_ in [asked.game] if asked.game else entries:
        options = all_options(entries[id_].kit.game) if asked.game else TABLE_OPTIONS
        standard = settle(all_options(entries[id_].kit.game), over=entries[id_].settings)
        chosen = settle(options, typed, over=standard | defaults.get(id_, {}))
        defaults[id_] = {name: value for name, value in chosen.items() if value != standard[name]}
    return replace(club, defaults={id_: own for id_, own in defaults.items() if own})


def _text(club: ClubSettings, home: int | None, entries: dict[str, Entry]) -> str:
    games_with = defaultdict(list)
    for id_ in (id_ for id_ in club.defaults if id_ in entries):
        options = ", ".join(labels(entries[id_].kit.game, club.defaults[id_]))
        games_with[options].append(entries[id_].title)
    defaults = [f"- {listed(games)}: {options}" for options, games in games_with.items()]
    channels = listed(f"<#{channel}>" for channel in club.channels)
    values = {
        tr("Home"): f"<#{home}>" if home else tr_c("channel", "None"),
        tr("Language"): own_name(nearest(club.language)),
        tr("Channels for games"): channels or tr_c("channels", "Any"),
        tr("Threads"): tr("Always") if club.threads_always else tr("Only when needed"),
        tr("Role to ping"): f"<@&{club.role}>" if club.role else tr_c("role", "None"),
        tr("Channel for results"): f"<#{club.results}>"
        if club.results
        else tr_c("channel", "None"),
        tr("Default options"): "" if defaults else tr("Each game's own"),
    }
    lines = (f"**{label}**: {value}".strip() for label, value in values.items())
    return "\n".join(["## " + tr("The club's settings"), *lines, *defaults])
