"""`warpost price` on packs whose truth is known. Only `make prices` affords Siege and Antares."""

import json
import os

import pytest
from PIL import Image

from bot.cli import main
from tests.packs.making import as_toml, file_of

SOLDIER = {"species": "humans", "attack": 1, "defense": 4, "life": 1, "points": 3}
RIFLES = {"models": 5, "accuracy": 5, "strength": 5, "resist": 6, "initiative": 7, "command": 9}
RIFLES |= {"range": 24, "shots": 1, "strike": 1, "points": 10}
SPEARS = {"side": "neutral", "attack": 2, "defense": 3, "heal_rate": 1, "movement": 1}
# A fair unit, what makes it a bargain, what makes it a dud, and the battles that a test affords.
PLANTS = {
    "siege": (SOLDIER, {"life": 3, "points": 2}, {"defense": 2, "points": 6}, 0),
    "antares": (RIFLES, {"shots": 2, "points": 5}, {"models": 1, "accuracy": 1}, 0),
    "deities": (SPEARS, {"attack": 5, "cost": 6}, {"attack": 1, "cost": 20}, 2000),
}
WHOLE = "PLANTED" in os.environ


def priced(capsys, *words):
    assert main(["price", *map(str, words), "--json"]) == 0
    return {unit["id"]: unit for unit in json.loads(capsys.readouterr().out)["units"]}


@pytest.mark.parametrize("game_id", [game for game, plant in PLANTS.items() if WHOLE or plant[-1]])
def test_a_bargain_a_dud_and_twins_are_found_for_what_they_are(game_id, tmp_path, capsys):
    fair, better, worse, battles = PLANTS[game_id]
    planted = {"gift": fair | better, "lemon": fair | worse, "castor": fair, "pollux": fair}
    units = {id_: unit | {"name": id_.title()} for id_, unit in planted.items()}
    pack = tmp_path / "pack.toml"
    pack.write_bytes(file_of(game_id, as_toml({"units": units})))

    few = [] if WHOLE else ["--battles", battles, "--jobs", 1]
    found = priced(capsys, game_id, "--pack", pack, *few)

    assert (found["gift"]["verdict"], found["lemon"]["verdict"]) == ("bargain", "dud")
    castor, pollux = found["castor"], found["pollux"]
    assert max(castor["low"], pollux["low"]) <= min(castor["high"], pollux["high"])


def test_the_number_of_processes_changes_no_price_and_a_chart_is_saved(tmp_path, capsys):
    chart = tmp_path / "chart.png"

    alone = priced(capsys, "deities", "--battles", 400, "--jobs", 1)
    shared = priced(capsys, "deities", "--battles", 400, "--jobs", 2, "--chart", chart)

    assert alone == shared
    assert Image.open(chart).format == "PNG"


def test_too_few_games_give_a_refusal_and_no_prices(capsys):
    assert main(["price", "antares", "--battles", "2", "--jobs", "1"]) == 1
    assert capsys.readouterr() == ("", "2 battles cannot tell 6 units apart. Fight more.\n")
