"""Finding, for each route and command of a game, a position in which it is not refused.

Seeded games are played partly by the computer and partly by wandering through the panels, towards
whatever has been pressed least. Of the positions that suit a row, the most crowded is kept.
"""

import asyncio
from collections import Counter, defaultdict
from contextlib import suppress
from functools import cache, partial
from random import Random
from typing import NamedTuple

from bot.chat.address import VerbRoute
from bot.chat.controls import Panel, Talk
from bot.chat.routes import Finish, Home, Root
from rules.core.questions import answered_by
from rules.core.refusal import Refusal
from tests.harness.panels import ways_on
from tests.siege.hasty import hasty
from tests.tools.benchmark import positions, rows, staged, unoffered
from tests.tools.benchmark.line_ups import LINE_UPS
from tests.tools.benchmark.positions import Position
from tests.tools.benchmark.typist import Typist

_MOST_ROUNDS = 30
"""Of all the line-ups of a game. What has not come up by then is reported as not reached."""
_STEPS, _OF_A_SHAPE, _TYPING, _HABIT = 6, 6, 0.02, 0.2


class Example(NamedTuple):
    position: Position
    seat: int
    path: tuple = ()
    command: str = ""
    options: dict = {}  # noqa: RUF012
    suggests: str = ""


def _routes_of(game):
    return [r for r in rows.routes() if f".games.{game}" in r.__module__ and _is_a_path(r)]


def _is_a_path(route):
    return not issubclass(route, VerbRoute)


@cache
def _shape(path):
    """Return the rows of all the routes as which a path could be read."""
    with rows.noting_routes(found := set()):
        for route in _all_routes():
            route.find(path)
    return frozenset(found)


@cache
def _all_routes():
    return [route for route in rows.routes() if _is_a_path(route)]


def rows_of(game):
    """Return the rows that a game's positions are to show. Siege has those that games share."""
    typist, shared = Typist(None), ("battles",) if game == "siege" else ()
    homes = [f".games.{each}." for each in (game, *shared)]
    commands = [c for c in typist.commands if any(home in c.module for home in homes)]
    routes = [route for each in (game, *shared) for route in _routes_of(each)]
    routes += [Root, Home, Finish] if shared else []
    return rows.of_commands(commands) | set(map(rows.of_route, routes))


def games():
    return list(LINE_UPS)


class Scout:
    def __init__(self, seed, wanted):
        self.examples = {}
        self._seed, self._wanted, self._rng = seed, wanted, Random(seed)
        self._typist, self._pressed = Typist(self._rng), Counter()

    @property
    def missing(self):
        return self._wanted - self.examples.keys()

    async def explore(self, game):
        for position in staged.positions_of(game):
            await self._search(position)
        for number in range(_MOST_ROUNDS):
            for line_up in LINE_UPS[game]:
                position = line_up.start(f"{self._seed}/{number}")
                while (table := position.table()).awaited and table.record.moves < line_up.moves:
                    if number and not self.missing:
                        return
                    position = await self._step(line_up, position, table)

    async def _search(self, position):
        """Follow a few paths of each shape, for whoever is up in a small position."""
        table, paths, tried = position.table(), [()], Counter()
        desk = position.desk(table, table.awaited[0])
        for path in paths:
            await self._type(position, table, desk)
            for shape, ways in _ways(self._follow(position, table, desk, path)).items():
                fresh = [way for way in ways if way not in paths][: _OF_A_SHAPE - tried[shape]]
                tried[shape] += len(fresh)
                paths += [*fresh, *(r.path for way in fresh for r in unoffered.beside(way))]

    async def _step(self, line_up, position, table):
        seat = self._rng.choice(table.awaited)
        desk = position.desk(table, seat)
        await self._type(position, table, desk)
        if line_up.habit and self._rng.random() < _HABIT:
            with suppress(Refusal):
                return position.after(table, seat, line_up.habit)
        follow = partial(self._follow, position, table, desk)
        root = self._look(follow, ())
        if self._rng.random() < line_up.wandering and (after := self._wander(follow, seat, root)):
            return after
        return position.after(table, seat, positions.advice(table, seat, self._rng))

    def _keep(self, row, example):
        old = self.examples.get(row)
        size = len(example.position.record.snapshot)
        if row in self._wanted and (old is None or size > len(old.position.record.snapshot)):
            self.examples[row] = example

    async def _type(self, position, table, desk):
        self._typist.sit(position.kit, desk)
        for command in self._typist.commands:
            own, name = rows.of_commands([command]), command.qualified_name
            if not (own & self.missing or (own & self._wanted and self._rng.random() < _TYPING)):
                continue
            with suppress(Refusal):
                options, suggested = await self._typist.fill(command)
                example = partial(Example, position, desk.seat, (), name)
                for option, filled in suggested.items():
                    self._keep(rows.of_suggestion(name, option), example(filled, option))
                if options is not None:
                    reached = await self._typist.reached_by(command, options)
                    if not isinstance(reached, Panel | Talk):
                        position.after(table, desk.seat, reached)
                    self._keep(rows.of_command(name), example(options))

    def _follow(self, position, table, desk, path):
        """Return a panel, the position after a move, or `None` if the path leads no further."""
        read = set()
        self._pressed[_shape(path)] += 1
        try:
            with rows.noting_routes(read):
                reached = position.kit.controls.follow(desk, path)
            if not isinstance(reached, Panel | Talk):
                reached = position.after(table, desk.seat, reached)
        except Refusal:
            return None
        for row in read:
            self._keep(row, Example(position, desk.seat, path))
        return None if isinstance(reached, Talk) else reached

    def _look(self, follow, path, depth=_STEPS):
        """Return where a path leads, having tried each way on that may be a missing row's."""
        reached = follow(path)
        for shape, ways in _ways(reached).items() if depth else ():
            way = self._rng.choice(ways)
            for route in unoffered.beside(way):
                if rows.of_route(type(route)) in self.missing:
                    follow(route.path)
            if not self._pressed[shape] or self.missing & shape:
                self._look(follow, way, depth - 1 if not self._pressed[shape] else 0)
        return reached

    def _wander(self, follow, seat, reached):
        """Return the position after a move, if the way leads to one."""
        trail = []
        while (ways := _ways(reached)) and len(trail) < _STEPS:
            [shape] = self._rng.choices(list(ways), [1 / (1 + self._pressed[s]) for s in ways])
            trail.append(self._rng.choice(ways[shape]))
            reached = self._look(follow, trail[-1])
        if not isinstance(reached, Position):
            return None
        if self.missing and (table := reached.table()).awaited:
            # The panels on the way may now offer to take the move back.
            follow = partial(self._follow, reached, table, reached.desk(table, seat))
            panel = self._look(follow, ())
            for path in trail[:-1]:
                if path not in _ways(panel).get(_shape(path), ()):
                    break
                panel = self._look(follow, path)
        return reached


def _ways(reached):
    """Return a panel's paths by their shapes."""
    found = defaultdict(list)
    for way in ways_on(reached) if isinstance(reached, Panel) else ():
        found[_shape(way)].append(way)
    return found


def examples(game, seed, wanted):
    """Return an example for each of these rows that could be reached."""
    scout = Scout(f"{seed}/{game}", wanted)
    answered_by(hasty, lambda: asyncio.run(scout.explore(game)))
    return {row: e._replace(position=e.position.recent()) for row, e in scout.examples.items()}
