import re

import pytest

from rules.antares.game import ANTARES
from rules.antares.maps.generating import generate
from rules.antares.maps.reading import read_map
from rules.antares.model import hexes
from rules.antares.model.battlefield import Scenario
from rules.core.dice import CommittedDice
from rules.core.maps import MAP
from rules.core.options import settle
from rules.core.refusal import Refusal
from rules.core.self_play import play_match


def table(**letters):
    """An open table with objectives on C6, H6 and I7, and N7. Each keyword names hexes."""
    signs = {"x": "X", "woods": "W", "buildings": "#", "slip": "Q"}
    cells = ["."] * 192
    for name, places in ({"x": "C6 H6 I7 N7"} | letters).items():
        for place in places.split():
            cells[hexes.read(place)] = signs[name]
    return "\n".join(" ".join(cells[start : start + 16]) for start in range(0, 192, 16))


def row(number, columns="ABCDEFGHIJKLMNOP"):
    return " ".join(f"{column}{number}" for column in columns)


def walk(ground, start, over):
    found = [start]
    for here in found:
        found += [at for at in hexes.neighbours(here) if ground[at] in over and at not in found]
    return set(found)


def objectives(text, scenario):
    settings = settle(ANTARES.options, {"scenario": scenario}) | {MAP: text}
    field = ANTARES.set_up(settings, 2, CommittedDice("any")).state.battlefield
    return [" ".join(map(hexes.name, objective)) for objective in field.objectives]


@pytest.mark.parametrize("scenario", Scenario)
def test_a_generated_table_is_the_same_from_both_edges_and_all_of_it_can_be_reached(scenario):
    layouts = [generate(scenario, seed) for seed in range(60)]

    assert len(set(layouts)) == 60
    for layout in layouts:
        ground, spots = layout.ground, {at for each in layout.objectives for at in each}
        assert ground == ground[::-1]
        assert spots == {191 - at for at in spots}
        assert len(walk(ground, 0, ".WR~")) == 192 - ground.count("#")
        assert {*spots, 191} <= walk(ground, 0, ".")
        assert set(ground) == set(".WR~#")
        assert "#" not in ground[:32]
        assert sum(letter in "WR" for letter in ground[:32]) >= 3
        for objective in layout.objectives:
            assert any(ground[at] in "WR" for spot in objective for at in hexes.neighbours(spot))


@pytest.mark.parametrize("scenario", Scenario)
def test_a_generated_table_reads_back_as_itself(scenario):
    layout = generate(scenario, 1)

    assert read_map(layout.text()) == layout


def test_one_table_serves_every_scenario():
    text = table(x="B3 F8 G8 P9")

    assert objectives(text, "relays") == ["B3", "F8 G8", "P9"]
    assert objectives(text, "meeting") == ["F8 G8"]
    assert objectives(text, "breakthrough") == []


def test_the_rulebooks_example_is_a_table():
    [page] = [str(topic.text) for topic in ANTARES.rulebook.topics if topic.id == "maps"]

    assert objectives(re.search("(?s)```(.*)```", page)[1], "relays") == ["C6", "H6 I7", "N7"]


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace(" ", "").lower().encode(),
        lambda text: f"# Two woods\r\n\r\n{text}".encode("utf-8-sig"),
        lambda text: text.replace(" ", ";").encode(),
        lambda text: text.replace(" ", ",").replace("\n", ",\n").encode(),
        lambda text: f"Île dorée\n{text}".encode("cp1252"),
        lambda text: text.replace(" ", "\t").encode("utf-16"),
    ],
    ids=["packed", "titled", "spreadsheet", "trailing", "windows", "unicode"],
)
def test_the_same_table_saved_another_way_is_the_same(save):
    ground = read_map(ANTARES.maps.read(save(table(woods="A1 P12", buildings="B2")))).ground

    assert ground == "W" + "." * 16 + "#" + "." * 173 + "W"


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        (table(slip="C1"), "Line 1, column 5", "“Q” means nothing"),
        (table()[:-32], "Line 11, column 31", "this one is 16 by 11"),
        (table() + " .", "Line 12, column 33", "at most 16 wide and 12 high"),
        (table(x="C6 H6"), "Line 6, column 15", "3 objectives, .* has 2"),
        (table(x="C6 G6 H6 I6 N7"), "Line 6, column 17", "one hex, or two that touch"),
        (table(buildings="C5 D5 B6 D6 C7 D7"), "Line 6, column 5", "the objective on C6 off"),
        (table(buildings="B1 A2"), "Line 1, column 1", "a unit that deploys on A1 off"),
        (table(buildings=row(9)), "Line 11, column 1", "a unit that deploys on A11 off"),
        (table(buildings=row(12)), "Line 12, column 1", "close this edge"),
        (table(buildings=row(2) + " A1"), "Line 1, column 1", "need 16 hexes .* have 15"),
    ],
    ids=range(10),
)
def test_a_mistake_is_refused_with_its_place_and_cause(text, place, cause):
    with pytest.raises(Refusal, match=f"^{place} .*{cause}"):
        read_map(text)


def test_the_computer_goes_round_a_long_wall_to_an_objective():
    text = table(buildings=row(3, "ABCDEFGHIJKLMN"), x="C6 H6 N7")
    settings = settle(ANTARES.options, {"scenario": "relays"}) | {MAP: text}

    match = play_match(ANTARES, settings, [ANTARES.computers["normal"]] * 2, 0, 0)

    states = [move.position.state for move in match.moves]
    beyond = {unit.id for state in states for unit in state.side(0) if unit.at >= 3 * 16}
    assert len(beyond) >= 3
