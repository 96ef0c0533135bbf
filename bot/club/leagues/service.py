"""The one way in which leagues are read and changed, and their games set going."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Concatenate

from msgspec.structs import replace

from bot.club.leagues import course, divisions, founding
from bot.club.leagues.games import Games
from bot.club.refusals import ClubReason, ClubRefusal, LeagueReason
from bot.table.deadlines.clock import Clock
from bot.table.locks import Locks
from bot.table.outbox import Outbox
from bot.table.service import Request, TableService, new_lobby
from bot.table.table import Person, variant_of
from bot.workers.pool import Work, Workers
from rules.core.game import AnyGame
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase
from rules.core.typed.folding import name_key
from storage import servers
from storage.club import leagues, outlines
from storage.club.seasons import Entrant, Format, League, Match, Outline, Season, Stage
from storage.damage import DamagedLeague
from storage.database import Database
from storage.errands import Errand
from storage.people import people, ratings
from storage.tables.accounts import Account
from storage.tables.records import TableRecord
from storage.tables.seats import SeatRecord

MOST_OPEN = 10
"""The most leagues at a time on one server. A season's divisions count as one."""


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
        self.games = Games(tables, outbox)
        self._workers = workers
        self._clock = clock
        self._on_news = on_news
        self._locks, self._founding = Locks(), Locks()

    def by_id(self, league_id: int) -> League:
        if (league := leagues.by_id(self._database, league_id)) is None:
            raise ClubRefusal(ClubReason.NO_LEAGUE)
        if not founding.is_whole(league.season, self._games):
            raise DamagedLeague(league_id)
        return league

    async def on_server(self, guild_id: int) -> list[Outline]:
        """Return a server's leagues, the newest first, and without those known to be damaged."""
        return self._sound(await outlines.on_server(self._database, guild_id))

    async def open_on(self, guild_id: int) -> list[Outline]:
        """Return those of them that are signing up or playing."""
        return self._sound(await outlines.still_open(self._database, guild_id))

    async def damaged_on(self, guild_id: int) -> list[int]:
        """Damage to a league's entrants or games shows only once it is read in full."""
        found = await outlines.on_server(self._database, guild_id)
        return sorted(found.keys() - {outline.id for outline in self._sound(found)}, reverse=True)

    def _sound(self, found: outlines.Outlines) -> list[Outline]:
        return [o for o in found.values() if o and founding.is_whole(o.season, self._games)]

    async def in_full(self, wanted: Iterable[Outline]) -> AsyncIterator[League]:
        """Yield those that are not damaged. Each takes milliseconds, so others run in between."""
        for outline in wanted:
            await asyncio.sleep(0)
            if league := self._readable(outline.id):
                yield league

    def _readable(self, league_id: int) -> League | None:
        with suppress(DamagedLeague, ClubRefusal):
            return self.by_id(league_id)
        return None

    async def clear(self, guild_id: int, league_id: int) -> None:
        """Delete a damaged league."""
        async with self._locks[league_id]:
            ours = league_id in await leagues.ids_on(self._database, guild_id)
            if not ours or self._readable(league_id):
                raise ClubRefusal(ClubReason.NO_LEAGUE)
            await leagues.delete(self._database, guild_id, league_id)

    async def entered_by(self, user_id: int) -> set[int]:
        """Return the ids of the leagues that hold anything of a person, on all servers."""
        return set(await leagues.of_user(self._database, user_id))

    async def divisions_of(self, league: League) -> list[League]:
        """Return all the divisions of a league's season, the highest first, or the league alone."""
        if league.season.division is None:
            return [league]
        return await self._season(league.guild_id, league.season_id)

    async def season_before(self, league: League) -> list[League]:
        follows = league.season.follows
        return [] if follows is None else await self._season(league.guild_id, follows)

    async def _season(self, guild_id: int, season_id: int) -> list[League]:
        found = self._sound(await outlines.of_season(self._database, guild_id, season_id))
        return [league async for league in self.in_full(reversed(found))]

    async def season_after(self, league: League) -> Outline | None:
        """Return the next season, or one of its divisions, unless that was cancelled."""
        found = await outlines.following(self._database, league.guild_id, league.season_id)
        return next((e for e in self._sound(found) if e.season.stage is not Stage.CANCELLED), None)

    async def found(self, guild_id: int, season: Season) -> League:
        async with self._founding[guild_id]:
            return await self._found(guild_id, season)

    async def found_next(self, league: League) -> League:
        async with self._founding[league.guild_id]:
            season = founding.season_after(await self.divisions_of(league), self._clock.wall())
            if await self.season_after(league):
                message = phrase("Its next season has been opened already: see `/league list`.")
                raise Refusal(LeagueReason.HAS_NEXT_SEASON, message)
            return await self._found(league.guild_id, season)

    async def _found(self, guild_id: int, season: Season) -> League:
        others = await self.open_on(guild_id)
        if len({other.season_id for other in others}) >= MOST_OPEN:
            raise ClubRefusal(ClubReason.TOO_MANY_LEAGUES, limit=MOST_OPEN)
        if any(name_key(other.season.name) == name_key(season.name) for other in others):
            raise ClubRefusal(ClubReason.NAME_TAKEN)
        return await leagues.create(self._database, guild_id, season)

    async def sign_up(self, league: League, person: Person) -> League:
        """Enter a person. A latecomer to a season with divisions goes into the lowest."""
        *higher, lowest = await self.divisions_of(league)
        for division in higher:
            course.check_new(division.season, person.id)
        return await self.change(lowest.id, course.sign_up, person)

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
        guilds, done = set(), set[int]()
        async with AsyncExitStack() as held:
            # While this waits for a lock, a start can move them to a new division.
            while left := await self.entered_by(user_id) - done:
                done.add(league_id := min(left))
                await held.enter_async_context(self._locks[league_id])
                if league := self._readable(league_id):
                    await self._save(league, course.forget(league.season, user_id))
                    guilds.add(league.guild_id)
                else:
                    await leagues.erase_people(self._database, league_id)
            yield
        for guild_id in guilds:
            self._on_news(guild_id)

    async def set_message(self, league_id: int, message_id: int) -> None:
        await leagues.set_message(self._database, league_id, message_id)

    async def set_posted(self, league_id: int, posted: int) -> None:
        await leagues.set_posted(self._database, league_id, posted)

    async def advance(self, errand: Errand) -> datetime | None:
        """Do all that a league is ready for, and return when time alone will bring more."""
        async with self._locks[errand.subject]:
            league = self.by_id(errand.subject)
            if league.season.stage is Stage.SIGN_UP:
                if start := await self._start_of(league):
                    return start
                league = await self._begin(league)
            season = league.season
            if season.stage is Stage.PLAYING:
                season = await self._paired(course.with_replays(await self.games.noted(season)))
            await self._save(league, season)
        await self.games.clear(season)
        again = await self.games.rule(season)
        return None if again is None else self._clock.now().wall(again)

    async def _start_of(self, league: League) -> datetime | None:
        """Return until when a league waits, if it does. None starts while the bot is removed."""
        season, now = league.season, self._clock.wall()
        if league.guild_id in await servers.departed(self._database):
            return now + timedelta(days=1)
        start = datetime.fromtimestamp(season.starts_at, UTC)
        return start if now < start and len(season.entrants) < season.most_entrants else None

    async def _begin(self, league: League) -> League:
        variant = variant_of(self._games[league.season.game], league.season.settings).id
        users = [entrant.user_id or 0 for entrant in league.season.entrants]
        points = await ratings.points(self._database, league.guild_id, variant, users)
        season = course.begin(league.season, points, self._clock.wall().timestamp())
        last = [each.season for each in await self.season_before(league)]
        first, *lower = divisions.divided(season, league.id, last) if season.is_open else [season]
        return await leagues.begin(self._database, replace(league, season=first), lower)

    async def _paired(self, season: Season) -> Season:
        """Opening fixtures is quick. Drawing them up is not, nor is pairing a round."""
        if season.fixtures is not None:
            return course.paired(season)
        if season.format is Format.ROUND_ROBIN or course.is_round_over(season):
            return await self._workers.run(Work.HEAVY, partial(course.paired, season))
        return season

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
