"""A game with all that the bot needs to host it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from msgspec import Struct

from bot.chat.controls import Controls, Talk
from render.artist import AnyArtist
from rules.core.game import AnyGame


class Kit(NamedTuple):
    """One game, whole."""

    game: AnyGame
    artist: AnyArtist
    controls: Controls[Any, Talk | Struct]


Kits = Mapping[str, Kit]
