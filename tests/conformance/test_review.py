"""Whatever a game finds wrong with a move has a better one that is legal, and fits a page."""

from itertools import pairwise
from random import Random

import pytest

from bot.chat.features.past.review import picture, told
from bot.table.reviews.service import Fault
from rules.core.dice import CommittedDice
from rules.core.judgement import Finding
from rules.core.referee import Cause
from rules.core.rounds import Round
from tests.conformance.cases import CASES, matches
from tests.conformance.test_language import check
from tests.conformance.test_packs import TABLES
from tests.harness.panels import table_at
from tests.language import pseudo
from tests.packs.making import as_toml, random_values, stored

_LOOKED_AT = 40
_ROOM = 1000


@pytest.fixture(autouse=True)
def hasty_and_harsh(monkeypatch, rough_odds):
    """Small faults are doubted too, so that every case has some."""
    monkeypatch.setattr("rules.siege.battle.judging.IN_A_DUEL", 500)
    monkeypatch.setattr("rules.siege.battle.judging.IN_A_WAR", 100)
    monkeypatch.setattr("rules.siege.battle.judging._PLAYOUTS", 1)
    monkeypatch.setattr("rules.siege.war.computer.judging._CLEAR", 0.5)
    monkeypatch.setattr("rules.deities.computer.judging._CLEAR", 1)


def judged(case):
    pairs = (pair for match in matches(case) for pair in pairwise(match.moves))
    chosen = [(before, move) for before, move in pairs if move.cause is Cause.COMPUTER]
    # Few of a long game's moves are of a kind that is weighed.
    for before, move in Random(0).sample(chosen, min(len(chosen), _LOOKED_AT * case.stride // 2)):
        state = before.position.state
        if found := case.game.judge(case.game.view(state, move.seat), move.seat, move.action, ()):
            yield state, move, found


def check_faults(case):
    """Return the pages, in the pseudo-language."""
    pages = []
    for _, (state, move, found) in zip(range(_LOOKED_AT), judged(case), strict=False):
        wrong = found.finding in (Finding.DOUBTED, Finding.THROWN)
        wrong |= found.finding is Finding.HOPELESS and bool(found.flaw)
        assert (found.better is not None, found.cost >= 1) == (wrong, wrong)
        if wrong:
            assert found.better != move.action
            case.game.apply(state, move.seat, found.better, CommittedDice("any"))
            table = table_at(case.game, state, case.seats)
            fault = Fault(table, move.seat, Round.numbered(1), move.action, found)
            with pseudo.spoken():
                pages.append(told(case.kit, fault))
            assert len(pages[-1]) < _ROOM
            assert len(pages) > 1 or picture(case.kit, fault)().alt_text
    return pages


@pytest.mark.parametrize("case", CASES, ids=str)
def test_a_better_move_is_legal_and_differs_and_its_page_is_marked_and_fits(case):
    pages = check_faults(case)

    assert bool(pages) == (case.game_id != "pig")
    with pseudo.spoken():
        check(case, pages)


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_that_holds_with_a_random_pack(table):
    values = random_values(table.game_id, Random(f"{table}/0"))
    case = table._replace(pack=stored(table.game_id, as_toml(values)))

    check_faults(case)

    assert any(judged(case))
