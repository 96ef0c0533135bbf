"""Deleting one's data at the worst moments."""

import asyncio
import sqlite3
import time
from contextlib import closing

import discord
import pytest

from bot.chat.address import NO_TABLE, Address, Sure, Verb
from bot.table.service import TableService
from storage.club import leagues
from storage.people import people
from storage.schema import FILE_NAME
from tests.club.cup import Cup
from tests.harness.playing import start_game, win_duel

DELETE = Address(NO_TABLE, Verb.FORGET, Sure().path).custom_id(0)


@pytest.fixture
async def zed(server):
    return server.member("Zedekiah")


def traces(server, zed):
    with closing(sqlite3.connect(server.data_dir / FILE_NAME)) as connection:
        return [row for row in connection.iterdump() if zed.name in row or str(zed.id) in row]


async def league_with(server, mo, zed):
    cup = Cup(server, 3)
    cup.players["Z"] = zed
    await cup.open(mo, "round-robin")
    await zed.slash("privacy")


async def test_the_post_of_the_game_that_is_forfeited_by_it_names_nobody(server, mo, zed):
    await league_with(server, mo, zed)
    before = len(server.env.http_requests)

    await zed.click(zed.panel(), DELETE)

    sent = repr([r.json for r in server.env.http_requests[before:] if "/channels/" in r.path])
    assert "forfeits this game for **Former player**" in sent
    posts = [r.json for r in server.env.http_requests[before:] if r.path.endswith("/messages")]
    assert not any(trace in repr(posts) for trace in (zed.name, str(zed.id)))
    assert traces(server, zed) == []


async def test_a_post_that_is_on_its_way_arrives_before_the_answer_and_is_not_kept(
    server, ann, zed, monkeypatch
):
    await start_game(server, "war", ann, zed)
    await zed.slash("privacy")
    send, sending = discord.PartialMessageable.send, asyncio.Event()
    answered_early, kept = [], []

    async def slow(*arguments, **named):
        if not sending.is_set():
            sending.set()
            while traces(server, zed):
                await asyncio.to_thread(time.sleep, 0.01)
            await asyncio.to_thread(time.sleep, 0.2)
            answered_early.append("is deleted" in zed.told())
        return await send(*arguments, **named)

    async def look(table):
        kept.extend(traces(server, zed))

    async def delete():
        await sending.wait()
        return await zed.click(zed.panel(), DELETE)

    monkeypatch.setattr(discord.PartialMessageable, "send", slow)
    monkeypatch.setattr(server.client._services.sender, "retire", look)

    await server.at_once(ann.slash("war end"), delete())

    assert (answered_early, kept, "is deleted" in zed.told()) == ([False], [], True)


@pytest.mark.parametrize(("joined", "name"), [(True, "Ann"), (False, "Former player")])
async def test_the_thread_of_a_lobby_that_is_not_full_loses_the_name(
    server, ann, zed, joined, name
):
    await zed.slash("game new", game="war", thread=True)
    if joined:
        await ann.slash("game join", channel=server.threads()[0])
    assert server.threads()[0].name == "Siege war: Zedekiah #1"
    await zed.slash("privacy")

    await zed.click(zed.panel(), DELETE)

    assert server.threads()[0].name == f"Siege war: {name} #1"


@pytest.mark.parametrize(
    ("owner", "step", "after"),
    [
        (leagues, "save", 0),
        (TableService, "change", 0),
        (TableService, "change", 1),
        (people, "finish_forgetting", 0),
    ],
)
async def test_a_deletion_that_a_crash_cuts_short_is_finished_after_it(
    server, mo, ann, zed, monkeypatch, owner, step, after
):
    await win_duel(server, zed, ann, server.new_channel("arena"))
    await league_with(server, mo, zed)
    real, calls = getattr(owner, step), []

    async def dying(*arguments):
        calls.append(step)
        if len(calls) > after:
            raise asyncio.CancelledError
        return await real(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(owner, step, dying)
        await zed.click(zed.panel(), DELETE)
    assert traces(server, zed)

    await server.restart()

    assert traces(server, zed) == []
