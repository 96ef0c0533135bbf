"""The real bot in a simulated Discord server.

Every answer is checked as it comes. After `speak_pseudo`, so is every request: for unmarked words,
and for Discord's limits.
"""

import asyncio
import logging
import re
import zlib
from contextlib import ExitStack, asynccontextmanager
from datetime import timedelta
from functools import partial
from unittest.mock import patch

import discord
import simcord
from msgspec.structs import replace
from simcord import builders
from simcord.backend import serializers
from simcord.backend.access import can_access_message
from simcord.backend.models import Overwrite

from bot import create_bot
from bot.chat.door import greeting
from bot.chat.gateway import client as client_module
from bot.chat.messages.permissions import TO_INVITE
from bot.cli.demo.internals import acting
from bot.registry import GAMES
from storage.tables import tables
from storage.tables.changes import Change
from tests.harness import spec
from tests.harness.proofreading import Proofreader
from tests.language import pseudo

LARGEST_FILE = 10 * 2**20
_MOST_IDLE = 300
"""After so many interactions in a row that change no table, a test is going round in circles."""
_THREAD_NOTICE = discord.MessageType.thread_created.value


class ErrorLog(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.lines = []

    def emit(self, record):
        self.lines.append(self.format(record))


class Server:
    def __init__(self, env, client, data_dir, errors, patches):
        self._patches, self._proofreader, self._answers, self._revisions = patches, None, 0, None
        self.locale, self.locales = "en-US", {}
        """Everybody's Discord language, but for those who have one of their own, by their ids."""
        self.proper_names = set()
        """What the pseudo-language's checks let through: the members' names, and any added."""
        env.backend.subscribers.insert(0, self._set_locale)
        self.env, self.client, self.data_dir, self.errors = env, client, data_dir, errors
        self._wait_for_rest = acting.replace_wait(env, self._wait_unless_racing)
        env.settle_timeout = 60
        self.racing = False
        patches.enter_context(patch.object(greeting, "NEW_FOR", timedelta()))
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("war-room")
        # Discord lets a thread's creator rename it. The simulator wants Manage Channels for that.
        self.grant(TO_INVITE | discord.Permissions(manage_channels=True))

    def _set_locale(self, event, payload):
        if event == "INTERACTION_CREATE":
            user = payload.get("member", payload)["user"]
            payload["locale"] = self.locales.get(int(user["id"]), self.locale)

    async def _wait_unless_racing(self, **limits):
        if not self.racing:
            await self._wait_for_rest(**limits | {"idle": 0.001})

    async def set_language(self, code):
        """Set the server's language, which its new tables take. It may be the pseudo-language."""
        self._patches.enter_context(pseudo.installed())
        await self.client._services.clubs.change(self.guild.id, partial(replace, language=code))

    async def speak_pseudo(self, *proper_names):
        """Give the server and all its members the pseudo-language, from now on.

        Every request must then have no plain word but these names and the members', fit Discord
        with nothing clipped, and fit its picture. `press`, `says` and `offers` take English.
        """
        await self.set_language(pseudo.CODE)
        self.locale = pseudo.CODE
        self.proper_names.update(proper_names)
        reader = Proofreader(self.env.http_requests, self.proper_names)
        self._proofreader = self._patches.enter_context(reader.watching())

    def proofread(self):
        if self._proofreader:
            self._proofreader.check(self.env.http_requests)

    def grant(self, permissions):
        """Give the bot these on the server, and no others."""
        backend = self.env.backend
        [own] = backend.guilds[self.guild.id].members[backend.bot_user.id].role_ids
        backend.edit_role(self.guild.id, own, {"permissions": permissions.value})
        common = backend.get_role(self.guild.id, self.guild.id).permissions
        common &= ~discord.Permissions(embed_links=True).value
        backend.edit_role(self.guild.id, self.guild.id, {"permissions": common})

    async def rename(self, member, nickname):
        self.proper_names.add(nickname)
        self.env.backend.edit_member(self.guild.id, member.id, {"nick": nickname})
        await self.env.settle()

    def member(self, name, *, moderator=False, organiser=False, locale=None):
        powers = discord.Permissions(manage_messages=moderator, manage_guild=organiser)
        roles = [self.guild.create_role("staff", permissions=powers)] if powers.value else []
        member = Member(self, self.guild.add_member(self.env.create_user(name), roles=roles), name)
        self.proper_names.add(name)
        self.locales |= {member.id: locale} if locale else {}
        return member

    def new_channel(self, name, **denied_to_the_bot):
        overwrites = {self.client.user: discord.PermissionOverwrite(**denied_to_the_bot)}
        return self.guild.create_text_channel(name, overwrites=overwrites)

    def new_thread(self, owner, parent=None, *, private=False):
        kind = discord.ChannelType.private_thread if private else discord.ChannelType.public_thread
        parent_id = (parent or self.channel).id
        thread = self.env.backend.create_thread(parent_id, "game", owner.id, type=kind.value)
        return builders.ChannelHandle(self.env, self.guild, thread)

    def threads(self, parent=None):
        """The oldest first."""
        return sorted((parent or self.channel).threads, key=lambda thread: thread.id)

    def members_of(self, thread):
        return set(self.env.backend.channels[thread.id].thread_members) - {self.client.user.id}

    def card(self, thread, parent=None):
        return next(post for post in self.posts(parent) if post.id == thread.id)

    def notified(self, channel=None, kind="users"):
        """Return the ids that a channel's new messages have notified, each as often as it was."""
        sent = self.requests("POST", f"/channels/{(channel or self.channel).id}/messages")
        return [int(id_) for r in sent for id_ in r.json["allowed_mentions"].get(kind, ())]

    async def archive(self, thread):
        self.env.backend.channels[thread.id].thread_metadata.archived = True
        await self.restart()

    async def add_bot_to(self, thread):
        self.env.backend.add_thread_member(thread.id, self.client.user.id)
        await self.env.settle()

    async def delete(self, channel):
        self.env.backend.delete_channel(channel.id)
        await self.env.settle()

    async def remove(self, member):
        self.guild.remove_member(member.actor)
        await self.env.settle()

    async def close_channel(self, channel, member):
        """Take away a member's right to see a channel."""
        await self.deny(channel, member, view_channel=True)

    async def close_to_all(self, channel):
        """Hide a channel from everybody but the bot."""
        backend, view = self.env.backend, discord.Permissions(view_channel=True).value
        backend.set_overwrite(channel.id, Overwrite(self.guild.id, type=0, allow=0, deny=view))
        backend.set_overwrite(channel.id, Overwrite(self.client.user.id, 1, allow=view, deny=0))
        await self.env.settle()

    async def deny(self, channel, who, **permissions):
        """Take these from a member or the bot, in place of whatever was taken before."""
        denied = discord.Permissions(**permissions).value
        self.env.backend.set_overwrite(channel.id, Overwrite(who.id, type=1, allow=0, deny=denied))
        await self.env.settle()

    async def hide_from_the_bot(self, channel):
        """Discord then describes the channel to the bot as closed to everybody."""
        await self.deny(channel, self.client.user, view_channel=True)
        backend, view = self.env.backend, discord.Permissions(view_channel=True).value
        closed = {"id": str(self.guild.id), "type": 0, "allow": "0", "deny": str(view)}
        described = serializers.channel_payload(backend, backend.channels[channel.id])
        backend.emit("CHANNEL_UPDATE", {**described, "permission_overwrites": [closed]})
        await self.env.settle()

    def posts(self, channel=None):
        """Return the public messages, oldest first."""
        history = (channel or self.channel).history()
        return [m for m in history if not (m.flags.ephemeral or m.is_system())]

    def last_post(self, channel=None):
        return self.newest(channel, lambda m: m.visible_to(None) and m.type != _THREAD_NOTICE)

    def newest(self, channel, suits):
        # The simulator's own way builds the whole history, which makes a long game slow.
        stored = self.env.backend.messages[(channel or self.channel).id].values()
        return builders.to_discord_message(self.env, max(filter(suits, stored), key=lambda m: m.id))

    def sent_to_channel(self):
        """Return the body of each request for a new channel message, failed ones included."""
        path = f"/channels/{self.channel.id}/messages"
        return [r.json for r in self.env.http_requests if (r.method, r.path) == ("POST", path)]

    def requests(self, method, path_end):
        return [
            r for r in self.env.http_requests if r.method == method and r.path.endswith(path_end)
        ]

    def fail(self, method, path, **error):
        self.env.inject_error(method, path, **error)

    def picture(self, message, number=0):
        return self.env.backend.cdn.get(message.attachments[number].url)

    async def wait(self, seconds):
        """Let time pass, in steps that the simulator can finish before it loses patience."""
        step = 40 * client_module.SWEEP_SECONDS
        for done in range(0, seconds, step):
            await self.env.advance_time(min(step, seconds - done))
        assert not self.errors.lines, "\n".join(self.errors.lines)

    async def skip(self, seconds):
        """Move the clock on at once, with the bot's own sweeps stopped for good."""
        self.client._tick.cancel()
        await self.env.advance_time(seconds)

    async def sweep(self):
        # Only the bot's own tasks see the simulator's time.
        self.client._sweeper._clock.wall = self.env.now
        await self.client._sweep(self.client._sweeper)
        await self.client._sweeper.tasks.finish()
        await self.client._services.errands.tasks.finish()

    async def table(self, channel=None):
        return tables.latest_in(await self.client.open_data(), (channel or self.channel).id)

    async def game(self):
        """Return the channel's table together with its rules."""
        return await self.client._services.tables.in_channel(self.channel.id)

    def pings(self, member):
        """Count the channel's messages that notified a member."""
        allowed = (sent.get("allowed_mentions", {}) for sent in self.sent_to_channel())
        return sum(str(member.id) in map(str, mentions.get("users", ())) for mentions in allowed)

    async def remove_bot(self):
        self.env.backend.remove_guild(self.guild.id)
        await self.env.settle()

    async def set_removed(self, removed):
        """Remove the bot from a server that lives on, or invite it back."""
        backend = self.env.backend
        if removed:
            backend.emit("GUILD_DELETE", {"id": str(self.guild.id)})
        else:
            guild = serializers.guild_create_payload(backend, backend.guilds[self.guild.id])
            backend.emit("GUILD_CREATE", {**guild, "unavailable": None})
        await self.env.settle()

    async def set_locked(self, thread, locked):
        self.env.backend.edit_channel(thread.id, {}, thread_metadata={"locked": locked})
        await self.env.settle()

    async def plant(self, state):
        """Put a prepared position in place of the channel's running game."""
        database = await self.client.open_data()
        table = tables.latest_in(database, self.channel.id)
        snapshot = GAMES[table.game].game.codec.write(state)
        await tables.save(
            database, Change(replace(table, snapshot=snapshot)), discord.utils.utcnow()
        )
        query = "UPDATE posts SET snapshot = ? WHERE table_id = ? AND end_move = ?"
        await database.write(query, zlib.compress(snapshot.encode()), table.id, table.moves)

    async def restart(self, after=0):
        """Replace the bot with a new one, which comes up `after` so many seconds."""
        if after:
            await self.skip(after)
        old, self.client = self.client, create_bot(self.data_dir)
        await self.env.restart_bot(self.client)
        await old.close()

    async def at_once(self, *actions):
        """Deliver several interactions before the bot gets to finish any of them."""
        self.racing = True
        try:
            results = [await action for action in actions]
        finally:
            self.racing = False
        await self.env.settle()
        return [self.checked(result) for result in results]

    def checked(self, result):
        if not self.racing:
            assert not self.errors.lines, "\n".join(self.errors.lines)
            assert result.acknowledged
            for message in replies(result):
                assert all(file.size <= LARGEST_FILE for file in message.attachments)
            self.proofread()
            self._check_progress(result)
        return result

    def _check_progress(self, result):
        """A test that plays until a game ends must fail, and not hang, if no move gets through."""
        self._answers += 1
        if not self._answers % _MOST_IDLE:
            query = "SELECT count(*), sum(revision) FROM tables"
            before, self._revisions = self._revisions, tuple(*self.client._database.look_up(query))
            told = [text(message) for message in replies(result)]
            assert before != self._revisions, f"no table is changing. The last answer: {told}"


class Member:
    def __init__(self, server, actor, name):
        self.server, self.actor, self.name = server, actor, name
        self.id, self.mention = actor.id, f"<@{actor.id}>"

    async def slash(self, command, /, channel=None, **options):
        result = await self.actor.slash(channel or self.server.channel, command, **options)
        return self.server.checked(result)

    async def suggestions(self, command, option, typed="", /, **filled):
        found = await self.actor.autocomplete(self.server.channel, command, option, typed, **filled)
        assert not self.server.errors.lines, "\n".join(self.server.errors.lines)
        self.server.proofread()
        return found

    async def press(self, message, label):
        """Press the one button whose label starts so."""
        wanted = _in_either_language(label)
        exact = [b for b in buttons(message) if wanted.fullmatch(b.label)]
        [button] = exact or [b for b in buttons(message) if wanted.match(b.label)]
        return await self.click(message, button.custom_id)

    async def click(self, message, custom_id):
        """Click as a client would that still shows the button, whatever became of it since."""
        env, channel_id = self.server.env, message.channel.id
        stored = env.backend.get_message(channel_id, message.id)
        assert can_access_message(env, channel_id, stored, self.actor), "they cannot see it"
        data = {"custom_id": custom_id, "component_type": discord.ComponentType.button.value}
        return self.server.checked(await acting.press(self.actor, stored, data))

    async def pick(self, message, *values, menu=None):
        menu = menu or next(m for m in menus(message) if values[0] in [o.value for o in m.options])
        stored = self.server.env.backend.messages[message.channel.id]
        stored[message.id].edited_timestamp = None
        result = await self.actor.select(message, list(values), custom_id=menu.custom_id)
        if message.id in stored and not self.server.racing:
            assert stored[message.id].edited_timestamp, "the pick stays on show"
        return self.server.checked(result)

    def sees(self, channel=None):
        return (channel or self.server.channel).history(viewer=self.actor)

    def panel(self, channel=None):
        """Return the newest message that only this member sees."""
        return self.server.newest(channel, self._is_own)

    def told(self, channel=None):
        """Return the text of this member's panel, which goes away when a move ends their turn."""
        stored = self.server.env.backend.messages[(channel or self.server.channel).id].values()
        return text(self.panel(channel)) if any(map(self._is_own, stored)) else ""

    def _is_own(self, message):
        return message.visible_to(self.id) and not message.visible_to(None)


def replies(result):
    return [reply.message for reply in (result.response, *result.followups) if reply is not None]


def text(message):
    """Return the words that somebody sees who has link previews off, and so sees no embed."""
    shown = [part.content for part in _components(message, discord.TextDisplay)]
    return "\n".join([re.sub(r"(?m)^> ?", "", message.content), *shown]).strip()


def _in_either_language(english):
    return re.compile(f"{re.escape(english)}|{pseudo.pattern(english)}")


def says(message, english):
    """Whether a message has these words, in English or in the pseudo-language."""
    return bool(_in_either_language(english).search(text(message)))


def offers(message, label):
    """Whether a message has this button, in English or in the pseudo-language."""
    return any(map(_in_either_language(label).fullmatch, labels(message)))


def prompt(post):
    """Return what a public post says in its quote, under its story."""
    return "\n".join(re.findall(r"(?m)^> ?(.*)", post.content))


def waits_for(post, player):
    """Whether a post says that a player is up: in its prompt, or else by its call."""
    if f"**{player.name}**" in prompt(post):
        return True
    if says(post, "Waiting for") or not offers(post, "Take turn"):
        return False
    calls = filter(_in_either_language("your turn").search, post.content.splitlines())
    return any(player.mention in call for call in calls)


def _components(message, kind):
    def walk(parts):
        for part in parts:
            yield part
            yield from walk(getattr(part, "children", ()))

    return [part for part in walk(message.components) if isinstance(part, kind)]


def buttons(message):
    return _components(message, discord.Button)


def menus(message):
    return _components(message, discord.SelectMenu)


def labels(message):
    return [button.label for button in buttons(message)]


@asynccontextmanager
async def running_server(data_dir):
    errors = ErrorLog()
    logging.getLogger().addHandler(errors)
    client, server = create_bot(data_dir), None
    try:
        async with simcord.run(client) as env:
            with ExitStack() as patches:
                server = Server(env, client, data_dir, errors, patches)
                yield server
                server.proofread()
            requests = list(env.http_requests)
    finally:
        logging.getLogger().removeHandler(errors)
        await (server.client if server else client).close()
    await asyncio.to_thread(spec.check, requests)
