"""`/club strike player:`: a moderator strikes all of one person's games."""

from bot.chat.address import NO_TABLE
from bot.chat.club.conduct.routes import SurelyStrikeAll
from bot.chat.features.account.publishing import publish
from bot.chat.messages import wording
from bot.chat.messages.confirming import asking
from bot.chat.messages.reply import Reply
from bot.chat.services import Services
from bot.chat.widgets import Button, Message, Tone
from bot.table.changes.rulings import check_moderator
from bot.table.refusals import TableReason
from render.language.current import speaking
from render.language.words import tr, tr_n
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase


def _nothing_to_strike(user: str) -> Refusal:
    message = phrase("{user} has no rated game here that can be struck.", user=user)
    return Refusal(TableReason.NOT_RATED, message)


async def offer(services: Services, reply: Reply, user_id: int) -> None:
    check_moderator(reply.person)
    await reply.hold()
    user = wording.pings([user_id])
    if not (games := await services.ratings.games_of(reply.guild_id, user_id)):
        raise _nothing_to_strike(user)
    text = tr_n(
        "Strike the {count} rated game of {user}, running or over, for good? That is announced.",
        "Strike all {count} rated games of {user}, running or over, for good? That is announced.",
        len(games),
        user=user,
    )
    yes = Button(tr("Yes, strike all"), SurelyStrikeAll(user_id).address, Tone.DANGER)
    await reply.tell(asking(NO_TABLE, text, [yes]))


async def strike_all(services: Services, reply: Reply, user_id: int) -> None:
    await reply.hold()
    user = wording.pings([user_id])
    count, changes = await services.ratings.strike_all(reply.person, reply.guild_id, user_id)
    if not count:
        raise _nothing_to_strike(user)
    services.errands.wake(reply.guild_id)
    with speaking(services.clubs.settings(reply.guild_id).language):
        news = tr_n(
            "A moderator has struck the {count} game of {user} from the ratings.",
            "A moderator has struck all {count} games of {user} from the ratings.",
            count,
            user=user,
        )
    try:
        await reply.show(Message(tr("Done. The ratings follow in a moment.")))
        await reply.announce(Message(news))
    finally:
        await publish(services, changes)
