"""Long questions are answered in a worker, once, and hold nobody up."""

import asyncio
import threading
from functools import partial
from typing import NamedTuple

import pytest

from bot.table.changes import moves, thinking
from bot.table.table import Person, Table
from bot.workers.pool import ProcessWorkers, Work, Workers
from bot.workers.reckoner import Reckoner
from rules.core.delegation import Delegation
from rules.core.questions import Unanswered, ask, knowing
from rules.siege.battle.chance import Matchup, played_out
from tests.harness.playing import start_game
from tests.harness.server import text
from tests.siege.diagram import RULES
from tests.siege.land import Land
from tests.siege.test_odds import armies
from tests.wire.stock import PEOPLE, stocking

STEPS = []


class Counting(NamedTuple):
    """Its answer is settled after so many steps."""

    steps: int

    def guess(self):
        return 0

    def improve(self, answer):
        STEPS.append(self.steps)
        return answer + 1

    def is_settled(self, answer):
        return answer == self.steps


def asking(*steps):
    return lambda: [ask(Counting(each)) for each in steps]


@pytest.fixture
def reckoner(monkeypatch):
    """It takes one step to a job, and waits for as long as it takes."""
    monkeypatch.setattr("bot.workers.reckoning._STEP", 0)
    monkeypatch.setattr("bot.workers.reckoner.PATIENCE", 3600)
    STEPS.clear()
    workers = Workers.in_a_thread()
    yield Reckoner(workers)
    workers.stop()


async def test_an_answer_is_worked_out_once_for_panels_and_moves(reckoner):
    with pytest.raises(Unanswered):
        reckoner.at_once(asking(3))

    assert await reckoner.for_show(asking(3, 2, 3)) == [3, 2, 3]
    assert await reckoner.in_thread(asking(2, 3)) == [2, 3]
    assert await reckoner.in_worker(Work.THINKING, asking(3, 1)) == [3, 1]
    assert reckoner.at_once(asking(3)) == [3]
    assert STEPS == [3, 2, 3, 2, 3, 1]


async def test_a_question_that_follows_from_an_answer_is_answered_too(reckoner):
    assert await reckoner.for_show(lambda: ask(Counting(ask(Counting(2)) + 1))) == 3


async def test_a_panel_out_of_time_is_shown_with_what_is_known(reckoner, monkeypatch):
    await reckoner.for_show(asking(2))
    monkeypatch.setattr("bot.workers.reckoner.PATIENCE", 0)

    assert await reckoner.for_show(asking(2, -1)) == [2, 0]
    assert await reckoner.in_thread(asking(5)) == [5]


async def test_endless_questions_take_turns_with_another_games(reckoner):
    endless = asyncio.create_task(reckoner.for_show(asking(*range(-20, 0))))
    while not STEPS:  # noqa: ASYNC110 (the worker's thread has no event to wait for)
        await asyncio.sleep(0)

    assert await reckoner.in_thread(asking(4)) == [4]
    endless.cancel()
    assert STEPS[STEPS.index(4) :][:7:2] == [4] * 4


async def test_another_process_finds_the_same_odds_in_any_number_of_steps():
    workers = ProcessWorkers()
    odds = partial(played_out, RULES, armies("soldier,militia,archer", "strider,weaver,stalker"))
    try:
        assert await Reckoner(workers).in_worker(Work.THINKING, odds) == odds()
    finally:
        workers.stop()


async def test_a_panel_and_a_move_play_a_battle_out_only_in_the_worker(
    server, ann, bob, monkeypatch
):
    threads, improve = [], Matchup.improve

    def watched(matchup, answer):
        threads.append(threading.current_thread().name)
        return improve(matchup, answer)

    async def plant(theirs):
        land = Land()
        land.war.amend(0, delegation=Delegation())
        land.put(0, "D1", "militia")
        land.put(land.spider, "D1", theirs)
        await server.plant(land.war)

    monkeypatch.setattr(Matchup, "improve", watched)
    await start_game(server, "war", ann, bob)

    await plant("stalker")
    await ann.slash("turn")
    assert "D1 (about 75%)" in ann.told()
    await plant("collector")
    await ann.slash("war end")
    assert "D1" in text(server.last_post())
    assert threads == ["worker_0", "worker_0"]


async def test_a_computers_step_keeps_the_moves_before_one_that_needs_an_answer(tmp_path):
    async with stocking(tmp_path) as stock:
        table = await stock.start("war", 1, people=PEOPLE[:1], computers=["normal"])
    person, stops = Person(PEOPLE[0], "Ann"), 0
    while not stops:
        seat, action = stock.choice(table)
        table = Table(moves.act(table, person, action, table.seats[seat].ticket).table, table.game)
        if run := table.record.thinking:
            whole = thinking.step(table, run, 3600).table
            part = knowing({}, partial(thinking.step, table, run, 3600)).table
            stops += part.moves < whole.moves
            table = Table(whole, table.game)

    rest = partial(thinking.step, Table(part, table.game), part.thinking, 3600)
    with pytest.raises(Unanswered):
        knowing({}, rest)
    assert rest().table.snapshot == whole.snapshot
