import pytest

from bot.chat.controls import Desk
from bot.chat.games.siege import battle_panel
from bot.chat.games.siege.routes import ROUTES
from bot.chat.widgets import Tone
from render.siege.battle.strikes import strikes
from render.siege.battle.words import strike_line
from rules.core.dice import ScriptedDice
from rules.core.refusal import Reason, Refusal
from rules.siege.battle.actions import Assign
from rules.siege.battle.naming import read_unit
from rules.siege.battle.sequence import resolve
from rules.siege.units import Specials
from tests.siege.diagram import battle, play


@pytest.fixture
def state():
    opening = battle("soldier militia militia militia: 6 3 1 1", "cavalry militia weaver: 2 2 1")
    return play(opening, "1 D E", "2 F A")


def offered(state, *path):
    desk = Desk(state, 0, ("Ann", "Bob"), ("Ann", "Bob"), (), ())
    panel = battle_panel.for_side(desk, ROUTES.read(path), None)
    return [(button.label, button.tone is Tone.COMMIT) for row in panel.rows for button in row]


def test_each_die_unit_and_target_shows_what_it_would_do(state):
    assert offered(state) == [
        ("🎲 6 · can kill Militia ★ Smite", False),
        ("🎲 3 · can kill Militia", False),
        ("🎲 1 · misses", False),
    ]
    assert offered(state, "6") == [
        ("Soldier A · can kill Militia ★ Smite", False),
        ("Militia B/C · can kill Militia", False),
    ]
    assert offered(state, "6", "1") == [
        ("Wound Cavalry E", True),
        ("Kill Militia F (−2)", True),
        ("Kill Weaver G", True),
    ]


def test_a_special_that_a_button_names_is_explained_under_it(state):
    desk = Desk(state, 0, ("Ann", "Bob"), ("Ann", "Bob"), (), ())

    footnote = battle_panel.for_side(desk, ROUTES.read(()), None).footnote

    assert footnote == "★ Smite: Its target takes an extra wound, hit or miss."


def test_a_special_that_fires_at_any_target_is_named_once_over_pairs_of_buttons():
    state = battle("cavalry: 6", "militia weaver stalker: 2 2 1")
    desk = Desk(state, 0, ("Ann", "Bob"), ("Ann", "Bob"), (), ())

    panel = battle_panel.for_side(desk, ROUTES.read(()), None)

    assert panel.text.endswith("Attack whom? ★ Double")
    assert panel.footnote == "★ Double: Its die counts double."
    assert [[button.label for button in row] for row in panel.rows] == [
        ["Kill Militia B", "Kill Weaver C"],
        ["Kill Stalker D"],
    ]


def test_a_target_is_not_asked_for_when_every_attack_misses(state):
    assert offered(state, "1") == [("Soldier A · Miss", True), ("Militia B/C · Miss", True)]


def test_an_attack_and_its_special_are_told_in_one_line(state):
    step = resolve(state, Assign(6, 0, 0), ScriptedDice())

    assert strike_line(step.state, strikes(step.events)[0], ["Ann", "Bob"]) == (
        "Ann puts a 6 on Soldier A, which wounds Cavalry E. ★ Smite: Cavalry E is destroyed."
    )


@pytest.mark.parametrize(
    ("typed", "place"), [("c", 2), ("Militia C", 2), ("milita", 1), ("sol", 0)]
)
def test_a_unit_is_typed_by_letter_or_name(state, typed, place):
    assert read_unit(state, 0, typed, lambda unit: unit.ready) == place


def test_a_name_shared_by_units_that_differ_needs_its_letter(state):
    with pytest.raises(Refusal) as refused:
        read_unit(state, 0, "militia", lambda unit: unit.alive)

    assert refused.value.reason is Reason.AMBIGUOUS_NAME


def test_a_bomb_is_shown_by_what_it_hits_and_not_as_a_hit_on_the_target():
    state = battle("alchemist: 1", "militia soldier militia: 1 1 1", Specials.LOW)

    assert offered(state) == [("Miss ★ Bomb hits 2", True)]
