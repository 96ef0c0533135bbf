"""Designing a unit."""

from msgspec.structs import replace

from bot.chat.controls import Desk, Panel
from bot.chat.games.deities import previews
from bot.chat.games.deities.panels.footer import footer
from bot.chat.games.deities.routes.designs import (
    TRAIT_BITS,
    AdoptDesign,
    BeginDesign,
    ChangeAttack,
    ChangeBody,
    ChangeMovement,
    ChangeTraits,
    Designing,
    Draft,
)
from bot.chat.routes import Path, Route
from bot.chat.widgets import Button, Menu, Offer, Tone, menu_of
from render.deities.text.words import (
    labels,
)
from render.language.words import tr, tr_c
from rules.deities.model.actions import Design
from rules.deities.model.kinds import Style
from rules.deities.model.ruleset import DeitiesRuleset
from rules.deities.orders import designing
from rules.deities.rulebook import summary
from rules.deities.world.view import WorldView

_FIRST_DRAFT = Draft(Style.MELEE, attack=2, defense=2, heal_rate=1, movement=1, traits=0)


def follow(desk: Desk[WorldView], route: Designing) -> Panel | Design:
    survey, draft = previews.survey_of(desk), _drafted(route)
    traits = (trait for trait, bit in TRAIT_BITS.items() if draft.traits & bit)
    numbers = draft.attack, draft.defense, draft.heal_rate, draft.movement
    kind, costs = designing.draft(survey, draft.style, *numbers, traits), survey.rules.costs
    if isinstance(route, AdoptDesign):
        return Design(kind)
    left = survey.rules.most_designs - len(survey.civ.designs)
    lines = [
        f"### {kind.label}",
        labels(summary(kind), tr("Heal Rate {rate}", rate=kind.heal_rate), _cost(costs.of(kind))),
        *([tr("It is Advanced, so it needs an Academy.")] if kind.advanced else []),
        tr(
            "A design is final, and you have {number} left. To name it yourself, use `/design`.",
            number=left,
        ),
    ]
    adopt = Button(tr("Adopt design"), AdoptDesign(draft).path, Tone.COMMIT)
    return Panel("\n".join(lines), _menus(survey.rules, draft), [adopt, *footer(desk)])


def _cost(cost: int) -> str:
    return tr("Costs {cost}", cost=cost)


def _drafted(route: Designing) -> Draft:
    match route:
        case BeginDesign():
            return _FIRST_DRAFT
        case ChangeAttack(draft, style, attack):
            return replace(draft, style=style, attack=attack)
        case ChangeBody(draft, defense, heal_rate):
            return replace(draft, defense=defense, heal_rate=heal_rate)
        case ChangeMovement(draft, movement):
            return replace(draft, movement=movement)
        case ChangeTraits(draft, bits):
            return replace(draft, traits=sum(bits))
        case AdoptDesign(draft):
            return draft


def _menus(rules: DeitiesRuleset, draft: Draft) -> list[Menu[Path]]:
    costs = rules.costs

    def offer(label: str, change: Designing, cost: int) -> Offer[Route]:
        return Offer(label, change, _cost(cost), picked=_drafted(change) == draft)

    attacks = [
        offer(
            tr("Attack {attack} ({style})", attack=attack, style=style.label),
            ChangeAttack(draft, style, attack),
            attack * cost,
        )
        for style, cost in costs.attack.items()
        for attack in range(rules.most_attack + 1)
        if attack or style is Style.MELEE
    ]
    bodies = [
        offer(
            tr("Defense {defense}, Heal Rate {rate}", defense=defense, rate=heal),
            ChangeBody(draft, defense, heal),
            defense * costs.defense + heal * costs.heal_rate,
        )
        for defense in range(1, rules.most_defense + 1)
        for heal in range(rules.most_heal_rate + 1)
    ]
    paces = [
        offer(tr_c("statistic", "Moves {steps}", steps=steps), ChangeMovement(draft, steps), cost)
        for steps, cost in costs.by_land.items()
    ] + [
        offer(tr_c("statistic", "Flies {steps}", steps=steps), ChangeMovement(draft, steps), cost)
        for steps, cost in costs.by_air.items()
    ]
    traits = [Offer(tr("No abilities"), ChangeTraits(draft, (0,)))] + [
        Offer(
            str(t.label),
            ChangeTraits(draft, (bit,)),
            _cost(costs.traits[t]),
            bool(draft.traits & bit),
        )
        for t, bit in TRAIT_BITS.items()
    ]
    return [
        menu_of(tr_c("statistic", "Attack"), attacks),
        menu_of(tr("Defense and Heal Rate"), bodies),
        menu_of(tr_c("statistic", "Movement"), paces),
        menu_of(tr("Abilities…"), traits, most=len(traits)),
    ]
