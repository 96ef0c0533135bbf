"""Why a table says no. Whoever shows a refusal puts it into words."""

from enum import Enum, auto

from rules.core.refusal import Refusal


class TableReason(Enum):
    NO_GAME = auto()
    NOT_SO_MANY_GAMES = auto()
    CHANNEL_TAKEN = auto()
    SERVER_AT_LIMIT = auto()
    PERSON_AT_LIMIT = auto()
    NOT_STARTED = auto()
    ALREADY_STARTED = auto()
    STILL_RUNNING = auto()
    NO_REVIEW_YET = auto()
    REVIEW_UNDER_WAY = auto()
    GAME_OVER = auto()
    NOT_JOINED = auto()
    NOT_SEATED = auto()
    OUT_OF_THE_GAME = auto()
    ALREADY_SEATED = auto()
    TABLE_FULL = auto()
    TOO_FEW_SEATED = auto()
    TOO_MANY_SEATED = auto()
    NO_COMPUTER = auto()
    CREATOR_ADDS_COMPUTERS = auto()
    CREATOR_REMOVES_COMPUTERS = auto()
    CREATOR_SETS_OPTIONS = auto()
    CREATOR_SETS_MAP = auto()
    CREATOR_SETS_PACK = auto()
    CREATOR_CLOSES_LOBBY = auto()
    STALE_CHOICE = auto()
    TURN_TAKEN_BACK = auto()
    MOVED_ON = auto()
    NOTHING_TO_UNDO = auto()
    ORDER_STANDS = auto()
    TOO_FAR_BACK = auto()
    PAST_RESIGNATION = auto()
    OTHER_RULES = auto()
    PROPOSAL_CLOSED = auto()
    NO_VOTE = auto()
    SEAT_IS_OUT = auto()
    HEIR_SEATED = auto()
    COMPUTER_HAS_SEAT = auto()
    NOBODY_LEFT = auto()
    NOT_VANISHED = auto()
    ALREADY_PAUSED = auto()
    NOT_PAUSED = auto()
    ASLEEP = auto()
    LOBBY_CLOSED = auto()
    REMOVED_FROM_LOBBY = auto()
    CREATOR_STARTS_EARLY = auto()
    CREATOR_SETS_SEATS = auto()
    NO_SUCH_SIZE = auto()
    NOT_IN_LOBBY = auto()
    TOO_MANY_INVITED = auto()
    STARTS_ITSELF = auto()
    SAME_DEADLINE = auto()
    LEAGUE_SETS_PACE = auto()
    LEAGUE_KEEPS_SEATS = auto()
    LEAGUE_BARS_PAUSES = auto()
    LEAGUE_BARS_TAKE_BACKS = auto()
    TIME_OFF_SPENT = auto()
    SEATS_ARE_BOUND = auto()
    TOO_MANY_REQUESTS = auto()
    MODERATORS_ONLY = auto()
    NOT_RATED = auto()
    NEEDS_A_SERVER = auto()


class Barrier(Enum):
    """What keeps a seat from taking a move back without asking the others."""

    OTHERS_MOVED = auto()
    DICE_ROLLED = auto()
    SECRET_SHOWN = auto()
    COMPUTER_MOVED = auto()
    TAKEN_BACK_ONCE = auto()


class TableRefusal(Refusal):
    """A table's refusal has a reason and figures, from which the Discord layer words it."""

    def __init__(
        self, reason: TableReason | Barrier, *, limit: int = 0, seated: int = 0, least: int = 0
    ) -> None:
        super().__init__(reason, reason.name)
        self.limit, self.seated, self.least = limit, seated, least
