"""Why an order cannot be given, or cannot go on. The log stores these, and never their words."""

from enum import StrEnum

from msgspec import Struct

from rules.deities.model.abilities import Ability
from rules.deities.model.grid import Tile
from rules.deities.model.kinds import UnitType


class Why(StrEnum):
    NO_SUCH_ARMY = "no-such-army"
    ARMY_GONE = "army-gone"
    MERGED = "merged"
    IMMOBILE_JOINED = "immobile-joined"
    USER_LEFT = "user-left"
    NO_SETTLER = "no-settler"
    MET_ENEMY = "met-enemy"
    ENEMY_IN_THE_WAY = "enemy-in-the-way"
    UNSEEN_ENEMY = "unseen-enemy"
    NOT_ARRIVED = "not-arrived"
    NOTHING_TO_CLAIM = "nothing-to-claim"
    NO_ROOM_FOR_PURCHASE = "no-room-for-purchase"
    TOO_LITTLE_MANA = "too-little-mana"
    MANA_SPENT_ELSEWHERE = "mana-spent-elsewhere"
    MANA_RESERVE = "mana-reserve"
    BATTLE_BEGAN = "battle-began"
    FORESTALLED = "forestalled"
    DANGER = "danger"
    ENEMY_NEAR = "enemy-near"
    EXPOSED = "exposed"
    GUARDING = "guarding"
    LEADER_GONE = "leader-gone"
    RALLY_GONE = "rally-gone"
    RALLY_TAKEN = "rally-taken"
    ENEMY_HOLDS = "enemy-holds"
    NO_RALLY = "no-rally"
    LAND_AND_AIR = "land-and-air"
    CITY_LOST = "city-lost"
    NO_MILITIA = "no-militia"
    NO_FOOD = "no-food"
    NOTHING_TO_RAID = "nothing-to-raid"

    OVERFULL = "overfull"
    THERE_ALREADY = "there-already"
    WATER = "water"
    CITY_BARS_AIR = "city-bars-air"
    NO_WAY = "no-way"
    TRUCE = "truce"
    SENT_AWAY = "sent-away"

    CARRIER_ELSEWHERE = "carrier-elsewhere"
    NOT_CARRIABLE = "not-carriable"
    TOO_LATE_TO_BOARD = "too-late-to-board"
    NO_BERTHS = "no-berths"
    NO_PASSENGERS = "no-passengers"
    UNLOADING_OVER_WATER = "unloading-over-water"

    NOT_IN_ARMY = "not-in-army"
    UNABLE = "unable"
    SPENT = "spent"
    NOT_A_NEIGHBOUR = "not-a-neighbour"
    NOT_ITS_TILE = "not-its-tile"
    TOO_LITTLE_FAITH = "too-little-faith"
    CITY_LIMIT = "city-limit"
    BAD_SITE = "bad-site"
    CITY_TOO_NEAR = "city-too-near"
    NOT_IN_OWN_CITY = "not-in-own-city"
    NO_CITY_IN_REACH = "no-city-in-reach"
    WALLED = "walled"
    OVER_WATER = "over-water"
    TILE_FULL = "tile-full"
    NO_ENEMY = "no-enemy"
    NO_VICTIM = "no-victim"
    NO_SLAVE_AT_HAND = "no-slave-at-hand"
    NO_SLAVES_TO_FREE = "no-slaves-to-free"
    TOO_MANY_SLAVES = "too-many-slaves"
    LAST_CITIZEN = "last-citizen"
    DEITY_LIVES = "deity-lives"
    NO_TEMPLE = "no-temple"
    PRAYER_LIMIT = "prayer-limit"
    NOT_DESERT = "not-desert"
    AT_WORK = "at-work"
    CANNOT_IMPROVE = "cannot-improve"
    NOT_ON_GATEWAY = "not-on-gateway"
    NO_GROUND_FOR_GATEWAY = "no-ground-for-gateway"
    NO_GROUND_FOR_SHRINE = "no-ground-for-shrine"


class Hindrance(Struct, frozen=True, omit_defaults=True):
    """A cause, with those of the facts that bear on it."""

    why: Why
    tile: Tile | None = None
    city: str = ""
    army: int = 0
    armies: tuple[int, ...] = ()
    unit: UnitType | None = None
    ability: Ability | None = None
    needed: int = 0
    available: int = 0
