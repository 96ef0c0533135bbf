"""What a choice would bring about, in the few words that fit on a button."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from bot.chat.games.antares import chances
from bot.chat.games.antares.routes import EngageFrom, EngageSoleTarget
from bot.chat.routes import Route
from bot.chat.widgets import Offer
from render.antares.text.position import condition, place
from render.language.words import tr, tr_n
from rules.antares.model import hexes
from rules.antares.model.actions import Reaction
from rules.antares.model.events import Attack
from rules.antares.model.hexes import OFF_FIELD, Hex
from rules.antares.model.state import Skirmish, Unit
from rules.antares.turn import activation, combat, reactions, scoring
from rules.core.text.phrases import Words, joined


def attack_label(skirmish: Skirmish, unit: Unit, target: Unit) -> str:
    """Return an attack with its chance to harm, such as "Shoot Levy S: 76%"."""
    odds = chances.to_harm(chances.of_attack(skirmish, unit, target).dealt)
    return f"{_attack_name(unit, target)}: {odds}"


def _attack_name(unit: Unit, target: Unit) -> str:
    match combat.attack_between(unit, target):
        case Attack.CLOSE_COMBAT:
            return tr("Fight {target}", target=target.label)
        case Attack.FIREFIGHT:
            return tr("Firefight {target}", target=target.label)
    return tr("Shoot {target}", target=target.label)


def target_choices(skirmish: Skirmish, unit: Unit) -> list[Offer[str]]:
    """Offer each attack of a unit that stands where its move would end."""
    return [_target_choice(skirmish, unit, target) for target in combat.targets(skirmish, unit)]


def _target_choice(skirmish: Skirmish, unit: Unit, target: Unit) -> Offer[str]:
    dealt, taken = chances.of_attack(skirmish, unit, target)
    facts = [condition(target)]
    foreseen = activation.foreseen(skirmish, unit, target.id)
    if combat.attack_between(unit, target) is not Attack.SHOOTING:
        facts.append(tr("Back at you: {odds}", odds=chances.in_full(taken, unit)))
    if open_ := reactions.underway_openings(foreseen).get(target.id):
        facts.append(tr("May withdraw") if Reaction.WITHDRAW in open_ else tr("May react"))
    label = f"{_attack_name(unit, target)}: {chances.in_full(dealt, target)}"
    return Offer(label, target.id, " · ".join(facts))


def reactors(skirmish: Skirmish, unit: Unit) -> list[Unit]:
    """Return the enemies who could react to the move, or to being shot at, from where it ends."""
    letters: dict[str, object] = {}
    for target in (None, *(enemy.id for enemy in combat.targets(skirmish, unit))):
        letters |= reactions.underway_openings(activation.foreseen(skirmish, unit, target))
    return [skirmish.units[letter] for letter in letters]


def _foremost_first(unit: Unit, some: Iterable[Hex]) -> list[Hex]:
    return sorted(some, key=lambda at: (at != OFF_FIELD, -hexes.depth(at, unit.seat), at))


def place_choices(skirmish: Skirmish, unit: Unit, some: Iterable[Hex]) -> list[Offer[Hex]]:
    """Offer hexes to move to, the farthest forward first."""
    return [_place_choice(skirmish, unit, at) for at in _foremost_first(unit, some)]


def engage_choices(skirmish: Skirmish, unit: Unit, some: Iterable[Hex]) -> list[Offer[Route]]:
    """Offer hexes to Engage to. Picking one that has a single target attacks that too."""
    offers: list[Offer[Route]] = []
    for at in _foremost_first(unit, some):
        there = replace(unit, at=at)
        match [] if at == OFF_FIELD else combat.targets(skirmish, there):
            case [target]:
                choice = _place_choice(skirmish, unit, at)
                label = f"{choice.label} · {attack_label(skirmish, there, target)}"
                route = EngageSoleTarget(unit.id, at, target.id)
                offers.append(Offer(label, route, choice.description))
            case _:
                aim = engaging(skirmish, there) or tr("No target")
                offers.append(
                    _place_choice(skirmish, unit, at, aim).leading_to(EngageFrom(unit.id, at))
                )
    return offers


def _place_choice(skirmish: Skirmish, unit: Unit, at: Hex, aim: str = "") -> Offer[Hex]:
    if at == OFF_FIELD:
        scores = tr_n("Scores {count} point", "Scores {count} points", unit.profile.points)
        return Offer(tr("Off the far edge"), at, scores)
    there, inches = replace(unit, at=at), hexes.inches(unit.at, at)
    facts = [tr('{inches}" {direction}', inches=inches, direction=hexes.GRID.heading(unit.at, at))]
    facts += at_objective(skirmish, at)
    facts += [aim] if aim else []
    if alert := reactions.openings(skirmish, there, None, moved=True):
        units = _named([skirmish.units[letter] for letter in alert])
        facts.append(tr_n("{units} may react", "{units} may react", len(alert), units=units))
    elif not any(skirmish.battlefield.in_sight(at, enemy.at) for enemy in skirmish.enemies(unit)):
        facts.append(tr("Out of their sight"))
    return Offer(place(skirmish, at), at, " · ".join(facts))


def at_objective(skirmish: Skirmish, at: Hex) -> list[str]:
    return [tr("At an objective")] if scoring.at_objective(skirmish.battlefield, at) else []


def engaging(skirmish: Skirmish, unit: Unit) -> str:
    """Say whom a unit can attack from where it is said to stand, if anybody."""
    if unit.at == OFF_FIELD or not (targets := combat.targets(skirmish, unit)):
        return ""
    if skirmish.in_contact(unit):
        return tr("Can fight {targets}", targets=_named(targets))
    return tr("Can shoot {targets}", targets=_named(targets))


def _named(units: Sequence[Unit]) -> Words:
    """Return one unit's label, or the letters of several, so that they fit."""
    return units[0].label if len(units) == 1 else joined(unit.id for unit in units)


def refuge(skirmish: Skirmish, at: Hex, enemy: Hex) -> str:
    """Say what a hex offers to a unit that withdraws from an enemy."""
    facts = [tr('{inches}" away', inches=hexes.inches(at, enemy))]
    facts += [] if skirmish.battlefield.in_sight(at, enemy) else [tr("Out of sight")]
    return " · ".join([*facts, *at_objective(skirmish, at)])
