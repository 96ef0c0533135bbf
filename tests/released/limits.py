"""Packs at the limits of a release. Games hold such packs for good, so no limit may narrow."""

import gzip
import json
from contextlib import suppress

from bot.registry import GAMES
from bot.table.changes import moves
from bot.table.exports.format import export_of, write
from bot.table.options import with_pack
from bot.table.table import Person
from rules.core.packs.fields import Flag, Name, Named, Number, OneOf, Several, Table
from rules.core.packs.reading import LONGEST_TITLE
from rules.core.packs.units import MOST_NEW_UNITS, UNITS
from rules.core.refusal import Refusal
from rules.core.ruleset import laid_over
from tests.packs.making import as_toml
from tests.wire.stock import PEOPLE, stocking

_MOVES = 20


def _ends(field, unit):
    """Return what a field allows at its very limits, the least first and the most last."""
    match field:
        case Number(least, most):
            return [least, most]
        case Name(longest):
            return ["Q", "Q" * longest]
        case OneOf():
            return list(dict.fromkeys(filter(None, field.spellings.values())))
        case Several(each, least, most):
            return [[item] * size for size in (least, most) for item in _ends(each, unit)]
        case Named(whole=True):
            return [{str(n + 1): end for n in range(field.most)} for end in _ends(field.each, unit)]
        case Table() | Named():
            return []
        case Flag():
            return [True]
    return [unit]


def _limits(fields, unit):
    """Yield, for each key, the changes that set it to each of its limits."""
    for key, field in fields.items():
        if ends := _ends(field, unit):
            yield [{key: end} for end in ends]
        elif key == UNITS:
            yield from ([{key: {unit: c}} for c in cs] for cs in _limits(field.each.fields, unit))
        elif isinstance(field, Table):
            yield from ([{key: c} for c in cs] for cs in _limits(field.fields, unit))
        else:
            yield from ([{key: c} for c in cs] for cs in _limits({"Q" * 14: field.each}, unit))


def _pack_at(packs, end):
    """Return a pack with all the values at one end that go together, and the most new units."""
    standard = packs.rulesets.values_of(packs.rulesets.newest.id.edition)[UNITS]
    model = next(iter(standard.values()))
    keys = packs.fields[UNITS].each.fields.keys() - {"short_name"}
    model = {k: v for k, v in model.items() if k in keys and v not in (None, [])}
    new = {"q" * 19 + n: model | {"name": f"New {n}"} for n in "abcdefghij"[:MOST_NEW_UNITS]}
    values = {"game": packs.games[0], "name": "Q" * LONGEST_TITLE, UNITS: new}
    for changes in _limits(packs.fields, next(iter(new))):
        with suppress(Refusal):
            packs.read(as_toml(tried := laid_over(values, changes[end])).encode())
            values = tried
    return packs.read(as_toml(values).encode())


async def record_limits(folder, scratch):
    """Keep two short games of each with such packs, and each limit as a pack of its own."""
    singles = {}
    async with stocking(scratch) as stock:
        for number, (id_, kit) in enumerate(GAMES.items()):
            packs = kit.game.packs
            singles[id_] = [c for cs in _limits(packs.fields, "q" * 20) for c in cs]
            for name, end in (("least", 0), ("most", -1)):
                options = with_pack(kit.game, {}, _pack_at(packs, end))
                table = await stock.start(id_, 2 * number + 2 + end, **options)
                table = await stock.play(table, lambda table: table.record.moves >= _MOVES)
                if table.awaited:
                    table = await stock.change(table, moves.resign, Person(PEOPLE[0], "User"))
                export = write(export_of(table, await stock.archive.entries(table)))
                (folder / f"{id_}-pack-{name}.json.gz").write_bytes(gzip.compress(export, mtime=0))
    (folder / "pack-limits.json.gz").write_bytes(
        gzip.compress(json.dumps(singles).encode(), mtime=0)
    )
