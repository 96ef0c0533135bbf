"""The games that this bot hosts: the only place that names them all."""

from bot.chat.controls import Kit, Kits
from bot.chat.siege.controls import SiegeControls
from render.siege import artist as siege_artist
from rules.siege.game import SIEGE

_KITS = [
    Kit(SIEGE, siege_artist.ARTIST, SiegeControls()),
]

GAMES: Kits = {kit.game.id: kit for kit in _KITS}
