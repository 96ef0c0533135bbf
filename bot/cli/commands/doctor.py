"""Check the data, the fonts, the token and the permissions.

With --channel it also posts a sample turn there and removes it, and opens a thread and a private
thread, which it leaves archived.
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
from bot.chat.messages.errors import DISCORD_FAILURES
from bot.cli import sample_turn
from bot.cli.commands import run
from bot.cli.failure import Failure
from bot.cli.sample_threads import ThreadProof
from bot.cli.sample_turn import Finding
from bot.club.leagues.founding import is_whole
from bot.registry import GAMES
from bot.settings import BadSetting, HostSettings, read_token
from bot.table.deadlines.clock import Moment
from bot.table.table import NewerEdition, table_of
from storage import backups, census
from storage.club import leagues
from storage.daily_backups import LEAST_FREE
from storage.damage import Damaged, DamagedLeague
from storage.database import Database
from storage.opening import open_database
from storage.schema import FILE_NAME, UnusableDatabase, migrations, usable_format
from storage.tables import tables

_VERDICTS = {True: "ok", None: "note", False: "PROBLEM"}
_GAMES = {game_id: kit.game for game_id, kit in GAMES.items()}
_CHANNEL = re.compile(r"(?:<#|https://[\w.]+/channels/\d+/)?([0-9]{1,20})(?:>|/\d*)?")


def configure(parser: ArgumentParser) -> None:
    """The command reads the same environment as `warpost run`."""
    parser.add_argument(
        "--channel", metavar="ID", type=_channel_id, help="a channel to try a post and threads in"
    )


def _channel_id(typed: str) -> int:
    """Take what Discord copies: the id, a mention of the channel, or a link to it."""
    if not (found := _CHANNEL.fullmatch(typed.strip())):
        raise ArgumentTypeError("give a channel's id, or the link from its Copy Link")
    return int(found[1])


def execute(options: Namespace) -> None:
    if problems := asyncio.run(_examine(HostSettings.read(os.environ), options.channel)):
        raise Failure(f"{problems} {'problem' if problems == 1 else 'problems'} found.")


async def _examine(settings: HostSettings, channel_id: int | None) -> int:
    checks = {
        "Data": _data(settings),
        "Backups": _backups(settings),
        "Pictures": _pictures(),
        "Discord": _discord(settings, channel_id),
    }
    problems = 0
    for area, check in checks.items():
        async for fine, text in _with_its_failure(check):
            print(f"{_VERDICTS[fine]:7}  {area}: {text}", flush=True)
            if fine is False:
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
    yield free >= LEAST_FREE, f"{free // 2**20} MB are free."
    if not path.exists():
        yield True, f"There is no database yet. The bot will create {path}."
    elif fault := backups.damage(path):
        yield False, f"{path} is damaged ({fault}). Put a backup in place with `warpost restore`."
    elif (version := await usable_format(path)) < len(migrations()):
        yield True, f"The database is sound. The next start upgrades it from format {version}."
    else:
        yield True, f"The database is sound, and of format {version}."
        database = await open_database(settings.data)
        try:
            yield await _games(database)
            yield await _leagues(database)
        finally:
            await database.close()


async def _games(database: Database) -> Finding:
    ids, damaged = await census.running_ids(database), []
    for table_id in ids:
        try:
            if record := tables.by_id(database, table_id):
                table_of(record, _GAMES, Moment()).view(None)
        except NewerEdition:
            return False, f"Game {table_id} began under a newer release. Upgrade Warpost."
        except Damaged:
            damaged.append(str(table_id))
    owed = await census.owed_posts(database)
    if damaged:
        return False, f"Of {len(ids)} running games, these are damaged: {', '.join(damaged)}."
    return True, f"{len(ids)} running games can be read, and {owed} posts are waiting."


async def _leagues(database: Database) -> Finding:
    ids, damaged = await census.league_ids(database), []
    for league_id in ids:
        try:
            league = leagues.by_id(database, league_id)
        except DamagedLeague:
            league = None
        if league is None or not is_whole(league.season, _GAMES):
            damaged.append(str(league_id))
    if damaged:
        return False, f"Of {len(ids)} leagues, these are damaged: {', '.join(damaged)}."
    return True, f"{len(ids)} leagues can be read."


async def _backups(settings: HostSettings) -> AsyncIterator[Finding]:
    found = backups.automatic(settings.data)
    daily = [backup for backup in found if backup.occasion == backups.DAILY and backup.is_whole]
    if not settings.policy.backup_days:
        yield None, "WARPOST_BACKUP_DAYS is 0, so the bot makes no daily backup."
    elif daily:
        yield True, f"The newest daily backup is {daily[-1].path}."
    else:
        yield None, "There is no daily backup yet. The running bot makes one within a day."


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
        linked = client.application and client.application.privacy_policy_url
        if not (settings.policy.contact and (settings.policy.privacy_url or linked)):
            yield None, "Discord's terms ask you to set WARPOST_PRIVACY_URL and WARPOST_CONTACT."
        if channel_id is not None:
            granted_on = {int(s["id"]): int(s.get("permissions", 0)) for s in servers}
            async for finding in _channel(client, channel_id, granted_on):
                yield finding


async def _channel(
    client: discord.Client, channel_id: int, granted_on: dict[int, int]
) -> AsyncIterator[Finding]:
    try:
        channel = await client.fetch_channel(channel_id)
    except DISCORD_FAILURES as error:
        yield sample_turn.failed("posted", error)
        return
    failed = False
    if not isinstance(channel, discord.ForumChannel):
        async for finding in sample_turn.try_in(client.get_partial_messageable(channel_id)):
            yield finding
            failed |= finding[0] is False
    if failed:
        return
    if not isinstance(channel, discord.TextChannel | discord.ForumChannel):
        yield None, "No thread can be opened in that. To try threads, give a channel or a forum."
        return
    async for finding in ThreadProof(client, channel).findings():
        yield finding
    granted = discord.Permissions(granted_on.get(channel.guild.id, 0))
    if granted.administrator or granted.manage_threads:
        yield None, "The bot can manage threads there, so this proves less for other servers."
