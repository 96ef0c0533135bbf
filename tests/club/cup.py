"""A league on the simulator."""

import re
from string import ascii_uppercase

from tests.harness.playing import resign


class Cup:
    """A league whose players are named A, B, C and so on, and seeded in that order."""

    def __init__(self, server, players):
        self.server, self.seen = server, 0
        self.players = {name: server.member(name) for name in ascii_uppercase[:players]}

    def __getitem__(self, name):
        return self.players[name]

    async def open(self, mo, format_, game="siege", *, start=True, **options):
        await mo.slash("league new", name="Winter Cup", game=game, format=format_, **options)
        sign_up = self.server.last_post()
        await self.server.at_once(*(p.press(sign_up, "Sign up") for p in self.players.values()))
        if start:
            await mo.press(sign_up, "Start now")
            await mo.press(mo.panel(), "Yes, start")
        return self

    async def new_games(self):
        """Return the threads that have opened since the last call, by their players' seats."""
        threads = self.server.threads()[self.seen :]
        self.seen += len(threads)
        tables = [await self.server.table(thread) for thread in threads]
        names = ("".join(seat.name for seat in table.seats) for table in tables)
        return dict(zip(names, threads, strict=True))

    async def draw(self, pair, thread):
        await self[pair[0]].slash("game draw", channel=thread)
        await self[pair[1]].press(self.server.last_post(thread), "Agree")

    async def by_seed(self, games):
        for pair, thread in games.items():
            await resign(self[max(pair)], thread)

    async def withdraw(self, name):
        await self[name].slash("league withdraw")
        await self[name].press(self[name].panel(), "Yes, withdraw")

    async def correct(self, mo, thread, result):
        """Correct the game of a thread, and return the question that was asked."""
        await mo.slash("league correct", channel=thread)
        await mo.press(mo.panel(thread), result)
        question = mo.told(thread)
        await mo.press(mo.panel(thread), "Yes, correct it")
        return question

    def bulletin(self):
        return next(post for post in reversed(self.server.posts()) if post.content.startswith("##"))

    def table(self):
        pattern = r"\*\*(\d)\. (\w)\*\* ([\d.]+) .*tie-break ([\d.]+)"
        return [" ".join(row) for row in re.findall(pattern, self.bulletin().content)]
