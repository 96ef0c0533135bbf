from random import Random

import pytest

from bot.registry import GAMES
from rules.deities.model.cities import Holding
from tests.deities.diagram import Board
from tests.deities.late_game import SEATS, late_game
from tests.harness.panels import crawl, table_at
from tests.harness.playing import finish_by_panels, start_game
from tests.harness.server import labels, menus, text

MAP = b"Two shores\r\nWGGGGGGW\r\nG1GPPG2G\r\nWGGGGGGW\r\n"
SHEET = b'sep=;\r\nW;G;G;G;G;G;G;W;\r\n"G";1;"G";"P";"P";"G";2;"G";\r\nW;G;G;G;G;G;G;W;\r\n'


async def begin(server, *players, **options):
    await start_game(server, "deities", *players, **options)
    for player, side in zip(players, ("good", "evil") * 3, strict=False):
        await player.slash("side", side=side)


@pytest.fixture
async def front(server, ann, bob):
    """Ann's turn, with armies facing Bob's."""
    await begin(server, ann, bob, designs="on")
    board = Board("C0 G G G G G G\nG G G G G G C1\nG G G G G G G", designs=True)
    board.town("A1", citizens=5, holdings=(Holding.TEMPLE,))
    board.civ(0, mana=20, faith=30)
    board.put(0, "C1", "knight")
    board.put(0, "C2", "archer")
    board.put(0, "A1", "2 pikeman, holy-virgin")
    board.put(0, "A1", "sky-barge")
    board.put(1, "D1", "pikeman")
    board.put(1, "D2", "archer")
    await server.plant(board.world)


def options(message):
    return {option.label: option.value for menu in menus(message) for option in menu.options}


async def test_two_players_play_sequential_turns_by_buttons_alone(server, ann, bob):
    await start_game(server, "deities", ann, bob, rounds="10")

    await finish_by_panels(server, [ann, bob], patience=6)

    assert "Final score" in server.last_post().content
    # The lobby, the start, the sides, and a post for each of twenty turns.
    assert len(server.posts()) == 3 + 20
    assert all(post.attachments for post in server.posts()[1:])


async def test_four_players_play_sealed_turns_under_fog_by_buttons_alone(server, ann, bob):
    players = [ann, bob, server.member("Cy"), server.member("Di")]
    await start_game(server, "deities", *players, rounds="10", fog="on", designs="on")

    await finish_by_panels(server, players, patience=3)

    _lobby, *running, last = server.posts()
    assert "Final score" in last.content
    assert len(running) == 1 + 10
    assert not any("Avel" in post.attachments[0].description + post.content for post in running)


async def test_the_panel_opens_on_the_news_and_walks_through_only_what_needs_an_order(server, ann):
    await begin(server, ann, computers=1)
    await ann.press(server.last_post(), "Take turn")
    assert "**Ann** is good" in server.last_post().content
    assert "is good" not in ann.told()

    for label in ("Give orders: 3 armies, 1 city", "Settle at", "Claim land", "Hold"):
        await ann.press(ann.panel(), label)
    await ann.pick(ann.panel(), "settler", "knight")
    await ann.press(ann.panel(), "Done")
    await ann.press(ann.panel(), "End turn")
    await ann.press(server.last_post(), "Take turn")

    assert labels(ann.panel())[0] == "Give orders: 1 army"
    await ann.press(ann.panel(), "News")
    assert "Built: Settler in Avel" in ann.told()


async def test_attacks_show_their_odds_and_then_the_battle(front, server, ann):
    await ann.slash("army", army="2")
    assert "Attack D2: cannot win" in options(ann.panel())

    await ann.slash("army", army="knight")
    [attack] = [label for label in labels(ann.panel()) if label.startswith("Attack D1")]
    assert int(attack.split()[-1].rstrip("%")) == pytest.approx(69, abs=4)
    await ann.press(ann.panel(), attack)

    assert "**Ann** destroys **Bob**'s Pikeman at D1" in ann.told()
    assert "Front row: Knight" in ann.panel().attachments[0].description
    await ann.slash("end")
    watcher = server.member("Sam")
    await watcher.press(server.last_post(), "Report")
    assert "Front row: Pikeman" in watcher.panel().attachments[0].description


async def test_every_action_has_a_slash_command(front, ann):
    for command, given, answer in [
        ("army", {"army": "3", "order": "split", "detail": "2 pikemen"}, "2 units leave army 3"),
        ("ability", {"army": "virgin", "ability": "pray"}, "reaches morale 2"),
        ("army", {"army": "5", "order": "board", "detail": "barge"}, "Board army 4"),
        ("move", {"army": "Army 4", "to": "b 2"}, "Army 4 moves to B2"),
        ("army", {"army": "b2", "order": "unload"}, "Army 4: Unload"),
        ("move", {"army": "2", "to": "avel"}, "Army 2 will go to A1"),
        ("move", {"army": "1", "to": "B2"}, "Army 1 moves to B2"),
        ("army", {"army": "1", "order": "merge", "detail": "5"}, "Army 1 joins army 5"),
        ("army", {"army": "5", "order": "hold"}, "holds."),
        (
            "design",
            {"attack": 2, "defense": 1, "movement": 2, "name": "Scout"},
            "Scout. It costs 7",
        ),
        ("city", {"city": "avel", "build": "2 scouts, granary"}, "Scout, Scout, Granary"),
        ("city", {"city": "A1", "buy": "knigt"}, "Bought: Knight in Avel"),
        ("reserve", {"faith": 40}, "below 40 faith"),
        ("look", {"at": "Brack"}, "Around G2"),
        ("end", {}, "Done"),
    ]:
        await ann.slash(command, **given)
        assert answer in ann.told()


async def test_a_typed_order_that_cannot_be_is_told_why(front, ann, bob):
    for player, command, given, why in [
        (ann, "move", {"army": "9", "to": "A1"}, "no army 9. Yours: 1, 2, 3, 4"),
        (ann, "move", {"army": "1", "to": "Z99"}, "runs from A1 to G3"),
        (ann, "move", {"army": "A1", "to": "B1"}, "could be army 3 or 4"),
        (ann, "ability", {"army": "1", "ability": "pray"}, "Your Knight cannot choose Pray"),
        (
            ann,
            "ability",
            {"army": "3", "ability": "virgin birth"},
            "takes 40 faith, and you have 30",
        ),
        (ann, "city", {"city": "Avel", "build": "griffon"}, "needs an Academy"),
        (ann, "city", {"city": "Brack"}, "no “Brack”"),
        (ann, "assign", {"die": "1", "unit": "A", "target": "G"}, "no battle with dice"),
        (bob, "end", {}, "not your turn"),
    ]:
        await player.slash(command, **given)
        assert why in player.told()


async def test_a_typed_order_is_read_whole(front, ann):
    design = {"attack": 2, "defense": 1, "movement": 2}
    for command, given, answer in [
        ("city", {"build": "archers 3"}, "will build Archer, Archer, Archer."),
        ("city", {"build": "two archers"}, "will build Archer, Archer."),
        ("city", {"build": "Auto: let the city choose"}, "will choose what to build"),
        ("city", {"build": "0 archers"}, "names nothing"),
        ("city", {"build": "?"}, "names nothing"),
        ("city", {"buy": "2 archers"}, "one unit for each city and turn"),
        ("city", {"buy": "archer (8 mana) and a knight"}, "I cannot"),
        ("design", {**design, "name": "Drachentöter"}, "Drachentöter. It costs 7"),
        ("design", {**design, "name": "योद्धा"}, "योद्धा. It costs 7"),
        ("design", {**design, "name": "Two"}, "Pick another name"),
        ("design", {**design, "name": "Auto"}, "Pick another name"),
        ("design", {**design, "name": "@everyone"}, "plain words"),
        ("design", {**design, "abilities": "2 stealth"}, "each ability once"),
        ("city", {"build": "2 drachentoter, योद्धा"}, "Drachentöter, Drachentöter, योद्धा."),
        ("look", {"at": "1D"}, "Around D1"),
        ("look", {"at": "D1 and D2"}, "no “D1 and D2”"),
        ("army", {"army": "1 C"}, "Army 1: Knight"),
        ("army", {"army": "2 knights"}, "no “2 knights”"),
        ("army", {"army": "army two", "order": "hold", "detail": "3"}, "goes only with"),
        ("army", {"army": "1", "order": "merge"}, "no army on its tile"),
        ("ability", {"army": "3", "ability": "pray", "target": "D1"}, "only the unit's tile"),
        ("ability", {"army": "3", "ability": "pray at dawn"}, "no “dawn”"),
        ("move", {"army": "2", "to": "3C"}, "Army 2 moves to C3"),
        ("army", {"army": "3", "order": "board"}, "Board army 4"),
    ]:
        await ann.slash(command, **given, **({"city": "Avel"} if command == "city" else {}))
        assert answer in ann.told(), given


async def test_an_assassins_victim_is_named_before_or_after_its_tile(server, ann, bob):
    await begin(server, ann, bob, turns="sealed")
    board = Board("C0 G G G C1\nG G G G G", sealed=True)
    board.put(0, "B1", "assassin, settler")
    board.put(1, "C1", "pikeman, archer")
    board.put(1, "C2", "archer")
    await server.plant(board.world)

    for typed, target, answer in [
        ("assassinate", "archer", "Give a target: C1 Archer, C2 Archer."),
        ("assassinate", "C1 knight", "no “knight”"),
        ("assassinate", "pikeman", "Assassinate: Pikeman at C1"),
        ("assassinate", "2 c archer", "Assassinate: Archer at C2"),
        ("Assassinate the archer at C1", "", "Assassinate: Archer at C1"),
    ]:
        await ann.slash("army", army="1", order="skip")
        await ann.slash("ability", army="1", ability=typed, target=target)
        assert answer in ann.told()
    await ann.slash("move", army="1", to="C2", settle=True)
    assert "Attack it first" in ann.told()


async def test_a_move_is_suggested_only_where_the_army_can_go(front, ann):
    places = await ann.suggestions("move", "to", army="4")

    assert not {"A1", "G2"} & {place["value"] for place in places}
    assert [army["value"] for army in await ann.suggestions("ability", "army")] == ["3"]


async def test_every_suggestion_can_be_sent_back(front, ann):
    async def first(command, option, **filled):
        return (await ann.suggestions(command, option, **filled))[0]

    assert (await first("move", "to", army="1"))["name"].startswith("Attack D1: ")
    await ann.slash(
        "ability", army="3", ability=(await first("ability", "ability", army="3"))["value"]
    )
    assert "prays" in ann.told()
    await ann.slash("city", city="Avel", buy=(await first("city", "buy", city="Avel"))["value"])
    assert "Bought: Archer" in ann.told()


async def test_a_far_tile_is_picked_by_column_and_row(front, ann):
    await ann.slash("army", army="4")

    for label in ("Any other tile, city or army…", "F", "F1"):
        await ann.pick(ann.panel(), options(ann.panel())[label])

    assert "Army 4 will go to F1" in ann.told()


async def test_a_unit_is_designed_by_menus(front, ann):
    await ann.slash("turn")
    for label in ("Realm", "Design a unit"):
        await ann.press(ann.panel(), label)

    await ann.pick(ann.panel(), "ranged.3")
    picks = options(ann.panel())
    await ann.pick(
        ann.panel(), picks["Stealth"], picks["Stealth Sight"], menu=menus(ann.panel())[3]
    )
    await ann.press(ann.panel(), "Adopt design")

    # Ranged 3, Defense 2, Heal Rate 1, Movement 1, Stealth and Stealth Sight.
    assert f"Slinger. It costs {6 + 4 + 1 + 1 + 4 + 2}" in ann.told()


async def test_sealed_orders_can_be_changed_after_ending_and_spoil_nobodys_panel(server, ann, bob):
    await begin(server, ann, bob, turns="sealed")
    await bob.slash("army", army="3")

    await ann.slash("end")
    await ann.slash("army", army="3", order="claim")
    await bob.press(bob.panel(), "Hold")

    assert "Your orders are in" in ann.told()
    assert "holds." in bob.told()
    assert text(server.last_post()).endswith("Waiting for **Bob**.")


@pytest.mark.parametrize("saved", [MAP, SHEET], ids=["typed", "spreadsheet"])
async def test_a_game_is_played_on_an_uploaded_map(server, ann, bob, saved):
    await ann.slash("game new", game="deities", map=("shores.txt", saved))
    await bob.slash("game join")
    await ann.slash("game computer")
    assert "Every seat is taken" in ann.told()

    await ann.slash("game start")
    await ann.slash("map", text=True)

    assert "B2: Avel" in ann.told()
    assert "G2: Brack" in ann.told()


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (MAP.replace(b"PP", b"PQ"), "Line 3, column 5"),
        (b" " * 65537, "at most 64 KB"),
        (MAP, "room for 2"),
    ],
    ids=["typo", "large", "small"],
)
async def test_a_bad_map_is_refused_and_the_lobby_stays_as_it_was(server, ann, data, why):
    await ann.slash("game new", game="deities")
    for _ in range(2):
        await ann.slash("game computer")

    await ann.slash("game map", file=("map.txt", data))

    assert why in ann.told()
    assert "Own map" not in text(server.last_post())


async def test_a_late_game_stays_inside_discords_limits_through_the_bot(server, ann):
    await begin(server, ann, computers=SEATS - 1)
    await server.plant(late_game("sealed"))

    await ann.slash("map", text=True)
    await ann.slash("turn")
    await ann.press(ann.panel(), "Realm")
    armies = set(options(ann.panel()))
    await ann.pick(ann.panel(), "page.1")
    armies |= set(options(ann.panel()))
    assert len(await ann.suggestions("move", "army")) == 25
    await ann.slash("end")
    await ann.press(server.last_post(), "Report")
    await ann.press(server.last_post(), "Take turn")

    assert sum(" at " in label for label in armies) == len(late_game("sealed").armies_of(0)) > 25
    assert server.last_post().content.startswith("⚔ **Ann** wins")
    assert "Round 21" in ann.told()


@pytest.mark.parametrize("fog", ["off", "on"])
def test_a_late_games_panels_stay_inside_discords_limits(fog, rough_odds):
    kit = GAMES["deities"]

    panels, _ = crawl(kit, table_at(kit.game, late_game(fog=fog), SEATS), 0, Random(0), 600)

    assert len(panels) > 30
