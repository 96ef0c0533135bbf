"""What a table has to tell, besides its game's own events."""

from enum import StrEnum

from msgspec import Struct

from storage.tables.proposals import Motion


class NoticeKind(StrEnum):
    REMINDER = "reminder"
    MISSED = "missed"
    BATTLES_FINISHED = "battles-finished"
    HELD = "held"
    DORMANT = "dormant"
    ASLEEP = "asleep"
    DESERTED = "deserted"
    BACK = "back"
    PAUSED = "paused"
    RESUMED = "resumed"
    PROPOSED = "proposed"
    DECLINED = "declined"
    TURNED_DOWN = "turned-down"
    """A seat was turned down by the person to whom it was offered."""
    UNDONE = "undone"
    REWOUND = "rewound"
    OVERRULED = "overruled"
    REPLACED = "replaced"
    TIMED = "timed"
    TIMED_BY_ORDER = "timed-by-order"
    FORFEITED = "forfeited"
    WITHDREW = "withdrew"
    LEFT = "left"
    TIME_OFF_SPENT = "time-off-spent"
    TIME_OFF_GRANTED = "time-off-granted"
    TIME_GIVEN = "time-given"
    CLOCK_STARTED = "clock-started"
    OPTION_ORDERED = "option-ordered"
    LOBBY_ORDERED = "lobby-ordered"
    STRUCK = "struck"
    CUT_OFF = "cut-off"
    """The channel was closed to play. The clocks stand for as long as this is owed."""


class Notice(Struct, frozen=True, omit_defaults=True):
    """A notice names seats alone, so that forgetting a person leaves nothing of them here."""

    news: NoticeKind
    seats: tuple[int, ...] = ()
    proposal: int = 0
    settings: dict[str, str] = {}
    """The options that were changed, with their new values."""
    motion: Motion | None = None
    """What the proposal was about, for its post to say once it is closed."""
    plays_on: bool = False
    """Whether the computer has taken the seats that were forfeited."""
    revision: int = 0
    """The table's when the notice was given, which tells who had its seats then."""
