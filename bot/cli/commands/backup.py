"""Copy the database in WARPOST_DATA. It is safe while the bot runs, and never expires."""

import os
from argparse import ArgumentParser, Namespace
from datetime import UTC, datetime
from pathlib import Path

from bot.cli.failure import Failure
from bot.settings import HostSettings
from storage import backups
from storage.schema import FILE_NAME


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", type=Path, nargs="?", help="default: in the data folder's backups/"
    )


def execute(options: Namespace) -> None:
    folder = HostSettings.read(os.environ).data
    target = options.file or backups.place(folder, "backup", datetime.now(UTC))
    if backups.as_automatic(target):
        raise Failure(f"A backup called {target.name} would expire like the bot's. Rename it.")
    backups.copy(folder / FILE_NAME, target)
    print(target)
