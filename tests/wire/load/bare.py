"""A bare discord.py bot, with no game, database or picture: the least that the clicks can cost.

It makes the requests that Warpost made for a click of the same kind, with the same text and
components and a file of the same size. Those are all built before the first click.
"""

import gc
import json
import os
import sys
from io import BytesIO
from pathlib import Path

import discord
import uvloop
from discord import ui

from bot.chat.discord_internals import set_addresses

_LAID_OUT = discord.MessageFlags(components_v2=True).value


def _item(part):
    inner = [_item(each) for each in part.get("components", ())]
    match discord.ComponentType(part["type"]).name:
        case "action_row":
            return ui.ActionRow(*inner)
        case "container":
            return ui.Container(*inner, accent_colour=part["accent_color"])
        case "text_display":
            return ui.TextDisplay(part["content"])
        case "media_gallery":
            shown = [(each["media"]["url"], each["description"]) for each in part["items"]]
            return ui.MediaGallery(*(discord.MediaGalleryItem(u, description=d) for u, d in shown))
        case "button":
            style = discord.ButtonStyle(part["style"])
            return ui.Button(label=part["label"], custom_id=part["custom_id"], style=style)
    options = [discord.SelectOption(**option) for option in part["options"]]
    return ui.Select(custom_id=part["custom_id"], placeholder=part["placeholder"], options=options)


def _view(message):
    if not (parts := message.get("components")):
        return None
    if message.get("flags", 0) & _LAID_OUT:
        view = ui.LayoutView(timeout=None)
        items = map(_item, parts)
    else:
        view = ui.View(timeout=None)
        items = [_item(part) for row in parts for part in row["components"]]
        rows = [number for number, row in enumerate(parts) for _ in row["components"]]
        for item, row in zip(items, rows, strict=True):
            item.row = row
    for item in items:
        view.add_item(item)
    view.stop()
    return view


class Request:
    def __init__(self, line, body):
        self._method, self._place = line.split("/")[0].split()
        self._type, message = body.get("type"), body.get("data", body)
        fixed = {"content": message.get("content"), "view": _view(message)}
        self._parts = {name: part for name, part in fixed.items() if part}
        self._files = message.get("attachments") or ()
        self._data = os.urandom(max(0, body.get("uploaded", 0) - len(json.dumps(body))))

    async def make(self, interaction):
        parts, response = self._parts, interaction.response
        channel = interaction.client.get_partial_messageable(interaction.channel_id)
        files = [
            discord.File(BytesIO(self._data), file["filename"], description=file.get("description"))
            for file in self._files
        ]
        new = parts | {"files": files} if files else parts
        match self._method, self._place, self._type:
            case "POST", "interactions", 4:
                await response.send_message(ephemeral=True, **new)
            case "POST", "interactions", 6:
                await response.defer()
            case "POST", "interactions", 7:
                await response.edit_message(attachments=files, **parts)
            case "POST", "webhooks", _:
                await interaction.followup.send(ephemeral=True, **new)
            case "PATCH", "webhooks", _:
                await interaction.edit_original_response(attachments=files, **parts)
            case "DELETE", "webhooks", _:
                await interaction.delete_original_response()
            case "POST", "channels", _:
                await channel.send(**new)
            case "PATCH", "channels", _:
                await channel.get_partial_message(1).edit(**{"view": None} | parts)
            case unknown:
                raise ValueError(unknown)


async def serve(templates, answers):
    discord.utils.setup_logging()
    set_addresses(os.environ["WARPOST_API_URL"], os.environ["WARPOST_GATEWAY_URL"])
    requests = {kind: [Request(*made) for made in answer] for kind, answer in answers.items()}
    client = discord.AutoShardedClient(
        intents=discord.Intents(guilds=True), max_messages=None, guild_ready_timeout=0.5
    )

    @client.event
    async def on_interaction(interaction):
        _, table, rest = interaction.data["custom_id"].split(":", 2)
        for request in requests[f"{int(table) % templates}:{rest}"]:
            await request.make(interaction)

    gc.freeze()
    await client.start(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    uvloop.run(serve(**json.loads(Path(sys.argv[1]).read_text())))
