"""Clicks that arrive at random, at a given rate, whether or not the bot keeps up."""

import asyncio
from contextlib import suppress
from random import Random
from statistics import quantiles
from time import perf_counter
from typing import NamedTuple

from bot.chat.address import Address, Verb
from tests.wire.process import until
from tests.wire.stand_in import said
from tests.wire.templates import FIRST_CHANNEL, guild_of

GAMES, FIRST = 10_000, 100
ENDS_TURN, OPENS_PANEL = 0.1, 0.1
FALLEN_BEHIND = 1
"""Seconds, for the 95th percentile of the posts."""


def ms(values, percentile):
    return f"{1000 * quantiles(values, n=100, method='inclusive')[percentile - 1]:.0f} ms"


def kind_of(custom_id, templates):
    """Return what is the same about a button in all copies of one game."""
    _, table, rest = custom_id.split(":", 2)
    return f"{int(table) % templates}:{rest}"


def _found_no_room(interaction):
    return interaction.answer.done() and "too much in hand" in said(interaction.answer.result())


class Waits(NamedTuple):
    """The seconds to each acknowledgement and each turn's post, and the refused clicks."""

    acks: list
    posts: list
    among_people: list
    """Those of the posts that wait for no computer's turn."""
    refused: list

    @property
    def kept_up(self):
        return not self.refused and quantiles(self.posts, n=20)[-1] <= FALLEN_BEHIND

    def report(self, name):
        acks, posts, among_people, refused = self
        print(f"{name}: {len(acks)} clicks, {len(posts)} of them ending a turn", end="")
        print(f", {len(refused)} refused" if refused else "")
        print(f"  acknowledged: median {ms(acks, 50)}, p99 {ms(acks, 99)}", end=", ")
        print(f"longest {max(acks):.2f} s")
        print(f"  turn posted: median {ms(posts, 50)}, p95 {ms(posts, 95)}", end="; ")
        print(f"with no computer: {ms(among_people, 50)}, {ms(among_people, 95)}", flush=True)


class Crowd:
    """Every crowd makes the same clicks, at the same moments."""

    def __init__(self, stand_in, templates):
        self.stand_in, self.templates, self.rng = stand_in, templates, Random(0)
        self.unplayed = self.rng.sample(range(FIRST, FIRST + GAMES), GAMES)
        self.clicked, self.posted, self.among_people = {}, [], []
        self.answers = {}
        """By kind of click: the requests that the first of them led to."""
        stand_in.channels.on_post = self._on_post

    def _on_post(self, channel):
        if sent := self.clicked.pop(channel, None):
            self.posted.append(perf_counter() - sent)
            if not self._template_of(channel - FIRST_CHANNEL).against_computer:
                self.among_people.append(self.posted[-1])

    def _template_of(self, id_):
        return self.templates[id_ % len(self.templates)]

    async def click(self):
        luck = self.rng.random()
        id_ = self.unplayed.pop() if luck < ENDS_TURN else self.rng.choice(self.unplayed)
        template, channel = self._template_of(id_), FIRST_CHANNEL + id_
        address, public = template.quiet._replace(table=id_), template.public
        if luck < ENDS_TURN:
            address = Address(id_, Verb.MOVE, template.ends_turn)
            self.clicked[channel] = perf_counter()
        elif luck < ENDS_TURN + OPENS_PANEL:
            address, public = Address(id_, Verb.TURN), True
        custom_id = address.custom_id(0)
        made = await self.stand_in.click(
            guild_of(id_), channel, template.user, custom_id, public=public
        )
        if (kind := kind_of(custom_id, len(self.templates))) not in self.answers:
            self.answers[kind] = self.stand_in.overhear(made, channel_too=luck < ENDS_TURN)
        return made

    async def run(self, rate, seconds):
        self.posted, self.among_people, interactions, due = [], [], [], perf_counter()
        for _ in range(round(rate * seconds)):
            due += self.rng.expovariate(rate)
            await asyncio.sleep(due - perf_counter())
            interactions.append(await self.click())
        await until(lambda: all(interaction.acknowledged for interaction in interactions), 60)
        refused = list(filter(_found_no_room, interactions))
        for interaction in refused:
            self.clicked.pop(interaction.channel, None)
        with suppress(TimeoutError):
            await until(lambda: not self.clicked, 20)
        self.stand_in.interactions.clear()
        acks = [i.acknowledged - i.sent for i in interactions]
        return Waits(acks, self.posted, self.among_people, refused)
