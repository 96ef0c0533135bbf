"""A lobby's seats: how many, for whom, and sending somebody away."""

from bot.chat.address import Address, Door, DoorTo, Removal, SeatsWanted, SureRemoval, Verb
from bot.chat.features.lobby import lobby_changes, lobby_map
from bot.chat.messages import wording
from bot.chat.messages.confirming import asking
from bot.chat.messages.reply import Reply
from bot.chat.posts.lobby_message import lobby_message
from bot.chat.routes import Path, Route
from bot.chat.services import Services
from bot.chat.widgets import Button, Message, Offer, Row, Tone, menu_of
from bot.table.changes import admission, seating, terms
from bot.table.changes.admission import Arrangement
from bot.table.refusals import TableReason
from bot.table.table import Person, Table
from render.language.current import speaking
from render.language.words import tr, tr_c, tr_n


async def seats(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    seating.check_in_charge(table, reply.person, TableReason.CREATOR_SETS_SEATS)
    if removal := Removal.find(steps):
        admission.arrange(table, reply.person, Arrangement(unwanted=removal.user))
        text = tr(
            "Remove {player} from this lobby? They cannot join it again.",
            player=wording.pings([removal.user]),
        )
        yes = Button(
            tr("Yes, remove"), Address.of(table.id, SureRemoval(removal.user)), Tone.DANGER
        )
        await reply.show(asking(table.id, text, [yes]))
        return
    if wanted := SeatsWanted.find(steps):
        await arrange(services, reply, table, Arrangement(players=wanted.players))
    elif door := DoorTo.find(steps):
        await arrange(services, reply, table, Arrangement(closed=door.door is Door.CLOSED))
    elif steps:
        await arrange(services, reply, table, Arrangement(unwanted=SureRemoval.read(steps).user))
    else:
        await reply.tell(panel(table, reply.person))


async def arrange(services: Services, reply: Reply, table: Table, wanted: Arrangement) -> None:
    await reply.hold()
    if wanted.guest is not None:
        hushed = services.company.hushed(reply.guild_id, reply.person.id, [wanted.guest])
        wanted = wanted._replace(hushed=hushed)
    changed = await lobby_changes.make(services, table, admission.arrange, reply.person, wanted)
    await services.confirm(reply, changed, panel(changed.table, reply.person))
    if wanted.guest is not None and wanted.guest not in changed.before.record.terms.invited:
        await reply.announce(_invitation(changed.table, reply.person, wanted.guest))
    await lobby_map.renew(services, changed)


def _invitation(table: Table, person: Person, guest: int) -> Message:
    who, host = wording.pings([guest]), wording.bold(person.name)
    with speaking(table.language):
        text = tr("{guest}: {host} invites you to this game.", guest=who, host=host)
        join = Button(tr_c("a lobby", "Join"), Address(table.id, Verb.ENTER), Tone.LEAD)
    return Message(
        text, rows=[[join]], notify=[guest] if guest in terms.called_guests(table) else []
    )


def panel(table: Table, person: Person) -> Message:
    if table.is_over:
        return lobby_message(table)
    own, address = table.record.terms, Address(table.id, Verb.SEATS)
    rows: list[Row[Address]] = []
    if len(sizes := table.game.seats(table.settings)) > 1:
        offers: list[Offer[Route]] = [
            Offer(
                tr("Any number"),
                SeatsWanted(0),
                tr("Anybody seated can start"),
                own.players is None,
            ),
            *(
                Offer(
                    tr_n("{count} player", "{count} players", n),
                    SeatsWanted(n),
                    tr("Only you start with fewer"),
                    own.players == n,
                )
                for n in sizes
                if n >= len(table.seats)
            ),
        ]
        rows.append(menu_of(tr("How many play"), offers).under(address))
    others: list[Offer[Route]] = [
        Offer(f"{number + 1}. {table.names[number]}", Removal(seat.user_id))
        for number, seat in enumerate(table.seats)
        if seat.user_id is not None and seat.user_id != person.id
    ]
    if others:
        rows.append(menu_of(tr("Remove somebody…"), others).under(address))
    label, door = (
        (tr("Open to all"), Door.OPEN) if own.closed else (tr("Close to others"), Door.CLOSED)
    )
    rows.append([Button(label, Address.of(table.id, DoorTo(door)))])
    guests = terms.awaited_guests(table)
    lines = [
        f"### {tr_c('of a lobby', 'Seats')}",
        tr("Seated: {players}.", players=", ".join(wording.names(table))),
        *([tr("Invited: {guests}.", guests=wording.pings(guests))] if guests else []),
        tr("Only invited players can join.") if own.closed else tr("Anybody can join."),
    ]
    return Message(
        prompt="\n".join(lines), rows=rows, footnote=tr("`/game seats invite:` invites somebody.")
    )
