"""Following a game as a spectator."""

from functools import partial

from bot.chat.address import Address, Verb
from bot.chat.features.lobby import lobby
from bot.chat.messages.reply import Reply
from bot.chat.posts import cards, prompts
from bot.chat.posts.turn_post import FOLLOWERS_CALLED
from bot.chat.routes import Path
from bot.chat.services import Services
from bot.chat.widgets import Button, Message
from bot.table.refusals import TableReason, TableRefusal
from bot.table.table import Table
from render.language.words import tr, tr_c


async def follow(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    """Have a spectator follow a game, and show them the position as the public may know it."""
    user, channel_id = reply.person.id, table.record.channel_id
    where = f" <#{channel_id}>" if channel_id else ""
    if table.is_over:
        raise TableRefusal(TableReason.GAME_OVER)
    if table.find_seat(user) is not None:
        await reply.tell(Message(tr("You play in this game, so I call you anyway.") + where))
        return
    await reply.hold()
    await services.people.follow(table.id, user)
    await lobby.add_to_thread(services, table, user)
    called = user in services.people.followers(table.id)[:FOLLOWERS_CALLED]
    game = f"**{cards.title(table)}**{where}"
    text = tr("You follow {game}. It is in your `/games`.", game=game)
    if called:
        text = tr(
            "You follow {game}. It is in your `/games`, and I will mention you when it ends.",
            game=game,
        )
    pictures = []
    if table.started:
        draw = partial(services.kit(table).artist.draw, table.view(None), (), table.names)
        pictures.append(await services.renderer.on_request(draw))
        text += f"\n{prompts.waiting(table)}"
    await reply.tell(
        Message(prompt=text, pictures=pictures, rows=[[button(services, table, user)]])
    )


async def unfollow(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    await reply.hold()
    await services.people.unfollow(table.id, reply.person.id)
    text = tr("You no longer follow that game.")
    if table.has_own_thread:
        text += " " + tr("Discord's own Leave Thread takes it off your list.")
    await reply.show(Message(text))


def button(services: Services, table: Table, user_id: int) -> Button[Address]:
    if user_id in services.people.followers(table.id):
        return Button(tr("Stop following"), Address(table.id, Verb.UNFOLLOW))
    return Button(tr_c("a game, as a spectator", "Follow"), Address(table.id, Verb.FOLLOW))
