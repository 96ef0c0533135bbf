"""What a pack changes, as a part of a message."""

from bot.chat.messages import wording
from bot.chat.widgets import File
from rules.core.game import AnyGame, packs_of
from rules.core.options import Settings
from rules.core.packs.changes import NO_CHANGE, TOPIC, changes, title
from rules.core.packs.reading import UNNAMED
from rules.core.ruleset import PACK


def heading(settings: Settings) -> str:
    name = title(settings[PACK])
    return f"**{TOPIC}**" if name == UNNAMED else f"**{TOPIC}: {wording.inert(name)}**"


def lines(game: AnyGame, settings: Settings) -> list[str]:
    packs = packs_of(game)
    return [f"- {line}" for line in changes(packs, packs.rulesets.named_by(settings))] or [
        str(NO_CHANGE)
    ]


def in_full(game: AnyGame, settings: Settings, room: int) -> tuple[list[str], list[File]]:
    """Return the lines that have room, and if that is not all of them, a file that has all."""
    every = lines(game, settings)
    shown = wording.within(every, room)
    files = [] if shown == every else [File("house-rules.txt", "\n".join(every).encode())]
    return [heading(settings), *shown], files
