"""Routing a click on a button for blocks, bars or strikes."""

from bot.chat.club.conduct import bars, blocks, routes, strikes
from bot.chat.messages.reply import Reply
from bot.chat.routes import Path
from bot.chat.services import Services


async def route(services: Services, reply: Reply, steps: Path) -> bool:
    """Return false if the steps are none of these."""
    if page := routes.BlocksFrom.find(steps):
        await blocks.show(services, reply, page.first)
    elif (picked := routes.BlockPicked.find(steps)) and picked.users:
        await blocks.block(services, reply, picked.users[0])
    elif blocked := routes.LiftBlock.find(steps):
        await blocks.lift(services, reply, blocked.user)
    elif bars_page := routes.BarsFrom.find(steps):
        await bars.show(services, reply, bars_page.first)
    elif unwanted := routes.SurelyBar.find(steps):
        await bars.bar(services, reply, unwanted.user)
    elif barred := routes.LiftBar.find(steps):
        await bars.lift(services, reply, barred.user)
    elif cheat := routes.SurelyStrikeAll.find(steps):
        await strikes.strike_all(services, reply, cheat.user)
    else:
        return False
    return True
