"""The tables and tunable values of Antares."""

from collections.abc import Iterable

from msgspec import Struct

from rules.antares.model.actions import Priority
from rules.antares.model.battlefield import NorthernHalf, Scenario
from rules.core.ruleset import Ruleset, Rulesets
from rules.core.text.phrases import Words, named, tallied


class Profile(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    name: str
    short_name: str
    models: int
    accuracy: int
    strength: int
    resist: int
    initiative: int
    command: int
    range: int
    shots: int
    """With none, as a unit of a larger game may have, it rolls no dice in close combat either."""
    strike: int
    points: int
    wounds: int = 1
    """The wounds of each model."""
    limit: int | None = None
    """The most units of this type in one force."""
    icon: str | None = None

    @property
    def health(self) -> int:
        return self.models * self.wounds


class TutorialSkirmish(Struct, frozen=True, forbid_unknown_fields=True):
    game_turns: int
    enemy_priority: Priority
    units: tuple[tuple[str, str, str], ...]
    """Each unit's letter, type and hex."""


class AntaresRuleset(Ruleset, frozen=True):
    """The files in `data` say what each field means."""

    units: dict[str, Profile]
    forces: dict[str, tuple[str, ...]]
    points: int
    most_units: int

    battlefields: dict[Scenario, NorthernHalf]
    game_turns: int
    intensity_modifiers: dict[int, int]
    centre_points: int
    relay_points: int
    unplayed_relays: int
    shortfall_points: int
    shortfall_allowed: int
    tutorial: TutorialSkirmish

    long_range: int
    snap_shot: int
    shaken_to_hit: int
    cover: int
    taking_cover: int
    shaken_resist: int
    command_a_model: int
    shaken_test: int
    losing: int

    def roll_call(self, force: Iterable[str]) -> Words:
        return tallied(named(self.units[unit].name) for unit in force)


RULESETS = Rulesets(AntaresRuleset, "rules.antares", ("units", "forces", "battlefields"))
