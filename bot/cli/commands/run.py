"""Run the bot on Discord.

DISCORD_TOKEN holds the bot's token. WARPOST_DATA names the folder for its games (default:
warpost-data). The manual's page on hosting has the other settings.
"""

import asyncio
import gc
import os
import sys
from argparse import ArgumentParser, Namespace
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import aiohttp
import discord

from bot.chat.gateway.shards import ShardedWarpost
from bot.chat.messages.permissions import TO_INVITE
from bot.cli import certificates
from bot.cli.failure import Failure
from bot.cli.logs import start_logging
from bot.cli.monitor import monitoring
from bot.cli.stopping import when_asked_to_stop
from bot.registry import GAMES
from bot.settings import TOKEN_PLACE, HostSettings, read_token
from bot.workers.process import GARBAGE
from render.language import catalogues
from storage.lock import exclusive

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run

_WORKERS = 3
_SWITCH_SECONDS = 0.002
"""How long the event loop waits for a thread that works out a move or a panel to let it run."""
_PATIENCE = 3
"""Seconds that the work in hand gets, so that the bot is gone within five of a SIGTERM."""

REJECTED = f"Discord rejected DISCORD_TOKEN: reset it on {TOKEN_PLACE}."
UNREACHABLE = (aiohttp.ClientError, OSError, discord.HTTPException, discord.GatewayNotFound)


def configure(parser: ArgumentParser) -> None:
    """All of its settings come from the environment, which keeps the token out of `ps`."""


def execute(options: Namespace) -> None:
    token, settings = read_token(os.environ), HostSettings.read(os.environ)
    # The workers inherit the environment, and have no use for the token.
    del os.environ["DISCORD_TOKEN"]
    with exclusive(settings.data):
        run(_serve(token, settings))


def unreachable(error: Exception) -> str:
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        cause = error.certificate_error
        why = getattr(cause, "verify_message", "it cannot be checked").rstrip(".")
        remedy = certificates.remedy(cause, sys.platform)
        return f"The certificate of {error.host} is not trusted ({why}). {remedy}"
    return f"Logging in to Discord failed: {' '.join(str(error).split()) or 'it did not answer'}."


async def _serve(token: str, settings: HostSettings) -> None:
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(_WORKERS))
    async with ShardedWarpost(settings, GAMES) as client:
        await client.open_data()
        try:
            async with monitoring(client, settings.monitor):
                await client.login(token)
                assert client.application_id is not None
                link = discord.utils.oauth_url(client.application_id, permissions=TO_INVITE)
                print(f"Logged in as {client.user}, with games in {settings.data}.")
                print(f"Invite it to a server: {link}", flush=True)
                start_logging(token)
                await _stay_connected(client)
        except discord.LoginFailure:
            raise Failure(REJECTED) from None
        except (*UNREACHABLE, discord.ConnectionClosed) as error:
            raise Failure(unreachable(error)) from None


async def _stay_connected(client: ShardedWarpost) -> None:
    # Registering the commands has read every language, and most hosts need one.
    catalogues.unload()
    gc.set_threshold(GARBAGE)
    sys.setswitchinterval(_SWITCH_SECONDS)
    # What has been loaded by now stays for good, so the collector need not walk it again.
    gc.freeze()
    stop = when_asked_to_stop()
    connection, stopping = asyncio.create_task(client.connect()), asyncio.create_task(stop.wait())
    await asyncio.wait([connection, stopping], return_when=asyncio.FIRST_COMPLETED)
    await client.finish(_PATIENCE)
    stopping.cancel()
    connection.cancel()
    with suppress(asyncio.CancelledError):
        await connection
