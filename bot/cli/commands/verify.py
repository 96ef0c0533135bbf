"""Replay an exported game, and check each roll against its commitment."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from bot.cli import arguments, output
from bot.cli.failure import Failure
from bot.registry import GAMES
from bot.table.exports import verify
from rules.core.referee import Cause
from rules.core.refusal import Refusal
from rules.core.text.phrases import (
    listed,
)


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="from /game export")
    parser.add_argument("--json", action="store_true", help="print JSON")


def execute(options: Namespace) -> None:
    try:
        export = verify.read(arguments.start_of(options.file, verify.LARGEST_EXPORT))
    except Refusal as refusal:
        if refusal.reason is not verify.ExportReason.FOREIGN:
            raise
        raise Failure(f"{refusal} Get one with /game export.") from None
    verify.verify(export, {id_: kit.game for id_, kit in GAMES.items()})
    facts = {
        "game": export.game,
        "moves": len(export.moves),
        "rolls": sum(len(move.rolls) for move in export.moves),
        "undos": sum(move.cause is Cause.UNDO for move in export.moves),
        "status": export.status.value,
        "winning_seats": [seat + 1 for seat in export.winners],
        "commitment": export.commitment,
        "fingerprint": export.fingerprint,
    }
    if options.json:
        output.print_json(facts)
        return
    print(
        f"All {facts['rolls']} rolls follow from the seed, and all {facts['moves']} moves replay."
    )
    winners = listed(f"seat {seat + 1}" for seat in export.winners) or "nobody"
    print(f"The game was {export.status}, won by {winners}. Moves taken back: {facts['undos']}.")
    print("\nCompare these with the channel, since a forger could have rewritten the whole file:")
    print(f"  the first post's SHA-256:     {export.commitment}")
    print(f"  the last post's fingerprint:  {facts['fingerprint']}")
