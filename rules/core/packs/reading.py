"""From what a pack says to the form in which a game holds it."""

import re
from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple

from msgspec import MsgspecError, json

from rules.core.packs.fields import Field, Named, Table, unfit
from rules.core.packs.mistakes import Key, PackReason, code, mistake, nearest
from rules.core.packs.parsing import parsed
from rules.core.ruleset import WHOLE, Layer, Pack, R, Rulesets
from rules.core.text.phrases import Words, either, phrase
from rules.core.typed.folding import fold
from rules.core.typed.names import echo

GAME, NAME = "game", "name"
LONGEST_TITLE = 40
UNNAMED = "House rules"  # unshown
"""What a pack without a name stores as its name."""


class _Title(NamedTuple):
    meaning: Words = phrase("what the lobby calls it")

    @property
    def allowed(self) -> Words:
        return phrase("one line of text, {most} characters at most", most=LONGEST_TITLE)

    def read(self, value: object, key: Key) -> str:
        title = " ".join(value.split()) if isinstance(value, str) else ""
        if len(title) > LONGEST_TITLE:
            raise unfit(self, value, key, phrase("That has {length}.", length=len(title)))
        # A joiner is not printable, but holds an emoji or a Persian word together.
        if not title or not re.sub("[\u200c\u200d]", "", title).isprintable():
            raise unfit(self, value, key)
        return title


TITLE = _Title()


class Packs(NamedTuple, Generic[R]):
    """What one game's packs may hold."""

    games: tuple[str, ...]
    """The game's id, and then its variants'."""
    rulesets: Rulesets[R]
    fields: Mapping[str, Field]
    complete: Callable[[dict[str, Any], Layer], None]
    """Given all values under a pack and the standard ones, fills in what the pack leaves to
    follow, and raises a `Refusal` where values do not go together."""
    follows: Callable[[R], Layer] = lambda rules: {}
    """Returns the values that a ruleset works out, unless a pack sets them."""

    def read(self, data: bytes) -> str:
        """Return the pack in a file as a game's settings hold it, or raise a `Refusal`."""
        return self.stored(parsed(data))

    def stored(self, given: Layer, name: str = "") -> str:
        """Return a parsed pack as a game's settings hold it. `name` takes the place of its own."""
        if (game := game_of(given)) not in self.games:
            what = phrase(
                "The pack's `game` is {typed}, and here it must be {games}.",
                typed=echo(game),
                games=either(map(code, self.games)),
            )
            raise mistake(what, nearest(game, self.games), reason=PackReason.OTHER_GAME)
        wanted = self._table.read({key: v for key, v in given.items() if fold(key) != GAME}, ())
        own_name, edition = wanted.pop(NAME, UNNAMED), self.rulesets.newest.id.edition
        values = _overlaid(self._table, self.rulesets.values_of(edition), wanted)
        self.complete(values, standard := self.rulesets.values_of(edition))
        title = TITLE.read(name, (NAME,)) if name else own_name
        return json.encode(Pack(title, _differences(standard, values))).decode()

    def check(self, stored: str) -> None:
        """Raise a `Refusal` unless the pack that came with a game keeps to the limits."""
        try:
            pack = Pack.stored_as(stored)
        except (MsgspecError, RecursionError):
            raise mistake(phrase("The pack is damaged."), reason=PackReason.MALFORMED) from None
        self._table.read({NAME: pack.name, **_as_written(pack.changes)}, ())

    @property
    def _table(self) -> Table:
        return Table({NAME: TITLE, **self.fields})


def game_of(given: Layer) -> str:
    """Return the id of the game or variant that a parsed pack says it is for."""
    games = [value for key, value in given.items() if fold(key) == GAME]
    if len(games) != 1 or not isinstance(games[0], str):
        what = phrase(
            'The pack must say once which game it is for, above any table: `game = "siege"`.'
        )
        raise mistake(what, reason=PackReason.OTHER_GAME)
    return fold(games[0])


def _overlaid(field: Field, standard: Any, wanted: Any) -> Any:
    if not isinstance(field, Table | Named) or field.whole:
        return wanted
    merged = dict(standard or {})
    for name, value in wanted.items():
        part = field.fields[name] if isinstance(field, Table) else field.each
        merged[name] = _overlaid(part, merged.get(name), value)
    return merged


def _differences(standard: Layer, values: Layer) -> dict[str, Any]:
    """Return the least layer that turns the one into the other."""
    if standard.keys() - values.keys():
        return {WHOLE: True, **values}
    return {
        key: _differences(standard.get(key) or {}, value) if isinstance(value, dict) else value
        for key, value in values.items()
        if value != standard.get(key)
    }


def _as_written(layer: Layer) -> dict[str, Any]:
    return {
        key: _as_written(value) if isinstance(value, dict) else value
        for key, value in layer.items()
        if key != WHOLE and value is not None
    }
