"""A private thread for some of a game's players. The bot writes one line there, and reads none."""

import logging
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from bot.chat.messages import wording
from bot.chat.messages.reply import Reply
from bot.chat.posts import cards
from bot.chat.posts.troubles import NO_THREAD, unless_refused
from bot.chat.services import Services
from bot.chat.widgets import Message, clipped
from bot.table.outbox import Trouble, Undelivered
from bot.table.table import Table
from render.language.current import speaking
from render.language.words import tr
from rules.core.game import Seat
from rules.core.text.phrases import listed, phrase

_log = logging.getLogger(__name__)

_WHO_READS = phrase("I read nothing in it, but this server's moderators can.")
_INSTEAD = phrase("Meanwhile you can write to each other directly, and make your offers here.")
_BARRED = phrase(
    "I may not open one there: ask a moderator to allow me **Create Private Threads**."
)
_NO_TALK = NO_THREAD | {
    Trouble.PASSING: phrase("Discord is having trouble."),
    Trouble.LIMITED: phrase(
        "Discord lets me open only so many at a time. Try again in a few minutes."
    ),
    Trouble.BARRED: _BARRED,
    Trouble.SHUT_OUT: _BARRED,
}
_NAMES_LENGTH = 70


async def open_talk(
    services: Services, reply: Reply, table: Table, seats: Collection[Seat]
) -> None:
    """Gather these seats' players in a private thread: the one that they had before, if any."""
    table.seat_in_play(reply.person.id)
    people = sorted(seat for seat in seats if table.seats[seat].user_id is not None)
    if len(people) < 2:
        await reply.tell(Message(tr("A computer does not talk. Make it an offer, and it answers.")))
        return
    if obstacle := reply.talk_obstacle:
        await reply.tell(Message(f"{obstacle} {_INSTEAD}"))
        return
    try:
        async with services.lobby_locks[reply.channel_id]:
            thread_id, left_out = await _gather(services, table, people, reply.parent_id)
    except Undelivered as error:
        _log.warning("game %d: a talk was not opened (%s): %s", table.id, error.trouble, error)
        await reply.tell(
            Message(f"{tr('No thread was opened.')} {_NO_TALK[error.trouble]} {_INSTEAD}")
        )
        return
    thread = f"<#{thread_id}>"
    text = f"{tr('Your talk is in {thread}.', thread=thread)} {_WHO_READS}"
    if table.seat_of(reply.person.id) in left_out:
        text = tr("Discord would not let me add you to the thread. Try again later.")
        text += f" {_INSTEAD}"
    elif left_out:
        text = tr(
            "Discord would not let me add {players} to your talk in {thread}. They must be able "
            "to see this channel. Then ask for the talk again.",
            players=wording.bold_names(table, left_out),
            thread=thread,
        )
    await reply.tell(Message(text))


async def _gather(
    services: Services, table: Table, people: list[Seat], parent_id: int
) -> tuple[int, list[Seat]]:
    """Return the thread, and those who could not be added to it.

    Whether the bot may add somebody to a thread that is closed to invitations is not documented.
    So it is open while people are added.
    """
    thread_id, left_out = services.talks.thread_of(table, people), people
    if thread_id is None or not await _is_usable(services, thread_id):
        with speaking(table.language):
            thread_id = await _open(services, table, people, parent_id)
    elif not (left_out := await _add(services, table, thread_id, people)):
        return thread_id, []
    else:
        with _logging_failure(table, "reopened"):
            await services.channels.set_invitable(thread_id, invitable=True)
    left_out = await _add(services, table, thread_id, left_out)
    with _logging_failure(table, "closed to others"):  # unshown
        await services.channels.set_invitable(thread_id, invitable=False)
    return thread_id, left_out


async def _is_usable(services: Services, thread_id: int) -> bool:
    """A moderator may have deleted it, or put the bot out of it."""
    with unless_refused():
        return await services.channels.has_thread(thread_id)
    return False


async def _open(services: Services, table: Table, people: list[Seat], parent_id: int) -> int:
    who = " ".join(str(listed(table.names[seat] for seat in people)).split())
    game = f"{cards.title(table)}{cards.name_ending(table)}"
    plain = tr("Talk ({game})", game=game)
    who = clipped(who, min(_NAMES_LENGTH, cards.LONGEST_NAME - len(plain) - 2))
    names = [tr("Talk: {players} ({game})", players=who, game=game), plain]
    thread_id = await services.channels.open_private_thread(parent_id, names)
    await services.talks.keep(table, people, thread_id)
    # Translators: {who_reads} is a whole sentence.
    text = tr(
        "A private thread for {players}. {who_reads} A promise binds only once it is made as an "
        "offer, in {channel}.",
        players=wording.bold_names(table, people),
        who_reads=_WHO_READS,
        channel=f"<#{table.record.channel_id}>",
    )
    with _logging_failure(table, "introduced"):
        await services.channels.send(thread_id, Message(text), f"talk-{thread_id}")
    return thread_id


async def _add(services: Services, table: Table, thread_id: int, seats: list[Seat]) -> list[Seat]:
    """Return those whom Discord has refused."""
    refused = list(seats)
    for seat, user_id in zip(seats, wording.people(table, seats), strict=True):
        with _logging_failure(table, f"joined by seat {seat + 1}"):  # unshown
            await services.channels.add_member(thread_id, user_id)
            refused.remove(seat)
    return refused


@contextmanager
def _logging_failure(table: Table, what: str) -> Iterator[None]:
    try:
        yield
    except Undelivered as error:
        _log.warning("game %d: a talk was not %s: %s", table.id, what, error)
