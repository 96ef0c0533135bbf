"""Hindrances in words, for the refusal of an order and for the news that one has stopped."""

from rules.core.refusal import Refusal
from rules.deities.model.actions import OrderReason
from rules.deities.model.hindrances import Hindrance, Why
from rules.deities.model.state import World

_SENTENCES = {
    OrderReason.NO_SUCH_ARMY: {
        Why.NO_SUCH_ARMY: "You have no army {army}. Yours: {armies}.",
        Why.ARMY_GONE: "It is no more.",
        Why.MERGED: "It now follows the orders of army {army}.",
        Why.LEADER_GONE: "Army {army}, which it was to join, is no more.",
        Why.RALLY_GONE: "Army {army} is no more, so new units no longer rally to it.",
    },
    OrderReason.NO_SUCH_UNIT: {
        Why.USER_LEFT: "The unit that was to use an ability has left it.",
        Why.NO_PASSENGERS: "Army {army} has no passengers.",
        Why.NOT_IN_ARMY: "That unit is not in army {army}.",
        Why.NO_MILITIA: "No unit of army {army} can join a city.",
    },
    OrderReason.NO_WAY: {
        Why.IMMOBILE_JOINED: "It has been joined by a unit that cannot move.",
        Why.MET_ENEMY: "It has met an enemy.",
        Why.DANGER: "Its move would end on {tile}, which an enemy can attack.",
        Why.EXPOSED: "An enemy can attack it where it stands, and it has no safe way on.",
        Why.GUARDING: "It is needed where it is, in a city that an enemy can attack.",
        Why.ENEMY_HOLDS: "An enemy holds {tile}.",
        Why.RALLY_TAKEN: "An enemy holds {tile}, so new units no longer rally there.",
        Why.ENEMY_NEAR: "An enemy has come near, at {tile}.",
        Why.ENEMY_IN_THE_WAY: "An enemy stands on {tile}.",
        Why.UNSEEN_ENEMY: "An unseen enemy holds {tile}.",
        Why.NOT_ARRIVED: "It did not get to the tile where it was to act.",
        Why.THERE_ALREADY: "The army is on {tile} already.",
        Why.WATER: "{tile} is water, which only air units can enter.",
        Why.CITY_BARS_AIR: "Air units cannot enter the enemy city on {tile}. It takes a land army.",
        Why.NO_WAY: "No open way leads to {tile}.",
        Why.TRUCE: "A truce keeps it off {tile}.",
        Why.SENT_AWAY: "It had to leave a tile that is no longer shared, and is now on {tile}.",
    },
    OrderReason.NO_ROOM: {
        Why.NO_ROOM_FOR_PURCHASE: "It has no room for the {unit}.",
        Why.OVERFULL: "{tile} would hold more than {available} units.",
        Why.NO_BERTHS: "Army {army} has room for {available}, and this army is {needed}.",
        Why.TILE_FULL: "The unit's tile is full.",
    },
    OrderReason.TURN_ENDED: {
        Why.TOO_LATE_TO_BOARD: "A unit that has ended its turn cannot board.",
        Why.SPENT: "The {unit} has ended its turn.",
    },
    OrderReason.WRONG_PLACE: {
        Why.CARRIER_ELSEWHERE: "The carrier must be another army on the same tile.",
        Why.UNLOADING_OVER_WATER: "Passengers cannot be unloaded over water.",
        Why.BAD_SITE: "No city can be built on water, a gateway, a shrine or a partner's land.",
        Why.CITY_TOO_NEAR: "No city can be built in or next to another.",
        Why.NOT_IN_OWN_CITY: "The unit must stand in one of your cities.",
        Why.OVER_WATER: "A land unit cannot appear over water.",
        Why.NO_TEMPLE: "Prayer needs a city with a Temple.",
        Why.CITY_LOST: "You have no city on {tile}.",
        Why.NOT_DESERT: "Only desert can be restored.",
        Why.CANNOT_IMPROVE: "Only desert and grassland improve.",
        Why.NOT_ON_GATEWAY: "The unit must stand on the gateway.",
        Why.NO_GROUND_FOR_GATEWAY: "A gateway opens only on grassland, garden or desert.",
        Why.NO_GROUND_FOR_SHRINE: "A shrine takes open land in the heartland, the map's middle.",
    },
    OrderReason.NO_TARGET: {
        Why.NOTHING_TO_CLAIM: "There is no more neutral land that it can safely reach.",
        Why.NOTHING_TO_RAID: "There is no more land that it can safely take.",
        Why.NO_RALLY: "It has no rally point to go to.",
        Why.NOT_A_NEIGHBOUR: "{ability} reaches a neighbouring tile at most.",
        Why.NOT_ITS_TILE: "{ability} reaches only the unit's tile.",
        Why.NO_CITY_IN_REACH: "That needs a city, yours or an enemy's, in reach.",
        Why.NO_ENEMY: "That needs an enemy next to the unit.",
        Why.NO_VICTIM: "That needs an enemy unit to pick, next to the assassin.",
        Why.NO_SLAVE_AT_HAND: "That needs a slave of yours on the tile.",
        Why.NO_SLAVES_TO_FREE: "{city} has no slaves.",
        Why.LAST_CITIZEN: "A city's last citizen cannot be captured.",
    },
    OrderReason.LIMIT: {
        Why.CITY_LIMIT: "You have founded all of your {available} cities.",
        Why.TOO_MANY_SLAVES: "Slaves cannot outnumber the citizens.",
        Why.PRAYER_LIMIT: "Prayer raises morale only up to {available}.",
        Why.AT_WORK: "It is at work already, and goes on by itself.",
        Why.NO_FOOD: "It can feed no more citizens, so it no longer repeats the {unit}.",
    },
    OrderReason.CANNOT_STACK: {
        Why.NOT_CARRIABLE: "Air units and carriers cannot be carried.",
        Why.LAND_AND_AIR: "Land and air units cannot be in one army.",
    },
    OrderReason.NO_SUCH_ABILITY: {
        Why.UNABLE: "The {unit} cannot choose {ability}.",
        Why.NO_SETTLER: "No unit of that army can build a city.",
    },
    OrderReason.WALLED: {Why.WALLED: "{city} has City Walls, which prevent that."},
    OrderReason.DEITY_LIVES: {Why.DEITY_LIVES: "Your deity is alive."},
    OrderReason.TOO_DEAR: {
        Why.TOO_LITTLE_FAITH: "{ability} takes {needed} faith, and you have {available}."
    },
}
_REASONS = {why: reason for reason, sentences in _SENTENCES.items() for why in sentences}


class Hindered(Refusal):
    """A refusal that a standing or sealed order can also meet later, and then stops for."""

    def __init__(self, world: World, hindrance: Hindrance) -> None:
        super().__init__(_REASONS[hindrance.why], in_words(world, hindrance))
        self.hindrance = hindrance


def in_words(world: World, hindrance: Hindrance) -> str:
    why, tile, unit, ability = hindrance.why, hindrance.tile, hindrance.unit, hindrance.ability
    return _SENTENCES[_REASONS[why]][why].format(
        tile="" if tile is None else world.grid.name(tile),
        city=hindrance.city,
        army=hindrance.army,
        armies=", ".join(map(str, hindrance.armies)) or "none",
        unit="" if unit is None else world.rules.kind(unit).name,
        ability="" if ability is None else ability.label,
        needed=hindrance.needed,
        available=hindrance.available,
    )
