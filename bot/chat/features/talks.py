"""A private thread for some of a game's players. The bot writes one line there, and reads none."""

from collections.abc import Collection

from bot.chat.messages import wording
from bot.chat.messages.reply import Reply
from bot.chat.posts import cards
from bot.chat.posts.troubles import NO_THREAD
from bot.chat.services import Services
from bot.chat.widgets import Message, clipped
from bot.table.outbox import Trouble, Undelivered
from bot.table.table import Table
from rules.core.game import Seat
from rules.core.text.english import listed

_WHO_READS = "I read nothing in it, but this server's moderators can."
_INSTEAD = "Meanwhile you can write to each other directly, and make your offers here."
_BARRED = "I may not open one there: ask a moderator to allow me **Create Private Threads**."
_NO_TALK = NO_THREAD | {Trouble.BARRED: _BARRED, Trouble.SHUT_OUT: _BARRED}
_NAMES_LENGTH = 70


async def open_talk(
    services: Services, reply: Reply, table: Table, seats: Collection[Seat]
) -> None:
    """The same people get the same thread again."""
    table.seat_in_play(reply.person.id)
    people = sorted(seat for seat in seats if table.seats[seat].user_id is not None)
    if len(people) < 2:
        await reply.tell(Message("A computer does not talk. Make it an offer, and it answers."))
        return
    if obstacle := reply.talk_obstacle:
        await reply.tell(Message(f"{obstacle} {_INSTEAD}"))
        return
    try:
        async with services.lobby_locks[reply.channel_id]:
            thread_id = await _thread_for(services, table, people, reply.parent_id)
    except Undelivered as error:
        cause = "Discord is having trouble." if error.trouble is Trouble.PASSING else ""
        await reply.tell(
            Message(f"No thread was opened. {cause or _NO_TALK[error.trouble]} {_INSTEAD}")
        )
        return
    for user_id in wording.people(table, people):
        await services.courier.add_member(thread_id, user_id)
    await reply.tell(Message(f"Your talk is in <#{thread_id}>. {_WHO_READS}"))


async def _thread_for(services: Services, table: Table, people: list[Seat], parent_id: int) -> int:
    known = services.talks.thread_of(table, people)
    if known is not None and await services.courier.has_thread(known):
        return known
    who = " ".join(listed(table.names[seat] for seat in people).split())
    ending = f" ({cards.title(table)}{cards.name_ending(table)})"
    names = [f"Talk: {clipped(who, _NAMES_LENGTH)}{ending}", f"Talk{ending}"]
    thread_id = await services.courier.open_private_thread(parent_id, names)
    await services.talks.keep(table, people, thread_id)
    text = (
        f"A private thread for {wording.bold_names(table, people)}. {_WHO_READS} A promise binds "
        f"only once it is made as an offer, in <#{table.record.channel_id}>."
    )
    await services.courier.send(thread_id, Message(text), f"talk-{thread_id}")
    return thread_id
