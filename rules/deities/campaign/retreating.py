"""After a battle by hand: the loser retreats as in Siege, and a winning attacker moves in."""

from msgspec.structs import replace

from rules.core.delegation import ATTACKER
from rules.core.game import Closes, Seat
from rules.core.refusal import Refusal
from rules.core.text.phrases import either, phrase
from rules.deities.campaign import engaging
from rules.deities.model.actions import OrderReason
from rules.deities.model.armies import Army
from rules.deities.model.engagement import Engagement
from rules.deities.model.events import Routed, Stopped
from rules.deities.model.grid import Tile
from rules.deities.model.hindrances import Hindrance, Why
from rules.deities.model.state import World
from rules.deities.model.terrain import Terrain
from rules.deities.model.units import Unit
from rules.deities.world import moving
from rules.deities.world.play import Play
from rules.deities.world.survey import Survey


def _beaten(world: World, battle: Engagement) -> list[Army]:
    if battle.loser != ATTACKER:
        return world.armies_at(battle.tile)
    return [] if battle.army is None else [world.armies[battle.army]]


def refuges(world: World, battle: Engagement) -> tuple[Tile, ...]:
    """Return the tiles beside the battle that seem free. Water does only for units that fly."""
    assert battle.loser is not None
    survey, beaten = Survey(world, battle.command.seats[battle.loser]), _beaten(world, battle)
    mobile = [unit.kind for army in beaten for unit in army.units if unit.kind.movement]
    taken = survey.hostile | survey.truce_posts
    free = [
        tile
        for tile in (world.grid.neighbours[battle.tile] if mobile else ())
        if not taken >> tile & 1 and (survey.room_at(tile) or tile == beaten[0].tile)
    ]
    land = [tile for tile in free if survey.terrain[tile] != Terrain.WATER]
    if land and not all(kind.flying for kind in mobile):
        return tuple(land)
    return tuple(free if any(kind.flying for kind in mobile) else land)


def retreat(play: Play, battle: Engagement, seat: Seat, to: Tile | None) -> None:
    world = play.world
    if to not in (battle.retreats or (None,)):
        if not battle.retreats:
            raise Refusal(OrderReason.NO_WAY, phrase("You have nowhere to retreat to."))
        names = either(map(world.grid.name, battle.retreats))
        raise Refusal(OrderReason.NO_WAY, phrase("You can retreat to {tiles}.", tiles=names))
    if to is not None and world.is_foreign(to, seat):
        play.tell_seat(seat, Stopped(Hindrance(Why.UNSEEN_ENEMY, tile=to)))
        world.battle = replace(battle, retreats=tuple(t for t in battle.retreats if t != to))
        return
    beaten = _beaten(world, battle)
    lost = _fall_back(play, beaten, to)
    if beaten:
        saved = [unit for army in beaten for unit in army.units if unit not in lost]
        routed = Routed(seat, battle.tile, tuple(u.type for u in lost), escaped=to is not None)
        seeing = 0
        if to is not None and world.rules.retreats_are_told:
            seeing = play.witnesses(to, seat, stealthy=all(unit.stealthy for unit in saved))
        for version, audience in ((replace(routed, to=to), seeing), (routed, ~seeing)):
            if battle.audience & audience:
                play.tell(version, battle.audience & audience)
    world.battle = None
    if battle.loser != ATTACKER and battle.army is not None:
        moving.occupy(play, world.armies[battle.army], battle.tile)
    engaging.close(play, battle, Closes.TURN)


def _fall_back(play: Play, beaten: list[Army], to: Tile | None) -> list[Unit]:
    """Move the dearest units that can go and have room. Return the others, who are destroyed."""
    world = play.world
    for army in beaten:
        del world.armies[army.key]
    room = 0 if to is None else world.room_at(to)
    afloat = to is not None and world.terrain[to] == Terrain.WATER
    saved, lost = [], []
    for unit in sorted((u for army in beaten for u in army.units), key=lambda u: -u.sheet.cost):
        if unit.kind.movement and len(unit.cargo) < room and (unit.kind.flying or not afloat):
            room -= 1 + len(unit.cargo)
            saved.append(unit)
        else:
            lost.append(unit)
    for army in beaten:
        units = tuple(unit.ended() for unit in army.units if any(unit is kept for kept in saved))
        if units and to is not None:
            left = moving.enter(world, replace(army.without_orders(), units=units), to)
            moving.tell_march(play, left, list(dict.fromkeys([army.tile, to])))
    return lost
