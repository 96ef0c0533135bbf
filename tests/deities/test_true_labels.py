"""A label promises nothing that the rules will not give."""

import pytest

from render.deities.text import diplomacy, race
from rules.deities.game import DEITIES
from rules.deities.model.cities import Holding
from tests.deities.realms import ALLIANCE, agree, realms


@pytest.mark.parametrize(("round_", "late"), [(5, False), (6, True)])
def test_an_alliance_that_cannot_stand_five_rounds_says_that_it_shares_no_win(round_, late):
    board = realms(allies_share=True, rounds=10)
    board.world.round = round_

    assert bool(diplomacy.too_late(DEITIES.view(board.world, 0), ALLIANCE)) is late
    [pact] = agree(board, ALLIANCE).world.pacts
    assert ("too late" in diplomacy.state_of(DEITIES.view(board.world, 0), pact)) is late


def test_whoever_is_past_the_mark_for_domination_is_not_said_to_near_it():
    board = realms()
    board.town("A1", holdings=tuple(Holding))

    lines = race.warnings(DEITIES.view(board.world, 0), ["Ann", "Bob", "Cy"])

    assert lines == ["Ann has the points for Domination"]
