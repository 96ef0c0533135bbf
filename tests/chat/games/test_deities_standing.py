"""Standing orders in Discord, by buttons and typed."""

import pytest

from tests.chat.games.test_deities import begin
from tests.deities.diagram import Board
from tests.harness.server import labels


@pytest.fixture
async def realm(server, ann, bob):
    await begin(server, ann, bob)
    board = Board("C0 G G C0 G G G G G G G1 C1\nG G G G G G G G G G G G")
    board.civ(0, mana=60)
    for city in ("A1", "D1"):
        board.town(city, governed=True)
    for place, units in (("F1", "2 knight"), ("A2", "archer"), ("B2", "militia")):
        board.put(0, place, units)
    await server.plant(board.world)


async def test_a_realm_is_set_to_run_itself_by_buttons_alone(realm, server, ann, bob):
    await ann.press(server.last_post(), "Take turn")
    for label in ("Give orders", "Rally to it", "Sentry", "Join army 1", "Join army 1"):
        await ann.press(ann.panel(), label)
    assert "### Purchases" in ann.told()
    await ann.press(ann.panel(), "Knight every turn in 2 cities")
    assert "Arden and Avel buy Knight every turn." in ann.told()
    await ann.press(ann.panel(), "End turn")
    await bob.slash("end")

    await ann.press(server.last_post(), "Take turn")
    await ann.press(ann.panel(), "News")

    assert "Bought: Knight in" in ann.told()
    assert labels(ann.panel())[0] == "Next"


async def test_every_standing_order_has_a_slash_command(realm, ann):
    for command, given, answer in [
        (
            "city",
            {"city": "all", "rally": "Army 1"},
            "New soldiers go to army 1. Slower units will not follow.",
        ),
        ("city", {"city": "avel", "rally": "2c"}, "New soldiers of Avel go to C2."),
        ("city", {"city": "avel", "rally": "none"}, "New soldiers of Avel go to army 1"),
        ("city", {"city": "all", "militia": "join"}, "New Militia will join their city"),
        ("city", {"city": "avel", "build": "archer", "repeat": True}, "Archer, again and again"),
        ("city", {"city": "avel", "repeat": False}, "Avel will build Archer."),
        ("city", {"city": "all", "buy": "pikemen"}, "Pikeman in Arden, Pikeman in Avel"),
        (
            "city",
            {"city": "arden", "buy": "knight", "repeat": True},
            "Arden buys Knight every turn",
        ),
        ("city", {"city": "arden", "buy": "nothing"}, "No more repeated purchases in Arden"),
        ("reserve", {"mana": 25}, "will not take you below 25 mana"),
        ("army", {"army": "3", "order": "join-city", "detail": "arden"}, "citizens of Arden"),
        ("army", {"army": "2", "order": "garrison"}, "Army 2: Garrison Avel"),
        ("move", {"army": "4 and 5", "to": "army 1"}, "Armies 4 and 5: Join army 1"),
        ("move", {"army": "armies 4, 5", "to": "E2"}, "Armies 4 and 5: Gather at E2"),
        ("army", {"army": "1", "order": "sentry"}, "Army 1 stands sentry"),
        ("army", {"army": "1", "order": "raid"}, "Army 1 raids."),
        ("army", {"army": "1", "order": "go-on"}, "Army 1 has no order to go on with"),
        ("army", {"army": "4, 5", "order": "sentry"}, "Armies 4 and 5 stand sentry."),
        ("move", {"army": "4, 9", "to": "E2"}, "You have no army 9"),
        ("move", {"army": "4, 5", "to": "E2", "settle": True}, "`settle` goes with one army"),
        ("city", {"city": "avel", "buy": "archer", "rally": "C2"}, "either `buy` or `rally`"),
        ("city", {"city": "all", "build": "archer"}, "Each city has its own queue"),
        ("reserve", {}, "either `faith` or `mana`"),
    ]:
        await ann.slash(command, **given)
        assert answer in ann.told(), (command, given)
