import re

import pytest

from bot.registry import GAMES
from tests.tools import rasterise_icons, write_docs

ROOT = write_docs.DOCS.parent


@pytest.mark.parametrize("game_id", GAMES)
def test_a_rules_page_is_what_make_docs_writes(game_id):
    page = (write_docs.DOCS / f"{game_id}.md").read_text("utf-8")

    assert page == write_docs.rules_page(GAMES[game_id].game)


def test_links_between_pages_lead_somewhere():
    for page in [ROOT / "README.md", *write_docs.DOCS.glob("*.md")]:
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"


async def test_every_slash_command_is_documented(server):
    page = (write_docs.DOCS / "commands.md").read_text("utf-8")

    for command in server.client.tree.walk_commands():
        assert f"`/{command.qualified_name}" in page


def test_every_bundled_icon_is_credited():
    bundled = {path.stem for path in (rasterise_icons.ASSETS / "icons").iterdir()}

    assert bundled == rasterise_icons.credited_icons()
