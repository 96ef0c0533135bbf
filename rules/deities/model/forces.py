"""The two sides of a fight while it lasts."""

from collections.abc import Iterable, Sequence
from itertools import compress
from operator import not_

from rules.deities.model.abilities import Ability
from rules.deities.model.armies import Army, Owner
from rules.deities.model.kinds import FRONT_STYLES, Kind
from rules.deities.model.ruleset import DeitiesRuleset
from rules.deities.model.units import Unit


def in_front(kinds: Sequence[Kind]) -> list[bool]:
    """Return which of some units, given most powerful first, stand in the front row."""
    places = [kind.style in FRONT_STYLES for kind in kinds]
    return places if any(places) else [2 * place < len(kinds) for place in range(len(kinds))]


class Fighter:
    __slots__ = (
        "abilities",
        "army",
        "attack",
        "defense",
        "has_killed",
        "hp",
        "in_front",
        "kind",
        "morale",
        "raised",
        "tries",
        "unit",
    )

    def __init__(self, army: Army, unit: Unit, bonus: int, *, raised: bool = False) -> None:
        self.army = army
        self.unit = unit
        self.kind = kind = unit.kind
        self.abilities = unit.abilities
        self.attack = kind.attack
        self.defense = -(-kind.defense * (100 + bonus) // 100)
        self.hp = unit.hp
        self.morale = unit.morale
        self.raised = raised
        self.has_killed = False
        self.tries: list[tuple[float, bool]] = []
        """The chance of each of its attacks, and whether it won."""
        self.in_front = kind.style in FRONT_STYLES
        """Whether the fighter stood in the front row in the first round."""

    def seniority(self) -> tuple[int, int, int]:
        return -self.kind.power, self.unit.born, self.unit.id


class Force:
    def __init__(
        self,
        rules: DeitiesRuleset,
        members: Iterable[tuple[Army, Unit]],
        bonus: int = 0,
        faith: dict[Owner, int] | None = None,
        room: int = 0,
    ) -> None:
        """`faith` is what each owner may spend, and `room` how many more units could stand."""
        self.rules = rules
        self.bonus = bonus
        self.faith = dict(faith or {})
        self.room = room
        self.fighters = sorted(
            (Fighter(*member, bonus) for member in members), key=Fighter.seniority
        )
        self.casters = [f for f in self.fighters if Ability.PRAY in f.abilities]
        self.miracles: list[tuple[Owner, Ability]] = []
        self.front: list[Fighter] = []
        self.back: list[Fighter] = []
        self._inspirers = [f for f in self.fighters if Ability.MORALE_BONUS in f.abilities]
        self.form_rows()
        for fighter in self.fighters:
            fighter.in_front = fighter in self.front

    @property
    def living(self) -> list[Fighter]:
        return [fighter for fighter in self.fighters if fighter.hp]

    def form_rows(self) -> None:
        living = self.living
        places = in_front([fighter.kind for fighter in living])
        self.front = list(compress(living, places))
        self.back = list(compress(living, map(not_, places)))
        if self._inspirers:
            self._inspire()

    def _inspire(self) -> None:
        """Give +1 morale to each army in which a bearer of Morale Bonus still lives."""
        inspired = [bearer.army for bearer in self._inspirers if bearer.hp]
        for fighter in self.fighters:
            fighter.morale = fighter.unit.morale + any(fighter.army is army for army in inspired)


def members(armies: Iterable[Army]) -> list[tuple[Army, Unit]]:
    return [(army, unit) for army in armies for unit in army.units]
