"""A sample of what is stored about people, and of a club's home and language."""

from msgspec import json

from rules.siege.puzzle.making import make
from storage import backups, puzzles
from storage.people import feats
from storage.schema import FILE_NAME
from tests.harness.playing import win_duel
from tests.harness.server import running_server

PUZZLE = 740_363
ATTEMPT = puzzles.Attempt((0,), mistake=1, misses=2)


async def people_database(scratch):
    """Ann reads German, has beaten Bob and blocked him, and is in the middle of a mission."""
    async with running_server(scratch) as server:
        olga = server.member("Olga", organiser=True, moderator=True)
        ann, bob, cy = map(server.member, ("Ann", "Bob", "Cy"))
        database = server.client._services.people._database
        await win_duel(server, ann, bob)
        await ann.slash("club block", player=bob.actor)
        await olga.slash("club bar", player=cy.actor)
        await olga.press(olga.panel(), "Yes")
        await ann.slash("reminders", zone="Oslo")
        await olga.slash("play")
        await olga.press(olga.panel(), "Make this channel the club's home")
        await olga.slash("club settings", language="es")
        await ann.slash("tutorial")
        await ann.press(ann.panel(), "Missions")
        await ann.pick(ann.panel(), "night-watch")
        await ann.press(ann.panel(), "Start")
        await server.client._services.people.set_language(ann.id, "de")
        await puzzles.keep(database, PUZZLE, json.encode(make(PUZZLE)).decode())
        await puzzles.save(database, ann.id, PUZZLE, ATTEMPT, counts_on=None)
        won = feats.AgainstComputer(ann.id, "hard", feats.Record(won=1))
        for feat in (feats.Stars(ann.id, "night-watch", 2), won):
            await database.transact(lambda connection, feat=feat: feats.note(connection, feat))
        backups.copy(scratch / FILE_NAME, scratch / "copy")
    return (scratch / "copy").read_bytes()
