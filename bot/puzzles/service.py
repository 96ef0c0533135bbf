"""People's attempts at puzzles. A move is stored before its verdict is shown, so none is free."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from msgspec.structs import replace

from bot.puzzles.library import Library
from bot.table.locks import Locks
from rules.siege.puzzle.puzzle import Puzzle
from rules.siege.puzzle.series import is_daily
from storage import puzzles
from storage.database import Database
from storage.puzzles import Attempt, Tally


class Sitting(NamedTuple):
    """One person at one puzzle, with all that its panel says."""

    number: int
    puzzle: Puzzle
    attempt: Attempt
    today: int
    streak: int
    solvers: int
    """Of today's puzzle on the server, and otherwise 0."""


class Puzzles:
    def __init__(self, database: Database, library: Library) -> None:
        self._database, self.library = database, library
        self._locks = Locks()
        self._counting = 0
        """The day before which no solver is stored."""

    async def attend(self, *, ahead: bool) -> None:
        """Drop the solvers of past days, and if `ahead`, prepare the puzzles that come next."""
        today = self.library.today()
        if ahead:
            self.library.prepare(today, today + 1, -1)
        if self._counting != today:
            await puzzles.drop_solvers(self._database, before=today)
            self._counting = today

    def next_further(self, user_id: int) -> int:
        return puzzles.next_further(self._database, user_id)

    async def sitting(self, guild_id: int, user_id: int, number: int) -> Sitting:
        """Looking at a puzzle stores nothing about the person. Server 0 is none."""
        puzzle, today = await self.library.puzzle(number), self.library.today()
        attempt = puzzles.attempt(self._database, user_id, number)
        solvers = puzzles.solvers(self._database, guild_id, number) if number == today else 0
        return Sitting(number, puzzle, attempt, today, self.streak(user_id), solvers)

    def streak(self, user_id: int) -> int:
        """Return the days in a row on which a person has solved that day's. Today may yet come."""
        today = self.library.today()
        return self._streak_on(user_id, today) or self._streak_on(user_id, today - 1)

    def _streak_on(self, user_id: int, day: int) -> int:
        return puzzles.attempt(self._database, user_id, day).streak

    async def tally(self, user_id: int) -> Tally:
        return await puzzles.tally(self._database, user_id)

    async def play(self, guild_id: int, user_id: int, seen: Sitting, place: int) -> None:
        """Take the branch at that place, unless another move has come first."""
        async with self._locks[user_id]:
            number, attempt = seen.number, puzzles.attempt(self._database, user_id, seen.number)
            if attempt.ticket != seen.attempt.ticket:
                return
            branch = seen.puzzle.after(attempt.line).branches[place]
            if branch.wins:
                attempt = Attempt((*attempt.line, place), None, attempt.misses, not branch.branches)
            else:
                attempt = replace(attempt, mistake=place, misses=attempt.misses + 1)
            if attempt.solved and number == self.library.today():
                attempt = replace(attempt, streak=self._streak_on(user_id, number - 1) + 1)
            await self._save(guild_id, user_id, number, attempt)

    @asynccontextmanager
    async def sharing(self, guild_id: int, user_id: int, number: int) -> AsyncIterator[bool]:
        """Yield whether the result may be posted now. If the block fails, it may be again."""
        async with self._locks[user_id]:
            attempt = puzzles.attempt(self._database, user_id, number)
            may = is_daily(number) and attempt.solved and not attempt.shared
            if may:
                await self._save(guild_id, user_id, number, replace(attempt, shared=True))
            try:
                yield may
            except Exception:
                if puzzles.attempt(self._database, user_id, number).shared and may:
                    await self._save(guild_id, user_id, number, attempt)
                raise

    async def _save(self, guild_id: int, user_id: int, number: int, attempt: Attempt) -> None:
        counts = attempt.solved and number == self.library.today()
        await puzzles.save(self._database, user_id, number, attempt, guild_id if counts else None)
