"""What a realm does by itself. Costs are the designer's: a Knight 13, a Pikeman 9, Militia 7."""

import pytest

from rules.deities.game import DEITIES
from rules.deities.model.actions import (
    Buy,
    BuyIn,
    Destination,
    Duty,
    EndTurn,
    GoOn,
    March,
    Merge,
    OrderReason,
    RepeatPurchase,
    Send,
    SetManaReserve,
    SetMilitia,
    SetQueue,
    SetRally,
    SetStance,
    Stance,
)
from rules.deities.model.cities import Holding
from rules.deities.model.events import Stopped
from rules.deities.model.hindrances import Why
from rules.deities.orders.choices import lacks_order, needs_order, needs_queue
from tests.deities.diagram import Board
from tests.harness.scripting import refused

DESERT = "C0 D D D D D D D D D D D C1"
TWO_CITIES = "C0 D D C0 D D D D D D D D C1"
both_ways = pytest.mark.parametrize("sealed", [False, True], ids=["sequential", "sealed"])


def rounds(board, count):
    for _ in range(count):
        board.end_round()


def stops(board):
    return [stop.hindrance.why for stop in board.heard(0, Stopped)]


def asking(board):
    return [army.number for army in board.world.armies_of(0) if needs_order(army)]


@both_ways
def test_new_units_walk_to_a_rally_tile_and_merge_there_without_asking(sealed):
    board = Board(DESERT, sealed=sealed)
    board.civ(0, mana=26)
    board.do(SetRally(None, Destination(board.tile("C1"))))
    board.do(RepeatPurchase((0,), "knight"))

    # Each is bought as one turn ends, and takes its two steps as the next ends.
    for _ in range(3):
        board.end_round()
        assert not asking(board)

    [army] = board.world.armies_of(0)
    assert (board.where(army.number), board.types("C1")) == ("C1", ["knight", "knight"])


@both_ways
def test_new_units_follow_a_rally_army_wherever_it_goes(sealed):
    board = Board(DESERT, sealed=sealed)
    board.civ(0, mana=13)
    leader = board.put(0, "B1", "pikeman")
    board.do(SetRally(None, Destination(army=leader)))
    board.do(Buy(0, "knight"))
    board.move(leader, "H1")

    # The Knight starts a turn late and two tiles behind, and gains a tile a turn.
    rounds(board, 3)

    assert board.types("E1") == ["knight", "pikeman"]
    assert [army.goal for army in board.world.armies_of(0)] == [board.tile("H1")]


def test_a_citys_own_rally_point_comes_before_the_realms_and_a_settler_asks():
    board = Board(TWO_CITIES)
    board.civ(0, mana=35)
    board.do(SetRally(None, Destination(board.tile("F1"))))
    board.do(SetRally(0, Destination(board.tile("B1"))))
    board.do(BuyIn((0, 3), "knight"))
    board.end_round()
    board.do(Buy(0, "settler"))
    board.end_round()

    assert (board.types("B1"), board.types("F1")) == (["knight"], ["knight"])
    assert [board.types(board.where(number)) for number in asking(board)] == [["settler"]]


@pytest.mark.parametrize("unit", ["pikeman", "griffon"], ids=["slower", "flying"])
def test_a_new_unit_that_does_not_suit_the_rally_army_asks(unit):
    board = Board(DESERT)
    board.civ(0, mana=50)
    board.town("A1", holdings=(Holding.ACADEMY,))
    leader = board.put(0, "C1", "knight")
    board.do(SetStance(leader, Stance.HOLDING))
    board.do(SetRally(None, Destination(army=leader)))
    board.do(Buy(0, unit))
    board.end_round()

    assert [board.where(number) for number in asking(board)] == ["A1"]


def test_a_rally_point_passes_to_the_army_that_its_own_merges_into():
    board = Board(DESERT)
    first, second = board.put(0, "C1", "knight"), board.put(0, "C1", "archer")
    board.do(SetRally(None, Destination(army=first)))
    board.do(Merge(first, second))

    assert board.world.civs[0].rally == Destination(army=second)


def test_a_fallen_rally_army_is_told_of_and_a_new_point_takes_over_those_on_their_way():
    board = Board(DESERT)
    board.civ(0, mana=18)
    leader = board.put(0, "H1", "militia")
    board.do(SetRally(None, Destination(army=leader)))
    board.do(Buy(0, "pikeman"))
    del board.world.armies[board.army(leader).key]
    board.end_round()
    assert stops(board) == [Why.RALLY_GONE, Why.NO_RALLY]
    [follower] = asking(board)

    board.do(SetRally(None, Destination(board.tile("B1"))))
    board.end_round()

    assert board.where(follower) == "B1"


def test_the_number_of_a_fallen_leader_is_not_given_to_a_new_army():
    board = Board(DESERT)
    leader, follower = board.put(0, "H1", "militia"), board.put(0, "B1", "pikeman")
    board.do(Send((follower,), Destination(army=leader)))
    del board.world.armies[board.army(leader).key]

    assert board.put(0, "A1", "archer") != leader
    board.end_round()
    assert board.army(follower).hindrance.why is Why.LEADER_GONE


def test_new_units_wait_beside_a_full_rally_point_and_step_in_when_there_is_room():
    board = Board(DESERT)
    board.civ(0, mana=13)
    leader = board.put(0, "C1", "12 pikeman")
    board.do(SetStance(leader, Stance.HOLDING))
    board.do(SetRally(None, Destination(army=leader)))
    board.do(Buy(0, "knight"))
    rounds(board, 3)
    assert (board.types("B1"), asking(board)) == (["knight"], [])

    army = board.army(leader)
    board.world.put(type(army)(0, leader, army.tile, army.units[1:], Stance.HOLDING))
    board.end_round()

    assert board.types("C1").count("knight") == 1


@both_ways
def test_new_militia_join_their_city_if_told_to(sealed):
    board = Board(DESERT, sealed=sealed)
    board.civ(0, mana=7)
    board.do(SetMilitia(join=True))
    board.do(Buy(0, "militia"))
    assert board.town("A1").citizens == 1

    board.end_round()

    assert (board.town("A1").citizens, board.world.armies_of(0)) == (2, [])


def test_militia_are_sent_to_join_another_city_and_their_company_stays():
    board = Board(TWO_CITIES)
    army = board.put(0, "B1", "militia, archer")
    board.do(Send((army,), Destination(3), Duty.JOIN_CITY))
    rounds(board, 2)

    assert (board.town("D1").citizens, board.types("D1")) == (2, ["archer"])
    with refused(OrderReason.NO_SUCH_UNIT):
        board.do(Send((army,), Destination(0), Duty.JOIN_CITY))


def test_repeated_militia_stop_at_what_the_harvest_feeds():
    # The city's own tile gives 2 food and the water 2, which feeds four.
    board = Board("W C0 D D C1")
    board.civ(0, mana=100)
    board.do(SetMilitia(join=True))
    board.do(RepeatPurchase((1,), "militia"))
    rounds(board, 3)
    assert stops(board) == [Why.NO_FOOD]

    rounds(board, 2)

    assert (board.town("B1").citizens, board.world.civs[0].mana) == (4, 100 - 3 * 7 + 5 * 1)


def test_a_queue_on_repeat_keeps_its_units_and_drops_its_holdings():
    board = Board(DESERT)
    board.town("A1", labor=1000)
    board.do(SetQueue(0, ("granary", "pikeman", "archer"), repeat=True))
    rounds(board, 4)

    assert board.types("A1") == ["archer", "pikeman", "pikeman"]
    assert board.town("A1").queue == ("archer", "pikeman")
    assert not needs_queue(board.town("A1"))


@both_ways
@pytest.mark.parametrize(("mana", "left"), [(42, 20), (41, 32), (28, 28)])
def test_repeated_purchases_go_cheapest_first_and_spare_the_reserve(sealed, mana, left):
    board = Board(TWO_CITIES, sealed=sealed)
    board.civ(0, mana=mana)
    board.do(SetManaReserve(20))
    board.do(RepeatPurchase((0,), "knight"))
    board.do(RepeatPurchase((3,), "pikeman"))
    board.end_round()

    assert board.world.civs[0].mana == left + 2 * 1


@both_ways
def test_a_purchase_by_hand_takes_the_place_of_the_repeated_one_for_a_turn(sealed):
    board = Board(DESERT, sealed=sealed)
    board.civ(0, mana=100)
    board.do(RepeatPurchase((0,), "knight"))
    board.do(Buy(0, "pikeman"))
    rounds(board, 2)

    assert board.types("A1") == ["knight", "pikeman"]


@both_ways
def test_a_purchase_in_several_cities_is_made_whole_or_not_at_all(sealed):
    board = Board(TWO_CITIES, sealed=sealed)
    board.civ(0, mana=25)
    with refused(OrderReason.TOO_DEAR):
        board.do(BuyIn((0, 3), "knight"))
    board.do(BuyIn((0, 3), "pikeman"))
    board.end_round()

    assert (board.types("A1"), board.types("D1"), board.world.civs[0].mana) == (
        ["pikeman"],
        ["pikeman"],
        7 + 2 * 1,
    )


@both_ways
def test_armies_that_are_sent_together_merge_and_ask_only_when_all_are_there(sealed):
    board = Board(DESERT, sealed=sealed)
    near, far = board.put(0, "D1", "archer"), board.put(0, "B1", "pikeman")
    board.do(Send((near, far), Destination(board.tile("E1"))))
    for _ in range(2):
        board.end_round()
        assert not asking(board)

    board.end_round()

    assert (board.types("E1"), asking(board)) == (["archer", "pikeman"], [near])


def test_if_one_army_cannot_go_none_does():
    board = Board(DESERT)
    walker, flier = board.put(0, "B1", "archer"), board.put(0, "C1", "griffon")
    leader = board.put(0, "F1", "knight")
    with refused(OrderReason.CANNOT_STACK):
        board.do(Send((walker, flier), Destination(army=leader)))


@both_ways
def test_a_garrison_joins_those_who_hold_its_city(sealed):
    board = Board(DESERT, sealed=sealed)
    guard, army = board.put(0, "A1", "pikeman"), board.put(0, "C1", "knight")
    board.do(SetStance(guard, Stance.HOLDING))
    board.do(Send((army,), Destination(0), Duty.GARRISON))
    board.end_round()

    assert [(a.number, a.size, a.stance) for a in board.world.armies_of(0)] == [
        (guard, 2, Stance.HOLDING)
    ]


def test_a_sentry_wakes_when_an_enemy_comes_within_three_tiles_and_again_if_nearer():
    board = Board(DESERT)
    sentry, enemy = board.put(0, "B1", "pikeman"), board.put(1, "G1", "militia")
    board.do(SetStance(sentry, Stance.SENTRY))

    def after_it_moves_to(place):
        board.do(EndTurn())
        if place != board.where(enemy, seat=1):
            board.move(enemy, place, seat=1)
        board.do(EndTurn(), seat=1)
        if woke := sentry in asking(board):
            assert stops(board) == [Why.ENEMY_NEAR]
            board.do(GoOn(sentry))
        return woke

    walk = ["F1", "E1", "E1", "D1", "E1"]
    assert list(map(after_it_moves_to, walk)) == [False, True, False, True, False]


@pytest.mark.parametrize("moves", ["from D1 to C1", "from F1 to D1"])
def test_a_sentry_is_not_lulled_by_an_enemy_that_is_near_already(moves):
    _, start, _, end = moves.split()
    board = Board("C0 D D D D D C1\nD D D D D D D")
    sentry = board.put(0, "A1", "pikeman")
    board.put(1, "C2" if end == "C1" else "D1", "settler")
    enemy = board.put(1, start, "5 knight")
    board.do(SetStance(sentry, Stance.SENTRY))
    board.do(EndTurn())
    board.move(enemy, end, seat=1)
    board.do(EndTurn(), seat=1)

    assert asking(board) == [sentry]


def test_an_army_without_orders_gets_none_when_a_new_unit_joins_it():
    board = Board(DESERT)
    army, deity = board.put(0, "A1", "2 knight"), board.put(0, "A1", "good-deity")
    board.civ(0, mana=13)
    board.do(SetRally(None, Destination(0)))
    board.do(RepeatPurchase((0,), "knight"))
    board.end_round()

    idle = [each.number for each in board.world.armies_of(0) if lacks_order(each)]
    assert (idle, board.army(army).size) == ([army, deity], 3)


def test_a_rally_point_that_an_enemy_takes_is_given_up():
    board = Board(TWO_CITIES)
    raider = board.put(1, "E1", "militia")
    board.do(SetRally(None, Destination(3)))
    board.do(EndTurn())
    board.move(raider, "D1", seat=1)
    board.do(EndTurn(), seat=1)

    assert (stops(board), board.world.civs[0].rally) == ([Why.RALLY_TAKEN], None)


def test_new_units_that_wait_on_one_tile_merge_and_ask_once_they_are_six():
    board = Board(DESERT)
    board.civ(0, mana=6 * 13)
    board.do(SetStance(board.put(0, "C1", "12 knight"), Stance.HOLDING))
    board.do(SetRally(None, Destination(army=1)))
    board.do(RepeatPurchase((0,), "knight"))
    rounds(board, 6)
    assert ([a.size for a in board.world.armies_at(1)], asking(board)) == ([5], [])

    rounds(board, 2)

    assert [board.army(number).size for number in asking(board)] == [6]


def test_a_gathered_army_asks_when_the_straggler_is_called_off():
    board = Board(DESERT)
    near, far = board.put(0, "E1", "archer"), board.put(0, "A1", "pikeman")
    board.do(Send((near, far), Destination(board.tile("F1"))))
    board.do(SetStance(far, Stance.HOLDING))
    board.end_round()

    assert asking(board) == [near]


def test_a_leader_that_merges_into_its_follower_is_not_followed_any_more():
    board = Board(DESERT)
    leader, follower = board.put(0, "D1", "knight"), board.put(0, "A1", "pikeman")
    board.do(Send((follower,), Destination(army=leader)))
    board.move(leader, "B1")
    board.do(Merge(leader, follower))

    assert board.army(follower).mission is None


def test_militia_are_not_repeated_even_once_into_hunger():
    board = Board(DESERT)
    board.town("A1", citizens=2)
    board.do(SetMilitia(join=True))
    board.do(RepeatPurchase((0,), "militia"))

    assert (stops(board), board.town("A1").buys) == ([Why.NO_FOOD], None)


def test_going_on_never_attacks():
    board = Board(DESERT)
    army = board.put(0, "A1", "12 knight")
    board.put(1, "E1", "militia")
    board.move(army, "E1")
    board.end_round()
    assert asking(board) == [army]

    with refused(OrderReason.NO_WAY):
        board.do(GoOn(army))


def test_land_that_was_seen_only_in_passing_bars_an_undo():
    rows = ["C0" + " G" * 13, *["G" + " G" * 13] * 12, "G " * 13 + "C1"]
    board = Board("\n".join(rows), sides="good good", fog=True)
    flier, *_ = (board.put(0, place, "griffon") for place in ("A1", "A1", "F6"))
    before = board.world
    board.move(flier, "F6")

    assert DEITIES.reveals(before, 0, March(flier, board.tile("F6")), board.world)


def test_standing_orders_are_secret_and_do_not_pass_to_a_citys_captor():
    board, plain = Board(TWO_CITIES), Board(TWO_CITIES)
    for each in (board, plain):
        army, raider = each.put(0, "B1", "knight"), each.put(1, "E1", "militia")
    for order in (
        SetRally(None, Destination(army=army)),
        SetRally(3, Destination(2)),
        SetMilitia(join=True),
        SetManaReserve(5),
        RepeatPurchase((3,), "knight"),
        SetQueue(3, ("archer",), repeat=True),
        SetStance(army, Stance.SENTRY),
    ):
        board.do(order)
        assert not board.heard(1)
    assert DEITIES.view(board.world, 1) == DEITIES.view(plain.world, 1)

    board.do(EndTurn())
    board.move(raider, "D1", seat=1)

    taken = board.town("D1")
    assert (taken.owner, taken.rally, taken.buys, taken.repeats) == (1, None, None, False)
