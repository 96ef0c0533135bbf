"""What a pack may say at each key. Limits never narrow, since old games hold packs."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, Protocol

from rules.core.packs.mistakes import Key, PackReason, mistake, nearest
from rules.core.refusal import Refusal
from rules.core.ruleset import WHOLE
from rules.core.text.english import counted, either
from rules.core.text.names import echo, fold, sort_of

_NAME = re.compile(r"L[LMN]*(-L[LMN]*)*")
"""In Unicode's letters for a character's sort, with a hyphen for whatever joins two words."""
_JOINS = " -'\u2019"


class Field(Protocol):
    @property
    def meaning(self) -> str: ...

    @property
    def allowed(self) -> str:
        """Such as "a whole number from 1 to 6"."""

    def read(self, value: object, key: Key) -> Any:
        """Return the value in its one standard form, or raise a `Refusal`."""


def unfit(field: Field, value: object, key: Key, advice: str = "") -> Refusal:
    return mistake(key, f"must be {field.allowed}, and it is {_described(value)}.{advice}")


def _described(value: object) -> str:
    match value:
        case str():
            return f"the text {echo(value)}"
        case bool():
            return str(value).lower()
        case int() | float():
            return str(value) if abs(value) < 10**9 else "far out of range"
        case list():
            return f"a list of {len(value)}"
    return "a table" if isinstance(value, dict) else "a date or a time"


class Number(NamedTuple):
    least: int
    most: int
    meaning: str = ""

    @property
    def allowed(self) -> str:
        return f"a whole number from {self.least} to {self.most}"

    def read(self, value: object, key: Key) -> int:
        if type(value) is not int or not self.least <= value <= self.most:
            raise unfit(
                self, value, key, " A number takes no quotes." if isinstance(value, str) else ""
            )
        return value


class Flag(NamedTuple):
    meaning: str = ""

    @property
    def allowed(self) -> str:
        return "true or false"

    def read(self, value: object, key: Key) -> bool:
        if not isinstance(value, bool):
            raise unfit(
                self, value, key, " Those take no quotes." if isinstance(value, str) else ""
            )
        return value


class Name(NamedTuple):
    """It can hold no markup, link or mention, so it is safe wherever a standard name is."""

    longest: int
    meaning: str = ""

    @property
    def allowed(self) -> str:
        return f"plain words that each begin with a letter, {self.longest} characters at most"

    def read(self, value: object, key: Key) -> str:
        if isinstance(value, str):
            name = " ".join(unicodedata.normalize("NFKC", value).split())
            sorts = "".join("-" if c in _JOINS else sort_of(c) for c in name)
            if len(name) <= self.longest and _NAME.fullmatch(sorts):
                return name
        raise unfit(self, value, key)


class OneOf(NamedTuple):
    spellings: Mapping[str, str | None]
    """Their meanings. Of several for one thing, the first is its id and the last its label."""
    meaning: str = ""

    @property
    def allowed(self) -> str:
        firsts = {value: spelling for spelling, value in reversed(list(self.spellings.items()))}
        return either(s for s in self.spellings if s in firsts.values())

    def label(self, meant: str | None) -> str:
        return {value: spelling for spelling, value in self.spellings.items()}[meant]

    def read(self, value: object, key: Key) -> str | None:
        if not isinstance(value, str):
            raise unfit(self, value, key)
        folded = fold(value)
        for spelling, meant in self.spellings.items():
            if fold(spelling) == folded:
                return meant
        raise unfit(self, value, key, nearest(value, self.spellings))


def one_of(members: Iterable[str], meaning: str = "", *, optional: bool = False) -> OneOf:
    """A member that has a label can be given by that too."""
    ids = {str(member): member for member in members}
    labels = {getattr(member, "label", id_): id_ for id_, member in ids.items()}
    return OneOf({id_: id_ for id_ in ids} | labels | ({"none": None} if optional else {}), meaning)


class Several(NamedTuple):
    each: Field
    least: int
    most: int
    meaning: str = ""
    distinct: bool = False
    """Whether it is a set, in which order and repeats mean nothing."""

    @property
    def allowed(self) -> str:
        return f"a list of {self.least} to {self.most}, each {self.each.allowed}"

    def read(self, value: object, key: Key) -> list[Any]:
        if not isinstance(value, list) or not self.least <= len(value) <= self.most:
            raise unfit(self, value, key)
        items = [self.each.read(item, key) for item in value]
        return sorted(set(items)) if self.distinct else items


class Table(NamedTuple):
    fields: Mapping[str, Field]
    meaning: str = ""
    whole: bool = False
    """Whether it takes the standard table's place. Else it changes only the keys that it has."""

    @property
    def allowed(self) -> str:
        if len(limits := {field.allowed for field in self.fields.values()}) == 1:
            return f"a table that gives {either(self.fields)} {limits.pop()}"
        return f"a table of {', '.join(self.fields)}"

    def read(self, value: object, key: Key) -> dict[str, Any]:
        given = _entries(self, value, key, self._name)
        return {n: f.read(given[n], (*key, n)) for n, f in self.fields.items() if n in given}

    def _name(self, typed: str, key: Key) -> str:
        if name := {fold(name): name for name in self.fields}.get(fold(typed)):
            return name
        advice = nearest(typed, self.fields) + f" It can have: {', '.join(self.fields)}."
        raise mistake(
            key, f"has a key {echo(typed)}, which I lack.{advice}", PackReason.UNKNOWN_KEY
        )


class Named(NamedTuple):
    """A table whose keys are the author's to choose, such as the units."""

    name: Callable[[str, Key], str]
    """Returns a key in its standard form, or raises a `Refusal`."""
    each: Field
    most: int
    meaning: str = ""
    whole: bool = False

    @property
    def allowed(self) -> str:
        size = f"a table of at most {counted(self.most, 'entry', 'entries')}"
        return f"{size}, each {self.each.allowed}" if self.whole else size

    def read(self, value: object, key: Key) -> dict[str, Any]:
        if isinstance(value, dict) and len(value) > self.most:
            raise mistake(key, f"must be {self.allowed}, and it has {len(value)}.")
        given = _entries(self, value, key, self.name)
        return {name: self.each.read(item, (*key, name)) for name, item in given.items()}


def _entries(
    field: Field, value: object, key: Key, name_of: Callable[[str, Key], str]
) -> dict[str, object]:
    if not isinstance(value, dict):
        raise unfit(field, value, key)
    entries: dict[str, object] = {}
    taken: set[str] = set()
    for typed, item in value.items():
        if (folded := fold(name := name_of(typed, key))) in taken:
            raise mistake((*key, name), "is given twice.")
        if name == WHOLE:
            raise mistake((*key, name), "needs another name. That one is taken.")
        entries[name] = item
        taken.add(folded)
    return entries
