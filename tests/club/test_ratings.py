"""Rated games on the simulator."""

import re

import pytest

from storage.people import ratings
from tests.club.test_forgetting import traces
from tests.club.test_strangers import forget
from tests.harness.playing import get_going, pass_turns, resign, start_game, win_duel
from tests.harness.server import text


async def board(server, asker, game="siege"):
    await asker.slash("leaderboard", game=game)
    return re.findall(r" (\w+) \d+ \(", asker.told())


async def stored(server, game="siege"):
    return await ratings.leaderboard(await server.client.open_data(), server.guild.id, game)


async def establish(server, game, *players):
    """Give each 1312 points, from ten games of which they won five."""
    query = "INSERT INTO ratings VALUES (?, ?, ?, 25, 4, 10, 5, 0, 0, 10, 5, 1)"
    for player in players:
        await (await server.client.open_data()).write(query, server.guild.id, game, player.id)


async def test_resigning_before_any_move_earns_nobody_anything(server, ann, bob):
    for _ in range(3):
        await start_game(server, "siege", ann, bob)
        await resign(bob)

    assert "called off before anything had happened, so it is not rated" in text(server.last_post())
    assert await board(server, ann) == []


async def test_a_lobby_can_be_unrated_without_hints(server, ann, bob):
    await start_game(server, "siege", ann, bob, rated="off")
    await get_going(server, [ann, bob])
    await ann.slash("hint")
    assert "Hints are off" in ann.told()

    await resign(bob)

    assert await board(server, ann) == []


async def test_second_of_six_ranks_above_last(server):
    six = [server.member(name) for name in ("A", "B", "C", "D", "E", "F")]
    await start_game(server, "deities", *six)
    for player in six:
        await player.slash("side", side="good")
    await pass_turns(server, six, "end")

    for player in (six[n] for n in (2, 0, 5, 1, 4)):
        await resign(player)

    assert "Places: 1. D, 2. E, 3. B, 4. F, 5. A, 6. C." in text(server.last_post())
    assert await board(server, six[0], "deities") == ["D", "E", "B", "F", "A", "C"]


async def test_a_moderator_strikes_an_earlier_game_and_that_is_announced(server, ann, bob, cy, mo):
    await win_duel(server, ann, bob)
    await win_duel(server, cy, ann)
    await bob.slash("club strike", back=2)
    assert "takes a moderator" in bob.told()

    await mo.slash("club strike", back=2)
    await mo.press(mo.panel(), "Yes, strike it")

    assert text(server.last_post()) == "A moderator has struck this game from the ratings."
    assert await board(server, ann) == ["Cy", "Ann"]
    assert "(0 won, 0 drawn, 1 lost)" in ann.told()
    await mo.slash("club strike", back=2)
    assert "no result to strike" in mo.told()


async def test_four_new_accounts_that_resign_give_their_owner_no_place(server, ann, bob, cy):
    for winner, loser in [(ann, bob), (bob, ann)] * 3:
        await win_duel(server, winner, loser)
    for number in range(4):
        await win_duel(server, cy, server.member(f"Alt{number}"))

    assert (await board(server, ann))[2] == "Cy"
    # A tenth of the 63 points of a first win, four times over.
    assert "### Provisional\n- Cy 1025 (4 won" in ann.told()
    await cy.slash("stats")
    assert "1025 (4 won, 0 drawn, 0 lost), provisional" in cy.told()
    await ann.slash("stats")
    assert re.search(r"place \d of 2", ann.told())


async def test_allies_win_as_a_team_but_for_one_who_resigned(server, ann, bob, cy, mo):
    players = [ann, bob, cy, mo]
    await establish(server, "war", *players)
    await start_game(server, "war", *players)
    await pass_turns(server, players)

    await resign(bob)
    await resign(mo)

    found = [(await stored(server, "war"))[player.id] for player in players]
    assert [(r.wins - 5, r.mu > 25) for r in found] == [(1, True), (0, False)] * 2
    assert found[0] == found[2]


async def test_those_who_are_awarded_a_game_together_are_a_team(server, ann, bob, cy, mo):
    await establish(server, "deities", ann, bob, cy)
    await start_game(server, "deities", ann, bob, cy)

    await mo.slash("club award", winner="Ann, Bob")
    await mo.press(mo.panel(), "Yes")

    found = await stored(server, "deities")
    assert [found[player.id].wins for player in (ann, bob, cy)] == [6, 6, 5]
    assert found[ann.id].mu - 25 == pytest.approx((25 - found[cy.id].mu) / 2)


async def test_a_loser_who_deletes_their_data_has_still_lost(server, ann, bob, cy, mo):
    await establish(server, "siege", ann, bob, cy, mo)
    await win_duel(server, cy, mo)
    await start_game(server, "siege", ann, bob)
    await get_going(server, [ann, bob])

    await forget(bob)

    found = await stored(server)
    assert (found[ann.id], traces(server, bob)) == (found[cy.id], [])
    assert found.keys() == {ann.id, cy.id, mo.id}


async def test_they_count_in_a_game_that_ends_long_after(server):
    trios = [[server.member(f"{name}{n}") for name in ("Win", "Lose", "Zed")] for n in (1, 2)]
    for (winner, loser, leaver), deletes in zip(trios, (False, True), strict=True):
        await establish(server, "deities", winner, loser, leaver)
        await start_game(server, "deities", winner, loser, leaver)
        if deletes:
            await forget(leaver)
            assert traces(server, leaver) == []
        else:
            await leaver.slash("game handover")
            await leaver.press(leaver.panel(), "Yes")
        await server.restart()
        await loser.slash("game handover")
        await loser.press(loser.panel(), "Yes")

    found = await stored(server, "deities")
    honest, other = ([found[player.id] for player in trio[:2]] for trio in trios)
    assert (other, other[0].wins) == (honest, 6)


async def test_a_moderator_strikes_all_of_one_persons_games(server, ann, bob, cy, mo, olga):
    results, arena = server.new_channel("results"), server.new_channel("arena")
    await olga.slash("club settings", results=results)
    await establish(server, "siege", ann, bob, cy, mo, olga)
    for winner, loser in ((cy, ann), (cy, bob), (ann, bob), (mo, olga)):
        await win_duel(server, winner, loser)
    await start_game(server, "siege", cy, ann, channel=arena)
    await get_going(server, [cy, ann], arena)
    await bob.slash("club strike", player=cy.actor)
    assert "takes a moderator" in bob.told()

    await mo.slash("club strike", player=cy.actor)
    await mo.press(mo.panel(), "Yes, strike all")

    assert f"struck all 3 games of {cy.mention}" in text(server.last_post())
    assert "struck this game" in text(server.last_post(arena))
    await resign(ann, arena)
    struck = ["struck it" in text(post) for post in server.posts(results)]
    assert struck == [True, True, False, False, True]
    found = await stored(server)
    assert (found[ann.id], found[bob.id], found[cy.id].games) == (found[mo.id], found[olga.id], 10)
    await mo.slash("club strike", player=cy.actor)
    assert "no rated game" in mo.told()
