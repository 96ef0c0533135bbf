"""The Share button, on the simulator."""

import pytest

from tests.harness.playing import get_going, resign, start_battle, start_game, win_duel
from tests.harness.server import offers, says


async def open_recap(server, player, channel=None):
    await player.slash("game recap", channel=channel)
    return player.panel(channel)


def shared(server, channel=None):
    return [post for post in server.posts(channel) if says(post, "Shared by")]


async def in_own_thread(server, ann, bob):
    await ann.slash("game new", game="siege", thread=True)
    [thread] = server.threads()
    await bob.press(server.last_post(thread), "Join")
    if offers(server.last_post(thread), "Start"):
        await ann.press(server.last_post(thread), "Start")
    await get_going(server, [ann, bob], thread)
    await resign(bob, thread)
    return thread


async def test_it_posts_once_whoever_presses_and_however_often(server, ann, bob):
    await win_duel(server, ann, bob)
    anns, bobs = await open_recap(server, ann), await open_recap(server, bob)

    await server.at_once(ann.press(anns, "Share"), ann.press(anns, "Share"))
    await server.restart()
    await bob.press(bobs, "Share")

    [post] = shared(server)
    assert "**Ann** wins" in post.content
    assert post.content.endswith("Shared by **Ann**")
    assert [file.filename[-4:] for file in post.attachments] == [".gif", ".jpg"]
    assert server.sent_to_channel()[-1]["allowed_mentions"].get("users", []) == []
    assert "shared already" in bob.told()
    assert bob.told().endswith(f"/{server.channel.id}/{post.id}")


async def test_a_channel_takes_three_in_half_an_hour(server, ann, bob):
    for _ in range(4):
        await win_duel(server, ann, bob)
        await ann.press(film := await open_recap(server, ann), "Share")
    assert (len(shared(server)), "Try again <t:" in ann.told()) == (3, True)

    await server.skip(30 * 60)
    await ann.press(film, "Share")

    assert len(shared(server)) == 4


async def test_a_game_in_its_own_thread_is_shared_in_the_channel_above(server, ann, bob):
    await server.speak_pseudo("https", "discord", "com", "channels")
    thread = await in_own_thread(server, ann, bob)

    await ann.press(await open_recap(server, ann, thread), "Share")

    [post] = shared(server)
    assert (f"<#{thread.id}>" in post.content, shared(server, thread)) == (True, [])


@pytest.mark.parametrize("barred", ["sharer", "bot"])
async def test_it_stays_in_the_thread_unless_both_may_post_above(server, ann, bob, barred):
    thread = await in_own_thread(server, ann, bob)
    who = ann if barred == "sharer" else server.client.user
    await server.deny(server.channel, who, send_messages=True)

    await ann.press(await open_recap(server, ann, thread), "Share")

    assert (len(shared(server)), len(shared(server, thread))) == (0, 1)


async def test_somebody_who_may_not_post_cannot_have_the_bot_do_so(server, ann, bob):
    await win_duel(server, ann, bob)
    film = await open_recap(server, ann)
    await server.deny(server.channel, ann, send_messages=True)

    await ann.press(film, "Share")

    assert (shared(server), "You may not post here" in ann.told()) == ([], True)


async def test_a_missing_permission_is_named_and_the_share_is_not_used_up(server, ann, bob):
    await win_duel(server, ann, bob)
    film = await open_recap(server, ann)
    await server.deny(server.channel, server.client.user, attach_files=True)

    await ann.press(film, "Share")
    assert (shared(server), "**Attach Files**" in ann.told()) == ([], True)
    await server.deny(server.channel, server.client.user)
    server.fail("POST", f"/channels/{server.channel.id}/messages", status=403, code=50013)
    await ann.press(film, "Share")
    assert ann.told().startswith("It could not be shared. I may not post here")
    await ann.press(film, "Share")

    assert len(shared(server)) == 1


async def test_a_running_game_is_not_shared(server, ann, bob):
    await start_battle(server, ann, bob)

    await ann.click(server.last_post(), f"wp:{(await server.table()).id}:share#0")

    assert (shared(server), "comes at the end" in ann.told()) == ([], True)


async def test_a_game_in_direct_messages_is_neither_offered_nor_given_it(server, ann):
    await start_game(server, "siege", ann, computers=1)
    await resign(ann)
    await (await server.client.open_data()).write("UPDATE tables SET guild_id = 0")

    film = await open_recap(server, ann)
    await ann.click(film, f"wp:{(await server.table()).id}:share#0")

    assert (bool(film.attachments), offers(film, "Share"), shared(server)) == (True, False, [])
    assert "on a server" in ann.told()
