"""The forms in which the stand-in answers."""

from aiohttp import web
from msgspec import json

BOT = {"id": "7", "username": "Warpost", "discriminator": "0", "avatar": None, "bot": True}


class Refused(Exception):
    def __init__(self, status, code):
        self.status, self.code = status, code


def answer(body, status=200):
    if body is None:
        return web.Response(status=204)
    # discord.py takes a 429 without `Via` for a ban, and JSON only without a charset.
    headers = {"Content-Type": "application/json", "Via": "stand-in"}
    return web.Response(body=json.encode(body), status=status, headers=headers)


def person(user):
    return BOT | {"id": str(user), "username": f"User {user}", "bot": False}


def message(id_, channel, body, *, whole=True):
    found = {"id": str(id_), "channel_id": str(channel), "author": BOT, "type": 0}
    found |= {"content": body.get("content") or "", "flags": body.get("flags") or 0}
    found |= {"mentions": [], "mention_roles": []}
    if whole:
        files = [{"size": 1, "url": "", "proxy_url": ""} | a for a in body.get("attachments", ())]
        found |= {key: body.get(key) or [] for key in ("embeds", "components")}
        found |= {"attachments": files}
    return found | {"timestamp": "2030-01-01T00:00:00+00:00", "edited_timestamp": None}
