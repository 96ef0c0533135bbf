"""The sorts of terrain."""

from rules.core.text.phrases import Labelled


class Terrain(Labelled):
    """Each is the letter that stands for it in a map."""

    GRASSLAND = "G", "Grassland"
    GARDEN = "P", "Garden"
    DESERT = "D", "Desert"
    WATER = "W", "Water"
    GATEWAY = "X", "Gateway"
    SHRINE = "S", "Shrine"
    CITY = "C", "City"
    UNEXPLORED = "?", "Unexplored"


FERTILE = Terrain.GRASSLAND + Terrain.GARDEN
NOBODYS = Terrain.DESERT + Terrain.WATER
"""Nobody can control these."""
