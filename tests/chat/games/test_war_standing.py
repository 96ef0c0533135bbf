"""A war's marches and repeats through the bot."""

from random import Random

from bot.chat.posts import prompts
from bot.registry import GAMES
from rules.core.dice import CommittedDice
from rules.siege.war.actions import CancelMarch, CancelRepeat, Repeat, Send
from tests.chat.games.test_inner_battles import war
from tests.harness.panels import crawl, table_at
from tests.harness.server import labels, menus, text
from tests.siege.land import Land
from tests.siege.test_war_standing import TWO_ROADS, next_round, send


def camp():
    land = Land(TWO_ROADS)
    land.store(food=15, population=3)
    land.store(1, power=9)
    land.put(0, "A1", "2 militia")
    land.put(1, "I1", "stalker")
    return land


async def choose(player, label):
    [value] = [o.value for m in menus(player.panel()) for o in m.options if label in o.label]
    await player.pick(player.panel(), value)


async def test_a_march_by_buttons_stops_says_why_and_resumes_with_one_tap(server, ann, bob):
    await war(server, camp(), ann, bob)
    await ann.slash("turn")
    for label in ("Move from A1", "March further"):
        await ann.press(ann.panel(), label)
    await choose(ann, "L2: Nest")
    await ann.press(ann.panel(), "All 2: to C1 now (4 Food)")
    assert "to L2** · Goes on next turn" in ann.told()
    await ann.press(ann.panel(), "End turn")
    assert "L2" not in text(server.last_post())
    await bob.slash("war move", origin="I1", to="G1")
    assert "L2" not in bob.told()
    await bob.slash("war end")
    await server.restart()

    await ann.press(server.last_post(), "Take turn")
    assert "Stopped. Enemy near, on G1" in ann.told()
    await ann.press(ann.panel(), "Resume")
    assert "Your march to L2 has reached" in ann.told()
    await ann.press(ann.panel(), "Undo")

    assert "Stopped. Enemy near" in ann.told()


async def test_a_repeat_by_buttons_says_what_it_will_do_and_what_it_could_not(server, ann, bob):
    await war(server, camp(), ann, bob)
    await ann.slash("turn")
    await ann.press(ann.panel(), "Recruit at A1")
    await choose(ann, "2× Militia a turn")
    for told in (
        "**A1: 2× Militia a turn** · Will recruit 1. Not enough to pay with.",
        "**A1: 2× Militia a turn** · Recruits no more this turn. Not enough to pay with.",
    ):
        await ann.slash("war end")
        await bob.slash("war end")
        await ann.slash("turn")
        assert told in ann.told()

    await ann.press(ann.panel(), "Standing orders")
    await choose(ann, "A1: 2× Militia a turn")

    assert "Standing order cancelled: Militia at A1." in ann.told()
    assert "Militia a turn" not in ann.told()


async def test_every_standing_order_has_a_slash_command_with_suggestions(server, ann, bob):
    await war(server, camp(), ann, bob)
    assert (await ann.suggestions("war march", "to", origin="A1"))[0]["value"] == "L2"
    for player, command, options, told in [
        (ann, "cancel", {"order": "a1"}, "You have no standing order"),
        (ann, "march", {"origin": "a1", "to": "k1", "units": "1"}, "march to K1 has reached C1"),
        (ann, "repeat", {"at": "a1", "unit": "militia 1"}, "at A1: 1× Militia a turn"),
        (ann, "repeat", {"at": "a1", "unit": "soldier"}, "got nothing (Soldier). Not enough"),
        (ann, "cancel", {"order": "a1"}, "could be Militia at A1 or Soldier at A1"),
        (ann, "cancel", {"order": "soldier"}, "cancelled: Soldier at A1"),
        (ann, "resume", {}, "No march can be resumed"),
        (ann, "end", {}, ""),
        (bob, "move", {"origin": "i1", "to": "g1"}, "Moves Stalker"),
        (bob, "standing", {}, "You have none"),
        (bob, "end", {}, ""),
        (ann, "standing", {"now": True}, "Recruits Militia"),
    ]:
        await player.slash(f"war {command}", **options)
        assert told in player.told()

    [stopped] = await ann.suggestions("war resume", "march")
    await ann.slash("war resume", march=stopped["name"])
    assert "march to K1 has reached" in ann.told()
    march, _ = await ann.suggestions("war cancel", "order")
    await ann.slash("war cancel", order=march["value"])
    assert f"Standing order cancelled: {march['value']}." in ann.told()


async def test_a_march_that_stops_short_of_its_goal_offers_the_attack(server, ann, bob):
    land = camp()
    land.put(1, "D1", "stalker")
    send(land, "A1", "D1", "2 militia")
    next_round(land)
    await war(server, land, ann, bob)

    await ann.slash("turn")

    assert "Attack D1 from C1" in labels(ann.panel())


def test_many_standing_orders_fit_discord_and_each_can_be_cancelled_and_named(rough_odds):
    land, kit = Land(TWO_ROADS), GAMES["siege"]
    for column in "ABCDEF":
        for row in "12":
            land.put(0, column + row, "militia")
            send(land, column + row, "K1", "militia")
    land.do(Repeat(land.at("A1"), "soldier", None))
    land.put(1, "G2", "stalker")
    next_round(land)
    land.store(food=9, metal=9)
    table = table_at(kit.game, land.war, 2)

    _, actions = crawl(kit, table, 0, Random(0), 900)

    assert len({a for a in actions if isinstance(a, CancelMarch | CancelRepeat)}) == 13
    assert {Send, Repeat} <= set(map(type, actions))
    desk = prompts.desk(table, 0, table.view(0))
    for action in actions:
        kit.game.apply(land.war, 0, action, CommittedDice("any"))
        assert kit.controls.name(desk, action)
