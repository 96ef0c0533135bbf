"""The arrows on the map, in words."""

from collections.abc import Sequence

from render.deities.text.words import labels, owner_name, roll_call
from render.language.words import tr, tr_n
from rules.deities.model.events import Marched, News
from rules.deities.world.view import WorldView


def movements(view: WorldView, news: Sequence[News], names: Sequence[str]) -> list[str]:
    """Tell of others' marches, first those that end nearest a city of the viewer's."""
    grid, lines = view.world.grid, []
    homes = [] if view.seat is None else view.world.cities_of(view.seat)
    for march in _whole_marches(news):
        if march.owner != view.seat:
            end = march.path[-1]
            gap, home = min(((grid.distance(end, c.tile), c.name) for c in homes), default=(0, ""))
            near = tr_n("{count} tile from {city}", "{count} tiles from {city}", gap, city=home)
            way = labels(_way(view, march), near if gap else "", separator=", ")
            lines.append((gap, f"- {owner_name(march.owner, names)}: {way}."))
    return [line for _, line in sorted(lines, key=lambda pair: pair[0])]


def _way(view: WorldView, march: Marched) -> str:
    """A path of one tile is all that fog or stealth has let the viewer see."""
    units = roll_call(view.world.rules, march.units)
    start, end = (view.world.grid.name(march.path[place]) for place in (0, -1))
    if len(march.path) == 1:
        return tr("{units} seen at {tile}", units=units, tile=end)
    if start == end:
        return tr("{units} out and back to {tile}", units=units, tile=end)
    return tr("{units} from {start} to {end}", units=units, start=start, end=end)


def _whole_marches(news: Sequence[News]) -> list[Marched]:
    """An army that was moved in several steps has made one march."""
    marches: list[Marched] = []
    for march in (item.fact for item in news if isinstance(item.fact, Marched)):
        last = marches[-1] if marches else None
        if last and (last.owner, last.units, last.path[-1]) == (
            march.owner,
            march.units,
            march.path[0],
        ):
            marches[-1] = Marched(last.owner, last.path + march.path[1:], last.units)
        else:
            marches.append(march)
    return marches
