"""Whole games between computer players, and what they add up to."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from random import Random
from statistics import median
from typing import Any

from msgspec import Struct

from rules.core.game import Action, AnyGame, Closes, Event, Game, Player, Seat, State, View
from rules.core.options import Settings
from rules.core.referee import Cause, Move, Referee


def players(game: Game[State, Action, Event, View]) -> dict[str, Player[View, Action]]:
    """Return the game's computer players by level, and a `random` one unless it has its own."""

    def at_random(view: View, seat: Seat, whim: Random) -> Action:
        return whim.choice(list(game.choices(view, seat)))

    return {"random": at_random, **game.computers}


class Match(Struct, frozen=True):
    """One finished game."""

    seating: tuple[int, ...]
    """For each seat, its player's place in the line-up."""
    moves: tuple[Move[Any, Any, Any], ...]
    winners: tuple[Seat, ...]

    @property
    def rounds(self) -> int:
        return sum(move.closes is Closes.ROUND for move in self.moves)

    @property
    def waits(self) -> int:
        """How often one player handed the game to another. Forced and delegated moves do not."""
        deciders = [move.seat for move in self.moves if move.cause is Cause.COMPUTER]
        return sum(one != other for one, other in pairwise(deciders))


class Tally(Struct, frozen=True):
    games: int
    wins_by_player: list[int]
    wins_by_seat: list[int]
    draws: int
    median_rounds: float
    median_waits: float


def play_match(
    game: AnyGame, settings: Settings, line_up: Sequence[Player[Any, Any]], seed: int, number: int
) -> Match:
    """Play the `number`-th game of a series, in which the players move on one seat each game."""
    seating = tuple((seat + number) % len(line_up) for seat in range(len(line_up)))
    computers = {seat: line_up[place] for seat, place in enumerate(seating)}
    moves = tuple(Referee(game, f"{seed}/{number}", computers).begin(settings, len(line_up)))
    outcome = game.outcome(moves[-1].position.state)
    if outcome is None:
        raise RuntimeError(f"{game.id} waits for nobody, yet has no outcome")
    return Match(seating, moves, outcome.winners)


def tally(matches: Iterable[Match], seats: int) -> Tally:
    by_player, by_seat = [0] * seats, [0] * seats
    rounds, waits, draws = [], [], 0
    for match in matches:
        rounds.append(match.rounds)
        waits.append(match.waits)
        draws += not match.winners
        for seat in match.winners:
            by_seat[seat] += 1
            by_player[match.seating[seat]] += 1
    return Tally(len(rounds), by_player, by_seat, draws, median(rounds), median(waits))
