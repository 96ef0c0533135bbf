import hashlib
import re
from io import BytesIO

import pytest
from PIL import Image

from tests.harness.playing import finish_duel, is_over, start_battle, start_game, up_to_commit
from tests.harness.server import buttons, labels, text


@pytest.mark.parametrize("options", [{}, {"bouts": "3", "specials": "low"}], ids=str)
async def test_two_people_play_by_buttons_alone(server, ann, bob, options):
    await start_game(server, "siege", ann, bob, **options)
    await finish_duel(server, [ann, bob])

    _lobby, *posts = server.posts()
    assert re.search(r"\*\*Game over\*\*: \*\*(Ann|Bob)\*\* wins", posts[-1].content)
    for post in posts:
        assert Image.open(BytesIO(server.picture(post))).format == "JPEG"
        assert "Ann" in post.attachments[0].description
    assert not any(buttons(post) for post in server.posts()[:-1])


async def test_one_person_plays_the_computer_and_is_called_only_at_the_start(server, ann):
    await start_game(server, "siege", ann, computers=1, bouts="3")
    await finish_duel(server, [ann])

    called = [body["allowed_mentions"].get("users") for body in server.sent_to_channel()]
    assert [users for users in called if users] == [[ann.id]]
    assert any("**Computer** puts a" in post.content for post in server.posts())


async def test_a_game_is_played_by_slash_commands_alone(server, ann, bob):
    await ann.slash("game new", game="siege")
    await ann.slash("game option", setting="bouts=3")
    await bob.slash("game join")
    await bob.slash("game start")
    await ann.slash("muster", army="5 archers")
    await bob.slash("muster", army="brood")
    specials = 0
    while not is_over(server):
        player = ann if ann.mention in server.last_post().content else bob
        if aims := await player.suggestions("special", "target"):
            specials += 1
            await player.slash("special", target=aims[0]["value"])
            continue
        filled = {}
        for option in ("die", "unit", "target"):
            filled[option] = (await player.suggestions("assign", option, **filled))[0]["value"]
        await player.slash("assign", **filled)

    assert specials
    assert "takes bout 2" in "".join(post.content for post in server.posts())


async def test_each_hand_over_notifies_the_next_player_once_and_nobody_else(server, ann, bob):
    await start_battle(server, ann, bob)
    await finish_duel(server, [ann, bob])

    opening, _battle_begins, *turns, last = server.sent_to_channel()
    assert opening["allowed_mentions"] == {"parse": [], "users": [ann.id, bob.id]}
    finisher = ann if re.findall(r"\*\*(\w+)\*\* puts", last["content"])[0] == "Ann" else bob
    assert last["allowed_mentions"]["users"] == list({ann.id, bob.id} - {finisher.id})
    assert len(turns) >= 4
    for body in turns:
        mover = ann if body["content"].startswith("**Ann**") else bob
        [up] = re.findall(r"<@(\d+)>", body["content"])
        assert body["allowed_mentions"].get("users", []) == (
            [int(up)] if int(up) != mover.id else []
        )


async def test_the_first_post_commits_to_the_seed_that_the_last_one_shows(server, ann, bob):
    await start_game(server, "siege", ann, bob)
    await finish_duel(server, [ann, bob])

    _lobby, first, *between, last = server.posts()
    [seed] = re.findall(r"seed `(.+?)`", last.content)
    assert hashlib.sha256(seed.encode()).hexdigest() in first.content
    assert not any(seed in text(post) for post in [first, *between])


async def test_old_buttons_work_after_a_restart_in_mid_choice(server, ann, bob):
    first, _ = await start_battle(server, ann, bob)
    post, commit = await up_to_commit(server, first)

    await server.restart()
    await first.click(post, commit)

    assert server.last_post().content.startswith(f"**{first.name}** puts a")
    await server.restart()
    await finish_duel(server, [ann, bob])
    assert is_over(server)


async def test_an_army_is_built_in_secret(server, ann, bob):
    await start_game(server, "siege", ann, bob)
    await ann.press(server.last_post(), "Take turn")
    await ann.pick(ann.panel(), "1")
    assert "★ Double, on a 6: Its die counts double." in ann.told()
    await ann.press(ann.panel(), "Back")
    for label in ("Build humans", "+ Cavalry", "+ Archer", "Drop the last", "+ Cavalry"):
        await ann.press(ann.panel(), label)

    # Two Cavalry and four Militia cost 14, which leaves 2 for a 3-point unit in a Militia's place.
    assert "**2** of 16 points left" in ann.told()
    assert [label for label in labels(ann.panel()) if "+" in label] == [
        "+ Soldier (2)",
        "+ Archer (2)",
    ]
    await ann.press(ann.panel(), "Take this army")
    await bob.slash("map", text=True)
    await bob.slash("turn")

    assert "2× Cavalry, 4× Militia" in ann.told()
    assert "Waiting for **Bob**." in text(server.last_post())
    assert not any("2× Cavalry, 4× Militia" in text(message) for message in bob.sees())
    await bob.press(bob.panel(), "Hunters")
    assert "Cavalry B" in server.last_post().attachments[0].description


@pytest.mark.parametrize(("typed", "shown"), [("spiders", "6× Stalker"), ("archers", "Archer, 5×")])
async def test_a_typed_army_with_points_to_spare_opens_the_builder(server, ann, bob, typed, shown):
    await start_game(server, "siege", ann, bob)

    await ann.slash("muster", army=typed)

    assert shown in ann.told()
    assert f"{ann.mention} and {bob.mention}, your turn." in text(server.last_post())
    assert "Waiting" not in text(server.last_post())


async def test_a_post_says_who_is_waited_for_only_while_its_call_does_not(server, ann, bob):
    await start_game(server, "siege", ann, bob)
    story = text(server.last_post())

    await ann.slash("muster", army="Riders")
    assert text(server.last_post()) == f"{story}\nWaiting for **Bob**."
    await ann.press(ann.panel(), "Undo")
    assert text(server.last_post()) == story
