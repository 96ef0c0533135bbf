"""Deities units as Siege units and as Antares squads, and back again."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.antares.model import ruleset as antares
from rules.antares.model import state as skirmishes
from rules.antares.model.battlefield import Battlefield, Scenario
from rules.antares.model.state import SEATS, Skirmish
from rules.antares.turn import deployment
from rules.core.delegation import ATTACKER, DEFENDER
from rules.deities.model.forces import Fighter, Force
from rules.deities.model.kinds import FRONT_STYLES, Kind, Side, Style, Trait
from rules.deities.model.ruleset import DeitiesRuleset
from rules.deities.model.units import Unit
from rules.siege import units as siege
from rules.siege.battle.state import Battle
from rules.siege.units import FACES, Special

Armies = tuple[Sequence[Unit], Sequence[Unit]]
"""The units that fight, the attacker's first."""

DESIGNED = "designed"


def fights(unit: Unit) -> bool:
    return unit.kind.style is not Style.NONCOMBAT


def taking_part(force: Force) -> list[Fighter]:
    return [fighter for fighter in force.fighters if fights(fighter.unit)]


def armies(forces: tuple[Force, Force]) -> Armies:
    """Return the units as they take the field, after any miracles and Morale Bonus."""
    attackers, defenders = (
        [
            replace(f.unit, hp=f.hp, morale=f.morale) if force.rules.by_hand else f.unit
            for f in taking_part(force)
        ]
        for force in forces
    )
    return attackers, defenders


def _type_id(unit: Unit) -> str:
    return unit.type if isinstance(unit.type, str) else DESIGNED


def _special(kind: Kind) -> Special | None:
    manipulates = Trait.FAITH_MANIPULATION in kind.traits
    if manipulates and kind.side is Side.GOOD:
        return Special.HEAL
    wounding = manipulates or kind.style in (Style.VAMPIRIC, Style.BOMBARD)
    return Special.EXTRA_WOUND if wounding else None


def _attack(unit: Unit) -> int:
    return unit.kind.attack and unit.kind.attack + unit.morale - 1


def _defense(unit: Unit, bonus: int) -> int:
    return -(-unit.kind.defense * (100 + bonus) // 100)


def _clout(unit: Unit, bonus: int) -> int:
    """Return what a unit is worth in a fight. Shots count double, as by ranks they risk nothing."""
    blows = 1 if unit.kind.style in FRONT_STYLES else 2
    return (blows * _attack(unit) + _defense(unit, bonus)) * unit.hp


def dice_profile(
    rules: DeitiesRuleset, unit: Unit, bonus: int = 0, *, screened: bool = False
) -> siege.Profile:
    """`bonus` is that of the city that the unit holds. It is `screened` behind a front row."""
    if (scale := rules.by_hand) is None:
        return _halved(rules, unit, bonus)
    kind, smites = unit.kind, unit.kind.style is Style.BOMBARD
    attack = _attack(unit)
    return siege.Profile(
        id=_type_id(unit),
        name=kind.name,
        attack=attack,
        defense=scale.parry + _defense(unit, bonus) + scale.screen * screened,
        life=-(-unit.hp * kind.defense // scale.toughness_a_life) + (kind.style is Style.VAMPIRIC),
        special=Special.EXTRA_WOUND if smites and attack else None,
        triggers=(FACES,) if smites and attack else (),
        icon=kind.icon,
        weight=max(1, _clout(unit, bonus) // scale.clout_a_weight),
        armed=attack > 0,
    )


def _halved(rules: DeitiesRuleset, unit: Unit, bonus: int) -> siege.Profile:
    """Return a unit's card in a game whose ruleset has no scale for it."""
    kind, special = unit.kind, _special(unit.kind)
    shelter = {rules.city_bonus: 1, rules.walls_bonus: 2, 0: 0}[bonus]
    return siege.Profile(
        id=_type_id(unit),
        name=kind.name,
        attack=kind.attack // 2,
        defense=min(FACES, 3 + kind.defense // 2 + shelter),
        life=-(-unit.hp // rules.hp_a_life),
        special=special,
        triggers=(FACES,) if special else (),
        icon=kind.icon,
    )


def dice_armies(
    rules: DeitiesRuleset, armies: Armies, bonus: int
) -> tuple[list[siege.Profile], list[siege.Profile]]:
    attackers, defenders = armies
    return _cards(rules, attackers, 0), _cards(rules, defenders, bonus)


def _cards(rules: DeitiesRuleset, army: Sequence[Unit], bonus: int) -> list[siege.Profile]:
    front = [unit.kind.style in FRONT_STYLES for unit in army]
    return [
        dice_profile(rules, unit, bonus, screened=any(front) and not forward)
        for unit, forward in zip(army, front, strict=True)
    ]


def hp_after_dice(battle: Battle, side: int, units: Sequence[Unit]) -> list[int]:
    return [
        max(1, unit.hp - card.wounds) if card.alive else 0
        for unit, card in zip(units, battle.sides[side].units, strict=True)
    ]


def squad(rules: DeitiesRuleset, unit: Unit, bonus: int = 0) -> antares.Profile:
    kind = unit.kind
    armed = kind.attack > 0 or rules.by_hand is None
    reach, strike = rules.weapons[kind.style] if armed else (0, 0)
    return antares.Profile(
        name=kind.name,
        short_name=kind.name,
        models=unit.hp,
        accuracy=3 + kind.attack,
        strength=3 + kind.attack,
        resist=3 + kind.defense,
        initiative=5 + kind.movement.bit_length(),
        command=7 + unit.morale,
        range=reach,
        shots=int(armed),
        strike=strike,
        points=(_clout(unit, bonus) if rules.by_hand else kind.power * unit.hp) // 2 + unit.hp,
        icon=kind.icon,
    )


def new_skirmish(
    rules: DeitiesRuleset,
    armies: Armies,
    battlefield: Battlefield,
    players: tuple[int, int],
    bonus: int = 0,
) -> Skirmish:
    """Return both armies in the suggested deployment, the attacker's in the north."""
    skirmish = Skirmish(
        Scenario.MEETING,
        battlefield,
        rules.skirmish_turns,
        deployed=(True, True),
        players=players,
        ruleset=rules.antares.id,
    )
    for side in SEATS:
        squads = [squad(rules, unit, bonus if side == DEFENDER else 0) for unit in armies[side]]
        places = deployment.posts(skirmish, squads, side)
        letters = skirmishes.letters(side, len(squads))
        for unit, profile, at, letter in zip(armies[side], squads, places, letters, strict=True):
            skirmish.units[letter] = skirmishes.Unit.fresh(letter, _type_id(unit), at, profile)
    north, south = (sum(unit.profile.points for unit in skirmish.side(side)) for side in SEATS)
    # The larger army starts ahead, or a small one would win by having less to lose.
    return replace(skirmish, held=(max(0, north - south), max(0, south - north)))


def hp_after_skirmish(skirmish: Skirmish, side: int, units: Sequence[Unit]) -> list[int]:
    standing = {unit.id: unit.health for unit in skirmish.side(side)}
    return [standing.get(letter, 0) for letter in skirmishes.letters(side, len(units))]


def skirmish_winner(skirmish: Skirmish) -> int:
    """A side with no armed unit left loses, whatever the score. A draw goes to the defender."""
    armed = [any(unit.profile.shots for unit in skirmish.side(side)) for side in SEATS]
    ahead = skirmish.winners == (ATTACKER,) or not armed[DEFENDER]
    return ATTACKER if ahead and armed[ATTACKER] else DEFENDER
