"""Work that simcord's preview repeats at every change, until each takes half a second."""

from functools import lru_cache
from typing import Any

from msgspec import json
from simcord.preview import _component_projection, _messages, _snapshot
from simcord.preview._markdown import markdown_tokens
from simcord.preview._queries import _message_navigation


def take() -> None:
    """Parse each text once, and list no messages for the sidebar, which the demo hides."""
    vars(_messages)["markdown_tokens"] = _tokens
    vars(_component_projection)["markdown_tokens"] = _tokens
    vars(_snapshot)["_message_navigation"] = _no_index


def _no_index(preview: Any, page: Any, visible: Any) -> Any:
    return _message_navigation(preview, page, [])


def _tokens(text: Any, profile: str = "message", *, context: Any = None) -> Any:
    return json.decode(_parsed(text, profile, json.encode(context)))


@lru_cache(maxsize=1024)
def _parsed(text: Any, profile: str, context: bytes) -> bytes:
    return json.encode(markdown_tokens(text, profile, context=json.decode(context)))
