"""Battles by hand: which are fought, what units are in them, and what faith does there."""

from fractions import Fraction
from random import Random

import pytest
from msgspec.structs import replace

from bot.chat.games.deities import previews
from bot.registry import GAMES
from render.deities.artist import ARTIST
from rules.antares.model.events import Volley
from rules.antares.turn import combat
from rules.antares.turn.play import Play
from rules.core.delegation import Battles, Delegation
from rules.core.dice import CommittedDice, ScriptedDice
from rules.core.ruleset import RulesetId
from rules.deities.abilities.records import MIRACLES
from rules.deities.campaign import conversion, miracles
from rules.deities.campaign.scenery import battlefield_for
from rules.deities.game import DEITIES
from rules.deities.model.actions import Agree, Destination, Send
from rules.deities.model.engagement import Method
from rules.deities.model.events import Fought, Stopped
from rules.deities.model.hindrances import Why
from rules.deities.model.kinds import Kind, Side
from rules.deities.model.units import Unit
from rules.deities.world.survey import Survey
from rules.siege.battle import sequence as siege
from rules.siege.battle.actions import Assign
from rules.siege.battle.choices import choices
from rules.siege.battle.solver import Solver
from tests.deities.diagram import RULES, Board, unit_types
from tests.deities.test_by_hand import field, fight_on
from tests.harness.editions import add_edition
from tests.released.play import desk_at

NAMES = ["Ann", "Bob"]
WALL = Kind("Wall", Side.NEUTRAL, attack=0, defense=5, heal_rate=0, movement=2)
UNARMED = [*(id_ for id_, kind in RULES.units.items() if not kind.attack), WALL]


@pytest.fixture
def never_foregone(monkeypatch, any_battle_matters):
    add_edition(monkeypatch, "deities", "foregone = 1\nforegone_samples = 1")


def units(text):
    return [Unit(RULES.sheet(each)) for each in unit_types(text)]


def cards(board, side):
    return [unit.profile for unit in board.world.battle.dice.sides[side].units]


def offer(board):
    return previews.destination(Survey(board.world, 0), board.army(1), board.tile("D1"))


@pytest.mark.parametrize(
    ("army", "bonus", "card"),
    [
        ("militia", 0, (1, 4, 1, 1)),
        ("pikeman", 0, (1, 6, 1, 2)),
        ("pikeman", 50, (1, 8, 1, 3)),
        ("archer", 0, (2, 4, 1, 2)),
        ("archer, pikeman", 0, (2, 8, 1, 2)),
        ("knight", 0, (3, 6, 1, 3)),
        ("catapult", 0, (6, 4, 1, 6)),
        ("good-deity", 0, (5, 8, 2, 5)),
        ("evil-deity", 0, (8, 7, 3, 6)),
    ],
)
def test_attack_defense_life_and_weight_follow_the_rulebook(army, bonus, card):
    first = conversion.dice_armies(RULES, ([], units(army)), bonus)[1][0]

    assert (first.attack, first.defense, first.life, first.weight) == card


def test_a_knights_die_counts_three_times(never_foregone):
    board = field("knight", "2 militia")
    board.move(1, "D1", 2, 1, 1)

    board.do(Assign(2, 0, 0))

    assert board.world.battle.dice.sides[0].total == 6


@pytest.mark.parametrize("unarmed", UNARMED, ids=lambda each: getattr(each, "name", each))
def test_a_unit_with_no_attack_harms_nobody(unarmed):
    armies = [Unit(RULES.sheet(unarmed), morale=3), *units("knight")], units("militia")
    battle = siege.begin(
        RULES.siege, conversion.dice_armies(RULES, armies, 0), 0, ScriptedDice([6, 6, 6])
    ).state
    table = conversion.new_skirmish(
        RULES, armies, battlefield_for("W", walled=False, seed=0), (0, 1)
    )
    (ours, _), [theirs] = table.side(0), table.side(1)

    assert siege.resolve(battle, Assign(6, 0, 0), None).state.sides[1] == battle.sides[1]
    for fight in (combat.firefight, combat.close_combat):
        play = Play(table, CommittedDice("any"))
        fight(play, theirs, ours)
        rolled = [e.unit.letter for e in play.events if isinstance(e, Volley) and e.hits.dice]
        assert rolled == [theirs.id]


def test_a_side_with_only_unarmed_units_left_loses_whatever_its_dice(never_foregone):
    board = field("knight", "knight, sky-barge")
    board.move(1, "D1", 3, 6, 6)

    board.do(Assign(3, 0, 0))

    assert board.heard(0, Fought)[0].winner == 0


def test_and_so_it_does_in_a_skirmish():
    armies = units("militia"), units("hearth-guard")
    table = conversion.new_skirmish(
        RULES, armies, battlefield_for("W", walled=False, seed=0), (0, 1)
    )

    assert conversion.skirmish_winner(replace(table, winners=(1,))) == 0


def _minimax(battle):
    if battle.winner is not None:
        return Fraction(battle.winner == 0)
    values = (_minimax(siege.resolve(battle, action, None).state) for action in choices(battle))
    return (min if battle.turn else max)(values)


def test_the_solver_knows_weights_and_unarmed_units():
    kinds = units("militia, pikeman, archer, knight, catapult, good-deity, hearth-guard, druid")
    for seed in range(150):
        rng = Random(seed)
        armies = tuple([rng.choice(kinds[:6]), rng.choice(kinds)] for _ in range(2))
        profiles = conversion.dice_armies(RULES, armies, 0)
        battle = siege.begin(RULES.siege, profiles, 0, CommittedDice(str(seed))).state

        assert Solver().solve(battle) == _minimax(battle)


@pytest.mark.parametrize(
    ("ours", "theirs", "ground", "by_hand"),
    [
        ("knight", "knight", "G", False),
        ("knight", "knight", "C1", True),
        ("knight", "knight", "S1", True),
        ("knight", "knight", "X", True),
        ("good-deity", "2 knight", "G", True),
        ("3 knight", "2 knight", "G", False),
        ("3 knight", "3 knight", "G", True),
        ("sky-barge", "knight", "C1", False),
        ("militia", "archer", "C1", False),
        ("4 knight", "2 hearth-guard, militia", "C1", False),
    ],
)
def test_only_a_battle_that_matters_is_fought_by_hand_and_its_button_says_so(
    monkeypatch, ours, theirs, ground, by_hand
):
    add_edition(monkeypatch, "deities", "foregone = 1\nforegone_samples = 1")
    board = field(ours, theirs, f"C0 G G {ground} G G C1")
    label = offer(board).label

    board.move(1, "D1")

    assert (board.world.battle is not None) == by_hand
    assert label.endswith("with dice" if by_hand else "by ranks")


def test_every_miracle_of_a_battle_works_by_hand():
    assert {*miracles.WORKS, *miracles.AFTERWARDS} == set(MIRACLES)


@pytest.mark.parametrize(
    ("faith", "reserve", "left", "weight"), [(9, 0, 9, 3), (50, 35, 40, 4), (50, 0, 30, 5)]
)
def test_heal_is_paid_for_as_the_battle_opens_and_spares_the_reserve(
    never_foregone, faith, reserve, left, weight
):
    board = field("knight, holy-virgin", "2 knight")
    board.civ(0, faith=faith, reserve=reserve)

    board.move(1, "D1", 1, 1, 1, 1)
    assert (board.world.civs[0].faith, cards(board, 0)[0].weight) == (left, weight)
    fight_on(board)

    assert (board.world.civs[0].faith, board.hps("C1")) == (left, [3, 3])
    assert len(board.heard(None, Fought)[0].attackers.miracles) == (faith - left) // 10


def test_purify_takes_morale_and_spares_the_last_hp(never_foregone):
    board = Board("C0 G G G G G C1", battles=Method.SKIRMISH)
    board.put(0, "C1", "good-deity", morale=3)
    board.put(1, "D1", "demon, pikeman")
    board.put(1, "D1", "zombie", hp=2)
    board.civ(0, faith=60)
    board.move(1, "D1")

    for seat in range(2):
        board.do(Agree(skirmish=True), 1, 1, 2, 1, seat=seat)

    models = {unit.type: unit.models for unit in board.world.battle.skirmish.side(1)}
    assert (models, board.world.civs[0].faith) == ({"demon": 1, "zombie": 1, "pikeman": 3}, 10)


@pytest.mark.parametrize(
    ("dice", "reserve", "risen"),
    [((5, 4, 1, 1), 0, 1), ((5, 4, 1, 1), 30, 0), ((2, 2, 1, 1), 0, 0)],
)
def test_the_winner_raises_one_undead_for_each_corpse_and_none_before(
    never_foregone, dice, reserve, risen
):
    """Only the Pikeman's 5 reaches a Defense. A Skeleton costs 25 faith."""
    board = field("pikeman, necromancer", "2 pikeman", sides="evil good")
    board.civ(0, faith=50, reserve=reserve)
    board.move(1, "D1", *dice)
    assert [card.id for card in cards(board, 0)] == ["pikeman", "necromancer"]
    assert board.world.civs[0].faith == 50

    fight_on(board)

    assert board.world.battle.loser == 1
    assert board.types("C1").count("skeleton") == risen
    assert board.world.civs[0].faith == 50 - 25 * risen


def test_the_loser_raises_nobody(never_foregone):
    board = field("pikeman, necromancer", "2 pikeman", sides="evil good")
    board.civ(0, faith=50)
    board.move(1, "D1", 1, 1, 5, 4)

    fight_on(board)

    assert (board.types("C1"), board.world.civs[0].faith) == (["necromancer"], 50)


def test_the_button_counts_and_names_ones_own_miracles_and_keeps_the_enemys_faith_secret(
    never_foregone,
):
    def shown(ours, theirs):
        board = field("2 knight, holy-virgin", "3 knight, necromancer")
        board.civ(0, faith=ours)
        board.civ(1, faith=theirs)
        return previews.attack_odds(Survey(board.world, 0), board.army(1), board.tile("D1"))

    assert shown(20, 0) == shown(20, 200)
    assert shown(20, 0).miracles == "2× Heal (20 faith)"
    assert shown(20, 0).chance > shown(0, 0).chance + 0.1, "twice the error of a count"


@pytest.mark.parametrize("seed", range(12))
def test_miracles_and_unarmed_units_are_played_and_told_to_the_end(never_foregone, seed):
    rng, dice = Random(seed), CommittedDice(str(seed))
    board = Board("C0 G G C1 G C1\nG G G G G G", battles=Method.SKIRMISH, sides="evil good")
    ours = ("evil-deity, sky-barge", "necromancer, demon, druid")[seed // 2 % 2]
    board.put(0, "C1", ours, morale=1 + seed % 3)
    board.put(1, "D1", "good-deity, hearth-guard, knight, druid", morale=1 + seed // 2 % 3)
    for seat in range(2):
        board.civ(seat, faith=90, delegation=Delegation(Battles.NONE))
    board.move(1, "D1")
    world, player = board.world, DEITIES.computers[("hard", "random", "easy")[seed % 3]]

    while world.battle:
        [asked, *_] = DEITIES.pending(world)
        GAMES["deities"].controls.follow(desk_at(DEITIES, world, asked.seat), ())
        action = player(DEITIES.view(world, asked.seat), asked.seat, rng)
        action = Agree(skirmish=seed % 2 == 0) if asked.kind == "agree" else action
        step = DEITIES.apply(world, asked.seat, action, dice)
        world = step.state
        ARTIST.narrate(DEITIES.view(world, 0), DEITIES.view_events(step.events, 0), NAMES)

    assert all(0 < unit.hp <= unit.level for army in world.armies.values() for unit in army.units)
    assert 0 <= world.civs[1].faith < 90
    undead = [unit.type for unit in world.units_of(0) if unit.kind.undead]
    assert world.civs[0].faith == 90 - 25 * undead.count("skeleton") - 35 * undead.count("zombie")


def test_everybody_who_watches_is_told_of_a_miracle(never_foregone):
    board = field("knight, holy-virgin", "2 knight")
    board.civ(0, faith=10)

    board.move(1, "D1")

    view, news = DEITIES.view(board.world, None), DEITIES.view_events(board.news, None)
    told = "\n".join(ARTIST.narrate(view, news, NAMES))
    assert "Holy Virgin works Heal (10 faith). Its side fights with 1 HP more each." in told
    assert "Ann works Heal." in ARTIST.draw(view, news, NAMES).alt_text


@pytest.mark.parametrize("edition", [3, 4])
def test_a_battle_stops_the_armies_that_were_sent_with_its_attacker(edition):
    board = Board("C0 W W W C1\nG G G G G\nW G W W W", battles=Method.DICE)
    board.world.ruleset = RulesetId(edition)
    board.put(0, "B3", "3 knight")
    board.put(0, "A2", "knight")
    board.put(1, "C2", "3 assassin")

    board.do(Send((1, 2), Destination(board.tile("D2"))))

    stopped = [
        stop.army for stop in board.heard(0, Stopped) if stop.hindrance.why is Why.BATTLE_BEGAN
    ]
    assert board.world.battle is not None
    waits = board.army(2) is not None and board.where(2) == "A2"
    assert (stopped, waits) == (([2], True) if edition == 4 else ([], False))
