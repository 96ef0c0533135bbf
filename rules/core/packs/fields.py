"""What a pack may say at each key. Limits never narrow, since old games hold packs."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, Protocol

from rules.core.packs.mistakes import Key, PackReason, code, mistake, nearest
from rules.core.refusal import Refusal
from rules.core.ruleset import WHOLE
from rules.core.text.phrases import Words, either, joined, named, phrase, phrase_n, source_text
from rules.core.typed.folding import fold
from rules.core.typed.names import echo, sort_of

_NAME = re.compile(r"L[LMN]*(-L[LMN]*)*")
"""A name, in Unicode's letters for a character's sort, and a hyphen for what joins words."""
_JOINS = " -'\u2019"


class Field(Protocol):
    @property
    def meaning(self) -> Words:
        """The label that explains the key in a pack to start from."""

    @property
    def allowed(self) -> Words:
        """A label that follows a colon, such as "a whole number from 1 to 6"."""

    def read(self, value: object, key: Key) -> Any:
        """Return the value in its one standard form, or raise a `Refusal`."""


def unfit(field: Field, value: object, key: Key, advice: Words = "") -> Refusal:
    allowed = phrase("Allowed: {allowed}.", allowed=field.allowed)
    return mistake(_rejection(value, code(*key)), allowed, advice)


def _rejection(value: object, key: str) -> Words:
    match value:
        case str():
            return phrase("The pack's {key} cannot be the text {text}.", key=key, text=echo(value))
        case int() | float() if abs(value) < 10**9:
            return phrase(
                "The pack's {key} cannot be {value}.", key=key, value=code(str(value).lower())
            )
        case list():
            return phrase(
                "The pack's {key} cannot be a list of {length}.", key=key, length=len(value)
            )
        case dict():
            return phrase(
                "The pack's {key} cannot be a table of {length}.", key=key, length=len(value)
            )
    return phrase("The pack's {key} cannot have that value.", key=key)


def unknown_key(typed: str, key: Key, *advice: Words) -> Refusal:
    if key:
        told = phrase(
            "The pack's {key} cannot have a key {typed}.", key=code(*key), typed=echo(typed)
        )
    else:
        told = phrase("A pack cannot have a key {typed}.", typed=echo(typed))
    return mistake(told, *advice, reason=PackReason.UNKNOWN_KEY)


def name_taken(name: str, key: Key) -> Refusal:
    return mistake(
        phrase(
            "The pack's {key} needs another name, since {name} is taken.",
            key=code(*key),
            name=echo(name),
        )
    )


class Number(NamedTuple):
    least: int
    most: int
    meaning: Words = ""

    @property
    def allowed(self) -> Words:
        return phrase("a whole number from {least} to {most}", least=self.least, most=self.most)

    def read(self, value: object, key: Key) -> int:
        if type(value) is not int or not self.least <= value <= self.most:
            advice = phrase("A number takes no quotes.") if isinstance(value, str) else ""
            raise unfit(self, value, key, advice)
        return value


class Flag(NamedTuple):
    meaning: Words = ""

    @property
    def allowed(self) -> Words:
        return either(map(code, ("true", "false")))

    def read(self, value: object, key: Key) -> bool:
        if not isinstance(value, bool):
            advice = phrase("Those take no quotes.") if isinstance(value, str) else ""
            raise unfit(self, value, key, advice)
        return value


class Name(NamedTuple):
    """A name can hold no markup, link or mention, so it is safe wherever a standard name is."""

    longest: int
    meaning: Words = ""

    @property
    def allowed(self) -> Words:
        return phrase(
            "plain words that each begin with a letter, {most} characters at most",
            most=self.longest,
        )

    def read(self, value: object, key: Key) -> str:
        if isinstance(value, str):
            name = " ".join(unicodedata.normalize("NFKC", value).split())
            sorts = "".join("-" if c in _JOINS else sort_of(c) for c in name)
            if len(name) <= self.longest and _NAME.fullmatch(sorts):
                return name
        raise unfit(self, value, key)


class OneOf(NamedTuple):
    spellings: Mapping[str, str | None]
    """What each spelling means. Of several for one thing, the first is its id."""
    labels: Mapping[str, Words]
    """What players call each thing, by its id."""
    meaning: Words = ""

    @property
    def allowed(self) -> Words:
        firsts = {value: spelling for spelling, value in reversed(list(self.spellings.items()))}
        return either(code(s) for s in self.spellings if s in firsts.values())

    def read(self, value: object, key: Key) -> str | None:
        if not isinstance(value, str):
            raise unfit(self, value, key)
        folded = fold(value)
        for spelling, meant in self.spellings.items():
            if fold(spelling) == folded:
                return meant
        raise unfit(self, value, key, nearest(value, self.spellings))


def one_of(members: Iterable[str], meaning: Words = "", *, optional: bool = False) -> OneOf:
    """A member that has a label can be given by that too."""
    labels = {str(member): getattr(member, "label", named(str(member))) for member in members}
    spellings = {id_: id_ for id_ in labels} | {source_text(n): id_ for id_, n in labels.items()}
    return OneOf({**spellings, "none": None} if optional else spellings, labels, meaning)


class UnitOf(NamedTuple):
    """A unit's id. Whether there is such a unit is known only once the whole pack is read."""

    meaning: Words = ""

    @property
    def allowed(self) -> Words:
        return phrase("a unit's id")

    def read(self, value: object, key: Key) -> str:
        if not isinstance(value, str):
            raise unfit(self, value, key)
        return value


class Several(NamedTuple):
    each: Number | OneOf | UnitOf
    least: int
    most: int
    meaning: Words = ""
    distinct: bool = False
    """Whether it is a set, in which order and repeats mean nothing."""

    @property
    def allowed(self) -> Words:
        least, most, each = self.least, self.most, self.each
        if isinstance(each, Number):
            return phrase(
                "a list of {least} to {most}, each a whole number from {low} to {high}",
                least=least,
                most=most,
                low=each.least,
                high=each.most,
            )
        if isinstance(each, UnitOf):
            return phrase("a list of {least} to {most}, each a unit's id", least=least, most=most)
        return phrase(
            "a list of {least} to {most}, each {choices}",
            least=least,
            most=most,
            choices=each.allowed,
        )

    def read(self, value: object, key: Key) -> list[Any]:
        if not isinstance(value, list) or not self.least <= len(value) <= self.most:
            raise unfit(self, value, key)
        items = [self.each.read(item, key) for item in value]
        return sorted(set(items)) if self.distinct else items


class Table(NamedTuple):
    fields: Mapping[str, Field]
    meaning: Words = ""
    whole: bool = False
    """Whether it takes the standard table's place. Else it changes only the keys that it has."""

    @property
    def allowed(self) -> Words:
        first, *others = self.fields.values()
        if isinstance(first, Number) and all(other == first for other in others):
            return phrase(
                "a table that gives {keys} a whole number from {least} to {most}",
                keys=either(map(code, self.fields)),
                least=first.least,
                most=first.most,
            )
        return phrase("a table of {keys}", keys=joined(map(code, self.fields)))

    def read(self, value: object, key: Key) -> dict[str, Any]:
        given = _entries(self, value, key, self._name)
        return {n: f.read(given[n], (*key, n)) for n, f in self.fields.items() if n in given}

    def _name(self, typed: str, key: Key) -> str:
        if name := {fold(name): name for name in self.fields}.get(fold(typed)):
            return name
        known = phrase("It can have: {keys}.", keys=joined(map(code, self.fields)))
        raise unknown_key(typed, key, nearest(typed, self.fields), known)


class Named(NamedTuple):
    """A table whose keys are the author's to choose, such as the units."""

    name: Callable[[str, Key], str]
    """Returns a key in its standard form, or raises a `Refusal`."""
    each: Field
    most: int
    meaning: Words = ""
    whole: bool = False

    @property
    def allowed(self) -> Words:
        if isinstance(self.each, Number):
            return phrase_n(
                "a table of at most {count} entry, a whole number from {least} to {most}",
                "a table of at most {count} entries, each a whole number from {least} to {most}",
                self.most,
                least=self.each.least,
                most=self.each.most,
            )
        return phrase_n(
            "a table of at most {count} entry", "a table of at most {count} entries", self.most
        )

    def read(self, value: object, key: Key) -> dict[str, Any]:
        if isinstance(value, dict) and len(value) > self.most:
            raise unfit(self, value, key)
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
            raise mistake(phrase("The pack's {key} is given twice.", key=code(*key, name)))
        if name == WHOLE:
            raise name_taken(name, (*key, name))
        entries[name] = item
        taken.add(folded)
    return entries
