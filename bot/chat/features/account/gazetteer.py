"""GeoNames's cities of 50,000 people or more. Every search gives the largest first.

The file has a line for each: its folded name, its fields, and then its other names after `=` and
those of its country and state after `@`, folded too. A tab ends each. It is searched as it is,
which takes a third of the memory that its cities would as objects.
"""

import gzip
import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from rules.core.text.phrases import READER
from rules.core.typed.folding import fold

FILE = files(__package__) / "gazetteer.tsv.gz"
_LONGEST_NAME = 60


class City(NamedTuple):
    key: str
    """Its name, folded."""
    name: str
    country_code: str
    state_code: str
    population: int
    zone: str
    marked: str

    @property
    def country(self) -> str:
        """In the reader's language."""
        return str(READER.get().locale.territories.get(self.country_code, self.country_code))

    def is_called(self, wanted: str, name: str) -> bool:
        """Whether folded text is this name of it, perhaps followed by its country or state."""
        rest, codes = wanted[len(name) :], ("", fold(self.country_code), fold(self.state_code))
        return wanted.startswith(name) and (rest in codes or f"@{rest}\t" in self.marked)


def every_city() -> Iterator[City]:
    return _found("\n(?=.)")


def beginning_with(wanted: str) -> Iterator[City]:
    """Find those whose names begin with folded text, or with whose names it begins."""
    return _found(f"\n(?:{wanted}(?=.)|{_starts(wanted)})")


def named(wanted: str) -> list[City]:
    return [city for city in _found(f"\n{_starts(wanted)}") if city.is_called(wanted, city.key)]


def also_named(wanted: str) -> list[City]:
    """Find by a name in another language, an old one, or that of a time zone."""
    return [
        city
        for city in _found(f"={_starts(wanted)}")
        if any(city.is_called(wanted, name) for name in re.findall("=([^\t]+)", city.marked))
    ]


def within(region: str) -> list[City]:
    """Find by any folded name of a country or a state."""
    return list(_found(f"@{region}\t"))


def _starts(wanted: str) -> str:
    """Folded text has no character that means anything in a pattern."""
    ends = range(1, min(len(wanted), _LONGEST_NAME) + 1)
    return f"(?:{'|'.join(wanted[:end] for end in ends)})\t"


def _found(pattern: str) -> Iterator[City]:
    text, search, end = _text(), re.compile(pattern.encode()).search, 0
    while found := search(text, end):
        start = text.rindex(b"\n", 0, found.start() + 1) + 1
        end = text.index(b"\n", start)
        key, name, country, state, people, zone, marked = text[start:end].decode().split("\t", 6)
        yield City(key, name, country, state, int(people), zone, marked)


@cache
def _text() -> bytes:
    return gzip.decompress(FILE.read_bytes())
