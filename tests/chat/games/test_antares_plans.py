"""Plans on the real panels and posts."""

import re

import pytest

from rules.antares.model.state import Status
from tests.antares.field import Field, at
from tests.chat.games.test_antares import deploy, options
from tests.harness.playing import start_game
from tests.harness.server import labels, text, waits_for


@pytest.fixture
async def far_apart(server, ann, bob):
    await start_game(server, "antares", ann, bob)
    await deploy(server, ann, "Line")
    await deploy(server, bob, "Line")
    field = Field("A rifle A5, B scouts A1, S rifle P5, T levy P12")
    await server.plant(field.set("ABST", status=Status.READY).state)


async def arm(player, **typed):
    await player.slash("plan", **typed)
    await player.press(player.panel(), "Arm")


async def test_the_end_of_a_turn_offers_a_plan_that_one_tap_arms(far_apart, server, ann, bob):
    await ann.slash("order", unit="A", to="E5")
    assert "Plan your next turns?" in ann.told()
    post = server.last_post()

    await ann.press(ann.panel(), "Arm this plan")
    assert "Your plan is armed" in ann.told()
    assert (server.last_post().id, text(server.last_post())) == (post.id, text(post))

    await server.restart()
    await bob.slash("order", unit="S", to="L5")
    assert re.search(r"(?s)\*\*Bob.*Goes to L5.*\*\*Ann.*Fires at S", server.last_post().content)
    assert waits_for(server.last_post(), bob)
    assert "plan" not in text(server.last_post())


async def test_a_plan_is_made_and_changed_by_buttons_out_of_turn(far_apart, server, ann, bob):
    await ann.slash("pass")
    await ann.press(server.last_post(), "Plan")
    for hex_ in ("E5", "I5"):
        for label in ("Add an order", "Rifles A", "Manoeuvre"):
            await ann.press(ann.panel(), label)
        await ann.pick(ann.panel(), options(ann.panel())[f"{hex_}: Open"].value)
    await ann.press(ann.panel(), "Arm this plan")
    assert "**1.** Rifles A manoeuvres to E5.\n**2.** Rifles A manoeuvres to I5." in ann.told()

    for label in ("Change", "Remove the last", "✓ Rest", "✓ Attack", "Arm this plan"):
        await ann.press(ann.panel(), label)
    await bob.slash("pass")
    assert "Rifles A: Goes to E5" in server.last_post().content
    await bob.slash("pass")
    assert waits_for(server.last_post(), ann)


async def test_a_run_of_plans_over_a_game_turns_end_is_one_post(far_apart, server, ann, bob):
    field = Field("A rifle A5, B rifle A1, S rifle P5, T rifle P12", intensity=2)
    await server.plant(field.set("ABST", status=Status.READY).state)
    await arm(bob, orders="S to N5, S to L5, T rest, T to N12")
    posts = len(server.posts())

    await arm(ann, orders="A move C5, A engage E5 attack none, B rest")

    [post] = server.posts()[posts:]
    assert len(post.attachments) == 1
    assert "↳ Rifles A: Goes to E5" in post.content
    assert "Score after game turn 1" in post.content
    assert "The roll for actions" not in post.content
    await bob.press(post, "Report")
    assert "The roll for actions" in bob.told()
    assert "By your plan:\n**Bob**: Rifles S manoeuvres to N5" in bob.told()
    assert "report" not in bob.told()
    assert "By your plan:\n**Ann**" not in bob.told()


async def test_a_stop_is_told_to_its_owner_alone_and_outlasts_an_undo(far_apart, server, ann, bob):
    await server.plant(Field("A rifle H5, S rifle P5").set("S", status=Status.READY).state)
    await arm(bob, orders="S rest")
    await ann.slash("order", unit="A", to="L5")
    assert "plan" not in text(server.last_post())
    await bob.press(server.last_post(), "Take turn")
    assert (
        'Your plan has stopped.** Rifles A has come into sight within 12" of your force.'
        in bob.told()
    )

    await ann.press(ann.panel(), "Undo")
    await ann.slash("order", unit="A", to="G5")

    assert waits_for(server.last_post(), bob)


@pytest.mark.parametrize(("orders", "resumes"), [("S to P3", True), ("S to L5", False)])
async def test_one_tap_resumes_a_plan_that_can_go_on(far_apart, server, ann, bob, orders, resumes):
    await server.plant(Field("A rifle H5, S rifle P5, T rifle P12").state)
    await arm(bob, orders=orders)
    await ann.slash("order", unit="A", to="L5")

    await bob.press(server.last_post(), "Take turn")

    assert ("Resume the plan" in labels(bob.panel())) is resumes
    if resumes:
        assert "If you resume the plan: Rifles S manoeuvres to P3." in bob.told()
        await bob.press(bob.panel(), "Resume the plan")
        assert (await server.game()).view(1).units["S"].at == at("P3")


async def test_a_shot_in_a_plan_has_no_move_and_is_skipped_once_its_target_is_gone(
    far_apart, server, ann, bob
):
    field = Field("A rifle A5, B rifle A7, S scouts H5, T levy P12", first=1)
    await server.plant(field.state)
    await ann.slash("plan", intents="none")
    for label in ("Add an order", "Rifles A", "Shoot Scouts S", "Add an order", "Rifles B"):
        await ann.press(ann.panel(), label)
    await ann.press(ann.panel(), "Manoeuvre")
    await ann.pick(ann.panel(), options(ann.panel())["A9: Open"].value)
    await ann.press(ann.panel(), "Arm this plan")
    assert "**1.** Rifles A attacks Scouts S.\n" in ann.told()
    field.state.plans = (await server.game()).view(0).plans
    field.state.destroy("S")
    await server.plant(field.state)

    await bob.slash("pass")

    assert "Rifles B: Goes to A9" in server.last_post().content


async def test_a_plan_of_orders_alone_says_that_it_has_run_out(far_apart, server, ann, bob):
    await arm(ann, orders="A to C5")
    assert "Your plan has played its last order." in ann.told()
    await bob.slash("pass")

    await ann.press(server.last_post(), "Take turn")

    assert "**Your plan has stopped.** The plan has no orders left." in ann.told()


async def test_an_order_that_cannot_be_played_says_what_is_in_its_way(far_apart, server, ann, bob):
    await server.plant(Field("A rifle A5, B rifle A1, S rifle I5", first=1).state)
    await arm(ann, orders="A attack S")
    await bob.slash("order", unit="S", to="M5")

    await ann.press(server.last_post(), "Take turn")

    assert 'carry out its order. Rifles S is 36" away, and the weapon reaches 24".' in ann.told()


async def test_a_player_who_holds_their_ground_is_not_asked_to_pass(far_apart, server, ann, bob):
    await arm(ann, intents="shoot, pass")
    assert "passes" in text(server.last_post())

    await bob.slash("pass")

    assert waits_for(server.last_post(), bob)
    assert (await server.game()).view(0).taken == 3


async def test_a_plan_that_was_armed_as_a_move_is_taken_back_with_it(far_apart, server, ann):
    await arm(ann, orders="A to E5, A to I5")

    await ann.press(ann.panel(), "Undo")

    assert waits_for(server.last_post(), ann)
    view = (await server.game()).view(0)
    assert (view.plan_of(0), view.units["A"].at) == (None, at("A5"))


async def test_the_command_only_shows_a_plan_or_says_what_is_wrong(far_apart, server, ann):
    posts = len(server.posts())
    await ann.slash("plan", orders="scouts move to C1 then A to E5", intents="shoot", stay="b")
    assert "Arm and play now" in labels(ann.panel())
    assert len(server.posts()) == posts

    await ann.slash("plan", orders="A to E5, A to P1")
    assert ann.told().startswith("Order 2: Rifles A cannot get there from E5.")
    offered = await ann.suggestions("plan", "orders", "A to E5, A manoeuvre I")
    assert "A to E5, A manoeuvre I5" in [choice["value"] for choice in offered]
