"""Whole leagues, through the bot."""

import csv
import re
from io import StringIO

import pytest

from bot.chat.posts.troubles import REMEDIES
from bot.table.deadlines.clock import DAY, HOUR
from bot.table.outbox import Trouble
from tests.club.cup import Cup
from tests.harness.playing import finish_duel, get_going, is_over, resign, win_duel
from tests.harness.server import labels, text

pytestmark = pytest.mark.usefixtures("slow_sweeps")


def take(games, pair):
    return games.pop(pair, None) or games.pop(pair[::-1])


async def test_an_eight_player_swiss_from_sign_up_to_champion(server, mo):
    cup = await Cup(server, 8).open(mo, "swiss", pace="2 hours", places=8, start=False)

    games = await cup.new_games()
    assert sorted(games) == ["AE", "CG", "FB", "HD"]
    assert all(server.members_of(games[pair]) == {cup[n].id for n in pair} for pair in games)
    await cup.draw("CG", take(games, "CG"))
    no_show = take(games, "HD")
    await cup["D"].slash("muster", channel=no_show, army="Riders")
    await cup.by_seed(games)
    await server.restart(after=DAY)
    assert not is_over(server, no_show)
    await server.wait(5 * HOUR)
    assert f"Time is up for {cup['H'].mention}" in text(server.last_post(no_show))

    # A, B and D have 1 point, C and G a half.
    assert "Round 2 of 3" in cup.bulletin().content
    games = await cup.new_games()
    met = {frozenset(pair) for pair in ("AE", "CG", "FB", "HD")}
    assert (len(games), met & set(map(frozenset, games))) == (4, set())
    second = list(games)
    leaver = take(games, next(pair for pair in games if "H" in pair))
    await cup.withdraw("H")
    assert "forfeits this game for **H**" in text(server.last_post(leaver))
    await server.restart()
    await cup.by_seed(games)

    games = await cup.new_games()
    assert (len(games), "H" in "".join(games)) == (3, False)
    [bye] = set("ABCDEFG") - set("".join(games))
    assert f"A bye, for 1 point: {cup[bye].mention}" in cup.bulletin().content
    await cup.by_seed(games)

    # The better seed has won every game but the draw, so A has all three points.
    points = dict.fromkeys("ABCDEFGH", 0) | {"C": 0.5, "G": 0.5}
    for winner in [bye, *map(min, ["AE", "FB", "HD", *second, *games])]:
        points[winner] += 1
    assert {row.split()[1]: float(row.split()[2]) for row in cup.table()} == points
    assert f"{cup['A'].mention} is the champion!" in cup.bulletin().content
    assert (cup.table()[0][:5], cup.table()[-1]) == ("1 A 3", "8 H 0 0")
    assert "Final table" in cup.bulletin().attachments[0].description
    assert not await cup.new_games()


async def test_a_five_player_round_robin_from_sign_up_to_champion(server, mo, olga):
    results = server.new_channel("results")
    await olga.slash("club settings", results=results)
    cup = await Cup(server, 5).open(mo, "round-robin", pace="3h", sign_up_days=1, start=False)
    assert not server.threads()
    await server.restart(after=DAY + 1)

    games = await cup.new_games()
    assert sorted(games) == ["BE", "DC"]
    assert f"Waiting for a free opponent: {cup['A'].mention}" in cup.bulletin().content
    await get_going(server, [cup["B"], cup["E"]], games["BE"])
    await resign(cup["E"], games["BE"])
    await cup.draw("DC", games["DC"])

    for expected in (["AE", "DB"], ["CA", "ED"]):
        games = await cup.new_games()
        assert sorted(games) == expected
        if "CA" in games:
            await cup["C"].slash("muster", channel=games.pop("CA"), army="Riders")
        await cup.by_seed(games)
    await cup.withdraw("E")
    await server.restart()
    await server.wait(7 * HOUR)

    for expected in (["BA"], ["AD", "CB"]):
        games = await cup.new_games()
        assert sorted(games) == expected
        await cup.by_seed(games)
        await server.restart()

    # A beat B, D and E, and stayed away from C. B beat C, D and E. C and D drew, and beat E.
    assert cup.table() == ["1 A 3 4.5", "2 B 3 4", "3 C 2.5 3.75", "4 D 1.5 1.25", "5 E 0 0"]
    assert f"{cup['A'].mention} is the champion!" in server.last_post(results).content
    await mo.press(cup.bulletin(), "Export")
    rows = list(csv.DictReader(StringIO(server.picture(mo.panel(), 1).decode("utf-8-sig"))))
    notes = [(row["player"], row["note"]) for row in rows if row["note"] not in ("", "bye")]
    assert notes == [("A", "forfeit"), ("E", "forfeit"), ("C", "walkover")]
    await mo.slash("league list")
    assert re.search(r"Winter Cup.*Round robin.*🏆 A", mo.told())
    await cup["B"].slash("stats")
    assert "(3 won, 0 drawn, 1 lost)" in cup["B"].told()


async def test_a_knockout_replays_a_draw_and_its_final_is_played_out(server, mo):
    cup = await Cup(server, 3).open(mo, "knockout")
    assert f"A bye: {cup['A'].mention}" in cup.bulletin().content

    await cup.draw("BC", (await cup.new_games())["BC"])
    await resign(cup["B"], (await cup.new_games())["CB"])
    [final] = (await cup.new_games()).values()
    for name in "AC":
        await cup[name].slash("muster", channel=final, army="Riders")
    await finish_duel(server, [cup["A"], cup["C"]], final)

    winner = re.search(r"\*\*(\w)\*\* wins", text(server.last_post(final)))[1]
    assert f"{cup[winner].mention} is the champion!" in cup.bulletin().content
    assert cup.table()[-1].startswith("3 B")


async def test_a_game_of_four_counts_by_placing(server, mo):
    cup = await Cup(server, 4).open(mo, "swiss", "deities", players=4, rounds=1, options="fog=on")

    [thread] = (await cup.new_games()).values()
    for name in "BDA":
        await resign(cup[name], thread)

    assert [row.rsplit(" ", 1)[0] for row in cup.table()] == [
        "1 C 1",
        "2 A 0.67",
        "3 D 0.33",
        "4 B 0",
    ]


async def test_the_teams_at_a_table_are_of_one_size(server, mo):
    cup = await Cup(server, 7).open(mo, "swiss", "deities", players=4, options="teams=2")

    assert sorted(map(len, await cup.new_games())) == [2, 4]
    assert f"A bye, for 1 point: {cup['G'].mention}" in cup.bulletin().content


async def test_two_who_both_stay_away_both_lose(server, mo):
    cup = await Cup(server, 2).open(mo, "swiss", pace="1h")

    await server.wait(2 * HOUR)

    assert "everybody forfeits" in text(server.last_post(server.threads()[0]))
    assert cup.table() == ["1 A 0 0", "1 B 0 0"]
    assert "Nobody is left to win it" in cup.bulletin().content


async def test_a_player_who_has_moved_forfeits_only_at_the_third_miss(server, mo):
    cup = await Cup(server, 2).open(mo, "swiss", "war", pace="1h")
    [thread] = server.threads()
    await cup["A"].slash("war end", channel=thread)

    for reserve in (HOUR, 0, 0):
        assert not is_over(server, thread)
        await cup["B"].slash("war end", channel=thread)
        await server.wait(HOUR + reserve + 1800)

    assert cup.table() == ["1 B 1 0", "2 A 0 0"]


async def test_a_league_can_bar_every_way_to_stop_or_turn_back_its_games(server, mo):
    cup = await Cup(server, 2).open(mo, "swiss", away=False, take_backs=False)
    [thread], player = server.threads(), cup["A"]
    await player.slash("muster", channel=thread, army="Riders")
    deadline = (await server.table(thread)).wake_up

    for command, options, answer in [
        ("game pause", {}, "allows no pauses"),
        ("game undo", {}, "allows no take-backs"),
        ("hint", {}, "Hints are off"),
        ("game handover", {"to": mo.actor}, "played by those who were paired"),
        ("game deadline", {"pace": "2 weeks"}, "The league sets"),
        ("away", {"days": 30, "computer": True}, "your clock runs on"),
    ]:
        await player.slash(command, channel=thread, **options)
        assert answer in player.told(thread)
    await cup["B"].slash("away", days=30)

    assert (await server.table(thread)).wake_up == deadline
    await player.slash("game status", channel=thread)
    assert not {"Undo", "Pause", "Hand over", "Deadline"} & set(labels(player.panel(thread)))


async def test_where_a_league_allows_time_off_it_is_seven_days_a_game(server, mo):
    cup = await Cup(server, 2).open(mo, "swiss", pauses=True, hints=True)
    [thread] = server.threads()
    await cup["B"].slash("muster", channel=thread, army="Riders")
    await cup["A"].slash("hint", channel=thread)
    assert "Do that" in labels(cup["A"].panel(thread))

    await cup["A"].slash("away", days=2)
    assert cup["A"].told().startswith("You are away for 2 days.")
    await server.skip(2 * DAY)
    await cup["A"].slash("game pause", channel=thread)
    await server.skip(5 * DAY - HOUR)
    await server.sweep()
    assert (await server.table(thread)).pause
    await server.skip(2 * HOUR)
    await server.sweep()

    assert "days off are used up" in text(server.last_post(thread))
    await cup["A"].slash("game pause", channel=thread)
    assert "too few days off left" in cup["A"].told(thread)
    await cup["A"].slash("away", days=30)
    await server.skip(2 * DAY + HOUR)
    await server.sweep()
    assert is_over(server, thread)


async def test_somebody_who_is_away_as_a_round_begins_is_no_no_show(server, mo):
    cup = Cup(server, 2)
    await cup["A"].slash("away", days=3)
    await cup.open(mo, "swiss")
    [thread] = server.threads()
    await cup["B"].slash("muster", channel=thread, army="Riders")

    for over in (False, True):
        await server.skip(3 * DAY)
        await server.sweep()
        assert is_over(server, thread) == over


async def test_a_league_waits_at_discords_cap_with_no_clock_running(server, mo):
    server.fail("POST", "/channels/*/threads", status=400, code=160006, times=4)
    await Cup(server, 2).open(mo, "swiss", pace="1h")
    assert "as many active threads" in text(server.last_post())

    await server.wait(2 * HOUR + 1800)

    [thread] = server.threads()
    assert not is_over(server, thread)
    assert "threads" not in text(server.card(thread))


async def test_a_deleted_thread_counts_as_a_draw_and_the_league_goes_on(server, mo):
    cup = await Cup(server, 2).open(mo, "swiss")

    await server.delete(server.threads()[0])

    assert cup.table() == ["1 A 0.5 0.25", "1 B 0.5 0.25"]


async def test_a_sign_up_does_not_run_out_while_the_bot_is_off_the_server(server, mo):
    await Cup(server, 2).open(mo, "swiss", sign_up_days=2, start=False)
    await server.skip(DAY)
    await server.set_removed(True)
    await server.skip(5 * DAY)
    await server.sweep()
    await server.set_removed(False)

    for hours, games in ((23, 0), (2, 1)):
        await server.skip(hours * HOUR)
        await server.sweep()
        assert len(server.threads()) == games


async def test_a_league_that_nobody_joins_is_cancelled(server, mo):
    await Cup(server, 1).open(mo, "swiss", sign_up_days=2, start=False)

    await server.restart(after=2 * DAY + 1)

    assert "Too few have signed up" in text(server.last_post())
    assert labels(server.posts()[0]) == []


async def test_an_empty_league_that_a_moderator_ends_says_who_did(server, mo):
    await Cup(server, 1).open(mo, "swiss", start=False)

    await mo.slash("league cancel")
    await mo.press(mo.panel(), "Yes, end it")

    assert "A moderator has ended it" in text(server.last_post())


async def test_a_league_whose_post_discord_rejects_is_not_left_behind(server, mo):
    server.fail("POST", "/channels/*/messages", status=400, code=200000, times=2)

    await mo.slash("league new", name="Winter Cup", game="siege", format="swiss")

    assert "so there is no league" in mo.told()
    await Cup(server, 2).open(mo, "swiss")
    assert len(server.threads()) == 1


def test_every_trouble_has_a_remedy():
    assert set(REMEDIES) == set(Trouble)


async def test_only_a_moderator_runs_a_league_and_each_act_is_announced(server, mo):
    cup = await Cup(server, 4).open(mo, "swiss")
    for command, options in [
        ("league new", {"name": "Mine", "game": "siege", "format": "swiss"}),
        ("league withdraw", {"player": cup["B"].actor}),
        ("league cancel", {}),
    ]:
        await cup["A"].slash(command, **options)
        assert "takes a moderator" in cup["A"].told()

    await mo.slash("league withdraw", league="winter", player=cup["B"].actor)
    await mo.press(mo.panel(), "Yes, withdraw")
    assert f"has withdrawn {cup['B'].mention}" in text(server.last_post())
    await mo.slash("league cancel")
    await mo.press(mo.panel(), "Yes, end it")

    assert "A moderator has ended it" in text(server.last_post())


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"pace": "off"}, "needs a deadline"),
        ({"players": 3}, "is for 2 players"),
        ({"game": "deities", "players": 5, "options": "teams=2"}, "2 teams of one size"),
        ({"options": "bouts=3, fog=on"}, "no “fog” here"),
        ({"format": "knockout", "rounds": 3}, "is for a Swiss"),
        ({"format": "round-robin", "round_days": 3}, "is for a Swiss or a knockout"),
        ({"format": "knockout", "divisions": 2}, "is for a round robin or a Swiss"),
        ({"divisions": 3, "places": 5}, "a game in each division"),
    ],
)
async def test_a_league_that_cannot_be_is_refused_with_its_cause(server, mo, options, cause):
    await mo.slash("league new", **{"name": "Cup", "game": "siege", "format": "swiss"} | options)

    assert (cause in mo.told(), server.posts()) == (True, [])


async def test_deleting_my_data_takes_me_out_of_all_the_club_and_breaks_none_of_it(server, mo, ann):
    cup, arena = Cup(server, 3), server.new_channel("arena")
    cup.players["Z"] = zed = server.member("Zedekiah")
    await cup.open(mo, "round-robin")
    await win_duel(server, zed, ann, arena)
    await ann.slash("club challenge", channel=arena, game="siege", player=zed.actor)
    await zed.slash("game follow", channel=arena)
    await zed.slash("club find", game="war")
    await zed.slash("away")
    await mo.slash("league new", name="Spring Cup", game="war", format="swiss")
    await zed.slash("league join", league="spring")
    await zed.slash("privacy")
    assert "with your results: 2 now" in zed.told()

    await zed.press(zed.panel(), "Delete my data")
    await zed.press(zed.panel(), "Yes, delete it")

    stored = b"".join(file.read_bytes() for file in server.data_dir.iterdir())
    assert not any(trace in stored for trace in (b"Zedekiah", b"%d" % zed.id, zed.id.to_bytes(8)))
    assert not any("Zedekiah" in thread.name for thread in server.threads())
    await cup["A"].slash("league table", league="Winter Cup")
    assert "**1. A** 1 point" in cup["A"].told()
    assert "Former player** 0 points (3 lost, tie-break 0, withdrawn)" in cup["A"].told()


async def test_a_servers_club_goes_thirty_days_after_the_bot_is_removed(server, mo, olga, ann):
    await Cup(server, 2).open(mo, "swiss")
    await olga.slash("club settings", threads="always")
    await ann.slash("club find", game="siege")
    await server.remove_bot()

    await server.skip(31 * DAY)
    await server.sweep()

    database = await server.client.open_data()
    for table in ("leagues", "entrants", "clubs", "seekers", "errands", "tables"):
        assert database.look_up(f"SELECT * FROM {table}") == []
