"""The one protocol that every game speaks.

A computer player keeps nothing between two calls, and counts positions, never time. So a restart
changes no game, and a hint is the same call. Every level may improve in any release, since a replay
reads the computer's moves from the log.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from enum import IntEnum
from random import Random
from types import UnionType
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from msgspec import Struct

from rules.core.codec import Codec
from rules.core.dice import Dice
from rules.core.judgement import Judgement
from rules.core.luck import Trial
from rules.core.maps import MapReason, Maps
from rules.core.missions import Mission
from rules.core.odds import Casualties, Circumstance, Odds, Progress
from rules.core.options import Option, Settings, Variant
from rules.core.packs.mistakes import PackReason
from rules.core.packs.reading import Packs
from rules.core.prices.market import Market, PriceReason
from rules.core.refusal import Reason, Refusal
from rules.core.rounds import Round
from rules.core.rulebook import Rulebook
from rules.core.text.phrases import Words, phrase

State = TypeVar("State")
Action = TypeVar("Action")
Event = TypeVar("Event")
View = TypeVar("View")

Seat = int
"""A place at the table, counted from 0. The rules never learn who sits there."""

Player = Callable[[View, Seat, Random], Action]
"""A computer player. It gets its seat's view and a generator of its own, and nothing else."""

LEVELS = ("easy", "normal", "hard")


class Decision(Struct, frozen=True):
    """Something that the game is waiting for one seat to decide."""

    seat: Seat
    kind: str
    """Stays the same for as long as the decision is open, whatever other seats do."""
    secret: bool = False
    """Whether the choices are hidden, so that skipping a forced one would betray them."""
    delegated: bool = False
    """Whether the seat's player has left it to the computer."""
    interlude: bool = False
    """Whether it lies within a battle of a larger game, and so is not the seat's turn."""


class Closes(IntEnum):
    """The largest part of the game that a step has completed."""

    NOTHING = 0
    TURN = 1
    """Worth a post, which the turns that follow at once may share."""
    BATTLE = 2
    """Worth a post of its own, because the next step sweeps the position away."""
    ROUND = 3
    """Worth a post of its own, and everybody's decisions are new."""


class Step(Struct, Generic[State, Event], frozen=True):
    state: State
    events: tuple[Event, ...]
    closes: Closes = Closes.NOTHING


class Outcome(Struct, frozen=True):
    winners: tuple[Seat, ...]
    """Several for a team, and none for a draw."""


class Study(NamedTuple):
    openings: Mapping[str, Any]
    """By name, the choices at the set-up to which a player can be held, such as a force."""
    milestones: Callable[[Sequence[Any], Any], Iterable[str]]
    """Given all events and the last state, names what is worth counting in a game."""
    set_up: type | UnionType | tuple[()] = ()
    """The actions that come before the first turn."""
    endings: type | UnionType | tuple[()] = ()
    """The actions that only end a turn, and so are not counted as orders."""
    market: "Callable[[AnyGame, Settings], Market] | None" = None
    """Given the game and its settings, the units to price and the battles to price them by."""


class Game(Protocol[State, Action, Event, View]):
    """A game's rules. States are immutable, and every method is a pure function.

    Whose move it is follows from `pending` alone. So a secret set-up is several decisions at
    once, an interrupt is a state that waits for the other seat, and a battle inside a larger
    game is a field of that game's state, whose decisions it passes on.

    A game inherits from this for the defaults. Nothing that guards a secret has one.
    """

    id: str
    title: Words
    pitch: Words
    designer: str
    edition: int = 1
    """The edition of a game that starts now. A change that could alter a replay needs a new one."""
    options: tuple[Option, ...] = ()
    variants: tuple[Variant, ...] = ()
    rulebook: Rulebook
    """The rules of the newest edition."""
    codec: Codec[State, Action, Event]
    computers: Mapping[str, Player[View, Action]]
    """One for each of `LEVELS`, and any others that self-play needs."""
    rivals: Mapping[str, Words] = {}
    """By a tag of small letters, what its computers are called. Without any, they are numbered."""
    study: Study = Study({}, lambda events, state: ())
    maps: Maps | None = None
    """`None` unless players can bring their own."""
    packs: Packs[Any] | None = None
    """`None` unless it takes house rules."""
    missions: Mapping[str, Mission] = {}
    """By ids that no other game's missions have, in the order in which they are offered."""
    circumstances: tuple[Circumstance, ...] = ()
    rounds_share_posts: bool = False
    """Whether a round leaves its position standing, and so needs no post of its own."""

    def editions(self) -> Collection[int]:
        """Return the editions that can be played on and replayed."""
        return range(1, self.edition + 1)

    def computer(self, level: str, rival: str | None) -> Player[View, Action]:
        """Return the player of a level for one of `rivals`, or for a computer with no name."""
        return self.computers[level]

    def rulebooks(self, settings: Settings) -> Mapping[str, Rulebook]:
        """By game id: the rules of a game with these settings, and of any played inside it."""
        return {self.id: self.rulebook}

    def openings(self, settings: Settings) -> Mapping[str, Any]:
        """Return the study's openings, as a game with these settings has them."""
        return self.study.openings

    def seats(self, settings: Settings) -> range:
        """Return the numbers of players that these settings allow."""

    def roles(self, settings: Settings, seats: int) -> Sequence[Words]:
        """Return what each seat would play, or nothing if the seats are all alike."""
        return ()

    def teams(self, settings: Settings, seats: int) -> Sequence[int]:
        """Return a number for each seat, which is the same for those who begin as allies."""
        return range(seats)

    def set_up(self, settings: Settings, seats: int, dice: Dice) -> Step[State, Event]:
        """Return the opening state, under the edition that the settings name."""

    def pending(self, state: State) -> tuple[Decision, ...]:
        """Return what the game waits for: at most one decision a seat, and none once it is over."""

    def in_play(self, state: State) -> Sequence[Seat]:
        """Return the seats that have neither resigned nor been put out of a running game."""

    def choices(self, view: View, seat: Seat) -> Iterable[Action]:
        """Return the seat's legal actions. Of several that come to the same, one is enough.

        A seat may have choices while nothing is pending for it, such as standing orders.
        """

    def advice(self, view: View, seat: Seat, rng: Random) -> Action:
        """Return the answer to the seat's pending decision that a hint offers."""
        return self.computers["hard"](view, seat, rng)

    def judge(
        self, view: View, seat: Seat, action: Action, sequel: Sequence[Action]
    ) -> Judgement | None:
        """Weigh a move for a review, by the view that its seat had. `None` leaves it unweighed.

        `sequel` is what the seat and its allies went on to choose in that round. It may excuse a
        move as a part of a plan, and must never count against it.
        """
        return None

    def apply(self, state: State, seat: Seat, action: Action, dice: Dice) -> Step[State, Event]:
        """Play an action, or raise a `Refusal` before any die is rolled."""

    def reveals(self, before: State, seat: Seat, action: Action, after: State) -> bool:
        """Whether an action could have taught its seat a secret, which bars taking it back."""

    def is_standing(self, action: Action) -> bool:
        """Whether an action only sets what is to be done for its seat later, and so is no move.

        It bars nobody else's undo, and stays in force when the game is taken back.
        """
        return False

    def planned(self, state: State, seat: Seat) -> Action | None:
        """Return what a seat that is up has told the game to do for it, if anything.

        It is played and logged without asking. It may depend only on what the seat knows.
        """
        return None

    def may_force(self, state: State, seat: Seat) -> bool:
        """Whether a person's only choice is made for them. If not, they keep their undo."""
        return True

    def presets(self, state: State, *, computer: bool) -> Sequence[Action]:
        """Return what is done for a seat's new owner, such as fitting standing orders."""
        return ()

    def resign(self, state: State, seat: Seat, dice: Dice) -> Step[State, Event]:
        """Take a seat out of the game, whoever's move it is."""

    def view(self, state: State, seat: Seat | None) -> View:
        """Return what a seat may know, or with `None` what anybody may."""

    def view_events(self, events: Sequence[Event], seat: Seat | None) -> tuple[Event, ...]:
        """Return events as that seat, or the public, was allowed to witness them."""

    def outcome(self, state: State) -> Outcome | None:
        """Return the result, once there is one."""

    def scores(self, state: State) -> Sequence[int]:
        """Return each seat's score, for a chart once the game is over."""

    def scored_in(self, settings: Settings) -> Words:
        """Return what those scores count, as a chart's heading."""
        return phrase("Points")

    def round_begun(self, event: Event) -> Round | None:
        """Return the round that a public event begins, or goes on with, if the game has rounds."""
        return None

    def luck(self, events: Sequence[Event]) -> Iterable[Trial]:
        """Find the rolls in events, each with the seat whose it was."""

    def odds(
        self,
        attacker: Sequence[str],
        defender: Sequence[str],
        settings: Settings,
        progress: Progress,
    ) -> Odds | Casualties:
        """Weigh up a fight between units given by their typed names.

        `settings` also hold a value for each of the game's `circumstances`.
        """
        raise Refusal(Reason.NOT_NOW, phrase("{game} has no fights to weigh up.", game=self.title))


AnyGame = Game[Any, Any, Any, Any]


def packs_of(game: AnyGame) -> Packs[Any]:
    if game.packs is None:
        raise Refusal(PackReason.NO_PACKS, phrase("{game} takes no packs.", game=game.title))
    return game.packs


def market_of(game: AnyGame, settings: Settings) -> Market:
    if game.study.market is None:
        message = phrase("{game} has no units to price.", game=game.title)
        raise Refusal(PriceReason.NO_PRICES, message)
    return game.study.market(game, settings)


def maps_of(game: AnyGame, settings: Settings) -> Maps:
    if game.maps is not None and game.maps.applies(settings):
        return game.maps
    for variant in game.variants:
        if game.maps is not None and game.maps.applies({**settings, **variant.settings}):
            message = phrase(
                "{game} is not played on a map of your own, but {variant} is.",
                game=game.title,
                variant=variant.title,
            )
            raise Refusal(MapReason.NO_MAPS, message)
    message = phrase("{game} is not played on a map of your own.", game=game.title)
    raise Refusal(MapReason.NO_MAPS, message)
