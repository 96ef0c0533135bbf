"""The template from which translations are made. `make messages` writes it."""

import ast
import tomllib
from functools import cache
from io import BytesIO
from itertools import takewhile
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from bot.chat.messages.localizations import CHOICE
from bot.registry import GAMES
from render.language.catalogues import LOCALES
from rules.core.packs.changes import key_labels
from rules.core.text.phrases import NAME

ROOT = Path(__file__).parents[2]
TEMPLATE = LOCALES / "warpost.pot"
PLAIN, PLURAL, IN_CONTEXT = ("tr", "phrase", "marked"), ("tr_n", "phrase_n"), ("tr_c", "phrase_c")
KEYWORDS = {
    **dict.fromkeys(PLAIN),
    **dict.fromkeys(PLURAL, (1, 2)),
    **dict.fromkeys(IN_CONTEXT, ((1, "c"), 2)),
}
_NAME_KEYS = ("name", "short_name")
_NAMED_BY_KEY = ("armies", "forces")
"""The data files in which each key is a name."""


def sources():
    return sorted(
        path for top in ("bot", "render", "rules") for path in (ROOT / top).rglob("[!.]*.py")
    )


def _names(table):
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _names(value)
        elif key in _NAME_KEYS:
            yield value


def _of_a_mission(table):
    pack = table.get("pack", {})
    yield from (table[key] for key in ("title", "story", "idea"))
    yield from _names(pack)
    yield from (name for key in _NAMED_BY_KEY for name in pack.get(key, ()))


def _of_data(path):
    table = tomllib.loads(path.read_text("utf-8"))
    if path.parent.name == "missions":
        return _of_a_mission(table)
    return table if path.stem in _NAMED_BY_KEY else _names(table)


def marked_calls(file, keywords, comment_tags, options):
    """A method of extraction for Babel, whose own misses calls within an f-string before 3.12."""
    source = file.read().decode()
    lines = [line.strip() for line in source.splitlines()]
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    marked = (call for call in calls if getattr(call.func, "id", None) in keywords)
    for call in sorted(marked, key=lambda call: (call.lineno, call.col_offset)):
        above = takewhile(lambda line: line.startswith("#"), reversed(lines[: call.lineno - 1]))
        comments = [line.lstrip("# ") for line in above][::-1]
        tagged = comments and comments[0].startswith(tuple(comment_tags))
        texts = tuple(arg.value if isinstance(arg, ast.Constant) else None for arg in call.args)
        yield call.lineno, call.func.id, texts, comments if tagged else []


def _choices():
    """Yield the file and the word of each choice that a `Literal` type gives an option."""
    for path in sorted(ROOT.glob("bot/chat/**/commands.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Subscript) and getattr(node.value, "id", None) == "Literal":
                yield from ((path, n.value) for n in ast.walk(node) if isinstance(n, ast.Constant))


def _made_of_keys():
    """Yield the file and the phrase of each label that is made of a key."""
    for game in (kit.game for kit in GAMES.values()):
        folder = ROOT / "rules" / game.id
        if game.packs:
            yield from ((folder / "packs.py", label) for label in key_labels(game.packs))
        yield from ((folder / "rulebook.py", label) for label in game.rulebook.headings())


def extracted():
    """A message's place is its file alone, so that the template changes only with its messages."""
    catalogue = Catalog(project="Warpost", charset="utf-8", header_comment="# Warpost's messages.")

    def add(path, text, comments=(), context=None):
        place = path.relative_to(ROOT).as_posix(), None
        catalogue.add(text, locations=[place], auto_comments=comments, context=context)

    for path in sources():
        if any(keyword.encode() + b"(" in path.read_bytes() for keyword in KEYWORDS):
            found = extract_from_file(marked_calls, path, KEYWORDS, ["Translators:"])
            for _, text, comments, context in found:
                add(path, text, comments, context)
    for path, choice in _choices():
        add(path, choice, context=CHOICE)
    for path in sorted(ROOT.glob("rules/*/data/**/[!.]*.toml")):
        for text in _of_data(path):
            add(path, text, context=NAME)
    for path, label in _made_of_keys():
        add(path, label.text, context=label.context)
    return catalogue


def written(catalogue):
    file = BytesIO()
    write_po(file, catalogue, width=100, omit_header=True, include_lineno=False)
    return file.getvalue()


@cache
def template():
    with TEMPLATE.open("rb") as file:
        return read_po(file, charset="utf-8")
