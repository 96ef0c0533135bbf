"""Typed text is read in linear time. In quadratic time, each of these would take hours."""

import pytest

from bot.chat.games.antares import typed_orders as antares
from bot.chat.games.deities.slash import typed_orders as deities
from rules.antares.model import hexes
from rules.core.refusal import Refusal
from rules.core.typed.lists import read_counted
from rules.deities.world.survey import Survey
from tests.deities.diagram import Board

LONG = 300_000
TEXTS = {
    "dashes": "-" * LONG + "z",
    "a gap": "a" + " " * LONG + "b",
    "a dashed gap": "a " + "- " * (LONG // 2) + "z",
}
READERS = {
    "units": lambda text: read_counted(text, {"archer": 1}),
    "army": lambda text: deities.read_army(Survey(Board().world, 0), text),
    "reaction": lambda text: antares._answer(None, text + "!"),
    "hex": hexes.read,
}


@pytest.mark.parametrize("text", TEXTS)
@pytest.mark.parametrize("reader", READERS)
def test_a_very_long_text_is_refused(reader, text):
    with pytest.raises(Refusal):
        READERS[reader](TEXTS[text])
