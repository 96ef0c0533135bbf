"""The events that a duel turns on: units that are destroyed, and bouts that are won."""

from collections.abc import Iterable, Sequence

from render.artist import TurningPoint
from render.language.words import tr
from rules.core.text.phrases import named
from rules.siege.battle.events import BattleWon, Wounded
from rules.siege.duel.state import DuelEvent, DuelView

_BOUT = 100


def turning_points(
    duel: DuelView, events: Iterable[DuelEvent], names: Sequence[str]
) -> list[TurningPoint]:
    """Return each lost unit, weighed by its points, and each bout of several."""
    points = []
    for event in events:
        if isinstance(event, Wounded) and event.destroyed and duel.battle is not None:
            profile = duel.battle.sides[event.side].units[event.unit].profile
            text = tr(
                "{player} loses a unit: {unit}", player=names[event.side], unit=named(profile.name)
            )
            points.append(
                TurningPoint(text, "skull-crossed-bones", duel.rules.units[profile.id].points)
            )
        elif isinstance(event, BattleWon) and duel.bouts > 1:
            text = tr("{player} takes bout {bout}", player=names[event.side], bout=duel.bout)
            points.append(TurningPoint(text, "laurel-crown", _BOUT))
    return points
