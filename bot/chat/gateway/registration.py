"""Telling Discord about the slash commands, only when they or their translations have changed."""

import logging
from collections.abc import Iterable, Mapping
from typing import Any

import discord
from discord import app_commands
from discord.http import Route

from bot.chat.messages.localizations import localized

_log = logging.getLogger(__name__)

# Discord adds ids and versions, and leaves out whatever is empty or false.
_COMPARED = (
    "name",
    "name_localizations",
    "description",
    "description_localizations",
    "type",
    "contexts",
    "integration_types",
    "default_member_permissions",
    "nsfw",
    "required",
    "autocomplete",
    "channel_types",
    "value",
    "min_value",
    "max_value",
    "min_length",
    "max_length",
)
_ENTRY_POINT = 4
"""The type of the command that Discord adds once Activities are on. It refuses a list without."""


async def register(tree: app_commands.CommandTree[discord.Client]) -> None:
    http, application = tree.client.http, tree.client.application_id
    assert application is not None
    route = Route("GET", "/applications/{application_id}/commands", application_id=application)
    registered = await http.request(route, params={"with_localizations": "true"})
    kept = [command for command in registered if command.get("type") == _ENTRY_POINT]
    wanted = [*(localized(each.to_dict(tree)) for each in tree.get_commands()), *kept]
    if _outline(registered) != _outline(wanted):
        await http.bulk_upsert_global_commands(application, wanted)
        _log.info("registered the slash commands")


def _outline(commands: Iterable[Mapping[str, Any]]) -> dict[object, object]:
    return {(command.get("type"), command["name"]): _essence(command) for command in commands}


def _essence(part: Mapping[str, Any]) -> dict[str, object]:
    stated = {key: value for key in _COMPARED if (value := part.get(key)) not in (None, [], {})}
    essence: dict[str, object] = {key: v for key, v in stated.items() if v is not False}
    # Discord gives these back as text, and in an order of its own.
    if "default_member_permissions" in essence:
        essence["default_member_permissions"] = int(part["default_member_permissions"])
    essence["channel_types"] = sorted(stated.get("channel_types") or ())
    for key in ("options", "choices"):
        essence[key] = [_essence(child) for child in part.get(key) or ()]
    return essence
