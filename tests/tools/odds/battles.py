"""Battles drawn at random. Each is the attackers, the defenders and the side with an Elixir."""

from msgspec.structs import replace

from rules.deities.campaign import conversion
from rules.deities.model.ruleset import RULESETS as DEITIES
from rules.deities.model.units import Unit
from rules.siege.units import FACES, Special, Specials, Species
from tests.tools.odds.twin import RULES


def _sizes(rng, most):
    """Mostly near each other, since the rest are seldom in doubt."""
    first = rng.randint(1, rng.choice([most, most, most // 2]))
    gap = rng.choice([1, 1, 2, most])
    return rng.sample([first, rng.randint(max(1, first - gap), min(most, first + gap))], 2)


def _army(rng, kinds, size):
    return rng.choices(rng.sample(kinds, min(len(kinds), rng.randint(1, 6))), k=size)


def war(rng):
    specials, armies = rng.choice(list(Specials)), []
    for species, size in zip(Species, _sizes(rng, RULES.stack), strict=True):
        ids = _army(rng, [i for i, unit in RULES.units.items() if unit.species is species], size)
        ids.sort(key=lambda id_: (-RULES.units[id_].points, id_))
        armies.append([RULES.profile(id_, specials) for id_ in ids])
    humans, spiders = armies
    elixir = rng.random() < 0.25
    if rng.random() < 0.45:
        return spiders, humans, 1 if elixir else None
    cavalry = [place for place, unit in enumerate(humans) if unit.id == "cavalry"]
    for place in cavalry[: rng.choice([0, rng.randint(1, RULES.stack)])]:
        humans[place] = replace(humans[place], attack=humans[place].attack + RULES.charge_bonus)
    return humans, spiders, 0 if elixir else None


def campaign(rng):
    rules = DEITIES.newest
    best = rules.first_level + rules.most_levels_earned + 1  # The last is from Barracks.
    kinds = [Unit.fresh(rules, id_) for id_ in rules.units]
    kinds, armies = [unit for unit in kinds if conversion.fights(unit)], []
    for size in _sizes(rng, rng.choice([rules.stack // 2, rules.stack])):
        veterans = rng.random()
        armies.append(
            [
                replace(unit, hp=rng.randint(1, best)) if rng.random() < veterans else unit
                for unit in _army(rng, kinds, size)
            ]
        )
    bonus = rng.choice([0, 0, rules.city_bonus, rules.walls_bonus])
    return *conversion.dice_armies(rules, armies, bonus), None


def altered(rng):
    """A war's or a Campaign's battle in which some kinds of unit have other values."""
    *armies, elixir = rng.choice([war, war, campaign])(rng)
    kinds = {unit: unit for army in armies for unit in army}
    for unit in rng.sample(list(kinds), rng.randint(1, len(kinds))):
        special = rng.choice([unit.special, unit.special, None, rng.choice(list(Special))])
        faces = rng.choice([(1,), (FACES,), (FACES,), (1, 2), (5, 6), (rng.randint(1, FACES),)])
        kinds[unit] = replace(
            unit,
            attack=max(0, unit.attack + rng.randint(-1, 1)),
            defense=unit.defense + rng.randint(-1, 1),
            life=max(1, unit.life + rng.choice([-1, 0, 0, 1])),
            special=special,
            triggers=faces if special else (),
        )
    return *([kinds[unit] for unit in army] for army in armies), elixir


KINDS = {"war": war, "campaign": campaign, "altered": altered}
