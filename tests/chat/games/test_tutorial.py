"""`/tutorial`, played by somebody who does as it says."""

import re

import pytest

from bot.registry import GAMES
from bot.settings import Limits
from bot.table.deadlines.clock import HOUR
from bot.table.exports import verify
from tests.harness.playing import is_over, onward, start_game
from tests.harness.server import buttons, labels, menus, text

SECONDS_A_TAP, WORDS_A_SECOND = 4, 3


async def obey(student, message, tip):
    """Take what the tip sets in bold, or else the first way on."""
    ways = [*onward(message), *menus(message), *buttons(message)]
    names = [getattr(way, "label", None) or way.placeholder for way in ways]
    bold = re.findall(r"\*\*(.+?)\*\*", tip)
    named = [w for w, name in zip(ways, names, strict=True) if name.startswith(tuple(bold))]
    way = next(
        (way for way in named if way not in buttons(message) or way.label != "Hint"), ways[0]
    )
    if way in menus(message):
        wanted = [option for option in way.options if option.label.startswith(tuple(bold))]
        await student.pick(message, (wanted or way.options)[0].value, menu=way)
        return 2
    await student.click(message, way.custom_id)
    return 1


async def follow(server, student):
    """Return the taps that it took, a menu being two, and the different tips."""
    taps, tips, seen = 0, {}, None
    while not is_over(server) and taps < 200:
        post = server.last_post()
        private = "Take turn" in labels(post) and post.id == seen
        message, seen = student.panel() if private else post, post.id
        tip = "".join(re.findall("🎓 (.*)", text(message)))
        tips[tip] = None
        taps += await obey(student, message, tip)
    return taps, list(filter(None, tips))


@pytest.mark.parametrize(
    ("game", "sight"),
    [
        ("siege", "puts a"),
        ("war", "puts a"),
        ("antares", "Fires at"),
        ("deities", "destroys"),
        ("campaign", "puts a"),
    ],
)
async def test_each_is_a_real_game_with_a_fight_in_under_five_minutes(server, ann, game, sight):
    await ann.slash("tutorial", game=game)

    taps, tips = await follow(server, ann)

    assert len(tips) >= 6
    assert taps * SECONDS_A_TAP + len(" ".join(tips).split()) / WORDS_A_SECOND < 300
    assert any(sight in text(post) for post in server.posts())
    assert labels(server.last_post())[1:4] == ["Review", "Play a full game", "Another tutorial"]
    await ann.slash("game export")
    games = {id_: kit.game for id_, kit in GAMES.items()}
    verify.verify(verify.read(server.picture(ann.panel())), games)


async def test_it_offers_every_game_and_leads_to_a_full_one(server, ann):
    await ann.slash("help")
    await ann.press(ann.panel(), "Tutorial")
    assert labels(ann.panel()) == [
        "Siege",
        "Antares",
        "Deities",
        "Siege war",
        "Campaign",
        "Missions",
    ]
    await ann.press(ann.panel(), "Deities")
    await ann.slash("game resign")
    await ann.press(ann.panel(), "Yes")

    await ann.press(server.last_post(), "Play a full game")

    settings = (await server.table()).settings
    assert (settings["rounds"], "tutorial" in settings) == ("25", False)


async def test_a_real_game_has_no_tips_and_does_not_give_way(server, ann):
    await start_game(server, "siege", ann, computers=1)
    await ann.press(server.last_post(), "Take turn")
    assert "🎓" not in ann.told() + text(server.last_post())

    await ann.slash("tutorial", game="siege")

    assert " is in <#" in ann.told()


async def test_ones_own_empty_lobby_gives_way_but_not_one_that_a_friend_has_joined(
    server, ann, bob
):
    await ann.slash("game new", game="siege")
    await ann.slash("tutorial", game="war")
    await ann.slash("game new", game="antares")
    await bob.press(server.last_post(), "Join")

    await ann.slash("tutorial", game="siege")

    assert " is in <#" in ann.told()
    assert [labels(post) for post in server.posts()[:2]] == [[], []]


async def test_somebody_elses_tutorial_gives_way_once_it_has_lain_for_an_hour(server, ann, bob):
    await ann.slash("tutorial", game="siege")
    await bob.slash("game new", game="antares")
    assert " is in <#" in bob.told()

    await server.wait(HOUR + 60)
    await bob.slash("game new", game="antares")

    assert "Join" in labels(server.last_post())


async def test_it_is_not_dropped_for_a_game_that_is_then_refused(server, ann, bob, monkeypatch):
    await ann.slash("tutorial", game="siege")
    await bob.slash("game new", channel=server.new_channel("other"), game="siege")
    await server.wait(HOUR + 60)
    monkeypatch.setattr(server.client._services.tables, "_limits", Limits(games_a_user=1))

    await bob.slash("game new", game="antares")

    assert ("the limit" in bob.told(), (await server.table()).status) == (True, "running")
