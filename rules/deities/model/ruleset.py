"""The tables and tunable values of Deities."""

from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct

from rules.antares.model import ruleset as antares
from rules.core.ruleset import Ruleset, RulesetId, Rulesets
from rules.deities.model.abilities import Ability
from rules.deities.model.actions import Purse
from rules.deities.model.grid import FARTHEST_SIGHT
from rules.deities.model.kinds import Kind, Side, Style, Trait, UnitType
from rules.siege import ruleset as siege

_Sight = Annotated[int, Meta(ge=0, le=FARTHEST_SIGHT)]


class Costs(Struct, frozen=True, forbid_unknown_fields=True):
    attack: dict[Style, int]
    defense: int
    heal_rate: int
    by_land: dict[int, int]
    by_air: dict[int, int]
    traits: dict[Trait, int]

    def of(self, kind: Kind) -> int:
        return (
            kind.attack * self.attack.get(kind.style, 0)
            + kind.defense * self.defense
            + kind.heal_rate * self.heal_rate
            + (self.by_air if kind.flying else self.by_land)[kind.movement]
            + sum(self.traits[trait] for trait in kind.traits)
        )


class TutorialIsland(Struct, frozen=True, forbid_unknown_fields=True):
    map: str
    head_start: tuple[str, ...]
    """Tiles that the learner owns."""
    bands: dict[str, tuple[str, ...]]
    """Each seat's extra army, by its tile."""


class Diplomacy(Struct, frozen=True, forbid_unknown_fields=True):
    shortest_truce: int
    longest_truce: int
    offer_rounds: int
    treachery_points: int
    treachery_faith: int
    shunned_rounds: int
    sworn_rounds: int
    gift_turns: int
    cession_rounds: int
    undoing_rounds: int
    embargo_rounds: int = 0


UNCROWDED = 3
"""The most players or teams for whom Domination takes its full lead."""


class Endings(Struct, frozen=True, forbid_unknown_fields=True):
    first_claim: int
    claim_rounds: int
    domination: int
    sites: int
    heartland: tuple[int, int]
    site_faith: int
    hurry: dict[Purse, int]
    crowded_lead: tuple[int, ...] = ()

    def domination_among(self, teams: int) -> int:
        """Return the percentage that dominates. A lead is harder to gain over many rivals."""
        shares = (100, *self.crowded_lead[: max(0, teams - UNCROWDED)])
        return 100 + (self.domination - 100) * shares[-1] // 100


class ByHand(Struct, frozen=True, forbid_unknown_fields=True):
    prizes: str
    worth: int
    miracles: int
    parry: int
    screen: int
    toughness_a_life: int
    clout_a_weight: int


class DeitiesRuleset(Ruleset, frozen=True):
    """The files in `data` say what each field means."""

    siege_edition: int
    antares_edition: int

    units: dict[str, Kind]
    costs: Costs
    faith: dict[Ability, int]
    morale_table: dict[Side, tuple[tuple[Ability, ...], ...]]
    only_for: dict[Ability, str]
    prayer_faith: int
    prayer_limit: int
    restore_turns: int

    citizens: int
    capital_holdings: tuple[str, ...]
    garrison: tuple[str, ...]
    mana: int
    late_mana: int
    city_names: tuple[tuple[str, ...], ...]
    tutorial: TutorialIsland

    food_yield: dict[str, int]
    mana_yield: dict[str, int]
    city_mana: int
    city_bonus: int
    walls_bonus: int
    holding_cost: int
    founding_labor: int
    granary_food: int
    workshop_bonus: int
    homeless_rounds: int
    food_to_grow: int

    stack: int
    first_level: int
    most_levels_earned: int
    passengers: int
    settling_stops: bool
    journeys_shun_danger: bool
    safe_margin: int
    sentry_range: _Sight
    sight: _Sight
    air_sight: _Sight
    stealth_sight: _Sight

    most_designs: int
    most_attack: int
    most_defense: int
    most_heal_rate: int
    plain_attack: int
    plain_cost: int

    battle_rounds: int
    miracles_a_battle: int
    most_morale: int
    morale_chance: int
    bounty_chance: int
    bombard_chance: int
    plague_chance: int
    desert_chance: int

    citizen_points: int
    tile_points: int
    holding_points: int

    foregone: float
    foregone_samples: int
    battles_as_shown: bool
    retreats_are_told: bool
    truces_stop_abilities: bool
    summoned_units_rally: bool
    battles_stop_sendings: bool
    hp_a_life: int
    skirmish_turns: int
    weapons: dict[Style, tuple[int, int]]

    patience: int | None = None
    by_hand: ByHand | None = None
    diplomacy: Diplomacy | None = None
    endings: Endings | None = None

    def __post_init__(self) -> None:
        # A battle with dice tells open ground, a city and its walls apart by their bonus.
        if not 0 < self.city_bonus < self.walls_bonus:
            raise ValueError("city_bonus must lie between 0 and walls_bonus")

    @property
    def siege(self) -> siege.SiegeRuleset:
        return siege.RULESETS[RulesetId(self.siege_edition)]

    @property
    def antares(self) -> antares.AntaresRuleset:
        return antares.RULESETS[RulesetId(self.antares_edition)]

    def kind(self, unit_type: UnitType) -> Kind:
        return self.units[unit_type] if isinstance(unit_type, str) else unit_type

    def sheet(self, unit_type: UnitType) -> "Datasheet":
        return _datasheet(self, unit_type)

    def faith_cost(self, ability: Ability, morale: int) -> int:
        return self.prayer_faith * morale if ability is Ability.PRAY else self.faith.get(ability, 0)


class Datasheet:
    """All that one ruleset says of a type of unit.

    Each unit holds its own, so that it can be asked what it is. It is no struct, so that the codec
    can store just the type, and look the rest up again in the ruleset that the world names.
    """

    __slots__ = ("_by_morale", "cost", "kind", "type")

    def __init__(self, rules: DeitiesRuleset, unit_type: UnitType) -> None:
        self.type = unit_type
        self.kind = rules.kind(unit_type)
        self.cost = self.kind.cost or rules.costs.of(self.kind)
        morales = range(rules.most_morale + 1)
        self._by_morale = [self._gained(rules, morale) for morale in morales]

    def abilities(self, morale: int) -> tuple[Ability, ...]:
        return self._by_morale[morale]

    def _gained(self, rules: DeitiesRuleset, morale: int) -> tuple[Ability, ...]:
        found = [Ability.BOMBARD] if self.kind.style is Style.BOMBARD else []
        for trait in self.kind.traits:
            if trait is not Trait.FAITH_MANIPULATION:
                found.append(Ability(trait))
                continue
            for row in rules.morale_table[self.kind.side][:morale]:
                found += [a for a in row if rules.only_for.get(a, self.type) == self.type]
            found.append(Ability.PRAY)
        return tuple(found)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Datasheet) and all(
            getattr(self, name) == getattr(other, name) for name in self.__slots__
        )

    def __hash__(self) -> int:
        return hash(self.type)

    def __repr__(self) -> str:
        return f"Datasheet({self.type!r})"  # unshown


_datasheet = lru_cache(maxsize=1024)(Datasheet)

RULESETS = Rulesets(DeitiesRuleset, "rules.deities", ("units",))
