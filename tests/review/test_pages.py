"""The Review button, on the simulator."""

import re

import pytest

from bot.registry import GAMES
from bot.table.reviews import service, weighing
from rules.core.judgement import opinion
from rules.siege.game import Siege
from tests.example.controls import KIT
from tests.harness.playing import finish_duel, is_over, resign, start_battle, start_game, win_duel
from tests.harness.server import labels, offers, text


@pytest.fixture
def judged(monkeypatch):
    """Every move is doubted, and Bob's by far the more. The list has each seat and action."""
    seen = []

    def judge(game, view, seat, action, sequel):
        seen.append((seat, action))
        if getattr(view, "battle", None) is None:
            return None
        other = next(choice for choice in game.choices(view, seat) if choice != action)
        return opinion(other, 100**seat)

    monkeypatch.setattr(Siege, "judge", judge)
    return seen


async def pages(server, reader):
    await reader.press(server.last_post(), "Review")
    found = [reader.panel()]
    while offers(found[-1], "Next"):
        await reader.press(found[-1], "Next")
        found.append(reader.panel())
    return found


def movers(shown):
    return [re.search(r"### Turn \d+ · (\w+)", text(page))[1] for page in shown]


async def test_a_player_reads_their_own_moves_and_a_spectator_anybodys(server, ann, bob, judged):
    await start_battle(server, ann, bob)
    await finish_duel(server, [ann, bob])
    posts = len(server.posts())

    own, others = await pages(server, ann), await pages(server, server.member("Sam"))

    assert movers(own) == sorted(movers(own))
    assert movers(own).count("Ann") > movers(others).count("Ann")
    assert len({page.id for page in own}) == 1
    assert [labels(page) for page in own] == [["Next"], ["Previous", "Next"], ["Previous"]]
    assert all("hard computer's opinion" in text(page) for page in own)
    for page, mover in zip(own, movers(own), strict=True):
        assert f"{mover} to play" in page.attachments[0].description
    assert len(server.posts()) == posts


async def test_it_is_made_once_for_all_and_again_after_a_restart(server, ann, bob, judged):
    await start_battle(server, ann, bob)
    await finish_duel(server, [ann, bob])

    await server.at_once(*(each.press(server.last_post(), "Review") for each in (ann, bob) * 3))
    before = await pages(server, ann)
    assert len(judged) == len(set(judged))
    await server.restart()
    await ann.press(ann.panel(), "Previous")

    assert (text(ann.panel()), len(judged)) == (text(before[1]), 2 * len(set(judged)))


async def test_short_steps_find_the_same(server, ann, bob, judged, monkeypatch):
    await start_battle(server, ann, bob)
    await finish_duel(server, [ann, bob])
    before = list(map(text, await pages(server, ann)))
    await server.restart()
    monkeypatch.setattr(weighing, "_STEP", 0)

    assert list(map(text, await pages(server, ann))) == before


async def test_a_game_too_long_to_go_through_says_so(server, ann, bob, judged, monkeypatch):
    await start_battle(server, ann, bob)
    await finish_duel(server, [ann, bob])
    monkeypatch.setattr(service, "_EFFORT", 0)

    await ann.press(server.last_post(), "Review")

    assert 0 < len(judged) <= 2


async def test_nobody_has_two_games_reviewed_at_once(server, ann, bob, judged):
    channels = [server.channel, server.new_channel("other")]
    for channel in channels:
        await start_battle(server, ann, bob, channel=channel)
        await finish_duel(server, [ann, bob], channel)

    await server.at_once(*(ann.press(server.last_post(each), "Review") for each in channels))

    assert sum("still going through another" in ann.told(each) for each in channels) == 1
    await ann.press(server.last_post(channels[1]), "Review")
    assert ann.told(channels[1]).startswith("## Review")


async def test_a_real_duel_has_its_proof_in_any_language(server, ann, bob):
    await start_battle(server, ann, bob)
    await finish_duel(server, [ann, bob], seed=2)
    shown = await pages(server, ann)
    assert "**The moves decided it.**" in text(shown[0])
    assert any("Proven" in text(page) for page in shown)

    await server.speak_pseudo()

    assert len(await pages(server, ann)) == len(shown)


async def test_undone_standing_and_stood_in_moves_are_not_weighed(
    slow_sweeps, server, ann, bob, judged
):
    await start_game(server, "war", ann, bob, time="1h", rated="off")
    board = (await server.game()).view(0).board
    home = board.grid.name(board.strongholds[0])
    await ann.slash("war recruit", at=home, unit="militia")
    await ann.press(ann.panel(), "Undo")
    await ann.slash("battle auto", battles="all")
    await ann.slash("war end")
    if offers(ann.panel(), "End turn"):
        await ann.press(ann.panel(), "End turn")
    await server.wait(9000)
    assert any("Time is up for" in post.content for post in server.posts())
    await resign(ann)

    await ann.press(server.last_post(), "Review")

    assert [(seat, type(action).__name__) for seat, action in judged] == [(0, "EndTurn")]


@pytest.mark.parametrize("paused", [False, True])
async def test_a_running_game_is_neither_offered_nor_given_one(server, ann, bob, judged, paused):
    await start_battle(server, ann, bob)
    if paused:
        await ann.slash("game pause")
    await ann.slash("game status")
    assert not any(offers(message, "Review") for message in ann.sees())
    table = await server.table()

    for steps in ("", ":2"):
        await ann.click(server.last_post(), f"wp:{table.id}:review{steps}#0")
        assert ann.told() == "A review comes once the game is over."
    assert judged == []


async def test_a_game_given_up_at_once_has_nothing_to_weigh(server, ann, bob):
    await win_duel(server, ann, bob)

    await bob.press(server.last_post(), "Review")

    assert "no move that I can weigh" in bob.told()


async def test_a_game_without_a_judge_says_so_and_still_tells_its_luck(server, ann, monkeypatch):
    monkeypatch.setitem(GAMES, "pig", KIT)
    await server.restart()
    await start_game(server, "pig", ann, computers=1)
    while not is_over(server):
        await ann.slash("pig")

    await ann.press(server.last_post(), "Review")

    assert re.fullmatch(r"## Review\n.* no move that I can weigh.\nThe rolls .*", ann.told())
