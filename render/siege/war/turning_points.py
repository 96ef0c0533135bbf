"""The events that a war turns on: a nest's destruction and a stronghold's capture."""

from collections.abc import Iterable, Sequence

from render.artist import TurningPoint
from render.language.words import tr
from rules.siege.war.events import NestDestroyed, StrongholdTaken, WarEvent
from rules.siege.war.state import War


def turning_points(war: War, told: Iterable[WarEvent], names: Sequence[str]) -> list[TurningPoint]:
    name, points = war.board.grid.name, []
    for event in told:
        match event:
            case NestDestroyed(at):
                text = tr("The nest on {hex} is destroyed", hex=name(at))
                points.append(TurningPoint(text, "egg-clutch", 1))
            case StrongholdTaken(at, seat):
                text = tr(
                    "{player} takes the stronghold on {hex}", player=names[seat], hex=name(at)
                )
                points.append(TurningPoint(text, "medieval-gate", 1))
    return points
