"""With its line in the registry, a fourth game gets all that the bot does."""

import json

import pytest

from bot.cli import main
from bot.registry import GAMES
from tests.example.controls import KIT
from tests.harness.playing import is_over, start_game
from tests.harness.server import labels, text


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, "pig", KIT)


async def test_it_is_played_to_its_end_across_a_restart_and_then_verified(server, ann, tmp_path):
    await start_game(server, "pig", ann, computers=1)
    await ann.slash("pig")
    await server.restart()
    while not is_over(server):
        await ann.press(server.last_post(), "Take turn")
        await ann.press(ann.panel(), "Hint")
        await ann.press(ann.panel(), "Do that")

    assert " wins." in text(server.last_post())
    assert server.last_post().attachments[0].description.startswith("Ann has ")
    assert labels(server.last_post())[:3] == ["Recap", "Rematch", "Export"]
    await ann.slash("game export")
    (tmp_path / "pig.json").write_bytes(server.picture(ann.panel()))
    assert main(["verify", str(tmp_path / "pig.json")]) == 0


@pytest.mark.parametrize(
    ("command", "told"),
    [("rules", "loses the pot"), ("help", "`/pig`"), ("luck", "pips"), ("game history", "Turn ")],
)
async def test_the_shared_commands_know_it(server, ann, bob, command, told):
    await start_game(server, "pig", ann, bob)
    await ann.slash("pig")

    await ann.slash(command)

    assert told in ann.told()


def test_the_command_line_knows_it(capsys):
    assert main(["simulate", "pig", "--games", "20", "--json"]) == 0
    assert sum(json.loads(capsys.readouterr().out)["wins_by_seat"]) == 20
    assert (main(["rules", "pig"]), main(["rules", "pig", "--json"])) == (0, 0)
