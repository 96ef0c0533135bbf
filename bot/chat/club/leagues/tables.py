"""A league's table, as text and as a picture."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from bot.chat.club.leagues.rules import FORMATS
from bot.chat.messages import wording
from bot.chat.services import Services
from bot.chat.widgets import clipped
from bot.club.leagues import divisions, fixtures, pairing
from bot.club.leagues.names import name_of, title_of
from bot.club.leagues.standings import Rank
from bot.table.table import variant_of
from render.language.numbers import decimal
from render.language.words import tr, tr_c, tr_n
from render.league import Line, league_table
from render.picture import Picture
from rules.core.typed.folding import name_key
from storage.club.seasons import Format, Season, Stage

PAGE = 16
_LONGEST_NAME = 24


def plain_names(season: Season) -> list[str]:
    """Players who go by one name are told apart by their seeds."""
    names = [clipped(name_of(entrant), _LONGEST_NAME) for entrant in season.entrants]
    looks = [name_key(name) for name in names]
    return [
        f"{name} ({seed})" if looks.count(look) > 1 else name
        for seed, (name, look) in enumerate(zip(names, looks, strict=True), 1)
    ]


def names(season: Season) -> list[str]:
    return list(map(wording.inert, plain_names(season)))


def title(season: Season) -> str:
    return wording.inert(title_of(season))


def bold_title(season: Season) -> str:
    return wording.bold(title_of(season))


def game_title(services: Services, season: Season) -> str:
    game = variant_of(services.kits[season.game].game, season.settings).title
    return f"{game} · {FORMATS[season.format]}"


def progress(season: Season) -> str:
    if season.stage is Stage.PLAYING:
        if season.fixtures is not None:
            played, games = fixtures.tally(season)
            return tr_n(
                "{played} of {count} game played",
                "{played} of {count} games played",
                games,
                played=played,
            )
        # Withdrawals can shorten a knockout.
        if season.format is not Format.KNOCKOUT and (rounds := pairing.rounds(season)):
            return tr("Round {round} of {rounds}", round=season.round, rounds=rounds)
        return tr("Round {round}", round=season.round)
    if season.stage is Stage.SIGN_UP:
        return tr("Signing up")
    return tr("Final table") if season.stage is Stage.FINISHED else tr_c("league", "Cancelled")


def lines(season: Season, rows: Sequence[Rank]) -> list[str]:
    called, (up, down) = names(season), divisions.movers(season)
    moves = dict.fromkeys(up, tr_c("entrant", "promoted"))
    moves |= dict.fromkeys(down, tr_c("entrant", "relegated"))
    return [
        f"**{row.place}. {called[row.player]}** {_facts(season, row, moves.get(row.player))}"
        for row in rows
    ]


def _facts(season: Season, row: Rank, move: str | None) -> str:
    if season.seats > 2:
        games = row.won + row.drawn + row.lost
        facts = [tr_n("{count} won of {games}", "{count} won of {games}", row.won, games=games)]
    else:
        facts = [tr_n("{count} won", "{count} won", row.won)] if row.won else []
        facts += [tr_n("{count} drawn", "{count} drawn", row.drawn)] if row.drawn else []
        facts += [tr_n("{count} lost", "{count} lost", row.lost)] if row.lost else []
    if row.byes:
        facts.append(tr_n("{count} bye", "{count} byes", row.byes))
    facts.append(tr("tie-break {score}", score=_number(row.sonneborn_berger)))
    if row.out:
        withdrawn = season.entrants[row.player].withdrawn
        facts.append(tr_c("entrant", "withdrawn") if withdrawn else tr_c("entrant", "out"))
    facts += [move] if move else []
    # Gettext counts in whole numbers, and a fraction takes the form of many.
    count = int(row.points) if row.points.denominator == 1 else 2
    points = tr_n("{points} point", "{points} points", count, points=_number(row.points))
    return f"{points} ({', '.join(facts)})"


async def picture(
    services: Services, season: Season, rows: Sequence[Rank], winners: Sequence[int]
) -> Picture:
    called, two = plain_names(season), season.seats == 2
    drawn = [
        Line(
            row.place,
            called[row.player],
            f"{row.won}–{row.drawn}–{row.lost}"
            if two
            else f"{row.won}/{row.won + row.drawn + row.lost}",
            _number(row.points),
            _number(row.sonneborn_berger),
            row.out,
            row.player in winners,
        )
        for row in rows
    ]
    which = [tr("Season {number}", number=season.number)] if season.number > 1 else []
    which += [tr("Division {number}", number=season.division.number)] if season.division else []
    subtitle = " · ".join([*(which or [game_title(services, season)]), progress(season)])
    # Translators: the heading of a narrow column of wins, draws and losses.
    record = tr("W–D–L") if two else tr_c("column", "Won")
    drawing = partial(league_table, season.name, subtitle, record, drawn)
    return await services.renderer.for_panel(drawing)


def _number(value: Fraction) -> str:
    return decimal(float(value), "0.##")
