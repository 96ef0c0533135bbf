"""A game's rules as players look them up."""

import re
from collections.abc import Mapping
from string import Template

from msgspec import Struct

from rules.core.text.phrases import Labelled, Phrase, Words, phrase, source_text
from rules.core.typed.folding import fold
from rules.core.typed.names import look_up

RULEBOOK = "rulebook"
"""The context of a rulebook's passages, which are translated as whole files."""
_HEADING = "unit table"  # unshown


class Topic(Struct, frozen=True):
    """A passage of Markdown, short enough for one message."""

    title: Words
    text: Words

    @property
    def id(self) -> str:
        """The name by which buttons know the topic, in any language."""
        return fold(source_text(self.title))


class UnitEntry(Struct, frozen=True):
    id: str
    topic: Topic
    statistics: Mapping[str, object]
    """Phrases, and values that JSON can hold, by their full lower-case names."""


class Rulebook(Struct, frozen=True):
    credit: Words
    topics: tuple[Topic, ...]
    """The first one is all that a newcomer needs."""
    units: tuple[UnitEntry, ...]

    def pages(self) -> dict[str, Topic]:
        """Return every topic and unit by its title."""
        return {
            str(page.title): page for page in (*self.topics, *(unit.topic for unit in self.units))
        }

    def find(self, typed: str) -> Topic:
        """Return the page with that title, or else the first that sets those words in bold."""
        pages = self.pages()
        terms = {
            t: p
            for p in reversed(pages.values())
            for t in re.findall(r"\*\*(.+?)\*\*", str(p.text))
        }
        exact = [
            page for name, page in (*pages.items(), *terms.items()) if fold(name) == fold(typed)
        ]
        return exact[0] if exact else look_up(typed, pages)

    def headings(self) -> list[Phrase]:
        keys = ["unit", *(self.units[0].statistics if self.units else ())]
        return [Phrase(key.replace("_", " ").capitalize(), None, _HEADING) for key in keys]

    def unit_table(self) -> list[list[str]]:
        """Return a row of headings, then a row for each unit, for the command line."""
        rows = ([u.topic.title, *u.statistics.values()] for u in self.units)
        return [list(map(str, self.headings())), *(list(map(_cell, row)) for row in rows)]


def _cell(value: object) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{amount} {_cell(name)}" for name, amount in value.items())
    if isinstance(value, list):
        return ", ".join(map(_cell, value))
    if isinstance(value, bool):
        return str(phrase("yes")) if value else ""
    if isinstance(value, Labelled):
        return str(value.label)
    return "" if value is None else str(value)


def read_topics(markdown: str, values: Mapping[str, object]) -> tuple[Topic, ...]:
    """Split a text at its second-level headings. Each `$name` in it stands for a value."""
    sections = (section.partition("\n") for section in f"\n{markdown}".split("\n## ")[1:])
    return tuple(
        Topic(_passage(title, values), _passage(text.strip(), values))
        for title, _, text in sections
    )


def _passage(text: str, values: Mapping[str, object]) -> Phrase:
    template = Template(text)
    names = template.get_identifiers()
    # Braces of the text's own, as in an example of a pack, must not be taken for values.
    parts = template.substitute({name: f"\0{name}\1" for name in names})
    escaped = parts.translate({ord("{"): "{{", ord("}"): "}}", 0: "{", 1: "}"})
    return Phrase(
        escaped, tuple((name, values[name]) for name in names if name in values), RULEBOOK
    )
