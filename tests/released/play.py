"""Samples of how a release plays: its values, what its seeds lead to, what its buttons mean."""

import gzip
import hashlib
import json
import re
from random import Random

from msgspec.json import encode

from bot.chat.catalogue import catalogue
from bot.chat.controls import Desk, Panel, Talk
from bot.chat.widgets import Menu
from bot.registry import GAMES
from rules.core.dice import CommittedDice
from rules.core.maps import MAP_SEEDS
from rules.core.options import settle
from rules.core.refusal import Refusal
from tests.conformance.cases import CASES, positions
from tests.harness.editions import RULESETS
from tests.harness.panels import ways_on
from tests.wire.stock import KINDS

SEED = 2026
NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"]


def seeded_rolls():
    """Return what one seed rolls on each die that a game uses, by its sides."""
    dice = CommittedDice(str(SEED))
    return {str(sides): [dice.roll(sides) for _ in range(4)] for sides in (6, 10, 100, MAP_SEEDS)}


def seeded_maps(kind, settings):
    """Return for each number of seats a digest of the map that one seed generates."""
    game = catalogue(GAMES)[kind].kit.game
    counts = game.seats(settings) if game.maps.applies(settings) else ()
    maps = {str(seats): game.maps.generate(settings, seats, SEED) for seats in counts}
    return {seats: hashlib.sha256(text.encode()).hexdigest()[:32] for seats, text in maps.items()}


def desk_at(game, state, seat):
    return Desk(game.view(state, seat), seat, NAMES, NAMES)


def meaning(game, reached):
    if isinstance(reached, Talk):
        return "talk"
    return "panel" if isinstance(reached, Panel) else json.loads(game.codec.write(reached))


def _walk(kit, desk, rng):
    frontier, seen = [()], {()}
    for _ in range(300):
        if not frontier:
            return
        path = frontier.pop(rng.randrange(len(frontier)))
        try:
            reached = kit.controls.follow(desk, path)
        except Refusal:
            continue
        yield path, meaning(kit.game, reached)
        if isinstance(reached, Panel):
            pairs = [
                (*row.to, row.choices[0].step, row.choices[-1].step)
                for row in reached.rows
                if isinstance(row, Menu) and row.most > 1 and len(row.choices) > 1
            ]
            frontier += [
                way for way in dict.fromkeys([*ways_on(reached), *pairs]) if way not in seen
            ]
            seen.update(frontier)


def _shape(path):
    """Paths that differ only in their numbers, places or lists of units are alike."""
    text = ":".join(path)
    if text.startswith(("build:", "take:")):
        return path[0], path[-1][-1], len(path)
    return re.sub(r"\d+|[A-Z]|[a-z]{13,}", "_", text)


def _buttons():
    """Yield positions, each with those of its paths that are of a shape not met before."""
    rng, shapes = Random(0), set()
    for case in (case for case in CASES if case.game_id in GAMES):
        for move in positions(case, max(1, case.stride // 6)):
            state = move.position.state
            for seat in (decision.seat for decision in case.game.pending(state)[:1]):
                paths = {}
                for path, means in _walk(case.kit, desk_at(case.game, state, seat), rng):
                    shape = case.game_id, _shape(path)
                    if shape not in shapes:
                        shapes.add(shape)
                        paths[":".join(path)] = means
                if paths:
                    snapshot = case.game.codec.write(state)
                    yield {"game": case.game_id, "state": snapshot, "seat": seat, "paths": paths}


def record_play(folder):
    seeds = {"rolls": seeded_rolls()}
    for kind in KINDS:
        _, kit, preset = catalogue(GAMES)[kind]
        settings = settle(kit.game.options, over=preset) | {"edition": str(kit.game.edition)}
        seeds[kind] = {"settings": settings, "maps": seeded_maps(kind, settings)}
    (folder / "seeds.json").write_text(json.dumps(seeds, indent=2) + "\n")
    rulesets = encode({game_id: RULESETS[game_id].newest for game_id in GAMES})
    (folder / "rulesets.json.gz").write_bytes(gzip.compress(rulesets, mtime=0))
    buttons = json.dumps(list(_buttons())).encode()
    (folder / "buttons.json.gz").write_bytes(gzip.compress(buttons, mtime=0))
