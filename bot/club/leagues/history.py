"""What pairing needs to know of the rounds so far."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations

from storage.club.seasons import Season

Group = tuple[int, ...]
"""The players of one game. One alone has a bye."""


class History:
    def __init__(self, season: Season) -> None:
        players = range(len(season.entrants))
        self.meetings = [[0] * len(players) for _ in players]
        self.byes = Counter(player for player in players if season.entrants[player].late)
        """A latecomer has sat out already, and so is among the last to get one."""
        self.seats: list[list[int]] = [[] for _ in players]
        """By player: their seat in each of their games."""
        for match in season.matches:
            if match.is_bye:
                self.byes[match.players[0]] += 1
                continue
            for player, opponent in permutations(match.players, 2):
                self.meetings[player][opponent] += 1
            for seat, player in enumerate(match.players):
                self.seats[player].append(seat)

    def lean(self, player: int) -> int:
        """Return how many more times a player has had the first seat than the second."""
        return self.seats[player].count(0) - self.seats[player].count(1)

    def seated(self, group: Sequence[int]) -> Group:
        """Give each the seat that they have had least, and if it is all one, not their last."""

        def staleness(order: Group) -> tuple[int, int]:
            had = [self.seats[player] for player in order]
            return (
                sum(seats.count(seat) for seat, seats in enumerate(had)),
                sum(seats[-1:] == [seat] for seat, seats in enumerate(had)),
            )

        return min(permutations(group), key=staleness)
