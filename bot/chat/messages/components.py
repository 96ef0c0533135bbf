"""A message's components, as the JSON that Discord takes.

Clicks are routed by their address, so discord.py's objects for buttons would do nothing here but
be turned into this JSON, at a cost in time and in cycles for the collector.
"""

from collections.abc import Sequence
from itertools import count
from typing import Any

import discord
from discord import ButtonStyle, ComponentType

from bot.chat.address import Address
from bot.chat.widgets import Button, Choice, Menu, Row, Tone, clipped

Component = dict[str, Any]

_LABEL, _CHOICE, _PLACEHOLDER = 80, 100, 150
_PROMPT_COLOUR = 0xFAD65A
_ROW, _BUTTON = ComponentType.action_row.value, ComponentType.button.value
_STYLES = {
    Tone.PLAIN: ButtonStyle.secondary.value,
    Tone.LEAD: ButtonStyle.primary.value,
    Tone.COMMIT: ButtonStyle.success.value,
    Tone.DANGER: ButtonStyle.danger.value,
    Tone.BACK: ButtonStyle.secondary.value,
}


def text(content: str) -> Component:
    return {"type": ComponentType.text_display.value, "content": content}


def boxed(content: str) -> Component:
    box = {"type": ComponentType.container.value, "accent_color": _PROMPT_COLOUR, "spoiler": False}
    return box | {"components": [text(content)]}


def gallery(pictures: Sequence[discord.File]) -> Component:
    items = [
        {"media": {"url": picture.uri}, "spoiler": False}
        | ({"description": picture.description} if picture.description else {})
        for picture in pictures
    ]
    return {"type": ComponentType.media_gallery.value, "items": items}


def attached(file: discord.File) -> Component:
    return {"type": ComponentType.file.value, "file": {"url": file.uri}, "spoiler": False}


def action_rows(rows: Sequence[Row[Address]]) -> list[Component]:
    places = count()
    return [
        {
            "type": _ROW,
            "components": [_select(row, next(places))]
            if isinstance(row, Menu)
            else [_button(button, next(places)) for button in row],
        }
        for row in rows
        if row
    ]


def _button(button: Button[Address], place: int) -> Component:
    return {
        "type": _BUTTON,
        "style": _STYLES[button.tone],
        "disabled": False,
        "label": clipped(button.label, _LABEL),
        "custom_id": button.to.custom_id(place),
    }


def _select(menu: Menu[Address], place: int) -> Component:
    kind = ComponentType.user_select if menu.of_people else ComponentType.select
    select = {
        "type": kind.value,
        "custom_id": menu.to.custom_id(place),
        "min_values": 1,
        "max_values": menu.most,
        "disabled": False,
        "required": not menu.of_people,
        "placeholder": clipped(menu.placeholder, _PLACEHOLDER),
    }
    return select if menu.of_people else select | {"options": list(map(_option, menu.choices))}


def _option(choice: Choice) -> Component:
    option = {
        "label": clipped(choice.label, _CHOICE),
        "value": choice.step,
        "default": choice.picked,
    }
    if choice.description:
        option["description"] = clipped(choice.description, _CHOICE)
    return option
