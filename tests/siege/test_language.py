"""What seeded games do not reach is marked too: standing orders, suggestions and typed orders."""

from random import Random

import pytest

from bot.chat.games.siege import muster_panel
from bot.chat.games.siege.war import typed_orders
from bot.chat.posts import prompts
from bot.registry import GAMES
from render.siege.war import standing as words
from rules.core.refusal import Refusal
from rules.siege.maps.reading import read_map
from rules.siege.war.actions import CancelRepeat, Repeat, Resume
from rules.siege.war.events import MarchReport
from rules.siege.war.state import Hitch
from tests.conformance.test_language import words_of
from tests.harness.panels import crawl, table_at
from tests.language import pseudo
from tests.siege.land import Land
from tests.siege.test_war_standing import TWO_ROADS, next_round, send

KIT = GAMES["siege"]


@pytest.fixture
def table():
    """The first seat has a march that has stopped, and a repeat that it cannot pay for."""
    land = Land(TWO_ROADS, "Wardens Riders", "A1 B1")
    land.store(food=15)
    land.put(0, "A1", "archer, militia")
    send(land, "A1", "K1", "archer, militia")
    land.do(Repeat(land.at("A1"), "soldier", 2))
    land.put(land.spider, "G1", "stalker")
    next_round(land)
    return table_at(KIT.game, land.war, 3)


def plain_words(texts):
    return [word for text in texts for word in pseudo.unmarked(str(text))]


def test_standing_orders_are_marked_on_panels_in_names_and_in_every_report(table, rough_odds):
    desk = prompts.desk(table, 0, table.view(0))
    hitches = [None, *set(Hitch) - {Hitch.SITE_LOST}]
    reports = [MarchReport(0, ("archer",), 0, 1, 5, h, e) for h in hitches for e in ((), (3,))]

    with pseudo.spoken():
        panels, actions = crawl(KIT, table, 0, Random(0), 150)
        texts = [text for panel in panels for text in words_of(panel)]
        texts += [KIT.controls.name(desk, action) for action in actions]
        texts += [tell(desk.view, r) for r in reports for tell in (words.told, words.prospect)]

        assert plain_words(texts) == []


def test_a_suggestion_is_shown_in_its_readers_language_and_its_value_is_read(table):
    desk = prompts.desk(table, 0, table.view(0))
    offers = typed_orders.resumable, typed_orders.cancellable, typed_orders.allies

    with pseudo.spoken():
        [stopped], [_, repeat], [ally] = suggested = [offer(desk) for offer in offers]
        suggested += [typed_orders.units(desk), muster_panel.ready_made(desk.view.rules)]

        assert plain_words(choice.label for choices in suggested for choice in choices) == []
        assert typed_orders.resume(desk, stopped.step) == Resume(2, 10)
        assert typed_orders.cancel(desk, repeat.step) == CancelRepeat(0, "soldier")
        assert typed_orders.ally(desk, ally.step) == 1


@pytest.mark.parametrize("text", ["?", ". .", "\n".join([". . . . ."] * 5)])
def test_a_fault_in_a_map_is_marked(text):
    with pytest.raises(Refusal) as refused:
        read_map(text)

    with pseudo.spoken():
        assert plain_words([refused.value]) == []
