"""Any order goes to several armies, by button and by command, and no button holds a shown word."""

import pytest

from bot.chat.controls import Panel
from bot.chat.games.deities.routes import armies, cities, realm
from bot.chat.games.deities.slash import typed_abilities, typed_orders
from bot.chat.widgets import Menu
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import (
    Design,
    Destination,
    Duty,
    March,
    Merge,
    Send,
    SetQueue,
    SetStance,
    Several,
    Stance,
)
from rules.deities.model.kinds import Style
from rules.deities.orders.designing import draft
from rules.deities.world.survey import Survey
from tests.deities.diagram import Board
from tests.deities.test_words import CONTROLS, GAME
from tests.harness.panels import ways_on
from tests.released.play import desk_at

FIELD = "C0 G G G G G G C1\nG G G G G G G G"


@pytest.fixture
def desk():
    """Armies 1 and 2 are Militia in the capital, 3 cannot move, and 4 is a Settler."""
    board = Board(FIELD)
    for units in ("militia", "militia", "hearth-guard", "settler"):
        board.put(0, "A1", units)
    board.put(1, "B2", "settler")
    return desk_at(GAME, board.world, 0)


def tap(desk, *labels):
    """From the realm, press each button or pick each option. A list picks several at once."""
    reached = CONTROLS.follow(desk, realm.OpenRealm().path)
    for label in labels:
        wanted, path = tuple(label) if isinstance(label, list) else label, None
        for row in reached.rows:
            if not isinstance(row, Menu):
                path = path or next((b.to for b in row if b.label.startswith(wanted)), None)
            elif steps := [c.step for c in row.choices if c.label.startswith(wanted)]:
                path = path or (*row.to, *steps)
        reached = CONTROLS.follow(desk, path)
    return reached


def stances(stance, *numbers):
    return Several(tuple(SetStance(number, stance) for number in numbers))


@pytest.mark.parametrize(
    ("order", "who", "action"),
    [
        ("Claim land", "All 2 idle armies", stances(Stance.CLAIMING, 1, 2)),
        ("Hold", ["1 at", "3 at", "4 at"], stances(Stance.HOLDING, 1, 4, 3)),
        ("Sentry", ["2 at"], SetStance(2, Stance.SENTRY)),
        ("Attack B2", "All 2", Several((March(1, 9), March(2, 9)))),
        ("Garrison Avel", ["1 at", "2 at"], Send((1, 2), Destination(0), Duty.GARRISON)),
    ],
)
def test_by_button(desk, order, who, action):
    assert tap(desk, "One order for several", order, who) == action


def test_an_ability_by_button_and_by_command(desk):
    order = tap(desk, "One order for several", "Join City", "All 2")
    assert [(use.army, use.ability) for use in order.orders] == [
        (1, Ability.JOIN_CITY),
        (2, Ability.JOIN_CITY),
    ]
    assert typed_abilities.ability(desk, "idle", "join city", "") == order


@pytest.mark.parametrize(
    ("typed", "order", "detail", "action"),
    [
        ("idle", "claim", "", stances(Stance.CLAIMING, 1, 2)),
        ("1, 3 and 4", "hold", "", stances(Stance.HOLDING, 1, 3, 4)),
        ("1, 2", "merge", "3", Several((Merge(1, 3), Merge(2, 3)))),
        ("1, 2", "merge", "", Merge(2, 1)),
        ("idle", "garrison", "", Send((1, 2), Destination(0), Duty.GARRISON)),
    ],
)
def test_by_command(desk, typed, order, detail, action):
    assert typed_orders.army_order(desk, typed, order, detail) == action
    GAME.apply(desk.view.world, 0, action, None)


def test_several_attack_by_command(desk):
    assert typed_orders.move(desk, "1, 2", "B2", settle=False) == Several(
        (March(1, 9), March(2, 9))
    )


def test_a_button_holds_no_name_of_a_design_and_one_that_does_still_reads():
    board = Board(FIELD, designs=True)
    kind = draft(Survey(board.world, 0), Style.MELEE, 2, 1, 0, 1, (), "Iron Wolf")
    board.do(Design(kind))
    desk = desk_at(GAME, board.world, 0)
    paths = list(ways_on(CONTROLS.follow(desk, cities.OpenCity(0).path)))
    reached = [CONTROLS.follow(desk, path) for path in paths]
    assert SetQueue(0, (kind,)) in [each for each in reached if not isinstance(each, Panel)]
    assert "wolf" not in str(paths).casefold()
    assert CONTROLS.follow(desk, cities.BuildInstead(0, ("ironwolf",)).path) == SetQueue(0, (kind,))


@pytest.mark.parametrize("victim", ["holy-virgin", "HolyVirgin"])
def test_an_assassins_button_reads_with_an_id_and_with_a_name(victim):
    board = Board(FIELD, sides="evil good")
    board.put(0, "B1", "assassin")
    board.put(1, "C1", "holy-virgin")
    [assassin], [mark] = board.units("B1"), board.units("C1")
    route = armies.UseOn(1, Ability.ASSASSINATE, assassin.id, 2, victim, mark.hp, mark.level, 1)
    assert CONTROLS.follow(desk_at(GAME, board.world, 0), route.path).victim.type == "holy-virgin"
