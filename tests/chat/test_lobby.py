import pytest

from tests.harness.playing import is_over, start_game
from tests.harness.server import labels, menus, text


async def test_a_lobby_opens_with_its_creator_seated_and_the_options_as_selects(server, ann):
    await ann.slash("game new", game="siege")

    lobby = server.last_post()
    assert "1. Ann" in text(lobby)
    assert labels(lobby)[:3] == ["Join", "Add computer", "Start"]
    picked = [option.value for menu in menus(lobby) for option in menu.options if option.default]
    assert picked == ["mode=duel", "bouts=1", "specials=high"]


async def test_a_channel_holds_one_game(server, ann, bob):
    await server.at_once(*(p.slash("game new", game="siege", thread=False) for p in (ann, bob)))

    assert len(server.posts()) == 1
    assert "has a game already" in bob.told()


async def test_the_lobby_says_why_it_refuses(server, ann, bob):
    sam = server.member("Sam")
    await ann.slash("game new", game="siege")
    lobby = server.last_post()

    for player, label, why in [
        (ann, "Start", "It takes 2 to play"),
        (ann, "Join", "You have a seat already"),
        (bob, "Add computer", "Only the game's creator"),
        (bob, "Start", "Press **Join** first"),
    ]:
        await player.press(lobby, label)
        assert why in player.told()
    await bob.pick(lobby, "bouts=3")
    assert "Only the game's creator" in bob.told()
    await ann.slash("game option", setting="bouts=2")
    assert "There is no “2” here. Try: `1`, `3`." in ann.told()

    await server.at_once(bob.press(lobby, "Join"), sam.press(lobby, "Join"))
    assert "Every seat is taken" in sam.told()
    assert "2. Bob" in text(server.last_post())


async def test_a_computer_makes_way_for_a_friend(server, ann, bob):
    await ann.slash("game new", game="siege")
    await ann.slash("game computer")
    assert "2. Computer" in text(server.last_post())

    await ann.press(server.last_post(), "Remove computer")
    await bob.press(server.last_post(), "Join")

    assert "2. Bob" in text(server.last_post())


async def test_leaving_is_confirmed_and_passes_the_lobby_on(server, ann, bob):
    await ann.slash("game new", game="siege")
    await bob.press(server.last_post(), "Join")

    await ann.press(server.last_post(), "Leave")
    assert "1. Ann" in text(server.last_post())
    await ann.press(ann.panel(), "Yes, leave")
    await bob.press(server.last_post(), "Add computer")
    assert "1. Bob\n2. Computer" in text(server.last_post())

    await bob.slash("game leave")
    await bob.press(bob.panel(), "Yes, leave")
    assert is_over(server)


async def test_start_pressed_twice_starts_one_game(server, ann, bob):
    await ann.slash("game new", game="siege")
    lobby = server.last_post()
    await bob.press(lobby, "Join")

    await server.at_once(ann.press(lobby, "Start"), bob.press(lobby, "Start"))

    assert len(server.posts()) == 2
    assert "started already" in bob.told()


@pytest.mark.parametrize(
    ("flag", "name"),
    [
        ("attach_files", "Attach Files"),
        ("send_messages", "Send Messages"),
        ("view_channel", "View Channel"),
    ],
)
async def test_a_missing_permission_is_named(server, ann, flag, name):
    channel = server.new_channel("locked", **{flag: False})

    await ann.slash("game new", channel=channel, game="siege")

    assert f"**{name}**" in ann.told(channel)
    assert not server.posts(channel)


async def test_a_name_stays_text(server, ann):
    rogue = server.member("@everyone **x** <@1> https://a.b")

    await start_game(server, "siege", ann, rogue)

    shown = server.last_post().content
    assert "everyone" in shown
    for alive in ("@everyone", "**x**", "<@1>", "https://", "a.b"):
        assert alive not in shown


@pytest.mark.parametrize("typed", ["bouts 3", "Bouts: 3", "Best of three bouts (bouts=3)"])
async def test_a_typed_option_is_forgiven_its_form(server, ann, typed):
    await ann.slash("game new", game="siege")

    await ann.slash("game option", setting=typed)

    assert "Best of three" in text(server.last_post())


async def test_a_lobby_whose_message_is_gone_is_posted_again(server, ann, bob):
    await ann.slash("game new", game="siege")
    await server.last_post().delete()

    await bob.slash("game new", game="siege")
    await bob.press(server.last_post(), "Join")

    assert "1. Ann\n2. Bob" in text(server.last_post())


async def test_an_option_that_leaves_too_few_seats_is_refused(server, ann, bob):
    await ann.slash("game new", game="war")
    await bob.press(server.last_post(), "Join")
    await ann.press(server.last_post(), "Add computer")

    await ann.slash("game option", setting="mode=duel")

    assert "room for 2 players, and 3 are seated" in ann.told()
