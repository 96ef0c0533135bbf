from functools import cache
from itertools import product
from random import Random

import pytest

from rules.core.options import settle
from rules.core.self_play import play_match, players, tally
from rules.deities.computer import economy
from rules.deities.computer.hard.perils import Perils
from rules.deities.computer.hard.weights import TUNED
from rules.deities.computer.outlook import Outlook, Temper
from rules.deities.computer.walking import safe_site
from rules.deities.game import DEITIES
from rules.deities.model.actions import Buy, EndTurn, March, RepeatPurchase, SetStance, Stance
from rules.deities.model.cities import Holding
from rules.deities.model.engagement import Method
from rules.deities.model.events import AbilityUsed, CityChanged, Fought, Produced
from rules.deities.world.danger import might
from rules.deities.world.survey import Survey
from tests.deities.diagram import Board
from tests.harness.scripting import HIT, MISS


@cache
def games(rival, count):
    line_up = [players(DEITIES)[level] for level in ("normal", rival)]
    return [play_match(DEITIES, settle(DEITIES.options), line_up, 0, n) for n in range(count)]


def test_the_computer_beats_random_play():
    assert tally((g.summary(DEITIES) for g in games("random", 4)), 2).wins_by_player == [4, 0]


def test_the_computer_expands_builds_defends_attacks_and_works_miracles():
    facts = [
        news.fact for game in games("normal", 3) for move in game.moves for news in move.events
    ]
    battles = [fact for fact in facts if isinstance(fact, Fought)]

    assert {"founded", "taken"} <= {f.change for f in facts if isinstance(f, CityChanged)}
    assert {f.item for f in facts if isinstance(f, Produced)} & set(Holding)
    assert any(battle.bonus for battle in battles)
    assert any(battle.attackers.miracles or battle.defenders.miracles for battle in battles)
    assert "pray" in {fact.ability for fact in facts if isinstance(fact, AbilityUsed)}


either_level = pytest.mark.parametrize("level", ["normal", "hard"])
PLAIN = """
G0 G0 G0 G G G G G G G  G  G
G0 C0 G0 G G G G G G G1 G1 G1
G0 G0 G0 G G G G G G G1 C1 G1
G  G  G  G G G G G G G1 G1 G1
"""


def take_turn(board, level, rest=MISS):
    """Play seat 0's turn, with the moves that its end brings, and return the orders."""
    orders, rng = [], Random(0)
    while EndTurn() not in orders:
        orders.append(DEITIES.computers[level](DEITIES.view(board.world, 0), 0, rng))
        board.do(orders[-1], rest=rest)
    return orders


def steps_between(board, own, place):
    return board.world.grid.distance(own.tile, board.tile(place))


def in_round(number):
    board = Board(PLAIN)
    board.world.round = number
    return board


@either_level
def test_a_lone_settler_ends_its_turn_out_of_a_knights_reach(level):
    for start, knight in product(["C2", "D1", "D4"], ["G1", "G2", "G3", "G4"]):
        board = in_round(4)
        board.put(0, "B2", "2 pikeman")
        settler = board.put(0, start, "settler")
        board.put(1, knight, "knight, pikeman")

        take_turn(board, level)

        settled = board.army(settler) or board.world.cities_of(0)[-1]
        assert steps_between(board, settled, knight) > 2


@either_level
def test_a_deity_keeps_out_of_the_other_deitys_reach_whoever_stands_with_that(level):
    board = Board(PLAIN, sides="evil good")
    deity = board.put(0, "D2", "evil-deity")
    board.put(1, "H2", "good-deity, 2 pikeman")

    take_turn(board, level)

    assert steps_between(board, board.army(deity), "H2") > 2


@either_level
def test_a_deity_takes_no_bait_beside_the_other_deity(level):
    board = in_round(3)
    deity = board.put(0, "D2", "good-deity")
    board.put(1, "F2", "settler")
    board.put(1, "H2", "evil-deity")

    take_turn(board, level, rest=HIT)

    assert steps_between(board, board.army(deity), "H2") > 3


@either_level
def test_a_deity_keeps_away_from_two_enemies_that_could_beat_it_together(level):
    board = in_round(3)
    deity = board.put(0, "D2", "good-deity")
    board.put(1, "G1", "knight")
    board.put(1, "G3", "knight")

    take_turn(board, level)

    assert max(steps_between(board, board.army(deity), at) for at in ("G1", "G3")) > 2


@either_level
def test_a_deity_shuns_a_lone_knight_where_dice_would_settle_it(level):
    board = Board(PLAIN, sides="evil good", battles=Method.DICE)
    deity = board.put(0, "D2", "evil-deity")
    board.put(1, "H2", "knight")

    take_turn(board, level)

    assert steps_between(board, board.army(deity), "H2") > 2


def test_a_hint_leaves_a_garrison_on_hold_where_it_is_needed():
    board = in_round(10)
    guard = board.put(0, "B2", "2 pikeman")
    board.do(SetStance(guard, Stance.HOLDING))
    board.put(1, "D4", "knight")

    take_turn(board, "hard")

    assert board.army(guard).stance is Stance.HOLDING


@either_level
def test_a_garrison_unites_and_attacks_the_knights_at_its_border(level):
    board = Board(PLAIN, sides="evil good")
    board.world.round = 10
    for unit in ["pikeman", "archer"] * 5:
        board.put(0, "B2", unit)
    board.put(1, "C2", "3 knight")

    orders = take_turn(board, level)

    assert board.tile("C2") in [order.to for order in orders if isinstance(order, March)]


@either_level
def test_a_city_is_not_left_empty_within_a_knights_reach(level):
    board = in_round(4)
    board.put(0, "B2", "2 pikeman")
    board.put(1, "D4", "knight")

    take_turn(board, level)

    assert "pikeman" in board.types("B2")


def test_hard_shares_its_mana_out_so_that_every_city_buys():
    board = Board(
        "G0 G0 G0 G0 G0 G0 W G1\nG0 C0 G0 G0 C0 G0 W C1\nG0 G0 G0 G0 G0 G0 W G1", cities=2
    )
    board.world.round = 10
    board.civ(0, mana=14)

    bought = [order.unit for order in take_turn(board, "hard") if isinstance(order, Buy)]

    # Two Militia at 7, and not one Knight at 13.
    assert bought == ["militia", "militia"]


@pytest.mark.parametrize(("sides", "flier"), [("good evil", "griffon"), ("evil good", "dragon")])
def test_air_raid_buys_a_flier_before_all_else_until_it_has_four(sides, flier):
    board = Board(PLAIN, sides=sides)
    board.town("B2", holdings=(Holding.ACADEMY,))
    board.civ(0, mana=23)
    board.put(0, "A1", f"3 {flier}")

    def first_order():
        return DEITIES.computers["air-raid"](DEITIES.view(board.world, 0), 0, Random(0))

    assert first_order() == Buy(board.tile("B2"), flier)
    board.put(0, "A2", flier)
    assert not isinstance(first_order(), Buy)


def hunters_order(board):
    return DEITIES.computers["griffon-hunt"](DEITIES.view(board.world, 0), 0, Random(0))


@pytest.mark.parametrize(("prey", "attacks"), [("settler", True), ("3 pikeman", False)])
def test_griffon_hunt_attacks_only_at_good_odds(prey, attacks):
    board = Board("C0 G0 G0 G1 G1 G1 W C1", sides="good evil")
    board.put(0, "C1", "griffon")
    board.put(1, "E1", prey)

    assert hunters_order(board).to == board.tile("E1" if attacks else "D1")


def test_griffon_hunt_flies_where_it_takes_most_and_not_to_the_nearest_land():
    board = Board("C0 G0 G G0 G0 G1 G1 G1 G1 W C1", sides="good evil")
    board.put(0, "D1", "griffon")

    # West is one neutral tile, and east are four of the enemy's.
    assert hunters_order(board).to == board.tile("E1")


def outlook(board, seat=0):
    return Outlook(Survey(DEITIES.view(board.world, seat).world, seat), Temper())


@pytest.mark.parametrize(("seat", "first"), [(0, 6), (1, 5)])
def test_normal_takes_to_the_air_once_the_settlers_are_out(seat, first):
    board = Board(PLAIN, sides="good good", cities=1)
    for city in ("B2", "K3"):
        board.town(city, holdings=(Holding.ACADEMY,), citizens=5)
    board.civ(seat, mana=99)

    def flies(round_):
        board.world.round = round_
        bought = (economy.purchase(outlook(board, seat), Random(n)) for n in range(20))
        return any(board.world.rules.kind(buy.unit).flying for buy in bought)

    assert (flies(first - 1), flies(first)) == (False, True)


@pytest.mark.parametrize(("hunter", "site"), [(None, "F2"), ("dragon", "C2")])
def test_a_hunted_settler_gives_up_food_for_a_shorter_way(hunter, site):
    """The gardens' 6 food, three steps further on, is worth 1.2 a step but not 3.25."""
    board = Board("D D D D D D P D D D D\nC0 D D D D D P D D D C1\nD D D D D D P D D D D")
    settler = board.put(0, "C2", "settler")
    if hunter:
        board.put(1, "K2", hunter)

    assert safe_site(outlook(board), board.army(settler)) == board.tile(site)


@pytest.mark.parametrize(
    ("enemy", "repeats", "urgent"),
    [("knight", None, True), ("griffon", None, False), ("knight", "knight", False)],
)
def test_a_defender_is_urgent_only_against_a_land_army_and_with_no_soldier_due(
    enemy, repeats, urgent
):
    board = Board("C0 G G G G C1", cities=1)
    board.civ(0, mana=50)
    board.put(1, "D1", enemy)
    if repeats:
        board.do(RepeatPurchase((0,), repeats))

    assert any(order.garrison for order in economy.urgent_purchases(outlook(board))) == urgent


def test_a_priest_is_not_offered_as_a_defender():
    board = Board(PLAIN, sides="evil good", cities=1)
    board.town("B2", holdings=(Holding.TEMPLE,), citizens=5)
    board.civ(0, mana=50, faith=400)
    board.world.round = 6

    offers = [(order.unit, order.garrison) for order in economy.urgent_purchases(outlook(board))]

    assert offers == [("necromancer", False)]


@pytest.mark.parametrize(("enemy", "stays"), [("2 knight", True), ("2 griffon", False)])
def test_hard_guards_a_city_against_those_who_could_take_it(enemy, stays):
    board = in_round(9)
    guard = board.put(0, "B2", "2 pikeman, archer")
    board.put(1, "D2", enemy)
    survey = Survey(board.world, 0)
    perils = Perils(Outlook(survey, Temper(foresight=True)), TUNED)

    saved = perils.saved(board.tile("B2"), [], might(board.army(guard).units))

    assert (saved > 0) is stays


@pytest.mark.parametrize(("enemy", "seen"), [("griffon", False), ("airship", True)])
def test_hard_fears_for_a_hidden_unit_where_an_enemy_could_see_it(enemy, seen):
    board = Board(PLAIN, sides="evil good")
    bat = board.army(board.put(0, "D2", "giant-bat"))
    board.put(1, "H2", enemy)
    perils = Perils(Outlook(Survey(board.world, 0), Temper(foresight=True)), TUNED)

    assert (perils.exposure(bat, bat.tile) == 1) is seen


def test_hards_deity_kills_a_straggler_though_griffons_could_reach_it_there():
    board = Board(PLAIN, sides="evil good")
    board.world.round = 4
    deity = board.put(0, "D2", "evil-deity")
    board.put(1, "F2", "holy-virgin")
    board.put(1, "K1", "griffon")
    board.put(1, "K4", "griffon")

    take_turn(board, "hard", rest=HIT)

    assert board.army(deity).tile == board.tile("F2")


def test_hards_flying_deity_takes_land_and_does_not_stay_to_pray():
    board = Board(PLAIN, sides="evil good")
    board.world.round = 4
    board.town("B2", holdings=(Holding.TEMPLE,))
    deity = board.put(0, "B2", "evil-deity")
    board.civ(0, faith=100)

    take_turn(board, "hard")

    assert steps_between(board, board.army(deity), "B2") > 1
