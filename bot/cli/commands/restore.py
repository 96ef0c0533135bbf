"""Put a backup in place of the database in WARPOST_DATA, which is kept. Stop the bot first."""

import asyncio
import os
from argparse import ArgumentParser, Namespace
from datetime import UTC, datetime
from pathlib import Path

from bot.cli.failure import Failure
from bot.settings import HostSettings
from render.language.words import tr_n
from storage import backups
from storage.daily_backups import days_kept
from storage.lock import exclusive
from storage.schema import usable_format


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a daily one, or your own")


def execute(options: Namespace) -> None:
    settings = HostSettings.read(os.environ)
    folder, backup = settings.data, options.file
    if not backup.is_file():
        raise Failure(f"There is no file {backup}.")
    if fault := backups.damage(backup):
        raise Failure(f"{backup} is damaged or no database ({fault}), so nothing was changed.")
    if not asyncio.run(usable_format(backup)):
        raise Failure(f"{backup} holds no games, so nothing was changed.")
    with exclusive(folder):
        kept = backups.restore(backup, folder, datetime.now(UTC))
    days = tr_n("{count} day", "{count} days", days_kept(settings.policy.backup_days))
    before = f" Unless you move it, the database before stays for {days} as {kept}."
    print(f"Restored {backup}.{before if kept else ''}")
