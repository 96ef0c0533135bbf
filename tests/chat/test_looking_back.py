"""History, luck, the recap and the export."""

import json
import re
from functools import partial
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from bot.cli import main
from bot.registry import GAMES
from render.picture import finish
from render.recap.replay import replay
from rules.core.dice import commitment
from tests.harness.playing import finish_duel, start_battle, start_game, up_to_commit
from tests.harness.server import labels, text


async def test_history_pages_through_the_turns_with_their_pictures(server, ann, bob):
    await start_battle(server, ann, bob)
    await finish_duel(server, [ann, bob])
    turns = [post for post in server.posts() if post.attachments]
    await server.restart()

    await ann.slash("game history", turn=2)

    for number, post in enumerate(turns[1:], 2):
        assert ann.told().startswith(f"### Turn {number} of {len(turns)}")
        assert server.picture(ann.panel()) == server.picture(post)
        if number < len(turns):
            await ann.press(ann.panel(), "Next")
    assert "Next" not in labels(ann.panel())


async def test_history_shows_each_what_they_were_allowed_to_see(server, ann, bob):
    await start_game(server, "deities", ann, bob, fog="on")
    for player in (ann, bob):
        await player.slash("side", side="good")
    await ann.slash("reserve", faith=77)
    await ann.slash("end")
    await bob.slash("game resign")
    await bob.press(bob.panel(), "Yes, resign")
    stranger = server.member("Sam")

    for viewer, cities in ((ann, 1), (bob, 1), (stranger, 0)):
        await viewer.slash("game history", turn=3)
        assert viewer.panel().attachments[0].description.count(" at ") == cities
        assert ("77 faith" in viewer.told()) == (viewer is ann)


async def test_luck_sets_each_players_rolls_against_expectation(server, ann, bob):
    await start_battle(server, ann, bob)
    hands = re.findall(r"Dice in hand: ([\d, ]+)\.", server.last_post().attachments[0].description)

    await bob.slash("luck")

    for name, hand in zip(("Ann", "Bob"), hands, strict=True):
        pips = sum(map(int, hand.split(",")))
        assert f"**{name}**, Pips on battle dice: **{pips}** from 6 rolls; 21.0 exp" in bob.told()


async def test_the_end_brings_a_summary_a_chart_and_a_replay(server, ann, bob):
    await start_battle(server, ann, bob)
    await ann.slash("game recap")
    assert "comes at the end" in ann.told()
    await finish_duel(server, [ann, bob])
    turns = sum(bool(post.attachments) for post in server.posts())

    await ann.press(server.last_post(), "Recap")

    summary, film = ann.sees()[-2:]
    assert f"\n{turns} turns · " in summary.content
    assert summary.attachments[0].description.startswith(f"Dice total, over {turns} turns")
    assert Image.open(BytesIO(server.picture(film))).n_frames == turns


def test_a_replay_shrinks_to_the_upload_limit():
    noise = [Image.frombytes("RGB", (600, 600), Random(n).randbytes(1080000)) for n in range(4)]

    film = replay([finish(frame, "") for frame in noise], 400_000)

    assert (len(film.data) <= 400_000, Image.open(BytesIO(film.data)).n_frames) == (True, 4)


async def exported(server, player):
    await player.slash("game export")
    return server.picture(player.panel())


async def test_an_export_verifies_against_the_first_and_last_post(
    server, ann, bob, tmp_path, capsys
):
    first, _ = await start_battle(server, ann, bob, armies=("Chapel", "Chapel"))
    await first.click(*await up_to_commit(server, first))
    await first.slash("game undo")
    await finish_duel(server, [ann, bob])
    (tmp_path / "game.json").write_bytes(await exported(server, server.member("Sam")))

    assert main(["verify", str(tmp_path / "game.json"), "--json"]) == 0

    facts = json.loads(capsys.readouterr().out)
    assert facts["commitment"] in server.posts()[1].content
    assert facts["fingerprint"] in text(server.last_post())
    assert facts["undos"] == 1


@pytest.mark.parametrize("fog", ["on", "off"])
async def test_a_running_games_export_holds_no_seed_or_secret(server, ann, bob, fog):
    await start_game(server, "deities", ann, bob, turns="sealed", fog=fog)
    for player in (ann, bob):
        await player.slash("side", side="good")
    before = await exported(server, bob)

    await ann.slash("reserve", faith=77)
    await ann.slash("army", army="deity", order="claim")

    assert await exported(server, bob) == before
    assert (b'"seed"' in before, b"seed-1" in before) == (False, False)
    assert json.loads(before)["commitment"] == commitment("seed-1")


async def test_a_recap_is_made_once_for_all_who_see_the_same(server, ann, bob, monkeypatch):
    await start_battle(server, ann, bob)
    await finish_duel(server, [ann, bob])
    films, spectators = [], [server.member("Sam"), server.member("Sue")]
    monkeypatch.setattr(
        "bot.chat.features.past.recap.replay", lambda *a: films.append(1) or replay(*a)
    )

    await server.at_once(*(each.press(server.last_post(), "Recap") for each in spectators * 2))
    await spectators[0].press(server.last_post(), "Recap")

    assert len(films) == 1
    assert all(each.panel().attachments[0].filename.endswith(".gif") for each in spectators)


async def test_a_long_report_is_one_message_that_turns_its_pages(server, ann, bob, monkeypatch):
    await start_game(server, "war", ann, bob)
    await ann.slash("war end")
    artist, dot = GAMES["siege"].artist, Image.new("RGB", (8, 8))
    # Each of these lines fills a page, and nine pictures take three.
    monkeypatch.setattr(artist, "narrate", lambda *_: [letter * 1500 for letter in "abc"])
    monkeypatch.setattr(artist, "illustrate", lambda *_: [partial(finish, dot, "A dot")] * 9)
    seen, pages = len(bob.sees()), []

    await bob.press(server.last_post(), "Report")
    for _ in range(5):
        page = bob.panel()
        pages.append((text(page)[:1], len(page.attachments), text(page).splitlines()[-1]))
        await bob.press(page, "Next" if "Next" in labels(page) else "First")

    assert pages == [
        ("a", 0, "Page 1 of 5"),
        ("b", 0, "Page 2 of 5"),
        ("c", 4, "Page 3 of 5"),
        ("P", 4, "Page 4 of 5"),
        ("P", 1, "Page 5 of 5"),
    ]
    assert len(bob.sees()) == seen + 1


async def test_a_long_position_in_words_comes_four_messages_at_a_time(
    server, ann, bob, monkeypatch
):
    await start_game(server, "war", ann, bob)
    monkeypatch.setattr(GAMES["siege"].artist, "describe", lambda *_: [c * 1500 for c in "abcdef"])
    seen = len(bob.sees())

    await bob.slash("map", text=True)
    assert len(bob.sees()) == seen + 4
    await bob.press(bob.panel(), "Read on")

    assert [message.content[0] for message in bob.sees()[seen:]] == list("abcdef")
    assert labels(bob.panel()) == []
