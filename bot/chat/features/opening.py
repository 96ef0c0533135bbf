"""Opening a table: in the channel if that is free and wanted, and otherwise in a thread."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from bot.chat.directory import sees
from bot.chat.features import clearing, lobby_map
from bot.chat.messages.permissions import ChannelReason
from bot.chat.messages.refusals import worded
from bot.chat.messages.reply import Reply
from bot.chat.posts.lobby_message import first_showing, lobby_message
from bot.chat.posts.troubles import NO_THREAD
from bot.chat.services import Services
from bot.chat.widgets import Message
from bot.table.changes import moves
from bot.table.changes.terms import check_size
from bot.table.deadlines import pace
from bot.table.outbox import Trouble, Undelivered
from bot.table.refusals import TableReason, TableRefusal
from bot.table.service import new_lobby
from bot.table.table import Table
from rules.core.game import AnyGame
from rules.core.options import TUTORIAL
from rules.core.refusal import Refusal
from rules.core.text.english import either
from storage.errands import Kind
from storage.records import NO_CHANNEL, SeatRecord, Status, TableRecord, Terms

_NOWHERE = (
    "On this server, games are kept to channels that you cannot see, or that have been deleted. "
    "Somebody with Manage Server can change that, with `/club settings`."
)


class Wish(NamedTuple):
    game: AnyGame
    settings: Mapping[str, str]
    terms: Terms = Terms()
    computers: Sequence[SeatRecord] = ()
    thread: bool | None = None
    """With `None`, only if the channel is taken."""


def check_for_games(services: Services, reply: Reply) -> int:
    """Return the server's id, or raise a `Refusal` that says why no game can be opened here."""
    guild_id = reply.check_channel()
    allowed = services.clubs.settings(guild_id).channels
    if allowed and not {reply.channel_id, reply.parent_id} & set(allowed):
        where = [f"<#{channel}>" for channel in allowed if sees(reply.member, channel)]
        message = f"On this server, games are opened in {either(where)}." if where else _NOWHERE
        raise Refusal(ChannelReason.NOT_FOR_GAMES, message)
    return guild_id


def check_for_threads(services: Services, reply: Reply) -> int:
    """The same, for games that each need a thread."""
    guild_id = check_for_games(services, reply)
    if obstacle := reply.thread_obstacle:
        raise Refusal(ChannelReason.NO_THREAD, f"Each of these games needs a thread. {obstacle}")
    return guild_id


def with_wishes(settings: Mapping[str, str], time: str, rated: bool | None) -> dict[str, str]:
    """Lay a command's options over a game's settings, where they are given."""
    timed = {"time": pace.read(time)} if time else {}
    return {**settings, **timed, **({} if rated is None else {"rated": "on" if rated else "off"})}


def role_to_call(services: Services, reply: Reply) -> int | None:
    role = services.clubs.settings(reply.guild_id).role
    return (
        role if role and services.housing.may_call_role(reply.guild_id, reply.person.id) else None
    )


def _wants_thread(services: Services, reply: Reply, wish: Wish) -> bool:
    in_a_thread = reply.parent_id != reply.channel_id
    always = services.clubs.settings(reply.guild_id).threads_always
    return bool(wish.thread) or (always and not in_a_thread)


async def hold_for(services: Services, reply: Reply, wish: Wish) -> None:
    """Let the lobby be the answer itself, if it is sure to open here. An edit could call nobody."""
    check_size(wish.game, wish.settings, wish.terms.players)
    taken = await services.tables.place_in(reply.channel_id) is not None
    elsewhere = taken or reply.needs_thread_membership or _wants_thread(services, reply, wish)
    await (reply.hold() if elsewhere or wish.terms.role else reply.hold_in_public())


async def open_table(services: Services, reply: Reply, wish: Wish) -> None:
    """If the channel's lobby has lost its message, that is posted again instead."""
    guild_id = check_for_games(services, reply)
    check_size(wish.game, wish.settings, wish.terms.players)
    await reply.hold()
    seats = [SeatRecord(reply.person.id, reply.person.name), *wish.computers]
    lobby = new_lobby(wish.game, wish.settings, guild_id, seats, terms=wish.terms)
    if _wants_thread(services, reply, wish):
        if (obstacle := await _in_thread(services, reply, lobby)) is None:
            return
        if await _here(services, reply, lobby):
            await reply.tell(Message(f"{obstacle} So the game is in this channel."))
            return
    elif await _here(services, reply, lobby):
        return
    elif wish.thread is False:
        raise TableRefusal(TableReason.CHANNEL_TAKEN)
    elif (obstacle := await _in_thread(services, reply, lobby)) is None:
        return
    taken = worded(TableRefusal(TableReason.CHANNEL_TAKEN))
    raise Refusal(ChannelReason.NO_THREAD, f"{taken} {obstacle}")


async def _here(services: Services, reply: Reply, lobby: TableRecord) -> bool:
    """Return false if the channel is taken."""
    tutorial = lobby.terms.starts_itself
    async with services.lobby_locks[reply.channel_id]:
        await clearing.make_room(services, reply, to_tutorial=tutorial)
        if await services.tables.place_in(reply.channel_id) is not None:
            table = await services.tables.in_channel(reply.channel_id)
            if tutorial or not await _has_lost_its_message(services, table):
                return False
            message = lobby_message(table)
        else:
            terms = replace(lobby.terms, starts_itself=False)
            table = await services.tables.create(
                replace(lobby, channel_id=reply.channel_id, terms=terms)
            )
            message = first_showing(table, terms.role)
        if tutorial:
            changed = await services.tables.change(table.id, moves.start, reply.person)
        else:
            await services.tables.set_live_message(table.id, await reply.announce(message))
    if not tutorial:
        await lobby_map.attach(services, table)
        return True
    try:
        await reply.show(Message(f"Your {table.billing.title} tutorial begins below."))
    finally:
        await services.publish(reply, changed)
    return True


async def _has_lost_its_message(services: Services, table: Table) -> bool:
    waits = table.status is Status.LOBBY and not table.record.terms.starts_itself
    sender = services.sender
    return waits and not await sender.replace_lobby(table, lobby_message(table), keep_map=True)


async def _in_thread(services: Services, reply: Reply, lobby: TableRecord) -> str | None:
    """Return why no thread can be opened, and then nothing is left of the attempt."""
    if obstacle := reply.thread_obstacle:
        return obstacle
    await clearing.under_limits(services, reply, opening=True)
    table = await services.tables.create(replace(lobby, parent_id=reply.parent_id))
    trouble = await services.errands.do(Kind.THREAD, table.id)
    services.errands.wake(lobby.guild_id)
    record = (await services.tables.by_id(table.id)).record
    what = "tutorial" if TUTORIAL in lobby.settings else "lobby"
    if record.channel_id != NO_CHANNEL:
        await reply.tell(Message(f"Your {what} is in <#{record.channel_id}>."))
    elif trouble is Trouble.PASSING:
        text = f"Discord is having trouble. I will open your {what}'s thread as soon as it lets me."
        await reply.tell(Message(text))
    else:
        await services.housing.give_up(table.id)
        if record.card_id is not None:
            with suppress(Undelivered):
                await services.courier.delete(reply.parent_id, record.card_id)
        return NO_THREAD[trouble or Trouble.GONE]
    return None
