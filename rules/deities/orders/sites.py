"""Good places for a city, to suggest to a player and for the computer to pick."""

from itertools import islice

from rules.core.refusal import Refusal
from rules.deities.abilities.settling import check_site
from rules.deities.model.armies import Army
from rules.deities.model.grid import Mask, Tile, mask_of, tiles, where
from rules.deities.model.terrain import Terrain
from rules.deities.orders.ways import Ways
from rules.deities.world.survey import Survey

_FARTHEST = 7
FOOD_A_STEP = 1.2
"""What a turn of walking is taken to cost."""


def best_site(
    survey: Survey, army: Army, shunned: Mask = 0, a_step: float = FOOD_A_STEP
) -> Tile | None:
    """Return the place with the most free food for the shortest safe walk."""
    grid, food = survey.grid, survey.rules.food_yield
    spoken_for = mask_of(
        other.tile if other.goal is None else other.goal
        for other in survey.armies
        if other.settles and other.number != army.number
    )
    worked = grid.spread(where(survey.terrain, Terrain.CITY) | spoken_for)
    barred = worked | grid.spread(survey.enemy_tiles | grid.spread(survey.enemy_cities))
    barred |= shunned | where(survey.terrain, Terrain.UNEXPLORED)
    taken = worked | survey.enemy_land | survey.truce_land
    merits = {}
    rings = (1 << army.tile, *islice(Ways(survey, army).rings(), _FARTHEST if army.speed else 0))
    for steps, ring in enumerate(rings):
        for tile in tiles(ring & ~barred):
            fields = (t for t in grid.neighbours[tile] if not taken >> t & 1)
            merits[tile] = sum(food.get(survey.terrain[t], 0) for t in fields) - a_step * steps
    for tile in sorted(merits, key=merits.__getitem__, reverse=True):
        try:
            check_site(survey, tile)
        except Refusal:
            continue
        return tile
    return None
