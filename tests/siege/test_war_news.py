"""A war's story keeps the order in which things happened."""

from itertools import pairwise

from bot.chat.messages.wording import abridged
from render.siege.artist import ARTIST
from rules.siege.board import Resource
from rules.siege.war.actions import Recruit, Swap
from rules.siege.war.events import Did, TurnBegan
from tests.conformance.cases import CASES, matches
from tests.siege.land import Land

[WAR_OF_FOUR] = [case for case in CASES if case.game_id == "siege" and case.seats == 4]


def test_what_an_ally_has_done_stands_below_the_line_that_begins_its_round():
    game, artist, _ = WAR_OF_FOUR.kit
    moves, checked = matches(WAR_OF_FOUR)[1].moves, 0
    for opening, order in pairwise(moves):
        begun = [e for e in opening.events if isinstance(e, TurnBegan) and not e.spiders]
        if begun and isinstance(order.action, Recruit):
            news = game.view_events([*opening.events, *order.events], None)
            lines = artist.narrate(game.view(order.position.state, None), news, ["Ann"] * 4)
            [place] = [n for n, line in enumerate(lines) if line.startswith("Round ")]
            assert any("Recruits" in line for line in lines[place + 1 :]), lines
            checked += 1
    assert checked


def raid():
    """A Militia walks to C1 and destroys the Stalker there. Return the war and the events."""
    land = Land()
    land.put(0, "B1", "militia")
    land.put(1, "C1", "stalker")
    land.store(food=1)
    land.march("B1", "C1", "militia")
    march = land.events
    land.battle("C1", 6, 1)
    land.fight_on()
    return land.war, [*march, *land.events]


def test_a_post_tells_a_move_above_the_battle_that_came_of_it():
    post = abridged(ARTIST.narrate(*raid(), ["Ann", "Bob"]), 1400, 8)

    assert post[:2] == [
        "**Ann**: Moves Militia to C1.",
        "⚔ **Ann** takes C1. Fallen: humans 0, spiders 1.",
    ]


def test_a_long_story_keeps_its_battles_and_leaves_the_moves_to_the_report():
    war, told = raid()

    lines = ARTIST.narrate(war, [*told, TurnBegan(1, spiders=True)] * 12, ["Ann", "Bob"])

    post = "\n".join(abridged(lines, 1400, 8))
    assert (post.count("takes C1"), post.count("Moves")) == (12, 0)
    assert sum("Moves" in line for line in lines) == 12


def test_swaps_are_told_with_their_amounts_added_up():
    swaps = [Did(0, Swap(Resource.POPULATION, Resource.FOOD))] * 2

    assert ARTIST.narrate(Land().war, swaps, ["Ann", "Bob"]) == [
        "**Ann**: Swaps 6 Population for 2 Food."
    ]
