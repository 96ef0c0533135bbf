"""The map that a lobby shows is the one that is played, and gives nothing away."""

import pytest

from bot.registry import GAMES
from bot.table.changes.refereeing import state_of
from bot.table.exports import verify
from bot.table.preview import preview_of
from tests.antares.test_maps import table
from tests.harness.server import text
from tests.siege.test_maps import PLAIN


def shown(server, lobby, channel=None):
    """Return the lobby's picture as it is now, if it has one."""
    [now] = [post for post in server.posts(channel) if post.id == lobby.id]
    return server.picture(now) if now.attachments else None


async def played(server):
    """Draw the ground of the running game, as a lobby would."""
    game = await server.game()
    names = [f"Seat {n + 1}" for n in range(len(game.seats))]
    return GAMES[game.game.id].artist.draw_ground(game.view(None), names).data


@pytest.mark.parametrize(
    ("game", "options", "seats"),
    [
        ("antares", ["ground=generated", "scenario=breakthrough"], 2),
        ("war", ["ground=generated"], 3),
        ("deities", [], 3),
    ],
)
async def test_the_game_is_played_on_the_map_that_its_lobby_last_showed(
    server, ann, game, options, seats
):
    await ann.slash("game new", game=game)
    lobby = server.last_post()
    pictures = [shown(server, lobby)]
    for option in options:
        await ann.pick(server.last_post(), option)
    await ann.slash("game map")
    pictures.append(shown(server, lobby))
    await ann.slash("game map")
    for name in ("Bob", "Sam")[: seats - 1]:
        await server.member(name).press(server.last_post(), "Join")
    pictures.append(shown(server, lobby))

    await ann.press(server.last_post(), "Start")

    assert pictures[-1] == await played(server)
    assert len(set(pictures) - {None}) == 3
    assert shown(server, lobby) is None


async def test_a_change_that_leaves_the_map_alone_sends_no_picture(server, ann, bob):
    await ann.slash("game new", game="antares")
    [before] = server.last_post().attachments

    await bob.press(server.last_post(), "Join")
    await ann.slash("game option", setting="time=1d")

    assert [file.id for file in server.last_post().attachments] == [before.id]
    assert "The objective is at H6/I7" in before.description


async def test_fog_takes_the_map_away_and_is_played_on_another(server, ann, bob):
    await ann.slash("game new", game="deities")
    await bob.slash("game join")
    seen = preview_of(await server.game()).view().world.terrain

    await ann.slash("game option", setting="fog=on")
    assert not server.last_post().attachments
    for as_text in (False, True):
        await bob.slash("map", text=as_text)
        assert "Fog hides the map" in bob.told()
    await ann.slash("game start")

    hidden = state_of(await server.game()).terrain
    assert len(hidden) == len(seen)
    assert hidden != seen


async def test_a_lobby_in_a_thread_shows_its_map_until_it_becomes_a_duel(server, ann):
    await ann.slash("game new", game="war", thread=True, map=("narrows.txt", PLAIN.encode()))
    [thread] = server.threads()
    lobby = server.last_post(thread)
    assert "Nests: C1. Strongholds: B5, D5." in lobby.attachments[0].description
    assert "3. *open* (Spiders)" in text(lobby)

    await ann.slash("game option", thread, setting="mode=duel")

    assert shown(server, lobby, thread) is None
    assert "Own map" not in text(server.last_post(thread))
    await ann.slash("game map", thread, file=("narrows.txt", PLAIN.encode()))
    assert "but Siege war is" in ann.told(thread)


async def test_an_uploaded_table_is_told_in_words_and_played_on(server, ann, bob):
    await ann.slash("game new", game="antares")
    await ann.slash("game map", file=("table.txt", table(woods="D4").encode()))
    assert "Meeting · No deadline" in text(server.last_post())
    await bob.slash("map", text=True)
    assert "Woods: D4." in bob.told()
    await bob.slash("game join")
    picture = shown(server, server.last_post())

    await ann.slash("game start")

    assert picture == await played(server)


async def test_a_rematch_has_fresh_ground_and_the_last_game_replays(server, ann, bob):
    await ann.slash("game new", game="antares")
    await ann.slash("game option", setting="ground=generated")
    await bob.slash("game join")
    await ann.slash("game start")
    first = await played(server)
    await ann.slash("game resign")
    await ann.press(ann.panel(), "Yes")
    await ann.slash("game export")
    export = verify.read(server.picture(ann.panel()))

    await ann.slash("game rematch")

    assert shown(server, server.last_post()) not in (first, None)
    verify.verify(export, {"antares": GAMES["antares"].game})
