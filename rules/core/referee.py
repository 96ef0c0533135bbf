"""Plays a game on from one person's move to the next decision that needs a person."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from enum import StrEnum
from itertools import chain, islice
from random import Random
from typing import Any, Generic

from msgspec import Struct

from rules.core.dice import CommittedDice, Roll, keyed_number
from rules.core.game import Action, Closes, Decision, Event, Game, Player, Seat, State, Step, View
from rules.core.options import Settings
from rules.core.refusal import Reason, Refusal
from rules.core.text.phrases import phrase_n


class Cause(StrEnum):
    """Why a move was made."""

    SET_UP = "set-up"
    PLAYER = "player"
    COMPUTER = "computer"
    DELEGATED = "delegated"
    FORCED = "forced"
    PLANNED = "planned"
    RESIGNATION = "resignation"
    UNDO = "undo"
    """An undo's action is the number of the first move that it takes back."""


class Position(Struct, Generic[State], frozen=True):
    """All that is needed, beside the seed, to play on."""

    state: State
    moves: int
    rolled: int


class Move(Struct, Generic[State, Action, Event], frozen=True):
    """One entry of a game's log, with the position that it led to."""

    cause: Cause
    seat: Seat | None
    action: Action | None
    events: tuple[Event, ...]
    rolls: tuple[Roll, ...]
    closes: Closes
    position: Position[State]


def check_seats(allowed: range, seats: int) -> None:
    """Raise a `Refusal` unless a game can be played by this many."""
    if seats in allowed:
        return
    least, most = allowed[0], allowed[-1]
    if least == most:
        message = phrase_n(
            "This game needs {count} player, not {seats}.",
            "This game needs {count} players, not {seats}.",
            most,
            seats=seats,
        )
    else:
        message = phrase_n(
            "This game needs {least} to {count} player, not {seats}.",
            "This game needs {least} to {count} players, not {seats}.",
            most,
            least=least,
            seats=seats,
        )
    raise Refusal(Reason.BAD_SEAT_COUNT, message)


def still_late(
    late: Collection[Seat],
    move: Move[Any, Any, Any],
    before: Collection[Decision],
    after: Collection[Decision],
) -> set[Seat]:
    """Return the late seats whose turn a move has not ended, given what was and is pending."""
    if move.closes is Closes.ROUND:
        return set()
    in_battle = any(decision.interlude for decision in (*before, *after))
    done = move.seat if move.closes and not in_battle else None
    return {decision.seat for decision in after if decision.seat in late} - {done}


class Referee(Generic[State, Action, Event, View]):
    """Each method yields the move asked for, then every forced, planned and computer move after it.

    One that does not think stops at the computer's first choice. Another can `resume` from there,
    in any number of steps, and the game is the same.
    """

    def __init__(
        self,
        game: Game[State, Action, Event, View],
        seed: str,
        computers: Mapping[Seat, Player[View, Action]],
        *,
        thinks: bool = True,
        stand_in: Player[View, Action] | None = None,
        finishes: Collection[Seat] = (),
    ) -> None:
        """`stand_in` decides for a person who is late or has delegated. By default it is normal.

        It also `finishes` the battles of those seats, until the round ends.
        """
        self._finishes = finishes
        self._stand_in = stand_in or game.computers["normal"]
        self._thinks = thinks
        self._game = game
        self._seed = seed
        self._computers = computers

    def begin(
        self, settings: Settings, seats: int, openings: Iterable[tuple[Seat, Action]] = ()
    ) -> Iterator[Move[State, Action, Event]]:
        """`openings` are choices of the set-up that are made for their seats."""
        check_seats(self._game.seats(settings), seats)
        dice = CommittedDice(self._seed)
        step = self._game.set_up(settings, seats, dice)
        opening: Move[State, Action, Event] = _move(Cause.SET_UP, None, None, step, dice, 0)
        return chain([opening], self.reseat(opening.position, self._computers, openings))

    def reseat(
        self,
        position: Position[State],
        seats: Collection[Seat],
        openings: Iterable[tuple[Seat, Action]] = (),
    ) -> Iterator[Move[State, Action, Event]]:
        """Give seats the standing orders that suit their new owners, and play on."""
        for seat in seats:
            for preset in self._game.presets(position.state, computer=seat in self._computers):
                move = self._apply(position, Cause.DELEGATED, seat, preset)
                yield move
                position = move.position
        for seat, action in openings:
            move = self._apply(position, Cause.DELEGATED, seat, action)
            yield move
            position = move.position
        yield from self.resume(position)

    def play(
        self, position: Position[State], seat: Seat, action: Action
    ) -> Iterator[Move[State, Action, Event]]:
        return self._carry_on(self._apply(position, Cause.PLAYER, seat, action))

    def resign(self, position: Position[State], seat: Seat) -> Iterator[Move[State, Action, Event]]:
        dice = CommittedDice(self._seed, position.rolled)
        step = self._game.resign(position.state, seat, dice)
        return self._carry_on(_move(Cause.RESIGNATION, seat, None, step, dice, position.moves))

    def resume(self, position: Position[State]) -> Iterator[Move[State, Action, Event]]:
        """Play on after a seat has gone to the computer. There may be nothing to play."""
        return self._carry_on(self._unasked_move(position))

    def undo(
        self,
        position: Position[State],
        seat: Seat | None,
        target: int,
        earlier: State,
        standing: Iterable[tuple[Cause, Seat, Action]] = (),
    ) -> Iterator[Move[State, Any, Event]]:
        """Put back an earlier state, and the standing orders that have been given since.

        The dice go on from where they were, so they are fresh.
        """
        position = Position(earlier, position.moves + 1, position.rolled)
        yield Move[State, Any, Event](Cause.UNDO, seat, target, (), (), Closes.NOTHING, position)
        for cause, giver, order in standing:
            # It may be about a unit that is not there yet.
            with suppress(Refusal):
                move = self._apply(position, cause, giver, order)
                yield move
                position = move.position
        yield from self.resume(position)

    def stand_in(
        self, position: Position[State], seats: Collection[Seat]
    ) -> Iterator[Move[State, Action, Event]]:
        """Have the computer make the one turn that each of these seats is being waited for."""
        late = set(seats)
        while move := self._unasked_move(position, late):
            yield move
            before, after = (self._game.pending(p.state) for p in (position, move.position))
            late, position = still_late(late, move, before, after), move.position

    def awaits_computer(self, pending: Iterable[Decision], late: Collection[Seat] = ()) -> bool:
        return any(self._computer_for(decision, late) for decision in pending)

    def _computer_for(
        self, decision: Decision, late: Collection[Seat]
    ) -> Player[View, Action] | None:
        finishing = decision.interlude and decision.seat in self._finishes
        stands_in = decision.delegated or finishing or decision.seat in late
        return self._computers.get(decision.seat, self._stand_in if stands_in else None)

    def _carry_on(
        self, move: Move[State, Action, Event] | None
    ) -> Iterator[Move[State, Action, Event]]:
        while move is not None:
            yield move
            move = self._unasked_move(move.position)

    def _unasked_move(
        self, position: Position[State], late: Collection[Seat] = ()
    ) -> Move[State, Action, Event] | None:
        for decision in self._game.pending(position.state):
            seat, computer = decision.seat, self._computer_for(decision, late)
            if computer and not self._thinks:
                return None
            if not decision.delegated and (planned := self._game.planned(position.state, seat)):
                return self._apply(position, Cause.PLANNED, seat, planned)
            if decision.secret and not computer:
                continue
            view = self._game.view(position.state, seat)
            if not decision.secret and (computer or self._game.may_force(position.state, seat)):
                choices = list(islice(self._game.choices(view, seat), 2))
                if len(choices) == 1:
                    return self._apply(position, Cause.FORCED, seat, choices[0])
            if computer:
                cause = Cause.DELEGATED if decision.delegated else Cause.COMPUTER
                rng = Random(keyed_number(self._seed, f"computer:{position.moves}"))
                return self._apply(position, cause, seat, computer(view, seat, rng))
        return None

    def _apply(
        self, position: Position[State], cause: Cause, seat: Seat, action: Action
    ) -> Move[State, Action, Event]:
        dice = CommittedDice(self._seed, position.rolled)
        step = self._game.apply(position.state, seat, action, dice)
        if step.closes is Closes.ROUND:
            self._finishes = ()
        return _move(cause, seat, action, step, dice, position.moves)


def _move(
    cause: Cause,
    seat: Seat | None,
    action: Action | None,
    step: Step[State, Event],
    dice: CommittedDice,
    earlier_moves: int,
) -> Move[State, Action, Event]:
    position = Position(step.state, earlier_moves + 1, dice.rolled)
    return Move(cause, seat, action, step.events, tuple(dice.rolls), step.closes, position)
