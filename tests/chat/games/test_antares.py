import re
from unittest.mock import ANY

import pytest

from rules.antares.model.actions import StandingReaction
from tests.antares.field import Field
from tests.harness.playing import finish_by_panels, is_over, start_game
from tests.harness.server import labels, menus, text, waits_for


def options(message):
    return {option.label: option for menu in menus(message) for option in menu.options}


async def deploy(server, player, force, standing=None):
    await player.press(server.last_post(), "Take turn")
    await player.press(player.panel(), force)
    if standing:
        await player.press(player.panel(), "Reactions")
        await player.pick(player.panel(), standing, menu=menus(player.panel())[0])
        await player.pick(player.panel(), "ask", menu=menus(player.panel())[-1])
        await player.press(player.panel(), "Back")
    await player.press(player.panel(), "Deploy like this")


@pytest.fixture
async def firing_line(server, ann, bob):
    await start_game(server, "antares", ann, bob)
    await deploy(server, ann, "Line")
    await deploy(server, bob, "Line")
    await server.plant(Field("A rifle A5, B scouts A7, S rifle H5, T rifle E5", "W C5").state)


@pytest.mark.parametrize(("scenario", "standing"), [("relays", None), ("breakthrough", "ask")])
async def test_a_whole_game_is_played_by_buttons_alone(server, ann, bob, scenario, standing):
    await start_game(server, "antares", ann, bob, scenario=scenario)
    await deploy(server, ann, "Recon", standing)
    await deploy(server, bob, "Spearhead", standing)

    await finish_by_panels(server, [ann, bob])

    assert "Final score" in server.last_post().content
    assert all(post.attachments for post in server.posts()[1:])
    assert any("may react" in post.content for post in server.posts()) is bool(standing)


async def test_a_list_is_built_and_deployed_in_secret(server, ann, bob):
    await start_game(server, "antares", ann, bob)
    await ann.slash("turn")
    for label in ("Build my own", "+ Drone", "+ Levy", "Drop", "+ Heavy"):
        await ann.press(ann.panel(), label)
    assert not [label for label in labels(ann.panel()) if "Drone" in label or "Heavy" in label]
    await ann.press(ann.panel(), "Take this force")
    await ann.pick(ann.panel(), "A")
    await ann.pick(ann.panel(), options(ann.panel())["P1: Open"].value)
    await ann.press(ann.panel(), "Deploy like this")

    await bob.slash("map", text=True)
    assert "Heavy" not in bob.told() + text(server.last_post())
    await bob.slash("force", units="3 rifles, scouts")
    await bob.slash("deploy", unit="scouts", at="a 12")
    await bob.slash("deploy")

    assert "Heavy A at P1" in server.last_post().attachments[0].description
    assert " at A12" in server.last_post().attachments[0].description


async def test_the_three_objectives_of_relays_read_as_three(server, ann, bob):
    await start_game(server, "antares", ann, bob, scenario="relays")

    await ann.slash("force", units="Line")

    assert "The 3 objectives are at C6, H6/I7 and N7." in ann.told()


async def test_a_panel_whose_move_ends_the_last_turn_goes_away(firing_line, server, ann):
    await server.plant(Field("A rifle A5, B scouts A7, S rifle H5", game_turn=6, intensity=1).state)
    await ann.slash("turn")
    await ann.press(ann.panel(), "Scouts B")
    panel = ann.panel()

    await ann.press(panel, "Shoot Rifles S")

    assert panel.id not in [message.id for message in ann.sees()]


async def test_an_order_shows_its_odds_and_its_report_every_die(firing_line, server, ann):
    await ann.slash("turn")
    await ann.press(ann.panel(), "Rifles A")
    woods = options(ann.panel())["C5: Woods (cover)"]
    assert woods.description == '6" east · Can shoot S, T · S, T may react'

    await ann.pick(ann.panel(), woods.value)
    # Five shots that each harm one time in four, and at long range one time in five.
    # S does best to take cover: 0.3 × 67% + 0.7 × (1 − 0.88⁵) = 53%.
    assert labels(ann.panel())[:3] == [
        "Shoot Rifles S: 53–67%",
        ANY,
        "Hold fire",
    ]
    assert re.fullmatch(r"Firefight Rifles T: \d+–76%", labels(ann.panel())[1])
    await ann.press(ann.panel(), "Shoot Rifles S")

    report = server.last_post().content
    hits = (
        report.partition("Rifles A shoots")[2]
        .partition("To hit: ")[2]
        .partition(" (≤4)")[0]
        .split()
    )
    assert len(hits) == 5
    assert all(die.startswith("**") == (int(die.strip("*")) <= 4) for die in hits)


async def test_ask_me_pauses_the_action_which_survives_a_restart_and_goes_on(
    firing_line, server, ann, bob
):
    await bob.slash("reactions", standing=StandingReaction.ASK.value)
    await ann.slash("order", unit="a", to="c5", target="s")
    assert (
        f"It aims at Rifles S. **Bob** may react.\n{bob.mention}, your turn."
        in server.last_post().content
    )
    await bob.press(server.last_post(), "Take turn")
    await bob.press(bob.panel(), "Take cover")

    await server.restart()
    await bob.press(bob.panel(), "No reaction")

    assert "Rifles S tries to take cover" in server.last_post().content
    assert "Rifles A shoots Rifles S" in server.last_post().content


async def test_a_game_is_played_by_slash_commands_alone(server, ann, bob):
    await start_game(server, "antares", ann, bob, scenario="breakthrough")
    for player in (ann, bob):
        await player.slash("force", units="scouts, drone")
        await player.slash("reactions", standing="ask")
        await player.slash("priority", choice="ask")
        await player.slash("deploy")
    used = set()
    while not is_over(server):
        player = ann if waits_for(server.last_post(), ann) else bob
        command, given = await next_command(player)
        await player.slash(command, **given)
        used.add(command)

    assert used >= {"order", "react", "priority"}


async def test_a_priority_preset_is_answered_in_one_line(server, ann, bob):
    await start_game(server, "antares", ann, bob)
    await ann.slash("force", units="scouts, drone")

    await ann.slash("priority", choice="second")

    assert ann.told() == "When you win priority, you will go second."
    await ann.press(ann.panel(), "Reactions")
    assert "Standing reactions" in ann.told()


async def next_command(player):
    await player.slash("turn")
    if "won priority" in player.told():
        return "priority", {"choice": "second"}
    for command, option in (("react", "answers"), ("target", "unit")):
        if offers := await player.suggestions(command, option):
            return command, {option: offers[0]["value"]}
    able = [
        u["value"]
        for u in await player.suggestions("order", "unit")
        if u["name"].endswith(("Active", "Ready"))
    ]
    if not able or not (places := await player.suggestions("order", "to", unit=able[0])):
        return "pass", {}
    return "order", {"unit": able[0], "to": places[0]["value"]}


async def test_a_typed_order_that_cannot_be_is_told_why(firing_line, ann, bob):
    for player, command, given, why in [
        (ann, "order", {"unit": "Q"}, "units on the table are: Rifles A, Scouts B"),
        (ann, "order", {"unit": "A", "to": "Z9"}, "run from A1 to P12"),
        (ann, "order", {"unit": "A", "to": "H1"}, 'That is 27", and it moves 12"'),
        (ann, "order", {"unit": "A", "target": "T"}, "out of sight from A5"),
        (ann, "order", {"unit": "A", "target": "rifles"}, "could be Rifles S or Rifles T"),
        (ann, "order", {"unit": "A", "action": "regroup"}, "only a broken unit regroups"),
        (ann, "react", {"answers": "none"}, "waiting for an action"),
        (bob, "pass", {}, "opponent's turn"),
    ]:
        await player.slash(command, **given)
        assert why in player.told()


async def test_a_person_plays_the_computer_in_one_post_a_turn(server, ann):
    await start_game(server, "antares", ann, computers=1)
    await deploy(server, ann, "Horde")
    earlier = len(server.posts())

    await ann.slash("pass")

    assert "**Ann** passes" in "".join(post.content for post in server.posts()[earlier:])
    assert text(server.last_post()).endswith(f"\n{ann.mention}, your turn.")


async def test_a_pause_goes_on_after_ask_me_is_switched_off(firing_line, server, ann, bob):
    await bob.slash("reactions", standing="ask")
    await ann.slash("order", unit="a", to="c5")
    await bob.slash("reactions", standing="none")

    await bob.slash("turn")
    await bob.press(bob.panel(), "Go on")

    assert server.last_post().content.startswith("**Bob** orders no reaction.")


@pytest.mark.parametrize(
    "typed",
    ["S take cover, T withdraw F5", "Rifles S cover and t withdraw to f 5,", "S none; T withdraw"],
)
async def test_typed_reactions_are_forgiven_their_form(firing_line, server, ann, bob, typed):
    await bob.slash("reactions", standing="ask")
    await ann.slash("order", unit="a", action="engage", to="c5")
    await ann.press(ann.panel(), "Shoot Rifles S")

    await bob.slash("react", answers=typed)

    assert "Rifles T tries to withdraw" in server.last_post().content


async def test_forces_units_and_hexes_are_read_as_people_type_them(server, ann, bob):
    await start_game(server, "antares", ann, bob)
    for typed in ("3 rifle squad 2 scouts", "rifle squad 3, scouts 2"):
        await ann.slash("force", units=typed)
        assert "Your force: 3× Rifle squad, 2× Scouts." in ann.told()

    line = (await ann.suggestions("force", "units"))[0]
    await ann.slash("force", units=line["name"])
    await ann.slash("deploy", unit="war drone")
    assert "Where does Drone" in ann.told()
    await ann.slash("deploy", unit="war drone", at="1D")
    assert "deploys at D1." in ann.told()
    await ann.slash("game undo")
    assert re.search(r"Taken back: Place Drone \w at D1\.", ann.told())


async def test_labels_are_read_in_whichever_order_they_were_picked(firing_line, server, ann, bob):
    await bob.slash("reactions", standing="ask", unit="all")
    [unit] = await ann.suggestions("order", "unit", "Scouts")
    [target] = await ann.suggestions("order", "target", "Rifles S", unit=unit["name"])
    picked = {"unit": unit["name"], "target": target["name"]}
    places = {p["value"]: p["name"] for p in await ann.suggestions("order", "to", **picked)}
    # D7 takes a Manoeuvre, and from A5 and B5 the woods hide the target.
    assert not places.keys() & {"D7", "A5", "B5"}

    await ann.slash("order", to=places["C7"], **picked)
    assert "Scouts B moves to C7.\nIt aims at Rifles S." in server.last_post().content
    await bob.slash("react", answers="S no reaction")
    assert "**Bob** orders no reaction." in server.last_post().content


async def test_a_standing_reaction_neither_bars_an_undo_nor_is_lost_by_it(firing_line, ann, bob):
    await ann.slash("order", unit="A", action="support")
    await bob.slash("reactions", standing="cover", unit="rifle squad S")

    await ann.slash("game undo")

    assert "Taken back: Rifles A: Support." in ann.told()
    await bob.slash("reactions")
    assert "**Rifles S**: Keep down" in bob.told()
