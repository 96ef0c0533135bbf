"""Keep what users store with this release: `python -m tests.released.record NAME`.

A folder that is recorded is never changed. Record a new one when a stored format changes.
"""

import asyncio
import gzip
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.chat.address import Address, Verb
from bot.table.exports.format import export_of, write
from storage import backups
from storage.schema import FILE_NAME
from tests.released.club import club_database
from tests.released.limits import record_limits
from tests.released.people import people_database
from tests.released.play import record_play
from tests.wire.stock import KINDS, stocking
from tests.wire.templates import make_templates


def keep(path, data):
    path.write_bytes(gzip.compress(data, mtime=0))


async def keep_export(stock, table, path):
    export = export_of(table, await stock.archive.entries(table))
    keep(path, write(export))


async def record(folder, scratch):
    games = {}
    async with stocking(scratch) as stock:
        for kind, template in zip(KINDS, await make_templates(stock, 1), strict=True):
            table = await stock.service.by_id(template.table)
            games[kind] = {
                "channel": table.record.channel_id,
                "moves": table.record.moves,
                "user": template.user,
                "public": template.public,
                "ends_turn": Address(table.id, Verb.MOVE, template.ends_turn).custom_id(0),
            }
            await keep_export(stock, table, folder / f"{kind}-running.json.gz")
        backups.copy(scratch / FILE_NAME, scratch / "copy")
        for kind, game in games.items():
            table = await stock.service.by_id(Address.read(game["ends_turn"]).table)
            table = await stock.play(table, lambda table: False)
            await keep_export(stock, table, folder / f"{kind}-finished.json.gz")
    keep(folder / f"{FILE_NAME}.gz", (scratch / "copy").read_bytes())
    (folder / "games.json").write_text(json.dumps(games, indent=2) + "\n")


if __name__ == "__main__":
    target = Path(__file__).parent / sys.argv[1]
    target.mkdir()
    with TemporaryDirectory() as temporary:
        asyncio.run(record(target, Path(temporary)))
    with TemporaryDirectory() as temporary:
        keep(target / "club.sqlite3.gz", asyncio.run(club_database(Path(temporary))))
    with TemporaryDirectory() as temporary:
        asyncio.run(record_limits(target, Path(temporary)))
    with TemporaryDirectory() as temporary:
        keep(target / "people.sqlite3.gz", asyncio.run(people_database(Path(temporary))))
    record_play(target)
