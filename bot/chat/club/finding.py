"""Finding somebody to play: the queue, and a challenge."""

from collections.abc import Sequence
from functools import partial

import discord

from bot.chat.address import NO_TABLE, Sure
from bot.chat.club import offers
from bot.chat.club.routes import EVERY_GAME, LeaveQueue
from bot.chat.features.lobby import clearing, opening, venues
from bot.chat.features.play import panels
from bot.chat.hub_routes import HubPage, Page
from bot.chat.messages import wording
from bot.chat.messages.arguments import person_id
from bot.chat.messages.confirming import asking
from bot.chat.messages.permissions import sees
from bot.chat.messages.refusals import ChatReason, Detour
from bot.chat.messages.reply import Reply
from bot.chat.services import Services
from bot.chat.widgets import Button, Message, Tone
from bot.club.queue import Wish
from bot.table.deadlines import pace
from bot.table.refusals import TableReason, TableRefusal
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
    guild_id = venues.check_for_threads(services, reply)
    time = pace.read(typed_pace) if typed_pace else None
    await reply.hold()
    await clearing.under_limits(services, reply, opening=True)
    await services.queue.enter(
        reply.person, guild_id, Wish(game, reply.parent_id, reply.sees, time, players)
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
    home = services.hubs.home(guild_id)
    if home and services.directory.is_known_in(home, reply.parent_id):
        text += " " + tr("Others can find you from the hub in {home}.", home=f"<#{home}>")
    terms = " · ".join([wording.queue_terms(time, players), *rating])
    button = Button(tr("Leave the queue"), LeaveQueue(game).address, Tone.DANGER)
    await reply.tell(Message(f"{text} {expiry}\n-# {terms}", rows=[[button]]))


async def join(services: Services, reply: Reply, entry: int) -> None:
    """Play whoever made an entry, on their terms, or wait with them for the others."""
    guild_id, user_id = venues.check_for_games(services, reply), reply.person.id
    await reply.hold()
    async with services.person_locks[user_id]:
        seeker = next((s for s in services.queue.waiting(guild_id) if s.id == entry), None)
        if seeker is None:
            buttons = [
                Button(tr("My turns"), HubPage(Page.MY_TURNS).address),
                Button(tr("Play"), HubPage(Page.HUB).address),
            ]
            raise Detour(ChatReason.UNSUITABLE, phrase("They are not waiting any more."), buttons)
        if seeker.user_id == user_id:
            await leave(services, reply, seeker.game, sure=False)
            return
        apart = services.company.are_apart(guild_id, user_id, seeker.user_id)
        if apart or not reply.sees(seeker.channel_id):
            raise TableRefusal(TableReason.REMOVED_FROM_LOBBY)
        wish = Wish(seeker.game, reply.parent_id, reply.sees, seeker.time, seeker.players)
        if not await _seat_at_once(services, reply, wish, seeker):
            await find(services, reply, seeker.game, seeker.time or "", seeker.players)


async def join_whoever_waits(services: Services, reply: Reply, game: str) -> bool:
    """Start a game with the longest waiting who suits the person. Return false if nobody does."""
    if services.company.is_barred(reply.guild_id, reply.person.id) or reply.is_direct:
        return False
    return await _seat_at_once(services, reply, Wish(game, reply.parent_id, reply.sees))


async def _seat_at_once(
    services: Services, reply: Reply, wish: Wish, beside: Seeker | None = None
) -> bool:
    await clearing.under_limits(services, reply, opening=True)
    table = await services.queue.seat_at_once(reply.person, reply.guild_id, wish, beside)
    if table is not None:
        greet = partial(panels.take_seat, services, reply)
        await opening.await_thread(services, reply, table.id, greet)
    return table is not None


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
    services.errands.wake(reply.guild_id)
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
