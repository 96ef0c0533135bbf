"""The sorts of terrain."""

from rules.core.text.phrases import Labelled, phrase_c


class Terrain(Labelled):
    """A terrain's id is the letter that stands for it in a map."""

    GRASSLAND = "G", phrase_c("terrain", "Grassland")
    GARDEN = "P", phrase_c("terrain", "Garden")
    DESERT = "D", phrase_c("terrain", "Desert")
    WATER = "W", phrase_c("terrain", "Water")
    GATEWAY = "X", phrase_c("terrain", "Gateway")
    SHRINE = "S", phrase_c("terrain", "Shrine")
    CITY = "C", phrase_c("terrain", "City")
    UNEXPLORED = "?", phrase_c("terrain", "Unexplored")


FERTILE = Terrain.GRASSLAND + Terrain.GARDEN
NOBODYS = Terrain.DESERT + Terrain.WATER
"""Nobody can control these."""
