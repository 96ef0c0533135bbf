from bot.table.exports import verify
from rules.siege.game import SIEGE
from tests.harness.playing import start_battle, start_game, up_to_commit
from tests.harness.server import labels, text
from tests.siege.land import Land


async def snapshot(server):
    return (await server.table()).snapshot


async def test_own_actions_are_undone_one_by_one_and_in_private(server, ann, bob):
    await start_game(server, "war", ann, bob)
    states, posts = [await snapshot(server)], len(server.posts())
    for place in ("B7", "F7"):
        await ann.slash("war recruit", at=place, unit="militia")
        states.append(await snapshot(server))
    await server.restart()

    for earlier in states[-2::-1]:
        await ann.press(ann.panel(), "Undo")
        assert await snapshot(server) == earlier
    assert ann.told().startswith("↩ Taken back: Recruit at B7: Militia.")
    assert "Undo" not in labels(ann.panel())
    await ann.slash("game undo")

    assert "no move to take back" in ann.told()
    assert len(server.posts()) == posts


async def test_undo_is_still_offered_after_a_look_at_another_panel(server, ann, bob):
    await start_game(server, "war", ann, bob)
    await ann.slash("war recruit", at="B7", unit="militia")

    await ann.slash("turn")

    assert "Undo" in labels(ann.panel())


async def test_a_double_click_undoes_once(server, ann, bob):
    await start_game(server, "war", ann, bob)
    await ann.slash("war recruit", at="B7", unit="militia")
    between = await snapshot(server)
    await ann.slash("war recruit", at="F7", unit="militia")
    panel = ann.panel()

    await server.at_once(ann.press(panel, "Undo"), ann.press(panel, "Undo"))

    assert await snapshot(server) == between


async def test_a_move_that_was_posted_is_taken_back_in_public(server, ann, bob):
    first, second = await start_battle(server, ann, bob, armies=("Chapel", "Chapel"))
    before = await snapshot(server)
    await first.click(*await up_to_commit(server, first))
    post, reply = await up_to_commit(server, second)

    await first.slash("game undo")
    await second.click(post, reply)

    assert await snapshot(server) == before
    notice, struck, *_ = server.last_post().content.splitlines()
    assert notice == f"↩ **{first.name}** takes the last move back."
    assert struck == f"~~{post.content.splitlines()[0]}~~"


async def test_a_refusal_names_the_barrier(server, ann, bob):
    first, second = await start_battle(server, ann, bob, armies=("Chapel", "Chapel"))
    await bob.slash("game undo")
    assert "dice have been rolled" in bob.told()

    for player in (first, second):
        await player.click(*await up_to_commit(server, player))
    await first.slash("game undo")

    assert "another player has moved since" in first.told()


async def test_a_march_into_the_fog_is_a_reveal(server, ann, bob):
    await start_game(server, "deities", ann, bob, fog="on")
    for player in (ann, bob):
        await player.slash("side", side="good")
    await ann.slash("army", army="deity", order="claim")
    assert "Undo" not in labels(ann.panel())

    await ann.slash("game undo")

    assert "shown you something hidden" in ann.told()


async def test_going_further_back_takes_consent_is_announced_and_gives_fresh_dice(server, ann, bob):
    await start_battle(server, ann, bob)
    first_roll = await server.table()
    await bob.slash("game undo")

    await bob.press(bob.panel(), "Ask the others")
    proposal = server.last_post()
    assert await snapshot(server) == first_roll.snapshot
    await server.restart()
    await ann.press(proposal, "Agree")

    assert "Earlier rolls stand, and all later rolls are new" in server.last_post().content
    await bob.slash("muster", army="Hunters")
    second_roll = await server.table()
    assert second_roll.rolled >= 2 * 14
    assert second_roll.snapshot != first_roll.snapshot


async def test_a_move_overtakes_a_request_to_go_back(server, ann, bob):
    first, _ = await start_battle(server, ann, bob)
    post, commit = await up_to_commit(server, first)
    await bob.slash("game undo")
    await bob.press(bob.panel(), "Ask the others")
    proposal = server.last_post()

    await first.click(post, commit)
    await ann.press(proposal, "Agree")

    assert "no longer open" in ann.told()


async def test_a_moderator_goes_back_to_any_turn_of_the_history(server, ann, bob):
    first, second = await start_battle(server, ann, bob, armies=("Chapel", "Chapel"))
    rolled = await snapshot(server)
    for player in (first, second):
        await player.click(*await up_to_commit(server, player))
    moderator = server.member("Mo", moderator=True)

    await moderator.slash("game history", turn=2)
    await moderator.press(moderator.panel(), "Propose going back")
    assert (await snapshot(server) != rolled, "not rated" in moderator.told()) == (True, True)
    await moderator.press(moderator.panel(), "Yes, go back now")

    assert await snapshot(server) == rolled
    await ann.slash("game history")
    assert text(ann.panel()).startswith("### Turn 3 of 3")
    assert text(ann.panel()).splitlines()[1:] == [text(server.last_post()).splitlines()[0]]


async def test_against_the_computer_nobody_need_be_asked(server, ann):
    await start_game(server, "war", ann, computers=1)
    before = await snapshot(server)
    await ann.slash("war end")

    await ann.slash("game undo")
    await ann.press(ann.panel(), "Take it back anyway")

    assert await snapshot(server) == before


async def test_history_keeps_the_moves_that_stand_of_a_turn_that_was_partly_undone(
    server, ann, bob
):
    await start_game(server, "war", ann, bob, time="1d", rated="off")
    await ann.slash("war recruit", at="B7", unit="archer")
    await ann.slash("war recruit", at="F7", unit="militia")
    await bob.slash("away", computer=True)
    await ann.slash("game undo")

    await bob.slash("game history")

    assert "**Ann**: Recruits Archer." in bob.told()


async def test_a_past_that_would_now_play_out_otherwise_is_not_rebuilt(server, ann, bob):
    await start_game(server, "war", ann, bob)
    for place in ("B7", "F7"):
        await ann.slash("war recruit", at=place, unit="militia")
    before = await snapshot(server)
    database = await server.client.open_data()
    await database.write("UPDATE log SET events = replace(events, 'militia', 'archer')")

    await ann.slash("game undo")

    assert ann.told() == "That move was made under an earlier release's rules."
    assert await snapshot(server) == before


async def test_no_way_back_is_offered_past_a_resignation(server, ann, bob):
    cy = server.member("Cy")
    await start_game(server, "war", ann, bob, cy)
    await ann.slash("war swap", give="food", take="metal")
    await bob.slash("game resign")
    await bob.press(bob.panel(), "Yes, resign")

    await ann.slash("game undo")
    assert (ann.told(), labels(ann.panel())) == (
        "A game is never taken back past a resignation.",
        [],
    )
    await ann.slash("game history", turn=1)

    assert "Propose going back to here" not in labels(ann.panel())


async def delegation(server, seat):
    return (await server.game()).view(seat).players[seat].delegation.battles


async def test_a_standing_order_neither_bars_nor_falls_to_anothers_undo(server, ann, bob):
    await start_game(server, "war", ann, bob)
    await ann.slash("war recruit", at="B7", unit="militia")
    await bob.slash("battle auto", battles="all")
    await bob.slash("game undo")
    await bob.slash("battle auto", battles="none")
    await ann.slash("turn")

    await ann.press(ann.panel(), "Undo")

    assert ann.told().startswith("↩ Taken back")
    assert await delegation(server, 1) == "none"


async def test_standing_orders_outlast_a_take_back_and_do_not_overtake_it(server, ann, bob):
    await start_game(server, "war", ann, bob)
    await ann.slash("war end")
    await bob.slash("battle auto", battles="all")
    await ann.slash("game undo")
    await ann.press(ann.panel(), "Ask the others")
    proposal = server.last_post()
    await bob.slash("battle auto", retreats=True)

    await bob.press(proposal, "Agree")

    assert ((await server.game()).awaited, await delegation(server, 1)) == ((0,), "all")
    await ann.slash("game abandon")
    await ann.press(ann.panel(), "Yes")
    await bob.slash("game abandon")
    await bob.press(bob.panel(), "Yes")
    await ann.slash("game export")
    verify.verify(verify.read(server.picture(ann.panel())), {"siege": SIEGE})


async def test_a_war_turn_with_nothing_left_to_do_waits_for_its_player(server, ann, bob):
    land = Land("V . . . . . . .")
    land.store(0, population=1)
    await start_game(server, "war", ann, bob)
    await server.plant(land.war)

    await ann.slash("war recruit", at="A1", unit="militia")

    assert (await server.game()).awaited == (0,)
    assert {"End turn", "Undo"} <= set(labels(ann.panel()))


async def test_a_war_turn_in_which_nothing_can_be_done_is_told_of(server, ann, bob):
    land = Land()
    await start_game(server, "war", ann, bob)
    await server.plant(land.war)

    await ann.slash("war end")

    assert any("**Bob** gives no order." in post.content for post in server.posts())
