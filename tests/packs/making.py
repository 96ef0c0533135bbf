"""Packs for tests: written out, or made at random from what a game allows."""

import json
from copy import deepcopy
from pathlib import Path

from bot.registry import GAMES
from rules.core.packs.fields import Flag, Name, Named, Number, OneOf, Several, Table, UnitOf
from rules.core.packs.units import MOST_ARMIES, MOST_NEW_UNITS, UNITS
from rules.core.refusal import Refusal
from rules.core.ruleset import PACK

EXAMPLES = Path(__file__).parents[2] / "docs" / "packs"
_ALPHABETS = ("W", "abcdefghijklmnopqrstuvwxyz", "WM", "жщюяб", "뷁똠")


def file_of(game_id, text):
    return f'game = "{game_id}"\n{text}'.encode()


def stored(game_id, text):
    return GAMES[game_id].game.packs.read(file_of(game_id, text))


def rules_under(game_id, text):
    return GAMES[game_id].game.packs.rulesets.named_by({PACK: stored(game_id, text)})


def as_toml(values):
    return "".join(f"{_value(key)} = {_value(value)}\n" for key, value in values.items())


def _value(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_value(k)} = {_value(v)}" for k, v in value.items()) + "}"
    return json.dumps(value, ensure_ascii=False)


def random_values(game_id, rng):
    """Try many changes, most of them at a limit, and keep those that the game accepts."""
    packs, values = GAMES[game_id].game.packs, {}
    units = list(packs.rulesets.newest.units)
    keys = list(packs.fields)
    wishes = ["new"] * 40 * rng.randint(0, 1) + rng.choices([UNITS] * len(keys) + keys, k=60)
    wishes += [key for key in keys if key in ("armies", "forces")] * 4 * MOST_ARMIES
    for wish in wishes:
        tried, ids = deepcopy(values), list(dict.fromkeys([*units, *values.get(UNITS, ())]))
        field = packs.fields.get(wish, packs.fields[UNITS])
        if wish == "new" and len(ids) < len(units) + MOST_NEW_UNITS:
            id_ = f"{rng.choice(units)}-of-the-farthest-north"[: rng.choice([1, 3, 20])]
            unit = {name: _random(part, rng, ids) for name, part in field.each.fields.items()}
            left_out = rng.sample(sorted(unit), 2) + ["cost", "faction"] * rng.randint(0, 1)
            tried.setdefault(UNITS, {})[id_] = {k: v for k, v in unit.items() if k not in left_out}
        elif wish in ("new", UNITS):
            name, part = rng.choice(list(field.each.fields.items()))
            unit = tried.setdefault(UNITS, {}).setdefault(rng.choice(ids), {})
            unit[name] = _random(part, rng, ids)
        elif isinstance(field, Named) and not field.whole:
            army = rng.choices(rng.sample(ids, 2), k=rng.randint(1, field.each.most))
            tried.setdefault(wish, {})[_random(Name(14), rng, ids)] = army
        else:
            tried[wish] = _random(field, rng, ids)
        try:
            stored(game_id, as_toml(tried))
        except Refusal:
            continue
        values = tried
    return values


def _random(field, rng, units):
    match field:
        case Number(least, most):
            return rng.choice([least, most, rng.randint(least, most)])
        case Flag():
            return rng.random() < 0.5
        case Name(longest):
            alphabet = rng.choice(_ALPHABETS)
            return "".join(rng.choices(alphabet, k=rng.choice([longest, rng.randint(1, longest)])))
        case OneOf(spellings):
            return rng.choice(list(spellings))
        case UnitOf():
            return rng.choice(units)
        case Several(each, least, most):
            return [_random(each, rng, units) for _ in range(rng.randint(least, most))]
        case Table(fields):
            names = rng.sample(list(fields), rng.randint(1, len(fields)))
            return {name: _random(fields[name], rng, units) for name in names}
    return {str(rng.randint(1, 48)): _random(field.each, rng, units) for _ in range(field.most)}
