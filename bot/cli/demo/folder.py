"""The demo's data folder: the bot's database, and the channels' threads and public messages."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from msgspec import DecodeError, Struct, json
from simcord.backend import Backend
from simcord.backend.models import Channel, Message
from simcord.enums import ChannelType, MessageType

from bot.cli.failure import Failure
from storage import servers
from storage.database import Database
from storage.lock import LOCK_NAME, exclusive

_MESSAGES = "demo-channel"
"""The subfolder for the channels' messages, which also marks a folder as a demo's."""
_LITTER = re.compile(r"(?i)\._|(\.DS_Store|\.localized|\.directory|Thumbs\.db|desktop\.ini)$")
"""What a file manager leaves in a folder that looks empty."""


class _Saved(Struct):
    message: Message
    files: dict[str, bytes]


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """Lock a folder that is new, empty or a demo's. Any other is refused untouched."""
    try:
        names = {entry.name for entry in folder.iterdir()} if folder.exists() else set()
    except OSError as error:
        raise _unusable(folder, error) from error
    if _MESSAGES not in names and not all(n == LOCK_NAME or _LITTER.match(n) for n in names):
        raise Failure(
            f"{folder} holds files that are not a demo's, and was left untouched. "
            "Give --data a new or empty folder."
        )
    with exclusive(folder):
        try:
            (folder / _MESSAGES).mkdir(exist_ok=True)
        except OSError as error:
            raise _unusable(folder, error) from error
        yield


def _unusable(folder: Path, error: OSError) -> Failure:
    return Failure(f"{folder} cannot be used as a folder: {error.strerror}.")


async def refuse_real_games(database: Database, guild_id: int) -> None:
    """A host may have run the real bot in a folder that was once a demo's."""
    if await servers.known(database) - {guild_id}:
        raise Failure(
            f"{database.path.parent} holds games from a real server, which the demo would harm. "
            "Give --data a new or empty folder."
        )


def _save_thread(path: Path, thread: Channel) -> None:
    """Beside its name lie its parent's id and, if it is private, its members' ids."""
    path.with_suffix(".parent").write_text(str(thread.parent_id), "utf-8")
    if thread.type == ChannelType.PRIVATE_THREAD:
        path.with_suffix(".members").write_text(" ".join(map(str, thread.thread_members)), "utf-8")
    path.write_text(thread.name or "", "utf-8")


def _restore_thread(path: Path, backend: Backend, channel_id: int) -> None:
    """A thread whose parent is not on record belongs to the first channel."""
    if (parent := path.with_suffix(".parent")).exists():
        known = {str(id_): id_ for id_ in backend.channels}
        channel_id = known.get(parent.read_text("utf-8"), channel_id)
    name, bot_id = path.read_text("utf-8") or "game", backend.bot_user.id
    thread = backend.create_thread(
        channel_id, name, bot_id, message_id=int(path.stem), broadcast=False
    )
    if (members := path.with_suffix(".members")).exists():
        thread.type = ChannelType.PRIVATE_THREAD
        for member in filter(str.isdecimal, members.read_text("utf-8").split()):
            thread.thread_members[int(member)] = backend.now_iso()


def _saved(folder: Path, suffix: str) -> list[Path]:
    return sorted(path for path in (folder / _MESSAGES).glob(f"*{suffix}") if path.stem.isdecimal())


def _restore(folder: Path, backend: Backend, channel_id: int) -> None:
    for path in _saved(folder, ".thread"):
        _restore_thread(path, backend, channel_id)
    for path in _saved(folder, ".json"):
        try:
            saved = json.decode(path.read_bytes(), type=_Saved)
        except DecodeError:
            continue  # A power cut may leave one. The game itself is in the database.
        if saved.message.type == MessageType.THREAD_CREATED:
            continue
        backend.messages.setdefault(saved.message.channel_id, {})[saved.message.id] = saved.message
        for url, data in saved.files.items():
            *_, posted_in, attachment, name = url.split("/")
            backend.cdn.store_attachment(int(attachment), int(posted_in), name, data, None)
    for channel in backend.channels.values():
        if channel.is_thread:
            channel.message_count = len(backend.messages.get(channel.id, ()))


def keep_messages(folder: Path, backend: Backend, channel_id: int) -> None:
    """Bring the saved messages back, and save each change before the bot hears that it is made."""
    _restore(folder, backend, channel_id)

    def save(event: str, payload: Mapping[str, Any]) -> None:
        if event in ("THREAD_CREATE", "THREAD_UPDATE", "THREAD_MEMBERS_UPDATE"):
            thread = backend.channels[int(payload["id"])]
            _save_thread(folder / _MESSAGES / f"{thread.id}.thread", thread)
        if event not in ("MESSAGE_CREATE", "MESSAGE_UPDATE", "MESSAGE_DELETE"):
            return
        path = folder / _MESSAGES / f"{payload['id']}.json"
        if (
            message := backend.messages[int(payload["channel_id"])].get(int(payload["id"]))
        ) is None:
            path.unlink(missing_ok=True)
            return
        files = {file["url"]: backend.cdn.get(file["url"]) or b"" for file in message.attachments}
        draft = path.with_suffix(".draft")
        draft.write_bytes(json.encode(_Saved(message, files)))
        draft.replace(path)

    backend.subscribers.append(save)
