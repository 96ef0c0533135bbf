"""Who may react to an action, and how a standing reaction answers."""

from collections.abc import Iterable, Sequence

from rules.antares.model import hexes
from rules.antares.model.actions import Answer, AntaresReason, Reaction, StandingReaction
from rules.antares.model.d10 import chance_of
from rules.antares.model.hexes import Hex
from rules.antares.model.state import CLOSE, Skirmish, Status, Unit
from rules.antares.turn import combat, movement
from rules.core.refusal import Refusal
from rules.core.text.phrases import either, joined, phrase

PREFERENCES = {
    StandingReaction.FIRE: (Reaction.RETURN_FIRE, Reaction.TAKE_COVER, Reaction.OPPORTUNITY_FIRE),
    StandingReaction.COVER: (Reaction.TAKE_COVER,),
    StandingReaction.WITHDRAW: (Reaction.WITHDRAW, Reaction.TAKE_COVER),
    StandingReaction.NONE: (),
}
"""By standing reaction, the reactions of which a unit makes the first that is open to it."""

TO_SHOTS = (Reaction.RETURN_FIRE, Reaction.TAKE_COVER)
"""The reactions that wait for the mover's shots. The others come before them."""

ONE_ANSWER = phrase("Give each unit only one answer.")
ONLY_WITHDRAWAL_MOVES = phrase("Only a withdrawal goes to a hex.")

Openings = dict[str, list[Reaction]]
"""By unit, the reactions that are open to it."""


def openings(skirmish: Skirmish, mover: Unit, target: str | None, *, moved: bool) -> Openings:
    """Return who may react. `mover` stands where its move ends, though it may not be there yet."""
    found = {}
    for unit in skirmish.enemies(mover):
        free = unit.status is Status.ACTIVE and hexes.distance(unit.at, mover.at) > 1
        aware = (moved or unit.id == target) and skirmish.battlefield.in_sight(unit.at, mover.at)
        if free and aware:
            found[unit.id] = _open_to(skirmish, unit, mover, shot_at=unit.id == target, moved=moved)
    return {letter: options for letter, options in found.items() if options}


def _open_to(
    skirmish: Skirmish, unit: Unit, mover: Unit, *, shot_at: bool, moved: bool
) -> list[Reaction]:
    if any(other.id != mover.id for other in skirmish.in_contact(unit)):
        return []
    if hexes.inches(unit.at, mover.at) <= CLOSE:
        can_leave = moved and movement.retreats(skirmish, unit, mover.at)
        return [Reaction.WITHDRAW] if can_leave else []
    can_shoot = combat.can_shoot(skirmish, unit, mover)
    allowed = {
        Reaction.RETURN_FIRE: shot_at and can_shoot,
        Reaction.TAKE_COVER: shot_at,
        Reaction.OPPORTUNITY_FIRE: moved and can_shoot,
    }
    return [reaction for reaction, is_open in allowed.items() if is_open]


def underway_openings(skirmish: Skirmish) -> Openings:
    assert skirmish.underway is not None
    act, moved = skirmish.underway.act, skirmish.underway.moved
    found = openings(skirmish, skirmish.mover, act.target, moved=moved)
    reacted = {answer.unit for answer in skirmish.underway.answers}
    return {letter: options for letter, options in found.items() if letter not in reacted}


def asked(skirmish: Skirmish) -> Openings:
    """Return the openings about which the reacting side is asked."""
    return {
        letter: options
        for letter, options in underway_openings(skirmish).items()
        if skirmish.units[letter].standing is StandingReaction.ASK
    }


def standing_answer(unit: Unit, options: Sequence[Reaction]) -> Answer | None:
    preferences = PREFERENCES.get(unit.standing, ())
    return next((Answer(unit.id, r) for r in preferences if r in options), None)


def with_standing(skirmish: Skirmish, given: Iterable[Answer]) -> list[Answer]:
    """Return the answers given, and the standing ones of all other units, in their order."""
    each = underway_openings(skirmish).items()
    standing = (standing_answer(skirmish.units[letter], options) for letter, options in each)
    return in_order([*given, *filter(None, standing)])


def in_order(answers: Iterable[Answer]) -> list[Answer]:
    return sorted(answers, key=lambda answer: (answer.reaction is Reaction.WITHDRAW, answer.unit))


def chance_to_pass(unit: Unit) -> float:
    return chance_of(unit.profile.initiative)


def way_back(skirmish: Skirmish, answer: Answer, mover: Unit) -> tuple[Hex, ...] | None:
    """Return the path of a withdrawal. A friend who went first may have taken the chosen hex."""
    places = movement.retreats(skirmish, skirmish.units[answer.unit], mover.at)
    return places[answer.to] if answer.to in places else next(iter(places.values()), None)


def witnessed(skirmish: Skirmish) -> tuple[Answer, ...]:
    """Return the answers that have been seen, of units that could otherwise answer shots."""
    return tuple(
        answer
        for answer in (skirmish.underway.answers if skirmish.underway else ())
        if answer.reaction not in TO_SHOTS
        and hexes.inches(skirmish.units[answer.unit].at, skirmish.mover.at) > CLOSE
    )


def check_answers(skirmish: Skirmish, answers: Sequence[Answer]) -> None:
    assert skirmish.underway is not None
    options, mover = asked(skirmish), skirmish.units[skirmish.underway.act.unit]
    if len({answer.unit for answer in answers}) < len(answers):
        raise Refusal(AntaresReason.BAD_REACTION, ONE_ANSWER)
    for answer in answers:
        unit = skirmish.unit(answer.unit, 1 - mover.seat)
        if unit.id not in options:
            raise not_asked(unit)
        if answer.reaction not in options[unit.id]:
            open_ = either(reaction.label for reaction in options[unit.id])
            message = phrase("{unit} can choose: {reactions}.", unit=unit.label, reactions=open_)
            raise Refusal(AntaresReason.BAD_REACTION, message)
        if answer.to is not None:
            _check_refuge(skirmish, unit, answer)


def not_asked(unit: Unit) -> Refusal:
    return Refusal(
        AntaresReason.BAD_REACTION, phrase("{unit} is not being asked.", unit=unit.label)
    )


def _check_refuge(skirmish: Skirmish, unit: Unit, answer: Answer) -> None:
    if answer.reaction is not Reaction.WITHDRAW:
        raise Refusal(AntaresReason.OUT_OF_REACH, ONLY_WITHDRAWAL_MOVES)
    if answer.to not in (places := movement.retreats(skirmish, unit, skirmish.mover.at)):
        where = joined(map(hexes.name, places))
        message = phrase("{unit} can withdraw to: {hexes}.", unit=unit.label, hexes=where)
        raise Refusal(AntaresReason.OUT_OF_REACH, message)
