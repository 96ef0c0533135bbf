"""Taking a move back: alone if nothing bars it, and otherwise by asking the others."""

from bot.chat import turns, voting
from bot.chat.address import Address, Path, Verb
from bot.chat.host import Host
from bot.chat.reply import Reply
from bot.chat.widgets import Button, Message, Tone
from bot.table import proposals, undoing
from bot.table.table import Table, TableReason
from rules.core.refusal import Refusal
from storage.records import Motion, Proposal


async def undo(host: Host, reply: Reply, table: Table, steps: Path = ()) -> None:
    """A button's one step is the seat's ticket, so that a double click undoes once."""
    table.check_running()
    seat = table.seat_in_play(reply.person.id)
    if steps:
        table.check_ticket(seat, int(steps[0]))
    await reply.hold()
    past = await host.archive.past(table, await host.archive.last_action(table, seat))
    try:
        changed = await host.tables.change(table.id, undoing.undo, reply.person, past)
    except Refusal as refusal:
        if refusal.reason is not TableReason.BARRIER:
            raise
        await reply.tell(_offer(table, reply, past.target, str(refusal)))
        return
    await turns.follow_up(host, reply, changed, seat, "Taken back.")


def _offer(table: Table, reply: Reply, move: int, why: str) -> Message:
    wanted = proposals.seconded(table, reply.person, Proposal(Motion.REWIND, move=move))
    others = proposals.holdouts(table, wanted)
    how = "If everybody agrees, it can" if others else "It can"
    label = "Ask the others" if others else "Take it back anyway"
    button = Button(label, Address(table.id, Verb.REWIND, _steps(table, move)), Tone.LEAD)
    return Message(
        f"{why} {how} still be taken back, in public and with fresh dice.", rows=[[button]]
    )


def rewind_button(table: Table, move: int) -> Button[Address]:
    return Button("Propose going back to here", Address(table.id, Verb.REWIND, _steps(table, move)))


def _steps(table: Table, move: int) -> Path:
    return str(move), str(table.record.moves)


async def rewind(host: Host, reply: Reply, table: Table, steps: Path) -> None:
    table.check_running()
    if int(steps[1]) != table.record.moves:
        raise Refusal(TableReason.STALE, "The game has moved on, so nothing was taken back.")
    await voting.propose(host, reply, table, Proposal(Motion.REWIND, move=int(steps[0])))
