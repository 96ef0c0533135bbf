"""The order of heavy work, and what a fault in a worker costs."""

import asyncio
import os
import threading
import time
from functools import partial

import pytest

from bot.registry import GAMES
from bot.workers import uploads
from bot.workers.hands import Lost
from bot.workers.pool import ProcessWorkers, Stopped, Work, Workers
from bot.workers.renderer import Renderer
from render.picture import Picture
from rules.core.maps import MapReason
from rules.core.packs.mistakes import PackReason
from rules.core.refusal import Refusal
from rules.core.ruleset import Pack
from tests.harness.waiting import HANG
from tests.packs.making import file_of


@pytest.fixture
async def processes():
    workers = ProcessWorkers()
    yield workers
    workers.stop()


async def together(workers, *tasks):
    """No job ends before all have asked for theirs, however quick the thread is."""
    asked = threading.Event()
    workers._by_work[Work.HEAVY]._hands._thread.submit(asked.wait)
    everything = asyncio.gather(*tasks)
    await asyncio.sleep(0)
    asked.set()
    await everything


async def test_urgent_work_goes_first_and_long_tasks_of_one_kind_take_turns():
    workers, done = Workers.in_a_thread(), []

    async def task(name, work):
        for _ in range(2):
            await workers.run(work, partial(done.append, name))

    await together(
        workers,
        task("recap", Work.HEAVY),
        task("deserted", Work.IDLE),
        task("one game", Work.THINKING),
        task("another", Work.THINKING),
        workers.run(Work.TURN_PICTURE, partial(done.append, "turn")),
    )

    assert done[:6] == ["recap", "turn", "one game", "another", "one game", "another"]
    assert done[6:] == ["recap", "deserted", "deserted"]


async def test_a_job_that_is_given_up_in_the_queue_holds_up_no_other():
    workers = Workers.in_a_thread()
    first, second, third = (
        asyncio.create_task(workers.run(Work.HEAVY, partial(int, n))) for n in "123"
    )
    await asyncio.sleep(0)

    second.cancel()

    assert await asyncio.wait_for(asyncio.gather(first, third), HANG) == [1, 3]


async def test_a_failure_names_its_cause_and_a_process_that_dies_or_sticks_is_replaced(
    processes, monkeypatch
):
    run = partial(processes.run, Work.THINKING)
    with pytest.raises(ValueError, match="a smudge"):
        await run(partial(int, "a smudge"))
    os.kill(await run(os.getpid), 9)
    assert await run(partial(int, "7")) == 7
    with monkeypatch.context() as patch:
        patch.setattr("bot.workers.pool._PATIENCE", 0.05)
        with pytest.raises(Lost):
            await run(partial(time.sleep, 60))

    assert await run(partial(int, "8")) == 8


async def test_a_job_that_ends_its_process_takes_none_of_those_behind_it_along(processes):
    jobs = [partial(os._exit, 1), os.getpid, partial(os._exit, 1), os.getpid, os.getpid]

    done = await asyncio.gather(
        *(processes.run(Work.TURN_PICTURE, job) for job in jobs), return_exceptions=True
    )

    assert list(map(type, done)) == [Lost, int, Lost, int, int]


async def test_jobs_that_come_at_once_start_one_process(processes):
    pids = await asyncio.gather(*(processes.run(Work.THINKING, os.getpid) for _ in range(5)))

    assert len(set(pids)) == 1


async def test_a_job_that_is_given_up_in_a_process_leaves_the_next_its_own_answer(processes):
    run = partial(processes.run, Work.THINKING)
    await run(partial(print, "This is for the log, and no answer.", flush=True))
    given_up = asyncio.create_task(run(partial(bytes, 3_000_000)))
    await asyncio.sleep(0)

    given_up.cancel()

    assert await run(partial(bytes.upper, b"a" * 1_000_000)) == b"A" * 1_000_000
    with pytest.raises(TypeError, match="cannot pickle"):
        await run(threading.Lock)


async def test_long_work_holds_up_no_picture_and_a_stop_ends_it(processes):
    long = [asyncio.create_task(processes.run(Work.HEAVY, partial(time.sleep, 99))) for _ in "12"]

    assert await processes.run(Work.TURN_PICTURE, partial(int, "7")) == 7
    processes.stop()

    assert list(map(type, await asyncio.gather(*long, return_exceptions=True))) == [Stopped] * 2


async def test_a_games_work_goes_ahead_of_the_uploads_that_wait():
    workers, done = Workers.in_a_thread(), []

    async def upload():
        await uploads.read_pack(workers, GAMES["siege"].game, file_of("siege", ""))
        done.append("upload")

    async def long_turn():
        await workers.run(Work.HEAVY, int)
        done.append("turn")

    await together(workers, upload(), upload(), upload(), long_turn())

    assert done == ["upload", "turn", "upload", "upload"]


@pytest.mark.parametrize("game_id", GAMES)
async def test_a_process_reads_uploads_and_its_refusals_arrive_whole(processes, game_id):
    game, data = GAMES[game_id].game, file_of(game_id, "name = 'Mine'")
    worker = await processes.run(Work.UPLOAD, os.getpid)

    with pytest.raises(Refusal, match=r"^A pack cannot have a key “zzz”") as pack:
        await uploads.read_pack(processes, game, file_of(game_id, "zzz = 1"))
    with pytest.raises(Refusal, match=r"^Line 1, column 1 of the map") as map_:
        await uploads.read_map(processes, game.maps, b"Q")

    assert (pack.value.reason, map_.value.reason) == (PackReason.UNKNOWN_KEY, MapReason.MALFORMED)
    every_game = {id_: kit.game for id_, kit in GAMES.items()}
    assert (await uploads.read_pack_for_any(processes, every_game, data, ""))[0] == game_id
    assert Pack.stored_as(await uploads.read_pack(processes, game, data)) == Pack("Mine", {})
    assert (
        Pack.stored_as(await uploads.read_kept_pack(processes, game, data, "Ours")).name == "Ours"
    )
    assert await processes.run(Work.UPLOAD, os.getpid) == worker


async def test_a_picture_that_many_ask_for_is_made_once_but_a_failure_is_not_kept():
    renderer, made = Renderer(Workers.in_a_thread()), []

    async def make():
        made.append(len(made))
        await asyncio.sleep(0)
        return Picture(b"x" * (1 // made[-1]), "")

    with pytest.raises(ZeroDivisionError):
        await renderer.once("recap", make)
    await asyncio.gather(*(renderer.once("recap", make) for _ in range(18)))
    await renderer.once("recap", make)

    assert made == [0, 1]
