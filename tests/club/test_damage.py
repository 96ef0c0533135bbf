"""A damaged row harms only itself."""

import sqlite3
from contextlib import closing

import pytest

from bot.table.deadlines.clock import HOUR
from storage.schema import FILE_NAME
from tests.club.cup import Cup
from tests.harness.playing import is_over, resign, start_game
from tests.harness.server import labels, replies, text
from tests.packs.making import EXAMPLES

pytestmark = pytest.mark.usefixtures("slow_sweeps")

NO_TEXT = "CAST(x'7bff' AS TEXT)"
SPOILT = {
    "tables": ["game", "status", "settings", "seats", "proposals", "pause", "terms", "snapshot"],
    "leagues": ["season"],
    "clubs": ["settings"],
    "seekers": ["game", "sees", "time"],
    "quiet_hours": ["zone"],
    "errands": ["kind"],
    "packs": ["game", "name"],
    "log": ["cause", "action", "events", "rolls"],
    "posts": ["status", "called", "notice"],
}
HARMS = [f"{table} SET {column} = {NO_TEXT}" for table in SPOILT for column in SPOILT[table]]
HARMS += [
    "leagues SET season = json_set(season, '$.game', 'chess')",
    "leagues SET season = json_set(season, '$.matches[0].players[0]', 99)",
    "leagues SET season = json_set(season, '$.settings.time', '1x')",
    "tables SET settings = json_set(settings, '$.time', '1x')",
    "tables SET seats = json_remove(seats, '$[0]')",
    "tables SET snapshot = NULL",
    f"tables SET language = {NO_TEXT}",
    "posts SET snapshot = x'00'",
    "packs SET file = x'00'",
]


def spoil(server, harm, which="1"):
    with closing(sqlite3.connect(server.data_dir / FILE_NAME)) as connection, connection:
        assert connection.execute(f"UPDATE {harm} WHERE {which}").rowcount


def dump(server):
    with closing(sqlite3.connect(server.data_dir / FILE_NAME)) as connection:
        connection.text_factory = lambda raw: raw.decode(errors="replace")
        return "\n".join(connection.iterdump())


@pytest.mark.parametrize("harm", HARMS)
async def test_whatever_is_damaged_the_rest_of_the_club_works_and_a_person_can_be_forgotten(
    server, mo, olga, ann, harm
):
    cup, lounge = Cup(server, 1), server.new_channel("lounge")
    cup.players["Z"] = zed = server.member("Zedekiah")
    await cup.open(mo, "swiss")
    await olga.slash("club settings", threads="always")
    await olga.slash("club packs", add=("pack.toml", (EXAMPLES / "siege.toml").read_bytes()))
    await zed.slash("reminders", zone="UTC")
    await zed.slash("club find", game="war")
    await zed.slash("muster", channel=server.threads()[0], army="Riders")
    spoil(server, harm)
    server.errors.emit = lambda record: None

    answers = []
    for command in ("club games", "league list", "games", "club packs", "reminders", "away"):
        answers += map(text, replies(await zed.slash(command, channel=lounge)))
    await ann.slash("game new", channel=lounge, game="siege", thread=True)
    for game in ("war", "siege", "siege"):
        await (mo if len(answers) % 2 else ann).slash("club find", channel=lounge, game=game)
        answers.append(ann.told(lounge))
    await zed.slash("privacy")
    await zed.press(zed.panel(), "Delete my data")
    await zed.press(zed.panel(), "Yes, delete it")

    assert not [answer for answer in answers if "went wrong" in answer]
    assert len(server.threads(lounge)) >= 2, "the lobby's, and that of the queue's duel"
    assert "Your data is deleted" in zed.told()
    assert not any(trace in dump(server) for trace in (zed.name, str(zed.id)))


async def test_a_damaged_leagues_games_go_on_and_a_moderator_clears_it(server, mo):
    cup = await Cup(server, 4).open(mo, "swiss")
    (pair, thread), (other_pair, other) = (await cup.new_games()).items()
    spoil(server, "leagues SET season = '{'")

    await resign(cup[pair[0]], thread)
    assert "Game over" in text(server.card(thread))
    await cup["A"].slash("league table")
    assert "league #1 is damaged" in cup["A"].told()
    await cup["A"].press(cup["A"].panel(), "Clear it")
    assert "takes a moderator" in cup["A"].told()
    await mo.slash("league list")
    await mo.press(mo.panel(), "Clear it")
    await mo.press(mo.panel(), "Yes, clear it")
    await resign(cup[other_pair[0]], other)

    await mo.slash("league list")
    assert ("has had no league" in mo.told(), is_over(server, other)) == (True, True)
    assert (await server.client.open_data()).look_up("SELECT * FROM errands") == []


async def test_a_sound_league_cannot_be_cleared(server, mo):
    await Cup(server, 2).open(mo, "swiss")
    await mo.slash("league list")

    await mo.click(mo.panel(), "wp:0:club:league:1:clear:sure#0")

    await mo.slash("league list")
    assert "Winter Cup" in mo.told()


async def test_damaged_settings_are_cleared_when_the_organiser_looks_at_them(server, olga):
    await olga.slash("club settings", threads="always")
    spoil(server, "clubs SET settings = '['")

    for damaged in (True, False):
        await olga.slash("club settings")
        assert ("were damaged" in olga.told()) == damaged


@pytest.mark.parametrize(
    "harm", ["log SET events = '{'", "log SET rolls = '{'", "posts SET called = '{'"]
)
async def test_a_game_with_a_damaged_past_is_played_to_its_last_post(server, ann, bob, harm):
    await start_game(server, "war", ann, bob)
    server.fail("POST", "/channels/*/messages", status=503)
    await ann.slash("war end")
    spoil(server, harm)

    await bob.slash("turn")
    assert "End turn" in labels(bob.panel())
    await bob.slash("war end")
    await resign(ann)

    assert is_over(server)


async def test_damaged_quiet_hours_hold_up_no_deadline(server, ann, bob):
    await ann.slash("reminders", zone="UTC")
    await start_game(server, "war", ann, bob, time="1h")
    spoil(server, "quiet_hours SET zone = 'Europe/Atlantis'")
    spoil(server, "tables SET seats = replace(seats, 'UTC', 'Europe/Atlantis')")

    await server.wait(3 * HOUR)

    assert any("Time is up for" in post.content for post in server.posts())


async def test_a_damaged_game_that_has_no_thread_yet_does_not_hold_up_its_league(server, mo):
    server.fail("POST", "/channels/*/threads", status=503)
    await Cup(server, 2).open(mo, "round-robin")
    spoil(server, "tables SET seats = '{'")

    await server.wait(HOUR)

    assert "is over" in server.last_post().content


async def test_a_running_game_that_has_lost_its_position_is_called_damaged(server, ann, bob):
    await start_game(server, "war", ann, bob)
    spoil(server, "tables SET snapshot = NULL")
    server.errors.emit = lambda record: None

    await ann.slash("turn")

    assert "damaged" in ann.told()


async def test_a_game_that_has_lost_a_seat_holds_up_no_other_of_its_league(server, mo):
    cup = await Cup(server, 4).open(mo, "swiss")
    (pair, thread), (other_pair, other) = (await cup.new_games()).items()
    spoil(server, "tables SET seats = json_remove(seats, '$[1]')", f"channel_id = {thread.id}")
    server.errors.emit = lambda record: None

    await cup.withdraw(pair[1])
    await cup.withdraw(other_pair[0])
    assert is_over(server, other)
    await server.delete(thread)

    assert "round 2" in cup.bulletin().content.lower()
