"""The painter's process: a fault in it costs one picture, and no more."""

import asyncio
import os
import sys
import time
from functools import partial
from subprocess import run

import pytest

from bot import painter
from bot.chat.easel import NotDrawn, ProcessEasel
from render.picture import Picture


def picture(name):
    return partial(Picture, name.encode() * 100_000, name)


@pytest.fixture
async def easel():
    easel = ProcessEasel()
    yield easel
    await easel.close()


async def test_each_order_gets_its_own_picture_and_a_failure_names_its_cause(easel):
    orders = [picture("one"), partial(int, "a smudge"), picture("two")]

    one, failure, two = await asyncio.gather(*map(easel.draw, orders), return_exceptions=True)

    assert (one, two) == (picture("one")(), picture("two")())
    assert isinstance(failure, NotDrawn)
    assert "a smudge" in str(failure)


async def test_a_painter_that_dies_or_is_stuck_is_replaced(easel, monkeypatch):
    with pytest.raises(NotDrawn):
        await easel.draw(partial(os._exit, 1))
    with monkeypatch.context() as patch:
        patch.setattr("bot.chat.easel._PATIENCE", 0.05)
        with pytest.raises(NotDrawn):
            await easel.draw(partial(time.sleep, 60))

    assert (await easel.draw(picture("next"))).alt_text == "next"


async def test_the_painter_is_not_told_the_token(easel, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "secret")

    assert await easel.draw(partial(os.getenv, "DISCORD_TOKEN")) is None


def test_the_painter_ends_with_its_input_and_so_with_a_bot_that_is_killed():
    order = painter.parcel(picture("last"))

    done = run([sys.executable, "-m", "bot.painter"], input=order, capture_output=True, timeout=30)

    assert (done.returncode, done.stdout) == (0, painter.parcel(picture("last")()))


async def test_closing_waits_for_the_picture_in_hand(easel):
    drawn, _ = await asyncio.gather(easel.draw(picture("last")), easel.close())

    assert drawn.alt_text == "last"
