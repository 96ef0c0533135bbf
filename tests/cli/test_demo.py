import asyncio
import re
import shlex
import shutil
import subprocess
import threading
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect
from simcord.components import walk_components

from bot.cli.demo import folder, room
from bot.cli.demo.internals.page import Page
from bot.cli.parser import execute
from bot.table import thinker
from bot.table.changes import thinking
from storage.lock import exclusive
from storage.opening import open_database
from storage.tables import tables
from storage.tables.records import Status, TableRecord
from storage.tables.seats import SeatRecord
from tests.harness.waiting import until
from tests.tools.presses import CHROMIUM, PATIENCE_MS, Tab, chromium, demo, press_together

expect.set_options(timeout=PATIENCE_MS)

MINUTE, HOUR = 60, 3600
RELEASED_IDS = [
    1456074443980800002,
    1456074443980800005,
    1456074443980800006,
    1456074443980800007,
    1456074443980800009,
]
"""Of the server, its first channel, North, South and the organiser."""


def named(label):
    return lambda options: options.filter(has_text=label).first


def press_during_another(tab, first, second):
    """Hold the first press up on its way, and make the second meanwhile."""
    held = []
    tab.page.route("**/api/action", lambda route: held.append(route), times=1)
    with tab.page.expect_request("**/api/action"):
        tab.button(first).click()
    tab.touch(tab.button(second))
    tab.lift()
    held[0].continue_()


@pytest.mark.skipif(CHROMIUM is None, reason="Chromium is not on the PATH")
def test_two_tabs_play_at_once_and_play_on_after_a_kill(tmp_path, capsys):
    data = str(tmp_path / "new" / "folder")
    with chromium() as browser:
        with demo("siege", "--data", data) as process:
            north, south = (Tab(browser, process.url, name) for name in room.SEATS)
            # Only North may change an option, so the menu stays as it was, and must drop the pick.
            more = south.page.get_by_role("combobox", name="More options")
            assert "Only you can see" in south.press(south.option(more, named("1 day a turn")))
            assert "Everybody is here" in south.press("Join")
            assert "@North and @South, your turn." in south.press("Start")
            assert "Choose your army" in north.press("Take turn")
            assert "Your army, secret" in north.press("Riders")
            expect(south.page.get_by_text("Your army, secret")).to_have_count(0)

            south.page.get_by_text("Waiting for South.").last.wait_for()
            south.page.evaluate("watch.lull()")
            press_during_another(south, "Status", "Take turn")
            south.button("Hunters").wait_for()
            south.page.evaluate("watch.lull()")
            assert "wins the roll" in south.press("Hunters")
            north.page.get_by_text("wins the roll").last.wait_for()
            assert press_together([north, south], 8, Random(1)).total() == 8

            assert execute(["demo", "--no-browser", "--data", data]) == 1
            assert "Another Warpost is using" in capsys.readouterr().err
            *_, post = (m for m in north.page.evaluate("watch.messages()") if not m["ephemeral"])
            process.kill()
            expect(south.page.get_by_role("alert").filter(has_text="new address")).to_be_visible()

        with demo("antares", "--data", data) as process:
            assert "goes on where it stopped. No lobby was opened for antares" in process.said
            south.open(process.url, "South")
            newest = south.page.locator(".channel-message").last
            expect(newest).to_have_attribute("data-message-id", post["id"])
            picture = newest.get_by_alt_text(re.compile("Dice in hand"))
            expect(picture).to_have_js_property("naturalWidth", 840)
            picture.hover()
            expect(newest.get_by_label("Download")).to_be_hidden()
            assert "Resign" in south.press("Status")

            follow_the_links_to_a_thread(south)


def follow_the_links_to_a_thread(tab):
    """The channel is taken, so a tutorial gets a thread."""
    composer, picker = (
        tab.page.locator("#channel-composer-input"),
        tab.page.locator("#channel-picker"),
    )
    composer.fill("/tutorial")
    for choice in ("tutorial", "game", "Antares"):
        tab.page.locator("[role=option]:visible", has_text=choice).first.click()
    tab.page.locator("#channel-composer button[type=submit]:visible").click()
    for link in (".thread-summary", ".mention:has-text('tutorial')"):
        tab.page.locator(link).last.click()
        expect(picker.locator("option:checked")).to_contain_text("tutorial")
        tab.page.get_by_text("begins").first.wait_for()
        picker.select_option(index=0)
        tab.page.locator(".thread-summary").wait_for()
    expect(tab.page.get_by_text("started a thread")).to_have_count(0)


@pytest.mark.skipif(CHROMIUM is None, reason="Chromium is not on the PATH")
def test_the_hub_comes_first_and_leads_to_the_puzzle_and_to_a_challenge():
    with chromium() as browser, demo() as process:
        tab = Tab(browser, process.url, "North")
        expect(tab.page.locator(".channel-message")).to_have_count(1)
        expect(tab.button("Play now")).to_be_in_viewport()
        assert "pick a die" in tab.press("Today's puzzle")
        tab.press("New game")
        tab.press(tab.page.get_by_role("button", name="Siege", exact=True))
        friends = tab.page.locator(".select-trigger").last
        tab.option(friends, named("South")).click()
        expect(tab.page.locator(".thread-summary")).to_be_in_viewport()
        expect(friends).to_contain_text("Challenge a friend")
        tab.open(process.url, "South")
        tab.page.locator(".thread-summary").click()
        expect(tab.page.locator(".mention", has_text="@South").first).to_be_visible()
        expect(tab.page.locator("#language-picker")).to_be_in_viewport(ratio=1)


@pytest.mark.skipif(CHROMIUM is None, reason="Chromium is not on the PATH")
def test_the_demo_starts_in_one_language_and_switches_to_another():
    with chromium() as browser, demo("--language", "es") as process:
        tab = Tab(browser, process.url, "North")
        expect(tab.button("Jugar ya")).to_be_in_viewport()

        tab.page.locator("#language-picker").select_option(label="Deutsch")

        expect(tab.button("Jetzt spielen")).to_be_visible()
        tab.page.evaluate("watch.lull()")
        assert "Würfel" in tab.press("Tagesrätsel")
        tab.page.locator("#channel-composer-input").press_sequentially("/langu")
        expect(tab.page.get_by_text("Sprache deiner").first).to_be_visible()


async def test_one_hub_and_one_greeting_are_there_after_a_restart(tmp_path):
    async def posts():
        async with room.opened(tmp_path) as here:
            assert await here.resume() is None
            assert (await here.open_home()).id == here.channel.id
            await pass_minutes(here, 6)
            [hub], [greeting] = here.channel.history(), here.general.history()
            assert "Nobody is waiting" in hub.content
            assert "Hello, I am Warpost" in greeting.content
            return hub.id, greeting.id

    with folder.claimed(tmp_path):
        assert await posts() == await posts()


async def test_a_named_game_gets_its_lobby_in_the_channel_though_that_is_the_home(tmp_path):
    with folder.claimed(tmp_path):
        async with room.opened(tmp_path) as here:
            await here.open_home()
            await here.open_lobby("antares")

            labels = {control.get("label") for control in walk_components(newest(here).components)}
            assert {"Join", "Add computer", "Start"} <= labels
            assert not here.channel.threads


async def test_ids_are_those_of_released_folders_and_both_players_hold_the_role(tmp_path):
    with folder.claimed(tmp_path):
        async with room.opened(tmp_path) as here:
            made = [here.guild, here.channel, *here.seats, here.organiser]
            assert [each.id for each in made] == RELEASED_IDS
            role = here._client.get_guild(here.guild.id).get_role(here.guild.roles["Players"].id)
            members = here.simulator.backend.guilds[here.guild.id].members
            assert role.mentionable
            assert [role.id in members[each.id].role_ids for each in made[2:]] == [
                True,
                True,
                False,
            ]


def newest(here):
    messages = here.simulator.backend.messages[here.channel.id].values()
    return [message for message in messages if not message.is_ephemeral][-1]


async def press(page, tab, label):
    """As the page does it, but knowing nothing of what has been published since it opened."""
    *_, key = (
        control["control_key"]
        for message in page._page_payload(tab)["messages"].values()
        for control in walk_components(message["components"])
        if control.get("label") == label
    )
    body = {"kind": "click", "control_key": key, "target_id": key.split(":")[1]}
    counters = {"sequence": tab.last_sequence + 1, "generation": 1, "published_revision": 1}
    envelope = {"protocol_version": 3, "request_id": label, "bot_generation": 1}
    receipt = await page._action(tab.id, body | counters | envelope)
    assert (receipt["settlement"], receipt["dispatched"]) == ("settled", True)


async def test_the_page_answers_while_the_computer_thinks(tmp_path, monkeypatch):
    go_on, step = threading.Event(), thinking.step
    monkeypatch.setattr(thinker, "PATIENCE", 0.2)
    with folder.claimed(tmp_path):
        async with (
            room.opened(tmp_path) as here,
            Page(here, here.channel, 0) as page,
        ):
            await here.open_lobby("siege")
            north, south = (page._open_page(seat.id) for seat in here.seats)
            for label in ("Add computer", "Start"):
                await press(page, north, label)
                await here.simulator.finish()
            await press(page, north, "Take turn")
            await here.simulator.finish()
            monkeypatch.setattr(thinking, "step", lambda *job: go_on.wait() and step(*job))
            try:
                await play_until_it_thinks(here, page, north)
                await asyncio.gather(press(page, north, "Rules"), press(page, south, "Status"))
            finally:
                go_on.set()
            await until(lambda: "thinking" not in newest(here).content)


async def play_until_it_thinks(here, page, tab):
    label = "Riders"
    while True:
        shown = newest(here).content
        await press(page, tab, label)
        await until(lambda: newest(here).content != shown)  # noqa: B023
        if "The computer is thinking" in newest(here).content:
            return
        label = newest(here).components[0]["components"][0]["label"]


async def pass_minutes(here, minutes):
    for _ in range(minutes):
        here.simulator.pass_time(MINUTE)
        await here.simulator.finish()


async def test_the_clock_runs_and_reminds_but_stands_while_the_demo_is_closed(
    tmp_path, monkeypatch
):
    class TwoDaysOn(datetime):
        @classmethod
        def now(cls, zone):
            return datetime.now(zone) + timedelta(days=2)

    def time_left(here):
        deadline = int(re.search(r"Time is up <t:(\d+)", newest(here).content)[1])
        return deadline - here.simulator.now().timestamp()

    with folder.claimed(tmp_path):
        async with room.opened(tmp_path) as here:
            north, south = here.seats
            await here.open_lobby("siege")
            for seat, command, options in [
                (north, "game option", {"setting": "time=1h"}),
                (south, "game join", {}),
                (north, "game start", {}),
            ]:
                await seat.slash(here.channel, command, **options)
                await here.simulator.finish()
            await pass_minutes(here, 10)
            later = here.simulator.now() + timedelta(seconds=0.2)
            await until(lambda: here.simulator.now() > later)

        monkeypatch.setattr(room, "datetime", TwoDaysOn)
        async with room.opened(tmp_path) as here:
            table = await here.resume()
            assert [seat.user_id for seat in table.seats] == [seat.id for seat in here.seats]
            assert time_left(here) == pytest.approx(2 * HOUR - 10 * MINUTE, abs=1.5 * MINUTE)
            post = newest(here)
            await pass_minutes(here, 18)
            assert newest(here) is post
            await pass_minutes(here, 4)
            assert newest(here).id > post.id, "a reminder comes at half the time"
            assert newest(here).ping_user_ids
            await pass_minutes(here, 26 + 60)
            assert "wins the roll" not in newest(here).content
            await pass_minutes(here, 6)
            assert "wins the roll" in newest(here).content


@pytest.mark.parametrize("name", ["war-room", "general"])
async def test_a_thread_and_its_game_are_there_again_after_a_restart(tmp_path, name):
    def shown(here):
        [thread] = here.guild.channels[name].threads
        posts = [(post.id, post.content) for post in thread.history()]
        assert here.simulator.backend.channels[thread.id].message_count >= len(posts)
        return thread.id, thread.name, posts

    async def slash(here, seat, channel, command, **options):
        await here.seats[seat].slash(channel, command, **options)
        await here.simulator.finish()

    with folder.claimed(tmp_path):
        async with room.opened(tmp_path) as here:
            channel = here.guild.channels[name]
            await slash(here, 0, channel, "game new", game="siege", thread=True)
            await slash(here, 1, channel.threads[0], "game join")
            await until(lambda: "North v South" in channel.threads[0].name)
            before = shown(here)

        if name == "war-room":  # As releases with one channel kept it.
            (tmp_path / "demo-channel" / f"{before[0]}.parent").unlink()

        async with room.opened(tmp_path) as here:
            assert shown(here) == before
            channel = here.guild.channels[name]
            await slash(here, 0, channel.threads[0], "game start")

            assert "begins, with **North** and **South**" in shown(here)[2][-1][1]
            card = here.simulator.backend.messages[channel.id][before[0]]
            await until(lambda: "Under way" in card.content)


async def test_a_private_thread_shows_only_to_its_members_even_after_a_restart(tmp_path):
    async def check(here):
        viewers = here.viewers
        async with Page(here, here.channel, 0) as page:
            menus = [page._page_payload(page._open_page(v.id))["demoChannels"] for v in viewers]
        names = [[channel["name"] for channel in menu] for menu in menus]
        assert names == [*[["war-room", "Talk", "general"]] * 2, ["war-room", "general"]]
        assert not here.simulator.backend.messages.get(here.channel.id)

    with folder.claimed(tmp_path):
        async with room.opened(tmp_path) as here:
            channels = here._client._services.channels
            with here.simulator.as_the_bot():
                thread = await channels.open_private_thread(here.channel.id, ["Talk"])
                for seat in here.seats:
                    await channels.add_member(thread, seat.id)
            await check(here)

        async with room.opened(tmp_path) as here:
            await check(here)


def refusal(capsys, data):
    assert execute(["demo", "--no-browser", "--data", str(data)]) == 1
    return capsys.readouterr().err


async def add_real_game(data):
    database = await open_database(data)
    lobby = TableRecord(0, 1, 2, "siege", Status.LOBBY, {}, "seed", (SeatRecord(3, "Sam"),))
    await tables.create(database, lobby, datetime.now(UTC))
    await database.close()


def test_a_hosts_folder_is_refused_untouched(tmp_path, capsys):
    asyncio.run(add_real_game(tmp_path))
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}

    assert "not a demo's" in refusal(capsys, tmp_path)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_demos_folder_is_refused_once_a_real_bot_has_used_it(tmp_path, capsys):
    with folder.claimed(tmp_path):
        asyncio.run(add_real_game(tmp_path))
    with exclusive(tmp_path):
        assert "Another Warpost is using" in refusal(capsys, tmp_path)
    before = (tmp_path / "warpost.sqlite3").read_bytes()

    assert "holds games from a real server" in refusal(capsys, tmp_path)
    assert (tmp_path / "warpost.sqlite3").read_bytes() == before


@pytest.mark.parametrize("path", ["file", "file/folder", "x" * 300])
def test_a_path_that_can_be_no_folder_is_named(tmp_path, capsys, path):
    (tmp_path / "file").touch()

    assert refusal(capsys, tmp_path / path).startswith(f"{tmp_path / path} cannot be")


@pytest.mark.skipif(not shutil.which("make"), reason="make is not on the PATH")
def test_make_hands_its_arguments_to_the_demo():
    command = ["make", "--dry-run", "--old-file=.venv/demo", "demo", "ARGS=--data games"]
    said = subprocess.check_output(
        [*command, "-s"], cwd=Path(__file__).parents[2], encoding="utf-8"
    )

    assert shlex.split(said) == [".venv/bin/warpost", "demo", "--data", "games"]
