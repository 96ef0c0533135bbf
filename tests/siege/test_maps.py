import re
from collections import Counter
from random import Random

import pytest

from bot.registry import GAMES
from rules.core.dice import CommittedDice
from rules.core.maps import MAP, MapReason
from rules.core.options import settle
from rules.core.refusal import Refusal
from rules.core.self_play import play_match
from rules.siege.game import SIEGE
from rules.siege.maps.generating import generate
from rules.siege.maps.reading import read_map
from tests.harness.panels import LONGEST_NAME, crawl, table_at
from tests.harness.scripting import refused
from tests.siege.test_war_board import reachable

WAR = settle(SIEGE.options, {"mode": "war"})
PLAIN = """\
^ K N . M
 . ^ V . .
~ = ~ ~ ~
 . FV1 . . F2
. S1 . VMS2 .
"""
LARGEST = "\n".join(
    [
        "N FV N FV N FV N FV N FV FV FV",
        *["FV " * 12] * 7,
        *["FV1 " * 4 + "VM2 " * 4 + "FM3 " * 4] * 3,
        "S1 K1 K1 K1 S2 K2 K2 K2 S3 K3 K3 K3",
    ]
)


@pytest.mark.parametrize(("factions", "thirds"), [(1, 2), (2, 2), (3, 3)])
def test_a_generated_board_keeps_the_ratio_and_all_of_it_can_be_reached(factions, thirds):
    layouts = [generate(factions, seed) for seed in range(25)]

    assert len(set(layouts)) == 25
    for layout in layouts:
        board, [nest, _, _] = layout.board, layout.nests
        letters = Counter("".join(board.words))
        assert [3 * letters[letter] / thirds for letter in "FVMK"] == [15, 12, 9, 6]
        prizes = {*layout.nests, *board.strongholds, *filter(board.resources, board.grid.hexes)}
        assert prizes <= reachable(board, nest, spiders=True)
        assert not set(board.strongholds) & reachable(board, nest, spiders=True, without="=")
        lands = [sorted(board.words[at] for at in land) for land in layout.homelands]
        assert lands == [lands[0]] * factions
        assert read_map(layout.text()) == layout


def test_a_map_says_what_lies_where_and_how_many_play():
    settings = WAR | {MAP: PLAIN}

    war = SIEGE.set_up(settings, 3, CommittedDice("any")).state

    name = war.board.grid.name
    assert list(SIEGE.seats(settings)) == [3]
    assert {name(at): seat for at, seat in war.holders.items()} == {
        "C1": 2,
        "B4": 0,
        "B5": 0,
        "E4": 1,
        "D5": 1,
    }
    assert [name(at) for at in (*war.nests, *war.board.strongholds)] == ["C1", "B5", "D5"]
    assert " ".join(war.board.words[10:]) == "~ = ~ ~ ~ . FV . . F . . . VM ."


def test_the_rulebooks_example_is_a_board():
    [page] = [str(topic.text) for topic in SIEGE.rulebook.topics if topic.id == "maps"]

    layout = read_map(re.search("(?s)```(.*)```", page)[1])

    assert (len(layout.words), len(layout.nests), len(layout.homelands)) == (36, 2, 1)


@pytest.mark.parametrize(
    "saved",
    [
        f"The narrows, for 2\r\n\r\n{PLAIN.lower()}".encode("utf-8-sig"),
        PLAIN.replace("FV1", "1vf").replace("^", "^^").replace("M\n", "M.\n").encode(),
        "\n".join(",".join(line.split()) for line in PLAIN.splitlines()).encode(),
        PLAIN.replace(" ", "\t").encode("utf-16"),
    ],
    ids=["titled", "reordered", "spreadsheet", "unicode"],
)
def test_the_same_board_saved_another_way_is_the_same(saved):
    assert read_map(SIEGE.maps.read(saved)) == read_map(PLAIN)


@pytest.mark.parametrize(
    ("old", "new", "place", "cause"),
    [
        ("K", "Q", "Line 1, column 3", "“Q” means nothing"),
        ("K", "KF", "Line 1, column 3", "a Milk Cave stands alone"),
        ("FV1", "FVM1", "Line 4, column 4", "at most two resources"),
        ("FV1", "FF1", "Line 4, column 4", "each letter once"),
        ("FV1", "F12", "Line 4, column 4", "two holders"),
        ("=", "=F", "Line 3, column 3", "a ford or a mountain has its hex to itself"),
        ("S1", "S", "Line 5, column 3", "needs its faction's number"),
        ("S1", ".", "Line 4, column 4", "Faction 1 has no stronghold"),
        ("F2", "S2", "Line 5, column 8", "Faction 2 has a second stronghold"),
        ("N", ".", "Line 5, column 13", "1 to 5 nests, .* has 0"),
        ("=", "~", "Line 5, column 3", "B5 cannot be reached from the nest on C1"),
        (". M\n . ^ V . .", "^ M\n . . V ^ ^", "Line 1, column 9", "E1 cannot be"),
        (". M\n . ^ V . .", "^ N\n . . V ^ ^", "Line 1, column 9", "E1 cannot be"),
        ("V .", "N .", "Line 2, column 6", "at least 4 hexes from the stronghold on B5"),
        ("~ = ~ ~ ~\n", "", "Line 4, column 13", "at least 5 .* is 5 by 4"),
        ("~ = ~ ~ ~", "~ = ~ ~", "Line 3, column 7", "4 wide, and line 1 is 5"),
    ],
)
def test_a_mistake_is_refused_with_its_place_and_cause(old, new, place, cause):
    with pytest.raises(Refusal, match=f"^{place} .*{cause}"):
        read_map(PLAIN.replace(old, new))


@pytest.mark.parametrize("more", [" .", "\n" + ". " * 12])
def test_over_12_by_12_is_refused(more):
    with refused(MapReason.TOO_LARGE):
        read_map(LARGEST + more)


def test_a_war_on_the_largest_and_richest_board_ends_draws_and_fits_discord(rough_odds):
    kit, rng = GAMES["siege"], Random(0)

    match = play_match(SIEGE, WAR | {MAP: LARGEST}, [SIEGE.computers["random"]] * 4, 0, 0)

    assert match.winners
    for move in match.moves[:: len(match.moves) // 3]:
        table = table_at(SIEGE, move.position.state, 4)
        for seat in table.awaited[:1]:
            assert crawl(kit, table, seat, rng, 60)[0]
    names = [LONGEST_NAME] * 4
    assert len(kit.artist.draw(table.view(None), (), names).data) < 300_000
    assert max(map(len, kit.artist.describe(table.view(None), names))) < 2000
