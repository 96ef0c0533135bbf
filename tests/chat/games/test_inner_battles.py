"""Wars and campaigns through the bot."""

import re
from random import Random

import pytest

from bot.registry import GAMES
from rules.core.delegation import Battles, Delegation
from rules.deities.model.engagement import Method
from rules.siege.battle.actions import Assign
from tests.deities.diagram import Board
from tests.deities.test_by_hand import field
from tests.harness.panels import crawl, table_at
from tests.harness.playing import finish_with_battles, is_over, start_game
from tests.harness.server import buttons, labels, menus, text
from tests.siege.land import Land

pytestmark = pytest.mark.usefixtures("any_battle_matters")


def border(ours="3 militia", theirs="3 militia", battles="dice", **terms):
    board = Board("C0 G G G G G G C1\nG G G G G G G G", battles=Method(battles), **terms)
    for seat in range(2):
        board.civ(seat, delegation=Delegation(Battles.NONE))
    board.put(0, "C1", ours)
    board.put(1, "D1", theirs)
    return board


async def campaign(server, ann, bob, board):
    await start_game(server, "campaign", ann, bob)
    await server.plant(board.world)


async def war(server, land, *players):
    await start_game(server, "war", *players)
    await server.plant(land.war)


async def test_the_lobby_offers_a_ready_made_campaign(server, ann):
    await ann.slash("game new", game="deities")
    await ann.pick(server.last_post(), "battles=skirmish")
    assert "## Campaign" in text(server.last_post())

    elsewhere = server.new_channel("other")
    await ann.slash("game new", channel=elsewhere, game="campaign")
    assert "## Campaign" in text(server.last_post(elsewhere))


async def test_people_who_join_a_war_sit_together_against_the_computer(server, ann, bob):
    await ann.slash("game new", game="war")
    await ann.press(server.last_post(), "Add computer")

    await bob.press(server.last_post(), "Join")

    assert "1. Ann (Wardens)\n2. Bob (Riders)\n3. Computer (Spiders)" in text(server.last_post())
    assert "bouts=3" not in [o.value for menu in menus(server.last_post()) for o in menu.options]


async def test_two_factions_play_a_whole_war_by_buttons_with_a_restart_in_a_battle(
    server, ann, bob
):
    await start_game(server, "war", ann, bob, computers=1, faction="riders")

    assert await finish_with_battles(server, [ann, bob], patience=3)


async def test_two_people_play_a_whole_war_by_buttons(server, ann, bob):
    await start_game(server, "war", ann, bob, spiders="first")

    await finish_with_battles(server, [ann, bob], patience=2)

    assert is_over(server)


@pytest.mark.parametrize(
    ("battles", "terms"),
    [("dice", {}), ("skirmish", {}), ("dice", {"sealed": True, "fog": True})],
    ids=["dice", "skirmish", "sealed-in-fog"],
)
async def test_a_campaign_is_played_to_its_end_by_buttons_with_a_restart_in_a_battle(
    server, ann, bob, rough_odds, battles, terms
):
    await campaign(server, ann, bob, border(battles=battles, rounds=2, **terms))
    await ann.slash("turn")
    await ann.press(ann.panel(), "Give orders")
    await ann.press(ann.panel(), "Attack D1")
    if battles == "skirmish":
        await ann.press(ann.panel(), "Propose a skirmish")
        await bob.press(server.last_post(), "Take turn")
        await bob.press(bob.panel(), "Accept a skirmish")

    assert await finish_with_battles(server, [ann, bob], patience=2)


async def test_a_whole_campaign_from_its_lobby_against_the_computer(server, ann, rough_odds):
    await start_game(server, "campaign", ann, computers=1, rounds="10")

    await finish_with_battles(server, [ann], patience=3)

    assert is_over(server)


async def test_a_dice_battle_is_public_and_takes_sieges_commands(server, ann, bob):
    await campaign(server, ann, bob, border())

    await ann.slash("move", army="1", to="D1")

    assert "attacks **Bob** at D1" in text(server.last_post())
    assert "Let the computer finish" in labels(server.last_post())
    die = (await ann.suggestions("assign", "die"))[0]["value"]
    await ann.slash("assign", die=die, unit="A", target="D")
    assert f"puts a {die} on Militia A" in text(server.last_post())
    assert bob.mention in server.last_post().content


async def test_a_skirmish_takes_the_commands_of_antares(server, ann, bob):
    await campaign(server, ann, bob, border(battles="skirmish"))
    await ann.slash("move", army="1", to="D1")
    for player in (ann, bob):
        await player.slash("fight", method="skirmish")
    first = ann if "**Ann** goes first" in text(server.last_post()) else bob

    await first.slash("order", unit="A" if first is ann else "S", action="support")

    assert "stands by to support" in text(server.last_post())

    second = bob if first is ann else ann
    await first.press(server.last_post(), "Plan")
    await first.press(first.panel(), "Arm this plan")
    assert "Your plan is armed" in first.told()
    await second.slash("plan", intents="advance")
    await second.press(second.panel(), "Arm and play now")
    assert re.search("manoeuvres to|Goes to", text(server.last_post()))
    assert "plan" not in text(server.last_post())


async def test_both_let_the_computer_finish_and_the_game_goes_on(server, ann, bob):
    await campaign(server, ann, bob, border())
    for player in (ann, bob):
        await player.slash("battle auto", retreats=True)
    await ann.slash("move", army="1", to="D1")

    await bob.press(server.last_post(), "Let the computer finish")
    await ann.press(server.last_post(), "Let the computer finish")

    ending, world = server.posts()[-2:]
    assert "with dice." in text(ending)
    assert ending.attachments[0].description.startswith("Battle at D1")
    assert text(world).endswith(f"{ann.mention}, your turn.")


async def test_an_old_button_hands_no_later_position_to_the_computer(server, ann, bob):
    await campaign(server, ann, bob, border())
    await ann.slash("move", army="1", to="D1")
    post = server.last_post()
    [old] = [b.custom_id for b in buttons(post) if b.label == "Let the computer finish"]
    await ann.slash(
        "assign", die=(await ann.suggestions("assign", "die"))[0]["value"], unit="A", target="D"
    )

    await ann.click(post, old)

    assert "out of date" in ann.told()


async def test_a_seat_that_changes_hands_gets_the_delegation_that_suits_its_new_owner(
    server, ann, bob
):
    async def spiders_battles():
        war = GAMES["siege"].game.codec.read_state((await server.table()).snapshot)
        return war.players[1].delegation.battles

    await start_game(server, "war", ann, computers=1)
    await server.member("Mo", moderator=True).slash("game replace", player="2", to=bob.actor)
    await bob.press(server.last_post(), "Agree")
    assert await spiders_battles() is Battles.LOPSIDED

    await bob.slash("game handover")
    await bob.press(bob.panel(), "Yes")

    assert await spiders_battles() is Battles.ALL


async def test_a_battle_that_both_leave_to_the_computer_makes_no_post(server, ann, bob):
    await campaign(server, ann, bob, border())
    for player in (ann, bob):
        await player.slash("battle auto", battles="all", retreats=True)
    posts = len(server.posts())

    await ann.slash("move", army="1", to="D1")

    assert (len(server.posts()), "with dice." in ann.told()) == (posts, True)


async def test_under_fog_the_channel_learns_only_who_is_waited_for(server, ann, bob):
    await campaign(server, ann, bob, border(fog=True))
    await ann.slash("move", army="1", to="D1")

    await ann.slash("battle finish")

    post = server.last_post()
    assert text(post) == f"{bob.mention}, your turn."
    assert "D1" not in post.attachments[0].description
    assert "**Ann** puts a" in ann.told()
    await bob.press(post, "Take turn")
    assert "**Ann** puts a" in bob.told()
    assert bob.panel().attachments[0].description.startswith("Battle at D1")


def test_twelve_against_twelve_fits_discords_limits():
    ours = "good-deity, knight, archon, archer, catapult, pikeman, militia, holy-virgin, druid"
    theirs = "demon, zombie, skeleton, assassin, necromancer, archer, catapult, pikeman, militia"
    board = border(f"{ours}, blessed-mother, 2 knight", f"{theirs}, dragon, evil-deity, airship")
    board.move(1, "D1", *[6, 5, 4, 3, 2, 1] * 4)
    board.do(Assign(1, 11, 0))
    table = table_at(GAMES["deities"].game, board.world, 2)

    panels, actions = crawl(GAMES["deities"], table, 1, Random(0), 2000)

    assert {action.unit for action in actions if isinstance(action, Assign)} == set(range(12))
    assert not panels[0].picture().alt_text.endswith("…")


async def test_every_order_of_a_war_has_a_slash_command(server, ann, bob):
    cleo, dan = server.member("Cleo"), server.member("Dan")
    land = Land(". . . . . . . .\n. . . . . . . .", "Wardens Riders Chapel", "A1 B1 C1")
    for seat in range(3):
        land.store(seat, food=9, population=9, metal=9, milk=9)
    land.store(3, power=9, magic=2)
    land.put(1, "C2", "cavalry")
    for place, spiders in {"D1": "stalker", "D2": "stalker", "G1": "3 stalker"}.items():
        land.put(3, place, spiders)
    await war(server, land, ann, bob, cleo, dan)
    await dan.slash("battle auto", battles="all", retreats=True)

    for player, command, options, told in [
        (ann, "recruit", {"at": "a1", "unit": "archer", "count": 2}, "Recruits 2× Archer"),
        (ann, "move", {"origin": "a1", "to": "c1", "units": "1"}, "Moves Archer to C1"),
        (ann, "move", {"origin": "a1", "to": "h1"}, "H1 is out of reach"),
        (ann, "barrage", {"at": "d1"}, "destroys Stalker on D1"),
        (ann, "swap", {"give": "milk", "take": "food"}, "Swaps 3 Milk for 1 Food"),
        (ann, "give", {"ally": "riders", "resource": "food", "amount": 2}, "Gives 2 Food"),
        (cleo, "elixir", {}, "Brews an Elixir"),
        (bob, "charge", {"origin": "c2", "to": "d2"}, "Done"),
        (bob, "reroll", {"dice": "7"}, "by their faces"),
        (bob, "reroll", {"dice": "none"}, "Done"),
        (dan, "web", {"at": "c1"}, "other side's turn"),
    ]:
        await player.slash(f"war {command}", **options)
        assert told in player.told()
    await bob.slash("battle auto", battles="all", retreats=True)
    for player in (ann, bob, cleo):
        await player.slash("war end")
    assert [found["value"] for found in await dan.suggestions("war nest", "at")] == ["G1"]
    for command, at, told in [("nest", "g1", "Builds a nest"), ("web", "c1", "Spins a Web")]:
        await dan.slash(f"war {command}", at=at)
        assert told in dan.told()


async def test_the_order_of_battles_and_a_retreat_by_slash_command(server, ann, bob):
    land = Land()
    for place in ("C1", "F1"):
        land.put(0, place, "militia")
        land.put(1, place, "stalker")
    land.battle("F1", 2, 1)
    land.fight_on()
    await war(server, land, ann, bob)

    await ann.slash("battle retreat", to="E1")
    assert "no retreat to choose" in ann.told()
    await ann.slash("war battle", at="C1")
    assert "the next has to wait" in ann.told()
    await bob.slash("assign", die="1", unit="B", target="A")
    assert "You have lost the battle. Choose your retreat" in bob.told()
    await bob.slash("battle retreat", to="g1")

    assert any("retreats to G1" in post.content for post in server.posts())


async def test_a_command_of_the_other_mode_says_so(server, ann, bob):
    await start_game(server, "siege", ann, bob)

    await ann.slash("war end")

    assert "for a war, and this is a duel" in ann.told()


async def test_an_attacker_is_told_of_the_hidden_units_that_took_the_battle_from_them(server, ann):
    await start_game(server, "campaign", ann, computers=1)
    board = field("knight", "pikeman, 4 giant-bat", battles="skirmish")
    board.civ(0, delegation=Delegation())
    board.civ(1, delegation=Delegation(Battles.ALL, retreats=True), computer=True)
    await server.plant(board.world)

    await ann.slash("move", army="1", to="D1")

    assert "Stealth units fought: 4× Giant Bat." in ann.told()
    assert "assigned your dice." in ann.told()
