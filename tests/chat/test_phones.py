"""What a small screen has in sight, and what it is spared."""

import pytest
from discord import ComponentType

from bot.chat.catalogue import catalogue
from bot.registry import GAMES
from bot.table.options import all_options, changes
from rules.core.options import settle
from tests.harness.playing import start_game


async def test_a_panel_tells_a_move_between_its_picture_and_its_question(server, ann):
    await start_game(server, "war", ann, computers=1)
    await ann.press(server.last_post(), "Take turn")
    await ann.press(ann.panel(), "Hint")
    await ann.press(ann.panel(), "Do that")

    assert [part.type for part in ann.panel().components[:3]] == [
        ComponentType.media_gallery,
        ComponentType.text_display,
        ComponentType.container,
    ]


@pytest.mark.parametrize("name", catalogue(GAMES))
def test_a_card_lists_only_the_options_that_its_title_does_not_imply(name):
    _, kit, implied = catalogue(GAMES)[name]
    settings = settle(all_options(kit.game), {"time": "1d"}, implied)

    assert changes(kit.game, settings) == ["1 day a turn"]
