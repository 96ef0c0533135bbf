import pytest
from discord import ButtonStyle

from bot.chat.catalogue import catalogue
from bot.registry import GAMES
from storage.tables.records import Status
from tests.door.finding import hub
from tests.harness.playing import onward, start_game
from tests.harness.server import buttons, labels, menus, offers, says, text, waits_for

pytestmark = pytest.mark.usefixtures("fixed_seeds")


async def play_on_panel(player):
    for _ in range(40):
        if says(panel := player.panel(), "**Game over**"):
            return
        await player.click(panel, onward(panel)[0].custom_id)
    raise AssertionError(player.told())


async def test_the_third_tap_is_a_die_and_the_whole_duel_needs_no_other_place(server, at_home, ann):
    await ann.press(hub(server), "Play now")
    await ann.press(ann.panel(), "Wardens")
    assert "🎲" in labels(ann.panel())[0]
    assert ann.panel().attachments
    await play_on_panel(ann)
    table = await server.table(server.threads()[0])
    assert (table.status, table.settings["tutorial"]) == (Status.FINISHED, "siege")

    assert {"Mission: Night watch", "Review"} <= set(labels(ann.panel()))

    await ann.press(hub(server), "Play now")
    await play_on_panel(ann)
    assert "tutorial" not in (await server.table(server.threads()[1])).settings
    await ann.press(ann.panel(), "Review")
    await ann.slash("stats")
    assert "Normal computer" in ann.told()


async def test_a_duels_mission_can_be_played_on_its_panel_to_its_stars(server, at_home, ann):
    await ann.press(hub(server), "Missions")
    for label in ("Next", "Start", "Play it here"):
        await ann.press(ann.panel(), label)
    await play_on_panel(ann)
    assert "**Night watch**: " in ann.told()
    assert offers(ann.panel(), "Next mission")


async def test_in_a_free_channel_the_game_is_right_there(server, ann):
    await ann.slash("play")
    await ann.press(ann.panel(), "Play now")
    await ann.press(ann.panel(), "Wardens")
    assert ("🎲" in labels(server.last_post())[0], server.threads()) == (True, [])


@pytest.mark.parametrize("label", ["Play now", "Join Bob: Siege"])
async def test_one_press_starts_a_game_with_whoever_waits(server, at_home, ann, bob, label):
    await bob.slash("club find", game="siege", pace="2 days")
    await server.wait(75)
    await server.at_once(*(ann.press(hub(server), label) for _ in range(2)))
    [thread] = server.threads()
    table = await server.table(thread)
    assert [seat.name for seat in table.seats] == ["Bob", "Ann"]
    assert (table.status, table.settings["time"]) == (Status.RUNNING, "2d")
    assert any(says(m, "Rated · 2 days a turn") and offers(m, "Wardens") for m in ann.sees())
    assert bob.id in server.notified(thread)


async def test_of_two_who_press_at_once_the_second_gets_the_computer(server, at_home, ann, bob):
    await server.member("Cy").slash("club find", game="siege")
    await server.at_once(ann.press(hub(server), "Play now"), bob.press(hub(server), "Play now"))
    tables = [await server.table(thread) for thread in server.threads()]
    assert sorted(len(table.user_ids) for table in tables) == [1, 2]


async def test_a_double_press_starts_one_game_against_the_computer(server, at_home, ann):
    await server.at_once(*(ann.press(hub(server), "Play now") for _ in range(2)))
    assert len(server.threads()) == 1


async def test_joining_a_larger_party_waits_with_it(server, ann, bob):
    await bob.slash("club find", game="deities", players=3)
    await ann.slash("club games")
    [menu] = menus(ann.panel())
    await ann.pick(ann.panel(), menu.options[0].value)
    assert "3 players" in ann.told()
    cy = server.member("Cy")
    await cy.slash("play")
    await cy.press(cy.panel(), "Join Ann")
    assert (await server.table(server.threads()[0])).user_ids == {ann.id, bob.id, cy.id}


async def test_a_block_holds_at_the_hub(server, at_home, ann, bob):
    await bob.slash("club block", player=ann.actor)
    await bob.slash("club find", game="siege")
    await server.wait(75)
    await ann.press(hub(server), "Join Bob")
    assert ann.told().startswith("You cannot join this game.")
    await ann.press(hub(server), "Play now")
    assert (await server.table(server.threads()[0])).user_ids == {ann.id}


async def press_through(player, *presses):
    await player.slash("play")
    for label in presses:
        await player.press(player.panel(), label)


@pytest.mark.parametrize("id_", catalogue(GAMES))
async def test_every_game_starts_by_buttons_alone(server, ann, id_):
    await press_through(ann, "New game", str(catalogue(GAMES)[id_].title), "Hard computer")
    table = await server.game()
    assert (table.status, table.variant.id) == (Status.RUNNING, id_)
    assert [seat.computer for seat in table.seats] == [None, "hard"]
    assert not any(
        says(post, "your game is here") for post in server.posts() if waits_for(post, ann)
    )


async def pick_person(server, player, other):
    panel = player.panel()
    server.checked(
        await player.actor.select(panel, [other.actor], custom_id=menus(panel)[-1].custom_id)
    )


async def test_a_friend_is_challenged_and_a_pest_blocked_from_a_menu(server, ann, bob):
    await press_through(ann, "New game", "Antares")
    await pick_person(server, ann, bob)
    assert (await server.table()).terms.invited == (bob.id,)
    await press_through(bob, "More", "Blocks")
    await pick_person(server, bob, ann)
    assert server.client._services.company.blocked_by(server.guild.id, bob.id) == [ann.id]


async def test_time_off_and_quiet_hours_are_set_from_menus(server, ann):
    await start_game(server, "siege", ann, computers=1)
    await press_through(ann, "More", "Time off")
    await ann.pick(ann.panel(), "3")
    assert "You are away for 3 days" in ann.told()
    await press_through(ann, "More", "Quiet hours")
    [shown] = [o.label for o in menus(ann.panel())[0].options if o.value == "-5"]
    await ann.pick(ann.panel(), "-5")
    assert f"UTC-05:00, where it is {shown}" in ann.told()
    assert "From 22:00 until 8:00" in ann.told()


async def test_every_page_behind_the_hub_opens_in_any_language(server, at_home, ann):
    await server.speak_pseudo("Warpost", "UTC")
    seen, pages = set(), [hub(server)]
    while pages:
        page = pages.pop()
        for button in buttons(page):
            address = button.custom_id.partition("#")[0]
            looks = button.style is not ButtonStyle.success and ":hub:" in address
            if looks and address not in seen and ":lobby:" not in address:
                seen.add(address)
                await ann.click(hub(server), button.custom_id)
                pages.append(ann.panel())
    assert {f"wp:0:hub:{page}" for page in ("privacy", "leagues", "game:campaign")} <= seen
    await ann.slash("club find", game="war")
    await server.wait(75)
    assert "Ann" in text(hub(server))


@pytest.mark.parametrize(
    ("command", "offered"),
    [
        ("pass", ["Start Antares"]),
        ("war end", ["Start Siege war"]),
        ("end", ["Start Deities"]),
        ("battle finish", ["Start Siege war", "Start Campaign"]),
    ],
)
@pytest.mark.parametrize("taken", [False, True])
async def test_a_games_command_offers_to_start_that_game(server, ann, command, offered, taken):
    if taken:
        await start_game(server, "siege", ann, computers=1)
    await ann.slash(command)
    assert labels(ann.panel()) == offered
    await ann.press(ann.panel(), offered[0])
    assert offers(ann.panel(), "Easy computer")


async def test_each_description_of_a_games_command_begins_with_its_game(server):
    commands = {command.name: command for command in server.client.tree.get_commands()}
    own = server.client._services.game_commands
    for id_, names in [*own.items(), ("siege", ["battle"])]:
        for name in names:
            for command in (commands[name], *getattr(commands[name], "commands", ())):
                assert command.description.startswith(str(GAMES[id_].game.title))


async def test_the_hub_promises_no_duel_where_play_now_starts_a_war(server, at_home, olga, ann):
    await olga.slash("club settings", game="siege", defaults="mode=war")
    await ann.slash("play")

    assert says(ann.panel(), "**Play now** gets you into one at once")
    assert "duel" not in ann.told() + text(hub(server))
