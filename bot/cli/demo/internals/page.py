"""The page's server: simcord's preview, changed so that it turns no press down."""

import asyncio
import math
from collections import Counter
from collections.abc import Mapping, Sequence
from importlib.resources import files
from io import BytesIO
from typing import Any, Protocol
from zlib import crc32

from aiohttp import web
from msgspec import json
from PIL import Image
from simcord.actors import MemberActor
from simcord.backend.access import can_access_channel
from simcord.builders import ChannelHandle
from simcord.components import walk_components
from simcord.preview import Preview
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

from bot.cli.demo.internals import acting, shortcuts
from bot.cli.demo.internals.simulator import Simulator
from render.language.catalogues import LANGUAGES, own_name

_PRESSES = {"click": 2, "select": 3}
"""Each with Discord's number for the type of component that it is made on."""
_ANSWERED_AT_THE_END = {*_PRESSES, "run_command", "send_message"}
_SCRIPTS = {"/actions.js", "/select-drafts.js", "/session.js", "/timeline.js"}
_PICTURES = {"image/png", "image/gif", "image/webp", "image/jpeg"}


class _Server(PreviewServer):
    async def _static(self, request: web.Request) -> web.Response:
        """Each of our scripts stands in for simcord's, which it imports as `NAME?simcord`."""
        response: web.Response = await super()._static(request)
        ours = files(__package__) / "static" / request.path[1:]
        if request.path in _SCRIPTS and "simcord" not in request.query:
            response.text = ours.read_text("utf-8")
        elif request.path == "/preview.css":
            response.text = f"{response.text}\n{ours.read_text('utf-8')}"
        return response


class Shown(Protocol):
    """What the page needs of the demo's server."""

    simulator: Simulator

    @property
    def viewers(self) -> Sequence[MemberActor]: ...

    @property
    def language(self) -> str: ...

    @property
    def locale(self) -> str: ...

    async def set_language(self, code: str) -> None: ...


class Page(Preview):
    # A tab in the background may be silent for hours, and one that crashed never says goodbye.
    _PAGE_LEASE_SECONDS, _MAX_PAGES = math.inf, 1000

    def __init__(self, room: Shown, channel: ChannelHandle, port: int) -> None:
        super().__init__(
            room.simulator,
            channel,
            tuple(room.viewers),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale=room.locale,
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=port,
        )
        shortcuts.take()
        self._demo, self._simulator, self._room = room, room.simulator, channel
        self._server = _Server(self, port)
        self._one_at_a_time = asyncio.Lock()
        self._shown: dict[str, int] = {}
        """By tab: how many changes it has been shown."""
        self._picks: Counter[tuple[str, str]] = Counter()
        """By tab and message."""

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        """simcord refuses an action during another, and from a tab that lacks the latest news."""
        async with self._one_at_a_time:
            tab = self._get_page(context_id)
            if isinstance(body, Mapping):
                body = {**body, "published_revision": tab.revision}
                if language := body.get("language"):
                    await self._demo.set_language(str(language))
                    self.locale = self._demo.locale
                if body.get("kind") in _ANSWERED_AT_THE_END:
                    tab.window_end_id = None
            # simcord has one channel for all tabs, in which it runs their commands.
            self.channel = self._channels().get(tab.channel_id, self._room)
            try:
                return await super()._action(context_id, body)
            finally:
                self.channel = self._room

    def _channels(self) -> dict[int, ChannelHandle]:
        """Return the server's channels, each followed by its threads."""
        assert self._room.guild is not None
        channels = self._room.guild.channels.values()
        return {each.id: each for channel in channels for each in (channel, *channel.threads)}

    def _open_to(self, viewer: Any) -> dict[int, ChannelHandle]:
        """Return the channels that somebody may see, which leaves out others' private threads."""
        channels = self._channels().items()
        return {n: each for n, each in channels if can_access_channel(self._simulator, n, viewer)}

    def _prepare_action(self, page: _Page, kind: str, body: Mapping[str, Any]) -> Any:
        """Send the control that was pressed, whatever is in its place by now."""
        if kind == "viewer":
            viewer = self._viewer(body.get("viewer_id"))
            wanted = int(body.get("channel_id", page.channel_id))
            page.channel_id = wanted if wanted in self._open_to(viewer) else self._room.id
        custom_id = ":".join(str(body.get("control_key")).split(":")[4:])
        if kind not in _PRESSES or not custom_id:
            return super()._prepare_action(page, kind, body)
        message = self._target_message(page, int(body["target_id"]))
        data = {"custom_id": custom_id, "component_type": _PRESSES[kind]}
        if kind == "select":
            data["values"] = body.get("values")
            self._picks[page.id, str(message.id)] += 1
        return lambda action, cursor: self._run_interaction_action(
            page, action, cursor, acting.press(page.viewer, message, data)
        )

    def _page_payload(self, page: _Page) -> dict[str, Any]:
        if self._shown.get(page.id) != self._simulator.changes():
            self._publish(page, reason="refresh")
        channels = [
            {"id": str(n), "name": each.name} for n, each in self._open_to(page.viewer).items()
        ]
        languages = [{"id": code, "name": own_name(code)} for code in LANGUAGES]
        return {
            **super()._page_payload(page),
            "demoChannels": channels,
            "demoLanguages": languages,
            "demoLanguage": self._demo.language,
        }

    def _publish_message_pages(self, *, reason: str = "action") -> None:
        """Other tabs are brought up to date when they ask."""
        if self._action_page is not None:
            self._publish(self._action_page)

    def _publish(self, page: _Page, *, reason: Any = "action") -> None:
        self._shown[page.id] = self._simulator.changes()
        self._advance_presentation_time()
        super()._publish(page, reason=reason)
        for message_id, message in page.snapshot["messages"].items():
            self._name_controls(message_id, message, self._picks[page.id, message_id])
        self._measure_pictures(page)

    @staticmethod
    def _name_controls(message_id: str, message: dict[str, Any], picks: int) -> None:
        """simcord names a control by its place, and a menu keeps its pick as long as its name.

        A menu of people keeps simcord's name, under which that lists whom it offers.
        """
        for control in walk_components(message["components"]):
            if "custom_id" in control and control["type"] in _PRESSES.values():
                version = crc32(json.encode([picks, control])) if "options" in control else 0
                name = f"message:{message_id}:component:{version}:{control['custom_id']}"
                control["control_key"] = name

    def _measure_pictures(self, page: _Page) -> None:
        """So that the page can keep a picture's place free while it loads."""
        for asset in page.assets.values():
            if asset.digest and asset.contentType in _PICTURES and not asset.validated:
                with Image.open(BytesIO(self._blobs[asset.digest].data)) as picture:
                    asset.width, asset.height = picture.size
                asset.validated = True

    async def _prepare_asset(
        self, context_id: str | None, asset_id: str, **wishes: Any
    ) -> tuple[str, bytes, str]:
        """Every file is the bot's own, so none needs simcord's slow check in another process."""
        return await super()._prepare_asset(context_id, asset_id, download=True)
