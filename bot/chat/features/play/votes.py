"""Proposals and votes: a draw, a deadline, more days off, and a seat changing hands."""

from bot.chat.address import (
    Address,
    Authority,
    NewDeadline,
    OnProposal,
    Overruling,
    SeatToComputer,
    SeatToUser,
    ToUser,
    Verb,
)
from bot.chat.messages import wording
from bot.chat.messages.confirming import asking, is_sure, question
from bot.chat.messages.reply import Reply
from bot.chat.posts import questions
from bot.chat.routes import Path, Route
from bot.chat.services import Services
from bot.chat.widgets import Button, Message, Offer, Tone, menu_of
from bot.table.changes import proposals
from bot.table.deadlines import pace
from bot.table.options import TIME
from bot.table.table import Table
from render.language.words import tr
from storage.tables.proposals import Motion, Proposal


async def propose(
    services: Services,
    reply: Reply,
    table: Table,
    wanted: Proposal,
    by: Authority = Authority.MODERATOR,
) -> Table:
    """`by` is the most that the person means to act as."""
    await reply.hold()
    person = reply.person._replace(moderator=reply.person.moderator and by is Authority.MODERATOR)
    wanted = services.company.screened(table, person.id, wanted)
    past = (
        await services.archive.past(table, wanted.move) if wanted.motion is Motion.REWIND else None
    )
    changed = await services.tables.change(table.id, proposals.propose, person, wanted, past)
    table = changed.table
    still_open = (
        p for p in table.record.proposals if (p.motion, p.seat) == (wanted.motion, wanted.seat)
    )
    text = tr("Done.")
    if proposal := next(still_open, None):
        waiting = wording.pings(proposals.awaited_users(table, proposal))
        text = tr("Your vote is in. Still to answer: {players}.", players=waiting)
        if proposal.motion in (Motion.ABANDON, Motion.DRAW):
            text += " " + tr("Making a move takes it back.")
        if proposal.motion is Motion.HAND_OVER and table.binding:
            text += " " + tr("Leaving your seat counts as a loss, whoever plays on.")
    await services.confirm(reply, changed, Message(text))
    return table


async def agree(services: Services, reply: Reply, table: Table, steps: Path) -> None:
    """A moderator who plays has one vote. One who does not is asked before overruling the rest."""
    pressed = Overruling.find(steps) or OnProposal.read(steps)
    proposal, person = proposals.find(table, pressed.proposal), reply.person
    concerned = person.id == proposal.heir or table.find_seat(person.id) in table.in_play
    if isinstance(pressed, Overruling):
        await propose(services, reply, table, proposal)
    elif person.moderator and not concerned and proposal.motion in proposals.OVERRULED:
        proposals.checked(table, person, proposal)
        text = tr("As a moderator, carry that with no vote?")
        text = f"{questions.proposed(table, proposal)} {text}"
        yes = Button(
            tr("Yes, carry it"), Address.of(table.id, Overruling(proposal.id)), Tone.COMMIT
        )
        await reply.tell(asking(table.id, text, [yes]))
    else:
        await propose(services, reply, table, proposal, Authority.PLAYER)
    if proposal.motion in (Motion.DEADLINE, Motion.TIME_OFF):
        await services.outbox.refresh(table.id)


async def decline(services: Services, reply: Reply, table: Table, steps: Path) -> None:
    await reply.hold()
    proposal = OnProposal.read(steps).proposal
    changed = await services.tables.change(table.id, proposals.decline, reply.person, proposal)
    try:
        if not reply.in_public:
            await reply.show(Message(tr("Declined.")))
    finally:
        await services.publish(reply, changed)


async def draw(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    wanted = Proposal(Motion.DRAW)
    if is_sure(steps) or proposals.holdouts(table, proposals.checked(table, reply.person, wanted)):
        await propose(services, reply, table, wanted)
    else:
        await reply.show(
            question(
                table.id,
                Verb.DRAW,
                tr("End this game as a draw, now?"),
                tr("Yes, draw"),
                Tone.COMMIT,
            )
        )


async def deadline(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    """A moderator who plays has one vote like anybody."""
    table.check_running()
    playing = table.find_seat(reply.person.id) in table.in_play
    if steps:
        wanted = Proposal(Motion.DEADLINE, time=pace.read(NewDeadline.read(steps).time))
        by = Authority.PLAYER if playing and not table.in_league else Authority.MODERATOR
        await propose(services, reply, table, wanted, by)
        await services.outbox.refresh(table.id)
        return
    proposals.checked(table, reply.person, Proposal(Motion.DEADLINE))
    now = table.settings["time"]
    offers: list[Offer[Route]] = [
        Offer(str(value.label), NewDeadline(value.id), str(value.meaning))
        for value in TIME.values
        if value.id != now
    ]
    menu = menu_of(tr("Propose a time for each turn…"), offers).under(
        Address(table.id, Verb.DEADLINE)
    )
    text = tr("Now: {pace}. A change takes a vote.", pace=pace.label(now))
    await reply.show(
        Message(prompt=text, rows=[menu], footnote=tr("`/game deadline` takes any time."))
    )


async def time_off(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    table.check_running()
    seat = table.seat_in_play(reply.person.id)
    await propose(services, reply, table, Proposal(Motion.TIME_OFF, seat=seat), Authority.PLAYER)


async def hand_over(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    """Give the seat to a user, or once the player is sure, to the computer."""
    table.check_running()
    seat = table.seat_in_play(reply.person.id)
    if steps:
        heir = None if is_sure(steps) else ToUser.read(steps).user
        await propose(services, reply, table, Proposal(Motion.HAND_OVER, seat=seat, heir=heir))
        return
    proposals.checked(table, reply.person, Proposal(Motion.HAND_OVER, seat=seat))
    text = tr(
        "Give your seat to the computer for good? For a while, use `/away`. "
        "For a friend, use `/game handover to:`."
    )
    if table.binding:
        text = tr(
            "Leave your seat for good? That counts as a loss, even if a friend or the computer "
            "plays on. For a break, use `/away`."
        )
    await reply.show(question(table.id, Verb.HAND_OVER, text, tr("Yes, hand over")))


async def replace(services: Services, reply: Reply, table: Table, steps: Path) -> None:
    table.check_running()
    if to_user := SeatToUser.find(steps):
        wanted = Proposal(Motion.REPLACE, seat=to_user.seat, heir=to_user.user)
    else:
        wanted = Proposal(Motion.REPLACE, seat=SeatToComputer.read(steps).seat)
    # The menu under Status offers a vote, and a moderator has the command.
    by = Authority.MODERATOR if reply.message_id is None else Authority.PLAYER
    await propose(services, reply, table, wanted, by)
