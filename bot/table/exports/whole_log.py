"""What is worked out from all of a game's log. These run in a worker, which reads it itself."""

import gzip
from contextlib import closing
from pathlib import Path
from typing import Any

from bot.table.exports import format as export_format
from bot.table.table import Table
from rules.core.game import Seat
from rules.core.luck import Luck, summed
from rules.core.text.phrases import Words
from storage.tables import log


def fingerprint(database: Path, table: Table) -> str:
    with closing(log.whole(database, table.id, table.record.moves)) as entries:
        return export_format.fingerprint(table, entries)


def export(database: Path, table: Table, most_bytes: int) -> tuple[str, bytes]:
    """Return the file's suffix and its contents."""
    with closing(log.whole(database, table.id, table.record.moves)) as entries:
        data = export_format.write(export_format.export_of(table, entries))
    return (".json", data) if len(data) <= most_bytes else (".json.gz", gzip.compress(data))


def luck(database: Path, table: Table, seat: Seat | None) -> list[tuple[str, str, Luck]]:
    """Return each player's name, a measure and their luck in it. A seat's holders count apart."""
    events: list[Any] = []
    so_far: dict[tuple[Seat, Words], Luck] = {}
    sums: dict[tuple[Seat, str], dict[str, Luck]] = {}
    for chapter in table.chapters(list(log.whole(database, table.id, table.record.moves)), seat):
        # Whose a roll is may follow from the events of an earlier chapter.
        events += chapter.events
        before, so_far = so_far, summed(table.game.luck(events))
        for key, luck in so_far.items():
            if (gained := luck - before.get(key, Luck())).rolls:
                name = chapter.names[key[0]]
                own = sums.setdefault((key[0], name), {})
                own[str(key[1])] = own.get(str(key[1]), Luck()) + gained
    return [
        (name, measure, luck)
        for (_, name), own in sorted(sums.items(), key=lambda item: item[0][0])
        for measure, luck in sorted(own.items())
    ]
