"""The computer's prices, its memory and its tempers."""

from random import Random

import pytest
from msgspec.structs import replace

from rules.core.options import settle
from rules.core.refusal import Refusal
from rules.core.ruleset import RulesetId
from rules.core.self_play import play_match
from rules.deities.computer.hard.weights import TUNED
from rules.deities.computer.tempers import leaning
from rules.deities.game import DEITIES
from rules.deities.model.actions import (
    Accept,
    BreakPact,
    Concede,
    Decline,
    MakeOffer,
    Seated,
    Withdraw,
)
from rules.deities.model.characters import RIVALS, Character
from rules.deities.model.cities import Holding
from rules.deities.model.pacts import Deal, Goods, Ground
from rules.deities.model.terrain import Terrain
from tests.deities.realms import ALLIANCE, agree, truce
from tests.deities.test_envoy import decision, even

ZEALOT, TRADER, SCHEMER = Character


def facing(character=None, round_=5, **terms):
    """Seat 1 is the computer. The game is too short for a victory by faith."""
    board = even(**{"sealed": True, "rounds": 11} | terms)
    board.world.round = round_
    board.civ(1, computer=True, character=character)
    return board


def ask(board, deal):
    board.do(MakeOffer(1, deal), seat=0)
    board.do(reply := decision(board), seat=1)
    return reply


def for_faith(mana, faith=8):
    return Deal(gives=Goods(mana=mana), asks=Goods(faith=faith))


@pytest.mark.parametrize("character", [None, *Character])
@pytest.mark.parametrize("fog", [False, True])
@pytest.mark.parametrize("pact", [truce(10), ALLIANCE])
def test_a_long_peace_is_not_had_for_a_song_in_the_first_round(character, fog, pact):
    board = facing(character, 1, fog=fog)

    assert isinstance(ask(board, replace(pact, gives=Goods(16, 16))), Decline)


def test_a_truce_costs_more_to_somebody_who_would_have_no_enemy_left():
    assert isinstance(ask(facing(), truce(3)), Accept)
    assert ask(agree(facing(), truce(6), reader=2), truce(3)).ground is Ground.FREE_HAND


def test_fog_does_not_pass_for_an_army():
    hidden, shown = facing(fog=True), facing(fog=True)
    shown.put(0, "F1", "3 pikeman")

    assert isinstance(ask(hidden, truce(3)), Decline)
    assert isinstance(ask(shown, truce(3)), Accept)


def test_it_pays_for_peace_only_to_the_stronger():
    demand, strong = replace(truce(4), asks=Goods(mana=2)), facing()
    strong.put(0, "D1", "6 knight")

    assert isinstance(ask(facing(), demand), Decline)
    assert isinstance(ask(strong, demand), Accept)


def test_a_counter_offer_can_be_accepted_and_is_never_countered():
    board = facing()
    counter = ask(board, for_faith(5, 6)).counter
    assert counter.gives == Goods(faith=6)
    assert counter.asks.mana > 1.5 * 6

    board.civ(0, computer=True)
    assert decision(board, seat=0).counter is None
    board.do(Accept(1, counter), seat=0)

    assert (board.civ(0).faith, board.civ(1).mana) == (56, 50 + counter.asks.mana)


@pytest.mark.parametrize(("character", "patience"), [(None, 3), (SCHEMER, 3), (TRADER, 4)])
def test_its_price_cannot_be_found_by_asking_again_and_again(character, patience):
    board = facing(character)
    assert isinstance(ask(facing(character), for_faith(13)), Accept)

    replies = [ask(board, for_faith(mana)) for mana in range(1, 17)]

    assert [reply.ground for reply in replies[patience:]] == [Ground.TIRED] * (16 - patience)
    board.world.round += 2
    assert ask(board, for_faith(13)).ground is Ground.TIRED
    board.world.round += 1
    board.town("A4", citizens=9)
    assert isinstance(ask(board, for_faith(13)), Accept)


def test_a_refusal_raises_its_price():
    board = facing()
    ask(board, for_faith(1))

    assert isinstance(ask(board, for_faith(13)), Decline)


def test_its_goods_cannot_be_tied_up_in_a_counter_offer():
    board = facing()
    assert ask(board, for_faith(1, 6)).counter

    assert decision(board) == Withdraw(0)


@pytest.mark.parametrize("deal", [truce(), for_faith(14, 1), Deal(asks=Goods(mana=1))])
@pytest.mark.parametrize("how", ["a shrine", "a late lead"])
def test_whoever_is_too_close_to_winning_gets_neither_a_pact_nor_goods(deal, how):
    board = facing(TRADER, 5 if how == "a shrine" else 8)
    if how == "a shrine":
        board.world.set_terrain(board.tile("E2"), Terrain.SHRINE)
    else:
        board.town("A1", citizens=7)

    assert ask(board, deal) == Decline(0, Ground.LEADER)


def test_its_mana_is_not_had_for_idle_faith():
    assert isinstance(ask(facing(), Deal(gives=Goods(faith=8), asks=Goods(mana=4))), Decline)


def test_it_never_deals_again_with_its_betrayer_but_trades_with_another_s():
    boards = [agree(facing(round_=1, rounds=25), truce(9), reader=victim) for victim in (1, 2)]
    for victim, board in enumerate(boards, 1):
        board.do(BreakPact(victim), seat=0)
        board.world.round, board.world.pacts = 7, ()

    own, other = (ask(board, Deal(gives=Goods(mana=14), asks=Goods(mana=1))) for board in boards)

    assert own == Decline(0, Ground.BETRAYED)
    assert isinstance(other, Accept)


def test_faith_in_an_open_offer_pays_for_treachery_too():
    board = agree(even(), truce(9))
    board.civ(0, faith=16)
    board.do(MakeOffer(2, Deal(gives=Goods(faith=16))))

    board.do(BreakPact(1))

    assert (board.civ(0).faith, board.world.offers) == (8, ())


@pytest.mark.parametrize(
    ("edition", "round_", "returns"), [(4, 6, False), (4, 7, True), (3, 1, True)]
)
def test_faith_left_with_a_friend_stays_there_for_five_rounds(edition, round_, returns):
    board, gift = even(), Deal(gives=Goods(faith=16))
    board.world.ruleset = RulesetId(edition)
    agree(agree(board, truce(9)), gift, reader=2).do(BreakPact(1))
    board.world.round = round_

    if returns:
        assert agree(board, gift, maker=2, reader=0).civ(0).faith == 17 + 16
    else:
        with pytest.raises(Refusal, match="cannot trade before round 7"):
            agree(board, gift, maker=2, reader=0)


def test_a_zealot_sells_no_faith_and_a_trader_offers_it():
    assert ask(facing(ZEALOT), for_faith(14, 1)) == Decline(0, Ground.KEEPS_FAITH)

    board = agree(facing(TRADER), truce(6))
    board.civ(1, approaches=((2, 4),))
    for place in ("K1", "H1"):
        board.town(place, holdings=(Holding.TEMPLE,))
    board.world.owners = board.world.owners.replace(".", "0")
    offer = decision(board)
    assert (offer.ground, offer.deal.gives) == (Ground.SPARE_FAITH, Goods(faith=20))


def test_it_bids_for_faith_while_it_saves_for_a_site():
    board = agree(facing(ZEALOT, 6, rounds=25), truce(9))
    board.civ(1, faith=150, approaches=((2, 5),))
    board.world.owners = board.world.owners.replace(".", "1")

    offer = decision(board)

    assert offer.ground is Ground.WANTS_FAITH
    assert 0 < offer.deal.gives.mana < 1.4 * offer.deal.asks.faith


def test_a_schemer_demands_tribute_of_the_weak():
    board = facing(SCHEMER)
    board.civ(1, approaches=((2, 4),))
    board.put(1, "H1", "2 pikeman")

    offer = decision(board)

    assert (offer.to, offer.ground) == (0, Ground.TRIBUTE)
    assert offer.deal.bond
    assert offer.deal.asks.mana > 0


@pytest.mark.parametrize("character", [None, *Character])
def test_only_a_schemer_betrays_a_partner_of_a_third_of_its_might(character):
    board = agree(facing(character, 1), truce(10))
    board.world.round = 4
    board.put(1, "H1", "6 pikeman")

    assert (decision(board) == BreakPact(0, Ground.PREY)) is (character is SCHEMER)


@pytest.mark.parametrize("last_concedes", [False, True])
def test_it_does_not_concede_while_somebody_behind_it_holds_out(last_concedes):
    board = facing(round_=14, rounds=25)
    board.civ(2, concedes=last_concedes)
    board.town("A4", citizens=1)
    for place in ("A1", "D1"):
        board.town(place, holdings=tuple(Holding))

    assert (decision(board) == Concede()) is last_concedes


@pytest.mark.parametrize("tag", RIVALS)
def test_a_rival_takes_its_temper_in_its_own_seat_and_a_person_takes_it_away(tag):
    board, character = facing(), RIVALS[tag][1]

    board.do(DEITIES.computer("easy", tag)(DEITIES.view(board.world, 1), 1, Random(0)), seat=1)
    assert DEITIES.view(board.world, 0).world.civs[1].character is character
    assert leaning(TUNED, character) != TUNED

    board.do(Seated(computer=False), seat=1)
    assert board.civ(1).character is None


@pytest.mark.parametrize("edition", ["2", "3"])
def test_the_tempers_play_the_earlier_editions(edition):
    settings = settle(DEITIES.options, {"rounds": "5"}) | {"edition": edition}
    line_up = [DEITIES.computers[character] for character in Character]

    last = play_match(DEITIES, settings, line_up, 1000, 0).moves[-1].position.state

    assert [civ.character for civ in last.civs] == list(Character)
