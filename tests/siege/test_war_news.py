"""A war's story keeps the order in which things happened."""

from itertools import pairwise

from rules.siege.war.actions import Recruit
from rules.siege.war.events import TurnBegan
from tests.conformance.cases import CASES, matches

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
