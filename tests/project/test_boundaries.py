"""What an import contract cannot say."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
PACKAGES = ("bot", "render", "rules", "storage")


def nodes(*folders):
    for folder in folders:
        for path in (ROOT / folder).rglob("[!.]*.py"):
            tree = ast.parse(path.read_text("utf-8"))
            docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
            for node in ast.walk(tree):
                if not (isinstance(node, ast.Constant) and node in docstrings):
                    yield f"{path.relative_to(ROOT)}:{getattr(node, 'lineno', 0)}", node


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
    imported = set()
    for _, node in nodes(*PACKAGES):
        if isinstance(node, ast.Import):
            imported |= {alias.name.partition(".")[0] for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            imported.add(node.module.partition(".")[0])

    libraries, homes = imported - {*PACKAGES, *sys.stdlib_module_names}, packages_distributions()

    assert {canonicalize_name(homes[library][0]) for library in libraries} <= declared
