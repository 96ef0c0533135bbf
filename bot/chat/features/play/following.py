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


async def follow(services: Services, reply: Reply, table: Table, steps: Path = ()) -> None:
    """The answer has the position as the public may know it."""
    user, channel_id = reply.person.id, table.record.channel_id
    where = f" in <#{channel_id}>" if channel_id else ""
    if table.is_over:
        raise TableRefusal(TableReason.GAME_OVER)
    if table.find_seat(user) is not None:
        await reply.tell(Message(f"You play in this game{where}, so I call you anyway."))
        return
    await reply.hold()
    await services.people.follow(table.id, user)
    await lobby.add_to_thread(services, table, user)
    called = user in services.people.followers(table.id)[:FOLLOWERS_CALLED]
    text = f"You follow **{cards.title(table)}**{where}. It is in your `/games`"
    text += ", and I will mention you when it ends." if called else "."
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
    thread = " Discord's own Leave Thread takes it off your list." if table.has_own_thread else ""
    await reply.show(Message(f"You no longer follow that game.{thread}"))


def button(services: Services, table: Table, user_id: int) -> Button[Address]:
    if user_id in services.people.followers(table.id):
        return Button("Stop following", Address(table.id, Verb.UNFOLLOW))
    return Button("Follow", Address(table.id, Verb.FOLLOW))
