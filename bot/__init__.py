"""Warpost: the table service, the Discord layer over it, and the command line.

`create_bot` is public, and so is the interface for games that docs/new-game.md lists. Every other
Python name may change between releases.
"""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import discord

__all__ = ["create_bot"]


def create_bot(data_dir: Path) -> "discord.Client":
    """Return the bot, not yet started. It keeps everything under `data_dir`.

    Unlike `warpost run` it does not shard, lock the folder, limit clicks and threads or start a
    process, so that a simulator can restart it in place and play at full speed.
    """
    # Imported here so that the table service can be loaded without Discord.
    from bot.chat.gateway.client import Warpost
    from bot.registry import GAMES
    from bot.settings import Limits, Policy
    from bot.workers.pool import Workers

    limits = Limits(clicks_a_second=0, threads_a_second=0, requests_a_second=0)
    return Warpost(Path(data_dir), GAMES, limits, Policy(), Workers.in_a_thread())
