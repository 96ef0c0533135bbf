"""Checking the dice: each player's luck, and the export that proves every roll."""

from collections.abc import Sequence

from bot.chat.messages import wording
from bot.chat.messages.reply import Reply
from bot.chat.routes import Path
from bot.chat.services import Services
from bot.chat.widgets import File, Message
from bot.table.table import Table
from render.language.numbers import decimal
from render.language.words import tr, tr_n
from rules.core.luck import Luck
from storage.tables.records import Status

_ROOM = 3800


async def luck(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    table.check_started()
    await reply.hold()
    lines = _luck_lines(await services.archive.luck(table, table.find_seat(reply.person.id)))
    note = tr(
        "Only rolls that you could see are counted. Under 5% or over 95% is rare, but happens."
    )
    await reply.tell(Message(prompt="\n".join([f"## {tr('Luck')}", *lines]), footnote=note))


def _luck_lines(sums: Sequence[tuple[str, str, Luck]]) -> list[str]:
    lines = [
        # Translators: {measure} is a label, such as "Hits", and {got} how many there were.
        tr_n(
            "{player}, {measure}: **{got}** from {count} roll; {expected} expected. Luckier than "
            "{percent}% of games.",
            "{player}, {measure}: **{got}** from {count} rolls; {expected} expected. Luckier than "
            "{percent}% of games.",
            rolls.rolls,
            player=wording.bold(name),
            measure=measure,
            got=rolls.got,
            expected=decimal(rolls.expected),
            percent=round(100 * rolls.percentile),
        )
        for name, measure, rolls in sums
    ]
    return wording.within(lines, _ROOM) or [tr("Nobody has rolled yet.")]


async def export(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    table.check_started()
    await reply.hold()
    suffix, data = await services.archive.export(table, reply.upload_limit)
    file = File(f"warpost-{table.variant.id}-{table.id}{suffix}", data)
    text = (
        tr("The game is still running, so this holds only what is public: no seed and no moves.")
        if table.status is Status.RUNNING
        else tr(
            "`warpost verify {file}` replays it and checks every roll, with no Discord.",
            file=file.name,
        )
    )
    await reply.tell(Message(text, files=[file]))
