"""Filling a data folder with games, through the table service and without Discord."""

from contextlib import asynccontextmanager
from datetime import UTC, datetime
from random import Random
from unittest.mock import patch

from bot.chat.catalogue import catalogue
from bot.registry import GAMES
from bot.settings import Limits
from bot.table.archive import Archive
from bot.table.changes import moves, thinking
from bot.table.deadlines.clock import Clock
from bot.table.service import TableService, new_lobby
from bot.table.table import Person
from bot.workers.pool import Workers
from rules.core.dice import commitment
from storage.opening import open_database
from storage.tables.seats import SeatRecord

KINDS = ("siege", "war", "antares", "deities", "campaign")
GUILD, PEOPLE = 1, (11, 12)


class Stock:
    def __init__(self, database, clock):
        games = {id_: kit.game for id_, kit in GAMES.items()}
        self.database, self.clock = database, clock
        self.archive = Archive(database, Workers.in_a_thread())
        self.service = TableService(database, games, clock, Limits(10**6, 10**6))

    async def start(self, kind, channel, *, people=PEOPLE, computers=(), **options):
        """The channel's id fixes the seed."""
        _, kit, settings = catalogue(GAMES)[kind]
        seats = [SeatRecord(user, f"User {user}") for user in people]
        seats += [SeatRecord(None, f"Computer {n}", level) for n, level in enumerate(computers, 1)]
        with patch("bot.table.service.new_seed", lambda: commitment(f"stock/{channel}")):
            lobby = new_lobby(kit.game, settings | options, GUILD, seats, channel_id=channel)
        table = await self.service.create(lobby)
        return await self.change(table, moves.start, Person(people[0], seats[0].name))

    async def change(self, table, decide, *request):
        """Store a change, and the computer's whole answer to it."""
        table = (await self.service.change(table.id, decide, *request)).table
        while run := table.record.thinking:
            table = (await self.service.store(table, thinking.step(table, run, 1))).table
        return table

    def choice(self, table):
        """Return the seat that is up, and what the computer would do there."""
        seat, rng = table.awaited[0], Random(table.record.moves)
        return seat, table.game.computers["normal"](table.view(seat), seat, rng)

    async def play(self, table, enough):
        while table.awaited and not enough(table):
            seat, action = self.choice(table)
            sitter = table.seats[seat]
            person, ticket = Person(sitter.user_id, sitter.name), sitter.ticket
            table = await self.change(table, moves.act, person, action, ticket)
        return table

    async def mark_all_delivered(self):
        await self.database.write("UPDATE posts SET message_id = 1")
        await self.database.write("UPDATE tables SET live_message_id = 1")


@asynccontextmanager
async def stocking(data):
    database = await open_database(data)
    try:
        yield Stock(database, await Clock.start(database, lambda: datetime.now(UTC)))
    finally:
        await database.close()
