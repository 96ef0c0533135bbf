"""A league's table, as text and as a picture."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from bot.chat.club.leagues.rules import FORMATS
from bot.chat.messages import wording
from bot.chat.services import Services
from bot.chat.widgets import clipped
from bot.club.leagues import pairing
from bot.club.leagues.standings import Rank, champions
from bot.table.table import variant_of
from render.league import Line, league_table
from render.picture import Picture
from rules.core.text.english import counted
from rules.core.text.names import name_key
from storage.club.seasons import Format, Season, Stage

PAGE = 16
_LONGEST_NAME = 24


def plain_names(season: Season) -> list[str]:
    """Players who go by one name are told apart by their seeds."""
    names = [clipped(entrant.name, _LONGEST_NAME) for entrant in season.entrants]
    looks = [name_key(name) for name in names]
    return [
        f"{name} ({seed})" if looks.count(look) > 1 else name
        for seed, (name, look) in enumerate(zip(names, looks, strict=True), 1)
    ]


def names(season: Season) -> list[str]:
    return list(map(wording.inert, plain_names(season)))


def game_title(services: Services, season: Season) -> str:
    game = variant_of(services.kits[season.game].game, season.settings).title
    return f"{game} · {FORMATS[season.format]}"


def progress(season: Season) -> str:
    if season.stage is Stage.PLAYING:
        # Withdrawals can shorten a knockout.
        rounds = None if season.format is Format.KNOCKOUT else pairing.rounds(season)
        return f"Round {season.round}" + (f" of {rounds}" if rounds else "")
    stages = {Stage.SIGN_UP: "Signing up", Stage.FINISHED: "Final table"}
    return stages.get(season.stage, "Cancelled")


def lines(season: Season, rows: Sequence[Rank]) -> list[str]:
    called = names(season)
    return [f"**{row.place}. {called[row.player]}** {_facts(season, row)}" for row in rows]


def _facts(season: Season, row: Rank) -> str:
    counts = {"won": row.won, "drawn": row.drawn, "lost": row.lost}
    facts = [f"{count} {outcome}" for outcome, count in counts.items() if count]
    if season.seats > 2:
        facts = [f"{row.won} won of {sum(counts.values())}"]
    if row.byes:
        facts.append(counted(row.byes, "bye", "byes"))
    facts.append(f"tie-break {_number(row.sonneborn_berger)}")
    if row.out:
        facts.append("withdrawn" if season.entrants[row.player].withdrawn else "out")
    return f"{_number(row.points)} {'point' if row.points == 1 else 'points'} ({', '.join(facts)})"


async def picture(services: Services, season: Season, rows: Sequence[Rank]) -> Picture:
    called, winners, two = plain_names(season), champions(season), season.seats == 2
    drawn = [
        Line(
            row.place,
            called[row.player],
            f"{row.won}–{row.drawn}–{row.lost}"
            if two
            else f"{row.won} of {row.won + row.drawn + row.lost}",
            _number(row.points),
            _number(row.sonneborn_berger),
            row.out,
            row.player in winners,
        )
        for row in rows
    ]
    subtitle = f"{game_title(services, season)} · {progress(season)}"
    drawing = partial(league_table, season.name, subtitle, "W–D–L" if two else "Won", drawn)
    return await services.renderer.for_panel(drawing)


def _number(value: Fraction) -> str:
    return f"{round(float(value), 2):g}"
