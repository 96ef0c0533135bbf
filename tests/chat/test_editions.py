"""A release that changes a game's rules, while games of the earlier edition are under way."""

import json

from bot.cli import main
from bot.registry import GAMES
from tests.harness.editions import add_edition
from tests.harness.playing import is_over, start_game

# A Militia costs 1 + 2 × 1 + 1 + 1 + 2 = 7 mana. With an Attack of 3 it costs 9.
CHANGES = """
settling_stops = false
units.militia.attack = 3
"""


async def buy_militia(server, channel, ann, bob):
    """Return what it cost, and its Attack."""

    async def world():
        return GAMES["deities"].game.codec.read_state((await server.table(channel)).snapshot)

    for player in (ann, bob):
        await player.slash("side", channel=channel, side="good")
    before = await world()
    await ann.slash("city", channel=channel, city="Avel", buy="militia")
    after = await world()
    army = after.armies_of(0)[-1]
    return before.civs[0].mana - after.civs[0].mana, army.units[0].kind.attack


async def test_two_editions_run_side_by_side_and_both_exports_verify(
    server, ann, bob, monkeypatch, tmp_path, capsys
):
    old, new = server.channel, server.new_channel("later")
    editions = [GAMES["deities"].game.edition + later for later in (0, 1)]
    await start_game(server, "deities", ann, bob, channel=old, rounds="2")
    add_edition(monkeypatch, "deities", CHANGES)
    await server.restart()
    await start_game(server, "deities", ann, bob, channel=new, rounds="2")

    assert await buy_militia(server, old, ann, bob) == (7, 1)
    assert await buy_militia(server, new, ann, bob) == (9, 3)

    for channel, rule in ((old, "stops and asks"), (new, "walks on, and founds nothing")):
        await ann.slash("rules", channel=channel, topic="a turn")
        assert rule in ann.told(channel)
    for player in (ann, bob, ann, bob):
        for channel in (old, new):
            await player.slash("end", channel=channel)
    for channel, edition in zip((old, new), editions, strict=True):
        assert is_over(server, channel)
        await ann.slash("game export", channel=channel)
        export = server.picture(ann.panel(channel))
        (tmp_path / "game.json").write_bytes(export)
        assert json.loads(export)["settings"]["edition"] == str(edition)
        assert main(["verify", str(tmp_path / "game.json")]) == 0, capsys.readouterr()


async def test_a_game_of_a_later_edition_waits_unharmed_for_the_upgrade(
    server, ann, bob, monkeypatch
):
    with monkeypatch.context() as later_release:
        add_edition(later_release, "deities", CHANGES)
        await start_game(server, "deities", ann, bob)
    stored = await server.table()

    await ann.slash("side", side="good")
    assert "newer rules than I have" in ann.told()
    await ann.slash("rules", topic="cities")
    assert "Deities: Cities" in ann.told()
    await ann.slash("away", computer=True)
    assert "newer rules" not in ann.told()

    assert (await server.table()).snapshot == stored.snapshot


async def test_a_campaign_is_shown_the_antares_that_it_plays(server, ann, bob, monkeypatch):
    await start_game(server, "campaign", ann, bob)
    add_edition(monkeypatch, "antares", "units.rifle-squad.range = 99")

    await ann.slash("rules", topic="Rifle squad")
    assert "Range **24**" in ann.told()
    elsewhere = server.new_channel("lounge")
    await ann.slash("rules", channel=elsewhere, topic="Rifle squad")
    assert "Range **99**" in ann.told(elsewhere)
