"""Units of a player's own design."""

import re
import unicodedata
from collections.abc import Iterable

from msgspec.structs import replace

from rules.core.refusal import Refusal
from rules.core.text.english import either
from rules.core.text.names import fold, sort_of
from rules.deities.model.actions import OrderReason
from rules.deities.model.cities import Holding
from rules.deities.model.kinds import Kind, Side, Style, Trait
from rules.deities.world.survey import Survey

_NAME = re.compile(r"L[LM]*( [LN][LMN]*)?")
"""In Unicode's letters for a character's sort: a letter, a mark on one, or a number."""
LONGEST_NAME = 14
_NAMES = {
    Style.MELEE: ("Warrior", "Guard", "Reaver", "Lancer", "Brute"),
    Style.RANGED: ("Slinger", "Ranger", "Hunter", "Marksman", "Skirmisher"),
    Style.BOMBARD: ("Ballista", "Mortar", "Onager", "Cannon", "Trebuchet"),
    Style.VAMPIRIC: ("Ghoul", "Wraith", "Leech", "Shade", "Revenant"),
}


def draft(
    survey: Survey,
    style: Style,
    attack: int,
    defense: int,
    heal_rate: int,
    movement: int,
    traits: Iterable[Trait],
    name: str = "",
) -> Kind:
    """Return the design with these abilities, or raise a `Refusal`."""
    if not survey.terms.designs:
        raise Refusal(OrderReason.BAD_DESIGN, "This game is played without unit designs.")
    rules, costs = survey.rules, survey.rules.costs
    if len(survey.civ.designs) >= rules.most_designs:
        raise Refusal(OrderReason.LIMIT, f"You have made all of your {rules.most_designs} designs.")
    flying = movement in costs.by_air
    by_land, by_air = (either(map(str, paces)) for paces in (costs.by_land, costs.by_air))
    for fits, rule in (
        (0 <= attack <= rules.most_attack, f"Attack is at most {rules.most_attack}."),
        (1 <= defense <= rules.most_defense, f"Defense is 1 to {rules.most_defense}."),
        (0 <= heal_rate <= rules.most_heal_rate, f"Heal Rate is at most {rules.most_heal_rate}."),
        (
            flying or movement in costs.by_land,
            f"Movement is {by_land} by land, or {by_air} by air.",
        ),
        (style in costs.attack and (attack or style is Style.MELEE), "With Attack 0 it is melee."),
    ):
        if not fits:
            raise Refusal(OrderReason.BAD_DESIGN, rule)
    chosen = tuple(sorted(set(traits)))
    side = survey.civ.side if Trait.FAITH_MANIPULATION in chosen else None
    kind = Kind(
        _name(survey, name, style),
        side or Side.NEUTRAL,
        attack,
        defense,
        heal_rate,
        movement,
        style,
        flying,
        chosen,
    )
    advanced = attack > rules.plain_attack or costs.of(kind) > rules.plain_cost
    return replace(kind, advanced=advanced)


def check_design(survey: Survey, kind: Kind) -> None:
    numbers = kind.attack, kind.defense, kind.heal_rate, kind.movement
    if kind != draft(survey, kind.style, *numbers, kind.traits, kind.name):
        raise Refusal(OrderReason.BAD_DESIGN, "That design does not follow the cost table.")


def _name(survey: Survey, typed: str, style: Style) -> str:
    kinds = (*survey.rules.units.values(), *survey.civ.designs)
    taken = {fold(name) for name in (*(kind.name for kind in kinds), *Holding)}
    plain = " ".join(unicodedata.normalize("NFKC", typed).split())
    name = plain or next(n for n in _NAMES[style] if fold(n) not in taken)
    if len(name) > LONGEST_NAME or not _NAME.fullmatch("".join(map(sort_of, name))):
        message = f"A name is one or two plain words, of {LONGEST_NAME} letters at most."
        raise Refusal(OrderReason.BAD_DESIGN, message)
    if fold(name) in taken:
        raise Refusal(OrderReason.BAD_DESIGN, f"There is a {name} already. Pick another name.")
    return name
