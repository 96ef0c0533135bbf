"""The limits on a pack's file, and which of its letters can be trusted."""

import tomllib
import tracemalloc
from contextlib import suppress

import pytest

from bot.registry import GAMES
from rules.core.packs.parsing import LARGEST_PACK_FILE, parsed, parsed_as_kept
from rules.core.refusal import Refusal
from tests.tools import costly_files

DOTS = "a.a.a.a.a.a.a.a.a.a [[[[[[[[[ {{{{{{{{{"
NESTINGS = {
    "dotted key": lambda n: ".".join("a" * n) + " = 1.5",
    "spaced key": lambda n: " .\t".join("a" * n) + " = 1",
    "quoted key": lambda n: ".".join((['"a.#\\""', "'b\\'", '""'] * n)[:n]) + " = 1",
    "numbered key": lambda n: ".".join("1" * n) + " = 1",
    "header": lambda n: f"[{'.'.join('a' * n)}]",
    "header of a list": lambda n: f"[[{'.'.join('a' * n)}]]",
    "header and key": lambda n: f"[z.z.z.z.z.z]\n[a.a.a] # ]\n{'.'.join('a' * (n - 3))} = 1",
    "inline tables": lambda n: "a = " + "{ b = 1, a = " * (n - 1) + "1" + "}" * (n - 1),
    "inline key": lambda n: f"a = {{ b.b.b = [1.5, 2.5], {'.'.join('a' * (n - 1))} = 1 }}",
    "lists": lambda n: "a = " + "[ 1.5,\n" * (n - 1) + "]" * (n - 1),
    "tables in a list": lambda n: f"a = [{{ b.b = 1 }},\n{{ {'.'.join('a' * (n - 2))} = 1 }}]",
}


@pytest.mark.parametrize("nesting", NESTINGS)
def test_a_pack_goes_eight_levels_deep_and_no_further(nesting):
    deepest, deeper = (NESTINGS[nesting](levels) for levels in (8, 9))

    assert parsed(deepest.encode()) == tomllib.loads(deepest)
    with pytest.raises(Refusal, match="over 8 levels deep"):
        parsed(deeper.encode())


@pytest.mark.parametrize(
    "line",
    [
        f"b = 1 # {DOTS} '''",
        f'b = "\\" # {DOTS} \\\\"',
        f"'{DOTS}' = '{DOTS}\\'",
        f'b = """\n"" {DOTS} \\"""\n{DOTS}""""',
        f"b = '''\n'' {DOTS}\n\"'''''",
        f"b = [{'1.5, ' * 10}07:32:00.5]",
    ],
)
def test_signs_in_text_and_comments_are_no_levels_and_hide_none(line):
    below = line.count("\n") + 2

    assert parsed(line.encode()) == tomllib.loads(line)
    with pytest.raises(Refusal, match=f"^Line {below} of the pack goes over 8"):
        parsed(f"{line}\n{'a.' * 8}a = 1".encode())


def test_a_key_or_a_value_has_200_characters_at_most_and_a_comment_any_number():
    assert parsed(f"a = '{'x' * 200}' #{'x' * 999}".encode()) == {"a": "x" * 200}
    for line in (f"a = '{'x' * 201}'", f"{'x' * 201} = 1", f"a = {'1' * 201}"):
        with pytest.raises(Refusal, match="over 200 characters"):
            parsed(line.encode())


CODE_PAGES = [
    ("cp1250", "Střelec"),
    ("cp1251", "Стрелец"),
    ("cp1252", "Fête à l'été"),
    ("cp1253", "Τοξότης"),
    ("cp1254", "Savaşçi"),
    # In this code page it is also a word in UTF-8, but another.
    ("cp1250", "PĚŠEC"),
]


@pytest.mark.parametrize(("code_page", "name"), CODE_PAGES)
def test_a_name_in_a_code_page_is_refused_and_a_comment_does_no_harm(code_page, name):
    comment = f"# {name} §\r\n"

    assert parsed(f'{comment}name\xa0= "Plain"'.encode(code_page)) == {"name": "Plain"}
    assert parsed(f'{comment}name = "{name}"'.encode()) == {"name": name}
    with pytest.raises(Refusal, match=r"^Line 2 .* Save the file as UTF-8"):
        parsed(f'{comment}name = "{name}"'.encode(code_page))


@pytest.mark.parametrize(
    "file",
    [
        "name = 'Fête'\n".encode("cp1252").ljust(LARGEST_PACK_FILE - 9, b"#") + b"\xe9" * 9,
        "name = 'Fête' # ".encode("utf-8-sig") + b"\xe9",
        "name = 'Fête' # \ufffd".encode(),
        "name\xa0= 'Fête'\r".encode("utf-16-le"),
    ],
    ids=range(4),
)
def test_a_kept_file_is_read_as_it_was_when_it_was_kept(file):
    assert parsed_as_kept(file) == {"name": "Fête"}


def peak_mb(read, data):
    tracemalloc.start()
    try:
        with suppress(Refusal):
            read(data)
        return tracemalloc.get_traced_memory()[1] / 2**20
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("name", ["one dotted key", "deepest keys", "deepest headers"])
def test_the_costliest_packs_take_under_30_mb(name):
    game = GAMES["siege"].game

    assert peak_mb(game.packs.read, costly_files.packs(game)[name]) < 30
