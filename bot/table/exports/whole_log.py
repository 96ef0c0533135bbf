"""What is worked out from all of a game's log. These run in a worker, which reads it itself."""

import gzip
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from typing import Any

from bot.table.exports import format as export_format
from bot.table.names import told_apart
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
    """Return each player's name, a measure and their luck in it.

    A person's rolls count together in whichever seats they made them, and apart from those that
    the computer made in their place.
    """
    events: list[Any] = []
    so_far: dict[tuple[Seat, Words], Luck] = {}
    sums: defaultdict[object, dict[str, Luck]] = defaultdict(dict)
    last_seen: dict[object, tuple[Seat, str]] = {}
    for chapter in table.chapters(list(log.whole(database, table.id, table.record.moves)), seat):
        # Whose a roll is may follow from the events of an earlier chapter.
        events += chapter.events
        before, so_far = so_far, summed(table.game.luck(events))
        for (roller, measure), luck in so_far.items():
            if (gained := luck - before.get((roller, measure), Luck())).rolls:
                holder = table.holder_at(roller, chapter.first_move)
                who = holder.user_id or chapter.names[roller], roller in chapter.stood_in
                sums[who][str(measure)] = sums[who].get(str(measure), Luck()) + gained
                last_seen[who] = roller, chapter.names[roller]
    players = sorted(last_seen, key=lambda who: last_seen[who][0])
    names = told_apart([last_seen[who][1] for who in players], range(1, len(players) + 1))
    return [
        (name, measure, luck)
        for who, name in zip(players, names, strict=True)
        for measure, luck in sorted(sums[who].items())
    ]
