"""The news that an order has stopped, as it is stored and as it is told."""

import pytest

from render.deities.artist import ARTIST
from rules.deities.game import DEITIES
from rules.deities.model.events import Fell, News, Stopped
from rules.deities.model.hindrances import Hindrance, Why
from rules.deities.world.refusals import in_words
from tests.deities.diagram import Board


@pytest.mark.parametrize("why", Why)
def test_every_hindrance_has_a_sentence(why):
    assert str(in_words(Board().world, Hindrance(why))).endswith(".")


@pytest.mark.parametrize(
    "stored",
    [
        '{"type":"stopped","what":"Army 2","why":"An enemy stands on C1."}',
        '{"type":"order-stopped","army":2,"hindrance":{"why":"enemy-in-the-way","tile":2}}',
    ],
    ids=["in words", "typed"],
)
def test_a_log_of_either_form_is_told_alike(stored):
    events = DEITIES.codec.read_events(f'[{{"fact":{stored},"audience":1}}]')
    view = DEITIES.view(Board().world, 0)

    lines = ARTIST.narrate(view, DEITIES.view_events(events, 0), ["Ann", "Bob"])

    assert lines == ["Army 2's order stops. An enemy stands on C1."]


def test_armies_that_stop_for_one_reason_share_a_line():
    stops = [News(Stopped(Hindrance(Why.MET_ENEMY), army)) for army in (2, 5, 7)]

    lines = ARTIST.narrate(DEITIES.view(Board().world, 0), stops, ["Ann", "Bob"])

    assert lines == ["Armies 2, 5 and 7 stop, and each reports: “It has met an enemy.”"]


def test_undo_takes_a_stop_in_words_for_the_typed_one_and_for_nothing_else():
    logged = '[{"fact":{"type":"stopped","what":"Army 2","why":"It is no more."},"audience":1}]'
    stopped = Stopped(Hindrance(Why.ARMY_GONE), army=2)

    assert DEITIES.codec.agrees(logged, [News(stopped, 1)])
    for other in ([], [News(stopped, 2)], [News(Fell(0, resigned=True), 1)]):
        assert not DEITIES.codec.agrees(logged, other)


def test_undo_takes_a_stop_that_is_now_explained_otherwise_but_not_another_armys():
    logged = DEITIES.codec.write([News(Stopped(Hindrance(Why.NO_ENEMY), army=2), 1)])
    better = Hindrance(Why.TRUCE, tile=3)

    assert DEITIES.codec.agrees(logged, [News(Stopped(better, army=2), 1)])
    assert not DEITIES.codec.agrees(logged, [News(Stopped(better, army=3), 1)])
