"""What a league's game is told of its round's time, and of the ruling at the end of that."""

from bot.chat.messages import wording
from bot.chat.widgets import Message
from bot.club.leagues.round_time import time_left
from bot.table.deadlines.clock import HOUR
from bot.table.table import Table
from render.language.numbers import duration
from render.language.words import tr, tr_n
from rules.core.text.phrases import listed
from storage.club.seasons import Match, Season
from storage.tables.records import Status


def ruling(seats: int) -> str:
    if seats == 2:
        return tr(
            "A game that is unfinished by then goes to whoever has kept it waiting less, time off "
            "included."
        )
    return tr(
        "A game that is unfinished by then goes to the best score among those who have kept it "
        "waiting no longer than the average, time off included."
    )


def opening(season: Season, match: Match) -> str:
    days = tr_n(
        "⏳ You have {count} day to finish.",
        "⏳ You have {count} days to finish.",
        season.round_days,
    )
    return f"{days} {ruling(len(match.players))} {tr('**Status** keeps the count.')}"


def status(season: Season, table: Table) -> list[str]:
    match = next((each for each in season.matches if each.table_id == table.id), None)
    if not (match and season.round_days and season.is_open and table.status is Status.RUNNING):
        return []
    end = wording.when(table, table.now.up + time_left(season, match, table))
    # Translators: Discord shows {when} as "in 5 hours".
    return [
        f"{tr('⏳ The round ends {when}.', when=end)} {ruling(len(table.seats))}",
        _waits(table),
    ]


def warning(season: Season, match: Match, table: Table) -> Message:
    """It gives the time left and not a date, which an outage would make untrue."""
    left = tr(
        "⏳ {players}, this round has {time} left.",
        players=wording.mentions(table, table.in_play),
        time=duration(time_left(season, match, table)),
    )
    text = f"{left} {ruling(len(table.seats))}\n{_waits(table)}"
    return Message(text, notify=wording.people(table, table.in_play))


def _waits(table: Table) -> str:
    waits = (
        tr_n(
            "{count} hour for {player}",
            "{count} hours for {player}",
            round(table.seats[seat].account.total / HOUR),
            player=wording.bold_names(table, [seat]),
        )
        for seat in table.in_play
    )
    return tr("So far the game has waited {waits}.", waits=listed(waits))
