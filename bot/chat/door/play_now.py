"""**Play now**: the simplest game, at once, against whoever is waiting or else the computer."""

from functools import partial

from bot.chat.club import finding
from bot.chat.door import new_game
from bot.chat.features.lobby import opening, tutorial, venues
from bot.chat.features.play import panels
from bot.chat.messages.reply import Reply
from bot.chat.services import Services
from bot.table.table import Table
from rules.core.game import AnyGame
from rules.core.options import Variant


async def begin(services: Services, reply: Reply) -> None:
    """A game that the person has yet to touch comes first, so a double press starts only one."""
    guild_id = venues.check_for_games(services, reply)
    await reply.hold()
    id_, user_id = services.simplest.game.id, reply.person.id
    greet = partial(panels.take_seat, services, reply)
    async with services.person_locks[user_id]:
        kind = services.clubs.offering(guild_id, id_).variant
        own = [t for t in await services.people.tables_of(user_id) if _is_here(t, reply, kind)]
        if untouched := [table for table in own if _is_untouched(table, user_id)]:
            await _return_to(services, reply, untouched[-1], greet)
        elif await finding.join_whoever_waits(services, reply, id_):
            return
        elif alone := [table for table in own if table.record.user_ids == {user_id}]:
            await _return_to(services, reply, alone[-1], greet)
        elif await services.people.count_tables(user_id):
            wanted = new_game.against_computer(services, reply, id_)
            await opening.open_table(services, reply, wanted._replace(greet=greet))
        else:
            wanted = tutorial.table_for(services, id_)
            await opening.open_table(services, reply, wanted._replace(greet=greet))


def _is_here(table: Table, reply: Reply, kind: AnyGame | Variant) -> bool:
    """Whether it is of that kind, needs no lobby, and can be played from the reply's channel."""
    record = table.record
    near = reply.channel_id in (record.channel_id, record.parent_id)
    under_way = table.started or record.terms.starts_itself
    return near and under_way and table.variant is kind and not (table.in_league or table.mission)


def _is_untouched(table: Table, user_id: int) -> bool:
    seat = table.seats[table.seat_of(user_id)]
    return not table.started or (table.binding and not seat.showed_up)


async def _return_to(services: Services, reply: Reply, table: Table, greet: opening.Greet) -> None:
    if not table.started:
        await opening.await_thread(services, reply, table.id, greet)
    else:
        await greet(table)
