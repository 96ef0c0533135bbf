"""The events that a skirmish turns on: units that are destroyed or get through."""

from collections.abc import Iterable, Sequence

from render.artist import TurningPoint
from render.language.words import tr
from rules.antares.model import events
from rules.antares.model.events import AntaresEvent, Volley
from rules.antares.model.hexes import OFF_FIELD
from rules.antares.model.state import Skirmish

_SKULL = "skull-crossed-bones"
_THROUGH = 100


def turning_points(
    skirmish: Skirmish, told: Iterable[AntaresEvent], names: Sequence[str]
) -> list[TurningPoint]:
    """Return each unit's end or escape. The loss of a dearer unit weighs more."""
    worth = {unit.id: unit.profile.points for unit in skirmish.destroyed}
    points = []
    for event in told:
        match event:
            case Volley(unit=unit, target=target, destroyed=True):
                text = tr(
                    "{player}'s {unit} destroys {target}",
                    player=names[unit.seat],
                    unit=unit.label,
                    target=target.label,
                )
                points.append(TurningPoint(text, _SKULL, worth.get(target.letter, 0)))
            case events.Checked(unit, after=None):
                text = tr(
                    "{player}'s {unit} is destroyed", player=names[unit.seat], unit=unit.label
                )
                points.append(TurningPoint(text, _SKULL, worth.get(unit.letter, 0)))
            case events.Acted(unit, path=(*_, end)) if end == OFF_FIELD:
                text = tr(
                    "{player}'s {unit} gets through", player=names[unit.seat], unit=unit.label
                )
                points.append(TurningPoint(text, "laurel-crown", _THROUGH))
    return points
