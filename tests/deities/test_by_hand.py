from collections import Counter
from random import Random

import pytest

from rules.antares.model import hexes
from rules.antares.model.actions import (
    ArmPlan,
    Intent,
    Pass,
    Plan,
    Priority,
    SetPriority,
    SetStanding,
    StandingReaction,
)
from rules.antares.model.battlefield import Ground
from rules.antares.model.events import Acted
from rules.core.delegation import Battles, Delegate, Delegation, HandOver, Retreat
from rules.core.dice import CommittedDice
from rules.core.refusal import Reason, Refusal
from rules.core.ruleset import RulesetId
from rules.deities.campaign import conversion
from rules.deities.campaign.scenery import battlefield_for
from rules.deities.game import DEITIES
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import Agree, EndTurn, OrderReason, SetReserve, Victim
from rules.deities.model.armies import WILD
from rules.deities.model.cities import Holding
from rules.deities.model.engagement import Method
from rules.deities.model.events import Engaged, Fought, Routed, Skirmished
from rules.deities.model.ruleset import RULESETS
from rules.deities.model.units import Unit
from rules.siege.battle.actions import Assign
from tests.deities.diagram import RULES, Board
from tests.harness.editions import add_edition
from tests.harness.scripting import refused
from tests.tools import agreement

FIELD = "C0 G G G G G C1"


def field(ours="militia", theirs="militia", diagram=FIELD, at="D1", battles="dice", **terms):
    board = Board(diagram, battles=Method(battles), **terms)
    for seat in board.world.living:
        board.civ(seat, delegation=Delegation(Battles.NONE))
    board.put(0, "C1", ours)
    board.put(1, at, theirs)
    return board


def asked(board):
    return [(decision.seat, decision.kind) for decision in DEITIES.pending(board.world)]


def choices(board, seat):
    return list(DEITIES.choices(DEITIES.view(board.world, seat), seat))


def fight_on(board):
    """Each side gives its highest die to its first free unit, against the first enemy."""
    while (battle := board.world.battle.dice).winner is None:
        ours, theirs = battle.sides[battle.turn], battle.sides[1 - battle.turn]
        unit = next(n for n, unit in enumerate(ours.units) if unit.ready)
        target = next(n for n, unit in enumerate(theirs.units) if unit.alive)
        board.do(Assign(ours.hand[0], unit, target), seat=asked(board)[0][0])


pytestmark = pytest.mark.usefixtures("any_battle_matters")


@pytest.fixture
def always_by_hand(monkeypatch):
    add_edition(monkeypatch, "deities", "foregone = 1\nforegone_samples = 1")


@pytest.mark.parametrize(
    ("unit", "bonus", "profile"),
    [
        (Unit(RULES.sheet("militia")), 0, (0, 3, 1, None)),
        (Unit(RULES.sheet("knight"), hp=4, level=4), 0, (1, 4, 2, None)),
        (Unit(RULES.sheet("pikeman")), 25, (0, 5, 1, None)),
        (Unit(RULES.sheet("militia")), 50, (0, 5, 1, None)),
        (Unit(RULES.sheet("hearth-guard")), 50, (0, 6, 1, None)),
        (Unit(RULES.sheet("holy-virgin")), 0, (0, 3, 1, "heal")),
        (Unit(RULES.sheet("good-deity")), 0, (2, 5, 1, "heal")),
        (Unit(RULES.sheet("necromancer")), 0, (0, 3, 1, "extra-wound")),
        (Unit(RULES.sheet("evil-deity")), 0, (4, 5, 1, "extra-wound")),
        (Unit(RULES.sheet("catapult")), 0, (3, 3, 1, "extra-wound")),
    ],
)
def test_a_unit_as_siege_knows_it_in_the_third_edition(unit, bonus, profile):
    card = conversion.dice_profile(RULESETS[RulesetId(3)], unit, bonus)

    assert (card.attack, card.defense, card.life, card.special) == profile


def test_the_turn_waits_for_the_battle():
    board = field()
    board.put(0, "A1", "knight")

    board.move(1, "D1", 2, 1)

    assert asked(board) == [(0, "assign")]
    for order in (Retreat(None), Pass()):
        with refused(Reason.NOT_ASKED):
            board.do(order)
    with refused(Reason.NOT_NOW):
        board.do(EndTurn())
    with refused(Reason.NOT_NOW):
        board.move(2, "B1")


def test_a_kill_brings_a_level_and_the_winner_moves_in():
    board = field()
    board.move(1, "D1", 3, 1)

    fight_on(board)
    board.do(Retreat(None), seat=1)

    assert [(unit.level, unit.hp, unit.spent) for unit in board.units("D1")] == [(4, 3, True)]
    assert (board.owner("D1"), asked(board)) == (0, [(0, "round 1")])


def test_a_survivor_can_gain_morale():
    board = field()
    board.move(1, "D1", 3, 1)

    board.do(Assign(3, 0, 0), 2)

    assert board.units("C1")[0].morale == 2


def test_survivors_lose_one_hp_a_wound(always_by_hand):
    board = Board(FIELD, battles=Method.DICE)
    board.put(0, "C1", "militia")
    board.put(1, "D1", "pikeman", hp=5, level=5)
    board.move(1, "D1", 5, 1)

    fight_on(board)

    assert board.hps("D1") == [4]


def test_the_loser_retreats_by_sieges_rule_and_gives_up_its_city(always_by_hand):
    board = field(diagram="C0 G G C1 G C1\nG G G W G G")
    board.put(0, "E2", "militia")
    board.move(1, "D1", 2, 1)

    fight_on(board)

    # Of the five tiles around, C1 and E2 hold enemies and D2 is water.
    assert choices(board, 1) == [Retreat(board.tile("E1")), Retreat(board.tile("C2"))]
    with refused(OrderReason.NO_WAY):
        board.do(Retreat(board.tile("D2")), seat=1)
    board.do(Retreat(board.tile("E1")), seat=1)
    assert (board.where(1), board.where(1, seat=1), board.town("D1").owner) == ("D1", "E1", 0)


def test_while_a_retreat_is_awaited_each_side_is_told_so():
    board = field()
    board.move(1, "D1", 1, 2)
    fight_on(board)

    for seat, told in enumerate(["Choose where to retreat", "Your opponent must retreat"]):
        with pytest.raises(Refusal, match=told):
            board.do(Agree(skirmish=False), seat=seat)


def test_a_beaten_attacker_retreats_too():
    board = field()
    board.move(1, "D1", 1, 2)

    fight_on(board)
    board.do(Retreat(board.tile("C1")))

    assert (board.where(1), board.where(1, seat=1)) == ("C1", "D1")


def test_units_that_cannot_move_die_in_a_retreat(always_by_hand):
    board = field("2 knight", "hearth-guard, 3 militia")
    board.move(1, "D1", 2, 2, 1, 1, 1, 1)
    fight_on(board)

    board.do(Retreat(board.tile("E1")), seat=1)

    assert board.types("E1") == ["militia"] * 3
    assert board.heard(None, Routed)[0].lost == ("hearth-guard",)


def test_those_that_find_no_room_or_no_retreat_are_destroyed(always_by_hand):
    for crowd, left in ((11, ["knight"]), (12, [])):
        board = field("3 militia", "knight, militia")
        board.put(1, "E1", f"{crowd} pikeman")
        board.move(1, "D1", 2, 2, 2, 1, 1)
        fight_on(board)

        board.do(choices(board, 1)[0], seat=1)

        assert board.types("E1") == [*left, *["pikeman"] * crowd]
        assert board.types("D1") == ["militia"] * 2, "the Knight's 1 has destroyed one"


def test_a_retreat_that_meets_a_hidden_enemy_must_go_elsewhere():
    board = field()
    board.put(0, "E1", "giant-bat")
    board.move(1, "D1", 2, 1)
    fight_on(board)
    assert choices(board, 1) == [Retreat(board.tile("E1"))]

    board.do(Retreat(board.tile("E1")), seat=1)

    assert choices(board, 1) == [Retreat(None)]


@pytest.mark.parametrize(("die", "survivors"), [(2, ["militia", "settler"]), (3, [])])
def test_noncombat_units_roll_no_die_and_share_their_sides_fate(always_by_hand, die, survivors):
    board = field(theirs="militia, settler")
    board.move(1, "D1", die, 1)
    assert board.dice.sides == [6, 6]
    fight_on(board)

    board.do(choices(board, 1)[0], seat=1)

    assert board.types("E1") == survivors


def test_an_air_army_wins_but_takes_no_city(always_by_hand):
    board = field("giant-bat", diagram="C0 G G C1 G C1")
    board.move(1, "D1", 2, 1)
    fight_on(board)

    board.do(Retreat(board.tile("E1")), seat=1)

    assert (board.where(1), board.town("D1").owner) == ("C1", 1)


@pytest.mark.parametrize(("ours", "theirs"), [("4 knight", "militia"), ("militia", "4 knight")])
def test_a_foregone_battle_goes_by_ranks(ours, theirs):
    board = field(ours, theirs)

    board.move(1, "D1")

    assert (board.world.battle, board.heard(0, Fought)[0].method) == (None, "ranks")


def test_wild_demons_bombardments_and_assassinations_go_by_ranks(always_by_hand):
    board = field("catapult")
    board.put(0, "C1", "assassin")
    board.put(0, "C1", "demon")
    board.put(WILD, "B1", "demon")

    board.use(1, Ability.BOMBARD, at="D1")
    board.use(2, Ability.ASSASSINATE, at="D1", victim=Victim("militia", 3, 3, 1))
    board.move(3, "B1")

    assert (board.world.battle, board.heard(0, Fought)[0].method) == (None, "ranks")


def test_sealed_orders_go_on_after_the_battle():
    board = field(sealed=True)
    board.put(1, "G1", "pikeman")
    board.move(1, "D1")
    board.move(2, "F1", seat=1)
    board.end_round(3, 1)
    assert (asked(board), board.where(2, seat=1)) == ([(0, "assign")], "G1")

    fight_on(board)
    board.do(Retreat(None), seat=1)

    assert (board.where(2, seat=1), board.world.round) == ("F1", 2)


def test_under_fog_a_battle_is_seen_only_by_those_who_see_its_tile():
    board = field(diagram="C0 G G G G C1 G G G C2 C3", sides="good evil good evil", fog=True)
    board.put(2, "F1", "militia")

    board.move(1, "D1", 2, 1)

    for seat, sees in {0: True, 1: True, 2: True, 3: False, None: False}.items():
        assert (DEITIES.view(board.world, seat).world.battle is not None) == sees
        assert bool(board.heard(seat, Engaged)) == sees
    board.do(Assign(2, 0, 0))
    assert board.heard(3) == board.heard(None) == []


def test_a_battle_is_called_off_when_one_of_its_players_resigns():
    board = field(diagram="C0 G G G G C1 C2", sides="good evil good")
    board.move(1, "D1", 2, 1)

    board.world = DEITIES.resign(board.world, 1, CommittedDice("any")).state

    assert asked(board) == [(0, "round 1")]


def test_either_player_hands_a_battle_to_the_computer():
    for action in (HandOver(), Delegate(Delegation(Battles.ALL))):
        board = field()
        board.move(1, "D1", 2, 1)

        board.do(action, seat=1)
        board.do(Assign(2, 0, 0))

        assert [(d.seat, d.delegated) for d in DEITIES.pending(board.world)] == [(1, True)]


def skirmish(*answers, **armies):
    board = field(battles="skirmish", **armies)
    board.move(1, "D1")
    for seat, answer in enumerate(answers):
        board.do(Agree(answer), 1, 1, 2, 1, seat=seat)
    return board


@pytest.mark.parametrize("answers", [(False,), (True, False)])
def test_without_both_players_consent_a_skirmish_is_dice(answers):
    battle = skirmish(*answers).world.battle

    assert (battle.skirmish, len(battle.dice.sides)) == (None, 2)


def test_in_a_skirmish_a_unit_is_a_squad_of_hp_models_with_a_weapon_from_its_attack_type(
    always_by_hand,
):
    table = skirmish(True, True, ours="knight, archer, catapult, settler").world.battle.skirmish

    squads = {unit.type: (unit.models, unit.profile.range) for unit in table.side(0)}
    assert squads == {"knight": (3, 12), "archer": (3, 24), "catapult": (3, 36)}


def test_a_skirmish_is_a_meeting_of_three_game_turns_and_the_defender_holds_a_draw():
    board = skirmish(True, True)

    while asked(board)[0][1] == "action":
        board.do(Pass(), 1, 2, 1, seat=asked(board)[0][0])

    table = board.world.battle.skirmish
    assert (table.scenario, table.game_turn, table.winners) == ("meeting", 3, ())
    assert asked(board) == [(0, "retreat")]


def test_standing_reactions_in_a_skirmish_stay_secret():
    board = skirmish(True, True)
    before = DEITIES.view(board.world, 0)

    board.do(SetStanding(None, StandingReaction.ASK), seat=1)

    assert (DEITIES.view(board.world, 0), board.heard(0), board.heard(None)) == (before, [], [])
    assert board.heard(1, Skirmished)


def test_a_plan_in_a_skirmish_is_secret_and_its_move_is_not():
    board = skirmish(True, True)
    [(seat, _)], before = asked(board), DEITIES.view(board.world, None)

    board.do(ArmPlan(Plan(intents=(Intent.ADVANCE,)), (1, 0)), seat=seat)
    assert (DEITIES.view(board.world, None), board.heard(1 - seat)) == (before, [])
    board.do(DEITIES.planned(board.world, seat), seat=seat)

    [public] = board.heard(1 - seat, Skirmished)
    assert isinstance(public.events[0], Acted)
    assert len(board.heard(seat, Skirmished)) == 2


def test_whoever_takes_a_computers_seat_gets_its_skirmish_and_a_persons_reactions():
    board = skirmish(True, True)
    standing = [SetStanding(None, StandingReaction.COVER), SetPriority(Priority.SECOND)]
    for order in (*DEITIES.presets(board.world, computer=True), *standing):
        board.do(order, seat=1)
    assert board.world.battle.command.handed == (False, True)

    for order in DEITIES.presets(board.world, computer=False):
        assert DEITIES.is_standing(order)
        board.do(order, seat=1)

    assert board.world.battle == skirmish(True, True).world.battle
    assert all(map(DEITIES.is_standing, [*standing, SetReserve(40)]))


def test_a_hint_in_a_skirmish_answers_what_is_asked():
    board = skirmish(True, True)
    [(seat, _)] = asked(board)
    board.do(SetStanding(None, StandingReaction.ASK), seat=seat)

    assert DEITIES.advice(DEITIES.view(board.world, seat), seat, Random(0)) in choices(board, seat)


def test_the_table_is_drawn_from_the_tiles_terrain():
    counts = {t: Counter(battlefield_for(t, walled=False, seed=1).ground) for t in "GPDWC"}
    walled = battlefield_for("C", walled=True, seed=1)

    assert counts["P"][Ground.WOODS] > counts["G"][Ground.WOODS] > counts["D"][Ground.WOODS]
    assert set(counts["W"]) == {Ground.OPEN}
    assert counts["C"][Ground.BUILDING]
    assert Counter(walled.ground)[Ground.RUINS] > counts["C"][Ground.RUINS]
    assert not any(walled.gives_cover(at) for at in hexes.HEXES[: hexes.COLUMNS])


@pytest.mark.parametrize("battles", ["dice", "skirmish"])
@pytest.mark.parametrize("seed", range(25))
def test_no_unit_is_created_or_lost_in_a_conversion(always_by_hand, battles, seed):
    rng, dice = Random(seed), CommittedDice(str(seed))
    board = Board("C0 G G G G C1\nG G G C1 G G\nG G W W G G", battles=Method(battles))
    board.town("D2", holdings=(Holding.CITY_WALLS,) * (seed % 2))
    walkers = [id_ for id_, kind in RULES.units.items() if kind.movement and not kind.flying]
    board.put(0, "C2", ["knight", *rng.choices(walkers, k=rng.randrange(12))], hp=4, level=5)
    for unit in ["pikeman", *rng.choices(list(RULES.units), k=rng.randrange(12))]:
        board.put(1, "D2", [unit], hp=rng.randint(1, 3))
    before = {(a.owner, u.id): u for a in board.world.armies.values() for u in a.units}
    board.move(1, "D2")
    fielded, dead = 0, Counter()

    while battle := board.world.battle:
        if battle.dice and not fielded:
            fielded = sum(len(side.units) for side in battle.dice.sides)
        fielded = fielded or (len(battle.skirmish.units) if battle.skirmish else 0)
        seat, kind = asked(board)[0]
        view = DEITIES.view(board.world, seat)
        action = Agree(True) if kind == "agree" else DEITIES.computers["normal"](view, seat, rng)
        step = DEITIES.apply(board.world, seat, action, dice)
        board.world, board.news = step.state, step.events
        for report in board.heard(0, Fought):
            dead.update(u.type for p in (report.attackers, report.defenders) for u in p.fallen)
        dead.update(unit for routed in board.heard(0, Routed) for unit in routed.lost)

    after = [((a.owner, u.id), u) for a in board.world.armies.values() for u in a.units]
    assert fielded == sum(unit.kind.style != "noncombat" for unit in before.values())
    assert len(dict(after)) == len(after)
    assert all(u.type == before[key].type and 1 <= u.hp <= before[key].hp for key, u in after)
    assert dead + Counter(u.type for _, u in after) == Counter(u.type for u in before.values())


def test_dice_and_skirmishes_agree_with_ranks_on_who_is_stronger():
    """A small sample of what `make agreement` measures."""
    pairs = [agreement.any_pair(number) for number in range(20)]
    by_ranks = [agreement.by_ranks(pair) for pair in pairs]

    for method in (agreement.by_dice, agreement.by_skirmish):
        rates = [method(pair, seed, 1) for seed, pair in enumerate(pairs)]
        assert agreement.spearman(rates, by_ranks) >= 0.7
