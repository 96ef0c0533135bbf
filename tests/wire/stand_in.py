"""A small stand-in for Discord's REST API and gateway, on loopback."""

import asyncio
import json
import re
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import count
from time import perf_counter

from aiohttp import WSMsgType, web
from discord.utils import time_snowflake

TOKEN = "the.right.token"
ALL_PERMISSIONS = str(2**53 - 1 - 8 - 8192)
"""Neither Administrator nor Manage Messages."""
BOT = {"id": "7", "username": "Warpost", "discriminator": "0", "avatar": None, "bot": True}
APPLICATION = {"id": "7", "name": "Warpost", "description": "", "icon": None, "verify_key": ""}
APPLICATION |= {"bot_public": True, "bot_require_code_grant": False, "owner": BOT}
EPHEMERAL = 64
RESET, HANG, GLOBAL = "reset", "hang", "global"


def answer(body, status=200):
    # discord.py takes a 429 without `Via` for a ban, and JSON only without a charset.
    headers = {"Content-Type": "application/json", "Via": "stand-in"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


@dataclass
class Interaction:
    channel: int
    sent: float = field(default_factory=perf_counter)
    acknowledged: float | None = None
    answer: asyncio.Future = field(default_factory=asyncio.Future)
    """The first reply that has something in it."""


class StandIn:
    def __init__(self, guilds=(1,), shards=1, *, remembers=True):
        self.guilds, self.shards, self.remembers = guilds, shards, remembers
        self.permissions = ALL_PERMISSIONS
        self.posts = defaultdict(list)
        self.requests, self.commands, self.faults = [], [], []
        self.interactions, self.sockets = {}, {}
        self.logins = {"total": 1000, "remaining": 999, "reset_after": 86_400_000}
        self.retry_after = 0.05
        self.on_post = lambda channel: None
        self.channels, self.threads = [], {}
        """The ids of each server's channels, if it is to know any; and the threads, by their id."""
        self.limits = None
        self._ids, self._sequence = count(time_snowflake(datetime.now(UTC))), count(1)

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
            rooms = [
                {"id": str(c), "type": 0, "name": "room", "position": 0} for c in self.channels
            ]
            everyone = {"id": guild, "name": "@everyone", "permissions": ALL_PERMISSIONS}
            created = {"id": guild, "unavailable": False, "channels": rooms, "roles": [everyone]}
            await self._dispatch(socket, "GUILD_CREATE", created)
        self.sockets[shard] = socket

    async def _dispatch(self, socket, event, data):
        await socket.send_json({"op": 0, "t": event, "s": next(self._sequence), "d": data})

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
        message = self._message(channel, {"flags": 0 if public else EPHEMERAL})
        data = {"custom_id": custom_id, "component_type": 2}
        return await self._interact(
            guild, channel, user, {"type": 3, "data": data, "message": message}
        )

    async def _interact(self, guild, channel, user, payload):
        id_, person = str(next(self._ids)), BOT | {"id": str(user), "username": f"User {user}"}
        member = {"user": person | {"bot": False}, "roles": [], "flags": 0}
        payload |= {"id": id_, "token": f"token-{id_}", "version": 1, "application_id": "7"}
        payload |= {"guild_id": str(guild), "member": member | {"permissions": ALL_PERMISSIONS}}
        payload |= {"channel": {"id": str(channel), "type": 0, "name": "room", "position": 0}}
        payload |= {"app_permissions": ALL_PERMISSIONS, "attachment_size_limit": 10 * 2**20}
        self.interactions[f"token-{id_}"] = interaction = Interaction(channel)
        await self._dispatch(
            self.sockets[(guild >> 22) % self.shards], "INTERACTION_CREATE", payload
        )
        return interaction

    def _message(self, channel, body):
        message = {"id": str(next(self._ids)), "channel_id": str(channel), "author": BOT, "type": 0}
        message |= {"content": body.get("content") or "", "flags": body.get("flags") or 0}
        message |= {"mentions": [], "mention_roles": []}
        if self.remembers:
            files = [
                {"size": 1, "url": "", "proxy_url": ""} | a for a in body.get("attachments", ())
            ]
            message |= {key: body.get(key) or [] for key in ("embeds", "components")}
            message |= {"attachments": files}
        return message | {"timestamp": "2030-01-01T00:00:00+00:00", "edited_timestamp": None}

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
        if request.method == "DELETE":
            self._reply(parts, {"deleted": True})
            return web.Response(status=204)
        if parts[0] in ("interactions", "webhooks"):
            return answer(self._reply(parts, body))
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            return answer({"message": "401: Unauthorized", "code": 0}, 401)
        if parts[0] == "channels" and self.limits:
            return self.limits.guard(
                request.method, parts, lambda: self._channel(request, parts, body)
            )
        if parts[0] == "channels":
            return self._channel(request, parts, body)
        if request.method == "PUT":
            self.commands = [c | {"id": "1", "application_id": "7"} for c in body]
        limit = self.logins | {"max_concurrency": 1}
        gateway = {"url": f"ws://{self.address}/gateway", "shards": self.shards}
        known = {
            "users/@me": BOT,
            "users/@me/guilds": [
                {"id": str(g), "permissions": self.permissions} for g in self.guilds
            ],
            "oauth2/applications/@me": APPLICATION,
            "gateway/bot": gateway | {"session_start_limit": limit},
            "applications/7/commands": self.commands,
        }
        return answer(known["/".join(parts)])

    def _channel(self, request, parts, body):
        channel = int(parts[1])
        match request.method, parts[2:]:
            case "GET", ["messages"]:
                posts = [post["message"] for post in reversed(self.posts[channel])]
                return answer([m for m in posts if int(m["id"]) > int(request.query["after"])])
            case "GET", [] if self.channels and channel not in [*self.channels, *self.threads]:
                return answer({"message": "Unknown Channel", "code": 10003}, 404)
            case "GET", _:
                return answer({"id": parts[1], "type": 0})
            case "POST", ["messages"]:
                return answer(self._post(channel, body))
            case "POST", ["messages", message, "threads"] if int(message) in self.threads:
                return answer({"message": "A thread exists", "code": 160004}, 400)
            case "POST", ["messages", message, "threads"]:
                self.threads[int(message)] = {"name": body["name"], "members": set()}
                self.on_post(int(message))
            case "PUT", ["thread-members", user]:
                self.threads[channel]["members"].add(int(user))
        return answer(self._message(channel, body))

    async def _body(self, request):
        raw = await request.read()
        if request.content_type != "multipart/form-data":
            return json.loads(raw or "{}")
        # The first part is the JSON, on one line. The others are files.
        start = raw.index(b"\r\n\r\n") + 4
        return json.loads(raw[start : raw.index(b"\r\n", start)]) | {"uploaded": len(raw)}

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
            interaction.acknowledged = perf_counter()
        content = body.get("data", {}) if parts[0] == "interactions" else body
        if content.keys() - {"flags"} and not interaction.answer.done():
            interaction.answer.set_result(content)
        message = self._message(interaction.channel, content)
        return (
            {"interaction": {"id": parts[1], "type": 2}} if parts[0] == "interactions" else message
        )

    def _post(self, channel, body):
        """Like Discord, give the earlier message for a nonce that it has seen."""
        earlier = (post for post in self.posts[channel] if post["nonce"] == body["nonce"])
        if not (post := next(earlier, None) if body["enforce_nonce"] else None):
            post = body | {"message": self._message(channel, body)}
            self.posts[channel] += [post] * self.remembers
            self.on_post(channel)
        return post["message"]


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
