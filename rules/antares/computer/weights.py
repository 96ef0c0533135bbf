"""What the hard computer weighs. The measure is a point of a unit's price."""

from typing import NamedTuple

from rules.antares.model.battlefield import Scenario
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
    """The value of the computer's own units, against the enemy's."""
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

    # The scenario
    disarming: float = 0
    """For the share of an enemy's best attack that an attack on it takes away."""
    haste: float = 0
    """The power of the share of the game that has gone, by which its goals pull."""
    objective_step: float = 0
    on_objective: float = 0
    stake: float = 0
    """For each step to an objective, for being there, and for holding it as it scores."""
    evicting: float = 0
    """For an objective's later game turns, if a side's only unit there breaks or falls."""
    trailing: float = 0
    """How much more those count for each relay a game turn that it has to make up."""
    sharing: float = 0
    """How much less the steps count while a friend who is free is as near."""
    patience: float = 0
    """How much less an objective draws a unit for each action that the side has to spare."""
    edge_step: float = 0
    escape: float = 0
    """For each point of an attacker's: a step towards the far edge, and the step off it."""
    lap: float = 0
    """For each point of an attacker's, and each action that it needs to leave the table."""
    running: float = 0
    stopping: float = 0
    """For an attacker's chance to get through: to its own side, and to the defender."""
    blocking: float = 0
    """For what a defender takes off that chance by standing in the way."""
    guarding: float = 0
    """For a view of where the enemy must go: an attacker's halts, or an objective."""


_TUNED = {
    scenario: read_weights(Weights, "rules.antares", f"hard-{scenario.value}")
    for scenario in Scenario
}


def tuned_for(scenario: Scenario) -> Weights:
    return _TUNED[scenario]
