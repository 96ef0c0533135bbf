"""Rounds of fixed length: when they end, and whom their ruling favours."""

import re

import pytest

from bot.table.deadlines.clock import DAY, HOUR
from tests.club.cup import Cup
from tests.harness.playing import is_over
from tests.harness.server import text


async def after(server, seconds):
    await server.skip(seconds)
    await server.sweep()


async def war(server, mo, format_="swiss", players=2, **options):
    """A round has 10 days, and nobody misses a turn's deadline within it."""
    plan = {"pace": "2 weeks", "round_days": 10, "players": players} | options
    cup = await Cup(server, players).open(mo, format_, "war", **plan)
    return cup, server.threads()[0]


async def end_turn(server, cup, thread):
    """End the turn of whoever is up, and return their name."""
    before = await server.table(thread)
    player = cup[next(seat.name for seat in before.seats if seat.account.up)]
    await player.slash("war end", channel=thread)
    if (await server.table(thread)).moves == before.moves:
        await player.press(player.panel(thread), "End turn")
    return player.name


@pytest.mark.parametrize(
    ("options", "days"),
    [({}, 2 * 14 + 7), ({"away": False, "pace": "6h"}, 7), ({"round_days": 0}, None)],
)
async def test_a_round_has_a_length_unless_its_organiser_says_not(server, mo, options, days):
    await Cup(server, 2).open(mo, "knockout", **options)

    said = re.findall(r"round has (\d+) days", " ".join(map(text, server.posts())))
    assert said == ([str(days)] * 2 if days else [])


@pytest.mark.parametrize(("first_waits", "winner"), [(4, "A"), (6, "B")])
async def test_whoever_has_kept_the_game_waiting_less_wins_whatever_their_seed(
    server, mo, first_waits, winner
):
    cup, thread = await war(server, mo, "knockout")
    assert "You have 10 days to finish" in text(server.posts(thread)[0])
    await after(server, first_waits * DAY)
    assert await end_turn(server, cup, thread) == "A"

    await after(server, (10 - first_waits) * DAY - HOUR)
    assert not is_over(server, thread)
    await after(server, HOUR + 60)

    assert f"the league rules for **{winner}**" in text(server.last_post(thread))
    assert f"{cup[winner].mention} is the champion!" in cup.bulletin().content


async def test_time_off_counts_as_waiting(server, mo):
    cup, thread = await war(server, mo)
    await cup["A"].slash("away", days=6)
    await after(server, 6 * DAY)
    await end_turn(server, cup, thread)

    await after(server, 4 * DAY + 60)

    assert cup.table() == ["1 B 1 0", "2 A 0 0"]


async def test_a_game_that_has_waited_for_both_alike_is_drawn(server, mo):
    cup = await Cup(server, 2).open(mo, "swiss", pace="2 weeks", round_days=1)

    await after(server, DAY + 60)

    assert "rules it a draw" in text(server.last_post(server.threads()[0]))
    assert cup.table() == ["1 A 0.5 0.25", "1 B 0.5 0.25"]


async def test_of_three_the_slowest_comes_last_even_with_the_best_score(server, mo, monkeypatch):
    cup = await Cup(server, 3).open(
        mo, "swiss", "deities", players=3, pace="2 weeks", round_days=9, rounds=1
    )
    [thread] = server.threads()
    seats = (await server.table(thread)).seats
    weak, slow, middle = range(3)
    for seat in (weak, middle):
        await after(server, HOUR)
        await cup[seats[seat].name].slash("side", channel=thread, side="good")
    scores = [{slow: 9, middle: 5, weak: 1}[n] for n in range(3)]
    monkeypatch.setattr("rules.deities.game.Deities.scores", lambda game, state: scores)

    await after(server, 9 * DAY + 60)

    assert [row.split()[1] for row in cup.table()] == [seats[n].name for n in (middle, weak, slow)]


async def test_the_players_see_the_end_coming_and_an_outage_takes_none_of_their_time(server, mo):
    cup, thread = await war(server, mo)
    await server.restart(after=20 * DAY)
    await after(server, 2 * DAY)
    await end_turn(server, cup, thread)

    await cup["A"].slash("game status", channel=thread)
    await cup["A"].slash("league table")
    for words in (cup["A"].told(thread), cup["A"].told()):
        end = int(re.search(r"round ends <t:(\d+)", words)[1])
        assert end == pytest.approx(server.env.now().timestamp() + 8 * DAY, abs=300)
    for wait in (3 * DAY + 60, HOUR, 4 * DAY, HOUR):
        await after(server, wait)

    warnings = [text(post) for post in server.posts(thread) if "this round has" in text(post)]
    assert [re.search("has (.*) left", each)[1] for each in warnings] == ["5 days", "23 hours"]
    assert "waited 48 hours for **A** and 72 hours for **B**" in warnings[0]
    assert all(player.mention in warnings[0] for player in cup.players.values())


async def test_the_time_begins_once_the_game_has_a_thread(server, mo):
    server.fail("POST", "/channels/*/threads", status=400, code=160006, times=2)
    await Cup(server, 2).open(mo, "swiss", pace="2 weeks", round_days=1)
    for _ in range(2):
        assert not server.threads()
        await after(server, 2 * DAY)

    for hours, over in ((23, False), (2, True)):
        await after(server, hours * HOUR)
        assert is_over(server, server.threads()[0]) == over


@pytest.mark.parametrize("cause", ["pause", "lock"])
async def test_the_time_stands_while_a_moderator_stops_the_game(server, mo, cause):
    _, thread = await war(server, mo)
    await (
        mo.slash("game pause", channel=thread)
        if cause == "pause"
        else server.set_locked(thread, True)
    )
    await server.sweep()
    await after(server, 12 * DAY)
    await (
        mo.slash("game resume", channel=thread)
        if cause == "pause"
        else server.set_locked(thread, False)
    )
    await server.sweep()

    for days, over in ((9, False), (2, True)):
        await after(server, days * DAY)
        assert is_over(server, thread) == over
