"""The three scenarios' scores."""

from collections.abc import Iterable, Sequence

from rules.antares.model import hexes
from rules.antares.model.battlefield import Battlefield, Scenario
from rules.antares.model.hexes import Hex
from rules.antares.model.state import SEATS, Phase, Skirmish, Status, Unit
from rules.core.game import Seat

HOLDING_RANGE = 3


def beside(at: Hex, objective: Iterable[Hex]) -> bool:
    """Return whether a hex is near enough to hold an objective from."""
    return any(hexes.inches(at, spot) <= HOLDING_RANGE for spot in objective)


def at_objective(battlefield: Battlefield, at: Hex) -> bool:
    return beside(at, (spot for objective in battlefield.objectives for spot in objective))


def claims(unit: Unit, objective: Iterable[Hex]) -> bool:
    return not unit.shaken and beside(unit.at, objective)


def holder(skirmish: Skirmish, objective: Sequence[Hex]) -> Seat | None:
    """Return the only side with an active or ready unit near an objective, if there is one."""
    sides = {unit.seat for unit in skirmish.units.values() if claims(unit, objective)}
    return sides.pop() if len(sides) == 1 else None


def objective_points(skirmish: Skirmish, *, final: bool) -> int:
    """Return what each objective scores at the end of a game turn."""
    if skirmish.scenario is Scenario.RELAYS:
        return skirmish.rules.relay_points
    return skirmish.rules.centre_points if final else 0


def scores_this_game_turn(skirmish: Skirmish) -> bool:
    """Whether objectives will score as this game turn ends, unless a rout ends the game sooner."""
    return objective_points(skirmish, final=skirmish.game_turn == skirmish.game_turns) > 0


def score_objectives(skirmish: Skirmish, *, final: bool) -> None:
    worth = objective_points(skirmish, final=final)
    holders = [holder(skirmish, objective) for objective in skirmish.battlefield.objectives]
    north, south = (
        skirmish.held[seat] + worth * holders.count(seat) + final * for_unplayed(skirmish, seat)
        for seat in SEATS
    )
    skirmish.held = north, south


def for_unplayed(skirmish: Skirmish, seat: Seat) -> int:
    """Return what a side scores for the game turns that are left, if Relays ends now."""
    if skirmish.scenario is not Scenario.RELAYS or not unbroken(skirmish, seat):
        return 0
    rules = skirmish.rules
    return (skirmish.game_turns - skirmish.game_turn) * rules.unplayed_relays * rules.relay_points


def unbroken(skirmish: Skirmish, seat: Seat) -> list[Unit]:
    return [unit for unit in skirmish.side(seat) if unit.status is not Status.BROKEN]


def scores(skirmish: Skirmish) -> tuple[int, int]:
    north, south = (skirmish.held[seat] + _for_units(skirmish, seat) for seat in SEATS)
    return north, south


def _for_units(skirmish: Skirmish, seat: Seat) -> int:
    over, enemy = skirmish.phase is Phase.OVER, 1 - seat
    lost = [unit for unit in skirmish.destroyed if unit.seat == enemy]
    if skirmish.scenario is Scenario.MEETING:
        broken = [unit for unit in skirmish.side(enemy) if over and unit.status is Status.BROKEN]
        return _points([*lost, *broken])
    if skirmish.attacker is None:
        return 0
    # With no defender left to stop them, the attacker's unbroken units are as good as through.
    unopposed = over and not unbroken(skirmish, 1 - skirmish.attacker)
    through = unbroken(skirmish, skirmish.attacker) if unopposed else []
    if seat == skirmish.attacker:
        return _points([*skirmish.escaped, *through])
    stopped = [*lost, *(u for u in skirmish.side(enemy) if over and u not in through)]
    return _points(stopped) + shortfall(skirmish)


def shortfall(skirmish: Skirmish) -> int:
    """Return what a defender scores for facing a cheaper force, once that is no secret."""
    if skirmish.attacker is None or not all(skirmish.deployed):
        return 0
    everybody = skirmish.everybody()
    attacking = _points(unit for unit in everybody if unit.seat == skirmish.attacker)
    defending, rules = _points(everybody) - attacking, skirmish.rules
    return rules.shortfall_points * max(0, defending - attacking - rules.shortfall_allowed)


def _points(units: Iterable[Unit]) -> int:
    return sum(unit.profile.points for unit in units)
