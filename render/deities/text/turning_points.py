"""The events that a game turns on: a deity's death, a capture, a betrayal, a realm's fall."""

from collections.abc import Iterable, Iterator, Sequence

from render.artist import TurningPoint
from rules.core.text.english import listed
from rules.deities.abilities.records import CHOSEN
from rules.deities.model import events
from rules.deities.model.claims import Victory
from rules.deities.model.events import CityChange, Fact
from rules.deities.model.grid import Tile
from rules.deities.model.kinds import Kind
from rules.deities.world.view import WorldView

SKULL, GATE, CROWN = "skull-crossed-bones", "medieval-gate", "laurel-crown"


def turning_points(
    view: WorldView, facts: Iterable[Fact], names: Sequence[str]
) -> list[TurningPoint]:
    return [point for fact in facts for point in _points(view, fact, names)]


def deaths(view: WorldView, fact: Fact, names: Sequence[str]) -> Iterator[str]:
    for owner, kind, tile in slain_deities(view, fact):
        whose = "The" if owner is None else f"{names[owner]}'s"
        yield f"{whose} {kind.name} is slain at {view.world.grid.name(tile)}"


def slain_deities(view: WorldView, fact: Fact) -> list[tuple[int | None, Kind, Tile]]:
    """Return each with its owner, if the fact tells that, and the place."""
    dead: list[tuple[int | None, Kind, Tile]] = []
    kind = view.world.rules.kind
    match fact:
        case events.Fought(tile=tile):
            fallen = *fact.attackers.fallen, *fact.defenders.fallen
            dead += [(unit.owner, kind(unit.type), tile) for unit in fallen]
        case events.Routed(seat, tile, lost):
            dead += [(seat, kind(unit_type), tile) for unit_type in lost]
        case events.AbilityUsed(tile=tile, killed=killed):
            dead += [(None, kind(unit_type), tile) for unit_type in killed]
    return [death for death in dead if death[1].deity]


def _points(view: WorldView, fact: Fact, names: Sequence[str]) -> Iterator[TurningPoint]:
    for line in deaths(view, fact, names):
        yield TurningPoint(line, SKULL, 30)
    match fact:
        case events.Fell(seat, resigned=False):
            yield TurningPoint(f"{names[seat]}'s realm falls", SKULL, 40)
        case events.CityChanged(CityChange.TAKEN, owner, _, city, citizens):
            yield TurningPoint(f"{names[owner]} takes {city}", GATE, 20 + min(9, citizens))
        case events.Won(victory, winners) if victory is not Victory.CONCESSION:
            who = listed(names[seat] for seat in winners)
            yield TurningPoint(f"{victory.label} for {who}", CROWN, 50)
        case events.ClaimFell(claim):
            yield TurningPoint(f"{names[claim.seat]}'s {claim.victory.label} is stopped", CROWN, 35)
        case events.PactBroken(pact) if pact.broken_by is not None:
            victim = names[pact.other(pact.broken_by)]
            yield TurningPoint(f"{names[pact.broken_by]} betrays {victim}", "gladius", 32)
        case events.AbilityUsed(ability, _, int(owner)):
            if headline := CHOSEN[ability].headline(names[owner]):
                yield TurningPoint(str(headline), "angel-wings", 10)
