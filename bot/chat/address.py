"""What a component's `custom_id` says. Posted buttons live for ever, so this is a stored format.

    wp:<table>:<verb>[:<step>...]#<place in its message>

A move's steps are the seat, its ticket, and then the path of choices made so far.
"""

import re
from enum import StrEnum
from typing import NamedTuple, Self

Path = tuple[str, ...]
"""Steps hold no colon and no hash."""

NO_TABLE = 0
_CUSTOM_ID = re.compile(r"wp:(\d{1,18}):([a-z-]+)((?::[^:#]+)*)#\d+")


class Verb(StrEnum):
    JOIN = "join"
    LEAVE = "leave"
    ADD_COMPUTER = "add-computer"
    REMOVE_COMPUTER = "remove-computer"
    OPTION = "option"
    START = "start"
    TURN = "turn"
    MOVE = "m"
    REPORT = "report"
    STATUS = "status"
    MAP = "map"
    MAP_TEXT = "map-text"
    RULES = "rules"
    RESIGN = "resign"
    ABANDON = "abandon"
    CANCEL = "cancel"
    UNDO = "undo"
    REWIND = "rewind"
    DRAW = "draw"
    HAND_OVER = "hand-over"
    REPLACE = "replace"
    AGREE = "agree"
    DECLINE = "decline"
    PAUSE = "pause"
    RESUME = "resume"
    HISTORY = "history"
    LUCK = "luck"
    RECAP = "recap"
    EXPORT = "export"
    REMATCH = "rematch"
    HINT = "hint"
    DISCARD = "discard"
    FORGET = "forget"
    TUTORIAL = "tutorial"
    LEGEND = "legend"


class Address(NamedTuple):
    table: int
    verb: Verb
    steps: Path = ()

    def custom_id(self, place: int) -> str:
        """`place` keeps two components of one message apart when they do the same."""
        return ":".join(["wp", str(self.table), self.verb, *self.steps]) + f"#{place}"

    def then(self, *steps: str) -> Self:
        return self._replace(steps=(*self.steps, *steps))

    @classmethod
    def read(cls, custom_id: str) -> Self | None:
        match = _CUSTOM_ID.fullmatch(custom_id)
        if match is None or match[2] not in set(Verb):
            return None
        return cls(int(match[1]), Verb(match[2]), tuple(match[3].split(":")[1:]))
