"""What a pack changes, in words."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from rules.core.packs.fields import Field, Flag, Name, Named, OneOf, Several, Table, UnitOf
from rules.core.packs.reading import Packs
from rules.core.packs.units import UNITS
from rules.core.rulebook import Rulebook, Topic
from rules.core.ruleset import Layer, Pack, R, RulesetId, laid_over, plain
from rules.core.text.phrases import (
    Phrase,
    Words,
    joined,
    listed,
    named,
    phrase,
    phrase_c,
    source_text,
    tallied,
)

TOPIC = phrase("House rules")
NO_CHANGE = phrase("It changes nothing.")
KEY = "key of a pack"  # unshown
"""The context of the labels that are made from the keys of a pack."""

_PAGE = 2200
"""The characters of English on a page, which leaves room for a longer language."""
_SAYS_NOTHING = ("icon", "short_name")


def changes(packs: Packs[R], rules: R) -> list[Words]:
    """Return a line for each unit, army and value that differs, even if only as a result."""
    standard = packs.rulesets[RulesetId(rules.id.edition)]
    old, new = (laid_over(plain(each), packs.follows(each)) for each in (standard, rules))
    names = {id_: named(unit["name"]) for id_, unit in new[UNITS].items()}
    return [
        line
        for key, field in packs.fields.items()
        for line in _lines(field, [_heading(key)], old.get(key), new.get(key), names)
    ]


def key_labels(packs: Packs[R]) -> Iterator[Phrase]:
    """Yield every label that a list of changes can make of a key, for the translators."""

    def within(field: Field) -> Iterator[Phrase]:
        if isinstance(field, Named):
            yield from within(field.each)
        elif isinstance(field, Table):
            for key, part in field.fields.items():
                yield from (_label(key), *within(part))

    for key, field in packs.fields.items():
        yield from (_heading(key), *within(field))


def _heading(key: str) -> Phrase:
    return _label(key.capitalize())


def _label(key: str) -> Phrase:
    return Phrase(key.replace("_", " "), None, KEY)


def _lines(field: Field, way: list[Words], old: Any, new: Any, names: Layer) -> Iterator[Words]:
    if old == new:
        return
    if isinstance(field, Named) and isinstance(field.each, Table):
        changed = (id_ for id_ in new if old.get(id_) != new[id_])
        yield from (_unit(field.each, old.get(id_), new[id_], names) for id_ in changed)
    elif isinstance(field, Table) and not field.whole:
        for key, part in field.fields.items():
            yield from _lines(part, [*way, _label(key)], old.get(key), new.get(key), names)
    elif isinstance(field, Named) and not field.whole:
        for name in old | new:
            yield from _lines(field.each, [*way, named(name)], old.get(name), new.get(name), names)
    elif new is None:
        yield phrase("{name}: dropped", name=joined(way))
    elif isinstance(field, Several):
        yield _entry(joined(way), _shown(field, new, names), is_new=old is None)
    else:
        yield _entry(joined(way), _change(field, old, new, names))


def _entry(name: Words, facts: Words, *, is_new: bool = False) -> Words:
    if is_new:
        return phrase("{name} (new): {facts}", name=name, facts=facts)
    return joined([name, facts], ": ")


def _change(field: Field, old: Any, new: Any, names: Layer) -> Words:
    return joined([_shown(field, old, names), _shown(field, new, names)], " → ")


def _unit(table: Table, old: Layer | None, new: Layer, names: Layer) -> Words:
    if old is None:
        told = (k for k in table.fields if k not in ("name", *_SAYS_NOTHING) and _matters(k, new))
        facts = [
            _label(key)
            if new[key] is True
            else _fact(key, _shown(table.fields[key], new[key], names))
            for key in told
        ]
    else:
        facts = [
            _fact(key, _change(field, old[key], new[key], names))
            for key, field in table.fields.items()
            if old[key] != new[key]
        ]
    return _entry(named((old or new)["name"]), joined(facts), is_new=old is None)


def _matters(key: str, unit: Layer) -> bool:
    value = unit[key]
    idle_trigger = key == "triggers" and unit.get("special") is None
    return not (value is None or value is False or value == [] or idle_trigger)


def _fact(key: str, value: Words) -> Words:
    return joined([_label(key), value], " ")


def _shown(field: Field, value: Any, names: Layer) -> Words:
    if value is None or value in ([], {}):
        return phrase_c("value", "none")
    match field:
        case OneOf():
            return field.labels[value]
        case Several(UnitOf()):
            return tallied(names[unit] for unit in value)
        case Several(each):
            return listed(_shown(each, item, names) for item in value)
        case Table():
            return joined((joined([str(n), _label(key)], " ") for key, n in value.items()), " + ")
        case Named():
            return joined(
                phrase("{amount} at {inches}", amount=n, inches=key) for key, n in value.items()
            )
        case Name():
            return named(value)
        case Flag():
            return phrase_c("value", "yes") if value else phrase_c("value", "no")
    return str(value)


def with_house_rules(book: Rulebook, packs: Packs[R], rules: R) -> Rulebook:
    """Return a rulebook that says what its pack changes, if it has one."""
    if not rules.id.pack:
        return book
    lead = phrase(
        "This game is played with a pack. Every other page already gives the figures below."
    )
    pages: list[list[Words]] = [[]]
    filled = 0
    for line in changes(packs, rules) or [NO_CHANGE]:
        if (filled := filled + (length := len(source_text(line)) + 3)) > _PAGE:
            pages.append([])
            filled = length
        pages[-1].append(line)
    topics = (
        Topic(joined([TOPIC, str(n)], " ") if n > 1 else TOPIC, joined([lead, *page], "\n- "))
        for n, page in enumerate(pages, 1)
    )
    first, *others = book.topics
    credit = joined([book.credit, phrase("House rules change some of them.")], " ")
    return replace(book, topics=(first, *topics, *others), credit=credit)


def title(stored: str) -> str:
    """Return a pack's name, which is its author's text and may hold anything printable."""
    return Pack.stored_as(stored).name
