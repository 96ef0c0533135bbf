"""The legend of the map."""

from functools import partial

from render.boards.counters import burst, chit, counter
from render.deities.pictures import marks
from render.deities.pictures.land import heartland_swatch, swatch
from render.deities.pictures.motifs import town
from render.deities.pictures.overview import keep, pointer
from render.deities.pictures.pieces import winged
from render.legend import Entry, legend, line, players
from render.palette import BLOOD, INK, PAPER, SEAT_COLOURS
from render.picture import Picture
from render.tags import tag
from render.unit_icons import icon_of
from rules.deities.model.ruleset import DeitiesRuleset
from rules.deities.model.terrain import Terrain

_TILE, _TOKEN = 68, 50


def _yields(rules: DeitiesRuleset, terrain: Terrain) -> str:
    return f"{rules.mana_yield[terrain]} mana, {rules.food_yield[terrain]} food"


def map_legend(rules: DeitiesRuleset) -> Picture:
    colour, fish = SEAT_COLOURS[0], rules.food_yield[Terrain.WATER]
    army = partial(counter, 0, colour)
    entries = [
        players(),
        Entry(swatch(Terrain.GRASSLAND, _TILE, "0"), "Owned land", "edged with its owner's shape"),
        Entry(swatch(Terrain.GRASSLAND, _TILE), "Grassland", _yields(rules, Terrain.GRASSLAND)),
        Entry(swatch(Terrain.GARDEN, _TILE), "Garden", _yields(rules, Terrain.GARDEN)),
        Entry(swatch(Terrain.DESERT, _TILE), "Desert", "nobody can own it"),
        Entry(swatch(Terrain.WATER, _TILE), "Water", f"{fish} food, for air units only"),
        Entry(town(56, walled=False), "City", "its plate counts its citizens"),
        Entry(town(56, walled=True), "Towers", "City Walls"),
        Entry(army(icon_of("knight"), _TOKEN, "3"), "Army", "its best unit, and how many"),
        Entry(army(icon_of("good-deity"), _TOKEN, "", gold=True), "Gold on dark", "a deity"),
        Entry(army(icon_of("knight"), _TOKEN, "2", red=True), "Red number", "some are wounded"),
        Entry(winged(0, icon_of("griffon"), 46, "", gold=False, red=False), "Wings", "air units"),
        Entry(keep(0, "5", 60, walled=False, gold=False), "City, in a post", "with its garrison"),
        Entry(chit(0, colour, "4", 52), "Army, in a post", "a small one is one unit"),
        Entry(pointer(0), "Red letter", "see that close-up"),
        Entry(tag("#2", 34, INK, PAPER), "Dark number", "names your army on buttons"),
        Entry(line(colour, dashed=False), "Arrow", "a move; if gold, your plan"),
        Entry(burst(72), "Blaze", "a fight; its arrow is red"),
        Entry(marks.outline(60, BLOOD, 5), "Red frame", "the army can attack there"),
        Entry(marks.danger_swatch(60), "Stripes", "an enemy can attack there"),
        Entry(marks.site("C4", 76), "Gold tile", "a good site for a city"),
        Entry(marks.flag(52), "Flag", "your rally point"),
        Entry(swatch(Terrain.GATEWAY, _TILE), "Gateway", "a demon comes each turn"),
        Entry(swatch(Terrain.UNEXPLORED, _TILE), "Black", "unexplored; if dim, unseen"),
    ]
    if rules.endings:
        victory = f"good wins by holding {rules.endings.sites}"
        entries.insert(-1, Entry(swatch(Terrain.SHRINE, _TILE), "Shrine", victory))
        entries.insert(
            -1, Entry(heartland_swatch(_TILE), "Heartland", "shrines and gateways count")
        )
    return legend("The map", entries)
