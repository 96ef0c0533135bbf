"""The battles by which the units of Deities are priced."""

from collections.abc import Mapping
from functools import partial
from random import Random
from statistics import median

from msgspec.structs import replace

from rules.core.dice import CommittedDice
from rules.core.game import AnyGame
from rules.core.options import Settings
from rules.core.prices.market import Army, Listing, Market, PriceReason, Result, random_army
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase, source_text
from rules.deities.battle.odds import Matchup
from rules.deities.battle.ranks import fight
from rules.deities.model.engagement import Method
from rules.deities.model.kinds import DEITIES, Kind, Side, Style
from rules.deities.model.ruleset import RULESETS, DeitiesRuleset
from rules.deities.model.units import Unit

_BATTLES = 200_000
_UNITS_AN_ARMY = 5
_METHOD = (
    "Random armies of about {budget:.0f} mana fight by ranks, without faith: in the "  # unshown
    "open, at a city or at its walls. The map is not measured, so a worth takes movement, healing "
    "and abilities at their price in the table of costs."
)
_SPREAD = 0.25
"""How far an army's budget strays. Armies that all cost the same would not show what mana buys."""


def market(game: AnyGame, settings: Settings) -> Market:
    if Method(settings["battles"]) is not Method.RANKS:
        message = phrase(
            "Only battles by ranks are priced, and this game fights its close ones by hand."
        )
        raise Refusal(PriceReason.NO_PRICES, message)
    rules = RULESETS.named_by(settings)
    reasons = {id_: _why_unpriced(kind) for id_, kind in rules.units.items()}
    costs = {id_: rules.sheet(id_).cost for id_, reason in reasons.items() if not reason}
    if not any(rules.units[id_].movement for id_ in costs):
        raise Refusal(PriceReason.NO_PRICES, phrase("No unit that can be bought can attack."))
    budget = max(_UNITS_AN_ARMY * median(costs.values()), *costs.values())
    return Market(
        tuple(_listing(rules, id_) for id_ in costs),
        {rules.units[id_].name: reason for id_, reason in reasons.items() if reason},
        partial(_fight, rules, costs, budget),
        _BATTLES,
        _METHOD.format(budget=budget),
    )


def _why_unpriced(kind: Kind) -> str | None:
    if kind.summoned:
        return "not for sale"  # unshown
    if kind.style is Style.NONCOMBAT or (kind.traits and not kind.attack):
        return "not bought to fight"  # unshown
    return None


def _listing(rules: DeitiesRuleset, id_: str) -> Listing:
    kind, uses = rules.units[id_], [source_text(trait.label) for trait in rules.units[id_].traits]
    if kind.style is Style.BOMBARD:
        uses.append(source_text(Style.BOMBARD.label))
    if kind.flying:
        uses.append("flight")
    off_the_field = rules.costs.of(replace(kind, attack=0, defense=0))
    return Listing(id_, kind.name, rules.sheet(id_).cost, "mana", off_the_field, tuple(uses))


def _army(
    rules: DeitiesRuleset, costs: Mapping[str, int], budget: float, rng: Random, *, attacks: bool
) -> Army:
    """Good and evil never mix. Attackers are one army, so they move, and all by land or by air."""
    kinds = {id_: rules.units[id_] for id_ in costs if rules.units[id_].movement or not attacks}
    leader = rng.choice(list(kinds.values()))
    side = rng.choice(list(DEITIES)) if leader.side is Side.NEUTRAL else leader.side
    roster = {
        id_: costs[id_]
        for id_, kind in kinds.items()
        if kind.side in (side, Side.NEUTRAL) and (kind.flying == leader.flying or not attacks)
    }
    budget *= rng.uniform(1 - _SPREAD, 1 + _SPREAD)
    return random_army(rng, roster, max(budget, min(roster.values())), rules.stack)


def _fight(rules: DeitiesRuleset, costs: Mapping[str, int], budget: float, rng: Random) -> Result:
    armies = [_army(rules, costs, budget, rng, attacks=attacks) for attacks in (True, False)]
    ours, theirs = (tuple(Unit.fresh(rules, id_) for id_ in army) for army in armies)
    bonus = rng.choice((0, rules.city_bonus, rules.walls_bonus))
    attackers, defenders = Matchup(rules, ours, theirs, bonus).forces()
    fight(attackers, defenders, CommittedDice(str(rng.random())))
    return Result(armies[0], armies[1], not defenders.living)
