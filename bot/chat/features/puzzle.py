"""`/puzzle` and its buttons. A puzzle is private, and needs no channel or table."""

from dataclasses import replace
from functools import partial

import discord
from discord import app_commands

from bot.chat.controls import Command
from bot.chat.games.siege.puzzle import panels, results
from bot.chat.games.siege.puzzle.panels import Screen
from bot.chat.games.siege.puzzle.routes import ROUTES, AnotherPuzzle, OnPuzzle, ShareResult
from bot.chat.messages.errors import answering
from bot.chat.messages.refusals import ChatReason
from bot.chat.messages.reply import Reply
from bot.chat.routes import Path, unknown_button
from bot.chat.services import Services
from bot.chat.widgets import Message
from bot.puzzles.service import Sitting
from render.language.words import tr, tr_n
from rules.core.refusal import Refusal
from rules.core.text.phrases import marked, phrase


def puzzle_command(services: Services) -> Command:
    @app_commands.command(description=marked("Today's puzzle: find the move that wins a battle"))
    async def puzzle(interaction: discord.Interaction) -> None:
        async with answering(interaction) as reply:
            await click(services, reply, ())

    return puzzle


async def click(services: Services, reply: Reply, steps: Path) -> None:
    route = ROUTES.read(steps) if steps else None
    await reply.hold()
    library = services.puzzles.library
    match route:
        case None:
            today = library.today()
            await reply.tell(await _current(services, reply, today))
            library.prepare(today + 1, services.puzzles.next_further(reply.person.id))
        case AnotherPuzzle():
            number = services.puzzles.next_further(reply.person.id)
            await reply.show(await _current(services, reply, number))
            library.prepare(number - 1)
        case ShareResult(number):
            await _share(services, reply, number)
        case OnPuzzle():
            await reply.show(await _drawn(services, await _follow(services, reply, route)))


async def stats_lines(services: Services, user_id: int) -> list[str]:
    """Return what `/stats` says of a person's puzzles, which is the same on every server."""
    if not (tally := await services.puzzles.tally(user_id)).solved:
        return []
    solved = tr(
        "**Puzzles**: {solved} solved, {first} at the first try.",
        solved=tally.solved,
        first=tally.at_first_try,
    )
    streak = tr_n(
        "Streak: {count} day, and {best} at best.",
        "Streak: {count} days, and {best} at best.",
        services.puzzles.streak(user_id),
        best=tally.best_streak,
    )
    return [f"{solved} {streak}"]


async def _sitting(services: Services, reply: Reply, number: int) -> Sitting:
    """No day's puzzle is shown before its day."""
    puzzles, user_id = services.puzzles, reply.person.id
    if not number or number > puzzles.library.today():
        raise unknown_button()
    return await puzzles.sitting(reply.guild_id, user_id, number)


async def _current(services: Services, reply: Reply, number: int) -> Message:
    return await _shown(services, reply, await _sitting(services, reply, number))


async def _shown(services: Services, reply: Reply, sitting: Sitting) -> Message:
    return await _drawn(services, panels.current(sitting, on_a_server=bool(reply.guild_id)))


async def _follow(services: Services, reply: Reply, route: OnPuzzle) -> Screen:
    """A button from before the last move plays nothing, and shows what that move led to."""
    sitting = await _sitting(services, reply, route.number)
    if route.ticket == sitting.attempt.ticket and not sitting.attempt.solved:
        if isinstance(reached := panels.follow(sitting, route.onward), Screen):
            return reached
        await services.puzzles.play(reply.guild_id, reply.person.id, sitting, reached)
        sitting = await _sitting(services, reply, route.number)
    return panels.latest(sitting, on_a_server=bool(reply.guild_id))


async def _share(services: Services, reply: Reply, number: int) -> None:
    if not reply.may_post:
        message = phrase("You may not write here. Share it from `/puzzle` in another channel.")
        raise Refusal(ChatReason.UNSUITABLE, message)
    async with services.puzzles.sharing(reply.guild_id, reply.person.id, number) as may:
        sitting = await _sitting(services, reply, number)
        if may:
            await reply.announce(results.shared(sitting, reply.person.name))
    await reply.show(await _shown(services, reply, sitting))


async def _drawn(services: Services, screen: Screen) -> Message:
    """All who reach a position share one drawing of it."""
    draw = partial(services.renderer.for_panel, screen.picture)
    picture = await services.renderer.once(("puzzle", screen.shows), draw)
    return replace(screen.message, pictures=[picture])
