"""`/games` and **My turns**: a person's games and entries in queues, the most urgent first."""

import discord

from bot.chat.features.lobby import clearing
from bot.chat.hub_routes import HubPage, Page
from bot.chat.messages import wording
from bot.chat.messages.reply import Reply
from bot.chat.services import Services
from bot.chat.widgets import CONTENT_LENGTH, Button, Message, Tone
from bot.table.deadlines import schedule
from bot.table.table import Table
from render.language.words import tr
from rules.core.text.phrases import Words, phrase
from storage.club.seekers import Seeker
from storage.tables.records import Status
from storage.tables.seats import SeatRecord

_YOUR_TURN = phrase("**Your turn**")
_STOOD_IN_FOR = phrase("The computer is playing for you")
_WAITING = phrase("Waiting for others")
_IN_LOBBY = phrase("In its lobby")
_BY_URGENCY = (_YOUR_TURN, _STOOD_IN_FOR, _WAITING, _IN_LOBBY)


async def show(services: Services, reply: Reply) -> None:
    await reply.hold()
    user = reply.person.id
    await clearing.end_lost(services, await services.tables.places_of(user))
    tables = [
        t for t in await services.people.tables_of(user) if reply.may_see(t.record.channel_id)
    ]
    lines = [line for *_, line in sorted(_entry(table, user) for table in tables)]
    buttons = [] if lines else [Button(tr("Play"), HubPage(Page.HUB).address, Tone.LEAD)]
    lines = lines or [tr("You are in no game.")]
    lines += [_in_queue(services, seeker) for seeker in services.queue.of_user(user)]
    lines += [
        "- " + tr("Following: {game}", game=game_and_link(table))
        for table in await services.people.followed_by(user)
        if table.find_seat(user) is None and reply.may_see(table.record.channel_id)
    ]
    *earlier, last = wording.in_pages(lines, CONTENT_LENGTH)
    for text in earlier:
        await reply.tell(Message(text))
    await reply.tell(Message(last, rows=[buttons] if buttons else []))


def _in_queue(services: Services, seeker: Seeker) -> str:
    title = services.clubs.offering(seeker.guild_id, seeker.game).variant.title
    game = _linked(title, seeker.guild_id, seeker.channel_id)
    when = f"<t:{round(seeker.expires_at)}:R>"
    if seeker.expires_at <= discord.utils.utcnow().timestamp():
        # Translators: Discord shows {when} as "5 hours ago".
        return "- " + tr("Expired in the queue {when}: {game}", when=when, game=game)
    # Translators: Discord shows {when} as "in 5 hours".
    return "- " + tr("In the queue (expires {when}): {game}", when=when, game=game)


def _entry(table: Table, user_id: int) -> tuple[int, float, str]:
    """Name neither players nor channel: Discord shows the link only to those who may follow it."""
    record, seat = table.record, table.seats[table.seat_of(user_id)]
    deadline = schedule.deadline(record, seat, table.now)
    state = _state(table, seat)
    label = str(state)
    if deadline and state == _YOUR_TURN:
        # Translators: Discord shows {when} as "in 5 hours". It is when the time runs out.
        label = tr("**Your turn**, up {when}", when=wording.when(table, deadline))
    if record.pause is not None:
        # Translators: {state} is a label, such as "Your turn".
        label = tr("{state} (paused)", state=label)
    line = f"- {label}: {game_and_link(table)}"
    return _BY_URGENCY.index(state), deadline or float("inf"), line


def _state(table: Table, seat: SeatRecord) -> Words:
    if seat.account.up:
        return _YOUR_TURN
    if seat.held:
        return _STOOD_IN_FOR
    return _IN_LOBBY if table.status is Status.LOBBY else _WAITING


def game_and_link(table: Table) -> str:
    record, game = table.record, table.variant.title
    if not record.channel_id:
        return tr("{game} (its thread has yet to open)", game=game)
    return _linked(game, record.guild_id, record.channel_id)


def _linked(game: Words, guild_id: int, channel_id: int) -> str:
    return tr("{game} in {link}", game=game, link=wording.link(guild_id, channel_id))
