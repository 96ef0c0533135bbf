"""The one way in which leagues are read and changed, and their games set going."""

from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from datetime import UTC, datetime
from functools import partial
from typing import Concatenate

from msgspec.structs import replace

from bot.club.leagues import course
from bot.club.leagues.founding import is_whole
from bot.club.refusals import ClubReason, ClubRefusal
from bot.table.changes import endings, forfeits, placings
from bot.table.deadlines.clock import Clock
from bot.table.locks import Locks
from bot.table.outbox import Outbox
from bot.table.service import Request, TableService, new_lobby
from bot.table.table import Table, variant_of
from bot.workers.pool import Work, Workers
from rules.core.game import AnyGame
from rules.core.typed.names import name_key
from storage.club import leagues
from storage.club.seasons import Entrant, League, Match, Season, Stage
from storage.damage import Damaged, DamagedLeague, failing_as_damage
from storage.database import Database
from storage.errands import Errand
from storage.people import people, ratings
from storage.tables.accounts import Account
from storage.tables.changes import Change
from storage.tables.notices import NoticeKind
from storage.tables.records import Status, TableRecord
from storage.tables.seats import SeatRecord

MOST_OPEN = 10
"""The most leagues at a time on one server."""


class Leagues:
    def __init__(
        self,
        database: Database,
        games: Mapping[str, AnyGame],
        tables: TableService,
        outbox: Outbox,
        workers: Workers,
        clock: Clock,
        on_news: Callable[[int], object],
    ) -> None:
        self._database = database
        self._games = games
        self._tables = tables
        self._outbox = outbox
        self._workers = workers
        self._clock = clock
        self._on_news = on_news
        self._locks, self._founding = Locks(), Locks()

    def by_id(self, league_id: int) -> League:
        if (league := leagues.by_id(self._database, league_id)) is None:
            raise ClubRefusal(ClubReason.NO_LEAGUE)
        if not is_whole(league.season, self._games):
            raise DamagedLeague(league_id)
        return league

    async def on_server(self, guild_id: int) -> list[League]:
        """Return a server's leagues, the newest first, and without the damaged."""
        found = map(self._readable, await leagues.ids_on(self._database, guild_id))
        return [league for league in found if league is not None]

    async def damaged_on(self, guild_id: int) -> list[int]:
        ids = await leagues.ids_on(self._database, guild_id)
        return [league_id for league_id in ids if self._readable(league_id) is None]

    def _readable(self, league_id: int) -> League | None:
        with suppress(DamagedLeague, ClubRefusal):
            return self.by_id(league_id)
        return None

    async def clear(self, guild_id: int, league_id: int) -> None:
        """Delete a damaged league."""
        async with self._locks[league_id]:
            if league_id not in await self.damaged_on(guild_id):
                raise ClubRefusal(ClubReason.NO_LEAGUE)
            await leagues.delete(self._database, guild_id, league_id)

    async def count_of(self, user_id: int) -> int:
        return len(await leagues.of_user(self._database, user_id))

    async def found(self, guild_id: int, season: Season) -> League:
        async with self._founding[guild_id]:
            others = [each.season for each in await self.on_server(guild_id) if each.season.is_open]
            if len(others) >= MOST_OPEN:
                raise ClubRefusal(ClubReason.TOO_MANY_LEAGUES, limit=MOST_OPEN)
            if any(name_key(other.name) == name_key(season.name) for other in others):
                raise ClubRefusal(ClubReason.NAME_TAKEN)
            return await leagues.create(self._database, guild_id, season)

    async def change(
        self,
        league_id: int,
        decide: Callable[Concatenate[Season, Request], Season],
        /,
        *request: Request.args,
        **named: Request.kwargs,
    ) -> League:
        async with self._locks[league_id]:
            league = self.by_id(league_id)
            league = await self._save(league, decide(league.season, *request, **named))
        self._on_news(league.guild_id)
        return league

    @asynccontextmanager
    async def forgetting(self, user_id: int) -> AsyncIterator[None]:
        """Take a person out of their leagues, which stand still for the length of the block.

        Otherwise one could forfeit a game of theirs, by name, before its table has forgotten them.
        """
        servers = set()
        async with AsyncExitStack() as held:
            for league_id in await leagues.of_user(self._database, user_id):
                await held.enter_async_context(self._locks[league_id])
                if league := self._readable(league_id):
                    await self._save(league, course.forget(league.season, user_id))
                    servers.add(league.guild_id)
                else:
                    await leagues.erase_people(self._database, league_id)
            yield
        for guild_id in servers:
            self._on_news(guild_id)

    async def set_message(self, league_id: int, message_id: int) -> None:
        await leagues.set_message(self._database, league_id, message_id)

    async def set_posted(self, league_id: int, posted: int) -> None:
        await leagues.set_posted(self._database, league_id, posted)

    async def advance(self, errand: Errand) -> datetime | None:
        """Do all that a league is ready for. While people sign up, return when that ends."""
        async with self._locks[errand.subject]:
            league = self.by_id(errand.subject)
            season = league.season
            if season.stage is Stage.SIGN_UP:
                start = datetime.fromtimestamp(season.starts_at, UTC)
                if self._clock.wall() < start and len(season.entrants) < season.most_entrants:
                    return start
                variant = variant_of(self._games[season.game], season.settings).id
                points = await ratings.points(self._database, league.guild_id, variant)
                season = course.begin(season, points, self._clock.wall().timestamp())
            if season.stage is Stage.PLAYING:
                season = course.with_replays(await self._with_results(season))
                if course.is_round_over(season):
                    season = await self._workers.run(Work.HEAVY, partial(course.paired, season))
            await self._save(league, season)
        await self._clear_tables(season)
        return None

    async def _save(self, league: League, season: Season) -> League:
        if season == league.season:
            return league
        lobbies = {
            index: self._lobby(league, season, match)
            for index, match in enumerate(season.matches)
            if match.table_id is None and not match.places
        }
        changed = replace(league, season=season)
        return await leagues.save(self._database, changed, lobbies, self._clock.wall())

    def _lobby(self, league: League, season: Season, match: Match) -> TableRecord:
        entrants = (season.entrants[player] for player in match.players)
        return new_lobby(
            self._games[season.game],
            season.settings,
            league.guild_id,
            [self._seat(entrant) for entrant in entrants],
            parent_id=season.parent_id,
            league_id=league.id,
            terms=replace(season.terms, starts_itself=True),
        )

    def _seat(self, entrant: Entrant) -> SeatRecord:
        """Somebody who is away as a game begins takes their days off in it."""
        away_until = people.away_until(self._database, entrant.user_id)
        return SeatRecord(entrant.user_id, entrant.name, account=Account(away_until=away_until))

    async def _with_results(self, season: Season) -> Season:
        for index, match in enumerate(season.matches):
            if match.table_id and not (match.places or self._tables.is_unfinished(match.table_id)):
                decided = await self._decided(season, match, match.table_id)
                season = course.with_result(season, index, decided.places, decided.forfeits)
        return season

    async def _decided(self, season: Season, match: Match, table_id: int) -> Match:
        with suppress(Damaged):
            table = await self._tables.by_id(table_id)
            if table.started and len(table.seats) == len(match.players):
                seats = zip(match.players, table.seats, strict=True)
                lost = tuple(player for player, seat in seats if seat.forfeited)
                return replace(match, places=placings.places(table), forfeits=lost)
        return course.unplayed(season, match)

    async def _clear_tables(self, season: Season) -> None:
        """Have the withdrawn forfeit their games, and drop those that a cancelled league awaits."""
        for match in season.matches:
            gone = [n for n, p in enumerate(match.players) if season.entrants[p].withdrawn]
            if match.table_id and not match.places and (gone or season.stage is Stage.CANCELLED):
                with suppress(Damaged):
                    if (await self._tables.change(match.table_id, _cleared, season, gone)).posts:
                        await self._outbox.deliver(match.table_id)


def _cleared(table: Table, season: Season, gone: list[int]) -> Change:
    if table.status is not Status.LOBBY:
        with failing_as_damage(table.id):
            return forfeits.forfeit(table, gone, NoticeKind.WITHDREW)
    if season.stage is Stage.CANCELLED or len(table.seats) - len(gone) < 2:
        return endings.end(table, Status.ABANDONED)
    return Change(table.record)
