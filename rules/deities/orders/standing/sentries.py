"""Armies that hold their tile until an enemy comes near."""

from msgspec.structs import replace

from rules.core.game import Seat
from rules.deities.model.actions import Stance
from rules.deities.model.armies import Army
from rules.deities.model.grid import Tile, mask_of, tiles
from rules.deities.model.hindrances import Hindrance, Why
from rules.deities.orders import marching
from rules.deities.world.play import Play
from rules.deities.world.survey import Survey

_NEXT_DOOR = 60


def posted(survey: Survey, army: Army) -> Army:
    """Return the army on sentry. Enemies already near wake it only if they grow or come nearer."""
    return replace(army.without_orders(Stance.SENTRY), alarm=sum(alarms(survey, army).values()))


def wake(play: Play, seat: Seat) -> None:
    survey = Survey(play.world, seat)
    for army in (army for army in survey.armies if army.stance is Stance.SENTRY):
        near = alarms(survey, army)
        if sum(near.values()) > army.alarm:
            marching.stop(play, army, Hindrance(Why.ENEMY_NEAR, max(near, key=near.__getitem__)))
        else:
            play.world.put(posted(survey, army))


def alarms(survey: Survey, army: Army) -> dict[Tile, int]:
    """Weigh each enemy that is near by its power, over its distance."""
    close = survey.grid.within[survey.rules.sentry_range][army.tile] & survey.enemy_tiles
    swift = mask_of(threat.tile for threat in survey.threats if threat.reach >> army.tile & 1)
    return {
        tile: sum(
            unit.kind.power for each in survey.menaces if each.tile == tile for unit in each.units
        )
        * (_NEXT_DOOR // max(1, survey.grid.distance(tile, army.tile)))
        for tile in tiles(close | swift)
    }
