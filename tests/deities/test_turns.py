import pytest

from rules.core.dice import CommittedDice
from rules.core.options import settle
from rules.core.ruleset import EDITION
from rules.deities.game import DEITIES
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import Board as Embark
from rules.deities.model.actions import (
    Buy,
    EndTurn,
    Merge,
    OrderReason,
    SetStance,
    Stance,
    TakeSide,
    Unload,
)
from rules.deities.model.cities import Holding
from rules.deities.model.events import Marched, Stopped
from rules.deities.model.hindrances import Hindrance, Why
from rules.deities.model.kinds import Side
from rules.deities.world.score import score_of
from tests.deities.diagram import Board
from tests.harness.scripting import HIT, Script, refused


def begun(sides="good evil", **options):
    dice, sides = CommittedDice("start"), sides.split()
    world = DEITIES.set_up(settle(DEITIES.options, options), len(sides), dice).state
    for seat, side in enumerate(sides):
        world = DEITIES.apply(world, seat, TakeSide(Side(side)), dice).state
    return world


def awaited(world):
    return [decision.seat for decision in DEITIES.pending(world)]


def test_each_starts_with_a_capital_its_tiles_and_its_units():
    world = begun("good evil good", turns="sequential")

    for seat, special in ((1, ["evil-deity", "necromancer"]), (2, ["good-deity", "holy-virgin"])):
        [capital] = world.cities_of(seat)
        assert (capital.citizens, capital.labor) == (5, 0)
        assert set(capital.holdings) == {"city-walls", "temple", "academy"}
        assert sorted(unit.type for unit in world.units_of(seat)) == sorted(
            [*special, "pikeman", "pikeman", "archer", "settler"]
        )
        assert {(u.level, u.hp, u.morale) for u in world.units_of(seat)} == {(3, 3, 1)}
        land = [t for t in world.grid.neighbours[capital.tile] if world.terrain[t] in "GP"]
        assert {world.owner_of(tile) for tile in land} == {seat}


@pytest.mark.parametrize(
    ("edition", "turns", "mana"),
    [(3, "sequential", [10, 50, 50]), (3, "sealed", [10] * 3), (4, "sequential", [20, 36, 36])],
)
def test_each_starts_with_its_editions_mana(edition, turns, mana):
    settings = {**settle(DEITIES.options, {"turns": turns}), EDITION: str(edition)}

    world = DEITIES.set_up(settings, 3, CommittedDice("any")).state

    assert [civ.mana for civ in world.civs] == mana


def test_sealed_is_the_default_from_three_players():
    assert (awaited(begun()), awaited(begun("good evil good"))) == ([0], [0, 1, 2])


def test_a_turn_collects_then_feeds_then_produces():
    board = Board("C0 W W G C1")
    board.town("A1", food=9)

    board.upkeep()

    # Faith and labor are counted before the city grows.
    assert (board.civ(0).faith, board.town("A1").citizens, board.town("A1").labor) == (1, 2, 1)


def test_sealed_orders_do_nothing_until_the_last_is_in_and_may_be_changed_until_then():
    board = Board(sealed=True)
    army, public = board.put(0, "C1", "knight"), DEITIES.view(board.world, 1)
    board.civ(0, mana=9)
    board.move(army, "E1")
    board.do(Buy(0, "pikeman"))
    assert DEITIES.view(board.world, 1) == public
    board.do(EndTurn())
    board.move(army, "B1")

    assert (board.where(army), awaited(board.world)) == ("C1", [1])
    board.do(EndTurn(), seat=1)

    assert (board.where(army), board.types("A1"), board.world.round) == ("B1", ["pikeman"], 2)


@pytest.mark.parametrize(("round_", "order"), [(1, [0, 1, 0, 0]), (2, [1, 0, 0, 0])])
def test_sealed_orders_resolve_one_army_at_a_time_from_a_first_seat_that_rotates(round_, order):
    board = Board(sealed=True)
    board.world.round = round_
    for seat, start, goal in ((0, "A1", "B1"), (0, "A1", "B1"), (0, "A1", "B1"), (1, "I1", "H1")):
        board.move(board.put(seat, start, "pikeman"), goal, seat=seat)

    board.end_round()

    assert [march.owner for march in board.heard(None, Marched)] == order


def test_being_awake_first_gains_nothing():
    worlds = []
    for seats in ((0, 1), (1, 0)):
        board = Board(sealed=True)
        armies = [board.put(0, "D1", "knight"), board.put(1, "F1", "demon")]
        for seat in seats:
            board.move(armies[seat], "E1", seat=seat)
            board.do(EndTurn(), seat=seat)
        worlds.append(board.world)

    assert worlds[0] == worlds[1]


def test_an_order_that_has_become_impossible_stops_and_its_owner_is_told_why():
    board = Board(sealed=True)
    board.move(board.put(0, "D1", "settler"), "E1", settle=True)
    late = board.put(1, "F1", "settler")
    board.use(late, Ability.BUILD_CITY, seat=1)

    board.end_round()

    assert board.heard(1, Stopped) == [Stopped(Hindrance(Why.CITY_TOO_NEAR), army=1)]
    assert (board.heard(0, Stopped), board.types("F1")) == ([], ["settler"])


def test_an_army_sent_to_an_empty_tile_does_not_attack_whoever_got_there_first():
    board = Board(sealed=True)
    board.move(board.put(0, "D1", "knight"), "E1")
    board.move(board.put(1, "F1", "settler"), "E1", seat=1)

    board.end_round()

    assert board.heard(1, Stopped) == [
        Stopped(Hindrance(Why.ENEMY_IN_THE_WAY, board.tile("E1")), army=1)
    ]


def test_a_sealed_ability_is_used_where_the_move_ends_and_claims_its_faith():
    board = Board("C0 G G G C1", sealed=True)
    board.town("E1", citizens=3, food=9)
    board.civ(0, faith=19)
    first, second = board.put(0, "C1", "necromancer"), board.put(0, "D1", "necromancer")
    board.move(first, "D1")

    board.use(first, Ability.CAPTURE_SLAVE, at="E1")
    with refused(OrderReason.TOO_DEAR):
        board.use(second, Ability.CAPTURE_SLAVE, at="E1")
    board.do(SetStance(second, Stance.HOLDING))
    board.end_round()

    assert board.types("D1") == ["necromancer", "necromancer", "slave"]


def test_sealed_passengers_board_before_their_carrier_leaves():
    board = Board("C0 W G G C1", sealed=True)
    barge = board.put(0, "A1", "sky-barge")
    board.move(barge, "B1")
    board.do(Embark(board.put(0, "A1", "knight"), barge))
    board.end_round()

    board.move(barge, "C1")
    board.do(Unload(barge))
    board.end_round()

    assert board.types("C1") == ["knight", "sky-barge"]


def test_sealed_purchases_share_the_mana_and_can_be_taken_back():
    board = Board("C0 G C0 G C1", sealed=True)
    board.civ(0, mana=20)
    board.do(Buy(0, "knight"))

    with refused(OrderReason.TOO_DEAR):
        board.do(Buy(2, "knight"))
    board.do(Buy(0, None))
    board.do(Buy(2, "knight"))
    board.end_round()

    assert (board.types("A1"), board.types("C1"), board.civ(0).mana) == ([], ["knight"], 7 + 2)


def test_a_civilization_with_no_city_and_no_settler_is_out_at_once_and_the_last_team_wins():
    board = Board("C0 G C1 G1 G")
    board.put(1, "E1", "demon")

    board.move(board.put(0, "B1", "knight"), "C1")

    assert (board.world.winners, board.owner("D1"), board.units("E1")) == ((0,), None, [])


def test_with_a_settler_it_is_out_after_five_rounds():
    board = Board("C0 G C1 G G")
    board.put(1, "E1", "settler")
    board.move(board.put(0, "B1", "knight"), "C1")

    for _ in range(5):
        board.end_round()
    assert board.world.winners is None
    board.do(EndTurn())

    assert board.world.winners == (0,)


def test_a_civilization_without_a_city_may_found_one_beyond_its_limit():
    board = Board("C0 G C1 G G", cities=1)
    settler = board.put(1, "E1", "settler")
    board.move(board.put(0, "B1", "knight"), "C1", HIT)
    board.do(EndTurn())

    board.use(settler, Ability.BUILD_CITY, seat=1)

    assert (board.town("E1").owner, board.civ(1).homeless) == (1, 0)


def test_the_score_is_3_a_citizen_1_a_tile_and_15_a_holding():
    board = Board("C0 G0 P0 G C1")
    board.town("A1", citizens=4, slaves=2, holdings=(Holding.TEMPLE, Holding.GRANARY))

    assert score_of(board.world, 0).total == 12 + 3 + 30


@pytest.mark.parametrize(
    ("diagram", "teams", "winners"),
    [
        ("C0 G0 C1 G  C2", None, (0,)),
        ("C0 G0 C1 G1 C2", None, ()),
        ("C0 G1 C1 G1 C2", 2, (0, 2)),
    ],
)
def test_after_the_last_round_the_best_score_wins_and_a_tie_is_a_draw(diagram, teams, winners):
    board = Board(diagram, sides="good evil good", teams=teams, rounds=2)
    board.upkeep()

    board.end_round()
    assert board.world.winners is None
    board.end_round()

    assert board.world.winners == winners


@pytest.mark.parametrize(("sealed", "next_up"), [(False, [2]), (True, [0, 2])])
def test_the_game_goes_on_when_the_awaited_player_resigns(sealed, next_up):
    board = Board("C0 G C1 G1 C2", sides="good evil good", sealed=sealed)
    for seat in (0, 2) if sealed else (0,):
        board.do(EndTurn(), seat=seat)

    world = DEITIES.resign(board.world, 1, Script()).state

    assert (awaited(world), world.owners) == (next_up, "0...2")


def test_a_sealed_ability_is_not_used_by_an_army_that_was_stopped_on_its_way():
    board = Board(sealed=True)
    board.move(board.put(0, "D1", "knight"), "E1")
    settler = board.put(1, "F1", "settler")
    board.move(settler, "E1", seat=1)
    board.use(settler, Ability.BUILD_CITY, seat=1)

    board.end_round()

    assert board.types("F1") == ["settler"]
    assert board.heard(1, Stopped)[-1].hindrance.why is Why.NOT_ARRIVED


def test_a_merge_says_which_orders_it_ends_and_keeps_a_passengers_carrier():
    board = Board(sealed=True)
    knight, barge, griffon = (board.put(0, "A1", u) for u in ("knight", "sky-barge", "griffon"))
    board.do(Embark(knight, barge))
    board.move(barge, "C1")

    board.do(Merge(barge, griffon))
    assert board.heard(0, Stopped) == [Stopped(Hindrance(Why.MERGED, army=3), army=2)]
    board.end_round()

    assert [len(unit.cargo) for unit in board.army(griffon).units] == [0, 1]


def test_a_new_hearth_guard_does_not_pin_down_the_garrison():
    board = Board()
    board.town("A1", holdings=(Holding.ACADEMY,))
    board.civ(0, mana=11)
    knights = board.put(0, "A1", "2 knight")
    board.do(SetStance(knights, Stance.HOLDING))

    board.do(Buy(0, "hearth-guard"))

    assert board.army(knights).speed == 2
