"""`/club bar`: a moderator keeps somebody out of the queue, lobbies and leagues."""

from contextlib import suppress

from bot.chat.address import NO_TABLE
from bot.chat.club.conduct import roster
from bot.chat.club.conduct.routes import BarsFrom, LiftBar, SurelyBar
from bot.chat.features.account.publishing import publish
from bot.chat.messages import wording
from bot.chat.messages.confirming import asking
from bot.chat.messages.refusals import ChatReason
from bot.chat.messages.reply import Reply
from bot.chat.services import Services
from bot.chat.widgets import Button, Message, Tone
from bot.club.leagues import course
from bot.table.changes import admission
from bot.table.changes.rulings import check_moderator
from render.language.words import tr
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase
from storage.damage import DamagedLeague
from storage.tables.records import Status


async def offer(reply: Reply, user_id: int) -> None:
    check_moderator(reply.person)
    if user_id == reply.person.id:
        raise Refusal(ChatReason.UNSUITABLE, phrase("Name somebody other than yourself."))
    text = tr(
        "Bar {user} from this server's queue, lobbies and leagues? They are withdrawn from any "
        "league, and lose its running games. Their other games go on.",
        user=wording.pings([user_id]),
    )
    yes = Button(tr("Yes, bar them"), SurelyBar(user_id).address, Tone.DANGER)
    await reply.tell(asking(NO_TABLE, text, [yes]))


async def bar(services: Services, reply: Reply, user_id: int) -> None:
    """Barring somebody again does whatever a crash has left undone."""
    check_moderator(reply.person)
    await reply.hold()
    await services.company.bar(reply.guild_id, user_id)
    entered = await services.leagues.entered_by(user_id)
    for league in await services.leagues.open_on(reply.guild_id):
        if league.id in entered:
            with suppress(Refusal, DamagedLeague):
                await services.leagues.change(league.id, course.remove, user_id)
    changes = [
        await services.tables.change(table.id, admission.expel, user_id)
        for table in await services.people.tables_of(user_id)
        if table.record.guild_id == reply.guild_id and table.status is Status.LOBBY
    ]
    try:
        await show(services, reply, news=tr("{user} is barred.", user=wording.pings([user_id])))
    finally:
        await publish(services, changes)


async def lift(services: Services, reply: Reply, user_id: int) -> None:
    check_moderator(reply.person)
    await reply.hold()
    await services.company.lift_bar(reply.guild_id, user_id)
    await show(services, reply, news=tr("{user} may play again.", user=wording.pings([user_id])))


async def show(services: Services, reply: Reply, first: int = 0, news: str = "") -> None:
    check_moderator(reply.person)
    await reply.hold()
    if not (users := await services.company.barred(reply.guild_id)):
        nobody = tr("Nobody is barred here. `/club bar player:` bars somebody.")
        await reply.show(Message(news or nobody))
        return
    lines, rows = await roster.page(
        services,
        reply.guild_id,
        users,
        first,
        placeholder=tr("Lift a bar…"),
        lift=LiftBar,
        turn_to=BarsFrom,
    )
    await reply.show(Message(news, "\n".join([f"### {tr('Barred from the club')}", *lines]), rows))
