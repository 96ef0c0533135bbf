"""Which clicks are let in: by their pace, and by how many are in hand."""

import asyncio
import threading
from itertools import count

import pytest

from bot.chat.gateway.traffic import Traffic, TrafficReason
from bot.workers.pool import Work, Workers
from rules.core.refusal import Refusal
from tests.harness.playing import start_battle, up_to_commit


class Door:
    """Clicks that stay in hand until they are let go, from new people in new channels."""

    def __init__(self):
        self.now, self._ids, self._tasks = 0.0, count(1000), []
        self.workers = Workers.in_a_thread()
        self.traffic = Traffic(4, self.workers.are_behind, lambda: self.now)

    async def click(self, times=1, *, user=None, channel=None):
        """Return why each was refused, or None."""
        reasons = []

        async def work():
            try:
                self.traffic.admit(user or next(self._ids), channel or next(self._ids))
            except Refusal as refusal:
                reasons.append(refusal.reason)
            else:
                reasons.append(None)
                await asyncio.Event().wait()

        self._tasks += [asyncio.create_task(work()) for _ in range(times)]
        await asyncio.sleep(0)
        return reasons

    async def let_go(self, most=None):
        for task in (ending := [task for task in self._tasks if not task.done()][:most]):
            task.cancel()
        await asyncio.gather(*ending, return_exceptions=True)


@pytest.fixture
async def door():
    yield (door := Door())
    await door.let_go()


async def test_clicks_are_limited_to_a_burst_and_then_a_steady_rate(door):
    assert await door.click(16, user=1) == [None] * 16
    await door.let_go()

    assert await door.click(user=1) == [TrafficReason.TOO_FAST]
    door.now += 0.25
    assert await door.click(2, user=1) == [None, TrafficReason.TOO_FAST]


async def test_past_200_in_hand_a_click_is_refused_until_one_is_done(door):
    assert await door.click(201) == [None] * 200 + [TrafficReason.TOO_BUSY]

    await door.let_go(1)

    assert await door.click(2) == [None, TrafficReason.TOO_BUSY]


async def test_a_rush_in_one_channel_leaves_half_of_the_places_to_the_others(door):
    assert await door.click(500, channel=1) == [None] * 100 + [TrafficReason.TOO_BUSY] * 400

    assert await door.click(100) == [None] * 100


async def test_long_jobs_give_up_their_places_and_count_only_against_who_asked(door):
    for user in range(1, 21):
        assert await door.click(10, user=user) == [None] * 10
    door.now += 9.9
    assert await door.click() == [TrafficReason.TOO_BUSY]

    door.now += 0.2

    assert await door.click(7, user=1) == [None] * 6 + [TrafficReason.TOO_BUSY]
    assert await door.click(194) == [None] * 194


async def test_clicks_are_refused_while_50_pictures_wait_but_not_for_long_work(door):
    released, jobs = threading.Event(), []

    async def queue(work, times):
        jobs.extend(
            asyncio.create_task(door.workers.run(work, released.wait)) for _ in range(times)
        )
        await asyncio.sleep(0)
        return await door.click()

    answers = [
        await queue(Work.HEAVY, 100),
        await queue(Work.PANEL_PICTURE, 49),
        await queue(Work.TURN_PICTURE, 1),
    ]
    released.set()
    await asyncio.gather(*jobs)

    assert answers == [[None], [None], [TrafficReason.TOO_BUSY]]
    assert await door.click() == [None]


async def test_a_move_that_finds_no_room_is_not_made_and_its_button_works_later(
    server, ann, bob, door
):
    first, _ = await start_battle(server, ann, bob, armies=("Chapel", "Chapel"))
    post, move = await up_to_commit(server, first)
    door.traffic = server.client.traffic
    await door.click(200)

    await first.click(post, move)
    assert "so that did nothing" in first.told()
    assert server.last_post().id == post.id

    await door.let_go()
    await first.click(post, move)
    assert server.last_post().id != post.id
