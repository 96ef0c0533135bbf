"""The `warpost` command."""

from collections.abc import Sequence


def main(arguments: Sequence[str] | None = None) -> int:
    from bot.cli.parser import execute

    return execute(arguments)
