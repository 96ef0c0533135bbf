"""All that a picture shows can be had in words."""

import pytest

from render.antares.text import position as antares
from render.deities.text.movements import movements
from render.siege.war import narration
from rules.core.hexes import hex_grid
from rules.deities.game import DEITIES
from tests.antares.field import Field, at
from tests.deities.diagram import Board
from tests.harness.playing import start_game
from tests.siege.land import Land

NAMES = ["Ann", "Bob"]


@pytest.mark.parametrize(
    ("game", "facts"),
    [
        ("siege", ["Ann"]),
        ("war", ["Strongholds: D8", "C2 touches C1, D1, B2, D2, C3, D3", "Ford: B6, E6"]),
        ("antares", ["objective at H6/I7", "C3 touches B2, C2, B3, D3, B4, C4", "Woods: "]),
        ("deities", ["Avel (Ann), 5 citizens", "Row 10: "]),
    ],
)
async def test_the_first_post_points_to_the_position_in_words(server, ann, game, facts):
    await start_game(server, game, ann, computers=1)
    assert "/map text:True" in server.last_post().attachments[0].description

    await ann.press(server.last_post(), "Status")
    await ann.press(ann.panel(), "As text")

    told = "\n".join(message.content for message in ann.sees())
    assert [fact for fact in facts if fact not in told] == []


@pytest.mark.parametrize(
    ("end", "heading"),
    [("D3", "east"), ("C1", "north"), ("B2", "north-west"), ("C4", "south-east")],
)
def test_a_heading_on_hexes(end, heading):
    grid = hex_grid(6, 6)

    assert str(grid.heading(grid.read("C3"), grid.read(end))) == heading


def test_a_close_up_of_antares_leads_with_the_enemies_in_sight():
    field = Field("A rifle C5, B scouts B5, S levy G5, T drone C9", "W C7 B7 D7 B6 C6")

    assert antares.surroundings(field.state, at("C5"))[1:] == [
        "Enemies in sight: Levy S at G5, 12 inches east.",
        "Out of sight: Drone T at C9, 12 inches south.",
        "Friends: Scouts B at B5, 3 inches west.",
    ]


def test_a_march_in_deities_is_told_to_the_others_with_how_near_it_comes():
    board = Board()
    board.move(board.put(0, "E1", "knight"), "G1")

    told = [
        movements(DEITIES.view(board.world, seat), DEITIES.view_events(board.news, seat), NAMES)
        for seat in (0, 1)
    ]

    assert told == [[], ["- Ann: Knight from E1 to G1, 2 tiles from Brack."]]


def test_a_march_in_a_war_is_told_with_both_its_ends():
    land = Land(". . F .")
    land.put(0, "A1", "2 militia")
    land.store(food=4)

    land.march("A1", "C1", "2 militia")

    assert narration.movements(land.war, land.events, NAMES) == [
        "- Ann: 2× Militia from A1 to C1 (Field)."
    ]
