"""What a component's `custom_id` says. Posted buttons live for ever, so this is a stored format.

    wp:<table>:<verb>[:<step>...]#<place in its message>

The routes below give each verb's steps. Those of the hub and of missions have files of their own.
"""

import re
from enum import StrEnum
from typing import Annotated, ClassVar, NamedTuple, Self

from bot.chat.routes import Path, Route
from rules.core.game import Seat

NO_TABLE = 0
_CUSTOM_ID = re.compile(r"wp:(\d{1,18}):([a-z-]+)((?::[^:#]+)*)#\d+")


class Verb(StrEnum):
    JOIN = "join"
    LEAVE = "leave"
    ADD_COMPUTER = "add-computer"
    REMOVE_COMPUTER = "remove-computer"
    OPTION = "option"
    START = "start"
    TURN = "turn"
    MOVE = "m"
    REPORT = "report"
    STATUS = "status"
    MAP = "map"
    MAP_TEXT = "map-text"
    RULES = "rules"
    RESIGN = "resign"
    ABANDON = "abandon"
    CANCEL = "cancel"
    UNDO = "undo"
    REWIND = "rewind"
    DRAW = "draw"
    HAND_OVER = "hand-over"
    REPLACE = "replace"
    AGREE = "agree"
    DECLINE = "decline"
    PAUSE = "pause"
    RESUME = "resume"
    HISTORY = "history"
    LUCK = "luck"
    RECAP = "recap"
    EXPORT = "export"
    REMATCH = "rematch"
    HINT = "hint"
    DISCARD = "discard"
    FORGET = "forget"
    TUTORIAL = "tutorial"
    LEGEND = "legend"
    ENTER = "enter"
    """Join a lobby from outside its channel."""
    SEATS = "seats"
    FOLLOW = "follow"
    UNFOLLOW = "unfollow"
    DEADLINE = "deadline"
    GIVE_TIME = "give-time"
    START_CLOCK = "start-clock"
    TIME_OFF = "time-off"
    AWARD = "award"
    STRIKE = "strike"
    CLUB = "club"
    HELP = "help"
    HUB = "hub"
    PUZZLE = "puzzle"
    MISSIONS = "missions"
    REVIEW = "review"
    SHARE = "share"


_VERBS = frozenset(Verb)


class VerbRoute(Route):
    """The steps that follow one verb."""

    verb: ClassVar[Verb]


class Address(NamedTuple):
    table: int
    verb: Verb
    steps: Path = ()

    def custom_id(self, place: int) -> str:
        """`place` keeps two components of one message apart when they do the same."""
        return ":".join(["wp", str(self.table), self.verb, *self.steps]) + f"#{place}"

    @classmethod
    def of(cls, table: int, route: VerbRoute) -> Self:
        return cls(table, route.verb, route.path)

    def then(self, *steps: str) -> Self:
        return type(self)(self.table, self.verb, self.steps + steps)

    @classmethod
    def read(cls, custom_id: str) -> Self | None:
        match = _CUSTOM_ID.fullmatch(custom_id)
        if match is None or match[2] not in _VERBS:
            return None
        return cls(int(match[1]), Verb(match[2]), tuple(match[3].split(":")[1:]))


class Sure(Route):
    """The second press, for something that is asked about first."""

    form = "sure"


class OnPanel(VerbRoute):
    """The steps onward are a route of the game's own."""

    verb = Verb.MOVE
    form = "{seat}:{ticket}:*onward"
    seat: Seat
    ticket: int
    onward: tuple[Annotated[str, "[^:]+"], ...] = ()


class HintShown(VerbRoute):
    """Take the hint's action, if it still has that checksum."""

    verb = Verb.HINT
    form = "{ticket}:{checksum}"
    ticket: int
    checksum: int


class AtTicket(VerbRoute):
    """With the ticket, a double click undoes once."""

    verb = Verb.UNDO
    form = "{ticket}"
    ticket: int


class BackTo(VerbRoute):
    verb = Verb.REWIND
    form = "{move}:{moves_made}"
    move: int
    moves_made: int


class Authority(StrEnum):
    PLAYER = "vote"
    MODERATOR = "order"


class SurelyBackTo(VerbRoute):
    verb = Verb.REWIND
    form = "{move}:{moves_made}:{by}"
    move: int
    moves_made: int
    by: Authority


class TurnNumbered(VerbRoute):
    verb = Verb.HISTORY
    form = "{turn}"
    turn: int


class TurnBefore(VerbRoute):
    verb = Verb.HISTORY
    form = "before:{move}"
    move: int


class PostEnding(VerbRoute):
    """The report of a post, which goes by the number of the move after its last."""

    verb = Verb.REPORT
    form = "{end}"
    end: int


class ReportPage(VerbRoute):
    verb = Verb.REPORT
    form = "{end}:{page}"
    end: int
    page: int


class ReviewPage(VerbRoute):
    verb = Verb.REVIEW
    form = "{page}"
    page: int


class TextFrom(VerbRoute):
    verb = Verb.MAP_TEXT
    form = "{page}"
    page: int


class OnProposal(Route):
    """The proposal that an `AGREE` or a `DECLINE` answers."""

    form = "{proposal}"
    proposal: int


class Overruling(VerbRoute):
    """A moderator's second press, which stands for the players' votes."""

    verb = Verb.AGREE
    form = "{proposal}:order"
    proposal: int


class ToUser(VerbRoute):
    verb = Verb.HAND_OVER
    form = "to:{user}"
    user: int


class SeatToComputer(VerbRoute):
    verb = Verb.REPLACE
    form = "{seat}"
    seat: Seat


class SeatToUser(VerbRoute):
    verb = Verb.REPLACE
    form = "{seat}:{user}"
    seat: Seat
    user: int


class TutorialOf(VerbRoute):
    verb = Verb.TUTORIAL
    form = "{game}"
    game: str


class TutorialInThread(VerbRoute):
    verb = Verb.TUTORIAL
    form = "{game}:thread"
    game: str


class FirstRulesPage(VerbRoute):
    verb = Verb.RULES
    form = "{game}"
    game: str


class RulesPage(VerbRoute):
    """A page goes by its folded title."""

    verb = Verb.RULES
    form = "{game}:{page}"
    game: str
    page: str


class Help(StrEnum):
    GAMES = "games"
    COMMANDS = "commands"
    CREDITS = "credits"


class HelpPage(VerbRoute):
    verb = Verb.HELP
    form = "{page}"
    page: Help


class OptionValue(VerbRoute):
    verb = Verb.OPTION
    form = "{option}={value}"
    option: Annotated[str, "[^:=]+"]
    value: Annotated[str, "[^:]+"]


class ClearLeague(VerbRoute):
    """Delete a league that is damaged."""

    verb = Verb.CLUB
    form = "league:{league}:clear:*sure"
    league: int
    sure: tuple[Sure, ...] = ()


class SeatsMenu(VerbRoute):
    """The last choice among a lobby's options."""

    verb = Verb.OPTION
    form = "seats"


class SeatsWanted(VerbRoute):
    """0 is any number."""

    verb = Verb.SEATS
    form = "size:{players}"
    players: int


class Door(StrEnum):
    OPEN = "open"
    CLOSED = "closed"


class DoorTo(VerbRoute):
    verb = Verb.SEATS
    form = "door:{door}"
    door: Door


class Removal(VerbRoute):
    verb = Verb.SEATS
    form = "remove:{user}"
    user: int


class SureRemoval(VerbRoute):
    verb = Verb.SEATS
    form = "remove:{user}:sure"
    user: int


class NewDeadline(VerbRoute):
    verb = Verb.DEADLINE
    form = "{time}"
    time: Annotated[str, "off|[0-9]{1,5}[dhm]"]


class GiveTime(VerbRoute):
    """With the seconds given so far, a double click gives once."""

    verb = Verb.GIVE_TIME
    form = "{given}:*sure"
    given: int
    sure: tuple[Sure, ...] = ()


class AwardTo(VerbRoute):
    """With no seat, a draw."""

    verb = Verb.AWARD
    form = "to:*seats"
    seats: tuple[Seat, ...]


class EnterQueue(VerbRoute):
    verb = Verb.CLUB
    form = "queue:{game}"
    game: str


class OpenGames(VerbRoute):
    """The server's games, from that place in their list. The club's folder has its other routes."""

    verb = Verb.CLUB
    form = "games:{first}"
    first: int
