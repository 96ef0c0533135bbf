"""What an import contract cannot say."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import grimp
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
PACKAGES = ("bot", "render", "rules", "storage")


def nodes(folder):
    """Yield each node but the docstrings, with its place. A parent comes before its children."""
    for path in (ROOT / folder).rglob("[!.]*.py"):
        name, docstrings = path.relative_to(ROOT).as_posix(), set()
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Expr):
                docstrings.add(node.value)
            if not (isinstance(node, ast.Constant) and node in docstrings):
                yield f"{name}:{getattr(node, 'lineno', 0)}", node


def test_the_discord_layer_never_reads_a_stored_state_or_a_seed():
    found = [
        place
        for place, node in nodes("bot/chat")
        if isinstance(node, ast.Attribute) and node.attr in ("snapshot", "read_state", "seed")
    ]

    assert found == []


def test_the_table_service_writes_no_markdown_and_names_no_command():
    found = [
        place
        for place, node in nodes("bot/table")
        if isinstance(node, ast.Constant) and re.search(r"\*\*|`|(^| )/[a-z]", str(node.value))
    ]

    assert found == []


def test_every_library_that_is_imported_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    requirements = [*project["dependencies"], *project["optional-dependencies"]["demo"]]
    declared = {canonicalize_name(Requirement(line).name) for line in requirements}
    graph = grimp.build_graph(*PACKAGES, include_external_packages=True, cache_dir=None)
    imported = {module.partition(".")[0] for module in graph.modules}

    libraries, homes = imported - {*PACKAGES, *sys.stdlib_module_names}, packages_distributions()

    assert {canonicalize_name(homes[library][0]) for library in libraries} <= declared
