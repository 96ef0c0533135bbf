"""Legal battles drawn at random, and the engine's own verdict on them."""

from itertools import count
from math import sqrt
from typing import NamedTuple

from msgspec.structs import replace

from rules.core.dice import ScriptedDice
from rules.core.options import settle
from rules.core.self_play import play_match
from rules.deities.campaign import conversion
from rules.deities.model.kinds import Kind, Side, Style, Trait
from rules.deities.model.ruleset import RULESETS as DEITIES
from rules.deities.model.units import Unit
from rules.siege.battle.computer import play_out, poor_dice
from rules.siege.battle.sequence import begin
from rules.siege.battle.solver import Solver
from rules.siege.game import SIEGE
from rules.siege.ruleset import RULESETS, SiegeRuleset
from rules.siege.units import FACES, Specials, Species
from rules.siege.war.events import BattleBegan
from tests.packs.making import as_toml, random_values, rules_under


class Drawn(NamedTuple):
    rules: SiegeRuleset
    armies: tuple
    elixir: int | None = None


def outcome(battle, rng, error):
    """Return the attacker's share of plain random rolls, to this standard error in points."""
    rules, armies, elixir = battle
    wins, plays, solver = 0, 0, Solver()
    while plays < 300 / error or 100 * sqrt(wins * (plays - wins) / plays) / plays > error:
        hands = [[rng.randint(1, FACES) for _ in army] for army in armies]
        if elixir is not None:
            hands[elixir] = [rng.randint(1, FACES) if poor_dice((d,)) else d for d in hands[elixir]]
        rolled = begin(rules, armies, 0, ScriptedDice(hands[0] + hands[1])).state
        wins, plays = wins + play_out(rolled, rng, solver), plays + 1
    return float(wins / plays)


def _sizes(rng, most):
    """Mostly near each other, since the rest are seldom in doubt."""
    first = rng.randint(1, rng.choice([most, most, most // 2]))
    gap = rng.choice([1, 1, 2, most])
    return rng.sample([first, rng.randint(max(1, first - gap), min(most, first + gap))], 2)


def army_of(rng, kinds, size):
    return rng.choices(rng.sample(kinds, min(len(kinds), rng.randint(1, 6))), k=size)


def recruitable(rules, species):
    return [id_ for id_, unit in rules.units.items() if unit.species is species]


def war(rng, rules=RULESETS.newest):
    specials, armies = rng.choice(list(Specials)), []
    for species, size in zip(Species, _sizes(rng, rules.stack), strict=True):
        ids = army_of(rng, recruitable(rules, species), size)
        ids.sort(key=lambda id_: (-rules.units[id_].points, id_))
        armies.append([rules.profile(id_, specials) for id_ in ids])
    humans, spiders = armies
    elixir = rng.random() < 0.25
    if rng.random() < 0.45:
        return Drawn(rules, (spiders, humans), 1 if elixir else None)
    cavalry = [place for place, unit in enumerate(humans) if unit.id == "cavalry"]
    for place in cavalry[: rng.choice([0, rng.randint(1, rules.stack)])]:
        humans[place] = replace(humans[place], attack=humans[place].attack + rules.charge_bonus)
    return Drawn(rules, (humans, spiders), 0 if elixir else None)


def campaign(rng, rules=DEITIES.newest, types=None):
    best = rules.first_level + rules.most_levels_earned + 1  # The last is from Barracks.
    kinds = [Unit.fresh(rules, each) for each in types or rules.units]
    kinds, armies = [unit for unit in kinds if conversion.fights(unit)], []
    for size in _sizes(rng, rng.choice([rules.stack // 2, rules.stack])):
        veterans = rng.random()
        armies.append(
            [
                replace(unit, hp=rng.randint(1, best)) if rng.random() < veterans else unit
                for unit in army_of(rng, kinds, size)
            ]
        )
    bonus = rng.choice([0, 0, rules.city_bonus, rules.walls_bonus])
    return Drawn(rules.siege, conversion.dice_armies(rules, armies, bonus))


def designs(rng, many, movement=1):
    rules, found = DEITIES.newest, []
    for number in range(many):
        style = rng.choice([style for style in Style if style is not Style.NONCOMBAT])
        side = rng.choice([Side.GOOD, Side.EVIL, *[Side.NEUTRAL] * 6])
        traits = () if side is Side.NEUTRAL else (Trait.FAITH_MANIPULATION,)
        attack = rng.randint(style is not Style.MELEE, rules.most_attack)
        numbers = attack, rng.randint(1, rules.most_defense), 1, movement
        flying = movement in rules.costs.by_air
        found.append(Kind(f"Design {number}", side, *numbers, style, flying, traits))
    return found


def designed(rng):
    rules = DEITIES.newest
    standard = rng.sample(list(rules.units), 3)
    return campaign(rng, rules, [*designs(rng, 2 * rules.most_designs), *standard])


def packed_rules(rng, game_id):
    return rules_under(game_id, as_toml(random_values(game_id, rng)))


def packed(rng):
    if rng.random() < 2 / 3:
        return war(rng, packed_rules(rng, "siege"))
    return campaign(rng, packed_rules(rng, "deities"))


def fought(seed):
    """Yield the battles of wars between normal computers."""
    for number in count():
        options = {
            "mode": "war",
            "faction": ("wardens", "riders", "chapel")[number % 3],
            "specials": ("high", "low")[number % 2],
        }
        line_up = [SIEGE.computers["normal"]] * (2 + number // 6 % 3)
        for move in play_match(SIEGE, settle(SIEGE.options, options), line_up, seed, number).moves:
            if any(isinstance(event, BattleBegan) for event in move.events):
                fight = move.position.state.fight
                armies = tuple([unit.profile for unit in side.units] for side in fight.battle.sides)
                yield Drawn(fight.battle.rules, armies, fight.rerolling)


KINDS = {
    "Packs": packed,
    "Designed units": designed,
    "Standard, war": war,
    "Standard, Campaign": campaign,
}
