"""How each level of the computer weighs things in a war. The measure is a Militia."""

from typing import Any, NamedTuple

from rules.core.game import Seat
from rules.core.weights import read_weights
from rules.siege.war.state import War


class Temper(NamedTuple):
    # Land
    land: float = 2.5
    endgame: float = 6
    """What a resource hex is worth throughout, and how much more at the end."""
    income: float = 0.15
    nests: float = 0.8
    """What a resource and a nest are worth for each round that is left."""
    villages: float = 1
    mines: float = 1
    caves: float = 1
    """The income of each of these grounds, against a Field's."""
    denial: float = 0
    """What it is worth that the enemy does not hold a hex, against holding it."""
    bridgeheads: float = 0
    """What a Village is worth besides, for each round and each nest in its recruits' reach."""
    prospects: float = 0
    """The share of its worth that land has for a unit that comes within a move of it."""
    screen: float = 0
    """The share of a nest's worth that a hex beside it has, since humans must stop there."""
    ford: float = 1.5
    stronghold: float = 2
    cards: float = 2
    early_cards: float = 0
    """What a card of the spiders' is worth, and how much more for each round that is left."""
    drive: float = 0.3
    late_drive: float = 0
    """What a unit gains by a step towards the front, and how much more towards the end."""

    # Battles
    blood: float = 0.6
    """The weight of the losses in a battle."""
    hunt: float = 0
    """What it is worth to drive the enemy off any hex."""
    caution: float = 0.7
    """The share of the enemy's possible attacks that it expects."""
    last_caution: float = 1
    bare: float = 1
    """A factor on that before the enemy's last turn, and for a hex without defenders."""
    boldness: float = 1
    """The power to which it raises an attack's chance, since poor ones are seldom made."""
    exposure: float = 1
    """A factor on the losses that it expects of an attack."""
    counter: float = 0.5
    """How far it fears for a hex that it has just won."""
    reinforcements: float = 1
    """A factor on the recruits that it expects to join an attack."""
    hops: float = 0
    """The might of each spider that it expects at a stronghold by way of new nests."""
    lure: float = 1
    """A factor on the attacks that it expects on a nest."""
    barrage: float = 0
    """How far it fears for a stack that a Barrage could reach."""
    far_barrage: float = 0
    """The same for one that an Archer would first have to walk up to."""
    effort: float = 0
    """How far a guard puts off an attack that it could not beat, by the Food that this takes."""
    relief: float = 0
    """The share of a nest's worth that it gains by driving off those who threaten it."""
    webbing: float = 0
    """The least that is worth a Web."""
    volley: float = 2.5
    """The least that is worth a Barrage."""
    far_volley: float = 0
    """The least for which it brings an Archer up first. At 0 it does so only for a nest."""

    # Stores
    thrift: float = 1
    """A factor on what it takes its resources to be worth."""
    hoard: float = 1
    """Another, in the round before the last."""
    plenty: float = 12
    """So much in store halves that worth."""
    recruit: float = 1.5
    siting: float = 0.5
    """What a recruit is worth in itself, and the weight of where it stands."""
    leaps: float = 0
    """The weight of the land that a recruit could take in its first turn."""
    quality: float = 1
    """The power of a recruit's might in what the hard spiders take it to be worth."""
    remoteness: float = 0
    """How far it discounts a recruit that is far from the front, for the rounds that are left."""
    least_recruit: float = 0
    """For less, Population is better swapped for Food."""
    hunger: float = 0
    """By how much it would rather swap for Food than for Population."""
    frugality: float = 0
    """The power of an order's price by which it divides the gain, to make a turn's stores last."""
    nesting: float = 0.5
    outposts: float = 0
    """What a new nest is worth for each card and round, and for recruiting at the front."""

    noise: float = 0.1
    """On each order's gain, so that no two games go alike."""
    guards: bool = True
    """Whether it mans the hexes whose loss would end the war, whatever else it could gain."""
    pools: bool = True
    """Whether it plans attacks from several hexes at once."""
    budgets: bool = False
    """Whether it plans beyond one order, and asks if a recruit or a card will be of use in time."""
    masses: bool = False
    """Whether it recruits towards the enemy, and not towards any land that is still to be had."""
    raids: bool = False
    """Whether it makes for the nests alone."""


def tuned(**weights: Any) -> Temper:
    return Temper(**weights, budgets=True, masses=True)


_EASY = Temper(caution=0.3, noise=4, guards=False, pools=False)
TEMPERS = {
    "easy": (_EASY, _EASY),
    "normal": (Temper(drive=0.2), Temper(thrift=1.15, barrage=2)),
    "hard": (
        read_weights(tuned, "rules.siege", "hard-humans"),
        read_weights(tuned, "rules.siege", "hard-spiders"),
    ),
}
"""For the humans and for the spiders."""


def temper_of(level: str, war: War, seat: Seat) -> Temper:
    as_humans, as_spiders = TEMPERS[level]
    return as_spiders if seat == war.spider else as_humans
