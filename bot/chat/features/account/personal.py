"""Commands about a person rather than a game: `/games`, `/away`, `/reminders`."""

import asyncio
from datetime import timedelta, timezone

import discord
from discord import app_commands

from bot.chat.controls import Command, Text
from bot.chat.features.account import my_games, places
from bot.chat.features.account.publishing import publish
from bot.chat.messages import wording
from bot.chat.messages.errors import answering
from bot.chat.messages.reply import Reply
from bot.chat.messages.suggestions import Filled, suggest_from
from bot.chat.services import Services
from bot.chat.widgets import Choice, Message
from bot.table.changes import time_off
from bot.table.deadlines import accounts
from bot.table.deadlines.time_zones import zone_named
from bot.table.table import Table
from render.language.numbers import time_of_day
from render.language.words import tr, tr_n
from rules.core.text.phrases import marked
from storage.people.people import QuietHours

_NIGHT = QuietHours("UTC", 22, 8)
_Hour = app_commands.Range[int, 0, 23]


def personal_commands(services: Services) -> list[Command]:
    @app_commands.command(description=marked("All your games, those that wait for you first"))
    async def games(interaction: discord.Interaction) -> None:
        async with answering(interaction) as reply:
            await my_games.show(services, reply)

    @app_commands.command(
        description=marked("Stop your clock and your reminders in all your games")
    )
    @app_commands.describe(
        days=marked("For how long; 0 says that you are back"),
        computer=marked("In friendly games, have the computer play for you meanwhile"),
    )
    async def away(
        interaction: discord.Interaction,
        days: app_commands.Range[int, 0, time_off.LONGEST_AWAY] = 7,
        computer: bool = False,
    ) -> None:
        async with answering(interaction) as reply:
            await go_away(services, reply, days, computer=computer)

    @app_commands.command(
        description=marked("See or set your quiet hours, with no reminders and no deadlines")
    )
    @app_commands.describe(
        zone=marked("Your time zone: a city near you, or such as CET or UTC+2"),
        quiet_from=marked("The hour at which quiet begins; 22 at first"),
        quiet_until=marked("The hour at which it ends; 8 at first"),
    )
    async def reminders(
        interaction: discord.Interaction,
        zone: Text = "",
        quiet_from: _Hour | None = None,
        quiet_until: _Hour | None = None,
    ) -> None:
        async with answering(interaction) as reply:
            await set_quiet_hours(services, reply, zone, quiet_from, quiet_until)

    async def zones(interaction: discord.Interaction, filled: Filled) -> list[Choice]:
        return await asyncio.to_thread(places.suggestions, filled("zone"))

    return [games, away, suggest_from(reminders, zone=zones)]


async def go_away(services: Services, reply: Reply, days: int, *, computer: bool) -> None:
    await reply.hold()
    person = reply.person
    changes = await services.people.go_away(person, days, computer=computer)
    bound = [changed.table for changed in changes if changed.table.binding]
    games = len(changes) - len(bound)
    away = tr_n("You are away for {count} day.", "You are away for {count} days.", days)
    if not days:
        text = tr_n(
            "Welcome back, in {count} game.", "Welcome back, in {count} games.", len(changes)
        )
    elif bound and not games:
        text = away
    elif computer:
        text = tr_n(
            "The computer plays for you in {count} game, if somebody else is playing.",
            "The computer plays for you in {count} games, wherever somebody else is playing.",
            games,
        )
    else:
        text = f"{away} " + tr_n(
            "Your clock stands in {count} game, with no reminders.",
            "Your clock stands in {count} games, with no reminders.",
            games,
        )
    if days:
        text = "\n".join(
            [f"{text} {tr('`/away days:0` ends that.')}", *_days_off(bound, person.id)]
        )
    try:
        await reply.tell(Message(text))
    finally:
        await publish(services, changes)


def _days_off(tables: list[Table], user_id: int) -> list[str]:
    """Say what a person has left in each of the games where days off are limited."""
    lines = []
    for table in tables:
        account, game = table.seats[table.seat_of(user_id)].account, my_games.game_and_link(table)
        line = tr("{game}: none, so your clock runs on", game=game)
        if accounts.absence_left(table.record, account):
            left = wording.time_left(accounts.time_off_left(table.record, account))
            line = tr("{game}: {time} left", game=game, time=left)
        lines.append(f"- {line}")
    heading = tr(
        "In rated, queued and league games nobody plays for you, and you spend days off while "
        "the game waits:"
    )
    return [heading, *wording.within(lines, 1500)] if lines else []


async def set_quiet_nights(services: Services, reply: Reply, hours_ahead: int) -> None:
    await set_quiet_hours(services, reply, f"UTC{hours_ahead:+}", _NIGHT.start, _NIGHT.end)


async def set_quiet_hours(
    services: Services, reply: Reply, zone: str, start: int | None, end: int | None
) -> None:
    await reply.hold()
    quiet, now = await services.people.quiet_hours(reply.person.id), discord.utils.utcnow()
    if zone or start is not None or end is not None:
        old = quiet or _NIGHT
        quiet = QuietHours(
            await asyncio.to_thread(places.read_zone, zone, now) if zone else old.zone,
            old.start if start is None else start,
            old.end if end is None else end,
        )
        await services.people.set_quiet_hours(reply.person.id, quiet)
    text = tr(
        "A reminder or a deadline can come at any hour. `/reminders zone:` gives you quiet nights."
    )
    if quiet is not None and quiet.start != quiet.end:
        text = tr(
            "From {start}:00 until {end}:00 no reminder comes, and no deadline runs out. You are "
            "still mentioned when your turn begins. A game's deadlines follow a change from your "
            "next turn, and once a week at most.",
            start=quiet.start,
            end=quiet.end,
        )
    if quiet is not None:
        local = now.astimezone(zone_named(quiet.zone))
        offset = str(timezone(local.utcoffset() or timedelta()))
        time = time_of_day(local.time())
        zone_line = tr("Your time zone is {offset}, where it is {time}.", offset=offset, time=time)
        if quiet.zone != offset:
            zone_line = tr(
                "Your time zone is `{zone}`, now {offset}, where it is {time}.",
                zone=quiet.zone,
                offset=offset,
                time=time,
            )
        text += f"\n{zone_line}"
    await reply.tell(Message(text))
