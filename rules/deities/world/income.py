"""What a civilization collects at the start of its turn."""

from rules.core.game import Seat
from rules.deities.model.cities import Holding
from rules.deities.model.grid import where
from rules.deities.model.state import World
from rules.deities.world.score import sites_of


def mana_income(world: World, seat: Seat) -> int:
    land, yields = where(world.owners, str(seat)), world.rules.mana_yield
    fields = sum(mana * (land & where(world.terrain, t)).bit_count() for t, mana in yields.items())
    return fields + world.rules.city_mana * len(world.cities_of(seat))


def faith_income(world: World, seat: Seat) -> int:
    endings = world.rules.endings
    prayed = sum(c.citizens * (1 + (Holding.TEMPLE in c.holdings)) for c in world.cities_of(seat))
    return prayed + (endings.site_faith * len(sites_of(world, seat)) if endings else 0)
