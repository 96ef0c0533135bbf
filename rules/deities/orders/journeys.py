"""Sending armies on their way, and carrying out the orders that stand."""

from msgspec.structs import replace

from rules.core.game import Seat
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import (
    ROAMING,
    Deed,
    Duty,
    GoOn,
    March,
    OrderReason,
    Send,
    SetStance,
    Stance,
    Use,
)
from rules.deities.model.armies import Army, Mission
from rules.deities.model.events import Stopped
from rules.deities.model.grid import Tile
from rules.deities.model.hindrances import Hindrance, Why
from rules.deities.model.resting import Stir
from rules.deities.orders import deeds, marching
from rules.deities.orders.army_orders import (
    check_mobile,
    check_move,
    settler_in,
    stop_without_settler,
)
from rules.deities.orders.standing import missions, sentries
from rules.deities.orders.using import go_on_restoring
from rules.deities.orders.ways import Ways, steps_ahead
from rules.deities.world.play import Play
from rules.deities.world.refusals import Hindered
from rules.deities.world.survey import Survey


def move(play: Play, survey: Survey, order: March) -> None:
    """Send an army to a tile. A move that ends this turn only sets its earlier order aside."""
    army = survey.army(order.army)
    route = check_move(survey, army, order)
    near, attacks = len(route) <= army.moves, bool(survey.hostile >> order.to & 1)
    if army.goal in steps_ahead(survey, army):
        army = replace(army, goal=None)
    army = army.halted() if near and not order.settle else army.without_orders()
    sent = replace(army, goal=order.to, attacks=attacks, settles=order.settle, bold=near)
    _set_out(play, sent, route if near else None)


def check_stance(survey: Survey, army: Army, stance: Stance) -> None:
    if stance in ROAMING:
        check_mobile(army)
        Ways(survey, army.without_orders(stance)).goal()


def set_stance(play: Play, survey: Survey, order: SetStance) -> None:
    army = survey.army(order.army)
    check_stance(survey, army, order.stance)
    if order.stance in ROAMING:
        _set_out(play, army.without_orders(order.stance))
    elif order.stance is Stance.SENTRY:
        play.world.put(sentries.posted(survey, army))
    elif order.stance is Stance.WAITING:
        stir = Stir.PAUSED if army.travelling else None
        play.world.put(replace(army.halted(), stance=order.stance, stir=stir))
    else:
        play.world.put(army.without_orders(order.stance))


def send(play: Play, survey: Survey, order: Send) -> None:
    world, mission = play.world, Mission(order.errand, order.to)
    armies = missions.check_send(survey, order)
    for army, steps in armies.items():
        world.put(replace(army.without_orders(), mission=mission, bold=0 < steps <= army.moves))
    for army in armies:
        if army.key not in world.armies:
            continue
        if world.battle is not None and world.rules.battles_stop_sendings:
            marching.stop(play, world.armies[army.key], Hindrance(Why.BATTLE_BEGAN))
        else:
            _set_out(play, world.armies[army.key])


def going_on(survey: Survey, army: Army) -> Army:
    """Return the army with its stopped order taken up again, or raise a `Refusal`."""
    sent = replace(army.resumed(), bold=True)
    if sent.stance is Stance.SENTRY:
        return sentries.posted(survey, army)
    if not sent.travelling:
        raise Refusal(
            OrderReason.NO_TARGET,
            phrase("Army {army} has no order to go on with.", army=army.number),
        )
    check_mobile(sent)
    steps = Ways(survey, sent).leg()
    if sent.mission is not None:
        missions.check(survey, sent, sent.mission)
    if steps and survey.enemy_tiles >> steps[-1] & 1:
        tile = survey.grid.name(steps[-1])
        message = phrase("An enemy stands on {tile}. Move there to attack it.", tile=tile)
        raise Refusal(OrderReason.NO_WAY, message)
    return replace(sent, settles=sent.settles and settler_in(army) is not None)


def go_on(play: Play, survey: Survey, order: GoOn) -> None:
    _set_out(play, going_on(survey, survey.army(order.army)))


def _set_out(play: Play, army: Army, route: list[Tile] | None = None) -> None:
    """Store an army's order and begin it. With sealed turns, do nothing that others could see."""
    world = play.world
    world.put(army)
    hindrance = None if route else hindrance_ahead(Survey(world, army.owner), army)
    if hindrance and hindrance.why is Why.DANGER:
        marching.stop(play, army, hindrance)
    elif not world.terms.sealed:
        _advance(play, army.key, route)
    elif army.mission and army.mission.errand is not Duty.JOIN_CITY:
        missions.arrive(play, army.key)


def hindrance_ahead(survey: Survey, army: Army) -> Hindrance | None:
    """Return what would keep a travelling army from its way this turn."""
    try:
        steps = Ways(survey, army).leg() if army.travelling else []
    except Hindered as refusal:
        return refusal.hindrance
    if steps and survey.enemy_tiles >> steps[-1] & 1 and not army.attacks:
        return Hindrance(Why.ENEMY_IN_THE_WAY, steps[-1])
    return None


def review(play: Play, seat: Seat) -> None:
    """At the start of a turn, stop each journey that needs its owner, who can then still act."""
    world = play.world
    for army in world.armies_of(seat):
        if army.key in world.armies:
            stop_without_settler(play, army.key)
            missions.arrive(play, army.key)
    missions.close_ranks(play, seat)
    survey = Survey(world, seat)
    for army in (army for army in survey.armies if army.travelling):
        if hindrance := needs_its_owner(survey, army):
            marching.stop(play, army, hindrance)


def needs_its_owner(survey: Survey, army: Army) -> Hindrance | None:
    """Return why a journey must stop and ask. Raiders and new units wait while they are safe."""
    if missions.awaits_room(survey, army):
        return None
    if survey.grid.within[1][army.tile] & survey.enemy_tiles:
        return Hindrance(Why.MET_ENEMY)
    hindrance = hindrance_ahead(survey, army) if survey.rules.journeys_shun_danger else None
    patient = army.stance is Stance.RAIDING or army.rallying
    if hindrance and hindrance.why in marching.PASSING and patient:
        return Hindrance(Why.EXPOSED) if Ways(survey, army).shunned >> army.tile & 1 else None
    return hindrance


def carry_out(play: Play, key: int) -> None:
    """Play an army's standing and sealed orders. One that has become impossible stops."""
    world = play.world
    stop_without_settler(play, key)
    army = world.armies[key]
    world.put(replace(army, deeds=(), deeds_at=None))
    marching.march(play, key)
    _settle(play, key)
    for deed in army.deeds:
        if hindrance := _attempt(play, army, deed):
            play.tell_seat(army.owner, Stopped(hindrance, army.number))
    if key in world.armies and world.battle is None:
        go_on_restoring(play, key)
        missions.arrive(play, key)


def _attempt(play: Play, sent: Army, deed: Deed) -> Hindrance | None:
    """Do a sealed deed, or return why it cannot be done."""
    if (army := play.world.armies.get(sent.key)) is None:
        return Hindrance(Why.ARMY_GONE)
    if play.world.battle is not None:
        return Hindrance(Why.MET_ENEMY)
    if army.tile != sent.deeds_at:
        return Hindrance(Why.NOT_ARRIVED)
    try:
        deeds.carry_out(play, Survey(play.world, army.owner), deed)
    except Hindered as refusal:
        return refusal.hindrance
    return None


def _advance(play: Play, key: int, route: list[Tile] | None = None) -> None:
    marching.march(play, key, route)
    _settle(play, key)
    missions.arrive(play, key)


def _settle(play: Play, key: int) -> None:
    army = play.world.armies.get(key)
    if army is None or not army.settles or army.goal is not None:
        return
    play.world.put(army.without_orders())
    if settler := settler_in(army):
        build = Use(army.number, settler.id, Ability.BUILD_CITY)
        try:
            deeds.carry_out(play, Survey(play.world, army.owner), build)
        except Hindered as refusal:
            marching.stop(play, army, refusal.hindrance)
