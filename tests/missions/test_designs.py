"""The missions' files, their goals, and the lines that win them."""

from collections import Counter

import pytest
from msgspec.structs import replace

from bot.registry import GAMES
from bot.table.table import variant_of
from rules.antares.model.state import Unit
from rules.core.game import LEVELS
from rules.core.mission_set_up import openings_of, settings_of
from rules.core.missions import MOST_STARS, Grade, lead
from rules.core.referee import Referee
from rules.core.ruleset import PACK
from rules.core.text.phrases import NAME
from tests.language.catalogue import ROOT, extracted
from tests.missions.playing import MISSIONS, replay, stars_in

RELEASED = {
    *("night-watch", "hold-the-ford", "the-mob", "land-rush", "the-pass", "snake-eyes"),
    *("the-swarm", "blind-corners", "exile", "broodmother", "salt-flats", "twilight"),
}


def opening_of(id_):
    game, mission = MISSIONS[id_]
    settings = settings_of(game, mission)
    seats, openings = 1 + len(mission.design.rivals), openings_of(game, settings)
    *_, last = Referee(game, "seed", {}).begin(settings, seats, openings)
    return last.position.state


def met(id_, state):
    return [goal.is_met(state) for goal in MISSIONS[id_][1].goals]


def test_there_are_twelve_in_order_across_all_kinds_under_the_ids_that_are_stored():
    designs = [mission.design for _, mission in MISSIONS.values()]
    kinds = Counter(variant_of(game, m.design.options).id for game, m in MISSIONS.values())
    grades = [list(Grade).index(design.grade) for design in designs]

    assert set(MISSIONS) == RELEASED
    assert sum(len(kit.game.missions) for kit in GAMES.values()) == 12
    assert [design.number for design in designs] == list(range(1, 13))
    assert kinds == {"siege": 3, "war": 2, "antares": 3, "deities": 2, "campaign": 2}
    assert (grades == sorted(grades), set(grades)) == (True, {0, 1, 2, 3})
    for game, mission in MISSIONS.values():
        assert len(mission.goals) == MOST_STARS - 1
        assert all(rival.level in LEVELS for rival in mission.design.rivals)
        assert all(rival.tag in (None, *game.rivals) for rival in mission.design.rivals)


@pytest.mark.parametrize("id_", MISSIONS)
def test_its_stored_line_wins_it_with_three_stars(id_):
    """After a change to its file or to its rules: `make missions ARGS=--record`."""
    game, mission = MISSIONS[id_]

    assert stars_in(game, mission, replay(game, mission)) == 3


def test_each_pack_keeps_to_the_limits_by_which_an_export_is_verified():
    for game, mission in MISSIONS.values():
        if stored := settings_of(game, mission).get(PACK):
            game.packs.check(stored)
        assert bool(stored) == bool(mission.design.pack)


def test_all_their_words_are_offered_to_translators():
    catalogue = extracted()
    words = [w for _, m in MISSIONS.values() for w in (m.title.text, m.story.text, m.idea.text)]

    assert all(catalogue.get(text, NAME) for text in [*words, "Broodmother", "Nursery", "Mob"])


def test_the_manual_lists_each_in_its_place():
    manual = (ROOT / "docs" / "alone.md").read_text("utf-8")

    for _, mission in MISSIONS.values():
        assert f"| {mission.design.number}. {mission.title} |" in manual


def test_each_seat_is_given_its_opening():
    ours, theirs = opening_of("broodmother").armies

    assert ("cavalry" in ours, "broodmother" in theirs) == (True, True)
    assert [civ.side for civ in opening_of("exile").civs] == ["evil", "good"]


def test_a_game_that_is_no_mission_is_given_none():
    assert openings_of(GAMES["siege"].game, {"mode": "duel"}) == []


@pytest.mark.parametrize(("scores", "ahead"), [([30, 10, 25], 5), ([10, 30], -20)])
def test_a_lead_is_over_the_best_of_the_others(scores, ahead):
    assert lead(lambda state: state).of(scores, 0) == ahead


@pytest.mark.parametrize(
    ("ours", "theirs", "goals"),
    [(1, 5, [True, True]), (2, 5, [False, True]), (0, 4, [True, False])],
)
def test_a_duels_goals_count_the_fallen_of_each_side(ours, theirs, goals):
    duel = opening_of("night-watch")
    sides = tuple(
        replace(
            side, units=tuple(replace(u, wounds=9 * (n < dead)) for n, u in enumerate(side.units))
        )
        for side, dead in zip(duel.battle.sides, (ours, theirs), strict=True)
    )

    assert [str(goal.words) for goal in MISSIONS["night-watch"][1].goals] == [
        "Lose at most 1 unit",
        "Destroy 5 enemy units",
    ]
    assert met("night-watch", replace(duel, battle=replace(duel.battle, sides=sides))) == goals


def test_a_lost_bout_is_the_rivals_win():
    duel = opening_of("snake-eyes")

    assert [met("snake-eyes", replace(duel, wins=wins))[0] for wins in ((2, 0), (2, 1))] == [
        True,
        False,
    ]


@pytest.mark.parametrize(("fallen", "goals"), [("STU", [True, True]), ("AST", [False, False])])
def test_a_skirmishs_goals_count_the_fallen_of_each_side(fallen, goals):
    destroyed = tuple(Unit(letter, "levy", 0, 0) for letter in fallen)

    assert met("the-mob", replace(opening_of("the-mob"), destroyed=destroyed)) == goals


@pytest.mark.parametrize(
    ("id_", "counts"), [("hold-the-ford", [4, 6]), ("the-swarm", [0, 4]), ("exile", [1, 1])]
)
def test_the_goals_of_a_war_and_of_a_world_count_what_the_first_seat_has(id_, counts):
    """At the start: the map's held hexes and the garrison; two broods; a capital and a deity."""
    state = opening_of(id_)

    assert [goal.measure.of(state, 0) for goal in MISSIONS[id_][1].goals] == counts


def test_a_deity_counts_only_for_its_own_people():
    world = opening_of("exile")
    armies = {key: a for key, a in world.armies.items() if a.owner or not a.has_deity}

    assert met("exile", replace(world, armies=armies))[1] is False
