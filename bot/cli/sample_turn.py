"""A host's proof that a channel takes the bot's posts: one is sent, edited and removed."""

from collections.abc import AsyncIterator
from dataclasses import replace

import discord

from bot.chat.address import NO_TABLE, Address, Verb
from bot.chat.kit import Kit
from bot.chat.messages import discord_codes, payloads
from bot.chat.messages.errors import DISCORD_FAILURES
from bot.chat.posts.troubles import trouble_of
from bot.chat.widgets import Button, Message, Tone
from bot.registry import GAMES
from bot.table.outbox import Trouble
from render.picture import Picture
from rules.core.dice import CommittedDice
from rules.core.options import settle
from rules.core.text.phrases import (
    listed,
)

Finding = tuple[bool | None, str]
"""Whether all is well, or `None` for a note; and a sentence on it."""

CAUSES = {
    Trouble.PASSING: "Discord is having trouble, or cannot be reached. Try again later.",
    Trouble.LIMITED: "Discord has asked the bot to slow down. Try again in a few minutes.",
    Trouble.BARRED: (
        "The thread is locked, or the bot lacks one of Send Messages (in a thread, Send Messages "
        "in Threads) and Attach Files there."
    ),
    Trouble.SHUT_OUT: (
        "The bot cannot see that channel. Invite it to the server and allow it View Channel, and "
        "for a thread Send Messages in Threads. To add it to a private thread, mention it there."
    ),
    Trouble.REMOVED: "The bot is not on that server. `warpost run` prints its invite link.",
    Trouble.GONE: "There is no channel with that id.",
    Trouble.NO_UPLOADS: "Discord has limited uploads on that server. Turns would come in words.",
    Trouble.CROWDED: "That server has as many active threads as Discord allows.",
    Trouble.REJECTED: (
        "Discord refuses the message. A category takes none, and AutoMod may block one."
    ),
}


def picture(kit: Kit) -> Picture:
    game, defaults = kit.game, settle(kit.game.options)
    seats = game.seats(defaults)[0]
    state = game.set_up(defaults, seats, CommittedDice("doctor")).state
    return kit.artist.draw_post(game.view(state, None), (), ["Doctor"] * seats)


def sample() -> Message:
    buttons = [
        Button("Take turn", Address(NO_TABLE, Verb.TURN), Tone.LEAD),
        Button("Status", Address(NO_TABLE, Verb.STATUS)),
    ]
    return Message(
        "This is a sample turn from `warpost doctor`. It goes away in a moment.",
        "Waiting for **Doctor**.",
        [buttons],
        [picture(next(iter(GAMES.values())))],
    )


async def try_in(channel: discord.PartialMessageable) -> AsyncIterator[Finding]:
    turn = sample()
    try:
        sent = await channel.send(**payloads.to_send(turn))
    except DISCORD_FAILURES as error:
        yield failed("posted", error)
        return
    parts = {"picture": sent.attachments, "buttons": sent.components}
    if lost := [name for name, part in parts.items() if not part]:
        advice = "Allow the bot Attach Files there."
        yield False, f"The sample turn was posted without its {listed(lost)}. {advice}"
    else:
        yield True, f"A sample turn was posted in {channel.id}, with its picture and buttons."
    try:
        await sent.edit(**payloads.to_reword(replace(turn, prompt="Edited.", rows=())))
        yield True, "It was edited."
    except DISCORD_FAILURES as error:
        yield failed("edited", error)
    try:
        await sent.delete()
        yield True, "It was removed."
    except DISCORD_FAILURES as error:
        yield failed("removed, so delete it by hand", error)


def failed(what: str, error: Exception) -> Finding:
    cause = CAUSES[trouble_of(error)]
    if isinstance(error, discord.HTTPException) and error.code == discord_codes.UNKNOWN_MESSAGE:
        cause = "Somebody, or another bot, has deleted it."
    return False, f"The sample turn could not be {what}. {cause} {quoted(error)}"


def quoted(error: BaseException | None) -> str:
    return f"Discord's answer: {' '.join(str(error).split()) or 'none'}."
