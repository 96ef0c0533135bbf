"""One action being played out: a working copy of the world, the dice, and the news so far."""

from collections.abc import Callable

from rules.core.dice import Dice
from rules.core.game import Seat, Step
from rules.core.play import Playing
from rules.deities.model.armies import Owner
from rules.deities.model.events import EVERYBODY, PUBLIC, Fact, News
from rules.deities.model.grid import Tile
from rules.deities.model.state import World
from rules.deities.world.sight import Eyes, all_eyes, look_around


class Play(Playing[World, News]):
    def __init__(self, world: World, dice: Dice) -> None:
        super().__init__(dice)
        self.world = world.copy()

    def finish(self) -> Step[World, News]:
        look_around(self.world)
        return self.step(self.world, over=self.world.winners is not None)

    def chance(self, percent: int) -> bool:
        return self.dice.roll(100) <= percent

    def witnesses(self, tile: Tile, *concerned: Owner, stealthy: bool = False) -> int:
        """Return as an audience whoever sees the tile, and the camps of those concerned."""
        camps = {self.world.camps[owner] for owner in concerned}
        everybody = all_eyes(self.world)
        seeing = (e for e in everybody if e.camp in camps or e.sees(tile, stealthy=stealthy))
        return sum(self._audience(eyes.camp) for eyes in seeing)

    def tell(self, fact: Fact, audience: int) -> None:
        self.events.append(News(fact, audience))

    def tell_all(self, fact: Fact) -> None:
        self.tell(fact, EVERYBODY)

    def tell_seat(self, seat: Seat, fact: Fact) -> None:
        self.tell(fact, 1 << seat)

    def tell_both(self, one: Seat, other: Seat, fact: Fact) -> None:
        self.tell(fact, 1 << one | 1 << other)

    def tell_at(self, tile: Tile, fact: Fact, *concerned: Owner) -> None:
        if audience := self.witnesses(tile, *concerned):
            self.tell(fact, audience)

    def tell_each(self, version: Callable[[Eyes], Fact | None]) -> None:
        """Tell each camp, and the public, as much as it could see."""
        audiences: dict[Fact, int] = {}
        for eyes in all_eyes(self.world):
            if (fact := version(eyes)) is not None:
                audiences[fact] = audiences.get(fact, 0) | self._audience(eyes.camp)
        self.events += [News(fact, audience) for fact, audience in audiences.items()]

    def _audience(self, camp: int | None) -> int:
        camps = self.world.camps[: len(self.world.civs)]
        return sum([1 << seat for seat, other in enumerate(camps) if other == camp]) or PUBLIC
