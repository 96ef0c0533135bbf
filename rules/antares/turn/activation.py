"""One action with all that it triggers: the move, the reactions, and the attack."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.antares.model.actions import Act, Answer, Order, Reaction
from rules.antares.model.events import Acted, Attack, Reacted, Retired, who
from rules.antares.model.hexes import OFF_FIELD
from rules.antares.model.state import Phase, Skirmish, Status, Underway, Unit
from rules.antares.turn import combat, legality, reactions, status
from rules.antares.turn.play import Play


def begin(play: Play, act: Act) -> None:
    """Play an action as far as it goes. The action is complete once nothing is `underway`."""
    skirmish = play.skirmish
    path = legality.check_move(skirmish, act)
    act = replace(act, target=legality.target_of(skirmish, act, path[-1]))
    in_support, before = skirmish.phase is Phase.SUPPORT, skirmish.units[act.unit]
    if in_support:
        skirmish.supporters = tuple(letter for letter in skirmish.supporters if letter != act.unit)
    elif act.order in legality.MOVING:
        skirmish.supporters = _supporters(skirmish, before)
    unit = skirmish.change(
        act.unit,
        at=path[-1],
        status=Status(max(Status.ACTIVE, before.status - (act.order is Order.REST))),
        supporting=act.order is Order.SUPPORT,
        regrouping=act.order is Order.REGROUP,
    )
    play.events.append(Acted(who(before), act.order, path, unit.status, in_support))
    if unit.at == OFF_FIELD:
        skirmish.escaped += (skirmish.units.pop(unit.id),)
    elif act.order in legality.MOVING:
        _draw_reactions(play, Underway(act, moved=len(path) > 1))


def foreseen(skirmish: Skirmish, unit: Unit, target: str | None) -> Skirmish:
    """Return an Engage at the point where the enemy reacts. `unit` stands where its move ends."""
    then = skirmish.copy()
    moved = skirmish.units[unit.id].at != unit.at
    then.units[unit.id] = unit
    answers = skirmish.underway.answers if skirmish.underway else ()
    then.underway = Underway(Act(unit.id, Order.ENGAGE, target=target), moved, answers)
    return then


def _draw_reactions(play: Play, underway: Underway) -> None:
    play.skirmish.underway = underway
    if reactions.asked(play.skirmish):
        play.skirmish.phase = Phase.REACTION
    else:
        react(play, ())


def _supporters(skirmish: Skirmish, unit: Unit) -> tuple[str, ...]:
    friends = skirmish.side(unit.seat)
    return tuple(f.id for f in friends if f.supporting and legality.within_support(f, unit))


def react(play: Play, given: Sequence[Answer]) -> None:
    """Play the reactions to the move: those given, and the standing ones of all other units."""
    skirmish, underway = play.skirmish, play.skirmish.underway
    assert underway is not None
    mover, answers, withdrew = underway.act.unit, reactions.with_standing(skirmish, given), False
    for answer in answers:
        if mover in skirmish.units and answer.reaction is Reaction.OPPORTUNITY_FIRE:
            _opportunity_fire(play, answer, mover)
        elif mover in skirmish.units and answer.reaction is Reaction.WITHDRAW:
            withdrew |= _withdraw(play, answer, mover)
    skirmish.underway = replace(underway, answers=tuple(answers))
    if mover not in skirmish.units or not combat.can_attack(skirmish.units[mover], underway.act):
        skirmish.underway = None
        return
    options_now = [enemy.id for enemy in combat.targets(skirmish, skirmish.units[mover])]
    if withdrew and options_now not in ([], [underway.act.target]):
        skirmish.phase = Phase.RETARGET
    else:
        _attack(play, underway.act.target if underway.act.target in options_now else None)


def retarget(play: Play, letter: str | None) -> None:
    """Attack after a withdrawal. A new target that has not reacted yet may answer the shots."""
    underway = play.skirmish.underway
    assert underway is not None
    if letter in (None, underway.act.target, *(answer.unit for answer in underway.answers)):
        _attack(play, letter)
    else:
        _draw_reactions(play, Underway(replace(underway.act, target=letter), moved=False))


def _attack(play: Play, letter: str | None) -> None:
    skirmish, underway = play.skirmish, play.skirmish.underway
    assert underway is not None
    skirmish.underway = None
    if letter is None:
        return
    unit, target = skirmish.units[underway.act.unit], skirmish.units[letter]
    kind = combat.attack_between(unit, target)
    if kind is Attack.CLOSE_COMBAT:
        combat.close_combat(play, unit, target)
    elif kind is Attack.FIREFIGHT:
        combat.firefight(play, unit, target)
    else:
        _shoot_from_afar(play, unit, target, _answer_to_shots(underway, target))


def _answer_to_shots(underway: Underway, target: Unit) -> Answer | None:
    answer = next((answer for answer in underway.answers if answer.unit == target.id), None)
    return answer if answer is not None and answer.reaction in reactions.TO_SHOTS else None


def _shoot_from_afar(play: Play, unit: Unit, target: Unit, answer: Answer | None) -> None:
    units = play.skirmish.units
    reaction = answer.reaction if answer is not None and _passes(play, answer) else None
    cover = play.skirmish.rules.taking_cover if reaction is Reaction.TAKE_COVER else 0
    combat.shoot(play, Attack.SHOOTING, unit, units[target.id], cover)
    if answered := reaction is Reaction.RETURN_FIRE and target.id in units:
        combat.shoot(play, Attack.RETURN_FIRE, units[target.id], unit)
    status.take_test(play, target.id)
    if answered:
        status.take_test(play, unit.id)


def _passes(play: Play, answer: Answer) -> bool:
    unit = play.skirmish.units[answer.unit]
    test = play.test(unit.profile.initiative)
    play.events.append(Reacted(who(unit), answer.reaction, test))
    if not test.passes:
        play.skirmish.change(unit.id, status=Status.READY)
    return bool(test.passes)


def _opportunity_fire(play: Play, answer: Answer, mover: str) -> None:
    if _passes(play, answer):
        units = play.skirmish.units
        combat.shoot(play, Attack.OPPORTUNITY_FIRE, units[answer.unit], units[mover])
        status.take_test(play, mover)


def _withdraw(play: Play, answer: Answer, mover: str) -> bool:
    skirmish = play.skirmish
    unit = skirmish.units[answer.unit]
    path = reactions.way_back(skirmish, answer, skirmish.units[mover])
    if path is None or not _passes(play, answer):
        return False
    play.events.append(Retired(who(unit), path))
    skirmish.change(unit.id, at=path[-1])
    return True
