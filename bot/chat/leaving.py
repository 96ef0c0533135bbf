"""Leaving, resigning and abandoning. Each is asked about first, and done on the second press."""

from bot.chat import lobby, wording
from bot.chat.address import Address, Path, Verb
from bot.chat.host import Host
from bot.chat.reply import Reply
from bot.chat.widgets import Button, Message, Tone
from bot.table import abandoning, play, seating
from bot.table.table import Table
from storage.records import Status

_SURE = ("sure",)


async def leave(host: Host, reply: Reply, table: Table, steps: Path = ()) -> None:
    table.check_lobby()
    table.seat_of(reply.person.id)
    if steps != _SURE:
        await reply.tell(_question(table, Verb.LEAVE, "Give up your seat in this lobby?"))
        return
    await reply.hold()
    async with host.lobby_locks[reply.channel_id]:
        table = (await host.tables.change(table.id, seating.leave, reply.person)).table
        await lobby.show_in_place(host, table)
    await reply.show(Message("You have left the lobby."))


async def resign(host: Host, reply: Reply, table: Table, steps: Path = ()) -> None:
    table.check_running()
    table.seat_in_play(reply.person.id)
    if steps != _SURE:
        await reply.show(_question(table, Verb.RESIGN, "Resign? You lose, and cannot come back."))
        return
    await reply.hold()
    await host.tables.change(table.id, play.resign, reply.person)
    await reply.show(Message("You have resigned."))
    await host.deliver(reply, table)


async def abandon(host: Host, reply: Reply, table: Table, steps: Path = ()) -> None:
    others = abandoning.holdouts(table, reply.person)
    if steps != _SURE:
        effect = f"It takes {wording.bold_names(table, others)} too." if others else "It ends now."
        question = f"Abandon this game, with no result? {effect}"
        await reply.show(_question(table, Verb.ABANDON, question))
        return
    await reply.hold()
    before, table, _ = await host.tables.change(table.id, abandoning.abandon, reply.person)
    if table.status is Status.RUNNING:
        await reply.show(Message("Your vote is in. Making a move takes it back."))
        if not before.seats[before.seat_of(reply.person.id)].abandons:
            await reply.announce(_proposal(table, reply))
        return
    await reply.show(Message("The game is abandoned."))
    if before.status is Status.LOBBY:
        async with host.lobby_locks[reply.channel_id]:
            await lobby.show_in_place(host, table)
    await host.deliver(reply, table)


async def cancel(host: Host, reply: Reply, table: Table, steps: Path = ()) -> None:
    await reply.show(Message("Nothing has changed."))


def _question(table: Table, verb: Verb, question: str) -> Message:
    yes = Button(f"Yes, {verb}", Address(table.id, verb, _SURE), Tone.DANGER)
    return Message(question, rows=[[yes, Button("Cancel", Address(table.id, Verb.CANCEL))]])


def _proposal(table: Table, reply: Reply) -> Message:
    others = abandoning.holdouts(table, reply.person)
    text = (
        f"**{wording.inert(reply.person.name)}** would abandon this game. "
        f"{wording.mentions(table, others)}: to agree, press **Status**, then **Abandon**."
    )
    return Message(text, notify=wording.people(table, others))
