"""The legend of the map."""

from functools import partial

from render.boards.counters import burst, chit, counter
from render.deities.pictures import marks
from render.deities.pictures.land import heartland_swatch, swatch
from render.deities.pictures.motifs import town
from render.deities.pictures.overview import keep, pointer
from render.deities.pictures.pieces import winged
from render.deities.text.words import terrain_name
from render.language.words import tr, tr_c
from render.legend import Entry, legend, line, players
from render.palette import BLOOD, INK, PAPER, SEAT_COLOURS
from render.picture import Picture
from render.tags import tag
from render.unit_icons import icon_of
from rules.deities.model.ruleset import DeitiesRuleset
from rules.deities.model.terrain import Terrain

_TILE, _TOKEN = 68, 50


def _yields(rules: DeitiesRuleset, terrain: Terrain) -> str:
    return tr(
        "{mana} mana, {food} food", mana=rules.mana_yield[terrain], food=rules.food_yield[terrain]
    )


def map_legend(rules: DeitiesRuleset) -> Picture:
    colour, fish = SEAT_COLOURS[0], rules.food_yield[Terrain.WATER]
    army = partial(counter, 0, colour)
    entries = [
        players(),
        Entry(
            swatch(Terrain.GRASSLAND, _TILE, "0"),
            tr("Owned land"),
            tr("edged with its owner's shape"),
        ),
        Entry(
            swatch(Terrain.GRASSLAND, _TILE),
            terrain_name(Terrain.GRASSLAND),
            _yields(rules, Terrain.GRASSLAND),
        ),
        Entry(
            swatch(Terrain.GARDEN, _TILE),
            terrain_name(Terrain.GARDEN),
            _yields(rules, Terrain.GARDEN),
        ),
        Entry(swatch(Terrain.DESERT, _TILE), terrain_name(Terrain.DESERT), tr("nobody can own it")),
        Entry(
            swatch(Terrain.WATER, _TILE),
            terrain_name(Terrain.WATER),
            tr("{food} food, for air units only", food=fish),
        ),
        Entry(town(56, walled=False), tr_c("legend", "City"), tr("its plate counts its citizens")),
        Entry(town(56, walled=True), tr_c("legend", "Towers"), tr("City Walls")),
        Entry(
            army(icon_of("knight"), _TOKEN, "3"),
            tr_c("legend", "Army"),
            tr("its best unit, and how many"),
        ),
        Entry(
            army(icon_of("good-deity"), _TOKEN, "", gold=True), tr("Gold on dark"), tr("a deity")
        ),
        Entry(
            army(icon_of("knight"), _TOKEN, "2", red=True), tr("Red number"), tr("some are wounded")
        ),
        Entry(
            winged(0, icon_of("griffon"), 46, "", gold=False, red=False),
            tr_c("legend", "Wings"),
            tr("air units"),
        ),
        Entry(
            keep(0, "5", 60, walled=False, gold=False),
            tr("City, in a post"),
            tr("with its garrison"),
        ),
        Entry(chit(0, colour, "4", 52), tr("Army, in a post"), tr("a small one is one unit")),
        Entry(pointer(0), tr("Red letter"), tr("see that close-up")),
        Entry(tag("#2", 34, INK, PAPER), tr("Dark number"), tr("names your army on buttons")),
        Entry(
            line(colour, dashed=False), tr_c("legend", "Arrow"), tr("a move; if gold, your plan")
        ),
        Entry(burst(72), tr_c("legend", "Blaze"), tr("a fight; its arrow is red")),
        Entry(marks.outline(60, BLOOD, 5), tr("Red frame"), tr("the army can attack there")),
        Entry(marks.danger_swatch(60), tr_c("legend", "Stripes"), tr("an enemy can attack there")),
        Entry(marks.site("C4", 76), tr("Gold tile"), tr("a good site for a city")),
        Entry(marks.flag(52), tr_c("legend", "Flag"), tr("your rally point")),
        Entry(
            swatch(Terrain.GATEWAY, _TILE),
            terrain_name(Terrain.GATEWAY),
            tr("a demon comes each turn"),
        ),
        Entry(
            swatch(Terrain.UNEXPLORED, _TILE),
            tr_c("legend", "Black"),
            tr("unexplored; if dim, unseen"),
        ),
    ]
    if rules.endings:
        victory = tr("good wins by holding {number}", number=rules.endings.sites)
        entries.insert(
            -1, Entry(swatch(Terrain.SHRINE, _TILE), terrain_name(Terrain.SHRINE), victory)
        )
        entries.insert(
            -1,
            Entry(
                heartland_swatch(_TILE),
                tr_c("legend", "Heartland"),
                tr("shrines and gateways count"),
            ),
        )
    return legend(tr("The map"), entries)
