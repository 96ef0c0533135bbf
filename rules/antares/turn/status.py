"""Combat status: the test after harm, and the check at the start of a game turn."""

from rules.antares.model import hexes
from rules.antares.model.events import Checked, StatusTested, who
from rules.antares.model.ruleset import AntaresRuleset
from rules.antares.model.state import CLOSE, Skirmish, Status, Unit
from rules.antares.turn.play import Play


def command(rules: AntaresRuleset, unit: Unit) -> int:
    return unit.profile.command - rules.command_a_model * (unit.profile.models - unit.models)


def dropped(unit: Unit) -> Status:
    """Return one status down. A unit that has taken no damage never drops below ready."""
    floor = Status.BROKEN if unit.health < unit.profile.health else Status.READY
    return Status(max(unit.status, min(floor, unit.status + 1)))


def _drop(skirmish: Skirmish, unit: Unit) -> Unit:
    status = dropped(unit)
    supporting = unit.supporting and status < Status.EXHAUSTED
    return skirmish.change(unit.id, status=status, supporting=supporting)


def take_test(play: Play, letter: str, penalty: int = 0) -> None:
    """Test a unit that was shot at or took casualties, unless failing could change nothing."""
    unit = play.skirmish.units.get(letter)
    if unit is not None and dropped(unit) != unit.status:
        test = play.test(command(play.skirmish.rules, unit) - penalty)
        unit = unit if test.passes else _drop(play.skirmish, unit)
        play.events.append(StatusTested(who(unit), test, unit.status))


def under_threat(skirmish: Skirmish, unit: Unit) -> bool:
    return any(hexes.inches(unit.at, enemy.at) <= CLOSE for enemy in skirmish.enemies(unit))


def check_all(play: Play) -> None:
    """Have all shaken units check at once, so one that is destroyed still threatens the others."""
    skirmish = play.skirmish
    shaken = [(u, under_threat(skirmish, u)) for u in skirmish.units.values() if u.shaken]
    for unit, threatened in shaken:
        test = play.test(command(play.skirmish.rules, unit))
        after = _after_check(unit, passed=bool(test.passes), threatened=threatened)
        play.events.append(Checked(who(unit), test, unit.status, after))
        if after is None:
            skirmish.destroy(unit.id)
        else:
            skirmish.change(unit.id, status=after, regrouping=False)


def _after_check(unit: Unit, *, passed: bool, threatened: bool) -> Status | None:
    if unit.status is Status.BROKEN:
        return None if not passed else Status.EXHAUSTED if unit.regrouping else Status.BROKEN
    if threatened:
        return Status.EXHAUSTED if passed else Status.BROKEN
    return Status.READY if passed else Status.EXHAUSTED
