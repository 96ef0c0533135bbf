"""Button paths are a stored format."""

import pytest

from bot.chat.games.antares import routes as antares
from bot.chat.games.deities import routes as deities
from bot.chat.games.deities.routes import armies, designs, realm
from bot.chat.games.siege import routes as duel
from bot.chat.games.siege.war import routes as war
from bot.chat.routes import RouteReason
from bot.registry import GAMES
from rules.deities.model.engagement import Method
from rules.deities.model.kinds import Style, Trait
from tests.deities.diagram import Board
from tests.harness.scripting import refused
from tests.packs.making import EXAMPLES, rules_under
from tests.released.play import desk_at

DRAFT = designs.Draft(Style.RANGED, 2, 3, 1, 1, 128)


@pytest.mark.parametrize(
    ("game", "path", "route"),
    [
        (duel, "army:Wardens", duel.TakeNamed("Wardens")),
        (war, "reroll", war.RerollPicked()),
        (war, "reroll:112", war.RerollFaces("112")),
        (war, "reroll:1.0:1.2", war.RerollPicked((war.PickedDie(1, 0), war.PickedDie(1, 2)))),
        (antares, "-n", antares.NobodyAsked()),
        (deities, "as:dice", realm.FightBy(Method.DICE)),
        (deities, "news:text:2", realm.NewsPage(2)),
        (deities, "news:battle:3", realm.OpenReport(3)),
        (deities, "news:battle:page.1", realm.BattlesPage(1)),
        (deities, "city:page.1", realm.CitiesPage(1)),
        (deities, "army:4:page.1", armies.DeedsPage(4, 1)),
        (deities, "design:ranged.2:3.1:1:128:2:2", designs.ChangeMovement(DRAFT, 2)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_paths_that_seeded_play_seldom_reaches_are_read_and_written_as_posted(
    game, path, route
):
    steps = tuple(path.split(":"))

    assert (game.ROUTES.read(steps), route.path) == (route, steps)


@pytest.mark.parametrize(
    ("bit", "trait"),
    [
        (1, "assassinate"),
        (2, "build-city"),
        (4, "close-demonic-gateway"),
        (8, "faith-manipulation"),
        (16, "join-city"),
        (32, "labor-in-city"),
        (64, "restore-tile"),
        (128, "stealth"),
        (256, "stealth-sight"),
        (512, "troop-carrier"),
    ],
)
def test_a_posted_design_is_adopted_with_the_trait_that_was_picked(bit, trait):
    game, _, controls = GAMES["deities"]
    desk = desk_at(game, Board(designs=True).world, 0)

    design = controls.follow(desk, ("design", "melee.2", "2.1", "1", str(bit), "save"))

    assert list(design.kind.traits) == [trait]


def test_every_trait_has_a_bit():
    assert set(designs.TRAIT_BITS) == set(Trait)


def test_a_standard_unit_keeps_its_code_beside_a_packs_unit_that_begins_alike():
    soldier = "name='X'\nspecies='humans'\nattack=0\ndefense=3\nlife=1\npoints=1"
    rules = rules_under("siege", f"[units.soldier-ant]\n{soldier}")
    both = ("soldier", "soldier-ant")

    assert war.unit_code(rules, "soldier") == "sol"
    assert war.units_coded(rules, war.unit_code(rules, *both)) == both
    assert duel.units_coded(rules, duel.coded(rules, both)) == duel.units_coded(rules, both) == both

    rules = rules_under(
        "antares", (EXAMPLES / "antares.toml").read_text("utf-8").partition('fight"')[2]
    )
    force = ("scouts", "sniper", "rifle-squad")
    assert antares.force_code(rules, ["scouts", "rifle-squad"]) == "sr"
    assert antares.force_coded(rules, antares.force_code(rules, force)) == force


@pytest.mark.parametrize("game", [duel, war, antares, deities], ids=lambda game: game.__name__)
@pytest.mark.parametrize("path", [("relm",), ("army", "one", "to", "3"), ("9" * 99,)], ids=range(3))
def test_a_path_that_is_no_route_is_refused(game, path):
    with refused(RouteReason.UNKNOWN):
        game.ROUTES.read(path)
