import pytest

from rules.deities.model.abilities import Ability
from rules.deities.model.actions import Buy, Design, OrderReason
from rules.deities.model.cities import Holding
from rules.deities.model.kinds import Side, Style, Trait
from rules.deities.orders.designing import draft
from rules.deities.world.survey import Survey
from tests.deities.diagram import RULES, Board
from tests.harness.scripting import refused

# Attack, Defense, Heal Rate and Movement from the designer's table, and the rulebook's cost.
TABLE = {
    "airship": (4, 1, 0, 5, 22),
    "archer": (2, 1, 1, 1, 8),
    "catapult": (6, 1, 0, 1, 15),
    "militia": (1, 1, 1, 1, 7),
    "pikeman": (1, 3, 1, 1, 9),
    "settler": (0, 1, 1, 1, 9),
    "assassin": (4, 2, 0, 2, 20),
    "evil-deity": (8, 4, 1, 3, 35),
    "demon": (6, 3, 1, 1, 14),
    "dragon": (4, 4, 1, 5, 23),
    "giant-bat": (1, 1, 1, 3, 13),
    "necromancer": (1, 1, 0, 1, 10),
    "slave": (0, 1, 0, 1, 6),
    "archon": (3, 5, 1, 2, 27),
    "blessed-mother": (1, 1, 1, 2, 13),
    "good-deity": (5, 5, 2, 2, 35),
    "griffon": (3, 4, 2, 5, 23),
    "hearth-guard": (0, 5, 1, 0, 11),
    "holy-virgin": (1, 1, 1, 2, 12),
    "knight": (3, 3, 1, 2, 13),
}
ADDED = {
    "skeleton": (2, 1, 0, 1),
    "zombie": (2, 3, 0, 1),
    "druid": (0, 1, 1, 1),
    "sky-barge": (0, 1, 0, 3),
}


def those(test):
    return {id_ for id_, kind in RULES.units.items() if test(kind)}


@pytest.mark.parametrize(("id_", "row"), (TABLE | ADDED).items())
def test_a_unit_has_its_statistics_and_costs_the_sum_of_its_abilities(id_, row):
    kind = RULES.units[id_]

    cost = RULES.costs.of(kind)
    assert (kind.attack, kind.defense, kind.heal_rate, kind.movement, cost)[: len(row)] == row


def test_the_specials_column():
    assert set(RULES.units) == set(TABLE | ADDED)
    assert those(lambda k: k.advanced) == {
        "airship",
        "catapult",
        "assassin",
        "dragon",
        "griffon",
        "hearth-guard",
    }
    assert those(lambda k: k.flying) == {
        "airship",
        "evil-deity",
        "dragon",
        "giant-bat",
        "griffon",
        "sky-barge",
    }
    assert those(lambda k: k.style is Style.RANGED) == {"archer", "necromancer", "blessed-mother"}
    assert those(lambda k: k.style is Style.NONCOMBAT) == {"settler", "slave"}
    assert those(lambda k: Trait.STEALTH in k.traits) == {"assassin", "giant-bat"}


def test_the_faith_costs():
    assert RULES.faith == {
        "consecrate": 200,
        "animate-skeleton": 25,
        "animate-zombie": 35,
        "heal": 10,
        "purify": 25,
        "capture-slave": 10,
        "close-demonic-gateway": 25,
        "create-demon-gateway": 200,
        "free-slaves": 35,
        "infect-city": 75,
        "infest-slave": 30,
        "summon-archon": 50,
        "virgin-birth": 40,
    }


@pytest.mark.parametrize(
    ("id_", "morale", "gained"),
    [
        ("holy-virgin", 1, "heal virgin-birth"),
        ("blessed-mother", 1, "heal"),
        ("good-deity", 2, "morale-bonus fast-healing bounty free-slaves"),
        ("good-deity", 3, "purify summon-archon consecrate"),
        ("necromancer", 1, "animate-skeleton capture-slave sacrifice-slave infest-slave"),
        ("evil-deity", 1, "animate-skeleton capture-slave sacrifice-slave"),
        ("evil-deity", 2, "animate-zombie morale-bonus"),
        ("evil-deity", 3, "infect-city create-demon-gateway"),
        ("evil-deity", 4, ""),
        ("knight", 3, ""),
    ],
)
def test_what_faith_manipulation_does_depends_on_morale_and_side(id_, morale, gained):
    now, before = (set(RULES.sheet(id_).abilities(m)) for m in (morale, morale - 1))

    assert now - before == set(gained.split())


def design(board, attack=2, defense=1, heal=0, movement=1, style=Style.MELEE, traits=(), name=""):
    return draft(Survey(board.world, 0), style, attack, defense, heal, movement, traits, name)


def test_a_design_is_costed_from_the_table_and_can_be_made_by_its_designer_alone():
    board = Board(designs=True)
    kind = design(board, 2, 1, 1, 2, Style.RANGED, [Trait.STEALTH], "Night Owl")
    board.do(Design(kind))
    board.civ(0, mana=14)
    board.civ(1, mana=99)

    board.do(Buy(board.tile("A1"), kind))

    assert (RULES.costs.of(kind), kind.advanced) == (4 + 2 + 1 + 3 + 4, False)
    assert board.types("A1") == [kind]
    board.world.turn = 1
    with refused(OrderReason.CANNOT_BUILD):
        board.do(Buy(board.tile("I1"), kind), seat=1)


@pytest.mark.parametrize(
    ("numbers", "advanced"), [((3, 5, 1, 1), False), ((3, 5, 2, 1), True), ((4, 1, 0, 1), True)]
)
def test_a_design_with_attack_over_3_or_costing_over_15_is_advanced(numbers, advanced):
    assert design(Board(designs=True), *numbers).advanced is advanced


@pytest.mark.parametrize(
    "fault",
    [
        {"attack": 7},
        {"defense": 0},
        {"defense": 6},
        {"heal": 3},
        {"movement": 4},
        {"name": "Knight"},
        {"name": "@everyone"},
        {"name": Holding.TEMPLE},
    ],
    ids=str,
)
def test_a_design_keeps_to_the_limits(fault):
    with refused(OrderReason.BAD_DESIGN):
        design(Board(designs=True), **fault)


def test_designs_are_an_option_and_at_most_five():
    with refused(OrderReason.BAD_DESIGN):
        design(Board())
    board = Board(designs=True)
    for _ in range(5):
        board.do(Design(design(board)))
    with refused(OrderReason.LIMIT):
        design(board)


def test_a_designed_faith_manipulator_is_of_its_civilizations_side():
    kind = design(Board(designs=True), traits=[Trait.FAITH_MANIPULATION])

    assert kind.side is Side.GOOD
    assert Ability.HEAL in RULES.sheet(kind).abilities(1)
