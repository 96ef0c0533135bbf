"""Whole games between computer players, and what they add up to."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from random import Random
from statistics import median
from typing import Any

from msgspec import Struct

from rules.core.game import Action, AnyGame, Closes, Event, Game, Player, Seat, State, View
from rules.core.options import Settings
from rules.core.referee import Cause, Move, Referee
from rules.core.typed.names import look_up


def players(game: Game[State, Action, Event, View]) -> dict[str, Player[View, Action]]:
    """Return the game's computer players by name, and a `random` one unless it has its own."""

    def at_random(view: View, seat: Seat, rng: Random) -> Action:
        return rng.choice(list(game.choices(view, seat)))

    return {"random": at_random, **game.computers}


def read_player(
    game: AnyGame, typed: str, settings: Settings | None = None
) -> tuple[str, Player[Any, Any]]:
    """Read "hard", or "hard:evil" for one that is held to an opening. Return its name too."""
    level, _, choice = typed.partition(":")
    known, openings = players(game), game.openings(settings or {})
    level = look_up(level, {name: name for name in known})
    if not choice:
        return level, known[level]
    choice = look_up(choice, {name: name for name in openings})

    def play(view: Any, seat: Seat, rng: Random) -> Any:
        action = known[level](view, seat, rng)
        return openings[choice] if type(action) is type(openings[choice]) else action

    return f"{level}:{choice}", play


class Summary(Struct, frozen=True):
    """What is counted of one game."""

    seating: tuple[int, ...]
    winners: tuple[Seat, ...]
    rounds: int
    waits: tuple[int, ...]
    """By seat, how often the game was handed to it. Forced and delegated moves do not count."""
    orders: tuple[tuple[int, ...], ...]
    """By seat, how many orders it gave by hand in each of its turns."""
    milestones: frozenset[str]


class Match(Struct, frozen=True):
    """One finished game."""

    seating: tuple[int, ...]
    """For each seat, its player's place in the line-up."""
    moves: tuple[Move[Any, Any, Any], ...]
    winners: tuple[Seat, ...]

    def summary(self, game: AnyGame) -> Summary:
        deciders = [move.seat for move in self.moves if move.cause is Cause.COMPUTER]
        handed = [other for one, other in pairwise(deciders) if one != other]
        events = [event for move in self.moves for event in move.events]
        turns, seats = list(self._turns(game)), range(len(self.seating))
        return Summary(
            self.seating,
            self.winners,
            rounds=sum(move.closes is Closes.ROUND for move in self.moves),
            waits=tuple(map(handed.count, seats)),
            orders=tuple(tuple(count for s, count in turns if s == seat) for seat in seats),
            milestones=frozenset(game.study.milestones(events, self.moves[-1].position.state)),
        )

    def _turns(self, game: AnyGame) -> Iterator[tuple[Seat, int]]:
        """Yield each turn's seat and orders. Several seats may be in mid-turn at once."""
        pending = pairwise(game.pending(move.position.state) for move in self.moves)
        given: Counter[Seat] = Counter()
        for move, (before, after) in zip(self.moves[1:], pending, strict=True):
            was_up, is_up = ({d.seat for d in ds if not d.interlude} for ds in (before, after))
            ends = isinstance(move.action, game.study.endings)
            if move.seat in was_up and not isinstance(move.action, game.study.set_up):
                given[move.seat] += move.cause is Cause.COMPUTER and not ends
            over = {move.seat} if ends and move.seat in was_up else set()
            if move.closes is Closes.ROUND:
                over = set(given)
            elif move.closes and not any(decision.interlude for decision in (*before, *after)):
                over = set(given) - (was_up & is_up - {move.seat})
            yield from [(seat, given.pop(seat)) for seat in list(given) if seat in over]
        yield from given.items()


class Tally(Struct, frozen=True):
    games: int
    wins_by_player: list[int]
    wins_by_seat: list[int]
    draws: int
    median_rounds: float
    median_waits: float
    median_waits_by_seat: list[float]
    median_waits_by_player: list[float]
    median_orders_by_player: list[float]
    """Over all of a player's turns in all games."""
    milestones: dict[str, int]
    """In how many games each came about."""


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


def tally(summaries: Iterable[Summary], seats: int) -> Tally:
    games = list(summaries)
    winners = [(game, seat) for game in games for seat in game.winners]
    sittings = [[(game, game.seating.index(place)) for game in games] for place in range(seats)]
    return Tally(
        games=len(games),
        wins_by_player=[sum(g.seating[s] == place for g, s in winners) for place in range(seats)],
        wins_by_seat=[sum(s == seat for _, s in winners) for seat in range(seats)],
        draws=sum(not game.winners for game in games),
        median_rounds=median(game.rounds for game in games),
        median_waits=median(sum(game.waits) for game in games),
        median_waits_by_seat=[median(game.waits[s] for game in games) for s in range(seats)],
        median_waits_by_player=[median(g.waits[s] for g, s in each) for each in sittings],
        median_orders_by_player=[
            median([count for g, s in each for count in g.orders[s]] or [0]) for each in sittings
        ],
        milestones=dict(sorted(Counter(m for game in games for m in game.milestones).items())),
    )
