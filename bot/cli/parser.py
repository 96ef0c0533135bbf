"""Reading the command line, and turning a failure into an exit code."""

import argparse
import io
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import PackageNotFoundError, version

from bot.cli.failure import Failure
from bot.settings import BadSetting
from rules.core.refusal import Refusal
from storage.schema import UnusableDatabase

COMMANDS = (
    *("run", "demo", "rules", "odds", "puzzle", "simulate", "price", "map", "pack", "verify"),
    *("backup", "restore", "doctor", "health"),
)
"""Each is a module in `commands`."""


def command_line(names: Sequence[str] = COMMANDS) -> argparse.ArgumentParser:
    """Only the named commands are loaded, since all of them together take most of a second."""
    parser = argparse.ArgumentParser(
        "warpost", description="A Discord bot for strategy games played by post."
    )
    parser.add_argument("--version", action="version", version=f"warpost {_version()}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name in names:
        command = import_module(f"bot.cli.commands.{name}")
        summary = (command.__doc__ or "").partition("\n")[0]
        subparser = commands.add_parser(name, help=summary, description=command.__doc__)
        command.configure(subparser)
        subparser.set_defaults(execute=command.execute, parser=subparser)
    return parser


def execute(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would fill a file or a pipe in its code page, and we read only Unicode.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    words = sys.argv[1:] if arguments is None else arguments
    parser = command_line([name for name in words[:1] if name in COMMANDS] or COMMANDS)
    # Only a command's own parser lets an optional FILE or TOPIC come after a flag.
    options = parser.parse_known_args(words)[0].parser.parse_intermixed_args(words[1:])
    try:
        options.execute(options)
    except (BadSetting, Failure, Refusal, UnusableDatabase) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _version() -> str:
    try:
        return version("warpost")
    except PackageNotFoundError:
        return "(not installed)"
