"""The battles by which Siege's units are priced."""

from functools import partial
from random import Random

from rules.core.dice import CommittedDice
from rules.core.game import AnyGame
from rules.core.options import Settings
from rules.core.prices.market import Listing, Market, Result, random_army
from rules.siege.battle.computer import best_action
from rules.siege.battle.sequence import begin, resolve
from rules.siege.duel.armies import in_line
from rules.siege.options import WAR
from rules.siege.ruleset import RULESETS, SiegeRuleset
from rules.siege.units import Army, Specials, Species

_DUELS, _BATTLES_OF_A_WAR = 24_000, 40_000
_CURRENCIES = {Species.HUMANS: "resources", Species.SPIDERS: "Power and Magic"}
_FACTION_ACTIONS = {"archer": ("Arrow Barrage",), "cavalry": ("Charge",)}


def market(game: AnyGame, settings: Settings) -> Market:
    rules, specials = RULESETS.named_by(settings), Specials(settings["specials"])
    return _for_war(rules, specials) if settings["mode"] == WAR else _for_duel(rules, specials)


def _for_duel(rules: SiegeRuleset, specials: Specials) -> Market:
    fielded = {id_ for species in Species for id_ in _upgrades(rules, species)}
    return Market(
        tuple(
            Listing(id_, unit.name, unit.points, "points")
            for id_, unit in rules.units.items()
            if id_ in fielded
        ),
        {u.name: "too dear for any army" for id_, u in rules.units.items() if id_ not in fielded},
        partial(_duel, rules, specials),
        _DUELS,
        f"The normal computer fights single bouts between random armies of {rules.army_size} "
        f"units and up to {rules.army_points} points. Every place in an army is filled, so only "
        "the differences between units are measured.",
    )


def _for_war(rules: SiegeRuleset, specials: Specials) -> Market:
    return Market(
        tuple(
            Listing(
                id_,
                unit.name,
                sum(unit.cost.values()),
                _CURRENCIES[unit.species],
                unmeasured=_FACTION_ACTIONS.get(id_, ()),
            )
            for id_, unit in rules.units.items()
        ),
        {},
        partial(_clash, rules, specials),
        _BATTLES_OF_A_WAR,
        f"The normal computer fights battles between up to {rules.stack} humans and about as "
        "many spiders. A cost counts each resource as one, however scarce. The board is not "
        "measured: marching, holding land, and the room in a hex.",
    )


def _spare_points(rules: SiegeRuleset, species: Species) -> int:
    return rules.army_points - rules.army_size * rules.units[rules.basic_units[species]].points


def _upgrades(rules: SiegeRuleset, species: Species) -> dict[str, int]:
    """Return what can stand in a basic unit's place, itself too, with the points that it adds."""
    basic, spare = rules.units[rules.basic_units[species]], _spare_points(rules, species)
    added = {id_: u.points - basic.points for id_, u in rules.units.items() if u.species is species}
    return {id_: points for id_, points in added.items() if points <= spare}


def _duel(rules: SiegeRuleset, specials: Specials, rng: Random) -> Result:
    attackers, defenders = (
        random_army(rng, _upgrades(rules, species), _spare_points(rules, species), rules.army_size)
        for species in rng.choices(list(Species), k=2)
    )
    return _fight(rules, specials, attackers, defenders, rng)


def _clash(rules: SiegeRuleset, specials: Specials, rng: Random) -> Result:
    size = rng.randint(min(2, rules.stack), rules.stack)
    attackers, defenders = (
        random_army(
            rng,
            {id_: 0 for id_, unit in rules.units.items() if unit.species is species},
            budget=0,
            most_units=max(1, size - rng.randint(0, 1)),
        )
        for species in rng.sample(list(Species), 2)
    )
    return _fight(rules, specials, attackers, defenders, rng)


def _fight(
    rules: SiegeRuleset, specials: Specials, attackers: Army, defenders: Army, rng: Random
) -> Result:
    ours, theirs = (
        [rules.profile(unit, specials) for unit in in_line(rules, army)]
        for army in (attackers, defenders)
    )
    dice = CommittedDice(str(rng.random()))
    battle = begin(rules, (ours, theirs), 0, dice).state
    while battle.winner is None:
        battle = resolve(battle, best_action(battle, rng), dice).state
    return Result(attackers, defenders, battle.winner == 0)
