"""Truces and alliances: what they forbid and allow, and how they end."""

import pytest

from rules.core.refusal import Refusal
from rules.core.ruleset import RulesetId
from rules.deities.game import DEITIES
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import Accept, BreakPact, EndTurn, MakeOffer, SetStance, Stance
from rules.deities.model.events import Fought, OfferClosed, PactBroken, PactMade, Stopped
from rules.deities.model.hindrances import Hindrance, Why
from rules.deities.world.survey import Survey
from tests.deities.realms import ALLIANCE, agree, realms, truce
from tests.harness.scripting import HIT


def test_a_pact_is_public():
    board = agree(realms(fog=True), truce())

    assert all(board.heard(seat, PactMade) for seat in (0, 1, 2, None))
    assert DEITIES.view(board.world, None).world.pacts == board.world.pacts


@pytest.mark.parametrize("place", ["D1", "E2", "G1"], ids=["army", "land", "city"])
def test_a_truce_closes_the_partners_armies_land_and_cities(place):
    board = realms()
    knight = board.put(0, "D2", "knight")
    board.put(1, "D1", "militia")
    agree(board, truce())

    with pytest.raises(Refusal, match=f"Your truce protects {place}"):
        board.move(knight, place)


@pytest.mark.parametrize(
    ("unit", "ability", "place"),
    [
        ("catapult", Ability.BOMBARD, "E1"),
        ("necromancer", Ability.INFECT_CITY, "E1"),
        ("necromancer", Ability.CAPTURE_SLAVE, "E1"),
    ],
)
def test_a_truce_bars_every_hostile_ability(unit, ability, place):
    def ready():
        board = realms("C0 G0 G0 G C1 G1 C2", sides="evil evil good")
        board.civ(0, faith=99)
        board.town("E1", citizens=4)
        board.put(1, "E1", "pikeman")
        return board, board.put(0, "D1", unit, morale=3)

    at_war, army = ready()
    at_war.use(army, ability, at=place)
    at_peace, army = ready()
    with pytest.raises(Refusal):
        agree(at_peace, truce()).use(army, ability, at=place)


def test_a_raider_leaves_the_partners_land_alone():
    board = realms()
    raider = board.put(0, "D1", "griffon")
    agree(board, truce(9)).do(SetStance(raider, Stance.RAIDING))

    for _ in range(4):
        board.end_round()

    assert board.world.owners.count("1") == 6
    assert board.world.owners.count("2") < 7


def test_a_truce_holds_for_its_rounds_after_this_one():
    board = agree(realms(), truce(2))
    held = []
    for _ in range(4):
        held.append(board.world.at_peace(0, 1))
        board.end_round()

    assert held == [True, True, True, False]


def test_an_army_on_the_partners_land_can_only_make_for_the_way_out():
    board = realms("C0 G G1 G1 G1 G1 C1 W C2")
    knight = board.put(0, "E1", "knight")
    agree(board, truce())

    with pytest.raises(Refusal, match="truce"):
        board.move(knight, "F1")
    board.move(knight, "B1")

    assert board.where(knight) == "C1"
    assert [board.owner(place) for place in ("C1", "D1")] == [1, 1]


def test_a_hidden_unit_of_the_partners_stops_a_march_without_a_fight():
    board = realms()
    knight = board.put(0, "C1", "knight")
    board.put(1, "D1", "assassin")
    agree(board, truce()).move(knight, "D1")

    assert board.where(knight) == "C1"
    assert not board.heard(0, Fought)
    assert board.heard(0, Stopped)[0].hindrance.why is Why.TRUCE


def test_a_sealed_attack_stops_when_a_truce_is_made():
    board = realms(sealed=True)
    knight = board.put(0, "C1", "knight")
    board.put(1, "D1", "militia")
    board.move(knight, "D1")
    board.do(EndTurn())

    agree(board, truce(), maker=0, reader=1)
    assert board.heard(0, Stopped)[0].hindrance.why is Why.TRUCE
    for seat in (1, 2):
        board.do(EndTurn(), seat=seat, rest=HIT)

    assert (board.world.round, board.types("D1")) == (2, ["militia"])


@pytest.mark.parametrize(("edition", "at_once"), [(3, False), (4, True)])
def test_a_sealed_bombardment_stops_for_the_truce_and_says_so(edition, at_once):
    board = realms(sealed=True)
    board.world.ruleset = RulesetId(edition)
    catapult = board.put(0, "C1", "catapult")
    board.put(1, "D1", "militia")
    board.use(catapult, Ability.BOMBARD, at="D1")

    agree(board, truce())
    stop = Stopped(Hindrance(Why.TRUCE, board.tile("D1")), catapult)
    assert board.heard(0, Stopped) == ([stop] if at_once else [])
    assert board.army(catapult).hindrance == (stop.hindrance if at_once else None)
    board.end_round(rest=HIT)

    assert board.heard(0, Stopped) == ([] if at_once else [stop])
    assert board.hps("D1") == [3]


def test_allies_cross_each_others_land_and_cities_and_take_none():
    board = agree(realms(), ALLIANCE)
    griffon = board.put(0, "D1", "griffon")

    board.move(griffon, "G1")

    assert board.where(griffon) == "G1"
    assert board.world.owners.count("1") == 6


def shared_tile():
    """Seats 0 and 1 are allies, and both stand on D2, beside seat 2's Knight."""
    board = agree(realms(), ALLIANCE)
    board.put(0, "D2", "pikeman")
    board.put(1, "D2", "archer")
    knight = board.put(2, "D3", "knight")
    for seat in (0, 1):
        board.do(EndTurn(), seat=seat)
    return board, knight


@pytest.mark.parametrize("with_truce", [False, True])
def test_allies_defend_a_tile_together_even_one_who_has_a_truce_with_the_attacker(with_truce):
    board, knight = shared_tile()
    if with_truce:
        agree(board, truce(), maker=2, reader=1)
    assert len(Survey(board.world, 2).enemy_units(board.tile("D2"))) == 2

    board.move(knight, "D2", seat=2)

    [fight] = board.heard(2, Fought)
    assert sorted(unit.owner for unit in fight.defenders.units) == [0, 1]


def test_a_truce_covers_a_city_whoever_is_in_it():
    board = agree(agree(realms(), ALLIANCE, 1, 2), truce())
    board.put(2, "G1", "pikeman")
    griffon = board.put(0, "D1", "griffon")

    with pytest.raises(Refusal, match="truce"):
        board.move(griffon, "G1")


@pytest.mark.parametrize(("deal", "seen"), [(truce(), []), (ALLIANCE, ["knight"])])
def test_only_an_alliance_shares_sight(deal, seen):
    board = realms(fog=True)
    board.put(2, "G3", "knight")

    assert agree(board, deal).seen(0, "G3") == seen


def test_breaking_costs_15_points_and_half_the_faith_and_takes_effect_next_round():
    board = agree(realms(), truce(9))
    board.civ(0, faith=41)
    knight, before = board.put(0, "D1", "knight"), DEITIES.scores(board.world)[0]

    board.do(BreakPact(1))

    assert board.heard(None, PactBroken)
    assert (DEITIES.scores(board.world)[0], board.civ(0).faith) == (before - 15, 21)
    with pytest.raises(Refusal, match="truce"):
        board.move(knight, "E1")
    board.end_round()
    board.move(knight, "E1")
    assert board.owner("E1") == 0


def test_a_pact_cannot_be_broken_out_of_turn():
    with pytest.raises(Refusal, match="not your turn"):
        agree(realms(), truce()).do(BreakPact(0), seat=1)


def test_an_oathbreaker_makes_no_pact_for_five_more_rounds():
    board = agree(realms(), truce(9))
    board.do(BreakPact(1))

    for _ in range(6):
        with pytest.raises(Refusal, match="before round 7"):
            board.do(MakeOffer(0, truce()), seat=2)
        board.end_round()

    assert agree(board, truce(), 2, 0).world.at_peace(0, 2)


def test_the_victim_is_warned_of_armies_that_will_be_enemies_next_round():
    board = agree(realms(), ALLIANCE)
    board.put(0, "F1", "knight")
    sentry = board.put(1, "F1", "pikeman")
    assert not Survey(board.world, 1).worst_threat(board.tile("G1"))

    board.do(BreakPact(1))
    board.do(EndTurn())
    board.do(SetStance(sentry, Stance.SENTRY), seat=1)

    assert Survey(board.world, 1).worst_threat(board.tile("G1"))


@pytest.mark.parametrize(
    ("place", "leaver"), [("G1", 0), ("B1", 1), ("D3", 0)], ids=["theirs", "ours", "neutral"]
)
def test_when_allies_part_the_owner_keeps_a_tile_or_else_the_betrayed(place, leaver):
    board = agree(realms(), ALLIANCE)
    armies = [board.put(seat, place, "knight") for seat in (0, 1)]

    board.do(BreakPact(1))
    board.end_round()

    assert board.where(armies[1 - leaver], 1 - leaver) == place
    assert board.where(armies[leaver], leaver) != place
    assert board.owner(board.where(armies[leaver], leaver)) == leaver


def test_allies_can_part_as_friends_by_a_truce():
    board = agree(realms(), ALLIANCE)
    guest = board.put(0, "G1", "knight")

    agree(board, truce())

    assert board.where(guest) != "G1"
    assert board.world.at_peace(0, 1)
    assert not board.civ(0).betrayals


def test_nobody_has_two_allies_and_teams_have_none():
    with pytest.raises(Refusal, match="one ally at most"):
        agree(realms(), ALLIANCE).do(MakeOffer(2, ALLIANCE))
    with pytest.raises(Refusal, match="your team is your alliance"):
        realms(teams=2).do(MakeOffer(1, ALLIANCE))


def test_the_last_two_stop_being_allies_and_cannot_ally_again():
    board = agree(realms(), ALLIANCE)
    board.world = DEITIES.resign(board.world, 2, None).state

    board.end_round()

    assert (board.world.pacts, board.world.winners) == ((), None)
    with pytest.raises(Refusal, match="last two"):
        board.do(MakeOffer(1, ALLIANCE))


def test_with_the_option_the_last_two_win_together_once_allied_for_five_rounds():
    board = agree(realms(allies_share=True), ALLIANCE)
    board.world = DEITIES.resign(board.world, 2, None).state

    while board.world.winners is None:
        board.end_round()

    assert (board.world.winners, board.world.round) == ((0, 1), 6)


@pytest.mark.parametrize(("allied_in", "winners"), [(1, (0, 1)), (2, (1,))])
def test_a_late_ally_does_not_share_a_win_on_points(allied_in, winners):
    board = realms(allies_share=True, rounds=6)
    board.town("G1", citizens=9, food=99)
    while board.world.winners is None:
        if board.world.round == allied_in:
            agree(board, ALLIANCE)
        board.end_round()

    assert board.world.winners == winners


def test_nobody_can_strike_and_then_accept_the_victims_offer_of_peace():
    board = realms()
    knight = board.put(0, "C1", "knight")
    board.put(1, "D1", "militia")
    board.do(MakeOffer(0, truce()), seat=1)

    board.move(knight, "D1")

    assert board.heard(1, OfferClosed)
    with pytest.raises(Refusal, match="No such offer"):
        board.do(Accept(1, truce()))
