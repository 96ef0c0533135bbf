"""Routing a click to whatever its address names."""

from collections.abc import Awaitable, Callable, Sequence

from bot.chat import leaving, lobby, overview, reference, report, turns
from bot.chat.address import Address, Path, Verb
from bot.chat.host import Host
from bot.chat.reply import Reply
from bot.table.table import Table, TableReason
from rules.core.refusal import Refusal

Handler = Callable[[Host, Reply, Table, Path], Awaitable[None]]

HANDLERS: dict[Verb, Handler] = {
    Verb.JOIN: lobby.join,
    Verb.ADD_COMPUTER: lobby.add_computer,
    Verb.REMOVE_COMPUTER: lobby.remove_computer,
    Verb.OPTION: lobby.set_option,
    Verb.START: lobby.start,
    Verb.TURN: turns.open_panel,
    Verb.MOVE: turns.click,
    Verb.REPORT: report.show,
    Verb.STATUS: overview.status,
    Verb.MAP: overview.map_picture,
    Verb.MAP_TEXT: overview.map_text,
    Verb.LEAVE: leaving.leave,
    Verb.RESIGN: leaving.resign,
    Verb.ABANDON: leaving.abandon,
    Verb.CANCEL: leaving.cancel,
}


async def route(host: Host, reply: Reply, custom_id: str, picked: Sequence[str]) -> None:
    unknown = Refusal(TableReason.NO_GAME, "That button belongs to a game that I no longer have.")
    if (address := Address.read(custom_id)) is None:
        raise unknown
    steps = address.then(*picked).steps
    if address.verb is Verb.RULES:
        # A rules page turns in place. A Rules button elsewhere leaves its panel standing.
        answer = reply.show if picked else reply.tell
        await answer(reference.clicked_page(host.kits, steps))
        return
    try:
        table = await host.tables.by_id(address.table)
    except Refusal:
        raise unknown from None
    if table.record.channel_id != reply.channel_id:
        raise unknown
    await HANDLERS[address.verb](host, reply, table, steps)
