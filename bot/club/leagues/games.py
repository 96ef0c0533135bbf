"""What a league reads from the tables of its games, and what it does to them."""

from collections.abc import AsyncIterator
from contextlib import suppress

from msgspec.structs import replace

from bot.club.leagues import course, pairing, round_time
from bot.table.changes import endings, forfeits, placings
from bot.table.outbox import Outbox
from bot.table.service import Decide, Request, TableService
from bot.table.table import Table
from storage.club.seasons import Match, Season, Stage
from storage.damage import Damaged, failing_as_damage
from storage.tables.changes import Change
from storage.tables.notices import NoticeKind
from storage.tables.records import Status


class Games:
    def __init__(self, tables: TableService, outbox: Outbox) -> None:
        self._tables = tables
        self._outbox = outbox

    async def noted(self, season: Season) -> Season:
        """Enter the results of the games that are over, and the time of those that are running."""
        for index, match in enumerate(season.matches):
            if match.table_id and not (match.places or self._tables.is_unfinished(match.table_id)):
                decided = await self._decided(season, match, match.table_id)
                season = course.with_result(season, index, decided.places, decided.forfeits)
        async for index, table in self.on_the_clock(season):
            season = round_time.timed(season, index, table)
        return season

    async def _decided(self, season: Season, match: Match, table_id: int) -> Match:
        with suppress(Damaged):
            table = await self._tables.by_id(table_id)
            if table.started and len(table.seats) == len(match.players):
                seats = zip(match.players, table.seats, strict=True)
                lost = tuple(player for player, seat in seats if seat.forfeited)
                return replace(match, places=placings.places(table), forfeits=lost)
        return pairing.unplayed(season, match)

    async def on_the_clock(self, season: Season) -> AsyncIterator[tuple[int, Table]]:
        """Yield the running games of a round of fixed length, each after its match's index."""
        if not season.round_days or season.stage is not Stage.PLAYING:
            return
        for index, match in enumerate(season.matches):
            if match.table_id and not match.places and self._tables.is_unfinished(match.table_id):
                with suppress(Damaged):
                    if (table := await self._tables.by_id(match.table_id)).started:
                        yield index, table

    async def rule(self, season: Season) -> float | None:
        """End the games whose time is up, and return the uptime at which to look again.

        One whose posts are held up waits, since its players may be unable to move.
        """
        looks = []
        async for index, table in self.on_the_clock(season):
            match = season.matches[index]
            looks.append(round_time.next_look(season, match, table))
            if round_time.time_left(season, match, table) or await self._outbox.deliver(table.id):
                continue
            await self._change(table.id, round_time.ruled, season, match)
        return min(looks, default=None)

    async def clear(self, season: Season) -> None:
        """Have the withdrawn forfeit their games, and drop those that the league does not need."""
        for table_id in (n for each in season.corrections for n in each.called_off):
            if self._tables.is_unfinished(table_id):
                await self._change(table_id, _called_off)
        for match in season.matches:
            gone = [n for n, p in enumerate(match.players) if season.entrants[p].withdrawn]
            if match.table_id and not match.places and (gone or season.stage is Stage.CANCELLED):
                await self._change(match.table_id, _cleared, season, gone)

    async def _change(
        self,
        table_id: int,
        decide: Decide[Request],
        /,
        *request: Request.args,
        **named: Request.kwargs,
    ) -> None:
        with suppress(Damaged):
            changed = await self._tables.change(table_id, decide, *request, **named)
            if changed.posts:
                await self._outbox.deliver(table_id, recount=changed.recounts)


def _called_off(table: Table) -> Change:
    if table.is_over:
        return Change(table.record)
    return endings.end(placings.unrated(table), Status.ABANDONED)


def _cleared(table: Table, season: Season, gone: list[int]) -> Change:
    if table.status is not Status.LOBBY:
        with failing_as_damage(table.id):
            return forfeits.forfeit(table, gone, NoticeKind.WITHDREW)
    if season.stage is Stage.CANCELLED or len(table.seats) - len(gone) < 2:
        return endings.end(table, Status.ABANDONED)
    return Change(table.record)
