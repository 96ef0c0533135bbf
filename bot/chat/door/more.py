"""**More**: by buttons, what the commands about a person and about a server's club do."""

from datetime import timedelta

import discord

from bot.chat.address import NO_TABLE, Address, Verb
from bot.chat.catalogue import catalogue
from bot.chat.club.conduct.routes import BlocksFrom
from bot.chat.door.routes import AwayFor, BoardOf, HoursAhead
from bot.chat.hub_routes import HubPage, Page
from bot.chat.messages.reply import Reply
from bot.chat.routes import Route
from bot.chat.services import Services
from bot.chat.widgets import Button, Message, Offer, Row, in_rows, menu_of
from render.language.numbers import time_of_day
from render.language.words import tr, tr_n

_ROOT = Address(NO_TABLE, Verb.HUB)
_DAYS_AWAY = (1, 2, 3, 7, 14, 30)
_HOURS_AHEAD = range(-11, 13)


def _to(label: str, page: Page) -> Button[Address]:
    return Button(label, HubPage(page).address)


def first_page(services: Services, reply: Reply) -> Message:
    own = [
        _to(tr("My stats"), Page.STATS),
        _to(tr("Time off"), Page.AWAY),
        _to(tr("Quiet hours"), Page.QUIET),
        # Translators: the globe lets somebody find this who cannot read the rest.
        _to(tr("🌐 Language"), Page.LANGUAGE),
    ]
    about = [_to(tr("Privacy"), Page.PRIVACY), _to(tr("Help"), Page.HELP)]
    rows: list[Row[Address]] = []
    if not reply.is_direct:
        own += [_to(tr("Leagues"), Page.LEAGUES), Button(tr("Blocks"), BlocksFrom(0).address)]
        boards: list[Offer[Route]] = [
            Offer(str(entry.title), BoardOf(id_)) for id_, entry in catalogue(services.kits).items()
        ]
        rows.append(menu_of(tr("A game's leaderboard…"), boards).under(_ROOT))
    buttons = in_rows([*own, *about, _to(tr("Back"), Page.HUB)])
    return Message(prompt=f"### {tr('More')}", rows=[*rows, *buttons])


def away() -> Message:
    offers: list[Offer[Route]] = [
        Offer(tr("I am back"), AwayFor(0)),
        *(Offer(tr_n("{count} day", "{count} days", n), AwayFor(n)) for n in _DAYS_AWAY),
    ]
    text = tr("While you are away, your clocks stand and no reminder comes.")
    rows: list[Row[Address]] = [
        menu_of(tr("For how long?"), offers).under(_ROOT),
        [_to(tr("Back"), Page.MORE)],
    ]
    return Message(prompt=text, rows=rows)


def quiet_hours() -> Message:
    now = discord.utils.utcnow()
    times = sorted(((now + timedelta(hours=n)).time(), n) for n in _HOURS_AHEAD)
    offers: list[Offer[Route]] = [Offer(time_of_day(time), HoursAhead(n)) for time, n in times]
    rows: list[Row[Address]] = [
        menu_of(tr("What time is it where you are?"), offers).under(_ROOT),
        [_to(tr("No quiet hours"), Page.NO_QUIET), _to(tr("Back"), Page.MORE)],
    ]
    return Message(
        prompt=tr("In your quiet hours no reminder comes, and no deadline runs out."),
        rows=rows,
        footnote=tr("`/reminders` takes other hours, and a city, whose summer time it follows."),
    )
