"""The exact chances of an action whose move is made, with the reactions that it draws."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from rules.antares.model.actions import Answer, Reaction
from rules.antares.model.d10 import chance_of
from rules.antares.model.events import Attack
from rules.antares.model.ruleset import AntaresRuleset
from rules.antares.model.state import Skirmish, Status, Unit
from rules.antares.turn import combat, movement, odds, reactions, status

Losses = tuple[float, ...]
"""The chance of no casualty, of one, and so on."""


class Ending(NamedTuple):
    """One way for the reactions to fall, for the mover and one of its enemies.

    Both are as they stand when the attack is due. One that is destroyed has no health.
    """

    chance: float
    mover: Unit
    unit: Unit
    snapped: int = 0
    """The casualties of the unit's own opportunity fire."""
    on_unit: Losses = ()
    on_mover: Losses = ()
    """The losses of each unit, which are empty if no dice are rolled against it."""


class Harm(NamedTuple):
    chance: float
    """The chance of one casualty or more."""
    casualties: float
    """The casualties on average."""


def endings(skirmish: Skirmish, answers: Iterable[Answer], letter: str) -> list[Ending]:
    """Follow one enemy through the action underway. The mover keeps its aim if it can."""
    assert skirmish.underway is not None
    act, ordered = skirmish.underway.act, reactions.in_order(answers)
    own = next((answer for answer in ordered if answer.unit == letter), None)
    start = Ending(1, skirmish.units[act.unit], skirmish.units[letter])
    boards = [(1.0, skirmish)]
    if own is not None and own.reaction is Reaction.WITHDRAW:
        boards = _after_withdrawals(skirmish, ordered[: ordered.index(own) + 1], start.mover)
    after_fire = _after_fire(skirmish, ordered, start)
    found = [ending for ending in after_fire if not ending.mover.health]
    for chance, board in boards:
        unit = board.units[letter]
        aimed_at = act.target == letter and unit in combat.targets(board, start.mover)
        for ending in (ending for ending in after_fire if ending.mover.health):
            there = ending.unit if unit == start.unit else unit
            placed = Ending(chance * ending.chance, ending.mover, there, ending.snapped)
            attacks = aimed_at and combat.can_attack(ending.mover, act)
            found += _attacked(board, placed, own) if attacks else [placed]
    return found


def harm_to(endings: Sequence[Ending]) -> Harm:
    """Return what the mover does to the unit."""
    return _harm([(ending.chance, ending.on_unit) for ending in endings])


def harm_by(endings: Sequence[Ending]) -> Harm:
    """Return what the unit does to the mover."""
    return _harm([(e.chance, e.on_mover or (*[0.0] * e.snapped, 1.0)) for e in endings])


def _harm(cases: Sequence[tuple[float, Losses]]) -> Harm:
    return Harm(
        sum(chance * sum(losses[1:]) for chance, losses in cases),
        sum(chance * lost * each for chance, losses in cases for lost, each in enumerate(losses)),
    )


def planned(skirmish: Skirmish, letter: str) -> list[list[Ending]]:
    """Return the endings for a target under each extreme of the enemy's secret reactions."""
    assert skirmish.underway is not None
    open_ = reactions.underway_openings(skirmish)
    unit, mover = skirmish.units[letter], skirmish.units[skirmish.underway.act.unit]
    own = [[], *([Answer(letter, r)] for r in open_.get(letter, ()) if r is not Reaction.WITHDRAW)]
    if Reaction.WITHDRAW in open_.get(letter, ()):
        places = movement.retreats(skirmish, unit, mover.at)
        unlike = {_exposure(skirmish, mover, replace(unit, at=at)): at for at in places}
        own += [[Answer(letter, Reaction.WITHDRAW, at)] for at in unlike.values()]
    firing = [
        Answer(other, Reaction.OPPORTUNITY_FIRE)
        for other, options in open_.items()
        if other != letter and Reaction.OPPORTUNITY_FIRE in options
    ]
    others = [[], firing] if firing else [[]]
    return [endings(skirmish, [*some, *answer], letter) for some in others for answer in own]


def _exposure(skirmish: Skirmish, mover: Unit, unit: Unit) -> tuple[Attack, combat.Blows] | None:
    if not combat.can_shoot(skirmish, mover, unit):
        return None
    attack = combat.attack_between(mover, unit)
    return attack, combat.blows_on(skirmish, attack, mover, unit)


def after_losses(rules: AntaresRuleset, unit: Unit, losses: Losses) -> Iterator[tuple[float, Unit]]:
    """Yield what may become of a unit that is shot at, and then takes its status test."""
    for lost, chance in enumerate(losses):
        hurt = replace(unit, health=unit.health - lost)
        nerve = chance_of(status.command(rules, hurt)) if hurt.health else 1
        if chance:
            yield chance * nerve, hurt
        if chance and hurt.health:
            yield chance * (1 - nerve), replace(hurt, status=status.dropped(hurt))


def _after_fire(skirmish: Skirmish, answers: Sequence[Answer], start: Ending) -> list[Ending]:
    firing = [skirmish.units[a.unit] for a in answers if a.reaction is Reaction.OPPORTUNITY_FIRE]
    shots = tuple(
        (unit, combat.blows_on(skirmish, Attack.OPPORTUNITY_FIRE, unit, start.mover))
        for unit in firing
    )
    return _under(skirmish.rules, start, shots)


@lru_cache(maxsize=256)
def _under(
    rules: AntaresRuleset, start: Ending, shots: tuple[tuple[Unit, combat.Blows], ...]
) -> list[Ending]:
    if not shots:
        return [start]
    firer, blows = shots[-1]
    passes, own = reactions.chance_to_pass(firer), firer.id == start.unit.id
    chances: dict[tuple[Unit, Unit, int], float] = defaultdict(float)
    for chance, mover, unit, snapped, _, _ in _under(rules, start, shots[:-1]):
        if not mover.health:
            chances[mover, unit, snapped] += chance
            continue
        chances[mover, _failed(unit) if own else unit, snapped] += chance * (1 - passes)
        for each, hurt in after_losses(rules, mover, _losses(blows, mover.health)):
            dealt = mover.health - hurt.health if own else snapped
            chances[hurt, unit, dealt] += chance * passes * each
    return [Ending(chance, *ending) for ending, chance in chances.items()]


def _after_withdrawals(
    skirmish: Skirmish, answers: Sequence[Answer], mover: Unit
) -> list[tuple[float, Skirmish]]:
    boards = [(1.0, skirmish)]
    for answer in (answer for answer in answers if answer.reaction is Reaction.WITHDRAW):
        earlier, boards, unit = boards, [], skirmish.units[answer.unit]
        for chance, board in earlier:
            if (path := reactions.way_back(board, answer, mover)) is None:
                boards.append((chance, board))
                continue
            gone, stayed, passes = board.copy(), board.copy(), reactions.chance_to_pass(unit)
            gone.change(unit.id, at=path[-1])
            stayed.units[unit.id] = _failed(unit)
            boards += [(chance * passes, gone), (chance * (1 - passes), stayed)]
    return boards


def _attacked(skirmish: Skirmish, ending: Ending, answer: Answer | None) -> list[Ending]:
    mover, unit = ending.mover, ending.unit

    def losses(attack: Attack, striker: Unit, struck: Unit, cover: int = 0) -> Losses:
        return _losses(combat.blows_on(skirmish, attack, striker, struck, cover), struck.health)

    attack = combat.attack_between(mover, unit)
    plain = ending._replace(on_unit=losses(attack, mover, unit))
    if attack is not Attack.SHOOTING:
        return [plain._replace(on_mover=losses(attack, unit, mover))]
    if answer is None or answer.reaction not in reactions.TO_SHOTS:
        return [plain]
    passes = ending.chance * reactions.chance_to_pass(unit)
    found = [plain._replace(chance=ending.chance - passes, unit=_failed(unit))]
    if answer.reaction is Reaction.TAKE_COVER:
        covered = losses(attack, mover, unit, skirmish.rules.taking_cover)
        return [*found, plain._replace(chance=passes, on_unit=covered)]
    for lost, chance in enumerate(plain.on_unit[: mover.models * mover.profile.shots + 1]):
        survivors = replace(unit, health=unit.health - lost)
        back = losses(Attack.RETURN_FIRE, survivors, mover) if survivors.health else ()
        found.append(Ending(passes * chance, mover, unit, 0, (*[0.0] * lost, 1.0), back))
    return found


def _failed(unit: Unit) -> Unit:
    return replace(unit, status=Status.READY)


@lru_cache(maxsize=4096)
def _losses(blows: combat.Blows, health: int) -> Losses:
    return tuple(map(float, odds.casualties(blows, health)))
