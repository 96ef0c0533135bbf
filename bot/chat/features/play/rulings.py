"""A moderator awards a result, or strikes one from the ratings. Each is asked about first."""

from bot.chat.address import Address, AwardTo, Verb
from bot.chat.messages import wording
from bot.chat.messages.confirming import asking, is_sure, question
from bot.chat.messages.reply import Reply
from bot.chat.messages.typed_seats import read_winners
from bot.chat.routes import Path
from bot.chat.services import Services
from bot.chat.widgets import Button, Message, Tone
from bot.table.changes import rulings
from bot.table.table import Table
from render.language.words import tr


async def offer_award(reply: Reply, table: Table, typed: str) -> None:
    rulings.check_moderator(reply.person)
    table.check_running()
    winners = read_winners(table, typed)
    rulings.check_winners(table, winners)
    text = tr("End this game now, as a draw? That is announced.")
    if winners:
        text = tr(
            "End this game now, and award it to {players}? That is announced.",
            players=wording.bold_names(table, winners),
        )
    yes = Button(tr("Yes, end it"), Address.of(table.id, AwardTo(tuple(winners))), Tone.DANGER)
    await reply.tell(asking(table.id, text, [yes]))


async def award(services: Services, reply: Reply, table: Table, steps: Path) -> None:
    await reply.hold()
    winners = AwardTo.read(steps).seats
    changed = await services.tables.change(table.id, rulings.award, reply.person, winners)
    await services.confirm(reply, changed, Message(tr("Done.")))


async def strike(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    if not is_sure(steps):
        rulings.strike(table, reply.person, has_result=services.ratings.is_rated(table.id))
        players = wording.bold_names(table, range(len(table.seats)))
        text = tr(
            "Strike the game of {players} from the ratings, for good? That is announced.",
            players=players,
        )
        await reply.tell(question(table.id, Verb.STRIKE, text, tr("Yes, strike it")))
        return
    await reply.hold()
    rated = services.ratings.is_rated(table.id)
    changed = await services.tables.change(table.id, rulings.strike, reply.person, has_result=rated)
    await services.confirm(reply, changed, Message(tr("Done. The ratings follow in a moment.")))
