"""From a pack's file to its keys and values, at a cost that the limits bound."""

import re
import tomllib
from codecs import BOM_UTF8
from collections.abc import Iterator
from typing import Any

from rules.core.packs.mistakes import PackReason, mistake
from rules.core.refusal import Refusal
from rules.core.text.phrases import Words, phrase
from rules.core.typed.encoding import SAVE_AS_UTF_8, STRAY, STRAY_SPACE, decoded
from rules.core.typed.pasting import tidied

LARGEST_PACK_FILE = 32 * 1024
DEEPEST = 8
"""Each part of a key is a level, and so is a list. No game needs over 4, and `tomllib` takes time
and memory by the square of a key's parts."""
LONGEST_TEXT = 200
"""The longest key, or text in quotes. Unicode's normal forms can take time by its square."""

_PIECE = re.compile(
    r"""
      (?P<comment> \#[^\n]* )
    | (?P<sign> [][{}=,\n] | \.(?=[ \t]*[\w"'-]) )
    | "{3} (?: [^"\\] | \\. | "(?!"") )* "{0,5}
    | '{3} (?: [^'] | '(?!'') )* '{0,5}
    | " (?: [^"\\\n] | \\. )* "?
    | ' [^'\n]* '?
    | [^][{}=,.\#"'\s]+
    """,
    re.VERBOSE | re.DOTALL,
)
"""A closing quote is optional, so that no match fails late and is tried again further on."""


def check_pack_size(size: int) -> None:
    if size > LARGEST_PACK_FILE:
        message = phrase(
            "A pack is at most {size} KB, and that file is larger.", size=LARGEST_PACK_FILE // 1024
        )
        raise Refusal(PackReason.TOO_LARGE, message)


def parsed(data: bytes) -> dict[str, Any]:
    """Return what a file holds, or raise a `Refusal`."""
    check_pack_size(len(data))
    if not (text := tidied(decoded(data))).strip():
        raise _malformed(phrase("The pack is empty, or is not a text file."))
    in_code_page = bool(STRAY.search(text))
    for piece, depth in _pieces(text):
        if piece["comment"] or piece["sign"] == "\n":
            continue
        if in_code_page and not _is_sure(piece[0]):
            what = phrase(
                "Line {line} of the pack is not in UTF-8, so I cannot be sure of its letters.",
                line=_line(piece),
            )
            raise _malformed(what, SAVE_AS_UTF_8)
        if depth > DEEPEST:
            what = phrase(
                "Line {line} of the pack goes over {most} levels deep. Each part of a key is a "
                "level, as is a list.",
                line=_line(piece),
                most=DEEPEST,
            )
            raise _malformed(what)
        if len(piece[0].strip("\"'")) > LONGEST_TEXT:
            what = phrase(
                "Line {line} of the pack has a key or a value of over {most} characters, or an "
                "unclosed quote.",
                line=_line(piece),
                most=LONGEST_TEXT,
            )
            raise _malformed(what)
    return _loaded(text.replace(STRAY_SPACE, " "))


def parsed_as_kept(file: bytes) -> dict[str, Any]:
    """Return what a server's kept file holds. It was accepted once, so no limit is checked again.

    Files that are not Unicode were accepted as Western Windows text, which their servers play by.
    """
    text = decoded(file)
    if STRAY.search(text) and not file.startswith(BOM_UTF8):
        text = file.decode("cp1252", "replace")
    return _loaded(tidied(STRAY.sub("\ufffd", text)))


def _is_sure(piece: str) -> bool:
    """Whether a piece reads the same in any code page. Two bytes of one can pass for UTF-8."""
    return piece.replace(STRAY_SPACE, "").isascii()


def _pieces(text: str) -> Iterator[tuple[re.Match[str], int]]:
    """Yield each piece with its depth, which is right up to TOML's first error."""
    table, depth, in_key = 0, 1, True
    opened: list[tuple[str, int]] = []
    for piece in _PIECE.finditer(text):
        match piece["sign"]:
            case "\n" if not opened:
                depth, in_key = table + 1, True
            case "." if in_key:
                depth += 1
            case "=":
                in_key = False
            case "[" if in_key and not opened:
                depth = 1
            case "]" if not opened:
                table = depth
            case "[" | "{" as bracket:
                opened.append((bracket, depth))
                depth, in_key = depth + 1, bracket == "{"
            case "," if opened:
                depth, in_key = opened[-1][1] + 1, opened[-1][0] == "{"
            case "]" | "}" if opened:
                depth, in_key = opened.pop()[1], False
        yield piece, depth


def _line(piece: re.Match[str]) -> int:
    return piece.string.count("\n", 0, piece.start()) + 1


def _malformed(*sentences: Words) -> Refusal:
    return mistake(*sentences, reason=PackReason.MALFORMED)


def _loaded(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text + "\n")
    except ValueError as error:
        # The reader's own words can quote the file, so only the place is passed on.
        if place := re.search(r"line (\d+), column (\d+)\)$", str(error)):
            what = phrase(
                "The pack cannot be read as TOML, at line {line}, column {column}.",
                line=place[1],
                column=place[2],
            )
        else:
            what = phrase("The pack cannot be read as TOML, at its end.")
        advice = phrase(
            'A line is a `[table]` or `key = value`, text goes in "straight quotes", and nothing '
            "is given twice."
        )
        raise _malformed(what, advice) from None
