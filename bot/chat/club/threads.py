"""The errands that open a table's thread, and keep its card and its name true.

The table is stored first, then its card is posted, and the thread is opened from that card. A
message can have only one thread, so no crash can make two. A forum has no card to begin from, so
there a repeated attempt looks for the post before it makes one.

A queue's match, or a league's round, is stored with its tables in one transaction. Those start once
their threads are open, so no clock runs before. A later table in a thread takes its card over.
"""

from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from zlib import crc32

from bot.chat.club.leagues import knockouts
from bot.chat.features.lobby import lobby_map
from bot.chat.messages import wording
from bot.chat.posts import cards, round_time
from bot.chat.posts.lobby_message import first_showing
from bot.chat.posts.troubles import NO_THREAD, PASSING_TROUBLES, unless_refused
from bot.chat.services import Services
from bot.chat.widgets import Message
from bot.club.leagues.knockout import is_replay
from bot.club.leagues.names import title_of
from bot.table.changes import moves, terms
from bot.table.outbox import Trouble, Undelivered
from bot.table.table import Table
from render.language.words import tr
from rules.core.refusal import Refusal
from storage.club.seasons import Format, Match, Season
from storage.damage import Damaged, DamagedLeague
from storage.errands import Errand
from storage.tables.records import NO_CHANNEL, Status


async def table_of(services: Services, errand: Errand) -> Table | None:
    """Return an errand's table, unless that has been deleted since, or cannot be read."""
    with suppress(Refusal, Damaged):
        return await services.tables.by_id(errand.subject)
    return None


def _match_of(services: Services, table: Table) -> tuple[Season, Match] | None:
    if table.record.league_id is not None:
        with suppress(Refusal, DamagedLeague):
            season = services.leagues.by_id(table.record.league_id).season
            return next(((season, m) for m in season.matches if m.table_id == table.id), None)
    return None


def occasion(services: Services, table: Table) -> str:
    """Name a table's league and round, if it has any."""
    if (found := _match_of(services, table)) is None:
        return ""
    season, match = found
    league = wording.inert(title_of(season))
    if season.format is Format.ROUND_ROBIN:
        return league
    if is_replay(season, match):
        return tr("{league}, round {round}, replay of a draw", league=league, round=match.round)
    return tr("{league}, round {round}", league=league, round=match.round)


async def open_thread(services: Services, errand: Errand) -> None:
    if (table := await table_of(services, errand)) is None:
        # Without a channel, no moderator could get at it to end it.
        await services.tables.discard(errand.subject, NO_CHANNEL)
    elif table.record.channel_id == NO_CHANNEL and not table.is_over:
        assert table.record.parent_id is not None
        try:
            await _house(services, table, table.record.parent_id, errand.first_tried_at)
        except Undelivered as error:
            await _do_without(services, await services.tables.by_id(table.id), error)
        table = await table_of(services, errand)
    if table and not table.is_over:
        await _furnish(services, table)


async def _house(services: Services, table: Table, parent_id: int, tried: float | None) -> None:
    card = cards.calling(cards.card(table, occasion(services, table)), table)
    await services.threads.set_named(table.id, _checksum(table))
    if services.channels.is_forum(parent_id):
        thread_id, card_id = await _open_post(services, table, parent_id, card, tried)
    else:
        card_id = table.record.card_id or await _post_card(services, table, parent_id, card, tried)
        if tried is None or not await services.channels.has_thread(card_id):
            await services.channels.open_thread(parent_id, card_id, cards.thread_names(table))
        thread_id = card_id
    await services.threads.move_in(table.id, thread_id, card_id)


async def _open_post(
    services: Services, table: Table, forum_id: int, card: Message, tried: float | None
) -> tuple[int, int]:
    if tried is not None and (
        found := await services.channels.find_post(forum_id, cards.name_ending(table))
    ):
        return found, found
    return await services.channels.open_post(forum_id, cards.thread_names(table), card)


async def _post_card(
    services: Services, table: Table, parent_id: int, card: Message, tried: float | None
) -> int:
    card_id = None
    if tried is not None:
        card_id = await services.channels.find(parent_id, cards.addresses(table), tried)
    card_id = card_id or await services.channels.send(parent_id, card, f"card-{table.id}")
    await services.threads.set_card(table.id, card_id)
    return card_id


async def _do_without(services: Services, table: Table, error: Undelivered) -> None:
    """Play in the channel itself if it is free, or else say on the card why the game waits."""
    record = table.record
    if error.trouble is Trouble.GONE:
        await services.tables.discard(table.id, NO_CHANNEL)
        return
    if error.trouble in PASSING_TROUBLES or record.card_id is None or record.parent_id is None:
        raise error
    stays = not table.in_league and await services.threads.stay_in_parent(table.id)
    then = tr("So the game is in this channel.") if stays else tr("I will keep trying.")
    card = cards.card(table, occasion(services, table))
    note = Message(f"{NO_THREAD[error.trouble]} {then}")
    try:
        message = note if stays else replace(card, content=note.content)
        await services.channels.edit(
            record.parent_id, record.card_id, cards.calling(message, table)
        )
    except Undelivered as failure:
        if failure.trouble is Trouble.REJECTED and not stays:
            # Somebody has deleted it, so the next attempt needs another.
            await services.threads.set_card(table.id, None)
    if not stays:
        raise error


async def _furnish(services: Services, table: Table) -> None:
    """The post comes first. Whoever it mentions is in the thread by that, and is called once."""
    channel_id = table.record.channel_id
    if table.record.terms.starts_itself:
        await _explain_match(services, table)
        await services.thinker.catch_up(
            await services.tables.change(table.id, moves.start_by_itself)
        )
        await services.outbox.deliver(table.id)
    else:
        async with services.lobby_locks[channel_id]:
            table = await services.tables.by_id(table.id)
            if table.status is Status.LOBBY and table.record.live_message_id is None:
                sent = await services.channels.send(
                    channel_id, first_showing(table), f"lobby-{table.id}"
                )
                await services.tables.set_live_message(table.id, sent)
    if table.has_own_thread:
        for user_id in [
            *wording.people(table, range(len(table.seats))),
            *terms.called_guests(table),
        ]:
            with unless_refused():
                await services.channels.add_member(channel_id, user_id)
    await lobby_map.attach(services, table)


async def _explain_match(services: Services, table: Table) -> None:
    if table.started or (found := _match_of(services, table)) is None:
        return
    notes = [knockouts.replay_note(*found)] if is_replay(*found) else []
    notes += [round_time.opening(*found)] if found[0].round_days else []
    if notes:
        note = Message("\n".join(notes))
        with unless_refused():
            await services.channels.send(table.record.channel_id, note, f"match-{table.id}")


async def refresh_card(services: Services, errand: Errand) -> None:
    """Discord allows two renames in ten minutes, so a lobby's thread waits until it is full.

    A name that is of an earlier game, or has somebody in it who has left, does not wait.
    """
    if (table := await table_of(services, errand)) is None:
        return
    record, channels = table.record, services.channels
    if record.parent_id is None or record.card_id is None:
        return
    home = record.channel_id if channels.is_forum(record.parent_id) else record.parent_id
    with unless_refused():
        card = cards.calling(cards.card(table, occasion(services, table)), table)
        await channels.edit(home, record.card_id, card)
    settled = table.started or len(table.seats) >= terms.most_seats(table)
    true_enough = {_checksum(table)} if settled else _checksums_of_parts(table)
    if table.has_own_thread and record.named not in true_enough:
        with unless_refused():
            await channels.rename(record.channel_id, cards.thread_names(table)[0])
        await services.threads.set_named(table.id, _checksum(table))


def _checksum(table: Table) -> int:
    return crc32(cards.thread_names(table)[0].encode())


def _checksums_of_parts(table: Table) -> set[int]:
    """Return those of the names that have some of the table's players, and nobody else."""
    sizes = range(1, len(table.seats) + 1)
    parts = (part for size in sizes for part in combinations(table.seats, size))
    return {_checksum(table.amended(seats=part)) for part in parts}
