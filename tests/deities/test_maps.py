from collections import Counter

import pytest

from rules.core.maps import MapReason, map_text
from rules.core.refusal import Refusal
from rules.deities.maps.generating import generate
from rules.deities.maps.reading import read_map
from rules.deities.model.grid import grid_of
from tests.harness.scripting import refused

PLAIN = "WGGDG\nG1GGX\nPGGG2\n"
MANA = {"G": 1, "P": 2}


def steps_by_land(grid, terrain, start):
    steps, frontier = {start: 0}, [start]
    for tile in frontier:
        for other in grid.neighbours[tile]:
            if other not in steps and terrain[other] != "W":
                steps[other] = steps[tile] + 1
                frontier.append(other)
    return steps


@pytest.mark.parametrize("seats", range(2, 7))
def test_every_capital_is_reachable_by_land_and_the_starts_are_of_equal_worth(seats):
    for seed in range(25):
        layout = generate(seats, seed)
        terrain, grid = layout.terrain, grid_of(layout.width, len(layout.terrain) // layout.width)
        steps = [steps_by_land(grid, terrain, capital) for capital in layout.capitals]

        assert all(capital in steps[0] for capital in layout.capitals)
        for radius in (1, 2):
            around = [
                Counter(terrain[t] for t in range(grid.size) if grid.distance(t, c) <= radius)
                for c in layout.capitals
            ]
            assert around == [around[0]] * seats
        worths = [0] * seats
        for tile in steps[0]:
            (nearest, seat), (second, _), *_ = sorted((s[tile], n) for n, s in enumerate(steps))
            worths[seat] += MANA.get(terrain[tile], 0) if nearest < second else 0
        assert worths == [worths[0]] * seats


@pytest.mark.parametrize(("seats", "size"), [(2, (14, 10)), (6, (24, 18))])
def test_a_generated_map_has_its_size_and_reads_back_as_itself(seats, size):
    layout = generate(seats, 1)

    assert (layout.width, len(layout.terrain) // layout.width) == size
    assert read_map(layout.text()) == layout != generate(seats, 2)


@pytest.mark.parametrize(
    "saved",
    [
        PLAIN.encode(),
        PLAIN.encode("utf-8-sig"),
        PLAIN.replace("\n", "\r\n").encode(),
        PLAIN.replace("\n", "\r").encode(),
        PLAIN.encode("utf-16"),
        PLAIN.encode("utf-16-be"),
        ("\ufeff" + PLAIN).encode("utf-16-be"),
        "\t".join(PLAIN).encode(),
        "  ".join(PLAIN).encode(),
        PLAIN.lower().encode(),
        f"```text\r\nMy map\r\n{PLAIN}\r\n```\r\n".encode(),
        ("\n\n" + PLAIN.replace("\n", "\n \n")).encode(),
        f"Map 2\n{PLAIN}".encode(),
        f"# Two Kings: a map for 2\n\n{PLAIN}".encode(),
        f"Île dorée\n{PLAIN}".encode("cp1252"),
        f"Два короля\n{PLAIN}".encode("cp1251"),
        "\xa0".join(PLAIN).encode("cp1252"),
        ("\ufeffMy map\r\n\r\n" + "\t".join(PLAIN.lower()).replace("\n", "\r\n")).encode(
            "utf-16-le"
        ),
        b"W,G,G,D,G\r\nG,1,G,G,X\r\nP,G,G,G,2\r\n",
        b'\xef\xbb\xbf"W";"G";"G";"D";"G"\n"G";1;"G";"G";"X"\n"P";"G";"G";"G";2',
        b"sep=;\nTwo kings, one isle;;;;;\n;W;G;G;D;G;;\n;G;1;G;G;X;;\n;P;G;G;G;2;;\n;;;;;;;",
        b'"W"\t"G"\t"G"\t"D"\t"G"\t\nG\t1\tG\tG\tX\t\nP\tG\tG\tG\t2\t',
        b'"WGGDG",\n"G1GGX",\n"PGGG2",',
        b"W, G, G, D, G\nG, 1, G, G, X\nP, G, G, G, 2",
        f'"Two kings, one isle\n{PLAIN}'.encode(),
    ],
    ids=range(25),
)
def test_the_same_map_saved_another_way_gives_the_same_world(saved):
    layout = read_map(map_text(saved))

    assert (layout.width, layout.terrain, layout.capitals) == (5, "WGGDGGGGGXPGGGG", (6, 14))


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("WGGDG\nG1QGX\nPGGG2", "Line 2, column 3", "“Q” means nothing"),
        ("WGQDG\nG1GGX\nPGGG2", "Line 1, column 3", "“Q” means nothing"),
        ("W,G,G,D,G\nG,1,Q,G,X\nP,G,G,G,2", "Line 2, column 3", "“Q” means nothing"),
        ("W,G,G,D,G,\nG,1,,G,G,X\nP,G,G,G,2,", "Line 2, column 3", "do not line up with line 1"),
        ("WGGDG\nG1.GX\nPGGG2", "Line 2, column 3", "`FULL STOP` means nothing"),
        ("Title\nBy me\nG1GG2", "Line 2, column 1", "“B” means nothing"),
        ("WGGDG\n\nG 1 G G\nPGGG2", "Line 3, column 7", "4 wide, and line 1 is 5"),
        ("WGGDG\nG1GGXGG\nPGGG2", "Line 2, column 6", "7 wide"),
        ("1GGG1\nGGGG2", "Line 1, column 5", "Capital 1 is on the map twice"),
        ("1G2", "Line 1, column 3", "at least 3 tiles from capital 1"),
        ("1GG3", "Line 1, column 4", "Capital 2 is missing"),
        ("GGGG", "Line 1, column 4", "Capital 1 is missing"),
        (" \n", "Line 1, column 1", "is empty"),
    ],
)
def test_anything_else_gets_a_message_with_line_and_column(text, place, cause):
    with pytest.raises(Refusal, match=f"^{place} .*{cause}"):
        read_map(map_text(text.encode()))


def test_a_picture_is_refused_as_no_text():
    with pytest.raises(Refusal, match="not a text file"):
        map_text(b"\x89PNG\r\n\x1a\n\0\0")


@pytest.mark.parametrize("first_row", ["WGéDG", "×××××"])
def test_a_tile_that_is_not_unicode_is_named_and_its_row_is_not_taken_for_a_title(first_row):
    with pytest.raises(Refusal, match=r"^Line 1, .* Save the file as UTF-8"):
        read_map(map_text(f"{first_row}\nG1GGX\nPGGG2".encode("cp1252")))


def test_a_title_does_not_hide_a_row_too_many():
    assert len(read_map(map_text(b"My map\n" + sized(4, 36))).terrain) == 4 * 36
    with pytest.raises(Refusal, match=r"^Line 38, .* 36 high"):
        read_map(map_text(b"My map\n" + sized(4, 37)))


def sized(width, height):
    return "\n".join(["1GG2".ljust(width, "G"), *["G" * width] * (height - 1)]).encode()


def test_over_48_by_36_or_64_kb_is_refused():
    assert len(read_map(map_text(sized(48, 36).ljust(65536))).terrain) == 48 * 36
    for data in (sized(49, 36), sized(48, 37), sized(4, 1).ljust(65537)):
        with refused(MapReason.TOO_LARGE):
            read_map(map_text(data))
