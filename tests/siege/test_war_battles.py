import pytest

from rules.core.delegation import Battles, Delegate, Delegation, HandOver, Retreat
from rules.core.dice import CommittedDice
from rules.core.game import Closes
from rules.core.refusal import Reason, Refusal
from rules.core.ruleset import RulesetId
from rules.siege.battle.actions import Assign, BattleReason
from rules.siege.game import SIEGE
from rules.siege.war.actions import Charge, Elixir, EndTurn, OpenBattle, Reroll, WarReason, Web
from tests.harness.scripting import refused
from tests.siege.land import Land, units


def meeting(ours="militia", theirs="stalker", **fields):
    land = Land(**fields)
    land.put(0, "D1", ours)
    land.put(land.spider, "D1", theirs)
    return land


def test_a_hex_belongs_to_the_last_side_that_ended_a_turn_there():
    land = Land()
    land.put(0, "A1", "militia")
    land.hold(1, "C1")
    land.store(food=2)
    land.march("A1", "C1", "militia")
    assert land.holder("C1") == 1

    land.end_turn()

    assert (land.holder("B1"), land.holder("C1")) == (None, 0)


def test_allies_never_take_each_others_hexes_and_a_freed_stronghold_goes_home():
    land = Land(factions="Wardens Riders", strongholds="A1 B1")
    land.hold(2, "B1")
    land.hold(1, "C1")
    land.put(0, "B1", "militia")
    land.put(0, "C1", "militia")

    land.end_turn()

    assert (land.holder("B1"), land.holder("C1")) == (1, 1)


def test_battles_wait_until_all_factions_have_finished_and_the_attacker_picks_the_order():
    land = meeting(factions="Wardens Riders", strongholds="A1 B1")
    land.put(0, "F1", "militia")
    land.put(2, "F1", "stalker")
    land.do(EndTurn())
    with refused(Reason.NOT_NOW):
        land.do(OpenBattle(land.at("D1")))

    land.do(EndTurn(), seat=1)

    assert land.choices(0) == [OpenBattle(land.at("D1")), OpenBattle(land.at("F1"))]


@pytest.mark.parametrize("spiders_up", [False, True])
def test_the_side_whose_turn_it_is_attacks_and_wins_a_tie(spiders_up):
    land = meeting(spiders_up=spiders_up)

    land.battle("D1", 1, 1)
    assert land.asked == [(int(spiders_up), "assign")]
    land.fight_on()

    assert land.holder("D1") == int(spiders_up)
    assert land.closes is Closes.BATTLE


def test_allies_fight_as_one_side_led_by_the_owner_of_the_most_points():
    land = meeting("2 militia", factions="Wardens Riders", strongholds="A1 B1")
    land.put(1, "D1", "soldier")

    land.battle("D1")

    assert land.asked == [(1, "assign")]
    assert len(land.war.fight.battle.sides[0].units) == 3


def test_the_destroyed_stay_dead_and_wounds_are_removed():
    land = meeting("2 militia", "strider, stalker")
    land.battle("D1", 4, 1, 3, 3)

    land.fight_on()

    # The 4 wounds the Strider, which then destroys that Militia. The Stalker destroys the other.
    assert land.types("D1") == ["stalker", "strider"]
    assert land.choices(0) == [Retreat(None)]
    land.do(Retreat(None))
    land.put(0, "D1", "militia")
    land.battle("D1")
    assert [unit.wounds for unit in land.war.fight.battle.sides[0].units] == [0, 0]


def test_the_loser_retreats_to_an_empty_or_friendly_hex_of_its_choice():
    land = Land(". . ^ .\n. . . .\n. ~ . .", nests="D3")
    land.put(0, "B2", "militia")
    for place in ("B2", "C2"):
        land.put(1, place, "stalker")
    land.put(0, "B1", "militia")
    land.battle("B2", 2, 1)

    land.fight_on()

    # Of its six neighbours, B1 holds an enemy, C1 is a mountain and B3 a river.
    assert land.choices(1) == [Retreat(land.at(place)) for place in ("A2", "C2", "C3")]
    with refused(WarReason.NO_WAY):
        land.do(Retreat(land.at("B1")), seat=1)
    land.do(Retreat(land.at("C2")), seat=1)
    assert (land.types("B2"), land.types("C2")) == (["militia"], ["stalker", "stalker"])


def test_units_that_find_no_room_in_the_retreat_are_destroyed():
    land = meeting("3 militia", "weaver, stalker")
    land.put(1, "E1", "5 stalker")
    land.battle("D1", 2, 2, 2, 1, 1)
    land.fight_on()

    land.do(Retreat(land.at("E1")), seat=1)

    assert land.types("E1") == [*["stalker"] * 5, "weaver"]
    assert len(land.war.pieces) == 3 + 6


def test_with_no_retreat_all_the_losers_units_are_destroyed():
    land = meeting()
    for place in ("C1", "E1"):
        land.put(0, place, "militia")
    land.battle("D1", 2, 1)
    land.fight_on()

    assert land.choices(1) == [Retreat(None)]
    land.do(Retreat(None), seat=1)

    assert {piece.type for piece in land.war.pieces} == {"militia"}


def test_a_web_bars_the_retreat_too():
    land = meeting(spiders_up=True)
    land.store(1, magic=2)
    land.do(Web(land.at("D1")), seat=1)
    land.battle("D1", 2, 1)

    land.fight_on()

    assert land.choices(0) == [Retreat(None)]


def beaten_at_the_door(*, spiders_up=False, edition=4):
    """An attack on D1 has failed, and E1 behind it is the defenders' empty nest or stronghold."""
    homes = {"strongholds": "E1"} if spiders_up else {"nests": "E1"}
    land = meeting(spiders_up=spiders_up, **homes)
    land.war.ruleset = RulesetId(edition)
    land.battle("D1", 1, 2)
    land.fight_on()
    return land


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("way_back_is_the_enemys", [False, True])
def test_a_retreat_keeps_off_a_nest_or_stronghold_while_it_can(seat, way_back_is_the_enemys):
    land = beaten_at_the_door(spiders_up=bool(seat))
    land.hold(1 - seat, "C1" if way_back_is_the_enemys else "")

    assert land.choices(seat) == [Retreat(land.at("C1"))]
    with pytest.raises(Refusal, match=r"A retreat gains no ground\. You can go to: C1\."):
        land.do(Retreat(land.at("E1")), seat=seat)


def test_a_retreat_keeps_off_the_enemys_land_unless_that_would_cost_a_unit():
    land = meeting("2 militia", "2 stalker")
    land.hold(1, "E1")
    land.put(0, "C1", "4 militia")
    land.battle("D1", 1, 1, 2, 2)
    land.fight_on()
    assert land.choices(0) == [Retreat(land.at("C1"))]

    land.put(0, "C1", "militia")

    assert land.choices(0) == [Retreat(land.at("C1")), Retreat(land.at("E1"))]


@pytest.mark.parametrize("seat", [0, 1])
def test_units_with_no_other_retreat_take_nothing_until_their_next_turn_ends(seat):
    land = beaten_at_the_door(spiders_up=bool(seat))
    land.put(1 - seat, "C1", "militia" if seat else "stalker")

    land.do(Retreat(land.at("E1")), seat=seat)
    assert (land.holder("E1"), land.war.winners) == (1 - seat, None)

    land.end_turn()
    land.end_turn()
    assert (land.holder("E1"), land.war.winners) == (seat, (seat,))


def test_in_a_game_of_the_third_edition_a_retreat_still_destroys_a_nest():
    land = beaten_at_the_door(edition=3)

    land.do(Retreat(land.at("E1")))

    assert land.war.winners == (0,)


def charge(land, text, *faces):
    land.do(Charge(land.at("C1"), land.at("D1"), units(text)), *faces)


def riders(**fields):
    land = Land(**{"factions": "Riders"} | fields)
    land.put(0, "C1", "cavalry, militia", moves=0)
    land.put(land.spider, "D1", "stalker")
    land.store(food=9)
    return land


def test_a_charge_costs_two_food_a_unit_and_attacks_at_once_with_cavalry_at_plus_one():
    land = riders()

    charge(land, "cavalry, militia")

    assert land.store() == {"food": 5}
    assert land.asked == [(0, "assign")]
    assert [unit.profile.attack for unit in land.war.fight.battle.sides[0].units] == [2, 0]


def test_a_charge_that_spends_the_last_food_leaves_the_turn_to_be_ended_by_hand():
    land = riders()
    land.store(food=2)
    charge(land, "cavalry", 6, 1)
    land.fight_on()
    land.do(Retreat(None), seat=1)

    assert land.choices(0) == [EndTurn()]
    assert not SIEGE.may_force(land.war, 0)


@pytest.mark.parametrize(
    ("to", "cause"), [("F1", "F1 is not next to C1"), ("B1", "B1 has no spiders")]
)
def test_a_charge_is_refused_with_its_cause(to, cause):
    land = riders()
    land.put(1, "F1", "stalker")

    with pytest.raises(Refusal, match=cause):
        land.do(Charge(land.at("C1"), land.at(to), ("cavalry",)))


def test_a_unit_that_has_fought_neither_moves_nor_is_attacked_again_that_turn():
    land = riders()
    land.put(0, "G1", "militia")
    charge(land, "militia", 2, 1)
    land.fight_on()

    land.do(Retreat(land.at("E1")), seat=1)

    assert land.asked == [(0, "turn 1")]
    with refused(WarReason.NO_SUCH_UNIT):
        land.march("D1", "C1", "militia")
    with refused(WarReason.NO_WAY):
        land.march("G1", "E1", "militia")


def test_every_unit_in_the_hex_rolls_a_die_even_one_that_has_retreated_into_it():
    land = meeting()
    land.put(1, "D1", "weaver", fought=True)

    land.battle("D1", 3, 2, 1)

    assert [side.hand for side in land.war.fight.battle.sides] == [(3,), (2, 1)]


def test_an_ally_acts_on_during_a_charge_but_not_in_its_hex():
    land = riders(factions="Riders Chapel", strongholds="A1 B1")
    land.put(1, "B1", "2 militia")
    land.store(1, food=9)
    charge(land, "militia")

    land.march("B1", "C1", "militia", seat=1)

    with refused(WarReason.NO_WAY):
        land.march("B1", "D1", "militia", seat=1)
    with refused(Reason.NOT_NOW):
        land.do(EndTurn())


@pytest.mark.parametrize("defending", [False, True])
def test_an_elixir_rerolls_any_of_the_sides_dice_in_its_next_battle(defending):
    land = Land(factions="Chapel")
    land.store(milk=3)
    land.do(Elixir())
    if defending:
        land.end_turn()
    land.put(0, "D1", "3 militia")
    land.put(1, "D1", "3 stalker")
    land.battle("D1", 1, 2, 5, 1, 2, 5)

    with refused(BattleReason.NO_SUCH_DIE):
        land.do(Reroll((1, 1)))
    with refused(Reason.NOT_YOUR_TURN if defending else Reason.NOT_ASKED):
        land.do(Assign(1, 0, 0), seat=int(defending))
    land.do(Reroll((1, 2)), 6, 3)

    assert land.war.fight.battle.sides[defending].hand == (6, 5, 3)
    assert (land.store(), land.war.elixir) == ({"milk": 1}, False)


def test_humans_destroy_a_nest_by_being_alone_on_it_and_win_when_none_is_left():
    land = Land(nests="G1 H1")
    land.put(0, "G1", "militia")
    land.end_turn()
    assert (land.war.nests, land.war.winners) == ((land.at("H1"),), None)

    land.end_turn()
    land.put(0, "H1", "militia")
    land.end_turn()

    assert land.war.winners == (0,)


def test_spiders_win_by_holding_every_stronghold_and_a_faction_without_one_plays_on():
    land = Land(factions="Wardens Riders", strongholds="A1 B1", spiders_up=True)
    land.put(2, "A1", "stalker")
    land.end_turn()
    assert [seat for seat, _ in land.asked] == [0, 1]

    land.end_turn()
    land.put(2, "B1", "stalker")
    land.end_turn()

    assert land.war.winners == (2,)


@pytest.mark.parametrize(("held", "winner"), [("B1 C1", 0), ("B1 D1", 1)])
def test_after_round_ten_more_resource_hexes_win_and_the_spiders_a_tie(held, winner):
    land = Land(". FV M . K .", round=10)
    land.hold(0, held)
    land.hold(1, "E1")

    land.end_turn()

    assert land.war.winners == (winner,)


def test_a_faction_that_resigns_leaves_all_it_has_to_an_ally_even_its_battle():
    land = meeting(factions="Wardens Riders", strongholds="A1 B1")
    land.store(metal=2)
    land.battle("D1")

    land.war = SIEGE.resign(land.war, 0, CommittedDice("any")).state

    assert land.asked == [(1, "assign")]
    assert (land.holder("A1"), land.store(1)) == (1, {"metal": 2})


def test_either_commander_hands_a_battle_to_the_computer_at_any_moment():
    land = meeting("2 militia", "2 stalker")
    land.battle("D1")

    land.do(HandOver(), seat=1)
    assert not SIEGE.pending(land.war)[0].delegated
    land.do(Assign(1, 0, 0))

    assert SIEGE.pending(land.war)[0].delegated


@pytest.mark.parametrize(
    ("battles", "ours", "delegated"),
    [
        (Battles.NONE, "6 militia", False),
        (Battles.LOPSIDED, "6 militia", True),
        (Battles.LOPSIDED, "2 militia", False),
        (Battles.ALL, "2 militia", True),
    ],
)
def test_the_computer_fights_all_of_a_players_battles_or_the_lopsided(battles, ours, delegated):
    land = meeting(ours, "2 stalker")
    land.do(Delegate(Delegation(battles)))

    land.battle("D1")

    assert SIEGE.pending(land.war)[0].delegated == delegated


def test_the_computer_picks_a_players_retreat_if_asked_to():
    land = meeting()
    land.battle("D1", 2, 1)
    land.fight_on()
    assert not SIEGE.pending(land.war)[0].delegated

    land.do(Delegate(Delegation(Battles.ALL, retreats=True)), seat=1)

    assert SIEGE.pending(land.war)[0].delegated


@pytest.mark.parametrize(("elixir", "delegated"), [(False, False), (True, True)])
def test_an_elixir_can_make_a_battle_lopsided(elixir, delegated):
    # A 3 or more kills, and a 1 or 2 wins 3 times in 12. That is 3/4, and 7/8 with a reroll.
    land = meeting(elixir=elixir)
    land.do(Delegate(Delegation(Battles.LOPSIDED)))

    land.battle("D1")

    assert SIEGE.pending(land.war)[0].delegated == delegated


def test_a_charge_waits_for_an_ally_who_is_still_acting_in_its_hex():
    land = riders(factions="Riders Chapel", strongholds="A1 B1")
    land.put(1, "D1", "3 soldier")

    with refused(WarReason.TOO_SOON):
        charge(land, "militia")
    land.do(EndTurn(), seat=1)
    charge(land, "militia")

    assert land.asked[0] == (1, "assign")


def test_no_ally_closes_a_retreat_that_is_being_chosen_and_the_computer_can_choose_it():
    land = riders(factions="Riders Chapel", strongholds="A1 B1")
    land.put(1, "F1", "militia")
    land.store(1, food=9)
    charge(land, "militia", 2, 1)
    land.fight_on()

    with refused(WarReason.NO_WAY):
        land.march("F1", "E1", "militia", seat=1)
    land.do(HandOver(), seat=2)

    assert SIEGE.pending(land.war)[0].delegated
