"""Hindrances in words, for the refusal of an order and for the news that one has stopped."""

from collections.abc import Callable

from rules.core.refusal import Refusal
from rules.core.text.phrases import (
    Words,
    joined,
    phrase,
    phrase_n,
)
from rules.deities.model.actions import OrderReason
from rules.deities.model.hindrances import Hindrance, Why
from rules.deities.model.state import World


class _Facts:
    """A hindrance's facts, as the values of its sentence."""

    def __init__(self, world: World, hindrance: Hindrance) -> None:
        tile, unit, ability = hindrance.tile, hindrance.unit, hindrance.ability
        self.tile = "" if tile is None else world.grid.name(tile)
        self.unit = "" if unit is None else world.rules.kind(unit).label
        self.ability = "" if ability is None else ability.label
        self.city, self.army, self.armies = hindrance.city, hindrance.army, hindrance.armies
        self.needed, self.available = hindrance.needed, hindrance.available


def _no_such_army(h: _Facts) -> Words:
    if not h.armies:
        return phrase("You have no army.")
    yours = joined(map(str, h.armies))
    return phrase("You have no army {army}. Yours: {armies}.", army=h.army, armies=yours)


_SENTENCES: dict[OrderReason, dict[Why, Callable[[_Facts], Words]]] = {
    OrderReason.NO_SUCH_ARMY: {
        Why.NO_SUCH_ARMY: _no_such_army,
        Why.ARMY_GONE: lambda _: phrase("It is no more."),
        Why.MERGED: lambda h: phrase("It now follows the orders of army {army}.", army=h.army),
        Why.LEADER_GONE: lambda h: phrase(
            "Army {army}, which it was to join, is no more.", army=h.army
        ),
        Why.RALLY_GONE: lambda h: phrase(
            "Army {army} is no more, so new units no longer rally to it.", army=h.army
        ),
    },
    OrderReason.NO_SUCH_UNIT: {
        Why.USER_LEFT: lambda _: phrase("The unit that was to use an ability has left it."),
        Why.NO_PASSENGERS: lambda h: phrase("Army {army} has no passengers.", army=h.army),
        Why.NOT_IN_ARMY: lambda h: phrase("That unit is not in army {army}.", army=h.army),
        Why.NO_MILITIA: lambda h: phrase("No unit of army {army} can join a city.", army=h.army),
    },
    OrderReason.NO_WAY: {
        Why.IMMOBILE_JOINED: lambda _: phrase("It has been joined by a unit that cannot move."),
        Why.MET_ENEMY: lambda _: phrase("It has met an enemy."),
        Why.DANGER: lambda h: phrase(
            "Its move would end on {tile}, which an enemy can attack.", tile=h.tile
        ),
        Why.EXPOSED: lambda _: phrase(
            "An enemy can attack it where it stands, and it has no safe way on."
        ),
        Why.GUARDING: lambda _: phrase(
            "It is needed where it is, in a city that an enemy can attack."
        ),
        Why.ENEMY_HOLDS: lambda h: phrase("An enemy holds {tile}.", tile=h.tile),
        Why.RALLY_TAKEN: lambda h: phrase(
            "An enemy holds {tile}, so new units no longer rally there.", tile=h.tile
        ),
        Why.ENEMY_NEAR: lambda h: phrase("An enemy is near, at {tile}.", tile=h.tile),
        Why.ENEMY_IN_THE_WAY: lambda h: phrase("An enemy stands on {tile}.", tile=h.tile),
        Why.UNSEEN_ENEMY: lambda h: phrase("Unseen units hold {tile}.", tile=h.tile),
        Why.NOT_ARRIVED: lambda _: phrase("It did not get to the tile where it was to act."),
        Why.THERE_ALREADY: lambda h: phrase("The army is on {tile} already.", tile=h.tile),
        Why.WATER: lambda h: phrase(
            "{tile} is water, which only air units can enter.", tile=h.tile
        ),
        Why.CITY_BARS_AIR: lambda h: phrase(
            "Air units cannot enter the enemy city on {tile}. It takes a land army.", tile=h.tile
        ),
        Why.NO_WAY: lambda h: phrase("No open way leads to {tile}.", tile=h.tile),
        Why.TRUCE: lambda h: phrase("Your truce protects {tile}.", tile=h.tile),
        Why.SENT_AWAY: lambda h: phrase(
            "It had to leave a tile that is no longer shared, and is now on {tile}.", tile=h.tile
        ),
    },
    OrderReason.NO_ROOM: {
        Why.NO_ROOM_FOR_PURCHASE: lambda h: phrase("It has no room for 1× {unit}.", unit=h.unit),
        Why.OVERFULL: lambda h: phrase_n(
            "{tile} would hold more than {count} unit.",
            "{tile} would hold more than {count} units.",
            h.available,
            tile=h.tile,
        ),
        Why.NO_BERTHS: lambda h: phrase_n(
            "Army {army} has room for {count} passenger, not {needed}.",
            "Army {army} has room for {count} passengers, not {needed}.",
            h.available,
            army=h.army,
            needed=h.needed,
        ),
        Why.TILE_FULL: lambda _: phrase("The unit's tile is full."),
    },
    OrderReason.TURN_ENDED: {
        Why.BATTLE_BEGAN: lambda _: phrase("A battle began before it could act."),
        Why.FORESTALLED: lambda _: phrase("What your other armies did first has ruled that out."),
        Why.TOO_LATE_TO_BOARD: lambda _: phrase("A unit that has ended its turn cannot board."),
        Why.SPENT: lambda h: phrase("Your {unit} has ended its turn.", unit=h.unit),
    },
    OrderReason.WRONG_PLACE: {
        Why.CARRIER_ELSEWHERE: lambda _: phrase(
            "The carrier must be another army on the same tile."
        ),
        Why.UNLOADING_OVER_WATER: lambda _: phrase("Passengers cannot be unloaded over water."),
        Why.BAD_SITE: lambda _: phrase(
            "No city can be built on water, a gateway, a shrine or a partner's land."
        ),
        Why.CITY_TOO_NEAR: lambda _: phrase("No city can be built in or next to another."),
        Why.NOT_IN_OWN_CITY: lambda _: phrase("The unit must stand in one of your cities."),
        Why.OVER_WATER: lambda _: phrase("A land unit cannot appear over water."),
        Why.NO_TEMPLE: lambda _: phrase("Prayer needs a city with a Temple."),
        Why.CITY_LOST: lambda h: phrase("You have no city on {tile}.", tile=h.tile),
        Why.NOT_DESERT: lambda _: phrase("Only desert can be restored."),
        Why.CANNOT_IMPROVE: lambda _: phrase("Only desert and grassland improve."),
        Why.NOT_ON_GATEWAY: lambda _: phrase("The unit must stand on the gateway."),
        Why.NO_GROUND_FOR_GATEWAY: lambda _: phrase(
            "A gateway opens only on grassland, garden or desert."
        ),
        Why.NO_GROUND_FOR_SHRINE: lambda _: phrase(
            "A shrine takes open land in the heartland, the map's middle."
        ),
    },
    OrderReason.NO_TARGET: {
        Why.NOTHING_TO_CLAIM: lambda _: phrase(
            "There is no more neutral land that it can safely reach."
        ),
        Why.NOTHING_TO_RAID: lambda _: phrase("There is no more land that it can safely take."),
        Why.NO_RALLY: lambda _: phrase("It has no rally point to go to."),
        Why.NOT_A_NEIGHBOUR: lambda h: phrase(
            "{ability} reaches a neighbouring tile at most.", ability=h.ability
        ),
        Why.NOT_ITS_TILE: lambda h: phrase(
            "{ability} reaches only the unit's tile.", ability=h.ability
        ),
        Why.NO_CITY_IN_REACH: lambda _: phrase("That needs a city, yours or an enemy's, in reach."),
        Why.NO_ENEMY: lambda _: phrase("That needs an enemy next to the unit."),
        Why.NO_VICTIM: lambda _: phrase("That needs an enemy unit to pick, next to the assassin."),
        Why.NO_SLAVE_AT_HAND: lambda _: phrase("That needs a slave of yours on the tile."),
        Why.NO_SLAVES_TO_FREE: lambda h: phrase("{city} has no slaves.", city=h.city),
        Why.LAST_CITIZEN: lambda _: phrase("A city's last citizen cannot be captured."),
    },
    OrderReason.LIMIT: {
        Why.CITY_LIMIT: lambda h: phrase_n(
            "You have founded your only city.",
            "You have founded all of your {count} cities.",
            h.available,
        ),
        Why.TOO_MANY_SLAVES: lambda _: phrase("Slaves cannot outnumber the citizens."),
        Why.PRAYER_LIMIT: lambda h: phrase(
            "Prayer raises morale only up to {available}.", available=h.available
        ),
        Why.AT_WORK: lambda _: phrase("It is at work already, and goes on by itself."),
        Why.NO_FOOD: lambda h: phrase(
            "Its harvest would fall short, so it has stopped repeating {unit}.", unit=h.unit
        ),
    },
    OrderReason.CANNOT_STACK: {
        Why.NOT_CARRIABLE: lambda _: phrase("Air units and carriers cannot be carried."),
        Why.LAND_AND_AIR: lambda _: phrase("Land and air units cannot be in one army."),
    },
    OrderReason.NO_SUCH_ABILITY: {
        Why.UNABLE: lambda h: phrase(
            "Your {unit} cannot choose {ability}.", unit=h.unit, ability=h.ability
        ),
        Why.NO_SETTLER: lambda _: phrase("No unit of that army can build a city."),
    },
    OrderReason.WALLED: {
        Why.WALLED: lambda h: phrase("{city} has City Walls, which prevent that.", city=h.city)
    },
    OrderReason.DEITY_LIVES: {Why.DEITY_LIVES: lambda _: phrase("Your deity is alive.")},
    OrderReason.TOO_DEAR: {
        Why.TOO_LITTLE_MANA: lambda h: phrase(
            "1× {unit} costs {needed} mana, and you have {available} left.",
            unit=h.unit,
            needed=h.needed,
            available=h.available,
        ),
        Why.MANA_SPENT_ELSEWHERE: lambda h: phrase(
            "1× {unit} costs {needed} mana, and your other cities' purchases leave {available}.",
            unit=h.unit,
            needed=h.needed,
            available=h.available,
        ),
        Why.MANA_RESERVE: lambda h: phrase(
            "1× {unit} would dip into your reserve of {reserve} mana.",
            unit=h.unit,
            reserve=h.available,
        ),
        Why.TOO_LITTLE_FAITH: lambda h: phrase(
            "{ability} takes {needed} faith, and you have {available} left.",
            ability=h.ability,
            needed=h.needed,
            available=h.available,
        ),
    },
}
_REASONS = {why: reason for reason, sentences in _SENTENCES.items() for why in sentences}


class Hindered(Refusal):
    """A refusal that a standing or sealed order can also meet later, and then stops for."""

    def __init__(self, world: World, hindrance: Hindrance) -> None:
        super().__init__(_REASONS[hindrance.why], in_words(world, hindrance))
        self.hindrance = hindrance


def in_words(world: World, hindrance: Hindrance) -> Words:
    return _SENTENCES[_REASONS[hindrance.why]][hindrance.why](_Facts(world, hindrance))
