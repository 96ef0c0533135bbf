"""`make benchmark` counts only what has really been answered."""

import asyncio
from itertools import count
from random import Random

import pytest

from bot.chat.address import OnPanel
from bot.chat.hub_routes import HubPage, Page
from tests.tools.benchmark import positions, report, rows
from tests.tools.benchmark.bench import Refused, running_bench
from tests.tools.benchmark.watch import Figures, Watch


async def test_a_row_is_timed_by_an_answer_and_never_by_a_refusal(tmp_path):
    async with running_bench(tmp_path, count().__next__, Random(0)) as bench:
        players, here = bench.members(2), bench.channel()
        await players[0].follow(here, HubPage(Page.MORE))
        with pytest.raises(Refused, match="NO_LEAGUE"):
            await players[0].slash("league table")
        with pytest.raises(Refused, match="suggests no league"):
            await players[0].suggestions("league table", "league", here)
        table = await bench.plant(positions.start("siege", 2, "", "seed"), players, here)
        with pytest.raises(Refused, match="button: m"):
            await players[0].follow(here, OnPanel(0, 99, ("ready", "0")), table=table)

        assert set(bench.figures) == {"/help", "button: hub", "panel: HubPage"}
        everything = rows.in_discord(bench.server.client.tree)
    assert {"/league table league:…", "/war end", "panel: siege.war.FightAt"} < everything
    assert len(set(map(rows.of_route, rows.routes()))) == len(rows.routes())


async def test_a_hold_of_the_loop_is_all_that_runs_in_one_pass():
    now = [0]

    async def work(*steps):
        for step in steps:
            now[0] += step
            await asyncio.sleep(0)

    with Watch(lambda: now[0]).installed() as watch:
        await asyncio.sleep(0)
        with watch.span() as figures:
            await asyncio.gather(work(3, 1), work(4, 5))
            await work(100)

    assert figures.loop == 3 + 4


def test_the_worst_hold_comes_first_and_is_marked():
    new = {"slow": Figures(9, 0.001), "holds": Figures(1), "missed": Figures(1)}
    large = {"slow": Figures(9, 0.002), "holds": Figures(1, 0, 0.051)}

    _, _, first, second, verdict = report.lines(new.keys(), new, large)

    assert first.split() == ["holds", "1,000", "1,000", "-", "-", "-", "51", "OVER"]
    assert (second.split()[0], verdict.split()[:3]) == ("slow", ["2", "rows.", "1"])
