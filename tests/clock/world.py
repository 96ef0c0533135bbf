"""The table service with its sweeper, on a clock that a test turns, and without Discord."""

from collections import Counter
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta
from math import inf
from random import Random
from unittest.mock import patch

from bot.chat.catalogue import catalogue
from bot.registry import GAMES
from bot.settings import Limits
from bot.table.archive import Archive
from bot.table.changes import moves, proposals, undo
from bot.table.deadlines import schedule
from bot.table.deadlines.clock import Clock
from bot.table.outbox import Outbox, Sent
from bot.table.people import People
from bot.table.service import TableService, new_lobby
from bot.table.sweeper import Sweeper
from bot.table.table import Person
from bot.table.thinker import Thinker
from bot.workers.pool import Workers
from bot.workers.reckoner import Reckoner
from rules.siege.war.actions import EndTurn
from storage.opening import open_database
from storage.tables.proposals import Proposal
from storage.tables.records import Story
from storage.tables.seats import SeatRecord, Terms

ANN, BOB, CLEO = (Person(id_, name) for id_, name in enumerate(("Ann", "Bob", "Cleo"), 11))
NOON = datetime(2027, 1, 4, 12, tzinfo=UTC)


class Channel:
    """Keeps the notices that were posted, and the moment that the newest post gives as deadline."""

    def __init__(self):
        self.notices, self.shown = [], None

    async def send(self, report):
        if report.post.notice:
            self.notices.append(report.post.notice.news)
        if report.live and not report.post.is_aside:
            await self.refresh(report.now, ())
        return Sent(1, Story(""))

    async def refresh(self, table, unreported):
        deadline = schedule.next_deadline(table.record, table.now)
        self.shown = deadline and table.now.wall(deadline)

    def known_obstacle(self, location):
        return None

    async def obstacle(self, location):
        return None

    async def renew_question(self, table, post, message_id):
        pass

    async def retire(self, table):
        pass


async def _at_once(decide):
    return decide()


class World:
    def __init__(self, database):
        self.database, self.wall, self.channel = database, NOON, Channel()
        self.workers, self.id = Workers.in_a_thread(), None
        self.waited = Counter()
        """The seconds that have passed with the bot up, by the seats that were awaited."""

    async def restart(self, after=0):
        """Start the bot anew, so many seconds after it stopped."""
        self.wall += timedelta(seconds=after)
        database, games = self.database, {id_: kit.game for id_, kit in GAMES.items()}
        self.clock = clock = await Clock.start(database, lambda: self.wall)
        self.service = service = TableService(
            database, games, clock, Limits(10**6, 10**6), in_thread=_at_once
        )
        self.archive, self.people = (
            Archive(database, self.workers),
            People(database, service, clock),
        )
        self.outbox = outbox = Outbox(database, service, self.archive, self.channel, clock)
        self.thinker = thinker = Thinker(service, outbox, Reckoner(self.workers))
        self.sweeper = Sweeper(database, service, self.people, outbox, self.channel, thinker, clock)
        await self.sweep()

    async def sweep(self):
        await self.sweeper.beat(inf)
        await self.sweeper.sweep()
        await self.sweeper.tasks.finish()
        if self.id and (await self.table()).record.thinking:
            await self.thinker.resume(self.id)

    async def wait(self, seconds, unless_up=None):
        """Let time pass with the bot up. It sweeps a second after anything is due.

        It ends early if that makes it the turn of the seat `unless_up`.
        """
        end = self.wall + timedelta(seconds=seconds)
        while self.wall < end:
            table = await self.table()
            due = end if table.record.wake_up is None else table.now.wall(table.record.wake_up)
            then, self.wall = self.wall, min(end, max(due, self.wall) + timedelta(seconds=1))
            self.waited[table.awaited] += (self.wall - then).total_seconds()
            await self.sweep()
            if unless_up not in table.awaited and unless_up in (await self.table()).awaited:
                return

    async def start(self, kind, people=(ANN, BOB), *, seed=0, venue="lobby", **options):
        """`venue` may also be "queue" or "league"."""
        _, kit, settings = catalogue(GAMES)[kind]
        seats = [SeatRecord(person.id, person.name) for person in people]
        with patch("bot.table.service.new_seed", lambda: f"clock-{seed}"):
            lobby = new_lobby(
                kit.game,
                settings | options,
                1,
                seats,
                channel_id=100 + (self.id or 0),
                terms=Terms(starts_itself=venue != "lobby"),
                league_id=1 if venue == "league" else None,
            )
        self.id = (await self.service.create(lobby)).id
        return await self.change(moves.start_by_itself)

    async def start_battle(self, **options):
        """Start a duel and muster. Return who is up, then who waits."""
        await self.start("siege", **options)
        await self.move(ANN)
        return (ANN, BOB) if (await self.move(BOB)).awaited == (0,) else (BOB, ANN)

    async def table(self):
        return await self.service.by_id(self.id)

    async def account(self, seat):
        return (await self.table()).seats[seat].account

    async def change(self, decide, *request):
        return await self.publish(await self.service.change(self.id, decide, *request))

    async def publish(self, changed):
        if changed.table.record.thinking:
            await self.thinker.resume(self.id)
        await self.outbox.deliver(self.id)
        await self.outbox.refresh(self.id)
        return await self.table()

    async def move(self, person):
        """Make the one move that the normal computer would."""
        table = await self.table()
        seat, rng = table.seat_of(person.id), Random(table.record.moves)
        action = table.game.computers["normal"](table.view(seat), seat, rng)
        return await self.change(moves.act, person, action, table.seats[seat].ticket)

    async def end_turn(self, person):
        """Pass in a war."""
        table = await self.table()
        ticket = table.seats[table.seat_of(person.id)].ticket
        return await self.change(moves.act, person, EndTurn(), ticket)

    async def take_turn(self, person):
        table = await self.table()
        while table.find_seat(person.id) in table.awaited:
            table = await self.move(person)
        return table

    async def undo(self, person):
        table = await self.table()
        last = await self.archive.last_action(table, table.seat_of(person.id))
        return await self.change(undo.undo, person, await self.archive.past(table, last))

    async def away(self, person, days, *, computer=False):
        for changed in await self.people.go_away(person, days, computer=computer):
            await self.publish(changed)

    async def propose(self, person, motion, past=None, **subject):
        return await self.change(proposals.propose, person, Proposal(motion, **subject), past)

    async def forget(self, person):
        await self.people.begin_forgetting(person.id)
        for changed in await self.people.forget_at_tables(person.id):
            await self.publish(changed)
        await self.people.finish_forgetting(person.id)


@asynccontextmanager
async def running_world(data):
    database = await open_database(data)
    world = World(database)
    try:
        await world.restart()
        yield world
    finally:
        await world.thinker.stop()
        world.workers.stop()
        await database.close()
