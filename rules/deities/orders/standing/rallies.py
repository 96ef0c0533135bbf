"""Where a city's new units go."""

from msgspec.structs import replace

from rules.core.game import Seat
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import Destination, Duty, SetRally
from rules.deities.model.armies import Mission
from rules.deities.model.cities import City
from rules.deities.model.events import Stopped
from rules.deities.model.hindrances import Hindrance, Why
from rules.deities.model.state import World
from rules.deities.model.terrain import Terrain
from rules.deities.model.units import Unit
from rules.deities.orders.standing.missions import check_place
from rules.deities.world import following, mustering, stacking
from rules.deities.world.play import Play
from rules.deities.world.survey import Survey


def check_rally(survey: Survey, place: Destination) -> None:
    check_place(survey, place)
    if place.tile is not None and survey.hostile >> place.tile & 1:
        raise survey.refusal(Hindrance(Why.ENEMY_HOLDS, place.tile))
    if place.tile is not None and survey.terrain[place.tile] == Terrain.WATER:
        raise survey.refusal(Hindrance(Why.WATER, place.tile))


def set_rally(play: Play, survey: Survey, order: SetRally) -> None:
    """Set a rally point. Units on their way turn to the new point, even if they had stopped."""
    world = play.world
    if order.to is not None:
        check_rally(survey, order.to)
    if order.city is None:
        world.amend(survey.seat, rally=order.to)
    else:
        world.cities[order.city] = replace(survey.own_city(order.city), rally=order.to)
    after = Survey(world, survey.seat)
    for army in survey.armies:
        mission = army.halt.mission if army.halt and army.halt.hindrance else army.mission
        if mission and (place := after.place_of(mission)) != survey.place_of(mission):
            goes = place not in (None, Destination(army=army.number))
            world.put(replace(army.without_orders(), mission=mission if goes else None))


def points(survey: Survey) -> list[Destination]:
    """Return the rally points that are in use."""
    found = (survey.rally_of(city.tile) for city in survey.cities)
    return list(dict.fromkeys(place for place in found if place is not None))


def drop_lost(play: Play, seat: Seat) -> None:
    """An army that is no more is no rally point, and neither is a tile that an enemy holds."""
    survey = Survey(play.world, seat)
    for place in filter(None, dict.fromkeys([survey.civ.rally, *points(survey)])):
        if (tile := survey.tile_of(place)) is None or survey.hostile >> tile & 1:
            why = Why.RALLY_GONE if tile is None else Why.RALLY_TAKEN
            following.move_rallies(play.world, seat, place, None)
            play.tell_seat(seat, Stopped(Hindrance(why, tile, army=place.army or 0)))


def turn_out(world: World, city: City, unit: Unit, *, asked_for: bool = True) -> None:
    """Place a new unit. One that nobody asked for, or that cannot move, asks for no order."""
    mission = _first_mission(Survey(world, city.owner), city, unit, asked_for=asked_for)
    if mission or (asked_for and unit.kind.movement):
        world.put(replace(stacking.new_army(world, city.owner, city.tile, [unit]), mission=mission))
    else:
        stacking.garrison(world, city.owner, city.tile, unit)


def _first_mission(survey: Survey, city: City, unit: Unit, *, asked_for: bool) -> Mission | None:
    if (survey.civ.militia_join or not asked_for) and unit.can(Ability.JOIN_CITY):
        return Mission(Duty.JOIN_CITY, Destination(city.tile))
    return mustering.to_the_rally(survey, city.tile, unit)
