"""What the hard computer weighs. The measure is a point of a unit's price."""

from typing import NamedTuple

from rules.core.weights import read_weights


class Weights(NamedTuple):
    # A unit's value, for each of its points
    alive: float
    health: float
    wounds: float
    """As `health`, for a single model."""
    nerve: float
    """For its chance to pass a status test."""
    ready: float
    exhausted: float
    broken: float
    """The share of that value which each status costs."""
    frailty: float
    """How much more a status costs a unit that would fail its test."""
    own: float
    """Its own units' value, against the enemy's."""
    horizon: float
    """With fewer combat turns left than this, only the score begins to matter."""

    # Attacks
    return_fire: float
    overwatch: float
    """How far it expects the enemy to react so."""
    worst_threat: float
    exposure: float
    """For the enemy's best attack on any unit, and on each."""
    approach: float
    """The weight of an attack for which the enemy must move first."""
    best_chance: float
    field_of_fire: float
    """For its own best attack by any unit, and by each."""
    step_to_fire: float
    """The weight of an attack for which it must move first."""
    watch: float
    """For each enemy that an active unit would fire at if it moved."""
    cover: float
    closing: float
    """For each hex by which no enemy is in range."""

    # Other orders
    rest: float
    regroup: float
    support: float
    passing: float

    # Objectives
    centre_step: float
    on_centre: float
    centre_stake: float
    relay_step: float
    on_relay: float
    relay_stake: float
    haste: float
    """The power of the share of the game that has gone, by which objectives pull."""
    edge_step: float
    escape: float
    stopping: float
    """The value of an attacker's units to the defender of a Breakthrough."""


TUNED = read_weights(Weights, "rules.antares", "hard")
