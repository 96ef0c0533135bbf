"""A battle's events gathered into attacks, each with what followed from it."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.core.text.phrases import Labelled, phrase_c
from rules.siege.battle.events import (
    Attacked,
    Blows,
    Doubled,
    Healed,
    Rerolled,
    Snatched,
    Tangled,
    Wounded,
)
from rules.siege.battle.state import Battle

Effect = Wounded | Healed | Doubled | Snatched | Tangled | Rerolled


class Harm(Labelled):
    """What an attack has done to its target."""

    MISS = "miss", phrase_c("on an attack's arrow", "miss")
    WOUND = "wound", phrase_c("on an attack's arrow", "wound")
    KILL = "kill", phrase_c("on an attack's arrow", "kill")


class Strike(NamedTuple):
    attack: Attacked
    effects: list[Effect]

    @property
    def wounds(self) -> list[Wounded]:
        return [effect for effect in self.effects if isinstance(effect, Wounded)]

    def is_armed(self, battle: Battle) -> bool:
        """An unarmed unit only takes its die."""
        return battle.sides[self.attack.side].units[self.attack.unit].profile.armed

    @property
    def result(self) -> Harm:
        wounds = [wound for wound in self.wounds if wound.unit == self.attack.target]
        return Harm.MISS if not wounds else Harm.KILL if wounds[-1].destroyed else Harm.WOUND


def strikes(events: Iterable[object]) -> list[Strike]:
    found: list[Strike] = []
    for event in events:
        if isinstance(event, Attacked):
            found.append(Strike(event, []))
        elif isinstance(event, Effect) and found:
            found[-1].effects.append(event)
    return found


def strikes_in(battle: Battle, events: Iterable[object], opening: type) -> list[Strike]:
    """Find a battle's strikes among a larger game's events, where `opening` begins each battle."""
    own: list[object] = []
    for event in events:
        if isinstance(event, opening):
            own = []
        elif isinstance(event, Blows) and event.mark == battle.mark:
            own += event.events
    return strikes(own)
