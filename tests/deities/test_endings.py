"""Domination, the victories by faith, conceding, hurrying and the final count."""

import pytest
from msgspec.structs import replace

from rules.core.refusal import Refusal
from rules.deities.game import DEITIES
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import Concede, EndTurn, Hurry, Purse, SetQueue
from rules.deities.model.cities import Holding
from rules.deities.model.events import Claimed, ClaimFell, Scored, Won
from rules.deities.turn.claims import to_dominate
from rules.deities.turn.final_count import leftovers
from rules.deities.world.income import faith_income
from tests.deities.diagram import Board
from tests.deities.realms import realms

FIELD = """
C0 D D D D D D D D C1
D  D D D D D D D D D
D  D D D D D D D D D
D  D D D D D D D D D
"""
"""Its heartland is B1 to I4."""


def late(diagram=FIELD, round_=9, **terms):
    """Each has a city of one citizen, which scores 4, and neither grows nor builds in time."""
    board = Board(diagram, **terms)
    board.world.round = round_
    return board


def play_out(board, rounds=6):
    for _ in range(rounds):
        board.end_round()
    return board.world.winners, board.world.round


@pytest.mark.parametrize("sealed", [False, True])
def test_a_great_lead_is_claimed_from_round_10_and_wins_two_rounds_later(sealed):
    board = late(round_=8, sealed=sealed)
    board.town("A1", holdings=(Holding.TEMPLE,))
    board.end_round()
    assert not board.world.claims

    board.end_round()
    [claimed] = board.heard(None, Claimed)

    assert (claimed.claim.victory, claimed.claim.due) == ("domination", 12)
    assert play_out(board) == ((0,), 12)
    assert board.heard(None, Won)


@pytest.mark.parametrize(("tiles", "claims"), [(5, 0), (6, 1)])
def test_domination_takes_230_percent(tiles, claims):
    """Each has 4 points, and 230% of that is 9.2."""
    board = late()
    for tile in range(31, 31 + tiles):
        board.world.set_terrain(tile, "G")
        board.world.set_owner(tile, 0)

    board.end_round()

    assert len(board.world.claims) == claims


@pytest.mark.parametrize(
    ("seats", "teams", "needed"),
    [(2, 2, 230), (3, 3, 230), (4, 4, 165), (5, 5, 139), (6, 6, 126), (6, 2, 230), (2, None, 230)],
)
def test_domination_takes_less_of_a_lead_among_many(seats, teams, needed):
    """A half, three tenths and a fifth of the lead of 130."""
    capitals = " D ".join(f"C{seat}" for seat in range(seats))
    board = Board(capitals, sides="good " * seats, teams=teams)

    assert to_dominate(board.world, 0, [0, 100, 0, 0, 0, 0][:seats]) == needed


def test_a_claim_falls_when_the_lead_is_cut():
    board = late(sealed=True)
    board.town("A1", holdings=(Holding.TEMPLE,))
    board.end_round()
    board.town("J1", holdings=(Holding.TEMPLE,))

    board.end_round()

    assert board.heard(None, ClaimFell)
    assert play_out(board, 3)[0] is None


def test_no_claim_is_made_that_could_not_come_due():
    board = late(rounds=11)
    board.town("A1", holdings=(Holding.TEMPLE,))

    board.end_round()

    assert not board.world.claims


def with_sites(side, places, **terms):
    board = late(sides=f"{side} good", **terms)
    board.civ(0, faith=400)
    priest, ability = {
        "good": ("holy-virgin", Ability.CONSECRATE),
        "evil": ("necromancer", Ability.CREATE_DEMON_GATEWAY),
    }[side]
    for place in places:
        board.use(board.put(0, place, priest, morale=3), ability)
    return board


@pytest.mark.parametrize("sealed", [False, True])
@pytest.mark.parametrize(("side", "victory"), [("good", "ascension"), ("evil", "doom")])
def test_two_sites_in_the_heartland_win(side, victory, sealed):
    board = with_sites(side, ["C2", "H3"], sealed=sealed)

    assert play_out(board) == ((0,), 12)
    assert board.heard(None, Won)[0].victory == victory


def test_each_site_costs_its_faith_and_yields_30():
    board = with_sites("good", ["C2", "D2"])

    assert board.civ(0).faith == 400 - 2 * 200
    assert faith_income(board.world, 0) == 1 + 2 * 30


def test_outside_the_heartland_no_shrine_rises_and_no_gateway_counts():
    with pytest.raises(Refusal, match="heartland"):
        with_sites("good", ["A2"])

    assert play_out(with_sites("evil", ["C2", "J3"]))[0] is None


def test_walking_onto_a_shrine_stops_the_claim_and_under_fog_the_claim_shows_where():
    board = with_sites("good", ["C2", "F3"], fog=True)
    board.world.armies.clear()
    griffon = board.put(1, "J1", "griffon")
    board.end_round()
    assert DEITIES.view(board.world, 1).world.terrain[board.tile("C2")] == "S"

    board.do(EndTurn())
    board.move(griffon, "F3", seat=1)
    board.do(EndTurn(), seat=1)

    assert board.heard(None, ClaimFell)
    assert [score.sites for score in (DEITIES.view(board.world, s).scores[s] for s in (0, 1))] == [
        1,
        1,
    ]


def test_with_two_an_offer_to_concede_ends_the_game():
    board = late()

    board.do(Concede(), seat=1)

    assert board.world.winners == (0,)


def test_with_more_it_ends_once_all_the_winners_rivals_have_offered():
    board = realms()
    board.do(Concede(), seat=1)
    board.do(Concede(offered=False), seat=1)
    board.do(Concede(), seat=2)
    assert (board.world.winners, board.world.living) == (None, [0, 1, 2])

    board.do(Concede(), seat=0)

    assert board.world.winners == (1,)


@pytest.mark.parametrize("purse", Purse)
def test_hurrying_costs_2_for_each_labor_that_next_turn_would_lack(purse):
    board = late()
    board.town("A1", citizens=2, labor=18, food=9)
    board.civ(0, **{purse: 59})
    board.do(SetQueue(0, ("knight", "granary")))
    with pytest.raises(Refusal, match=f"takes 60 {purse}"):
        board.do(Hurry(0, "granary", purse))

    board.civ(0, **{purse: 60})
    board.do(Hurry(0, "granary", purse))
    assert getattr(board.civ(0), purse) == 0
    board.end_round()

    city = board.town("A1")
    assert (city.holdings, city.queue, city.labor) == ((Holding.GRANARY,), ("knight",), 0)


def test_nothing_is_hurried_that_would_not_be_finished():
    board = late(rounds=9)
    board.civ(0, mana=500)

    with pytest.raises(Refusal, match="game ends"):
        board.do(Hurry(0, "granary", Purse.MANA))


def test_six_idle_militia_are_worth_18_at_the_final_count():
    board = late(rounds=9)
    board.put(0, "C3", "6 militia")
    board.town("J1", holdings=(Holding.TEMPLE,))

    board.end_round()

    # Seat 1 has had a turn's labor, mana and faith, which come to less than a point.
    assert board.heard(None, Scored) == [Scored((4 + 18, 4 + 15))]
    assert board.world.winners == (0,)


def test_the_leftovers_are_what_could_have_been_collected():
    board = late("C0 D D G G G D D C1\nD D D D D D D D D")
    board.put(0, "E2", "settler, militia")
    board.put(0, "A1", "militia", spent=True)
    board.civ(0, mana=90, faith=30)
    board.town("A1", labor=10)

    assert leftovers(board.world, 0) == (2 * 3, 2, 15 * (10 + 45 + 15 + 30) // 50)
    assert leftovers(DEITIES.view(board.world, 0).world, 0) == leftovers(board.world, 0)


def test_stores_count_only_towards_holdings_that_are_lacking():
    board = late()
    board.civ(0, mana=9000)
    board.town("A1", holdings=tuple(Holding)[:5])

    assert leftovers(board.world, 0).stores == 15


def test_a_game_of_the_earlier_edition_has_none_of_this():
    board = late(rounds=13)
    board.world = replace(board.world, ruleset=replace(board.world.ruleset, edition=2))
    board.town("A1", holdings=(Holding.TEMPLE,))
    board.civ(0, mana=500)

    for action in (Concede(), Hurry(0, "granary", Purse.MANA)):
        with pytest.raises(Refusal):
            board.do(action)
    assert play_out(board) == ((0,), 13)
    assert not board.civ(0).collected
