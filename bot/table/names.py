"""What players are called. In place of a name, a computer and a forgotten person store a tag."""

import re
from collections.abc import Sequence
from typing import Protocol

from render.language.words import tr
from rules.core.game import AnyGame
from rules.core.typed.folding import fold

FORGOTTEN = "forgotten"
# Releases before the tags stored English names instead.
_FORGOTTEN = (FORGOTTEN, "Former player")  # unshown
_COMPUTER = re.compile(r"[Cc]omputer(?:[- ](\d+)(?:-([a-z]+))?)?")


class Named(Protocol):
    """A seat, an earlier holder of one, or a league's entrant."""

    @property
    def user_id(self) -> int | None: ...

    @property
    def name(self) -> str: ...


def computer_tag(number: int, rival: str | None = None) -> str:
    return f"computer-{number}-{rival}" if rival else f"computer-{number}"


def rival_of(player: Named) -> str | None:
    """Return which of its game's `rivals` a computer is, if any."""
    tag = _COMPUTER.fullmatch(player.name) if player.user_id is None else None
    return tag[2] if tag else None


def computer_number(player: Named) -> int | None:
    """Return which of a table's computers a player is, from 1, or `None` for a person."""
    tag = _COMPUTER.fullmatch(player.name) if player.user_id is None else None
    return int(tag[1] or 1) if tag else None


def shown_name(player: Named, game: AnyGame) -> str:
    """Return a person's name as they gave it, and any other in the reader's language."""
    if name := game.rivals.get(rival_of(player) or ""):
        return str(name)
    if number := computer_number(player):
        return tr("Computer {number}", number=number) if number > 1 else tr("Computer")
    return former_player() if player.user_id is None and player.name in _FORGOTTEN else player.name


def former_player() -> str:
    return tr("Former player")


def told_apart(names: Sequence[str], numbers: Sequence[int]) -> list[str]:
    """Put its number after each name that looks like another."""
    looks = [fold(name) for name in names]
    apart = [
        f"{name} ({number})" if (look and looks.count(look) > 1) or names.count(name) > 1 else name
        for name, look, number in zip(names, looks, numbers, strict=True)
    ]
    if len(set(apart)) == len(apart):
        return apart
    return [f"{name} ({number})" for name, number in zip(names, numbers, strict=True)]
