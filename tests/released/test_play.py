"""An edition that has been released plays as it did, and its buttons mean what they meant."""

import gzip
import json
from pathlib import Path

import pytest
from msgspec.json import encode

from bot.registry import GAMES
from bot.table.exports import verify
from bot.table.options import all_options
from rules.core.options import as_stored
from rules.core.ruleset import RulesetId
from tests.harness.editions import RULESETS, add_edition
from tests.released.play import desk_at, meaning, seeded_maps, seeded_rolls
from tests.wire.stock import KINDS

HERE = Path(__file__).parent
TABLE_DEFAULTS = {"level": "normal", "hints": "auto", "time": "off"}
RETIRED = ("purchases_wait", "wary_computer")
"""One was the same in every edition, and the other chose the computer's moves, which are logged."""
FIRST_DEFAULTS = {
    "siege": "mode=duel bouts=1 faction=wardens spiders=last specials=high",
    "antares": "scenario=meeting",
    "deities": "battles=ranks turns=auto fog=off rounds=25 teams=off designs=off cities=5",
}


def samples(name):
    found = sorted(HERE.glob(f"*/{name}"))
    assert found
    return pytest.mark.parametrize("sample", found, ids=lambda path: path.parent.name)


@pytest.fixture
def later_editions(monkeypatch):
    add_edition(monkeypatch, "siege", "units.militia.life = 3\nunits.weaver.life = 3")
    add_edition(monkeypatch, "antares", "units.rifle-squad.accuracy = 9")
    add_edition(monkeypatch, "deities", "stack = 2\nmana = 99")


@samples("seeds.json")
def test_a_seed_gives_the_same_rolls(sample):
    assert seeded_rolls() == json.loads(sample.read_text("utf-8"))["rolls"]


@samples("seeds.json")
def test_a_seed_gives_the_same_maps(sample, later_editions):
    released = json.loads(sample.read_text("utf-8"))
    maps = {kind: released[kind]["maps"] for kind in KINDS if kind in released}

    assert any(maps.values())
    assert {kind: seeded_maps(kind, released[kind]["settings"]) for kind in maps} == maps


@samples("games.json")
@pytest.mark.parametrize("kind", KINDS)
def test_logged_actions_give_the_same_game_in_spite_of_later_editions(sample, kind, later_editions):
    export = verify.read(sample.with_name(f"{kind}-finished.json.gz").read_bytes())

    verify.verify(export, {id_: kit.game for id_, kit in GAMES.items()})


@samples("buttons.json.gz")
@pytest.mark.parametrize("game_id", GAMES)
def test_a_posted_button_leads_where_it_led(sample, game_id, rough_odds):
    game, _, controls = GAMES[game_id]
    positions = [
        p for p in json.loads(gzip.decompress(sample.read_bytes())) if p["game"] == game_id
    ]
    assert positions
    for position in positions:
        desk = desk_at(game, game.codec.read_state(position["state"]), position["seat"])
        for path, meant in position["paths"].items():
            steps = tuple(path.split(":")) if path else ()
            assert meaning(game, controls.follow(desk, steps)) == meant, path


def holds(now, then):
    """A table may gain a key, as when a later edition needs a new switch."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    return now == then


@samples("rulesets.json.gz")
@pytest.mark.parametrize("game_id", GAMES)
def test_a_released_edition_keeps_every_value(sample, game_id):
    released = json.loads(gzip.decompress(sample.read_bytes()))[game_id]

    now = json.loads(encode(RULESETS[game_id][RulesetId(**released["id"])]))

    kept = {name: value for name, value in released.items() if name not in RETIRED}
    assert [name for name, value in kept.items() if not holds(now[name], value)] == []


@pytest.mark.parametrize("game_id", GAMES)
def test_an_option_that_a_stored_game_lacks_means_what_it_meant_then(game_id):
    options = all_options(GAMES[game_id].game)
    first = TABLE_DEFAULTS | dict(pair.split("=") for pair in FIRST_DEFAULTS[game_id].split())

    assert first.items() <= as_stored(options, {}).items()
    assert all(option.if_absent for option in options if option.id not in first)
