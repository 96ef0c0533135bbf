"""What is about to go wrong for a player, unless they act."""

from collections.abc import Iterator

from render.deities.text.standing import place_words
from render.deities.text.words import roll_call
from rules.core.text.english import counted
from rules.deities.model.armies import Army
from rules.deities.model.grid import Tile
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
        turns = f" within {counted(left, 'turn', 'turns')}" if left else ", or you are out"
        found.insert(0, f"You have no city. Found or take one{turns}.")
    return [f"⚠ {text}" for text in found]


def meal(view: WorldView, survey: Survey, tile: Tile) -> str:
    """Name the unit that a demon would eat on a tile, once this turn's marches are made."""
    own = [army for army in survey.armies if last_stop(survey, army) == tile]
    others = (army for army in view.world.armies_at(tile) if army.owner != survey.seat)
    army, unit = weakest([*own, *(army for army in others if survey.is_friend(army.owner))])
    return f"your {unit.kind.name}" if army.owner == survey.seat else f"an ally's {unit.kind.name}"


def _settlers(survey: Survey) -> Iterator[str]:
    for army in survey.armies:
        if army.settles and army.goal is not None:
            try:
                check_settling(survey, army, army.goal)
            except Hindered as refusal:
                site = survey.grid.name(army.goal)
                yield f"Army {army.number} cannot settle at {site}. {refusal}"


def _full_rallies(survey: Survey) -> Iterator[str]:
    for place in rallies.points(survey):
        if (tile := survey.tile_of(place)) is not None and survey.room_at(tile) < 1:
            name = place_words(survey, place)
            yield f"The rally point, {name}, is full. New units wait beside it."


def _deity(survey: Survey, stops: dict[int, Tile]) -> Iterator[str]:
    for army in survey.armies:
        tile = stops[army.number]
        exposed = army.has_deity and survey.city_at(tile) is None
        threat = survey.worst_threat(tile) if exposed else None
        if threat and might(threat.units) > might(army.units):
            yield f"{attackers(survey, threat)} can attack your deity at {survey.grid.name(tile)}."


def attackers(survey: Survey, threat: Threat) -> str:
    roll = roll_call(survey.rules, (unit.type for unit in threat.units))
    return f"{roll} at {survey.grid.name(threat.tile)}"


def _gateways(view: WorldView, survey: Survey, stops: dict[int, Tile]) -> Iterator[str]:
    for tile in filter(survey.is_own_gateway, dict.fromkeys(stops.values())):
        place = survey.grid.name(tile)
        yield f"The gateway's next demon will eat {meal(view, survey, tile)} at {place}."


def _hunger(view: WorldView, survey: Survey) -> Iterator[str]:
    for city in survey.cities:
        if starving := Forecast(view, city).starving:
            lost = counted(starving, "citizen", "citizens")
            yield f"{city.name} is running out of food, and will lose {lost}."


def _open_cities(survey: Survey, stops: dict[int, Tile]) -> Iterator[str]:
    raiders = survey.menaces
    for city in survey.cities:
        own = sum(army.size for army in survey.armies if army.tile == city.tile)
        due = any(buy.city == city.tile for buy in purchases.due(survey))
        bought = due or (survey.sealing and city.purchase is not None)
        held = bought or survey.crowds.get(city.tile, 0) > own or city.tile in stops.values()
        near = (survey.grid.distance(army.tile, city.tile) <= _pace(army) for army in raiders)
        if not held and any(near):
            verb = "will have" if own else "has"
            yield f"{city.name} {verb} no defender, and an enemy is near."


def _pace(stack: Army) -> int:
    """Others' armies are seen as one stack, from which the fastest may set out alone."""
    return 0 if stack.flying else max(unit.kind.movement for unit in stack.units)
