"""An attack's label names the battle that is fought, and its chance is that battle's."""

import math
import re
from random import Random

import pytest

from bot.chat.games.deities.routes.armies import OpenArmy
from bot.chat.widgets import Menu
from bot.registry import GAMES
from rules.core.delegation import LOPSIDED, Battles, Delegation
from rules.core.questions import answered_by
from rules.core.referee import Position, Referee
from rules.core.ruleset import RulesetId
from rules.deities.model.actions import Agree, EndTurn
from rules.deities.model.cities import Holding
from rules.deities.model.engagement import Method
from rules.deities.model.events import Fought
from rules.siege.battle.chance import Count
from tests.deities.diagram import RULES, Board
from tests.released.play import desk_at

GAME, _, CONTROLS = GAMES["deities"]
MARGIN = 0.05
"""As the rules page states it."""
ATTACKERS = ["knight", "archer", "pikeman", "militia", "catapult", "good-deity", "holy-virgin"]
DEFENDERS = ["pikeman", "archer", "militia", "demon", "necromancer", "zombie", "settler"]


def front(ours, theirs, battles="dice", *, faith=(0, 0), ground="G", edition=None, **terms):
    board = Board(f"C0 G G {ground} G C1\nG G G G G G", battles=Method(battles), **terms)
    board.world.ruleset = RulesetId(edition or RULES.id.edition)
    board.put(0, "C1", ours)
    board.put(1, "D1", theirs)
    for seat, amount in enumerate(faith):
        board.civ(seat, faith=amount)
    return board


def seeded(seed, battles, most=3, **terms):
    """The label takes it that the defender can pay for its miracles, so here it can."""
    rng = Random(seed)
    ours, theirs = (rng.choices(kinds, k=rng.randint(1, most)) for kinds in (ATTACKERS, DEFENDERS))
    faith, ground = (rng.choice([0, 30, 200]), 200), rng.choice(["G", "G", "C1"])
    board = front(ours, theirs, battles, faith=faith, ground=ground, **terms)
    if ground == "C1" and rng.random() < 0.5:
        board.town("D1", holdings=(Holding.CITY_WALLS,))
    return board


def offered(board):
    """Return the attack on the army's panel, and the chance shown for each way of fighting it."""
    desk = desk_at(GAME, board.world, 0)
    menu = next(r for r in CONTROLS.follow(desk, OpenArmy(1).path).rows if isinstance(r, Menu))
    [choice] = [choice for choice in menu.choices if choice.label.startswith("Attack D1")]
    shown = {
        Method.DICE if "with dice" in way else Method.RANKS: int(f"0{_digits(way)}") / 100
        for way in choice.label.partition(": ")[2].split(", or ")
    }
    return CONTROLS.follow(desk, (*menu.to, choice.step)), shown


def _digits(words):
    return re.sub(r"\D", "", words)


def begun(board, attack, seed=0):
    """Yield the moves that follow the attack, as far as they ask nobody."""
    referee = Referee(GAME, f"promise {seed}", {})
    orders = [(0, attack), *([(0, EndTurn()), (1, EndTurn())] if board.world.terms.sealed else [])]
    position = Position(board.world, 0, 0)
    for seat, order in orders:
        for move in referee.play(position, seat, order):
            position = move.position
            yield move


def kind_fought(board, attack):
    for move in begun(board, attack):
        if move.position.state.battle is not None:
            return Method.DICE
        if any(isinstance(news.fact, Fought) for news in move.events):
            return Method.RANKS
    return None


def wins(board, attack, seed):
    for move in begun(board, attack, seed):
        for report in (news.fact for news in move.events if isinstance(news.fact, Fought)):
            cleared = len(report.defenders.fallen) == len(report.defenders.units)
            return cleared if report.method is Method.RANKS else report.winner == 0
    raise AssertionError("no battle was fought")


def left_to_the_computer(board):
    for seat in (0, 1):
        board.civ(seat, delegation=Delegation(Battles.ALL, retreats=True))
    return board


@pytest.mark.parametrize("edition", sorted(GAME.editions()))
def test_the_kind_of_battle_that_is_named_is_the_one_that_is_fought(edition):
    named = set()
    for seed in range(16):
        terms = {"sealed": seed % 2 == 1, "fog": seed % 3 == 1, "edition": edition}
        board = seeded(seed, "dice" if seed % 4 < 2 else "skirmish", **terms)
        board.civ(1, faith=seed % 5 * 20)
        attack, shown = offered(board)

        assert kind_fought(board, attack) in shown
        assert len(shown) == 1 or not board.world.rules.battles_as_shown
        named |= {*shown} if len(shown) == 1 else set()
    assert named == {Method.RANKS, Method.DICE}


@pytest.mark.parametrize("edition", sorted(GAME.editions()))
def test_a_battle_on_the_line_is_fought_as_its_label_says(edition):
    board = front("good-deity", "2 archer", faith=(30, 0), edition=edition)
    attack, shown = offered(board)

    assert kind_fought(board, attack) in shown
    assert len(shown) == (1 if board.world.rules.battles_as_shown else 2)


def test_what_the_attacker_cannot_see_does_not_change_the_kind():
    board = front("3 knight", "militia, 3 assassin")
    attack, shown = offered(board)

    assert [kind_fought(board, attack)] == list(shown) == [Method.RANKS]


@pytest.mark.parametrize(
    ("battles", "seed"),
    [("ranks", 1), ("ranks", 2), ("ranks", 3), *(("dice", n) for n in range(5))],
)
def test_the_chance_that_is_shown_is_the_engines_own(battles, seed):
    board, plays = left_to_the_computer(seeded(seed, battles, most=2)), 250
    attack, shown = offered(board)
    [chance] = shown.values()

    share = sum(wins(board, attack, play) for play in range(plays)) / plays

    assert abs(share - chance) <= MARGIN + 2 * math.sqrt(share * (1 - share) / plays)


def test_over_water_no_undead_are_counted_on():
    def chance(ground, faith):
        board = Board(f"C0 G {ground} G G C1", sides="evil good")
        board.put(0, "C1", "evil-deity")
        board.put(1, "D1", "2 knight")
        board.civ(0, faith=faith)
        return offered(board)[1][Method.RANKS]

    assert chance("W", 200) == chance("G", 0) < chance("G", 200)


@pytest.mark.parametrize("battles", ["dice", "skirmish"])
def test_lopsided_goes_by_the_chance_on_the_label(battles):
    boards = [front("evil-deity", "pikeman, militia", battles)]
    found = set()
    for board in boards + [seeded(seed, battles) for seed in range(16)]:
        attack, shown = offered(board)
        # A chance that is rounded to the line may lie on either side of it.
        chance = shown.get(Method.DICE)
        if chance and not math.isclose(lead := max(chance, 1 - chance), LOPSIDED):
            battle = next(begun(board, attack)).position.state.battle

            assert battle.command.handed == (lead > LOPSIDED,) * 2
            found.add(lead > LOPSIDED)
    assert found == {True, False}


@pytest.mark.parametrize(("edition", "taken"), [(3, False), (4, True)])
def test_only_from_the_fourth_edition_is_a_battle_taken_by_its_playouts(edition, taken):
    """Like against like is close by any estimate, so the playouts are made to say otherwise."""
    board = front("4 pikeman", "4 pikeman", edition=edition)

    def fought():
        attack, shown = offered(board)
        return shown, next(begun(board, attack)).position.state.battle.command.handed

    shown, handed = answered_by(lambda _: Count(0.9, 0, settled=True), fought)

    assert (shown, handed) == ({Method.DICE: 0.9}, (taken, taken))


def test_a_battle_that_is_lopsided_with_dice_is_not_fought_for_anybody_as_a_skirmish():
    board = front("knight", "4 militia", "skirmish", ground="C1")
    board.civ(1, delegation=Delegation(Battles.NONE))
    attack, shown = offered(board)

    _, answer, *_ = begun(board, attack)

    assert shown[Method.DICE] < 1 - LOPSIDED
    assert answer.action == Agree(skirmish=False)
