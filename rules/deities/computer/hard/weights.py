"""What the hard computer weighs. The measure is one mana."""

from typing import NamedTuple

from rules.core.weights import read_weights


class Weights(NamedTuple):
    # Land
    land: float
    raid: float
    """What a neutral tile is worth, and an enemy's."""
    prospects: float
    """For each such tile beside where a move ends."""
    land_pull: float
    """For each step towards land that is out of reach."""
    rush: float
    """While so many neutral tiles are near, its units go out one by one."""

    # Danger
    caution: float
    """The share of the enemy's possible attacks that it expects."""
    margin: float
    steepness: float
    """The enemy's might, against its own, at which a fight is even, and how fast that changes."""
    second_threats: float
    """The weight of all threats to a tile but the greatest."""
    far_threats: float
    """The weight of those to a city that are two turns away."""
    pace: float
    """What a unit is worth beside its cost, for each of its moves."""
    deity: float
    settler: float
    """A factor on what it costs to lose one."""
    daring: float
    """How many times its own might a deity faces at most, whatever it stands to gain."""
    city: float
    site: float
    """The worth of a city for each citizen, and of a shrine or gateway."""

    # War
    attack: float
    """A factor on what an attack gains."""
    outmatched: float
    """An army of so many times a city's garrison marches on it."""
    war: float
    press: float
    rally: float
    """For each step and might: to such a city, to a stronger one, and to a stronger friend."""
    urgency: float
    """A factor on those, for a site by which an enemy could win."""
    field_army: float
    air_army: float
    """The most units that it merges."""
    good_content: float
    evil_content: float
    """With so many times the rival's score, it spends its faith on the war and not on sites."""

    # The economy
    new_city: float
    settlers: float
    """What a Settler is worth, and how many may be under way."""
    site_step: float
    """The food that a site may lack for each step that it is nearer."""
    citizen: float
    soldier: float
    """What a Militia that can join is worth, and each point of a soldier's might."""
    arms_race: float
    """The power of the enemy's lead in might, by which soldiers are worth more."""
    shooting: float
    """The rounds for which a unit shoots from behind a full front row."""
    screen: float
    """What the front row gains in worth from having a back row to shield."""
    siege: float
    """The free volleys that it expects of its first gun, for each garrison of the enemy's."""
    stealth: float
    """What a soldier gains in worth from being unseen."""
    wings: float
    """A factor on the worth of its first soldier in the air."""
    speed: float
    """The power of movement, by which a soldier is worth more."""
    scout: float
    """For each move of a new unit, while land is left to take."""
    plunder: float
    """How much an enemy's tile counts as such land."""
    defender: float
    """A factor on what a unit saves a city that is in danger."""
    thrift: float
    """What mana is worth if it is kept."""
    saving: float
    """How much it counts on a better buy for which it lacks the mana yet."""
    point: float
    """What a point of score is worth throughout. It grows towards the end."""
    academy: float
    workshop: float
    granary: float
    barracks: float
    temple: float
    walls: float
    """What each is worth beside its points, with the whole game ahead."""


TUNED = read_weights(Weights, "rules.deities", "hard")
