"""The events that a game turns on: a deity's death, a capture, a betrayal, a realm's fall."""

from collections.abc import Iterable, Iterator, Sequence

from render.artist import TurningPoint
from render.language.words import tr
from rules.core.text.phrases import (
    listed,
)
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
        deity, place = kind.label, view.world.grid.name(tile)
        if owner is None:
            yield tr("{deity} slain at {place}", deity=deity, place=place)
        else:
            player = names[owner]
            yield tr(
                "{player}'s {deity} is slain at {place}", player=player, deity=deity, place=place
            )


def slain_deities(view: WorldView, fact: Fact) -> list[tuple[int | None, Kind, Tile]]:
    """Return each slain deity with its owner, if the fact tells that, and the place."""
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
            yield TurningPoint(tr("{player}'s realm falls", player=names[seat]), SKULL, 40)
        case events.CityChanged(CityChange.TAKEN, owner, _, city, citizens):
            text = tr("{player} takes {city}", player=names[owner], city=city)
            yield TurningPoint(text, GATE, 20 + min(9, citizens))
        case events.Won(victory, winners) if victory is not Victory.CONCESSION:
            players = listed(names[seat] for seat in winners)
            text = tr("{victory} for {players}", victory=victory.label, players=players)
            yield TurningPoint(text, CROWN, 50)
        case events.ClaimFell(claim):
            player, aim = names[claim.seat], claim.victory.label
            text = tr("{player}'s {victory} is stopped", player=player, victory=aim)
            yield TurningPoint(text, CROWN, 35)
        case events.PactBroken(pact) if pact.broken_by is not None:
            traitor, victim = names[pact.broken_by], names[pact.other(pact.broken_by)]
            text = tr("{traitor} betrays {victim}", traitor=traitor, victim=victim)
            yield TurningPoint(text, "gladius", 32)
        case events.AbilityUsed(ability, _, int(owner)):
            if headline := CHOSEN[ability].headline(names[owner]):
                yield TurningPoint(str(headline), "angel-wings", 10)
