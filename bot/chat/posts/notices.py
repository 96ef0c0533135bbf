"""What the table itself has to say in the channel."""

from bot.chat.messages import wording
from bot.table.changes import clocks
from bot.table.changes.waking import MISSES
from bot.table.deadlines import accounts
from bot.table.options import labels
from bot.table.table import Table
from render.language.numbers import duration
from render.language.words import tr, tr_n
from rules.core.text.phrases import Words, phrase
from storage.tables.changes import Post
from storage.tables.notices import Notice, NoticeKind

NEW_DICE = phrase("Earlier rolls stand, and all later rolls are new.")
_CALLING = (
    NoticeKind.DORMANT,
    NoticeKind.ASLEEP,
    NoticeKind.BACK,
    NoticeKind.RESUMED,
    NoticeKind.TIMED,
    NoticeKind.TIMED_BY_ORDER,
    NoticeKind.CLOCK_STARTED,
    NoticeKind.TIME_OFF_SPENT,
)
"""The notices that end by mentioning whom their post calls."""
_PLAIN = {
    NoticeKind.ASLEEP: phrase(
        "💤 Everybody is away, so the game sleeps until somebody is back or uses `/turn`."
    ),
    NoticeKind.DESERTED: phrase(
        "No person is left in this game, so the computers play it out. `/game new` or `/game "
        "rematch` ends it at once."
    ),
    NoticeKind.PAUSED: phrase(
        "⏸ A moderator stops the clocks until `/game resume`. You can still move."
    ),
    NoticeKind.RESUMED: phrase("▶ A moderator has restarted the clocks."),
    NoticeKind.DECLINED: phrase("A moderator declines, so that proposal is closed."),
    NoticeKind.LOBBY_ORDERED: phrase("A moderator has changed who may play in this lobby."),
    NoticeKind.STRUCK: phrase("A moderator has struck this game from the ratings."),
    NoticeKind.CUT_OFF: phrase(
        "⏰ I could not reach this game for a while, so its clocks start afresh."
    ),
}
"""What is said where no player is named."""


def line(table: Table, post: Post, notice: Notice) -> str:
    """Word any notice but a proposal's, naming those who had the seats when it was given."""
    table = seated_at(table, post, notice)
    called = wording.mentions(table, post.called) if notice.news in _CALLING else ""
    text = (notice.seats and _of_players(table, notice)) or _of_the_table(table, notice)
    plays_on = tr("The computer plays on in that seat.") if notice.plays_on else ""
    return " ".join(filter(None, (str(text), plays_on, called)))


def seated_at(table: Table, post: Post, notice: Notice) -> Table:
    """A notice that an earlier release stored has no revision, so its post's moves must do."""
    if notice.revision:
        return table.as_of(notice.revision)
    after_the_moves = notice.news is NoticeKind.REPLACED or post.first_move == post.end_move
    return table.as_at(post.end_move if after_the_moves else post.end_move - 1)


def _of_players(table: Table, notice: Notice) -> Words | None:
    who = wording.bold_names(table, notice.seats)
    pinged = wording.mentions(table, notice.seats) or who
    sentences = {
        NoticeKind.MISSED: phrase(
            "⏰ Time is up for {players}, so the computer made that turn.", players=pinged
        ),
        NoticeKind.BATTLES_FINISHED: phrase(
            "⏰ Time for battles is up, so for this round the computer fights for {players}.",
            players=who,
        ),
        NoticeKind.HELD: phrase(
            "The computer now plays for {players}. `/turn` takes the seat back at any time.",
            players=pinged,
        ),
        NoticeKind.FORFEITED: phrase(
            "⏰ Time is up for {players}, and that forfeits the game.", players=pinged
        ),
        NoticeKind.LEFT: phrase("Leaving the seat forfeits this game for {players}.", players=who),
        NoticeKind.TIME_GIVEN: phrase(
            "⏳ {players} can take {time} longer for this turn.",
            players=who,
            time=duration(clocks.gift(table)),
        ),
        NoticeKind.TIME_OFF_GRANTED: phrase(
            "⏳ As agreed, {player} has {time} more off.", player=who, time=duration(clocks.GRANT)
        ),
        NoticeKind.WITHDREW: phrase(
            "Leaving the league forfeits this game for {players}.", players=who
        ),
        NoticeKind.BACK: phrase("{player} is back.", player=who),
        NoticeKind.PAUSED: phrase(
            "⏸ {player} stops the clocks until `/game resume`. You can still move.", player=who
        ),
        NoticeKind.RESUMED: phrase("▶ {player} has restarted the clocks.", player=who),
        NoticeKind.DECLINED: phrase("{player} declines, so that proposal is closed.", player=who),
        NoticeKind.TURNED_DOWN: phrase("The offer of {player}'s seat is turned down.", player=who),
        NoticeKind.UNDONE: phrase("↩ {player} takes the last move back.", player=who),
        NoticeKind.REPLACED: phrase(
            "{player} takes over seat {seat}.", player=who, seat=notice.seats[0] + 1
        ),
        NoticeKind.TIME_OFF_SPENT: phrase(
            "▶ {player}'s days off are used up, so the clocks run.", player=who
        ),
    }
    return sentences.get(notice.news)


def _reminder(table: Table, notice: Notice) -> str:
    if clocks.overdue(table):
        return tr("⏰ A reminder. Those who wait can now start a clock, under **Status**.")
    if notice.seats and all(
        accounts.is_in_reserve(table.record, table.seats[n].account) for n in notice.seats
    ):
        return tr("⏰ This turn's time is used up, so the reserve is running.")
    return tr("⏰ A reminder.")


def _of_the_table(table: Table, notice: Notice) -> str:
    settings = ", ".join(labels(table.game, notice.settings))
    match notice.news:
        case NoticeKind.REMINDER:
            return _reminder(table, notice)
        case NoticeKind.CLOCK_STARTED:
            return tr("⏰ After a week's wait, this game now has a clock: {pace}.", pace=settings)
        case NoticeKind.DORMANT:
            return tr_n(
                "💤 After {count} missed deadline nobody is left at this table, so I will say no "
                "more. `/turn` wakes the game.",
                "💤 After {count} missed deadlines nobody is left at this table, so I will say no "
                "more. `/turn` wakes the game.",
                MISSES,
            )
        case NoticeKind.REWOUND:
            return f"{tr('↩ The game goes back to this position.')} {NEW_DICE}"
        case NoticeKind.OVERRULED:
            text = tr("↩ A moderator takes the game back to here. It is not rated.")
            return f"{text} {NEW_DICE}"
        case NoticeKind.TIMED:
            return tr("⏰ As agreed, the time is now: {pace}.", pace=settings)
        case NoticeKind.TIMED_BY_ORDER:
            return tr("⏰ A moderator sets the time: {pace}.", pace=settings)
        case NoticeKind.OPTION_ORDERED:
            return tr("A moderator has changed this lobby's options: {options}.", options=settings)
    return str(_PLAIN[notice.news])
