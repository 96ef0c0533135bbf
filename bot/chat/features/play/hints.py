"""The Hint button: what the computer would do in a player's place, and why."""

from functools import partial
from random import Random
from zlib import crc32

from msgspec import Struct

from bot.chat.address import Address, HintShown, Verb
from bot.chat.features.play import turns
from bot.chat.messages.refusals import ChatReason
from bot.chat.messages.reply import Reply
from bot.chat.posts import prompts
from bot.chat.routes import Path
from bot.chat.services import Services
from bot.chat.widgets import Button, Message, Tone
from bot.table.table import Table
from bot.workers.pool import Work
from render.language.words import tr
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase


async def hint(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    """Show a hint, or take the one that was shown if it still stands."""
    table.check_running()
    seat = table.seat_in_play(reply.person.id)
    if table.mission:
        raise Refusal(ChatReason.NO_HINTS, phrase("A mission has no hints."))
    if not table.gives_hints:
        message = phrase(
            "Hints are off in this game. They are a lobby option, and never in a rated game."
        )
        raise Refusal(ChatReason.NO_HINTS, message)
    if not table.asks(seat):
        raise prompts.not_your_turn(table)
    await reply.hold()
    # The generator's seed is the ticket, so asking again gives the same.
    view, ticket = table.view(seat), table.seats[seat].ticket
    advice = partial(table.game.advice, view, seat, Random(ticket))
    action: Struct = await services.reckoner.in_worker(Work.THINKING, advice)
    shown = HintShown(ticket, crc32(table.game.codec.write(action).encode()))
    if HintShown.find(steps) == shown:
        await turns.play(services, reply, table, seat, action)
        return
    explain, desk = services.kit(table).controls.explain, prompts.desk(table, seat, view)
    explained = await services.reckoner.in_thread(partial(explain, desk, action))
    buttons = [
        Button(tr("Do that"), Address.of(table.id, shown), Tone.COMMIT),
        Button(tr("Back"), Address(table.id, Verb.TURN), Tone.BACK),
    ]
    text = f"💡 **{explained.move}**\n{explained.reason}"
    await reply.show(Message(tr("The game has moved on.") if steps else "", text, [buttons]))
