from discord import ButtonStyle

from tests.harness.playing import (
    finish_duel,
    is_over,
    onward,
    start_battle,
    start_game,
    up_to_commit,
)
from tests.harness.server import buttons, labels, text


def attacks(server, player):
    return sum(post.content.count(f"**{player.name}** puts a") for post in server.posts())


async def test_a_double_click_acts_once(server, ann, bob):
    first, _ = await start_battle(server, ann, bob)
    post, commit = await up_to_commit(server, first)

    await server.at_once(first.click(post, commit), first.click(post, commit))

    assert attacks(server, first) == 1
    assert "out of date" in first.told()


async def test_of_two_different_clicks_at_once_one_is_played(server, ann, bob):
    first, _ = await start_battle(server, ann, bob)
    post, _ = await up_to_commit(server, first)
    one, other, *_ = onward(post)

    await server.at_once(first.click(post, one.custom_id), first.click(post, other.custom_id))

    assert attacks(server, first) == 1


async def test_two_players_muster_at_once_and_neither_is_stale(server, ann, bob):
    await start_game(server, "siege", ann, bob)
    for player in (ann, bob):
        await player.press(server.last_post(), "Take turn")

    await server.at_once(ann.press(ann.panel(), "Riders"), bob.press(bob.panel(), "Chapel"))

    assert "**Ann** brings: Riders.\n**Bob** brings: Chapel." in server.last_post().content
    assert any(label.startswith("🎲") for label in labels(server.last_post()))


async def test_a_stale_button_says_so_and_offers_the_current_panel(server, ann, bob):
    first, second = await start_battle(server, ann, bob)
    old_post, old_commit = await up_to_commit(server, first)
    await first.click(old_post, old_commit)
    await second.click(*await up_to_commit(server, second))

    await first.click(old_post, old_commit)

    assert attacks(server, first) == 1
    assert "out of date" in first.told()
    assert labels(first.panel()) == labels(server.last_post())
    while onward(first.panel()):
        await first.click(first.panel(), onward(first.panel())[0].custom_id)
    assert attacks(server, first) == 2


async def test_a_stranger_and_the_waiting_player_change_nothing(server, ann, bob):
    first, second = await start_battle(server, ann, bob)
    stranger = server.member("Sam")
    post, commit = await up_to_commit(server, first)

    await stranger.click(post, commit)
    await second.click(post, commit)
    await second.slash("assign", die="6", unit="A", target="G")

    assert "You are not in this game" in stranger.told()
    assert "opponent's turn" in second.told()
    assert f"not your turn. Waiting for **{first.name}**" in text(second.sees()[-2])
    assert labels(server.last_post()) == labels(post)
    assert attacks(server, first) == attacks(server, second) == 0


async def test_a_game_in_a_second_channel_is_its_own(server, ann, bob):
    elsewhere = server.new_channel("elsewhere")
    first, _ = await start_battle(server, ann, bob)
    post, commit = await up_to_commit(server, first)

    await start_game(server, "siege", ann, bob, channel=elsewhere)
    await first.click(server.last_post(elsewhere), commit)
    assert "no longer have" in first.told(elsewhere)
    await finish_duel(server, [ann, bob], elsewhere)

    assert server.last_post().id == post.id
    await first.click(post, commit)
    assert attacks(server, first) == 1
    assert not is_over(server)


async def test_a_button_of_a_finished_game_leaves_the_next_game_alone(server, ann, bob):
    first, _ = await start_battle(server, ann, bob)
    post, commit = await up_to_commit(server, first)
    await finish_duel(server, [ann, bob])
    await start_battle(server, ann, bob)
    newest = server.last_post().id

    await first.click(post, commit)

    assert "That game is over" in first.told()
    assert server.last_post().id == newest


async def test_back_undoes_each_step_of_a_choice(server, ann, bob):
    first, _ = await start_battle(server, ann, bob)
    seen = []
    for _ in range(2):
        seen.append(labels(server.last_post()))
        await first.click(server.last_post(), onward(server.last_post())[0].custom_id)

    for earlier in reversed(seen):
        await first.press(server.last_post(), "Back")
        assert labels(server.last_post()) == earlier
    assert len(server.last_post().attachments) == 1


async def test_only_leaving_resigning_and_abandoning_are_red(server, ann, bob):
    await ann.slash("game new", game="siege")
    seen = buttons(server.last_post())
    await bob.press(server.last_post(), "Join")
    await ann.press(server.last_post(), "Start")
    await ann.slash("turn")
    await ann.slash("game status")
    seen += [button for message in ann.sees() for button in buttons(message)]

    red = {button.label for button in seen if button.style is ButtonStyle.danger}
    assert red == {"Leave", "Hand over", "Resign", "Abandon"}


async def test_a_special_is_aimed_on_the_same_post_and_told_in_the_next(server, ann, bob):
    first, _ = await start_battle(server, ann, bob, armies=("Wardens", "Brood"))
    post = server.last_post()
    assert first is ann

    await ann.slash("assign", die="6", unit="archer", target="spell spinner")

    assert server.last_post().id == post.id
    assert "wounds Spell-spinner G" in text(server.last_post())
    await ann.press(server.last_post(), "Kill Spell-spinner G")
    assert "Archer A attacks again and destroys Spell-spinner G" in server.last_post().content
