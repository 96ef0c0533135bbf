"""What a pack changes, in words."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from rules.core.packs.fields import Field, Named, OneOf, Several, Table
from rules.core.packs.mistakes import Key
from rules.core.packs.reading import Packs
from rules.core.packs.units import UNITS, UnitOf
from rules.core.rulebook import Rulebook, Topic
from rules.core.ruleset import Layer, Pack, R, RulesetId, laid_over, plain
from rules.core.text.english import capitalised, tallied

TOPIC = "House rules"
NO_CHANGE = "It changes nothing."

_PAGE = 2500
_SAYS_NOTHING = ("icon", "short_name")


def changes(packs: Packs[R], rules: R) -> list[str]:
    """Return a line for each unit, army and value that differs, even if only as a result."""
    standard = packs.rulesets[RulesetId(rules.id.edition)]
    old, new = (laid_over(plain(each), packs.follows(each)) for each in (standard, rules))
    names = {id_: unit["name"] for id_, unit in new[UNITS].items()}
    return list(_lines(Table(packs.fields), (), old, new, names))


def _lines(field: Field, key: Key, old: Any, new: Any, names: Layer) -> Iterator[str]:
    if old == new:
        return
    if len(key) == 2 and key[0] == UNITS and isinstance(field, Table):
        yield _unit(field, old, new, names)
    elif isinstance(field, Table) and not field.whole:
        for name, part in field.fields.items():
            yield from _lines(part, (*key, name), old.get(name), new.get(name), names)
    elif isinstance(field, Named) and not field.whole:
        for name in old | new:
            yield from _lines(field.each, (*key, name), old.get(name), new.get(name), names)
    else:
        what = ", ".join(key).replace("_", " ")
        what = capitalised(what)
        if new is None:
            yield f"{what}: dropped"
        elif isinstance(field, Several):
            yield f"{what}{' (new)' if old is None else ''}: {_shown(field, new, names)}"
        else:
            yield f"{what}: {_shown(field, old, names)} → {_shown(field, new, names)}"


def _unit(table: Table, old: Layer | None, new: Layer, names: Layer) -> str:
    if old is None:
        told = (n for n in table.fields if n not in ("name", *_SAYS_NOTHING) and _matters(n, new))
        facts = [_fact(name, table.fields[name], new[name], names) for name in told]
        return f"{new['name']} (new): {', '.join(facts)}"
    facts = [
        f"{_fact(name, field, old[name], names, changing=True)} → {_shown(field, new[name], names)}"
        for name, field in table.fields.items()
        if old[name] != new[name]
    ]
    return f"{old['name']}: {', '.join(facts)}"


def _matters(name: str, unit: Layer) -> bool:
    value = unit[name]
    idle_trigger = name == "triggers" and unit.get("special") is None
    return not (value is None or value is False or value == [] or idle_trigger)


def _fact(name: str, field: Field, value: Any, names: Layer, *, changing: bool = False) -> str:
    label = name.replace("_", " ")
    return label if value is True and not changing else f"{label} {_shown(field, value, names)}"


def _shown(field: Field, value: Any, names: Layer) -> str:
    if value is None or value in ([], {}):
        return "none"
    match field:
        case OneOf():
            return field.label(value)
        case Several(UnitOf()):
            return tallied(names[unit] for unit in value)
        case Several(each):
            return " and ".join(_shown(each, item, names) for item in value)
        case Table():
            return " + ".join(f"{amount} {name}" for name, amount in value.items())
        case Named():
            return ", ".join(f"{amount} at {name}" for name, amount in value.items())
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def with_house_rules(book: Rulebook, packs: Packs[R], rules: R) -> Rulebook:
    """Return a rulebook that says what its pack changes, if it has one."""
    if not rules.id.pack:
        return book
    pages = [""]
    for line in changes(packs, rules) or [NO_CHANGE]:
        if len(pages[-1]) + len(line) > _PAGE:
            pages.append("")
        pages[-1] += f"\n- {line}"
    lead = "This game is played with a pack. Every other page already gives the figures below."
    topics = (
        Topic(TOPIC + (f" {number}" if number > 1 else ""), lead + page)
        for number, page in enumerate(pages, 1)
    )
    first, *others = book.topics
    credit = f"{book.credit} House rules change some of them."
    return replace(book, topics=(first, *topics, *others), credit=credit)


def title(stored: str) -> str:
    """It is its author's text, and may hold anything that can be printed."""
    return Pack.stored_as(stored).name
