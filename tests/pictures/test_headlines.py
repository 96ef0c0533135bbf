"""What a game turns on leads its post and heads its picture, and a close-up keeps secrets."""

from io import BytesIO

import pytest
from PIL import Image

from render.artist import Headline, TurningPoint
from render.deities.artist import ARTIST
from render.palette import CRIMSON
from render.ribbons import in_words, ribbons
from render.siege.artist import ARTIST as SIEGE_ARTIST
from rules.core.dice import CommittedDice
from rules.core.maps import MAP
from rules.core.options import settle
from rules.deities.game import DEITIES
from rules.deities.model.armies import WILD
from rules.deities.model.events import CityChange, CityChanged, DemonCame, News
from rules.deities.world import stacking
from rules.siege.war.events import Barraged, NestDestroyed
from tests.deities.diagram import Board
from tests.harness.scripting import HIT
from tests.pictures.subjects import war
from tests.wire.heavy import largest_map

NAMES = ["Ann", "Bob"]
SHORE = "C0 G G C1 G G G G G C1\nG G G G G G G G G G"


def seen(board, seat=None):
    return DEITIES.view(board.world, seat), DEITIES.view_events(board.news, seat), NAMES


def has_ribbon(picture):
    """Whether the picture is crimson near the left end of where its first ribbon goes."""
    pixel = Image.open(BytesIO(picture.data)).getpixel((60, 76))
    return pixel == pytest.approx(CRIMSON, abs=12)


def storm(**terms):
    """Ann's Knights kill Bob's deity in his city, and take it."""
    board = Board(SHORE, **terms)
    board.put(1, "D1", "evil-deity", hp=1)
    board.move(board.put(0, "C1", "6 knight"), "D1", rest=HIT)
    return board


def test_a_battle_leads_the_post_and_then_the_death_and_the_capture_that_come_of_it():
    lines = ARTIST.narrate(*seen(storm()))

    assert lines[:3] == [
        "⚔ **Ann** destroys **Bob**'s Evil Deity at Brack.",
        "💀 **Bob**'s Evil Deity is slain at D1.",
        "🏰 **Ann** takes Brack.",
    ]
    assert all(isinstance(line, Headline) for line in lines[:3])


def test_they_head_the_picture_and_have_a_close_up():
    picture = ARTIST.draw_post(*seen(storm()))

    assert has_ribbon(picture)
    assert "Bob's Evil Deity is slain at D1. Ann takes Brack. Close-up of D1" in picture.alt_text
    assert picture.alt_text.count("Close-up") == 1


def test_a_quiet_turn_has_neither():
    picture = ARTIST.draw_post(*seen(Board(SHORE)))

    assert (has_ribbon(picture), "Close-up" in picture.alt_text) == (False, False)


def test_under_fog_the_public_picture_is_the_same_whatever_happened():
    stormed, quiet = storm(fog=True), Board(SHORE, fog=True)

    assert ARTIST.draw_post(*seen(stormed)) == ARTIST.draw_post(*seen(quiet))
    assert has_ribbon(ARTIST.draw_post(*seen(stormed, 0)))


def test_a_place_that_is_out_of_sight_gets_no_close_up():
    board = Board(SHORE, fog=True)
    news = [News(DemonCame(board.tile(place), WILD)) for place in ("H2", "B1")]

    words = ARTIST.draw_post(DEITIES.view(board.world, 0), news, NAMES).alt_text

    assert ("Close-up of B1" in words, "H2" in words) == (True, False)


def test_a_destroyed_nest_leads_a_wars_post_and_heads_its_picture():
    view = war().seen(4)[0]
    events = [Barraged(0, 9, ("stalker",)), NestDestroyed(9)]

    lines, picture = (
        SIEGE_ARTIST.narrate(view, events, NAMES),
        SIEGE_ARTIST.draw_post(view, events, NAMES),
    )

    assert lines[0] == "🔥 The nest on C2 is destroyed."
    assert has_ribbon(picture)
    assert picture.alt_text.startswith("The nest on C2 is destroyed.")


def test_of_many_headlines_the_three_weightiest_are_shown():
    points = [TurningPoint(f"Event {weight}", "shield", weight) for weight in (1, 5, 2, 4, 3)]

    assert in_words(points) == ["Event 5.", "Event 4.", "Event 3."]
    assert len(ribbons(points, 900)) == 3


def test_a_post_of_the_largest_map_full_of_armies_is_under_300_kb():
    settings = settle(DEITIES.options) | {MAP: largest_map()}
    world = DEITIES.set_up(settings, 6, CommittedDice("large")).state.copy()
    for tile in range(world.grid.size):
        seat = tile * tile // 7 % 6
        world.claim(tile, seat)
        if tile % 5 == 0 and tile not in world.cities:
            stacking.new_army(world, seat, tile, [stacking.recruit(world, seat, "knight")])
    cities = world.cities.values()
    news = [News(CityChanged(CityChange.TAKEN, c.owner, c.tile, c.name, 1)) for c in cities]

    picture = ARTIST.draw_post(DEITIES.view(world, None), news, [*"ABCDEF"])

    assert picture.alt_text.count("Close-up") == 2
    assert len(picture.data) < 300_000
