"""The command line, the pictures and the computer follow a pack."""

import json
from random import Random

import pytest

from bot.chat.games.siege.war.routes import RecruitAt
from bot.chat.widgets import Menu
from bot.registry import GAMES
from rules.core.dice import CommittedDice
from rules.core.options import settle
from rules.core.ruleset import PACK
from rules.core.self_play import play_match, players
from rules.deities.computer.appetite import appetite
from rules.deities.model.actions import EndTurn
from rules.deities.model.cities import Holding
from rules.siege.duel.state import Muster
from rules.siege.war.actions import Recruit
from tests.cli.conftest import warpost  # noqa: F401
from tests.deities.diagram import Board
from tests.packs.making import EXAMPLES, file_of, rules_under, stored
from tests.released.play import desk_at
from tests.siege.land import Land


@pytest.fixture
def run(warpost, tmp_path):  # noqa: F811
    def with_pack(line, game_id, text):
        (path := tmp_path / "pack.toml").write_bytes(file_of(game_id, text))
        code, out, err = warpost(line, path)
        return json.loads(out) if "--json" in line else (code, out, err)

    return with_pack


def test_pack_checks_a_file_and_lists_its_changes_or_its_mistake(run):
    assert run("pack siege --json", "siege", "name = 'Short'\nrounds = 5") == {
        "name": "Short",
        "changes": ["Rounds: 10 → 5"],
    }
    code, out, err = run("pack siege", "siege", "rounds = 50")
    assert (code, out) == (1, "")
    assert "`rounds` cannot be `50`. Allowed: a whole number from 3 to 20." in err


def test_rules_odds_and_simulate_take_a_pack(run):
    tough = "units.stalker.defense = 7\nunits.stalker.attack = 2\narmies.Swarm = ['stalker']"

    assert run("rules siege --json --pack", "siege", tough)["units"]["stalker"]["defense"] == 7
    # The Militia cannot reach a 7, and every die of the Stalker's reaches a 3.
    odds = run("odds siege --attacker militia --defender stalker --json --pack", "siege", tough)
    assert odds["attacker_wins"] == 0
    line = "simulate siege --games 2 --players normal:swarm,normal:swarm --json --pack"
    assert run(line, "siege", tough)["games"] == 2
    short = run("simulate antares --games 1 --json --pack", "antares", "game_turns = 2")
    assert short["median_rounds"] == 2


def test_a_unit_is_drawn_with_the_icon_that_its_pack_gives_it():
    kit, pictures = GAMES["siege"], set()
    for icon in ("", "units.militia.icon = 'pitchfork'", "units.militia.icon = 'skeleton'"):
        settings = settle(kit.game.options, over={PACK: stored("siege", icon)})
        duel = kit.game.set_up(settings, 2, dice := CommittedDice("any")).state
        duel = kit.game.apply(duel, 0, Muster(("militia",) * 6), dice).state
        pictures.add(kit.artist.draw(kit.game.view(duel, 0), (), ["A", "B"]).data)

    assert len(pictures) == 2


def test_the_computer_wants_a_soldier_of_deities_as_much_as_it_is_a_bargain():
    rules = rules_under("deities", "units = { knight.cost = 40, dragon.cost = 5 }")
    usual = rules_under("deities", "")

    assert appetite(rules, "knight") < appetite(usual, "knight") / 10
    assert appetite(rules, "dragon") > appetite(usual, "dragon") * 10
    assert appetite(rules, "archer") == appetite(usual, "archer")


def played(game_id, seats=2, **options):
    game = GAMES[game_id].game
    pack = game.packs.read((EXAMPLES / f"{game_id}.toml").read_bytes())
    settings = settle(game.options, options, over={PACK: pack})
    return play_match(game, settings, [game.computers["normal"]] * seats, 0, 0)


def test_the_computer_raises_the_units_that_a_pack_adds():
    recruits = [move.action for move in played("siege", mode="war").moves]
    used = played("deities", rounds="15").summary(GAMES["deities"].game).milestones

    assert {"shieldbearer", "broodmother"} & {r.unit for r in recruits if isinstance(r, Recruit)}
    assert {"used: Outrider", "used: Wight"} & used


@pytest.mark.parametrize("player", ["normal", "planner", "knight-march"])
def test_the_computer_builds_nothing_that_a_pack_has_put_behind_an_academy(player):
    advanced = "\n".join(f"units.{id_}.advanced = true" for id_ in ("druid", "knight", "archer"))
    board, game = Board("D D D D D\nD C0 D D C1\nD D D D D"), GAMES["deities"].game
    board.world.ruleset = rules_under("deities", advanced).id
    board.town("B2", citizens=9, harvest=0, holdings=(Holding.CITY_WALLS, Holding.TEMPLE))
    board.civ(0, founded=5)

    for seed in range(60):
        world, rng, action = board.world, Random(seed), None
        while action != EndTurn():
            action = players(game)[player](game.view(world, 0), 0, rng)
            world = game.apply(world, 0, action, CommittedDice("any")).state

        assert not {"druid", "knight", "archer"} & {*world.cities[6].queue, world.cities[6].buys}


def test_a_recruiting_panel_holds_all_the_units_that_a_pack_can_add():
    new = (
        'species = "humans", attack = 0, defense = 3, life = 1, points = 1, cost = {population = 1}'
    )
    pack = "".join(f'units.u{n} = {{name = "Levy {"ABCDEF"[n]}", {new}}}\n' for n in range(6))
    land, (game, _, controls) = Land(), GAMES["siege"]
    land.war.ruleset = rules_under("siege", pack).id
    land.store(0, population=9, metal=9, milk=9)

    panel = controls.follow(
        desk_at(game, land.war, 0), RecruitAt(land.war.board.strongholds[0]).path
    )

    rows = [row for row in panel.rows if not isinstance(row, Menu)]
    assert max(map(len, rows)) <= 5
    assert "+1 Levy F" in [button.label for row in rows for button in row]
