"""A season as two CSV files: its table, and its games. Their columns are not translated."""

import csv
import re
from collections.abc import Iterable, Sequence
from io import StringIO

from bot.club.leagues.names import name_of
from bot.club.leagues.standings import scored, standings
from storage.club.seasons import Match, Season

_DECIMALS = 4
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_NOT_TEXT = re.compile(rf"true|false|({_MONTHS})[a-z]*[\d\s,./-]*\d", re.IGNORECASE)


def table_csv(season: Season) -> bytes:
    heads = "place,player,points,sonneborn_berger,won,drawn,lost,byes,withdrawn,seed"
    rows = (
        (
            row.place,
            _as_text(name_of(season.entrants[row.player])),
            round(float(row.points), _DECIMALS),
            round(float(row.sonneborn_berger), _DECIMALS),
            *(row.won, row.drawn, row.lost, row.byes),
            "yes" if season.entrants[row.player].withdrawn else "no",
            row.player + 1,
        )
        for row in standings(season)
    )
    return _file(heads, rows)


def games_csv(season: Season) -> bytes:
    """A row for each seat of each game. The seed tells two players of one name apart."""
    rows = (
        (
            match.round,
            number,
            seat + 1,
            _as_text(name_of(season.entrants[player])),
            player + 1,
            match.places[seat] if match.places else "",
            round(float(scored(season, match, player)), _DECIMALS) if match.places else "",
            _note(match, player),
        )
        for number, match in enumerate(season.matches, 1)
        for seat, player in enumerate(match.players)
    )
    return _file("round,game,seat,player,seed,place,points,note", rows)


def _note(match: Match, player: int) -> str:
    if match.is_bye:
        return "bye"
    if match.corrected:
        return "corrected"
    if player in match.forfeits:
        return "forfeit"
    if not match.places:
        return "unfinished"
    return "walkover" if match.table_id is None else ""


def _as_text(name: str) -> str:
    """A spreadsheet takes "=…" for a formula, "007" for a number and "May 5" for a date."""
    return name if name[:1].isalpha() and not _NOT_TEXT.fullmatch(name) else f"'{name}"


def _file(heads: str, rows: Iterable[Sequence[object]]) -> bytes:
    """With the byte order mark, Excel reads it as UTF-8."""
    text = StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows([heads.split(","), *rows])
    return text.getvalue().encode("utf-8-sig")
