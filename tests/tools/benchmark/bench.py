"""The real bot on the simulator, where everything that a member does is timed."""

import asyncio
import gc
from contextlib import ExitStack, asynccontextmanager, contextmanager
from functools import partial
from itertools import count
from time import perf_counter
from unittest.mock import patch

from msgspec.structs import replace

from bot.chat.address import NO_TABLE, Address, Verb, VerbRoute
from bot.chat.features.play import turns
from bot.chat.messages import errors
from bot.chat.routes import Root
from bot.cli.demo.internals import acting
from bot.club.errands import Errands
from bot.workers.pool import ProcessWorkers, Work, Workers
from storage.tables import tables
from storage.tables.changes import Change
from tests.harness.server import Member, running_server
from tests.tools.benchmark import rows
from tests.tools.benchmark.watch import Figures, Watch


class Refused(Exception):
    """What was to be timed got no real answer."""


def _load_the_games():
    """A worker does so as it imports this."""


class _Requests(list):
    """The simulator's list of requests. It keeps only when an interaction was last answered."""

    answered = 0

    def append(self, request):
        if request.path.startswith(("/interactions/", "/webhooks/")):
            self.answered = perf_counter()


class TimedMember(Member):
    def __init__(self, bench, member):
        super().__init__(member.server, member.actor, member.name)
        self._bench = bench

    async def slash(self, command, /, channel=None, **options):
        with self._bench.timing(rows.of_command(command)):
            return await super().slash(command, channel, **options)

    async def suggestions(self, command, option, channel, /, **filled):
        """Ask with nothing typed, and then with the start of one of those suggestions."""
        typed = ""
        for _ in range(2):
            with self._bench.timing(rows.of_suggestion(command, option)):
                found = await self.actor.autocomplete(channel, command, option, typed, **filled)
                if not found:
                    raise Refused(f"/{command} suggests no {option} for “{typed}”")
            typed = self._bench.rng.choice(found)["name"].split()[0][:4]

    async def click(self, message, custom_id):
        with self._bench.timing(rows.of_verb(Address.read(custom_id).verb), routes=True):
            return await super().click(message, custom_id)

    async def pick(self, message, *values, menu):
        with self._bench.timing(rows.of_verb(Address.read(menu.custom_id).verb), routes=True):
            return await super().pick(message, *values, menu=menu)

    async def follow(self, channel, *ways, table=NO_TABLE):
        """Press, each on a private panel, the buttons for these routes, verbs or addresses."""
        for way in ways:
            if not isinstance(way, Address):
                way = Address.of(table, way) if isinstance(way, VerbRoute) else Address(table, way)
            panel = (await self.slash("help", channel)).response.message
            await self.click(panel, way.custom_id(0))


class Bench:
    def __init__(self, server, watch, rng):
        self.server, self.rng, self.figures = server, rng, {}
        self._watch, self._refusals, self._numbers = watch, [], count(1)
        server.env.backend.http_requests = self._requests = _Requests()
        self.organiser = self.member(moderator=True, organiser=True)

    @property
    def services(self):
        return self.server.client._services

    @property
    def database(self):
        return self.server.client._database

    def member(self, **powers):
        return TimedMember(self, self.server.member(f"Member {next(self._numbers)}", **powers))

    def members(self, number):
        return [self.member() for _ in range(number)]

    def channel(self):
        return self.server.new_channel(f"room-{next(self._numbers)}")

    @contextmanager
    def timing(self, row, *, routes=False):
        """Time the block, with all that it sets off. Raise `Refused` if the bot refuses in it."""
        reached = {row}
        # The collector would walk all that the simulator keeps, at the bot's cost.
        self.server.env.backend.transcript.clear()
        gc.freeze()
        self._refusals.clear()
        with self._watch.span() as figures, rows.noting_routes(reached if routes else set()):
            start = perf_counter()
            yield
        end = perf_counter() if row in rows.SWEEPS else self._requests.answered
        if self._refusals or self.server.errors.lines:
            raise Refused(f"{row}: {[*self._refusals, *self.server.errors.lines][0]}")
        figures.answer = end - start
        if row != rows.of_verb(Verb.MOVE):  # A post reads its first panel too.
            reached.discard(rows.of_route(Root))
        for each in reached:
            self.figures.setdefault(each, []).append(figures)

    def worst(self):
        found = {}
        for row, timings in self.figures.items():
            for figures in timings:
                found[row] = figures.worst_with(found.get(row, Figures()))
        return found

    async def in_background(self, row, work):
        """Time work that no member has asked for."""
        with self.timing(row):
            await asyncio.create_task(work)
            await self.server.env.settle()

    async def start_workers(self):
        """Or whichever row came first would be charged with that."""
        for work in Work:
            await self.services.workers.run(work, _load_the_games)

    async def sweep(self):
        await self.in_background(rows.SWEEPS[0], self.server.sweep())

    async def plant(self, position, members, channel):
        """Store a position as the channel's game, in place of any other, and return its id."""
        now, record = self.services.tables._clock.now(), position.record
        if place := tables.unfinished_at(self.database, channel.id):
            await tables.discard(self.database, *place)
        seats = (replace(s, user_id=m.id) for s, m in zip(record.seats, members, strict=False))
        record = replace(record, guild_id=self.server.guild.id, channel_id=channel.id)
        record = replace(record, seats=tuple(seats), counted_at=now.up, revision=0)
        record = await tables.create(self.database, record, self.server.env.now())
        posts = tuple(replace(post, silent=True) for post in position.posts)
        change = Change(record, position.entries, posts)
        await tables.save(self.database, change, self.server.env.now())
        return record.id

    async def amend(self, channel, seat, **account):
        """Change a seat's account of time, as if that had passed."""
        table = await self.services.tables.in_channel(channel.id)
        change = Change(table.with_account(seat, **account).record)
        await self.services.tables.store(table, change)

    def _noting(self, explain, error, **named):
        self._refusals.append(repr(error))
        return explain(error, **named)

    @contextmanager
    def listening(self):
        attempt = Errands._attempt

        async def timed_attempt(errands, kind, subject):
            with self._watch.span() as figures:
                start, trouble = perf_counter(), await attempt(errands, kind, subject)
            figures.answer = perf_counter() - start
            if trouble is None:
                self.figures.setdefault(rows.of_errand(kind), []).append(figures)
            return trouble

        with (
            patch.object(errors, "_explanation", partial(self._noting, errors._explanation)),
            patch.object(turns, "worded", partial(self._noting, turns.worded)),
            patch.object(Errands, "_attempt", timed_attempt),
        ):
            yield


@asynccontextmanager
async def running_bench(data, clock, rng):
    """The bot has its worker processes, as under `warpost run`."""
    with ExitStack() as patches:
        patches.enter_context(patch.object(Workers, "in_a_thread", ProcessWorkers))
        # Puzzles that are made ahead would keep the simulator from seeing the bot at rest.
        patches.enter_context(patch.object(ProcessWorkers, "has_background", False))
        async with running_server(data) as server:
            # The simulator would give a restart five seconds, and looks too often to be ignored.
            wait = partial(server._wait_for_rest, timeout=900, idle=0.02)
            acting.replace_wait(server.env, lambda **limits: wait())
            bench = Bench(server, patches.enter_context(Watch(clock).installed()), rng)
            patches.enter_context(bench.listening())
            yield bench
