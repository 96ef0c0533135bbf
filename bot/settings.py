"""What a host sets in the environment."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple, Self
from urllib.parse import urlsplit

from storage.daily_backups import USUAL_DAYS

_MOST_BACKUP_DAYS, _LONGEST_SHOWN = 3650, 200
TOKEN_PLACE = "the Bot page of your application in Discord's Developer Portal"


class BadSetting(Exception):
    """The message is one sentence for the host."""


class Limits(NamedTuple):
    games_a_user: int = 50
    games_a_server: int = 2000
    clicks_a_second: int = 5
    """For one user, on average. Four seconds' worth may come at once. 0 is no limit."""
    threads_a_second: int = 3
    """Threads that the bot opens for games, on all servers together. 0 is no limit."""
    requests_a_second: int = 50
    """Discord's limit for a bot, apart from its answers to clicks. 0 leaves it to a proxy."""


class Policy(NamedTuple):
    """What players are told of their host."""

    backup_days: int = USUAL_DAYS
    """For how long a daily backup is kept. With 0, none is made."""
    privacy_url: str | None = None
    contact: str | None = None


class HostSettings(NamedTuple):
    data: Path
    limits: Limits
    policy: Policy
    api_url: str | None
    gateway_url: str | None
    monitor: tuple[str, int] | None
    """Where the health and metrics endpoints listen."""

    @classmethod
    def read(cls, environment: Mapping[str, str]) -> Self:
        values = {name: value.strip() for name, value in environment.items() if value.strip()}
        defaults = Limits()._asdict().items()
        return cls(
            Path(values.get("WARPOST_DATA", "warpost-data")).expanduser(),
            Limits(*(_number(values, f"WARPOST_{name.upper()}", n) for name, n in defaults)),
            _policy(values),
            _url(values, "WARPOST_API_URL", "http"),
            _url(values, "WARPOST_GATEWAY_URL", "ws"),
            _address(values.get("WARPOST_MONITOR")),
        )


def read_token(environment: Mapping[str, str]) -> str:
    token = environment.get("DISCORD_TOKEN", "").strip().strip("\"'").removeprefix("Bot ")
    if not token:
        raise BadSetting(f"DISCORD_TOKEN is not set: set it to the token from {TOKEN_PLACE}.")
    if not (token.isascii() and token.isprintable()):
        raise BadSetting(
            f"DISCORD_TOKEN holds a stray character: copy it again from {TOKEN_PLACE}."
        )
    return token


def _policy(values: Mapping[str, str]) -> Policy:
    if (days := _number(values, "WARPOST_BACKUP_DAYS", USUAL_DAYS)) > _MOST_BACKUP_DAYS:
        raise BadSetting(f"WARPOST_BACKUP_DAYS is at most {_MOST_BACKUP_DAYS}.")
    for name in ("WARPOST_PRIVACY_URL", "WARPOST_CONTACT"):
        if len(values.get(name, "")) > _LONGEST_SHOWN:
            raise BadSetting(f"{name} is at most {_LONGEST_SHOWN} characters long.")
    url = _url(values, "WARPOST_PRIVACY_URL", "http") and values["WARPOST_PRIVACY_URL"]
    return Policy(days, url, " ".join(values.get("WARPOST_CONTACT", "").split()) or None)


def _number(values: Mapping[str, str], name: str, default: int) -> int:
    if not (text := values.get(name, str(default))).isdecimal():
        raise BadSetting(f"{name} must be a whole number, not “{text}”.")
    return int(text)


def _url(values: Mapping[str, str], name: str, scheme: str) -> str | None:
    if (url := values.get(name)) is None:
        return None
    if not url.startswith((f"{scheme}://", f"{scheme}s://")) or not urlsplit(url).netloc:
        raise BadSetting(f"{name} must be an address that begins with {scheme}:// or {scheme}s://.")
    return url.rstrip("/")


def _address(text: str | None) -> tuple[str, int] | None:
    if text is None:
        return None
    host, _, port = text.rpartition(":")
    if not (port.isdecimal() and 0 < int(port) < 2**16):
        raise BadSetting(f"WARPOST_MONITOR must be a port, or host:port, not “{text}”.")
    return host.strip("[]") or "127.0.0.1", int(port)
