"""The stand-in's channels and threads, and the permission that each call on them needs.

Where Discord's documents leave a matter open, it takes the stricter reading.
"""

from collections import defaultdict
from dataclasses import dataclass, field

from discord import ChannelType, Permissions

from bot.chat.messages.permissions import TO_INVITE
from tests.wire.answers import BOT, Refused, message

NO_ACCESS, NOT_ALLOWED = (403, 50001), (403, 50013)
ARCHIVED, LOCKED = (400, 50083), (403, 160005)


@dataclass
class Thread:
    parent: int
    name: str
    private: bool = False
    invitable: bool = True
    archived: bool = False
    locked: bool = False
    members: set = field(default_factory=set)


class Channels:
    def __init__(self, guild, ids, *, remembers):
        self.guild, self._ids, self.remembers = guild, ids, remembers
        self.granted = Permissions(TO_INVITE.value)
        self.denied = defaultdict(Permissions)
        """To the bot, by channel."""
        self.types = {}
        """The channels that the gateway tells of. With none, any id is a text channel's."""
        self.threads, self.posts = {}, defaultdict(list)
        self.on_post = lambda channel: None

    def permissions(self, channel):
        parent = self.threads[channel].parent if channel in self.threads else channel
        return self.granted & ~self.denied.get(parent, Permissions.none())

    def described(self, channel):
        found = {"id": str(channel), "guild_id": str(self.guild), "name": "room", "position": 0}
        if (thread := self.threads.get(channel)) is None:
            return found | {"type": self.types.get(channel, ChannelType.text).value}
        kind = ChannelType.private_thread if thread.private else ChannelType.public_thread
        state = {"archived": thread.archived, "locked": thread.locked}
        state |= {"auto_archive_duration": 10080, "archive_timestamp": "2030-01-01T00:00:00+00:00"}
        found |= {"type": kind.value, "name": thread.name, "parent_id": str(thread.parent)}
        found |= {"owner_id": BOT["id"], "message_count": 0, "member_count": 0}
        return found | {"thread_metadata": state}

    def call(self, method, channel, path, query, body):
        """Return the answer's body, or raise `Refused`."""
        if self.types and channel not in self.types and channel not in self.threads:
            raise Refused(404, 10003)
        self._need(channel, "view_channel", NO_ACCESS)
        match method, path:
            case "GET", []:
                return self.described(channel)
            case "PATCH", []:
                return self._edit_thread(channel, body)
            case _, ["messages"] | ["messages", _]:
                return self._messages(method, channel, query, body)
            case "POST", ["messages", card, "threads"]:
                return self._open_from(channel, int(card), body)
            case "POST", ["threads"]:
                return self._open(channel, body)
            case "PUT", ["thread-members", user]:
                return self._add(channel, int(user))
            case "GET", ["threads", "archived", "public"]:
                self._need(channel, "read_message_history", NO_ACCESS)
                return {"threads": [], "members": [], "has_more": False}
        raise Refused(*NOT_ALLOWED)

    def _need(self, channel, permission, refusal=NOT_ALLOWED):
        if not getattr(self.permissions(channel), permission):
            raise Refused(*refusal)

    def _need_active(self, channel):
        if channel in self.threads and self.threads[channel].archived:
            raise Refused(*ARCHIVED)

    def _messages(self, method, channel, query, body):
        if method == "GET":
            readable = self.permissions(channel).read_message_history
            posts = [post["message"] for post in reversed(self.posts[channel]) if readable]
            return [m for m in posts if int(m["id"]) > int(query.get("after", 0))]
        if method == "DELETE":
            return None
        if body.get("attachments"):
            self._need(channel, "attach_files")
        if body.get("embeds"):
            self._need(channel, "embed_links")
        if method == "POST":
            self._need_to_send(channel)
            return self._post(channel, body)
        self._need_active(channel)
        return message(next(self._ids), channel, body, whole=self.remembers)

    def _need_to_send(self, channel):
        if self.types.get(channel) is ChannelType.forum:
            raise Refused(400, 50008)
        if (thread := self.threads.get(channel)) is None:
            self._need(channel, "send_messages")
            return
        self._need(channel, "send_messages_in_threads", NO_ACCESS)
        if thread.locked:
            self._need(channel, "manage_threads", LOCKED)
        thread.archived = False

    def _post(self, channel, body, id_=None):
        """Like Discord, give the earlier message for a nonce that it has seen."""
        earlier = (post for post in self.posts[channel] if post.get("nonce") == body["nonce"])
        if not (post := next(earlier, None) if body.get("enforce_nonce") else None):
            made = message(id_ or next(self._ids), channel, body, whole=self.remembers)
            post = body | {"message": made}
            self.posts[channel] += [post] * self.remembers
            self.on_post(channel)
        return post["message"]

    def _open_from(self, channel, card, body):
        self._need(channel, "create_public_threads")
        self._need(channel, "read_message_history")
        if card in self.threads:
            raise Refused(400, 160004)
        self.threads[card] = Thread(channel, body["name"])
        self.on_post(card)
        return self.described(card)

    def _open(self, channel, body):
        id_, forum = next(self._ids), self.types.get(channel) is ChannelType.forum
        self._need(channel, "send_messages" if forum else "create_private_threads")
        self.threads[id_] = Thread(channel, body["name"], not forum, body.get("invitable", True))
        first = {"message": self._post(id_, body["message"], id_)} if forum else {}
        return self.described(id_) | first

    def _add(self, channel, user):
        thread = self.threads[channel]
        self._need(channel, "send_messages_in_threads", NO_ACCESS)
        self._need_active(channel)
        if thread.private and not thread.invitable:
            self._need(channel, "manage_threads", NO_ACCESS)
        thread.members.add(user)

    def _edit_thread(self, channel, body):
        if (thread := self.threads.get(channel)) is None:
            raise Refused(*NOT_ALLOWED)
        if thread.locked or "locked" in body:
            self._need(channel, "manage_threads")
        if body.get("archived", True):
            self._need_active(channel)
        vars(thread).update(body)
        return self.described(channel)
