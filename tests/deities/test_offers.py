"""Offers and trades."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from rules.core.options import settle
from rules.core.refusal import Refusal
from rules.deities.game import DEITIES
from rules.deities.model.actions import Accept, Buy, Decline, MakeOffer, Withdraw
from rules.deities.model.events import OfferClosed, Traded
from rules.deities.model.pacts import Bond, Deal, Goods
from tests.deities.realms import agree, realms, truce
from tests.harness.scripting import Script

TWO_CITIES_EACH = """
C0 G0 G0 C0 G0 G  G1 C1 G1 G1 C1
G0 G0 G0 G0 G0 G  G1 G1 G1 G1 G1
G  G  G  G  G  G  G  G  G  G  G
C2 G2 G2 C2 G2 G2 G2 G2 G2 G2 G2
"""


def rich(**terms):
    """Seats 0 and 1 each have an income of 10 mana, 2 of it from cities, and 8 faith."""
    board = realms(TWO_CITIES_EACH, **terms)
    for seat, (large, small) in enumerate([("A1", "D1"), ("K1", "H1"), ("A4", "D4")]):
        board.civ(seat, mana=50, faith=50)
        board.town(large, citizens=5, food=20)
        board.town(small, citizens=3, food=20)
    return board


def purses(board):
    return [(civ.mana, civ.faith) for civ in board.world.civs[:2]]


@pytest.mark.parametrize(
    ("seats", "options", "on"), [(2, {}, False), (3, {}, True), (3, {"diplomacy": "off"}, False)]
)
def test_diplomacy_is_on_from_three_players(seats, options, on):
    settings = settle(DEITIES.options, options, DEITIES.variants[0].settings)

    assert DEITIES.set_up(settings, seats, Script((), 1)).state.terms.diplomacy is on


def test_a_game_of_the_earlier_edition_has_no_diplomacy_in_its_rules_or_its_rulebook():
    settings = settle(DEITIES.options) | {"edition": "2"}

    assert not DEITIES.set_up(settings, 3, Script((), 1)).state.terms.diplomacy
    assert "Diplomacy" not in DEITIES.rulebooks(settings)["deities"].pages()
    assert str(DEITIES.rulebook.find("diplomacy").title) == "Diplomacy"


def test_both_halves_happen_at_once_and_others_hear_no_amount():
    board = agree(rich(), Deal(gives=Goods(mana=10), asks=Goods(faith=6)))

    assert purses(board) == [(40, 56), (60, 44)]
    assert board.heard(2) == [Traded((0, 1), ("", ""))]


@pytest.mark.parametrize("amount", [-1, 1000])
@pytest.mark.parametrize("purse", ["mana", "faith"])
@pytest.mark.parametrize("half", ["gives", "asks"])
def test_an_amount_is_never_negative_and_at_most_999(half, purse, amount):
    board = rich()

    with pytest.raises(Refusal, match="An amount is 0 to 999"):
        board.do(MakeOffer(1, Deal(**{half: Goods(**{purse: amount})})))


def test_neither_half_happens_if_the_reader_cannot_pay():
    board = rich()
    board.civ(1, faith=5)

    with pytest.raises(Refusal, match="You can give 5 faith"):
        agree(board, Deal(gives=Goods(mana=10), asks=Goods(faith=6)))

    assert purses(board)[1] == (50, 5)


@pytest.mark.parametrize(("seat", "answer"), [(1, Decline(0)), (0, Withdraw(1))])
def test_what_is_offered_is_set_aside_until_the_answer(seat, answer):
    board = rich()
    board.do(MakeOffer(1, Deal(gives=Goods(10, 4))))
    assert purses(board) == [(40, 46), (50, 50)]

    board.do(answer, seat=seat)

    assert purses(board) == [(50, 50), (50, 50)]


def test_mana_that_a_sealed_purchase_needs_cannot_be_offered():
    board = rich(sealed=True)
    board.civ(0, mana=15)
    board.do(Buy(0, "knight"))

    with pytest.raises(Refusal, match="You can give 2 mana"):
        board.do(MakeOffer(1, Deal(gives=Goods(mana=3))))


def test_an_offer_holds_nothing_up_and_expires_after_the_next_round():
    board = rich()
    board.do(MakeOffer(0, truce()), seat=2)
    assert [decision.seat for decision in DEITIES.pending(board.world)] == [0]

    board.end_round()
    assert board.world.offers
    board.end_round()

    assert not board.world.offers
    assert board.heard(2, OfferClosed)[0].answer == "expired"


def test_an_offer_cannot_be_changed_under_its_reader():
    board, read = rich(), Deal(gives=Goods(mana=10), asks=Goods(faith=1))
    board.do(MakeOffer(1, read))
    board.do(MakeOffer(1, Deal(asks=Goods(faith=16))))

    with pytest.raises(Refusal, match="has been changed"):
        board.do(Accept(0, read), seat=1)


def test_a_city_goes_whole_with_its_land_and_its_garrison_leaves():
    board = rich()
    guard = board.put(0, "D1", "pikeman")

    agree(board, Deal(gives=Goods(city=board.tile("D1"))))

    assert (board.town("D1").owner, board.town("D1").citizens) == (1, 3)
    assert [board.owner(place) for place in ("B1", "C1", "E2")] == [0, 1, 1]
    assert board.owner(board.where(guard)) == 0


def test_two_turns_income_is_all_that_can_be_given_in_a_round():
    board = agree(rich(), Deal(gives=Goods(mana=14)))

    with pytest.raises(Refusal, match="You can give 6 mana"):
        board.do(MakeOffer(2, Deal(gives=Goods(mana=7))))
    board.end_round()
    agree(board, Deal(gives=Goods(mana=2 * 10)))


def test_the_largest_city_a_second_one_and_any_at_the_end_cannot_be_given():
    board = rich()
    with pytest.raises(Refusal, match="smaller than your largest"):
        board.do(MakeOffer(1, Deal(gives=Goods(city=0))))
    agree(board, Deal(gives=Goods(city=3), asks=Goods(city=7)))
    with pytest.raises(Refusal, match="one city in 5 rounds"):
        board.do(MakeOffer(1, Deal(gives=Goods(city=7))))
    with pytest.raises(Refusal, match="last 3 rounds"):
        rich(rounds=3).do(MakeOffer(1, Deal(gives=Goods(city=3))))


@pytest.mark.parametrize(("rounds", "kept"), [(0, False), (3, False), (4, True)])
def test_who_resigns_soon_after_a_gift_has_given_nothing(rounds, kept):
    board = agree(rich(sealed=True), Deal(gives=Goods(16, 16, city=3)))
    for _ in range(rounds):
        board.end_round()
    mana, faith = purses(board)[1]

    board.world = DEITIES.resign(board.world, 0, None).state

    assert (3 in board.world.cities) is kept
    assert purses(board)[1] == ((mana, faith) if kept else (mana - 16, faith - 16))


def all_there_is(world):
    held = [offer.deal.gives for offer in world.offers]
    return (
        sum(each.mana for each in (*world.civs, *held)),
        sum(each.faith for each in (*world.civs, *held)),
        {tile: (c.citizens, c.holdings, c.food, c.labor) for tile, c in world.cities.items()},
        Counter((army.owner, unit.type) for army in world.armies.values() for unit in army.units),
    )


@pytest.mark.parametrize("seed", range(12))
def test_nothing_is_created_or_lost_in_any_run_of_deals(seed):
    rng, board, struck = Random(seed), rich(sealed=seed % 2 == 0, fog=seed % 3 == 0), 0
    for tile, city in list(board.world.cities.items()):
        board.put(city.owner, board.world.grid.name(tile), "2 pikeman")
    before = all_there_is(board.world)

    def goods():
        city = rng.choice([*board.world.cities, *[None] * 20])
        return Goods(rng.choice([0, 1, 3, -1, 60]), rng.choice([0, 0, 2]), city)

    for _ in range(400):
        seat, other = rng.sample(range(3), 2)
        bond = rng.choice([None, None, *Bond])
        waiting = board.world.offer(other, seat)
        deal = Deal(bond, 3 * (bond is Bond.TRUCE), goods(), goods())
        actions = [*[MakeOffer(other, deal)] * 6, Withdraw(other), Decline(other)]
        with suppress(Refusal):
            board.do(
                rng.choice(actions + [Accept(other, waiting.deal)] * 6 if waiting else actions),
                seat=seat,
            )
            struck += len(board.heard(None, Traded))
        assert all_there_is(board.world) == before
        assert min(min(civ.mana, civ.faith) for civ in board.world.civs) >= 0
        assert not any(board.world.is_foreign(a.tile, a.owner) for a in board.world.armies.values())
    assert struck
