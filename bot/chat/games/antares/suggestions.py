"""What to suggest for each option of a command: only what it accepts beside the other options."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.chat.controls import Desk
from bot.chat.games.antares import chances, previews, typed_orders
from bot.chat.games.antares.typed_orders import NONE
from bot.chat.games.antares.typed_units import read_unit
from bot.chat.messages.suggestions import LONGEST_VALUE, Filled
from bot.chat.widgets import Choice
from render.antares.text.position import condition, place, unit_at
from render.language.words import tr
from rules.antares.model import hexes
from rules.antares.model.actions import Act, Answer, Deploy, Muster, React, Retarget
from rules.antares.model.state import Skirmish, Unit
from rules.antares.turn import deployment, legality, movement, reactions
from rules.antares.turn.sequence import check_moment
from rules.core.refusal import Refusal
from rules.core.text.phrases import (
    joined,
    named,
)


def _hold_fire() -> Choice:
    return Choice(tr("Hold fire"), NONE)


def ready_made(desk: Desk[Skirmish], filled: Filled) -> list[Choice]:
    check_moment(desk.view, desk.seat, Muster)
    rules = desk.view.rules
    return [
        Choice(f"{named(name)}: {rules.roll_call(f)}", name) for name, f in rules.forces.items()
    ]


def units(desk: Desk[Skirmish], filled: Filled) -> list[Choice]:
    own = desk.view.side(desk.seat)
    return [Choice(f"{unit_at(u)}: {condition(u)}", u.id) for u in own]


def to_deploy(desk: Desk[Skirmish], filled: Filled) -> list[Choice]:
    check_moment(desk.view, desk.seat, Deploy)
    return units(desk, filled)


def zone(desk: Desk[Skirmish], filled: Filled) -> list[Choice]:
    check_moment(desk.view, desk.seat, Deploy)
    read_unit(desk.view, desk.seat, filled("unit"))
    return [
        Choice(place(desk.view, at), hexes.name(at))
        for at in deployment.zone(desk.view.battlefield, desk.seat)
    ]


def to_order(desk: Desk[Skirmish], filled: Filled) -> list[Choice]:
    return [choice for choice in units(desk, filled) if _accepts(desk, filled, unit=choice.step)]


def places(desk: Desk[Skirmish], filled: Filled) -> list[Choice]:
    """Suggest hexes. Each has one label whatever the action, which may be picked after it."""
    check_moment(desk.view, desk.seat, Act)
    skirmish, unit = desk.view, read_unit(desk.view, desk.seat, filled("unit"))
    near, far = (movement.ways(skirmish, unit, order) for order in legality.MOVING)
    offers = [
        offer
        for offer in previews.place_choices(skirmish, unit, near | far)
        if _accepts(desk, filled, to=hexes.name(offer.value))
    ]

    def engaging(at: int) -> str:
        deed = previews.engaging(skirmish, replace(unit, at=at)) if at in near else ""
        return " · " + tr("With an Engage: {attack}", attack=deed) if deed else ""

    return [
        Choice(f"{o.label} · {o.description}{engaging(o.value)}", hexes.name(o.value))
        for o in offers
    ]


def targets(desk: Desk[Skirmish], filled: Filled) -> list[Choice]:
    check_moment(desk.view, desk.seat, Act)
    unit = read_unit(desk.view, desk.seat, filled("unit"))
    there = replace(unit, at=hexes.read(filled("to"))) if filled("to") else unit
    if not any(_accepts(desk, filled, target=enemy.id) for enemy in desk.view.enemies(unit)):
        return []
    choices = [*_shots(desk.view, there), _hold_fire()]
    return [choice for choice in choices if _accepts(desk, filled, target=choice.step)]


def _accepts(desk: Desk[Skirmish], filled: Filled, **options: str) -> bool:
    given = (options.get(name, filled(name)) for name in ("unit", "action", "to", "target"))
    try:
        typed_orders.order(desk, *given)
    except Refusal:
        return False
    return True


def _shots(skirmish: Skirmish, unit: Unit) -> list[Choice]:
    return [Choice(shot.label, shot.value) for shot in previews.target_choices(skirmish, unit)]


def new_targets(desk: Desk[Skirmish], filled: Filled) -> list[Choice]:
    check_moment(desk.view, desk.seat, Retarget)
    return [*_shots(desk.view, desk.view.mover), _hold_fire()]


def answers(desk: Desk[Skirmish], filled: Filled) -> list[Choice]:
    check_moment(desk.view, desk.seat, React)
    asked, choices = reactions.asked(desk.view), []
    firsts = [Answer(letter, options[0]) for letter, options in asked.items()]
    if len(asked) > 1 and len(typed := _typed(firsts)) <= LONGEST_VALUE:
        choices.append(Choice(str(joined(f"{a.unit} {a.reaction.label}" for a in firsts)), typed))
    for answer in (Answer(letter, r) for letter, options in asked.items() for r in options):
        label = chances.of_answer(desk.view, [answer], answer.unit).label
        choices.append(Choice(f"{answer.unit} {label}", _typed([answer])))
    nobody = tr("None of them reacts") if len(asked) > 1 else tr("No reaction")
    return [*choices, Choice(nobody, NONE)]


def _typed(answers: Iterable[Answer]) -> str:
    return ", ".join(f"{answer.unit} {typed_orders.spelt(answer.reaction)}" for answer in answers)
