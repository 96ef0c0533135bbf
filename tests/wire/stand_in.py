"""A small stand-in for Discord's REST API and gateway, on loopback.

The bot has exactly the permissions of its invite link. With `limits`, Discord's rate limits and
delays hold too.
"""

import asyncio
import re
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from itertools import count
from time import perf_counter

from aiohttp import WSMsgType, web
from discord import Permissions
from discord.utils import time_snowflake
from msgspec import json

from tests.wire.answers import BOT, Refused, answer, message, person
from tests.wire.channels import Channels

TOKEN = "the.right.token"
PEOPLES_PERMISSIONS = str(2**53 - 1 - 8 - 8192)
"""Neither Administrator nor Manage Messages."""
HOST = 8
APPLICATION = {"id": "7", "name": "Warpost", "description": "", "icon": None, "verify_key": ""}
APPLICATION |= {"bot_public": True, "bot_require_code_grant": False, "owner": person(HOST)}
EPHEMERAL, ENTRY_POINT = 64, 4
RESET, HANG, GLOBAL = "reset", "hang", "global"
_TO_ACKNOWLEDGE = 3


@dataclass
class Interaction:
    channel: int
    token: str = ""
    sent: float = field(default_factory=perf_counter)
    acknowledged: float | None = None
    answer: asyncio.Future = field(default_factory=asyncio.Future)
    """The first reply that has something in it."""


class StandIn:
    def __init__(self, guilds=(1,), shards=1, *, remembers=True, limits=None):
        self.guilds, self.shards, self.remembers, self.limits = guilds, shards, remembers, limits
        self.requests, self.commands, self.faults = [], [], []
        self.interactions, self.sockets, self._overheard = {}, {}, {}
        self.logins = {"total": 1000, "remaining": 999, "reset_after": 86_400_000}
        self.retry_after = 0.05
        self._ids, self._sequence = count(time_snowflake(datetime.now(UTC))), count(1)
        self.channels = Channels(guilds[0], self._ids, remembers=remembers)
        self.posts, self.threads = self.channels.posts, self.channels.threads

    async def __aenter__(self):
        application = web.Application(client_max_size=25 * 2**20)
        application.add_routes([web.get("/gateway", self._gateway)])
        application.add_routes([web.route("*", "/api/{path:.*}", self._rest)])
        self._runner = web.AppRunner(application, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *failure):
        await self._runner.cleanup()

    def environment(self, data):
        return {
            "DISCORD_TOKEN": TOKEN,
            "WARPOST_DATA": str(data),
            "WARPOST_API_URL": f"http://{self.address}/api",
            "WARPOST_GATEWAY_URL": f"ws://{self.address}/gateway",
        }

    def fail(self, pattern, status, code=0, times=1):
        """Answer the next requests that match, such as "POST channels/", with a fault."""
        self.faults += [(pattern, status, code)] * times

    def overhear(self, interaction, *, channel_too=False):
        """Return a list that is given the requests that answer an interaction, as they come."""
        self._overheard[interaction.token] = requests = []
        if channel_too:
            self._overheard[str(interaction.channel)] = requests
        return requests

    async def _gateway(self, request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            payload = frame.json() if frame.type is WSMsgType.TEXT else {"op": None}
            if payload["op"] == 1:
                await socket.send_json({"op": 11})
            elif payload["op"] == 2:
                await self._welcome(socket, payload["d"]["shard"][0])
            elif payload["op"] == 6:
                await self._dispatch(socket, "RESUMED", {})
                self.sockets[int(payload["d"]["session_id"])] = socket
        return socket

    async def _welcome(self, socket, shard):
        own = [str(guild) for guild in self.guilds if (guild >> 22) % self.shards == shard]
        ready = {"user": BOT, "session_id": str(shard), "shard": [shard, self.shards]}
        ready |= {"resume_gateway_url": f"ws://{self.address}/gateway"}
        ready |= {"guilds": [{"id": guild, "unavailable": True} for guild in own]}
        await self._dispatch(socket, "READY", ready | {"application": {"id": "7", "flags": 0}})
        for guild in own:
            rooms = [self.channels.described(channel) for channel in self.channels.types]
            rooms = rooms if int(guild) == self.channels.guild else []
            everyone = {"id": guild, "name": "@everyone"}
            everyone |= {"permissions": str(Permissions(view_channel=True).value)}
            role = {"id": "6", "name": "Warpost", "permissions": str(self.channels.granted.value)}
            created = {"id": guild, "unavailable": False, "channels": rooms}
            created |= {"roles": [everyone, role]}
            created |= {"members": [{"user": BOT, "roles": ["6"], "flags": 0}]}
            await self._dispatch(socket, "GUILD_CREATE", created)
        self.sockets[shard] = socket

    async def end_session(self, shard):
        """The bot must identify anew, and is told nothing of what it has missed."""
        await self.sockets.pop(shard).send_json({"op": 9, "d": False})

    async def _dispatch(self, socket, event, data):
        frame = json.encode({"op": 0, "t": event, "s": next(self._sequence), "d": data})
        await socket.send_frame(frame, WSMsgType.TEXT)

    async def slash(self, guild, channel, user, name, /, **options):
        values = [
            {"name": key, "value": value, "type": {str: 3, int: 4, bool: 5}[type(value)]}
            for key, value in options.items()
        ]
        command, _, sub = name.partition(" ")
        values = [{"name": sub, "type": 1, "options": values}] if sub else values
        data = {"id": "1", "type": 1, "name": command, "options": values}
        return await self._interact(guild, channel, user, {"type": 2, "data": data})

    async def click(self, guild, channel, user, custom_id, *, public=False):
        clicked = self._message(channel, {"flags": 0 if public else EPHEMERAL})
        data = {"custom_id": custom_id, "component_type": 2}
        return await self._interact(
            guild, channel, user, {"type": 3, "data": data, "message": clicked}
        )

    async def _interact(self, guild, channel, user, payload):
        id_ = str(next(self._ids))
        member = {"user": person(user), "roles": [], "flags": 0, "permissions": PEOPLES_PERMISSIONS}
        payload |= {"id": id_, "token": f"token-{id_}", "version": 1, "application_id": "7"}
        payload |= {"guild_id": str(guild), "member": member}
        payload |= {"channel": self.channels.described(channel)}
        payload |= {"app_permissions": str(self.channels.permissions(channel).value)}
        payload |= {"attachment_size_limit": 10 * 2**20}
        self.interactions[f"token-{id_}"] = interaction = Interaction(channel, f"token-{id_}")
        await self._dispatch(
            self.sockets[(guild >> 22) % self.shards], "INTERACTION_CREATE", payload
        )
        return interaction

    def _message(self, channel, body):
        return message(next(self._ids), channel, body, whole=self.remembers)

    async def _rest(self, request):
        try:
            line, body = f"{request.method} {request.match_info['path']}", await self._body(request)
        except ConnectionResetError:  # The bot was killed in the middle of it.
            return web.Response()
        if self.remembers:
            self.requests.append((line, body))
        if fault := next((fault for fault in self.faults if re.match(fault[0], line)), None):
            self.faults.remove(fault)
            return await self._fault(request, *fault[1:])
        parts = request.match_info["path"].split("/")
        for whose in self._overheard.keys() & parts[1:3]:
            self._overheard[whose].append((line, body))
        respond = partial(self._respond, request, parts, body)
        if self.limits is None:
            return await respond()
        return await self.limits.guard(request.method, parts, body, respond)

    async def _respond(self, request, parts, body):
        try:
            return answer(self._call(request, parts, body))
        except Refused as refusal:
            return answer({"message": "Refused", "code": refusal.code}, refusal.status)

    def _call(self, request, parts, body):
        if parts[0] in ("interactions", "webhooks"):
            deleted = request.method == "DELETE"
            reply = self._reply(parts, {"deleted": True} if deleted else body)
            return None if deleted else reply
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            raise Refused(401, 0)
        match request.method, parts:
            case method, ["channels", channel, *path]:
                return self.channels.call(method, int(channel), path, request.query, body)
            case "GET", ["guilds", _, "members", user]:
                return {"user": person(user), "roles": [], "flags": 0}
            case "GET", ["guilds", _, "threads", "active"]:
                return {"threads": list(map(self.channels.described, self.threads)), "members": []}
            case "PUT", ["applications", _, "commands"]:
                self._register(body)
        limit = self.logins | {"max_concurrency": 1}
        gateway = {"url": f"ws://{self.address}/gateway", "shards": self.shards}
        granted = str(self.channels.granted.value)
        known = {
            "users/@me": BOT,
            "users/@me/guilds": [{"id": str(g), "permissions": granted} for g in self.guilds],
            "oauth2/applications/@me": APPLICATION,
            "gateway/bot": gateway | {"session_start_limit": limit},
            "applications/7/commands": self.commands,
        }
        return known["/".join(parts)]

    def _register(self, commands):
        had, has = (any(c["type"] == ENTRY_POINT for c in cs) for cs in (self.commands, commands))
        if had and not has:
            raise Refused(400, 50240)
        self.commands = [command | {"id": "1", "application_id": "7"} for command in commands]

    async def _body(self, request):
        raw = await request.read()
        # Parsing that header would take a sixth of the stand-in's time, on the bot's own cores.
        if not request.headers.get("Content-Type", "").startswith("multipart/form-data"):
            return json.decode(raw or "{}")
        # The first part is the JSON, on one line. The others are files.
        start = raw.index(b"\r\n\r\n") + 4
        return json.decode(raw[start : raw.index(b"\r\n", start)]) | {"uploaded": len(raw)}

    async def _fault(self, request, status, code):
        if status == HANG:
            await asyncio.sleep(60)
        if status in (RESET, HANG):
            request.transport.abort()
            return web.Response()
        fault = {"message": "A fault", "code": code, "retry_after": self.retry_after}
        return answer(fault | {"global": True}, 429) if status == GLOBAL else answer(fault, status)

    def _reply(self, parts, body):
        interaction = self.interactions.get(parts[2]) or Interaction(0)
        if interaction.acknowledged is None:
            if self.limits and perf_counter() - interaction.sent > _TO_ACKNOWLEDGE:
                self.limits.refused.append("acknowledgement")
                raise Refused(404, 10062)
            interaction.acknowledged = perf_counter()
        content = body.get("data", {}) if parts[0] == "interactions" else body
        if content.keys() - {"flags"} and not interaction.answer.done():
            interaction.answer.set_result(content)
        if parts[0] == "interactions":
            return {"interaction": {"id": parts[1], "type": 2}}
        return self._message(interaction.channel, content)


def said(reply):
    shown = (part["content"] for part in parts_of(reply) if "content" in part)
    return "\n".join([reply.get("content") or "", *shown]).strip()


def parts_of(parent):
    for part in parent.get("components") or ():
        yield part
        yield from parts_of(part)


def button(reply, label):
    found = (part["custom_id"] for part in parts_of(reply) if part.get("label") == label)
    return next(found, None)
