"""What is about to go wrong for a player, unless they act."""

from collections.abc import Iterator

from render.deities.text.standing import place_words
from render.deities.text.words import (
    roll_call,
    sentences,
)
from render.language.words import tr, tr_n
from rules.deities.model.armies import Army
from rules.deities.model.grid import Tile
from rules.deities.model.units import Unit
from rules.deities.orders import purchases
from rules.deities.orders.army_orders import check_settling
from rules.deities.orders.standing import rallies
from rules.deities.orders.ways import last_stop
from rules.deities.turn.demons import weakest
from rules.deities.turn.forecasts import Forecast
from rules.deities.turn.sequence import may_order
from rules.deities.world.danger import Threat, might
from rules.deities.world.refusals import Hindered
from rules.deities.world.survey import Survey
from rules.deities.world.view import WorldView


def warnings(view: WorldView, survey: Survey) -> list[str]:
    stops = {army.number: last_stop(survey, army) for army in survey.armies}
    found = [*_settlers(survey), *_open_cities(survey, stops), *_full_rallies(survey)]
    if view.world.turns_to_come(survey.seat):
        found += [*_deity(survey, stops), *_gateways(view, survey, stops), *_hunger(view, survey)]
    if not survey.cities and not survey.civ.out:
        left = survey.rules.homeless_rounds - survey.civ.homeless
        left += may_order(view.world, survey.seat)
        found.insert(0, _homeless(left))
    return [f"⚠ {text}" for text in found]


def _homeless(turns: int) -> str:
    if not turns:
        return tr("You have no city. Found or take one, or you are out.")
    return tr_n(
        "You have no city. Found or take one within {count} turn.",
        "You have no city. Found or take one within {count} turns.",
        turns,
    )


def _feeblest(view: WorldView, survey: Survey, tile: Tile) -> tuple[Army, Unit]:
    own = [army for army in survey.armies if last_stop(survey, army) == tile]
    others = (army for army in view.world.armies_at(tile) if army.owner != survey.seat)
    return weakest([*own, *(army for army in others if survey.is_friend(army.owner))])


def meal(view: WorldView, survey: Survey, tile: Tile) -> str:
    """Say which unit a demon would eat on a tile, once this turn's marches are made."""
    army, unit = _feeblest(view, survey, tile)
    name, place = unit.kind.label, survey.grid.name(tile)
    if army.owner == survey.seat:
        return tr("The next demon at {tile} will eat your {unit}.", tile=place, unit=name)
    return tr("The next demon at {tile} will eat an ally's {unit}.", tile=place, unit=name)


def _settlers(survey: Survey) -> Iterator[str]:
    for army in survey.armies:
        if army.settles and army.goal is not None:
            try:
                check_settling(survey, army, army.goal)
            except Hindered as refusal:
                site = survey.grid.name(army.goal)
                line = tr("Army {number} cannot settle at {tile}.", number=army.number, tile=site)
                yield sentences(line, refusal.message)


def _full_rallies(survey: Survey) -> Iterator[str]:
    for place in rallies.points(survey):
        if (tile := survey.tile_of(place)) is not None and survey.room_at(tile) < 1:
            name = place_words(survey, place)
            yield tr("The rally point, {place}, is full. New units wait beside it.", place=name)


def _deity(survey: Survey, stops: dict[int, Tile]) -> Iterator[str]:
    for army in survey.armies:
        tile = stops[army.number]
        exposed = army.has_deity and survey.city_at(tile) is None
        threat = survey.worst_threat(tile) if exposed else None
        if threat and might(threat.units) > might(army.units):
            yield tr("Your deity at {tile} is in danger.", tile=survey.grid.name(tile))


def attackers(survey: Survey, threat: Threat) -> str:
    roll = roll_call(survey.rules, (unit.type for unit in threat.units))
    return tr("{units} at {tile}", units=roll, tile=survey.grid.name(threat.tile))


def in_reach(survey: Survey, threat: Threat) -> str:
    """Return a label for a tile that an enemy can attack."""
    return tr("In reach of {enemy}", enemy=attackers(survey, threat))


def _gateways(view: WorldView, survey: Survey, stops: dict[int, Tile]) -> Iterator[str]:
    """A demon that eats a demon takes its place, which is no loss to warn of."""
    for tile in filter(survey.is_own_gateway, dict.fromkeys(stops.values())):
        if _feeblest(view, survey, tile)[1].type != "demon":
            yield meal(view, survey, tile)


def _hunger(view: WorldView, survey: Survey) -> Iterator[str]:
    for city in survey.cities:
        if starving := Forecast(view, city).starving:
            yield tr_n(
                "{city} will lose {count} citizen to hunger.",
                "{city} will lose {count} citizens to hunger.",
                starving,
                city=city.name,
            )


def _open_cities(survey: Survey, stops: dict[int, Tile]) -> Iterator[str]:
    raiders = survey.menaces
    for city in survey.cities:
        own = sum(army.size for army in survey.armies if army.tile == city.tile)
        due = any(buy.city == city.tile for buy in purchases.due(survey))
        bought = due or (survey.sealing and city.purchase is not None)
        held = bought or survey.crowds.get(city.tile, 0) > own or city.tile in stops.values()
        near = (survey.grid.distance(army.tile, city.tile) <= _pace(army) for army in raiders)
        if held or not any(near):
            continue
        if own:
            yield tr("{city} will have no defender, and an enemy is near.", city=city.name)
        else:
            yield tr("{city} has no defender, and an enemy is near.", city=city.name)


def _pace(stack: Army) -> int:
    """Others' armies are seen as one stack, from which the fastest may set out alone."""
    return 0 if stack.flying else max(unit.kind.movement for unit in stack.units)
