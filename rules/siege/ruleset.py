"""Siege's tables and tunable values."""

from collections.abc import Iterable

from msgspec import Struct

from rules.core.ruleset import Ruleset, Rulesets
from rules.core.text.phrases import Words, named, phrase, tallied
from rules.siege.board import Design, Resource
from rules.siege.units import FACES, Army, Faction, Profile, Special, Specials, Species, UnitType

_EFFECTS = {
    Special.EXTRA_WOUND: phrase("Its target takes an extra wound, hit or miss."),
    Special.HEAL: phrase("It heals one wound on a friend, or on itself."),
    Special.SECOND_ATTACK: phrase("It attacks again with the same die, at any target."),
    Special.DOUBLE: phrase("Its die counts double."),
    Special.TANGLE: phrase("The highest die in the enemy's hand becomes a 1."),
    Special.SNATCH: phrase("The die on its target counts 0, hit or miss."),
    Special.REROLL: phrase("The lowest die in its side's hand is rolled again."),
}


class TutorialWar(Struct, frozen=True, forbid_unknown_fields=True):
    board: Design
    rounds: int
    store: dict[Resource, int]
    garrison: Army


class SiegeRuleset(Ruleset, frozen=True):
    """The files in `data` say what each field means."""

    units: dict[str, UnitType]
    firebomb_defense: int
    odds_played_out: bool

    armies: dict[str, Army]
    army_size: int
    army_points: int
    basic_units: dict[Species, str]

    boards: dict[int, Design]
    rounds: int
    stack: int
    stride: int
    carry_over: int
    swap_rate: int
    most_power: int
    cards_a_magic: int
    store: dict[Resource, int]
    garrisons: dict[Faction, Army]
    chapel_relief: int
    retreats_gain_ground: bool
    lone_food: dict[Faction, int]
    tutorial: TutorialWar

    barrage: dict[Resource, int]
    barrage_rounds: int
    charge_food: int
    charge_bonus: int
    elixir: dict[Resource, int]
    web: dict[Resource, int]
    nest: dict[Resource, int]
    nesting_spiders: int

    def profile(self, id_: str, specials: Specials = Specials.HIGH) -> Profile:
        unit = self.units[id_]
        triggers = unit.triggers if unit.special else ()
        if specials is Specials.LOW:
            triggers = tuple(sorted(FACES + 1 - face for face in triggers))
        name = unit.short_name or unit.name
        numbers = unit.attack, unit.defense, unit.life
        return Profile(id_, name, *numbers, unit.special, triggers, unit.icon)

    def effect(self, special: Special) -> Words:
        """Say in a sentence what a special does."""
        if special is Special.FIREBOMB:
            defense = self.firebomb_defense
            return phrase("It wounds every enemy of Defense {defense}.", defense=defense)
        return _EFFECTS[special]

    def unit_name(self, id_: str) -> Words:
        """Return what a card calls a unit, which may be shorter than its name."""
        unit = self.units[id_]
        return named(unit.short_name or unit.name)

    def roll_call(self, army: Iterable[str]) -> Words:
        """List an army as "2× Archer, Soldier"."""
        return tallied(map(self.unit_name, army))


RULESETS = Rulesets(SiegeRuleset, "rules.siege", ("units", "armies", "boards"))
