"""Run the bot on Discord.

DISCORD_TOKEN holds the bot's token. WARPOST_DATA names the folder for its games (default:
warpost-data).
"""

import asyncio
import os
import signal
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

import aiohttp
import discord

from bot.chat.client import Warpost
from bot.chat.permissions import TO_INVITE
from bot.cli.failure import Failure
from bot.registry import GAMES

_WHERE = "the Bot page of your application in Discord's Developer Portal"


def configure(parser: ArgumentParser) -> None:
    """All of its settings come from the environment, which keeps the token out of `ps`."""


def execute(options: Namespace) -> None:
    token = os.environ.get("DISCORD_TOKEN", "").strip().strip("\"'").removeprefix("Bot ")
    if not token:
        raise Failure(f"DISCORD_TOKEN is not set: set it to the token from {_WHERE}.")
    if not (token.isascii() and token.isprintable()):
        raise Failure(f"DISCORD_TOKEN holds a stray character: copy it again from {_WHERE}.")
    asyncio.run(_serve(token, Path(os.environ.get("WARPOST_DATA") or "warpost-data")))


async def _serve(token: str, data_dir: Path) -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with Warpost(data_dir, GAMES) as client:
        await client.open_data()
        try:
            await client.login(token)
        except discord.LoginFailure:
            raise Failure(f"Discord rejected DISCORD_TOKEN: reset it on {_WHERE}.") from None
        except (aiohttp.ClientError, OSError, discord.HTTPException) as error:
            reason = " ".join(str(error).split()) or "it did not answer"
            raise Failure(f"Logging in to Discord failed: {reason}.") from None
        assert client.application_id is not None
        link = discord.utils.oauth_url(client.application_id, permissions=TO_INVITE)
        print(f"Logged in as {client.user}, with games in {data_dir}.")
        print(f"Invite it to a server: {link}", flush=True)
        discord.utils.setup_logging()
        connection = asyncio.ensure_future(client.connect())
        with suppress(NotImplementedError):  # Windows has no signal handlers.
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, connection.cancel)
        with suppress(asyncio.CancelledError):
            await connection
