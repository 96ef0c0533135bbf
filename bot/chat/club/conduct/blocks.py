"""`/club block`: a person's own blocks, which nobody else is shown."""

from bot.chat.club.conduct import roster
from bot.chat.club.conduct.routes import BlockPicked, BlocksFrom, LiftBlock
from bot.chat.messages import wording
from bot.chat.messages.refusals import ChatReason
from bot.chat.messages.reply import Reply
from bot.chat.services import Services
from bot.chat.widgets import Menu, Message
from render.language.words import tr
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase


async def block(services: Services, reply: Reply, user_id: int) -> None:
    if user_id == reply.person.id:
        raise Refusal(ChatReason.UNSUITABLE, phrase("Name somebody other than yourself."))
    await reply.hold()
    await services.company.block(reply.guild_id, reply.person.id, user_id)
    news = tr("You have blocked {user}, who is not told.", user=wording.pings([user_id]))
    await show(services, reply, news=news)


async def lift(services: Services, reply: Reply, user_id: int) -> None:
    await reply.hold()
    await services.company.lift_block(reply.guild_id, reply.person.id, user_id)
    services.errands.wake(reply.guild_id)
    await show(
        services, reply, news=tr("{user} is not blocked now.", user=wording.pings([user_id]))
    )


async def show(services: Services, reply: Reply, first: int = 0, news: str = "") -> None:
    await reply.hold()
    picker = Menu(tr("Block somebody, in secret…"), BlockPicked().address, (), of_people=True)
    if not (users := services.company.blocked_by(reply.guild_id, reply.person.id)):
        await reply.show(Message(news or tr("You have blocked nobody here."), rows=[picker]))
        return
    lines, rows = await roster.page(
        services,
        reply.guild_id,
        users,
        first,
        placeholder=tr("Lift a block…"),
        lift=LiftBlock,
        turn_to=BlocksFrom,
    )
    note = tr(
        "On this server the queue keeps you apart, they cannot join a lobby that you sit in, and "
        "their invitations do not notify you. A league can still pair you."
    )
    text = "\n".join([f"### {tr('Your blocks')}", *lines])
    await reply.show(Message(news, text, [*rows, picker], footnote=note))
