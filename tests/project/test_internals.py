"""The internals of discord.py and simcord are touched in one place each, and are as they were."""

import hashlib
import inspect
import re
import tomllib
from importlib.resources import files
from pathlib import Path
from pkgutil import resolve_name

import pytest

ROOT = Path(__file__).parents[2]
RELIED_ON = tomllib.loads(Path(__file__).with_name("internals.toml").read_text("utf-8"))
PLACES = ("bot/chat/discord_internals.py", "bot/cli/demo/internals/")
DRIVES_THE_PAGE = "tests/cli/test_demo.py"
OF_PYTHON = {"_asdict", "_callback", "_exit", "_fields", "_make", "_replace", "_value_"}


def source_of(part):
    """Return nothing for a part that is gone."""
    package, _, path = part.partition("/")
    try:
        if path:
            return files(package).joinpath(path).read_text("utf-8")
        return inspect.getsource(resolve_name(part))
    except (AttributeError, ImportError, FileNotFoundError):
        return ""


def digest_of(part):
    source = source_of(part)
    return hashlib.sha256(source.encode()).hexdigest()[:12] if source else "gone"


@pytest.mark.parametrize("ours", RELIED_ON)
def test_the_library_has_not_changed_under_a_patch(ours):
    now = {part: digest_of(part) for part in RELIED_ON[ours]}
    changed = [f'"{part}" = "{new}"' for part, new in now.items() if new != RELIED_ON[ours][part]]

    assert ours.startswith(PLACES)
    assert (ROOT / ours).exists()
    assert not changed, "\n".join([f"Check {ours} against these, then note them:", *changed])


def test_no_private_name_of_a_library_is_used_elsewhere_or_unguarded():
    folders = ("bot", "render", "rules", "storage", "tests")
    paths = (path for folder in folders for path in (ROOT / folder).rglob("[!.]*.py"))
    texts = {path.relative_to(ROOT).as_posix(): path.read_text("utf-8") for path in paths}
    inside = "\n".join(texts.pop(name) for name in list(texts) if name.startswith(PLACES))
    inside += texts.pop(DRIVES_THE_PAGE)
    elsewhere = "\n".join(texts.values())
    guarded = "\n".join(part + source_of(part) for parts in RELIED_ON.values() for part in parts)

    def private(text):
        """Return the private names that are read from an object, or imported from a library."""
        imports = "".join(re.findall(r"\nfrom (?:discord|simcord)\b.*\n", text))
        return {*re.findall(r"\.(_[a-z]\w*)", text), *re.findall(r"\b_\w+", imports)}

    def defined(text):
        return {*re.findall(r"def (_\w+)", text), *re.findall(r"self\.(_\w+)(?=.* = )", text)}

    ours = defined(elsewhere) | {*re.findall(r"\n *(_\w+)", elsewhere)} | OF_PYTHON

    assert private(elsewhere) - ours == set()
    assert private(inside) - defined(inside) - ours - {*re.findall(r"\w+", guarded)} == set()
