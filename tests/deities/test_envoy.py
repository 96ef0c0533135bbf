"""The computer's diplomacy, and its part in the race."""

from random import Random

import pytest

from rules.core.referee import Position, Referee
from rules.deities.game import DEITIES
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import Accept, BreakPact, Concede, Decline, MakeOffer
from rules.deities.model.cities import Holding
from rules.deities.model.events import AbilityUsed, OfferClosed
from rules.deities.model.pacts import Bond, Deal, Goods, Ground
from tests.deities.realms import ALLIANCE, agree, realms, truce
from tests.deities.test_endings import with_sites
from tests.deities.test_offers import rich


def decision(board, seat=1, seed=0):
    return DEITIES.computers["normal"](DEITIES.view(board.world, seat), seat, Random(seed))


def answer(board, deal):
    board.civ(1, computer=True)
    board.do(MakeOffer(1, deal))
    return decision(board)


def even(**terms):
    board = rich(**terms)
    for seat, place in enumerate(["A1", "K1", "A4"]):
        board.put(seat, place, "3 pikeman")
    return board


def turn_of(board, seat):
    """Return all that the computer does in a seat's turn."""
    board.world.turn = seat
    referee = Referee(DEITIES, "any", {seat: DEITIES.computers["normal"]})
    return list(referee.resume(Position(board.world, 0, 0)))


def test_it_answers_at_once_out_of_turn_with_a_reason_and_the_turn_goes_on():
    board = even()
    board.world.round = 4
    board.civ(1, computer=True)
    referee = Referee(DEITIES, "any", {1: DEITIES.computers["normal"]})

    _, reply = referee.play(Position(board.world, 0, 0), 0, MakeOffer(1, truce()))

    assert reply.action == Accept(0, truce(), Ground.OTHER_FRONT)
    assert [decision.seat for decision in DEITIES.pending(reply.position.state)] == [0]


def test_a_stand_in_leaves_offers_to_the_seats_owner():
    board = even()
    board.do(MakeOffer(1, truce()))

    assert not any(isinstance(n.fact, OfferClosed) for m in turn_of(board, 1) for n in m.events)


@pytest.mark.parametrize("seed", range(4))
def test_it_cannot_be_talked_out_of_its_goods(seed):
    rng, accepted = Random(seed), 0
    for _ in range(60):
        board, bond = even(), rng.choice([None, *Bond])
        gives = Goods(rng.randint(0, 16), rng.randint(0, 16))
        asks = Goods(rng.randint(1, 16), rng.randint(0, 8), rng.choice([None, None, None, 7]))
        if isinstance(
            reply := answer(board, Deal(bond, 5 * (bond is Bond.TRUCE), gives, asks)), Accept
        ):
            accepted += 1
            assert asks.city is None
            assert gives.mana + gives.faith > asks.mana + asks.faith
        assert reply == decision(board, seed=rng.random())
    assert accepted


def test_it_refuses_the_leader_an_oathbreaker_and_its_prey():
    leading, faithless, weak = even(), even(), even()
    leading.world.round = faithless.world.round = 9
    leading.town("A1", holdings=tuple(Holding))
    faithless.civ(0, betrayals=(1,))
    weak.put(1, "H1", "6 dragon")

    grounds = [answer(board, truce()) for board in (leading, faithless, weak)]

    assert grounds == [Decline(0, why) for why in (Ground.LEADER, Ground.OATHBREAKER, Ground.PREY)]


def test_it_bands_together_against_a_runaway_leader():
    board = even(sealed=True)
    board.world.round = 8
    board.civ(1, computer=True)
    board.town("A4", holdings=tuple(Holding))

    assert decision(board) == MakeOffer(0, ALLIANCE, Ground.COMMON_FOE)


def test_it_breaks_a_pact_to_stop_its_partner_winning():
    board = agree(realms(sealed=True), truce(10), maker=0, reader=1)
    board.world.round = 9
    board.town("A1", holdings=tuple(Holding))
    board.end_round()
    board.civ(1, computer=True)

    assert decision(board) == BreakPact(0, Ground.LEADER)


@pytest.mark.parametrize("own_seat", [True, False])
def test_it_concedes_a_hopeless_game_but_never_for_a_person(own_seat):
    board = even(sealed=True)
    board.world.round = 14
    board.civ(1, computer=own_seat)
    for place in ("A1", "D1"):
        board.town(place, holdings=tuple(Holding))

    assert (decision(board) == Concede()) is own_seat


def test_it_closes_a_gateway_that_is_left_open_to_it():
    board = with_sites("evil", ["G2"])
    board.world.armies.clear()
    board.put(1, "I2", "archon")
    board.civ(1, faith=25)

    facts = [news.fact for move in turn_of(board, 1) for news in move.events]

    used = [fact.ability for fact in facts if isinstance(fact, AbilityUsed)]
    assert Ability.CLOSE_DEMONIC_GATEWAY in used


@pytest.mark.parametrize(("land", "drops"), [("G0", False), ("G ", True)])
def test_a_leader_shares_no_win_with_an_ally_who_holds_under_a_third_of_its_land(land, drops):
    """The computer has ten tiles, and its ally four or three."""
    diagram = f"""
    C0 G0 G1 G1 G1 G1 C1
    G0 {land} G1 G1 G1 G1 G1
    G  G  G  G  G  G  G
    G  G  G2 C2 G2 G  G
    """
    board = agree(realms(diagram, sealed=True, allies_share=True), ALLIANCE)
    board.civ(1, computer=True)

    assert (decision(board) == BreakPact(0, Ground.PASSENGER)) is drops
