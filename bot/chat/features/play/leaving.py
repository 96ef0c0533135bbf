"""Leaving, resigning and abandoning. Each is asked about first, and done on the second press."""

from bot.chat.address import Verb
from bot.chat.features.lobby import lobby_changes, lobby_map
from bot.chat.features.play import votes
from bot.chat.messages import wording
from bot.chat.messages.confirming import is_sure, question
from bot.chat.messages.refusals import ChatReason
from bot.chat.messages.reply import Reply
from bot.chat.posts import questions
from bot.chat.routes import Path
from bot.chat.services import Services
from bot.chat.widgets import Message
from bot.table.changes import moves, proposals, seating, terms
from bot.table.refusals import TableReason, TableRefusal
from bot.table.table import Table
from render.language.words import tr
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase
from storage.tables.proposals import Motion, Proposal
from storage.tables.records import Status


async def leave(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    table.check_lobby()
    text = tr("Turn this invitation down?")
    if reply.person.id not in terms.awaited_guests(table):
        table.seat_of(reply.person.id)
        text = tr("Give up your seat in this lobby?")
    if not is_sure(steps):
        await reply.tell(question(table.id, Verb.LEAVE, text, tr("Yes, leave")))
        return
    await reply.hold()
    changed = await lobby_changes.make(services, table, seating.leave, reply.person)
    await reply.show(Message(tr("You have left the lobby.")))
    await lobby_map.renew(services, changed)


async def resign(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    table.check_running()
    seat = table.seats[table.seat_in_play(reply.person.id)]
    if not is_sure(steps):
        text = tr("Resign? You lose, and cannot come back.")
        if seat.may_call_off:
            text += " " + tr("Until a die is rolled or an opponent moves, it costs you no rating.")
        await reply.show(question(table.id, Verb.RESIGN, text, tr("Yes, resign")))
        return
    await reply.hold()
    changed = await services.tables.change(table.id, moves.resign, reply.person)
    await services.confirm(reply, changed, Message(tr("You have resigned.")))


async def abandon(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    wanted, others = Proposal(Motion.ABANDON), []
    if table.status is Status.LOBBY:
        proposals.check_may_close_lobby(table, reply.person)
    else:
        others = proposals.holdouts(table, proposals.checked(table, reply.person, wanted))
    if not is_sure(steps):
        text = tr("Abandon this game, with no result?")
        if table.in_league:
            text = tr("Abandon this game, which the league scores as drawn?")
        elif table.started and questions.is_rated_if_abandoned(table):
            text = tr("Abandon this game? Those who have left it or are out have still lost.")
        who = wording.bold_names(table, others)
        asking = tr("I will ask {players} to agree.", players=who)
        text += " " + (asking if others else tr("It ends now."))
        await reply.show(question(table.id, Verb.ABANDON, text, tr("Yes, abandon")))
        return
    table = await votes.propose(services, reply, table, wanted)
    if not table.started:
        async with services.lobby_locks[table.record.channel_id]:
            await services.sender.renew_lobby(table)


async def discard(services: Services, reply: Reply, table_id: int, steps: Path) -> None:
    """End a game that is too damaged to hold a vote."""
    if not reply.person.moderator:
        raise Refusal(
            ChatReason.MODERATORS_ONLY, phrase("Only a moderator can end a damaged game.")
        )
    if not services.tables.is_unfinished(table_id):
        raise TableRefusal(TableReason.GAME_OVER)
    if not is_sure(steps):
        await reply.show(
            question(
                table_id,
                Verb.DISCARD,
                tr("Abandon the damaged game, for good?"),
                tr("Yes, abandon"),
            )
        )
        return
    await reply.hold()
    await services.tables.discard(table_id, reply.channel_id)
    await reply.show(Message(tr("The game is abandoned, and `/game new` works here again.")))
