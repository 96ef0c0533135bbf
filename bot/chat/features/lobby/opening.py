"""Opening a table: in the channel if that is free and wanted, and otherwise in a thread."""

import asyncio
import dataclasses
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from bot.chat.address import Address, Verb
from bot.chat.features.lobby import clearing, lobby_map
from bot.chat.features.lobby.venues import check_for_games
from bot.chat.messages.permissions import ChannelReason
from bot.chat.messages.refusals import Detour, worded
from bot.chat.messages.reply import Reply
from bot.chat.posts.lobby_message import first_showing
from bot.chat.posts.troubles import NO_THREAD
from bot.chat.services import Services
from bot.chat.widgets import Button, Message, Tone
from bot.table.changes import moves
from bot.table.changes.terms import check_size
from bot.table.deadlines import pace
from bot.table.outbox import Trouble, Undelivered
from bot.table.refusals import TableReason, TableRefusal
from bot.table.service import new_lobby
from bot.table.table import Table
from render.language.current import language
from render.language.words import tr, tr_c
from rules.core.game import AnyGame
from rules.core.missions import MISSION
from rules.core.options import TUTORIAL
from rules.core.refusal import Refusal
from rules.core.text.phrases import Words, phrase
from storage.errands import Kind
from storage.tables.records import NO_CHANNEL, Status, TableRecord
from storage.tables.seats import SeatRecord, Terms

_PATIENCE = 8
"""Seconds. A server's threads are opened one at a time, so in a rush that can take long."""
_DELAYS: dict[Trouble | None, Words] = {
    Trouble.LIMITED: phrase(
        "Discord lets me open only so many threads at a time. Your game gets its own in a few "
        "minutes, and I will add you to it."
    ),
    Trouble.PASSING: phrase(
        "Discord is having trouble. I will open your game's thread as soon as it lets me."
    ),
}


Greet = Callable[[Table], Awaitable[None]]


class NewTable(NamedTuple):
    game: AnyGame
    settings: Mapping[str, str]
    terms: Terms = Terms()
    computers: Sequence[SeatRecord] = ()
    thread: bool | None = None
    """With `None`, only if the channel is taken, or is the club's home."""
    greet: Greet | None = None
    """Answers the person once a game that starts itself has begun, in place of saying where."""


class _NoThread(Exception):
    """No thread could be opened, and nothing is left of the attempt. The message says why."""


def with_pace_and_rating(
    settings: Mapping[str, str], time: str, rated: bool | None
) -> dict[str, str]:
    """Lay a command's options over a game's settings, where they are given."""
    timed = {"time": pace.read(time)} if time else {}
    return {**settings, **timed, **({} if rated is None else {"rated": "on" if rated else "off"})}


def role_to_call(services: Services, reply: Reply) -> int | None:
    role = services.clubs.settings(reply.guild_id).role
    may_call = role and services.clubs.may_call_role(reply.guild_id, reply.person.id)
    return role if may_call else None


def _wants_thread(services: Services, reply: Reply, wanted: NewTable) -> bool:
    """A game in the club's home would bury the hub."""
    always = services.clubs.settings(reply.guild_id).threads_always
    at_home = services.hubs.home(reply.guild_id) == reply.channel_id and wanted.thread is None
    return not reply.is_direct and (
        bool(wanted.thread) or at_home or (always and not reply.in_a_thread)
    )


def _check(services: Services, reply: Reply, wanted: NewTable) -> None:
    if reply.is_direct and wanted.settings.get("time", pace.OFF) != pace.OFF:
        raise TableRefusal(TableReason.NEEDS_A_SERVER)
    if not wanted.terms.starts_itself:
        services.company.check_not_barred(reply.guild_id, reply.person.id)
    check_size(wanted.game, wanted.settings, wanted.terms.players)


async def hold_for(services: Services, reply: Reply, wanted: NewTable) -> None:
    """Let the lobby be the answer itself, if it is sure to open here. An edit could call nobody."""
    _check(services, reply, wanted)
    taken = await services.tables.place_in(reply.channel_id) is not None
    elsewhere = taken or reply.needs_thread_membership or _wants_thread(services, reply, wanted)
    await (reply.hold() if elsewhere or wanted.terms.role else reply.hold_in_public())


async def open_table(services: Services, reply: Reply, wanted: NewTable) -> None:
    """If the channel's lobby has lost its message, that is posted again instead."""
    guild_id = check_for_games(services, reply)
    _check(services, reply, wanted)
    hushed = services.company.hushed(guild_id, reply.person.id, wanted.terms.invited)
    await reply.hold()
    seats = [SeatRecord(reply.person.id, reply.person.name), *wanted.computers]
    lobby = new_lobby(
        wanted.game, wanted.settings, guild_id, seats, terms=replace(wanted.terms, hushed=hushed)
    )
    if reply.is_direct or TUTORIAL in wanted.settings or MISSION in wanted.settings:
        lobby = replace(lobby, language=language())
    here = partial(_start_here, greet=wanted.greet) if wanted.terms.starts_itself else _lobby_here
    wants_thread = _wants_thread(services, reply, wanted)
    if not wants_thread and await here(services, reply, lobby):
        return
    if reply.is_direct:
        raise await _one_at_a_time(services, reply)
    if not wants_thread and wanted.thread is False:
        raise TableRefusal(TableReason.CHANNEL_TAKEN)
    try:
        await _in_thread(services, reply, lobby, wanted.greet)
    except _NoThread as obstacle:
        if not (wants_thread and await here(services, reply, lobby)):
            taken = worded(TableRefusal(TableReason.CHANNEL_TAKEN))
            raise Refusal(ChannelReason.NO_THREAD, f"{taken} {obstacle}") from None
        await reply.tell(Message(f"{obstacle} {tr('So the game is in this channel.')}"))


async def _one_at_a_time(services: Services, reply: Reply) -> Refusal:
    table = await services.tables.in_channel(reply.channel_id)
    message = phrase(
        "There is room here for one game, and you have one of {game}.", game=table.variant.title
    )
    buttons = [
        Button(tr("Play on"), Address(table.id, Verb.TURN), Tone.LEAD),
        Button(tr_c("a game", "Abandon"), Address(table.id, Verb.ABANDON), Tone.DANGER),
    ]
    return Detour(TableReason.CHANNEL_TAKEN, message, buttons)


async def _lobby_here(services: Services, reply: Reply, lobby: TableRecord) -> bool:
    """Return false if the channel is taken."""
    async with services.lobby_locks[reply.channel_id]:
        await clearing.make_room(services, reply, to_tutorial=False)
        if await services.tables.place_in(reply.channel_id) is None:
            table = await services.tables.create(replace(lobby, channel_id=reply.channel_id))
            message = first_showing(table, lobby.terms.role)
        else:
            table = await services.tables.in_channel(reply.channel_id)
            if not await _has_lost_its_message(services, table):
                return False
            message = dataclasses.replace(first_showing(table), notify=())
        await services.tables.set_live_message(table.id, await reply.announce(message))
    await lobby_map.attach(services, table)
    return True


async def _start_here(
    services: Services, reply: Reply, lobby: TableRecord, greet: Greet | None
) -> bool:
    """Return false if the channel is taken. It is started here, and so by no errand."""
    async with services.lobby_locks[reply.channel_id]:
        await clearing.make_room(services, reply, to_tutorial=True)
        if await services.tables.place_in(reply.channel_id) is not None:
            return False
        terms = replace(lobby.terms, starts_itself=False)
        table = await services.tables.create(
            replace(lobby, channel_id=reply.channel_id, terms=terms)
        )
        changed = await services.tables.change(table.id, moves.start, reply.person)
    if greet is not None:
        await services.publish(reply, changed)
        await greet(await services.tables.by_id(table.id))
        return True
    begun = tr("Your game of {game} begins below.", game=table.variant.title)
    if table.tutorial is not None:
        begun = tr("Your {game} tutorial begins below.", game=table.variant.title)
    await services.confirm(reply, changed, Message(begun))
    return True


async def _has_lost_its_message(services: Services, table: Table) -> bool:
    waits = table.status is Status.LOBBY and not table.record.terms.starts_itself
    return waits and not await services.sender.renew_lobby(table, keep_map=True)


async def _in_thread(
    services: Services, reply: Reply, lobby: TableRecord, greet: Greet | None
) -> None:
    if obstacle := reply.thread_obstacle:
        raise _NoThread(obstacle)
    await clearing.under_limits(services, reply, opening=True)
    table = await services.tables.create(replace(lobby, parent_id=reply.parent_id))
    await await_thread(services, reply, table.id, greet, give_up=True)


async def await_thread(
    services: Services, reply: Reply, table_id: int, greet: Greet | None, *, give_up: bool = False
) -> None:
    """Have a stored table's thread opened now, and tell the person where it is, or why not yet."""
    opening = asyncio.create_task(services.errands.do(Kind.THREAD, table_id))
    try:
        await asyncio.wait([opening], timeout=_PATIENCE)
        if not opening.done():
            await reply.tell(
                Message(tr("Your game is waiting for its thread. I will add you to it."))
            )
    finally:
        trouble = await opening
    services.errands.wake(reply.guild_id)
    table = await services.tables.by_id(table_id)
    record = table.record
    if greet is not None and table.started:
        await greet(table)
    elif record.channel_id != NO_CHANNEL:
        here = Button(tr("Play it here"), Address(table.id, Verb.TURN), Tone.LEAD)
        on_a_panel = table.started and table.variant is services.simplest.game
        rows = [[here]] if on_a_panel and record.parent_id == reply.channel_id else []
        await reply.tell(Message(_whereabouts(table), rows=rows))
    elif trouble in _DELAYS:
        await reply.tell(Message(str(_DELAYS[trouble])))
    elif not give_up:
        await reply.tell(Message(str(NO_THREAD[trouble or Trouble.GONE])))
    else:
        await services.threads.give_up(table_id)
        if record.card_id is not None:
            with suppress(Undelivered):
                await services.channels.delete(reply.parent_id, record.card_id)
        raise _NoThread(NO_THREAD[trouble or Trouble.GONE])


def _whereabouts(table: Table) -> str:
    thread = f"<#{table.record.channel_id}>"
    if table.tutorial is not None:
        return tr("Your tutorial is in {thread}.", thread=thread)
    if table.record.terms.starts_itself:
        return tr("Your game is in {thread}.", thread=thread)
    return tr("Your lobby is in {thread}.", thread=thread)
