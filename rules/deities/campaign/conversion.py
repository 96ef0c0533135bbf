"""Deities units as Siege units and as Antares squads, and back again."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.antares.model import ruleset as antares
from rules.antares.model import state as skirmishes
from rules.antares.model.battlefield import Battlefield, Scenario
from rules.antares.model.state import SEATS, Skirmish
from rules.antares.turn import deployment
from rules.core.delegation import ATTACKER, DEFENDER
from rules.deities.model.kinds import Kind, Side, Style, Trait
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


def _type_id(unit: Unit) -> str:
    return unit.type if isinstance(unit.type, str) else DESIGNED


def _special(kind: Kind) -> Special | None:
    manipulates = Trait.FAITH_MANIPULATION in kind.traits
    if manipulates and kind.side is Side.GOOD:
        return Special.HEAL
    wounding = manipulates or kind.style in (Style.VAMPIRIC, Style.BOMBARD)
    return Special.EXTRA_WOUND if wounding else None


def dice_profile(rules: DeitiesRuleset, unit: Unit, bonus: int = 0) -> siege.Profile:
    """`bonus` is that of the city that the unit holds."""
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
    return (
        [dice_profile(rules, unit) for unit in attackers],
        [dice_profile(rules, unit, bonus) for unit in defenders],
    )


def hp_after_dice(battle: Battle, side: int, units: Sequence[Unit]) -> list[int]:
    return [
        max(1, unit.hp - card.wounds) if card.alive else 0
        for unit, card in zip(units, battle.sides[side].units, strict=True)
    ]


def squad(rules: DeitiesRuleset, unit: Unit) -> antares.Profile:
    kind = unit.kind
    reach, strike = rules.weapons[kind.style]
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
        shots=1,
        strike=strike,
        points=kind.power * unit.hp // 2 + unit.hp,
        icon=kind.icon,
    )


def new_skirmish(
    rules: DeitiesRuleset, armies: Armies, battlefield: Battlefield, players: tuple[int, int]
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
        squads = [squad(rules, unit) for unit in armies[side]]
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
    """A side with nobody left loses, whatever the score. A draw goes to the defender."""
    ahead = skirmish.winners == (ATTACKER,) or not skirmish.side(DEFENDER)
    return ATTACKER if ahead and skirmish.side(ATTACKER) else DEFENDER
