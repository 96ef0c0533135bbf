import pytest

from rules.deities.battle import odds
from rules.deities.battle.odds import Matchup
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import OrderReason, SetReserve
from rules.deities.model.cities import Holding
from rules.deities.model.events import Fought
from rules.deities.model.forces import Force, members
from rules.deities.model.units import Unit
from tests.deities.diagram import RULES, Board, unit_types
from tests.harness.scripting import HIT, MISS, refused

FIELD = "C0 G G G C1 G C1"


def battle(attackers, defenders, *faces, place="C1", faith=0, ours=None, theirs=None, **how):
    """Attack from the west, and return the board."""
    board = Board(FIELD)
    board.town("E1", holdings=how.pop("holdings", ()))
    board.civ(0, faith=faith)
    board.put(1, place, defenders, **theirs or {})
    army = board.put(0, chr(ord(place[0]) - 1) + "1", attackers, **ours or {})
    board.move(army, place, *faces, **how)
    return board


def report(board):
    return board.heard(0, Fought)[0]


def hps(party):
    return [unit.hp for unit in party.units]


def rows(units):
    board = Board()
    force = Force(RULES, members([board.army(board.put(0, "A1", units))]))
    return [[f"{f.unit.type}{f.unit.id}" for f in row] for row in (force.front, force.back)]


def test_melee_and_vampiric_units_stand_in_front_most_powerful_first_ties_by_age():
    assert rows("settler, pikeman, archer, zombie, catapult, pikeman, evil-deity") == [
        ["evil-deity7", "zombie4", "pikeman2", "pikeman6"],
        ["catapult5", "archer3", "settler1"],
    ]


def test_without_melee_units_the_more_powerful_half_goes_in_front_with_the_extra_unit():
    assert rows("settler, archer, catapult") == [["catapult3", "archer2"], ["settler1"]]


def test_archers_who_have_to_stand_in_front_do_not_shoot():
    board = battle("archer", "archer")

    assert board.dice.sides == [100, 100]


def test_the_first_round_has_bombard_then_ranged_and_no_melee_and_the_attacker_acts_first():
    board = battle("knight, catapult, archer", "demon", rest=MISS)

    # Each die has twice (attack + defense) sides: catapult, archer; then again, knight and demon.
    assert board.dice.sides[:6] == [18, 10, 18, 10, 12, 18]


@pytest.mark.parametrize(
    ("morales", "needed"), [((1, 1), 6), ((2, 1), 7), ((1, 4), 3), ((5, 1), 10)]
)
def test_the_chance_is_attack_plus_half_the_morale_lead_over_attack_plus_defense(morales, needed):
    for face, survivor in ((needed, "knight"), (needed + 1, "pikeman")):
        ours, theirs = ({"morale": morale, "hp": 1} for morale in morales)

        board = battle("knight", "pikeman", face, ours=ours, theirs=theirs)

        assert (board.dice.sides[0], board.types("C1")) == (12, [survivor])


def test_the_chance_is_held_between_0_and_1():
    hopeless = battle("militia", "settler", rest=HIT, theirs={"morale": 4})
    certain = battle("militia", "settler", rest=MISS, ours={"morale": 4})

    assert (hopeless.types("C1"), certain.types("C1")) == (["settler"], ["militia"])


@pytest.mark.parametrize(
    ("defender", "holdings", "defense"),
    [
        ("pikeman", (), 4),
        ("pikeman", (Holding.CITY_WALLS,), 5),
        ("dragon", (), 5),
        ("dragon", (Holding.CITY_WALLS,), 6),
    ],
)
def test_a_city_adds_25_percent_to_defense_and_walls_50_rounded_up(defender, holdings, defense):
    board = battle("knight", defender, place="E1", holdings=holdings)

    assert board.dice.sides[0] == 2 * (3 + defense)
    assert board.dice.sides[1] == 2 * ({"pikeman": 1, "dragon": 4}[defender] + 3)


def test_a_lost_attack_costs_a_melee_unit_1_hp_and_a_ranged_unit_nothing():
    board = battle("militia, archer", "hearth-guard", rest=MISS)

    assert [(u.type, u.hp) for u in report(board).attackers.units] == [
        ("archer", 3),
        ("militia", 0),
    ]


def test_melee_attacks_only_the_front_row_in_its_own_place_modulo_their_number():
    board = battle("3 knight", "2 hearth-guard, settler", HIT, HIT, HIT, ours={"hp": 1})

    assert hps(report(board).defenders) == [1, 2, 3]


def test_melee_attacks_nobody_once_the_front_row_has_fallen_and_losses_count_at_once():
    board = battle("2 knight", "demon, slave", HIT, HIT, theirs={"hp": 1})

    # Round 2: one blow kills the demon, who never strikes. Round 3: one blow kills the slave.
    assert (report(board).rounds, board.dice.sides[:3]) == (3, [12, 8, 100])


def test_ranged_and_bombard_units_hit_a_random_enemy_in_either_row():
    board = battle("catapult", "hearth-guard, settler", 1, HIT, 2, HIT, 1, HIT)

    assert hps(report(board).defenders) == [2, 1]


def test_a_vampiric_win_heals_1_hp():
    board = battle("evil-deity", "settler", HIT, ours={"hp": 1}, theirs={"hp": 1})

    assert board.hps("C1") == [2]


def test_a_vampiric_unit_waits_out_the_first_round_and_is_hurt_by_the_attacks_that_it_loses():
    board = battle("evil-deity", "settler", rest=MISS)

    assert (report(board).rounds, board.types("B1")) == (1 + 3, [])


def test_a_battle_lasts_up_to_20_rounds_and_the_attacker_stays_unless_every_defender_is_destroyed():
    board = battle("catapult", "settler", rest=MISS)

    assert (report(board).rounds, board.types("B1"), board.owner("C1")) == (20, ["catapult"], None)


def test_an_army_that_has_attacked_is_done_for_the_turn():
    board = battle("griffon", "slave", HIT, theirs={"hp": 1})

    assert (board.where(1), board.army(1).moves, board.owner("C1")) == ("C1", 0, 0)


def test_all_the_units_of_a_tile_defend_together_hidden_ones_included():
    board = Board(FIELD)
    for units in ("pikeman", "giant-bat", "assassin"):
        board.put(1, "C1", units)

    board.move(board.put(0, "B1", "knight"), "C1")

    assert len(report(board).defenders.units) == 3


@pytest.mark.parametrize(
    ("unit", "earned", "level"), [("knight", 0, 4), ("knight", 2, 3), ("good-deity", 0, 3)]
)
def test_a_unit_other_than_a_deity_gains_a_level_a_battle_and_two_in_all(unit, earned, level):
    board = battle(unit, "2 slave", HIT, HIT, ours={"earned": earned}, theirs={"hp": 1})

    assert board.units("C1")[0].level == level


@pytest.mark.parametrize(("morale", "face", "after"), [(1, 2, 2), (1, 3, 1), (5, 1, 5)])
def test_each_survivor_has_a_2_percent_chance_of_a_point_of_morale_up_to_5(morale, face, after):
    board = battle("knight", "slave", HIT, face, ours={"morale": morale}, theirs={"hp": 1})

    assert board.units("C1")[0].morale == after


def test_morale_bonus_gives_its_army_1_morale_and_is_not_cumulative():
    board = Board()
    inspired = board.put(0, "A1", "2 holy-virgin, knight", morale=2)
    other = board.put(0, "A1", "pikeman", morale=2)

    force = Force(RULES, members([board.army(inspired), board.army(other)]))

    assert [fighter.morale for fighter in force.fighters] == [3, 2, 3, 3]
    for fighter in force.casters:
        fighter.hp = 0
    force.form_rows()
    assert [fighter.morale for fighter in force.living] == [2, 2]


def test_heal_gives_all_allies_1_hp_once_a_round_and_three_times_a_battle():
    wounded = {"hp": 1, "level": 9}

    board = battle("blessed-mother, settler", "settler", faith=99, ours=wounded)

    assert (board.hps("B1"), board.civ(0).faith) == ([4, 4], 69)


def test_a_miracle_needs_an_effect_and_never_takes_faith_below_the_reserve():
    assert battle("blessed-mother", "settler", faith=99).civ(0).faith == 99
    board = Board(FIELD)
    board.civ(0, faith=59)
    board.put(1, "C1", "settler")
    board.do(SetReserve(40))

    board.move(board.put(0, "B1", "blessed-mother", hp=1), "C1")

    assert (board.hps("B1"), board.civ(0).faith) == ([2], 49)


def test_purify_damages_every_evil_enemy_and_the_dearest_miracle_comes_first():
    board = battle("blessed-mother", "2 slave, settler", faith=35, ours={"morale": 3, "hp": 2})

    assert report(board).attackers.miracles == (Ability.PURIFY, Ability.HEAL)
    assert board.hps("C1") == [2, 2, 3]


@pytest.mark.parametrize(
    ("morale", "faith", "undead", "left"),
    [(1, 99, "skeleton", 74), (2, 99, "zombie", 64), (2, 30, "skeleton", 5)],
)
def test_animate_raises_each_corpse_once_as_a_skeleton_or_at_morale_2_a_zombie(
    morale, faith, undead, left
):
    ours = {"morale": morale, "hp": 1}

    board = battle("militia, necromancer", "hearth-guard", faith=faith, ours=ours, rest=MISS)

    # The militia falls and rises. Then the risen one falls, and is no corpse.
    assert [unit.type for unit in report(board).attackers.units if unit.raised] == [undead]
    assert board.civ(0).faith == left


def test_the_raised_stay_on_as_a_land_army_and_none_rise_over_water():
    for start, risen in (("G", ["skeleton"]), ("W", [])):
        board = Board(f"C0 {start} G G C1")
        board.civ(0, faith=25)
        board.put(1, "C1", "2 slave", hp=1)

        board.move(board.put(0, "B1", "evil-deity"), "C1", HIT, HIT)

        assert (board.types("B1"), board.types("C1")) == (risen, ["evil-deity"])


def test_bombard_is_one_step_against_an_adjacent_tile_answered_only_by_bombard_units():
    board = Board(FIELD)
    board.put(1, "C1", "demon, catapult")
    army = board.put(0, "B1", "2 catapult, knight")

    board.use(army, Ability.BOMBARD, 2, HIT, 2, HIT, 1, HIT, at="C1")

    assert (board.hps("C1"), board.hps("B1")) == ([1, 3], [3, 2, 3])
    assert [unit.spent for unit in board.units("B1")] == [True, True, False]
    with refused(OrderReason.NO_TARGET):
        board.use(board.put(0, "A1", "catapult"), Ability.BOMBARD, at="C1")


@pytest.mark.parametrize(("citizens", "left"), [(5, 3), (2, 1)])
def test_each_shot_at_an_empty_city_has_a_25_percent_chance_never_for_the_last_citizen(
    citizens, left
):
    board = Board(FIELD)
    board.town("E1", citizens=citizens)

    board.use(board.put(0, "D1", "3 catapult"), Ability.BOMBARD, 25, 26, 1, at="E1")

    assert board.town("E1").citizens == left


def matchup(attackers, defenders, bonus=0):
    return Matchup(
        RULES,
        *(tuple(Unit.fresh(RULES, t) for t in unit_types(side)) for side in (attackers, defenders)),
        bonus,
    )


@pytest.mark.parametrize(
    ("attackers", "defenders", "hopeless"),
    [
        ("archer", "archer", True),
        ("settler", "hearth-guard", True),
        ("archer", "militia, settler", True),
        ("archer, settler", "archer", True),
        ("2 archer", "archer", False),
        # The militia can wound itself to death.
        ("settler", "militia", False),
        ("militia", "12 demon", False),
    ],
)
def test_cannot_win_is_said_only_where_that_is_so(attackers, defenders, hopeless):
    assert odds.cannot_win(matchup(attackers, defenders)) is hopeless
