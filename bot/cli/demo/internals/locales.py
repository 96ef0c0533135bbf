"""The Discord language of the demo's players. simcord's is always English."""

from collections.abc import Callable
from typing import Any

from simcord import Env


def follow(simulator: Env, locale: Callable[[], str]) -> None:
    """Send it with each interaction, and show the commands in it, as Discord's client does."""
    backend, shown = simulator.backend, dict[tuple[str, str], Any]()
    visible = backend.visible_commands

    def stamp(event: str, payload: Any) -> None:
        if event == "INTERACTION_CREATE":
            payload["locale"] = locale()

    def localized_commands(**asked: Any) -> list[Any]:
        commands, now = visible(**asked), locale()
        for command in commands:
            if (command["id"], now) not in shown:
                shown[command["id"], now] = _localized(command, now)
        return [shown[command["id"], now] for command in commands]

    backend.subscribers.insert(0, stamp)
    vars(backend)["visible_commands"] = localized_commands


def _localized(part: dict[str, Any], locale: str) -> dict[str, Any]:
    own = dict(part)
    for key in ("name", "description"):
        if text := (part.get(f"{key}_localizations") or {}).get(locale):
            own[key] = text
    for key in ("options", "choices"):
        if part.get(key):
            own[key] = [_localized(child, locale) for child in part[key]]
    return own
