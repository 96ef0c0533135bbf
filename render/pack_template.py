"""A game's standard ruleset as a pack to start from, and the list of what a pack can change."""

import json
import textwrap
from collections.abc import Iterator, Mapping
from typing import Any

from render.language.words import tr
from rules.core.packs.fields import Field, Named, Table
from rules.core.packs.mistakes import Key
from rules.core.packs.reading import GAME, NAME, TITLE, UNNAMED, Packs
from rules.core.packs.units import UNITS
from rules.core.ruleset import Layer, R, plain
from rules.core.text.phrases import Words

_WIDTH = 96


def template(packs: Packs[R]) -> str:
    rules, game = packs.rulesets.newest, packs.games[0]
    preface = tr(
        "The standard rules, as a pack. Change what you like, and delete the rest if you wish: a "
        "pack need hold only what differs. To check it, run `warpost pack {game} FILE`. To play "
        "it, attach it to `/game new`.",
        game=game,
    )
    lines = [
        *_comment(preface),
        "",
        f"{GAME} = {_toml(game)}",
        f"{NAME} = {_toml(UNNAMED)}  # {TITLE.meaning}",
        *_section(Table(packs.fields), (), plain(rules), packs.follows(rules)),
    ]
    return "\n".join(lines) + "\n"


def tunables(fields: Mapping[str, Field], key: Key = ()) -> Iterator[tuple[str, Words, str]]:
    """Yield each key with its meaning, and what it can be."""
    for name, field in fields.items():
        if isinstance(field, Named) and not field.whole:
            if isinstance(field.each, Table):
                yield from tunables(field.each.fields, (*key, name, "ID"))
            else:
                yield ".".join((*key, name, "NAME")), field.meaning, _allowed(field.each)
        elif isinstance(field, Table) and not _is_inline(field):
            yield from tunables(field.fields, (*key, name))
        else:
            yield ".".join((*key, name)), field.meaning, _allowed(field)


def _is_inline(field: Field) -> bool:
    """A table of amounts goes on one line. Its keys need no explaining."""
    if isinstance(field, Named):
        return field.whole
    return not isinstance(field, Table) or not any(f.meaning for f in field.fields.values())


def _section(table: Table, key: Key, values: Layer, following: Layer) -> Iterator[str]:
    """TOML wants a table's own values ahead of the tables within it."""
    for name, field in table.fields.items():
        if _is_inline(field):
            yield from ("", *_comment(_explained(field)), *_assigned(name, values[name]))
    for name, field in table.fields.items():
        heading = f"[{'.'.join((*key, name))}]"
        if name == UNITS and isinstance(field, Named):
            yield from _units(field, values[name], following.get(name, {}))
        elif isinstance(field, Named) and not field.whole:
            yield from ("", *_comment(f"{field.meaning}."), heading)
            yield from (f"{army} = {_toml(units)}" for army, units in values[name].items())
        elif isinstance(field, Table) and not _is_inline(field):
            yield from ("", heading, *_section(field, (*key, name), values[name], {}))


def _units(field: Named, units: Layer, following: Layer) -> Iterator[str]:
    assert isinstance(field.each, Table)
    fields = field.each.fields
    yield from ("", *_comment(tr("The units. {advice} A unit has:", advice=field.meaning)))
    for name, part in fields.items():
        yield from _comment(f"- {name}: {part.meaning}; {_allowed(part)}", indent="  ")
    for id_, unit in units.items():
        yield from ("", f"[{UNITS}.{id_}]")
        for name in fields:
            if name in following.get(id_, {}):
                yield f"# {name} = {_toml(following[id_][name])}"
            elif unit[name] is not None and unit[name] is not False and unit[name] != []:
                yield f"{name} = {_toml(unit[name])}"


def _assigned(name: str, value: Any) -> list[str]:
    """A table that is too long for one line gets a line for each key."""
    if len(line := f"{name} = {_toml(value)}") <= _WIDTH or not isinstance(value, dict):
        return [line]
    return [f"{name}.{key} = {_toml(item)}" for key, item in value.items()]


def _explained(field: Field) -> str:
    return f"{field.meaning}: {_allowed(field)}."


def _allowed(field: Field) -> str:
    """A comment is not Markdown, so what is to be typed stands bare in it."""
    return str(field.allowed).replace("`", "")


def _comment(text: str, indent: str = "") -> list[str]:
    return textwrap.wrap(
        text, _WIDTH, initial_indent="# ", subsequent_indent=f"# {indent}", break_on_hyphens=False
    )


def _toml(value: Any) -> str:
    """But for tables, JSON writes these values as TOML does."""
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{key} = {_toml(item)}' for key, item in value.items())} }}"
    return json.dumps(value)
