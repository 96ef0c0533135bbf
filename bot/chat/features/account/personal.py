"""Commands about a person rather than a game: `/games`, `/away`, `/reminders`."""

import asyncio
from datetime import timedelta, timezone

import discord
from discord import app_commands

from bot.chat.controls import Command, Text
from bot.chat.features.account import places
from bot.chat.features.account.publishing import publish
from bot.chat.features.lobby import clearing
from bot.chat.messages import wording
from bot.chat.messages.errors import answering
from bot.chat.messages.reply import Reply
from bot.chat.messages.suggestions import Filled, suggest_from
from bot.chat.services import Services
from bot.chat.widgets import CONTENT_LENGTH, Choice, Message
from bot.table.changes import presence
from bot.table.deadlines import schedule
from bot.table.deadlines.time_zones import zone_named
from bot.table.table import Table
from rules.core.text.english import counted
from storage.people.people import QuietHours
from storage.tables.records import Status
from storage.tables.seats import SeatRecord

_YOUR_TURN = "**Your turn**"
_STOOD_IN_FOR = "The computer is playing for you"
_WAITING = "Waiting for others"
_IN_LOBBY = "In its lobby"
_BY_URGENCY = (_YOUR_TURN, _STOOD_IN_FOR, _WAITING, _IN_LOBBY)
_NO_GAMES = "You are in no game. Open one with `/game new`, or find one with `/club find`."
_Hour = app_commands.Range[int, 0, 23]


def personal_commands(services: Services) -> list[Command]:
    @app_commands.command(description="All your games, those that wait for you first")
    async def games(interaction: discord.Interaction) -> None:
        async with answering(interaction) as reply:
            await _games(services, reply)

    @app_commands.command(description="Stop your clock and your reminders in all your games")
    @app_commands.describe(
        days="For how long; 0 says that you are back",
        computer="Have the computer play for you meanwhile, so that nobody waits",
    )
    async def away(
        interaction: discord.Interaction,
        days: app_commands.Range[int, 0, presence.LONGEST_AWAY] = 7,
        computer: bool = False,
    ) -> None:
        async with answering(interaction) as reply:
            await _away(services, reply, days, computer=computer)

    @app_commands.command(description="See or set the hours in which you get no reminders")
    @app_commands.describe(
        zone="Your time zone: a city near you, or such as CET or UTC+2",
        quiet_from="The hour at which quiet begins; 22 at first",
        quiet_until="The hour at which it ends; 8 at first",
    )
    async def reminders(
        interaction: discord.Interaction,
        zone: Text = "",
        quiet_from: _Hour | None = None,
        quiet_until: _Hour | None = None,
    ) -> None:
        async with answering(interaction) as reply:
            await _reminders(services, reply, zone, quiet_from, quiet_until)

    async def zones(interaction: discord.Interaction, filled: Filled) -> list[Choice]:
        return await asyncio.to_thread(places.suggestions, filled("zone"))

    return [games, away, suggest_from(reminders, zone=zones)]


async def _games(services: Services, reply: Reply) -> None:
    await reply.hold()
    user = reply.person.id
    await clearing.end_lost(services, await services.tables.places_of(user))
    tables = [
        t for t in await services.people.tables_of(user) if reply.may_see(t.record.channel_id)
    ]
    entries = sorted(_entry(table, user) for table in tables)
    lines = [line for *_, line in entries] or [_NO_GAMES]
    lines += [
        f"- Following: {table.variant.title} {_link(table)}"
        for table in await services.people.followed_by(user)
        if table.find_seat(user) is None and reply.may_see(table.record.channel_id)
    ]
    for text in wording.in_pages(lines, CONTENT_LENGTH):
        await reply.tell(Message(text))


def _entry(table: Table, user_id: int) -> tuple[int, float, str]:
    """Name neither players nor channel: Discord shows the link only to those who may follow it."""
    record, seat = table.record, table.seats[table.seat_of(user_id)]
    deadline = schedule.deadline(record, seat)
    state = _state(table, seat)
    due = f", up {wording.when(table, deadline)}" if deadline and state == _YOUR_TURN else ""
    paused = "" if record.pause is None else " (paused)"
    line = f"- {state}{due}{paused}: {table.variant.title} {_link(table)}"
    return _BY_URGENCY.index(state), deadline or float("inf"), line


def _state(table: Table, seat: SeatRecord) -> str:
    if seat.since is not None:
        return _YOUR_TURN
    if seat.held:
        return _STOOD_IN_FOR
    return _IN_LOBBY if table.status is Status.LOBBY else _WAITING


def _link(table: Table) -> str:
    record = table.record
    address = f"https://discord.com/channels/{record.guild_id}/{record.channel_id}"
    return f"in {address}" if record.channel_id else "(its thread has yet to open)"


async def _away(services: Services, reply: Reply, days: int, *, computer: bool) -> None:
    await reply.hold()
    person = reply.person
    changes = await services.people.go_away(person, days, computer=computer)
    in_leagues = [changed.table for changed in changes if changed.table.in_league]
    games = counted(len(changes) - (len(in_leagues) if days else 0), "game", "games")
    text = f"Welcome back, in {games}."
    if days and computer:
        text = f"The computer plays for you in {games}, wherever somebody else is playing."
    elif days:
        text = (
            f"For {counted(days, 'day', 'days')} your clock stands in {games}, with no reminders."
        )
    if days:
        notes = [_time_off(table, person.id) for table in in_leagues]
        if in_leagues and len(in_leagues) == len(changes):
            text = f"You are away for {counted(days, 'day', 'days')}."
        text = "\n".join([f"{text} `/away days:0` ends that.", *wording.within(notes, 1500)])
    try:
        await reply.tell(Message(text))
    finally:
        await publish(services, changes)


def _time_off(table: Table, user_id: int) -> str:
    away = table.seats[table.seat_of(user_id)].away
    state = "your clock runs on, since you have no days off there"
    if away:
        state = f"your clock runs again {wording.when(table, away)}, and nobody plays for you"
    return f"- In your league's game {_link(table)}, {state}."


async def _reminders(
    services: Services, reply: Reply, zone: str, start: int | None, end: int | None
) -> None:
    await reply.hold()
    quiet, now = await services.people.quiet_hours(reply.person.id), discord.utils.utcnow()
    if zone or start is not None or end is not None:
        old = quiet or QuietHours("UTC", 22, 8)
        quiet = QuietHours(
            await asyncio.to_thread(places.read_zone, zone, now) if zone else old.zone,
            old.start if start is None else start,
            old.end if end is None else end,
        )
        await services.people.set_quiet_hours(reply.person.id, quiet)
    text = "A reminder can come at any hour. `/reminders zone:` gives you quiet nights."
    if quiet is not None and quiet.start != quiet.end:
        text = (
            f"No reminder comes from {quiet.start}:00 until {quiet.end}:00. You are still "
            "mentioned when your turn begins, and deadlines still run."
        )
    if quiet is not None:
        local = now.astimezone(zone_named(quiet.zone))
        offset = str(timezone(local.utcoffset() or timedelta()))
        name = offset if quiet.zone == offset else f"`{quiet.zone}`, now {offset}"
        text += f"\nYour time zone is {name}, where it is {local:%H:%M}."
    await reply.tell(Message(text))
