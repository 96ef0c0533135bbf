"""Taking a move back: alone if nothing bars it, and otherwise by asking the others."""

from functools import partial

from bot.chat.address import Address, AtTicket, Authority, BackTo, SurelyBackTo
from bot.chat.features.play import turns, votes
from bot.chat.messages.confirming import asking
from bot.chat.messages.refusals import worded
from bot.chat.messages.reply import Reply
from bot.chat.posts import prompts
from bot.chat.posts.missions import COSTS_THE_STARS
from bot.chat.posts.notices import NEW_DICE
from bot.chat.routes import Path
from bot.chat.services import Services
from bot.chat.widgets import Button, Message, Tone
from bot.table.changes import proposals, undo
from bot.table.changes.undo import Past
from bot.table.refusals import Barrier, TableReason, TableRefusal
from bot.table.table import Person, Table
from render.language.words import tr
from rules.core.game import Seat
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase
from storage.tables.proposals import Motion, Proposal
from storage.tables.records import Status

_OVERRULING = phrase("As a moderator you need nobody's consent, but the game is then not rated.")


async def take_back(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    table.check_running()
    seat = table.seat_in_play(reply.person.id)
    undo.check_allowed(table)
    if steps:
        table.check_ticket(seat, AtTicket.read(steps).ticket)
    await reply.hold()
    past = await services.archive.past(table, await services.archive.last_action(table, seat))
    try:
        changed = await services.tables.change(table.id, undo.undo, reply.person, past)
    except Refusal as refusal:
        if not isinstance(refusal.reason, Barrier):
            raise
        await _check_rewind(services, table, reply.person._replace(moderator=False), past)
        await reply.tell(_offer(table, reply, past.target, worded(refusal)))
        return
    action = table.game.codec.read_action(past.since[0].action or "")
    desk = prompts.desk(changed.table, seat, changed.table.view(seat))
    what = await services.reckoner.for_show(
        partial(services.kit(table).controls.name, desk, action)
    )
    await turns.follow_up(services, reply, changed, seat, tr("↩ Taken back: {move}.", move=what))


async def _check_rewind(services: Services, table: Table, person: Person, past: Past) -> None:
    """Refuse now what would be refused once everybody has been asked."""
    proposals.checked(table, person, Proposal(Motion.REWIND, move=past.target), past)
    await services.reckoner.in_thread(partial(undo.rewind, table, past, unanimous=True))


def _offer(table: Table, reply: Reply, move: int, why: str) -> Message:
    others = _others_to_ask(table, reply, move)
    how = tr("It can still be taken back, in public.")
    if others:
        how = tr("If everybody agrees, it can still be taken back, in public.")
    label = tr("Ask the others") if others else tr("Take it back anyway")
    buttons = [Button(label, _surely(table, move, Authority.PLAYER), Tone.LEAD)]
    text = f"{why} {how} {_price(table)}"
    if others and reply.person.moderator:
        buttons.append(Button(tr("Take it back anyway"), _surely(table, move, Authority.MODERATOR)))
        text += f" {_OVERRULING}"
    return Message(text, rows=[buttons])


def _price(table: Table) -> str:
    return f"{NEW_DICE} {COSTS_THE_STARS}" if table.mission else str(NEW_DICE)


def _others_to_ask(table: Table, reply: Reply, move: int) -> list[Seat]:
    player = reply.person._replace(moderator=False)
    wanted = proposals.checked(table, player, Proposal(Motion.REWIND, move=move))
    return proposals.holdouts(table, wanted)


def _surely(table: Table, move: int, by: Authority) -> Address:
    return Address.of(table.id, SurelyBackTo(move, table.record.moves, by))


async def rewind_buttons(
    services: Services, reply: Reply, table: Table, move: int
) -> list[Button[Address]]:
    """Offer to go back only where that could be done."""
    if table.status is not Status.RUNNING:
        return []
    may_ask = reply.person.moderator or (
        table.record.terms.take_backs and table.find_seat(reply.person.id) in table.in_play
    )
    resigned = any(number >= move for number in await services.archive.resignations(table))
    if resigned or not (may_ask and await services.archive.has_moved_since(table, move)):
        return []
    address = Address.of(table.id, BackTo(move, table.record.moves))
    return [Button(tr("Propose going back to here"), address)]


async def rewind(services: Services, reply: Reply, table: Table, steps: Path) -> None:
    """A press that would take the game back at once is asked about first."""
    table.check_running()
    await reply.hold()
    wanted = SurelyBackTo.find(steps) or BackTo.read(steps)
    if await services.archive.has_moved_since(table, wanted.moves_made):
        raise TableRefusal(TableReason.MOVED_ON)
    proposal = Proposal(Motion.REWIND, move=wanted.move)
    if isinstance(wanted, SurelyBackTo):
        await votes.propose(services, reply, table, proposal, wanted.by)
        return
    await _check_rewind(
        services, table, reply.person, await services.archive.past(table, wanted.move)
    )
    if reply.person.moderator or not _others_to_ask(table, reply, wanted.move):
        await reply.tell(_question(table, reply, wanted.move))
    else:
        await votes.propose(services, reply, table, proposal, Authority.PLAYER)


def _question(table: Table, reply: Reply, move: int) -> Message:
    text = tr("Take the game back to that turn? All that came after it is undone.")
    text += f" {_price(table)}"
    playing = table.record.terms.take_backs and table.find_seat(reply.person.id) in table.in_play
    alone = playing and not _others_to_ask(table, reply, move)
    by = Authority.PLAYER if alone else Authority.MODERATOR
    answers = [Button(tr("Yes, go back now"), _surely(table, move, by), Tone.COMMIT)]
    if not alone:
        text += f" {_OVERRULING}"
    if playing and not alone:
        answers.insert(
            0, Button(tr("Ask the others"), _surely(table, move, Authority.PLAYER), Tone.LEAD)
        )
    return asking(table.id, text, answers)
