"""Check the data, the fonts, the token and the permissions.

It changes nothing. With --channel it also posts a sample turn there, edits it and removes it.
"""

import asyncio
import os
import re
import shutil
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import AsyncIterator

import discord

from bot.chat.gateway.rate_limits import RateLimits
from bot.chat.gateway.shards import use_addresses
from bot.chat.messages import permissions
from bot.cli import sample_turn
from bot.cli.commands import run
from bot.cli.failure import Failure
from bot.cli.sample_turn import Finding
from bot.registry import GAMES
from bot.settings import BadSetting, HostSettings, read_token
from bot.table.table import NewerEdition, Table
from rules.core.text.english import counted
from storage import backups, census, tables
from storage.database import Database
from storage.schema import FILE_NAME, UnusableDatabase, migrations, usable_format

_LEAST_FREE = 200 * 2**20
_CHANNEL = re.compile(r"(?:<#|https://[\w.]+/channels/\d+/)?([0-9]{1,20})(?:>|/\d*)?")


def configure(parser: ArgumentParser) -> None:
    """It reads the same environment as `warpost run`."""
    parser.add_argument(
        "--channel", metavar="ID", type=_channel_id, help="a channel or thread to try a post in"
    )


def _channel_id(typed: str) -> int:
    """Take what Discord copies: the id, a mention of the channel, or a link to it."""
    if not (found := _CHANNEL.fullmatch(typed.strip())):
        raise ArgumentTypeError("give a channel's id, or the link from its Copy Link")
    return int(found[1])


def execute(options: Namespace) -> None:
    if problems := asyncio.run(_examine(HostSettings.read(os.environ), options.channel)):
        raise Failure(f"{counted(problems, 'problem', 'problems')} found.")


async def _examine(settings: HostSettings, channel_id: int | None) -> int:
    checks = {
        "Data": _data(settings),
        "Pictures": _pictures(),
        "Discord": _discord(settings, channel_id),
    }
    problems = 0
    for area, check in checks.items():
        async for fine, text in _with_its_failure(check):
            print(f"{'ok     ' if fine else 'PROBLEM'}  {area}: {text}", flush=True)
            if not fine:
                problems += 1
    return problems


async def _with_its_failure(check: AsyncIterator[Finding]) -> AsyncIterator[Finding]:
    try:
        async for finding in check:
            yield finding
    except (BadSetting, UnusableDatabase, OSError) as error:
        yield False, str(error)


async def _data(settings: HostSettings) -> AsyncIterator[Finding]:
    path = settings.data / FILE_NAME
    folder = next(place for place in path.resolve().parents if place.exists())
    free = shutil.disk_usage(folder).free
    writable = folder.is_dir() and os.access(folder, os.W_OK)
    yield writable, f"{folder} is {'' if writable else 'not '}a folder that can be written to."
    yield free >= _LEAST_FREE, f"{free // 2**20} MB are free."
    if not path.exists():
        yield True, f"There is no database yet. The bot will create {path}."
    elif fault := backups.damage(path):
        yield False, f"{path} is damaged ({fault}). Put a backup in place with `warpost restore`."
    elif (version := await usable_format(path)) < len(migrations()):
        yield True, f"The database is sound. The next start upgrades it from format {version}."
    else:
        yield True, f"The database is sound, and of format {version}."
        yield await _games(await Database.open(settings.data))


async def _games(database: Database) -> Finding:
    try:
        ids, damaged = await census.running_ids(database), []
        for table_id in ids:
            try:
                if record := tables.by_id(database, table_id):
                    Table(record, GAMES[record.game].game).view(None)
            except NewerEdition:
                return False, f"Game {table_id} began under a newer release. Upgrade Warpost."
            except tables.Damaged:
                damaged.append(str(table_id))
        owed = await census.owed_posts(database)
    finally:
        await database.close()
    if damaged:
        return False, f"Of {len(ids)} running games, these are damaged: {', '.join(damaged)}."
    return True, f"{len(ids)} running games can be read, and {owed} posts are waiting."


async def _pictures() -> AsyncIterator[Finding]:
    for kit in GAMES.values():
        sample_turn.picture(kit)
    yield True, "The font and the icons load, and every game draws."


async def _discord(settings: HostSettings, channel_id: int | None) -> AsyncIterator[Finding]:
    token = read_token(os.environ)
    use_addresses(settings)
    async with discord.Client(intents=discord.Intents.none()) as client:
        RateLimits(client, settings.limits.requests_a_second)
        try:
            await client.login(token)
            servers = await client.http.get_guilds(200)
        except discord.LoginFailure:
            raise BadSetting(run.REJECTED) from None
        except run.UNREACHABLE as error:
            raise BadSetting(run.unreachable(error)) from None
        yield True, f"The token is that of {client.user}. Servers checked: {len(servers)}."
        for server in servers:
            granted = discord.Permissions(int(server.get("permissions", 0)))
            lacking = [*permissions.missing(granted), *permissions.missing_for_threads(granted)]
            lacking += permissions.missing_for_talks(granted)
            if lacking and not granted.administrator:
                yield False, f"On server {server['id']} its role lacks: {', '.join(lacking)}."
        if channel_id is not None:
            async for finding in sample_turn.try_in(client.get_partial_messageable(channel_id)):
                yield finding
