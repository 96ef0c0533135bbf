"""Units of a player's own design."""

import re
import unicodedata
from collections.abc import Iterable

from msgspec.structs import replace

from rules.core.refusal import Refusal
from rules.core.text.phrases import either, named, phrase, phrase_c, phrase_n, source_text
from rules.core.typed.folding import fold
from rules.core.typed.names import sort_of
from rules.deities.model.actions import OrderReason
from rules.deities.model.cities import Holding
from rules.deities.model.kinds import Kind, Side, Style, Trait
from rules.deities.world.survey import Survey

_NAME = re.compile(r"L[LM]*( [LN][LMN]*)?")
"""A design's name, by Unicode's sorts of character: letters, marks on them, and numbers."""
LONGEST_NAME = 14
_NAMES = {
    Style.MELEE: (
        phrase_c("name", "Warrior"),
        phrase_c("name", "Guard"),
        phrase_c("name", "Reaver"),
        phrase_c("name", "Lancer"),
        phrase_c("name", "Brute"),
    ),
    Style.RANGED: (
        phrase_c("name", "Slinger"),
        phrase_c("name", "Ranger"),
        phrase_c("name", "Hunter"),
        phrase_c("name", "Marksman"),
        phrase_c("name", "Skirmisher"),
    ),
    Style.BOMBARD: (
        phrase_c("name", "Ballista"),
        phrase_c("name", "Mortar"),
        phrase_c("name", "Onager"),
        phrase_c("name", "Cannon"),
        phrase_c("name", "Trebuchet"),
    ),
    Style.VAMPIRIC: (
        phrase_c("name", "Ghoul"),
        phrase_c("name", "Wraith"),
        phrase_c("name", "Leech"),
        phrase_c("name", "Shade"),
        phrase_c("name", "Revenant"),
    ),
}
"""Names for a design that is given none. Each is stored in English, and translated when shown."""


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
        raise Refusal(OrderReason.BAD_DESIGN, phrase("This game is played without unit designs."))
    rules, costs = survey.rules, survey.rules.costs
    if len(survey.civ.designs) >= rules.most_designs:
        raise Refusal(
            OrderReason.LIMIT,
            phrase_n(
                "You have made your only design.",
                "You have made all of your {count} designs.",
                rules.most_designs,
            ),
        )
    flying = movement in costs.by_air
    by_land, by_air = (either(map(str, paces)) for paces in (costs.by_land, costs.by_air))
    for fits, rule in (
        (
            0 <= attack <= rules.most_attack,
            phrase("Attack is at most {most}.", most=rules.most_attack),
        ),
        (
            1 <= defense <= rules.most_defense,
            phrase("Defense is 1 to {most}.", most=rules.most_defense),
        ),
        (
            0 <= heal_rate <= rules.most_heal_rate,
            phrase("Heal Rate is at most {most}.", most=rules.most_heal_rate),
        ),
        (
            flying or movement in costs.by_land,
            phrase(
                "Movement is {by_land} by land, or {by_air} by air.", by_land=by_land, by_air=by_air
            ),
        ),
        (
            style in costs.attack and (attack or style is Style.MELEE),
            phrase("With Attack 0 it is melee."),
        ),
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
        raise Refusal(OrderReason.BAD_DESIGN, phrase("That design does not follow the cost table."))


def _name(survey: Survey, typed: str, style: Style) -> str:
    kinds = (*survey.rules.units.values(), *survey.civ.designs)
    taken = {fold(name) for name in (*(kind.name for kind in kinds), *Holding)}
    plain = " ".join(unicodedata.normalize("NFKC", typed).split())
    name = plain or next(n for n in map(source_text, _NAMES[style]) if fold(n) not in taken)
    if len(name) > LONGEST_NAME or not _NAME.fullmatch("".join(map(sort_of, name))):
        message = phrase_n(
            "A name is one or two plain words, of {count} letter at most.",
            "A name is one or two plain words, of {count} letters at most.",
            LONGEST_NAME,
        )
        raise Refusal(OrderReason.BAD_DESIGN, message)
    if fold(name) in taken:
        raise Refusal(
            OrderReason.BAD_DESIGN,
            phrase("The name {name} is taken. Pick another.", name=named(name)),
        )
    return name
