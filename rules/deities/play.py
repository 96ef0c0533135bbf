"""One action being played out: a working copy of the world, the dice, and the news so far."""

from collections.abc import Callable

from rules.core.dice import Dice
from rules.core.game import Closes, Seat, Step
from rules.deities.events import EVERYBODY, PUBLIC, Fact, News
from rules.deities.world.grid import Tile
from rules.deities.world.sight import Eyes, all_eyes, look_around
from rules.deities.world.state import Owner, World


class Play:
    def __init__(self, world: World, dice: Dice) -> None:
        self.world = world.copy()
        self.dice = dice
        self._news: list[News] = []

    def finish(self, closes: Closes = Closes.NOTHING) -> Step[World, News]:
        look_around(self.world)
        over = self.world.winners is not None
        return Step(self.world, tuple(self._news), Closes.ROUND if over else closes)

    def chance(self, percent: int) -> bool:
        return self.dice.roll(100) <= percent

    def tell_all(self, fact: Fact) -> None:
        self._news.append(News(fact, EVERYBODY))

    def tell_seat(self, seat: Seat, fact: Fact) -> None:
        self._news.append(News(fact, 1 << seat))

    def tell_at(self, tile: Tile, fact: Fact, *concerned: Owner) -> None:
        """Tell whoever sees the tile, and the teams of those concerned."""
        teams = {self.world.teams[owner] for owner in concerned}
        self.tell_each(lambda eyes: fact if eyes.team in teams or eyes.sees(tile) else None)

    def tell_each(self, version: Callable[[Eyes], Fact | None]) -> None:
        """Tell each team, and the public, as much as it could see."""
        audiences: dict[Fact, int] = {}
        teams = self.world.teams[: len(self.world.civs)]
        for eyes in all_eyes(self.world):
            if (fact := version(eyes)) is not None:
                seats = sum([1 << seat for seat, team in enumerate(teams) if team == eyes.team])
                audiences[fact] = audiences.get(fact, 0) | (seats or PUBLIC)
        self._news += [News(fact, audience) for fact, audience in audiences.items()]
