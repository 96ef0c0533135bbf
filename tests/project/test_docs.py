import re
import shlex
from importlib import import_module

import pytest

from bot.cli.parser import command_line
from bot.registry import GAMES
from tests.tools import rasterise_icons, write_docs

ROOT = write_docs.DOCS.parent


@pytest.mark.parametrize("game_id", GAMES)
def test_a_rules_page_is_what_make_docs_writes(game_id):
    page = (write_docs.DOCS / f"{game_id}.md").read_text("utf-8")

    assert page == write_docs.rules_page(GAMES[game_id].game)


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_links_between_pages_lead_somewhere():
    for page in [*ROOT.glob("*.md"), *write_docs.DOCS.glob("*.md")]:
        links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", page.read_text("utf-8"))
        for file, anchor in links:
            target = page.parent / file if file else page
            assert target.exists(), f"{page.name} links to {file}"
            assert not anchor or anchor in anchors(target), f"{page.name} links to {file}#{anchor}"


def test_the_architecture_names_files_that_exist_and_what_is_in_them():
    page = " ".join((write_docs.DOCS / "architecture.md").read_text("utf-8").split())
    paths = re.findall(r"`((?:bot|render|rules|storage|tests)/[\w/.]+)`", page)
    placed = re.findall(r"`(?:\w+\.)?(\w+)`, in `(\S+\.py)`", page)

    assert [path for path in paths if not (ROOT / path).exists()] == []
    assert placed
    for name, path in placed:
        assert re.search(rf"(def |class |\n){name}\b", (ROOT / path).read_text("utf-8")), name


async def test_every_slash_command_is_documented(server):
    page = (write_docs.DOCS / "commands.md").read_text("utf-8")

    for command in server.client.tree.walk_commands():
        assert f"`/{command.qualified_name}" in page


def test_every_bundled_icon_is_credited():
    bundled = {path.stem for path in (rasterise_icons.ASSETS / "icons").glob("[!.]*.png")}

    assert bundled == rasterise_icons.credited_icons()


def test_every_command_in_the_manual_exists_with_its_flags():
    pages = "\n".join(
        page.read_text("utf-8") for page in [ROOT / "README.md", *write_docs.DOCS.glob("*.md")]
    )
    examples = re.findall(r"(?m)^warpost (.*)", pages)
    targets = set(re.findall(r"(?m)(?:^|`)make ([a-z]+)", pages))

    assert len([command_line().parse_args(shlex.split(line)) for line in examples]) > 5
    assert targets == set(re.findall(r"(?m)^([a-z]+):", (ROOT / "Makefile").read_text("utf-8")))


def test_the_interface_for_games_exists_and_is_all_that_the_example_needs():
    page = (write_docs.DOCS / "new-game.md").read_text("utf-8")
    rows = re.findall(r"(?m)^\| `(\S+)` \| (.*) \|$", page.partition("## The interface")[2])
    listed = {(module, name) for module, names in rows for name in re.findall(r"\w+", names)}
    example = "\n".join(path.read_text("utf-8") for path in (ROOT / "tests/example").glob("*.py"))
    imports = re.findall(r"(?m)^from ((?:bot|render|rules|storage)\S*) import (.*)", example)

    assert {(module, name) for module, names in imports for name in names.split(", ")} <= listed
    assert [pair for pair in listed if not hasattr(import_module(pair[0]), pair[1])] == []
