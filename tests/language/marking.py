"""Reading the source for words that are not marked, and for values that do not fit their message.

`python -m tests.language.marking [PATH…]` lists them.
"""

import ast
import re
import sys
from pathlib import Path
from string import Formatter

from tests.language.catalogue import IN_CONTEXT, KEYWORDS, PLURAL, ROOT, sources

FOR_THE_HOST = ("bot/cli/", "bot/settings.py", "bot/metrics.py", "bot/table/exports/verify.py")
"""The command line and the log stay in English."""
_NOT_FOR_PLAYERS = (
    "rules/siege/market.py",
    "rules/siege/study.py",
    "rules/siege/battle/odds.py",
    "rules/siege/battle/traits.py",
)
"""All their text is ids, or for the command line."""
_DEFINITIONS = ("render/language/words.py",)
UNSHOWN = "# unshown"
"""On a line whose text looks like words, and is never shown to a player."""
_AT_ONCE = ("tr", "tr_n", "tr_c")
_PROSE = re.compile(r"[A-Za-z]{2,} |[ *(] ?[A-Za-z]{2,}\b|^\W*[A-Z][a-z]+\b|[a-z]{2,}[.,!?]$|'s\b")
_NO_WORDS = re.compile(r"`[^`]*`|https?://\S+|<[a-z@#][^>]*>?")
_UNSHOWN_CALLS = re.compile(
    r"_log\..*|re\..*|TypeVar|ParamSpec|NewType|cast|ContextVar|\w*(Error|Executor)|Undelivered|Route"
)


def _texts(call):
    """Return the nodes that hold a marked call's message."""
    return (
        call.args[1:2] if call.func.id in IN_CONTEXT else call.args[: 1 + (call.func.id in PLURAL)]
    )


def _is_marker(node):
    return isinstance(node, ast.Call) and getattr(node.func, "id", None) in KEYWORDS


def _misfits(call):
    texts = _texts(call)
    if not all(isinstance(text, ast.Constant) and isinstance(text.value, str) for text in texts):
        yield "a message must be a literal, for Babel to find it"
        return
    given = {keyword.arg for keyword in call.keywords}
    wanted = {n for t in texts for _, n, _, _ in Formatter().parse(t.value) if n is not None}
    arity = 3 if call.func.id in PLURAL else 2 if call.func.id in IN_CONTEXT else 1
    if (
        given != wanted - ({"count"} if call.func.id in PLURAL else set())
        or len(call.args) != arity
    ):
        yield f"the message wants {sorted(wanted)}, and is given {sorted(map(str, given))}"
    if any(re.match(r"[\s,;:.]", text.value) or text.value[-1:] in " ,;" for text in texts):
        yield "a message is whole, so it neither begins nor ends in mid-sentence"


def _is_unshown(node):
    if isinstance(node, ast.Call):
        return bool(_UNSHOWN_CALLS.fullmatch(ast.unparse(node.func)))
    if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "form":
        return True
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_docstring or isinstance(node, ast.Assert)


def _is_kept(function):
    return any("cache" in ast.unparse(decorator) for decorator in function.decorator_list)


def _faults(node, *, kept, for_players):
    """`kept` is whether what the node makes outlasts its reader: at import, or in a cache."""
    if _is_marker(node):
        yield from ((node.lineno, fault) for fault in _misfits(node))
        if kept and node.func.id in _AT_ONCE:
            yield node.lineno, "this would keep its first reader's language: use a phrase"
        children = [*node.args[2:], *node.keywords]
    elif _is_unshown(node):
        return
    else:
        text = node.value if isinstance(node, ast.Constant) else None
        if for_players and isinstance(text, str) and _PROSE.search(_NO_WORDS.sub("", text)):
            yield node.lineno, f"unmarked words: {text[:60]!r}"
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
            kept = not isinstance(node, ast.Lambda) and _is_kept(node)
        annotations = [getattr(node, name, None) for name in ("annotation", "returns")]
        children = [child for child in ast.iter_child_nodes(node) if child not in annotations]
    for child in children:
        yield from _faults(child, kept=kept, for_players=for_players)


def faults_in(source, name=""):
    lines, for_players = source.splitlines(), not name.startswith(FOR_THE_HOST + _NOT_FOR_PLAYERS)
    found = _faults(ast.parse(source), kept=True, for_players=for_players)
    return [f"{name}:{line}: {fault}" for line, fault in found if UNSHOWN not in lines[line - 1]]


def faults(paths):
    names = (path.relative_to(ROOT).as_posix() for path in paths)
    return [
        fault
        for name in names
        if name not in _DEFINITIONS
        for fault in faults_in((ROOT / name).read_text("utf-8"), name)
    ]


if __name__ == "__main__":
    asked = [Path(argument).resolve() for argument in sys.argv[1:]] or [ROOT]
    print(*faults(p for p in sources() if any(map(p.is_relative_to, asked))), sep="\n")
