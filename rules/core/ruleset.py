"""A game's unit tables and tunable values, as each edition of its rules has them.

A state names its ruleset. Rules, pictures, panels and computer players read every table and value
from `state.rules`, and no code compares edition numbers. New games take the highest edition, and a
release refuses to touch a game of one that it lacks. An edition of Deities names those of Siege and
Antares for its Campaign battles.

Formulas, scenery and distances on the Antares table are code. To change one, first move it into the
ruleset. A generated map is stored as its seed, so a change to a generator needs a new edition too.
"""

from collections.abc import Mapping
from importlib.resources import files
from typing import Any, Self, TypeVar

from msgspec import Struct, convert, json, toml
from msgspec.structs import asdict

from rules.core.options import Settings

EDITION = "edition"
"""The setting that holds the edition under which a game began."""
PACK = "pack"
"""The setting that holds a game's own copy of its pack."""

WHOLE = "whole"
_MOST_KEPT = 64

Layer = Mapping[str, Any]
"""Values in the shape of a ruleset, of which it need hold only some."""


class Pack(Struct, frozen=True):
    """House rules. As JSON, this is a stored format."""

    name: str
    changes: dict[str, Any]

    @classmethod
    def stored_as(cls, text: str) -> Self:
        return json.decode(text, type=cls)


class RulesetId(Struct, frozen=True, cache_hash=True, omit_defaults=True):
    """What a state stores of its ruleset: all that it takes to build that again."""

    edition: int
    pack: str = ""


IF_UNNAMED = RulesetId(edition=2)
"""The ruleset of a stored state that names none."""


class Ruleset(Struct, frozen=True, eq=False, forbid_unknown_fields=True):
    """A game adds its tables and values as fields."""

    id: RulesetId


R = TypeVar("R", bound=Ruleset)


class Rulesets(dict[RulesetId, R]):
    """A game's rulesets by id. Each is built from the game's `data` folder when first asked for.

    There `values.toml` and the tables are the first edition, and `editions.toml` has what each
    later one changes. A pack is laid over those. Only the latest packs' rulesets are kept.
    """

    def __init__(self, shape: type[R], package: str, tables: tuple[str, ...]) -> None:
        def read(name: str) -> dict[str, Any]:
            data = files(package).joinpath("data", f"{name}.toml").read_bytes()
            return toml.decode(data, type=dict[str, Any])

        self._shape = shape
        self._first = read("values") | {table: read(table) for table in tables}
        self.editions: dict[int, Layer] = {int(n): layer for n, layer in read("editions").items()}

    def __missing__(self, id_: RulesetId) -> R:
        if id_.edition not in self.editions:
            raise KeyError(id_)
        values = self._first
        for edition in sorted(self.editions):
            if edition <= id_.edition:
                values = laid_over(values, self.editions[edition])
        if id_.pack:
            values = laid_over(self.values_of(id_.edition), Pack.stored_as(id_.pack).changes)
            for stale in [kept for kept in list(self) if kept.pack][:-_MOST_KEPT]:
                self.pop(stale, None)
        rules = self[id_] = convert(values | {"id": id_}, self._shape, str_keys=True)
        return rules

    def values_of(self, edition: int) -> dict[str, Any]:
        """Return a copy of an edition's standard ruleset, as plain data."""
        return dict(plain(self[RulesetId(edition)]))

    @property
    def newest(self) -> R:
        return self[RulesetId(max(self.editions))]

    def named_by(self, settings: Settings) -> R:
        """Settings that name no edition are those of a game that has yet to begin."""
        edition = int(settings.get(EDITION, max(self.editions)))
        return self[RulesetId(edition, settings.get(PACK, ""))]


def plain(value: object) -> Any:
    """Return a ruleset, or a part of one, as TOML would give it, with no default left out."""
    match value:
        case Struct():
            return plain(asdict(value))
        case dict():
            return {str(key): plain(item) for key, item in value.items()}
        case tuple():
            return list(map(plain, value))
    return str(value) if isinstance(value, str) else value


def laid_over(base: Layer, layer: Layer) -> dict[str, Any]:
    """Tables are merged key by key, unless the upper one says `whole = true`.

    That one, like any other value, takes the place of what is below.
    """
    merged = {} if layer.get(WHOLE) else dict(base)
    for key, value in layer.items():
        if isinstance(value, Mapping):
            merged[key] = laid_over(merged.get(key, {}), value)
        elif key != WHOLE:
            merged[key] = value
    return merged
