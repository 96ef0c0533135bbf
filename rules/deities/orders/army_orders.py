"""Merging and splitting armies, and what an army needs in order to move or to settle."""

from msgspec.structs import replace

from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase
from rules.deities.abilities.settling import check_site
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import (
    Board,
    Destination,
    March,
    Merge,
    OrderReason,
    Split,
    Use,
)
from rules.deities.model.armies import Army
from rules.deities.model.events import Stopped
from rules.deities.model.grid import Tile
from rules.deities.model.hindrances import Hindrance, Why
from rules.deities.model.units import Unit
from rules.deities.orders import marching
from rules.deities.orders.ways import Ways
from rules.deities.world import following, stacking
from rules.deities.world.play import Play
from rules.deities.world.survey import Survey


def settler_in(army: Army) -> Unit | None:
    return next((unit for unit in army.units if unit.can(Ability.BUILD_CITY)), None)


def check_mobile(army: Army) -> None:
    if not army.speed:
        name = next(unit.kind.label for unit in army.units if not unit.kind.movement)
        raise Refusal(
            OrderReason.NO_WAY,
            phrase("Your {unit} cannot move. Split the others off first.", unit=name),
        )


def check_move(survey: Survey, army: Army, move: March) -> list[Tile]:
    """Return the way, or raise a `Refusal`."""
    check_mobile(army)
    route = Ways(survey, army).to(survey.grid.check(move.to))
    if move.settle:
        check_settling(survey, army, move.to)
    return route


def check_settling(survey: Survey, army: Army, tile: Tile) -> None:
    """Raise `Hindered` unless the army could build a city there, as things stand."""
    if settler_in(army) is None:
        raise survey.refusal(Hindrance(Why.NO_SETTLER))
    check_site(survey, tile)


def stop_without_settler(play: Play, key: int) -> None:
    army = play.world.armies[key]
    if play.world.rules.settling_stops and army.settles and settler_in(army) is None:
        marching.stop(play, army, Hindrance(Why.NO_SETTLER))


def check_merge(survey: Survey, army: Army, into: Army) -> None:
    if army.tile != into.tile or army.number == into.number:
        raise Refusal(
            OrderReason.WRONG_PLACE, phrase("Only two armies on the same tile can merge.")
        )
    if army.flying != into.flying:
        raise survey.refusal(Hindrance(Why.LAND_AND_AIR))


def merge(play: Play, survey: Survey, order: Merge) -> None:
    army, into = survey.army(order.army), survey.army(order.into)
    check_merge(survey, army, into)
    if army.goal is not None or army.deeds:
        marching.stop(play, army, Hindrance(Why.MERGED, army=into.number))
    unite(play, army, into)


def unite(play: Play, army: Army, into: Army) -> None:
    world = play.world
    world.put(replace(army, units=()))
    rest = into.rest if army.rallying else None
    merged = world.put(replace(into, units=into.units + army.units, rest=rest))
    if not merged.speed and merged.travelling:
        marching.stop(play, merged, Hindrance(Why.IMMOBILE_JOINED))
    following.hand_on(world, army.owner, army.number, into.number)
    merged = world.armies[into.key]
    if merged.mission and Survey(world, army.owner).place_of(merged.mission) == Destination(
        army=into.number
    ):
        world.put(merged.without_orders())
    for other in world.armies_of(army.owner):
        if (boarding := Board(other.number, army.number)) in other.deeds:
            kept = [deed for deed in other.deeds if deed != boarding]
            world.put(replace(other, deeds=(*kept, Board(other.number, into.number))))


def check_split(army: Army, order: Split) -> list[Unit]:
    """Return the units that leave, or raise a `Refusal`."""
    leaving = [unit for unit in army.units if unit.id in order.units]
    if len(leaving) != len(order.units):
        raise Refusal(
            OrderReason.NO_SUCH_UNIT,
            phrase("Not all of those are in army {army}.", army=army.number),
        )
    if len(leaving) in (0, len(army.units)):
        raise Refusal(
            OrderReason.CANNOT_STACK, phrase("Some units must leave, and some must stay.")
        )
    return leaving


def split(play: Play, survey: Survey, order: Split) -> None:
    army = survey.army(order.army)
    leaving = check_split(army, order)
    staying = tuple(unit for unit in army.units if unit.id not in order.units)
    kept = tuple(d for d in army.deeds if not (isinstance(d, Use) and d.unit in order.units))
    if kept != army.deeds:
        play.tell_seat(army.owner, Stopped(Hindrance(Why.USER_LEFT), army.number))
    play.world.put(replace(army, units=staying, deeds=kept, rest=None))
    stacking.new_army(play.world, army.owner, army.tile, leaving)
    stop_without_settler(play, army.key)


def has_orders(army: Army) -> bool:
    """Whether the army will do something by itself when its owner's turn ends."""
    going = army.travelling or army.settles
    return going or bool(army.deeds) or any(unit.toil for unit in army.units)
