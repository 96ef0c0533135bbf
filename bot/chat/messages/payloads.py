"""A message in the form that discord.py sends, within Discord's limits.

No word goes into an embed, which people with link previews off never see. A public message is
classic, since a mention in any other gives an empty push notification. A panel is laid out in
components, which put its question between the picture and the buttons.
"""

import re
from collections.abc import Sequence
from io import BytesIO
from typing import Any

import discord
from discord import ui

from bot.chat.discord_internals import Upload, Written
from bot.chat.messages import components
from bot.chat.widgets import CONTENT_LENGTH, LAID_OUT_LENGTH, Message, clipped

_QUOTED_END = re.compile(r"(?:^>.*\n?)+\Z", re.MULTILINE)


def is_panel(message: Message) -> bool:
    return bool(message.prompt or (message.pictures and message.rows))


def to_send(message: Message, *, laid_out: bool = False) -> dict[str, Any]:
    parts = to_replace(message, laid_out=laid_out)
    parts["files"] = parts.pop("attachments")
    return {name: part for name, part in parts.items() if part}


def to_replace(message: Message, *, laid_out: bool = False) -> dict[str, Any]:
    """Return an edit that leaves nothing of the old message. Once laid out, it must stay so."""
    pictures = [
        Upload(BytesIO(picture.data), f"warpost-{n}{picture.suffix}", description=picture.alt_text)
        for n, picture in enumerate(message.pictures, 1)
    ]
    files = [Upload(BytesIO(file.data), file.name) for file in message.files]
    if not laid_out:
        return {**to_reword(message), "attachments": [*pictures, *files]}
    view = _layout(message, pictures, files)
    return {"content": None, "embeds": [], "view": view, "attachments": [*pictures, *files]}


def to_reword(message: Message) -> dict[str, Any]:
    """Return an edit of a classic message that leaves its files alone."""
    users = [discord.Object(user) for user in dict.fromkeys(message.notify)]
    roles = [discord.Object(message.role)] if message.role else False
    return {
        **to_rebutton(message),
        "content": _classic_text(message) or None,
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, users=users, roles=roles, replied_user=False
        ),
    }


def to_rebutton(message: Message) -> dict[str, Any]:
    """Posts of an earlier release have their prompt in an embed, which goes with the buttons."""
    rows = components.action_rows(message.rows)
    return {"embeds": [], "view": Written(rows, laid_out=False) if rows else None}


def to_repeat(shown: discord.Message) -> dict[str, Any]:
    """Return an edit that gives a message the components that it has."""
    kind = ui.LayoutView if shown.flags.components_v2 else ui.View
    view = kind.from_message(shown, timeout=None)
    view.stop()
    users = [discord.Object(user.id) for user in shown.mentions]
    return {"view": view, "allowed_mentions": discord.AllowedMentions(users=users)}


def story_in(text: str) -> str:
    """Return a classic message's text without its prompt."""
    return _QUOTED_END.sub("", text).rstrip("\n")


def _prompt(message: Message) -> str:
    return "\n".join(filter(None, [message.prompt, message.footnote and f"-# {message.footnote}"]))


def _classic_text(message: Message) -> str:
    """A prompt that is too long loses its first lines, since it ends with its question."""
    story = clipped(message.content, CONTENT_LENGTH)
    quoted = [f"> {line}" for line in _prompt(message).splitlines()]
    while len(text := "\n".join(filter(None, [story, *quoted]))) > CONTENT_LENGTH:
        del quoted[0]
    return text


def _layout(
    message: Message, pictures: Sequence[discord.File], files: Sequence[discord.File]
) -> Written:
    prompt = clipped(_prompt(message), LAID_OUT_LENGTH - 1)
    story = clipped(message.content, LAID_OUT_LENGTH - len(prompt))
    told = [components.text(story)] if story else []
    shown = [components.gallery(pictures)] if pictures else []
    parts = [
        *(shown + told if message.captioned else told + shown),
        *map(components.attached, files),
        *([components.boxed(prompt)] if prompt else ()),
        *components.action_rows(message.rows),
    ]
    return Written(parts, laid_out=True)
