"""Armies that are sent to gather, to garrison a city or to join one."""

from rules.core.game import Seat
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import Destination, Duty, OrderReason, Send, Stance, Use
from rules.deities.model.armies import Army, Mission
from rules.deities.model.hindrances import Hindrance, Why
from rules.deities.orders import deeds, marching
from rules.deities.orders.army_orders import check_mobile, has_orders, settler_in, unite
from rules.deities.orders.ways import Ways, destination
from rules.deities.world.play import Play
from rules.deities.world.refusals import Hindered
from rules.deities.world.survey import Survey


def check_place(survey: Survey, place: Destination) -> None:
    if place.army is None:
        survey.grid.check(place.tile)
    elif place.tile is None:
        survey.army(place.army)
    else:
        raise Refusal(OrderReason.WRONG_PLACE, phrase("Name a tile or an army, and not both."))


def check(survey: Survey, army: Army, mission: Mission) -> int:
    """Return how many steps the mission takes, or raise a `Refusal`."""
    tile = destination(survey, army, mission)
    if survey.place_of(mission) == Destination(army=army.number):
        raise Refusal(
            OrderReason.WRONG_PLACE, phrase("Army {army} cannot join itself.", army=army.number)
        )
    if mission.errand is Duty.JOIN_CITY and not any(u.can(Ability.JOIN_CITY) for u in army.units):
        raise survey.refusal(Hindrance(Why.NO_MILITIA, army=army.number))
    if tile == army.tile:
        return 0
    check_mobile(army)
    return len(Ways(survey, army).to(tile))


def check_send(survey: Survey, order: Send) -> dict[Army, int]:
    """Return each army's steps, the nearest first. If one of them cannot go, none does."""
    check_place(survey, order.to)
    if not order.armies or len(set(order.armies)) < len(order.armies):
        raise Refusal(OrderReason.NO_SUCH_ARMY, phrase("Name each army that is to go, once."))
    if order.to.tile is not None and survey.hostile >> order.to.tile & 1:
        message = phrase(
            "Armies attack one at a time. Gather them beside the enemy, and then attack."
        )
        raise Refusal(OrderReason.WRONG_PLACE, message)
    steps = {}
    for army in [survey.army(number) for number in order.armies]:
        try:
            steps[army] = check(survey, army, Mission(order.errand, order.to))
        except Refusal as refusal:
            message = phrase("Army {army} cannot go. {why}", army=army.number, why=refusal.message)
            raise Refusal(refusal.reason, message) from None
    return dict(sorted(steps.items(), key=lambda pair: pair[1]))


def awaits_room(survey: Survey, army: Army) -> bool:
    """Whether an army stands beside the place that it was sent to, which is too full for it."""
    if army.mission is None:
        return False
    try:
        return Ways(survey, army).goal() == army.tile != destination(survey, army, army.mission)
    except Hindered:
        return False


def arrive(play: Play, key: int) -> None:
    """End an army's mission, if it is there. New units wait for room until they are many."""
    army = play.world.armies.get(key)
    if army is None or (mission := army.mission) is None or play.world.battle is not None:
        return
    survey = Survey(play.world, army.owner)
    if (place := survey.place_of(mission)) is None:
        return
    if (tile := survey.tile_of(place)) != army.tile:
        patient = army.rallying and 2 * army.size < survey.rules.stack
        if not patient and awaits_room(survey, army):
            marching.stop(play, army, Hindrance(Why.OVERFULL, tile, available=survey.rules.stack))
    elif mission.errand is Duty.JOIN_CITY:
        _join_city(play, army)
    elif mission.errand is Duty.GARRISON:
        _garrison(play, survey, army)
    elif place.army is None:
        _gather(play, survey, army, mission)
    elif place.army == army.number:
        play.world.put(army.without_orders())
    elif (leader := survey.army(place.army)).flying == army.flying:
        unite(play, army, leader)
        arrive(play, leader.key)


def _join_city(play: Play, army: Army) -> None:
    """Have the army's Militia join the city. One whose turn has ended joins on its next."""
    world = play.world
    militia = [unit for unit in army.units if unit.can(Ability.JOIN_CITY)]
    if not any(unit.spent for unit in militia):
        world.put(army.without_orders())
    for unit in (unit for unit in militia if not unit.spent):
        deeds.carry_out(
            play, Survey(world, army.owner), Use(army.number, unit.id, Ability.JOIN_CITY)
        )


def _garrison(play: Play, survey: Survey, army: Army) -> None:
    guards = [other for other in _company(survey, army) if other.stance is Stance.HOLDING]
    if guards:
        unite(play, army, guards[0])
    else:
        play.world.put(army.without_orders(Stance.HOLDING))


def _gather(play: Play, survey: Survey, army: Army, mission: Mission) -> None:
    """End a gathering: new units stand sentry, and armies wait for each other and then ask."""
    world = play.world
    if company := _company(survey, army):
        unite(play, army, company[0])
        arrive(play, company[0].key)
    elif army.rallying:
        world.put(army.without_orders(Stance.SENTRY))
    elif not any(other.mission == mission for other in survey.armies if other is not army):
        world.put(army.without_orders())


def close_ranks(play: Play, seat: Seat) -> None:
    """Merge the new units that share a tile, a pace and a rally point, but for a city's guards."""
    survey = Survey(play.world, seat)
    firsts: dict[object, int] = {}
    for army in survey.armies:
        guards = survey.city_at(army.tile) and survey.worst_threat(army.tile)
        if army.mission and army.rallying and not guards:
            alike = army.tile, army.speed, army.flying, survey.place_of(army.mission)
            if (first := firsts.setdefault(alike, army.key)) != army.key:
                unite(play, army, play.world.armies[first])


def _company(survey: Survey, army: Army) -> list[Army]:
    """Return the armies on its tile that it could stay with, the largest first."""
    others = (other for other in survey.armies if other.tile == army.tile and other is not army)
    alike = (other for other in others if other.flying == army.flying and other.speed)
    staying = (o for o in alike if not has_orders(o) or (o.mission == army.mission and not o.deeds))
    return sorted(filter(_takes_recruits, staying), key=lambda other: -other.size)


def _takes_recruits(army: Army) -> bool:
    lone_priest = len(army.units) == 1 and army.units[0].can(Ability.PRAY)
    return settler_in(army) is None and not lone_priest
