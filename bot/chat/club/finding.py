"""Finding somebody to play: the queue, and a challenge."""

from collections.abc import Sequence

import discord

from bot.chat.address import NO_TABLE, Sure
from bot.chat.club import offers
from bot.chat.club.routes import EVERY_GAME, LeaveQueue
from bot.chat.features.lobby import clearing, opening, venues
from bot.chat.messages import wording
from bot.chat.messages.arguments import person_id
from bot.chat.messages.confirming import asking
from bot.chat.messages.permissions import sees
from bot.chat.messages.refusals import ChatReason
from bot.chat.messages.reply import Reply
from bot.chat.services import Services
from bot.chat.widgets import Button, Message, Tone
from bot.table.deadlines import pace
from render.language.words import tr
from rules.core.refusal import Refusal
from rules.core.text.phrases import (
    listed,
    phrase,
)
from storage.club.seekers import Seeker
from storage.errands import Kind
from storage.tables.seats import Terms


async def find(
    services: Services, reply: Reply, game: str, typed_pace: str, players: int | None
) -> None:
    guild_id, person = venues.check_for_threads(services, reply), reply.person
    time = pace.read(typed_pace) if typed_pace else None
    await reply.hold()
    await clearing.under_limits(services, reply, opening=True)
    await services.queue.enter(
        person, guild_id, reply.parent_id, game, time=time, players=players, sees=reply.sees
    )
    await services.errands.do(Kind.QUEUE, guild_id)
    services.errands.wake(guild_id)
    title = offers.title(services, guild_id, game)
    rating = offers.rating_note(services.clubs.offering(guild_id, game).settings)
    if not (entries := _entries(services, reply, game)):
        found = tr("You have a game of {game}! I am calling you to its thread.", game=title)
        await reply.tell(Message(" ".join([found, *rating])))
        return
    text = tr(
        "You are in the queue for {game}. When it fills, I start the game and call you.", game=title
    )
    # Translators: Discord shows {when} as "in 5 hours".
    expiry = tr("Your entry expires {when}.", when=f"<t:{round(entries[0].expires_at)}:R>")
    terms = " · ".join([wording.queue_terms(time, players), *rating])
    button = Button(tr("Leave the queue"), LeaveQueue(game).address, Tone.DANGER)
    await reply.tell(Message(f"{text} {expiry}\n-# {terms}", rows=[[button]]))


def _entries(services: Services, reply: Reply, game: str) -> list[Seeker]:
    own = services.queue.entries_of(reply.guild_id, reply.person.id)
    return [seeker for seeker in own if game in (seeker.game, EVERY_GAME)]


async def leave(services: Services, reply: Reply, game: str, *, sure: bool) -> None:
    await reply.hold()
    if not (entries := _entries(services, reply, game)):
        await reply.show(
            Message(tr("You are not in that queue. If it has found you a game, see `/games`."))
        )
        return
    titles = listed(offers.title(services, reply.guild_id, seeker.game) for seeker in entries)
    if not sure:
        yes = Button(tr("Yes, leave"), LeaveQueue(game, (Sure(),)).address, Tone.DANGER)
        await reply.show(asking(NO_TABLE, tr("Leave the queue for {games}?", games=titles), [yes]))
        return
    for seeker in entries:
        await services.queue.leave(reply.guild_id, seeker.user_id, seeker.game)
    await reply.show(Message(tr("You have left the queue for {games}.", games=titles)))


async def challenge(
    services: Services,
    reply: Reply,
    game: str,
    named: Sequence[discord.User | discord.Member],
    typed_pace: str,
    *,
    rated: bool | None,
    thread: bool | None,
) -> None:
    rules, usual = services.clubs.offering(venues.check_for_games(services, reply), game)
    guests = tuple(dict.fromkeys(map(person_id, named)))
    if reply.person.id in guests:
        raise Refusal(
            ChatReason.UNSUITABLE, phrase("You have a seat anyway. Name only the others.")
        )
    for user in named:
        if not (isinstance(user, discord.Member) and sees(user, reply.parent_id)):
            message = phrase(
                "{user} cannot see this channel, so could not play here.", user=user.mention
            )
            raise Refusal(ChatReason.UNSUITABLE, message)
    terms = Terms(len(guests) + 1, closed=True, invited=guests)
    wanted = opening.NewTable(
        rules, opening.with_pace_and_rating(usual, typed_pace, rated), terms, thread=thread
    )
    await opening.open_table(services, reply, wanted)
