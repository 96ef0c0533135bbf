import asyncio
import gc
from contextvars import ContextVar
from itertools import count

import pytest

from rules.siege.battle.chance import Matchup
from tests.harness.editions import add_edition
from tests.harness.server import running_server
from tests.siege.hasty import hasty


def pytest_collection_finish():
    """Spare the garbage collector its many walks over all that has been imported."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def fixed_seeds(monkeypatch):
    """Give the n-th game of a test the seed `seed-n`, so that every run plays the same."""
    numbers = count(1)
    monkeypatch.setattr("bot.table.service.new_seed", lambda: f"seed-{next(numbers)}")


@pytest.fixture
def rough_odds(monkeypatch):
    """Sample the odds on buttons only a few times, where their values do not matter."""
    monkeypatch.setattr("bot.chat.games.deities.previews._FEWEST_SAMPLES", 4)
    monkeypatch.setattr("bot.chat.games.deities.previews._UNITS_SAMPLED", 0)
    monkeypatch.setattr("rules.core.questions._SOURCE", ContextVar("source", default=hasty))
    monkeypatch.setattr(Matchup, "improve", lambda matchup, _: hasty(matchup))


@pytest.fixture
def slow_sweeps(monkeypatch):
    """Look for deadlines every half hour, so that days pass quickly. List it before `server`."""
    monkeypatch.setattr("bot.chat.gateway.client.SWEEP_SECONDS", 1800)


@pytest.fixture
async def server(tmp_path, fixed_seeds, monkeypatch):
    # What players are told must not depend on how busy this machine is.
    monkeypatch.setattr("bot.table.thinker.PATIENCE", 50)
    monkeypatch.setattr("bot.chat.features.lobby.opening._PATIENCE", 50)
    # The simulator must be entered and left in one task, and a fixture's two halves are not.
    ready, done = asyncio.get_running_loop().create_future(), asyncio.Event()

    async def hold():
        async with running_server(tmp_path) as running:
            ready.set_result(running)
            await done.wait()

    holder = asyncio.create_task(hold())
    await asyncio.wait([ready, holder], return_when=asyncio.FIRST_COMPLETED)
    yield ready.result() if ready.done() else holder.result()
    done.set()
    await holder


@pytest.fixture
async def ann(server):
    return server.member("Ann")


@pytest.fixture
async def bob(server):
    return server.member("Bob")


@pytest.fixture
def any_battle_matters(monkeypatch):
    """A Campaign's close battles are fought by hand, however few Militia are in them."""
    add_edition(monkeypatch, "deities", "by_hand.worth = 0")
