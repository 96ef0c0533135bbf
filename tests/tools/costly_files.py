"""The costliest files known within the limits, with their time and memory: `make benchmark`."""

import gzip
import json
import tracemalloc
from contextlib import suppress
from functools import partial
from itertools import count, product
from pathlib import Path
from string import ascii_lowercase
from time import process_time

from bot.cli.output import print_table
from bot.registry import GAMES
from bot.table.exports import verify
from render.pack_template import template
from rules.core.maps import LARGEST_MAP_FILE
from rules.core.packs.changes import changes
from rules.core.packs.parsing import DEEPEST, LARGEST_PACK_FILE, LONGEST_TEXT
from rules.core.refusal import Refusal
from rules.core.ruleset import PACK

MOST_SECONDS, MOST_MB = 0.2, 30
REPEATS = 3
RULES = {id_: kit.game for id_, kit in GAMES.items()}
SAMPLE = Path(__file__).parents[1] / "released" / "third" / "siege-finished.json.gz"

LIGATURES = "\ufdfa" * LONGEST_TEXT
"""Each is 18 characters in a normal form."""
ACCENTS = "\u0301" * 8000 + "\u0316" * 8000
"""A normal form sorts them."""


def filled(size, start, part, end=""):
    """Repeat a part as often as there is room, each time with another key in place of its `@`."""
    keys = ("".join(key) for n in count(1) for key in product(ascii_lowercase, repeat=n))
    data, end = bytearray(start.encode()), end.encode()
    while len(data) + len(more := part.replace("@", next(keys)).encode()) + len(end) <= size:
        data += more
    return bytes(data + end)


def packs(game):
    pack = partial(filled, LARGEST_PACK_FILE)
    head, below = f'game = "{game.id}"\n', ".a" * (DEEPEST - 1)
    units = game.packs.rulesets.newest.units
    return {
        "one dotted key": pack(head + "a", ".a", " = 1"),
        "one dotted header": pack(head + "[a", ".a", "]"),
        "inline tables in each other": pack(head + "a = ", "{a="),
        "deepest keys": pack(head, f"@{below}=1\n"),
        "deepest headers": pack(head, f"[@{below}]\n"),
        "deepest headers, with keys": pack(head, f"[@{below[:-4]}]\na.a=1\n"),
        "thousands of units": pack(head + "[units]\n", "@={}\n"),
        "a long list": pack(head + "a = [", "1,", "]"),
        "a long number": pack(head + "a = 0x", "f"),
        "a key of accents": f'{head}"a{ACCENTS}" = 1'.encode(),
        "keys of ligatures": pack(head + "[units]\n", f'"@{LIGATURES[2:]}"={{}}\n'),
        "an icon of ligatures": f'{head}units.a.icon = "{LIGATURES}"'.encode(),
        "escapes, unclosed": pack(head + 'a = """', '\\"'),
        "empty lines": pack(head, "\n"),
        "a code page": (head + "# \xe9\n" * 8000).encode("cp1252"),
        "the standard rules": template(game.packs).encode(),
        "every unit changed": (
            head + "".join(f"units.{id_}.icon = 'sprout'\n" for id_ in units)
        ).encode(),
    }


def maps():
    map_ = partial(filled, LARGEST_MAP_FILE, "")
    return {
        "one row": map_("x"),
        "one row of words": map_("x "),
        "one row of cells": map_("x,"),
        "one column": map_("x\n"),
        "empty lines": map_("\n"),
        "empty cells": map_(",\n"),
        "wide rows": map_("x" * 1000 + "\n"),
        "wide words": (("." * 450 + " ") * 12 + "\n").encode() * 12,
        "objectives everywhere": ("X" * 16 + "\n").encode() * 12,
        "a code page": b"\xe9" * LARGEST_MAP_FILE,
        "the largest world": ("1GG2" + "G" * 44 + "\n" + ("G" * 48 + "\n") * 35).encode(),
    }


def exports():
    sample = gzip.decompress(SAMPLE.read_bytes())
    room = verify.LARGEST_EXPORT - 2 * len(sample)

    def edited(**fields):
        return json.dumps(json.loads(sample) | fields, ensure_ascii=False).encode()

    yield "a duel", sample
    yield "a seed of 32 MB", edited(seed="0" * room)
    yield "a name of 32 MB, with an emoji", edited(players=["a" * room + "🎲", "b"])
    yield "a million values", edited(public_events=[{"a": []}] * (verify.MOST_VALUES // 3 - 500))


def read_pack(game, data):
    """A lobby then lists its changes, for which the ruleset is built anew."""
    rules = game.packs.rulesets.named_by({PACK: game.packs.read(data)})
    changes(game.packs, rules)
    del game.packs.rulesets[rules.id]


def check_export(data):
    verify.verify(verify.read(data), RULES)


def cost(job):
    """Return the least processor time of a few runs, and the peak of memory in MB."""
    times = []
    for _ in range(REPEATS):
        start = process_time()
        with suppress(Refusal):
            job()
        times.append(process_time() - start)
    tracemalloc.start()
    with suppress(Refusal):
        job()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return min(times), peak / 2**20


def row(name, jobs):
    seconds, mb = map(max, zip(*map(cost, jobs), strict=True))
    verdict = "met" if seconds < MOST_SECONDS and mb < MOST_MB else "MISSED"
    return name, f"{1000 * seconds:.0f} ms", f"{mb:.1f} MB", verdict


def main():
    files = {game: packs(game) for game in RULES.values()}
    rows = [
        row(f"Pack: {name}", [partial(read_pack, game, files[game][name]) for game in files])
        for name in files[RULES["siege"]]
    ]
    rows += [
        row(f"Map: {name}", [partial(game.maps.read, data) for game in RULES.values()])
        for name, data in maps().items()
    ]
    rows += [row(f"Export: {name}", [partial(check_export, data)]) for name, data in exports()]
    target = f"Under {MOST_SECONDS} s and {MOST_MB} MB"
    print_table(("File, in the game where it costs most", "Time", "Peak memory", target), rows)


if __name__ == "__main__":
    main()
