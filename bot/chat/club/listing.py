"""`/club games`: a server's lobbies and games, as far as the asker may see their channels."""

import asyncio
from collections import defaultdict
from contextlib import suppress

from bot.chat.address import NO_TABLE, Address, OpenGames, Verb
from bot.chat.club import offers
from bot.chat.club.leagues.tables import game_title
from bot.chat.club.routes import EVERY_GAME, JoinSeeker, LeaveQueue, SignUp
from bot.chat.hub_routes import HubPage, Page
from bot.chat.messages import wording
from bot.chat.messages.reply import Reply
from bot.chat.posts import cards
from bot.chat.routes import Route
from bot.chat.services import Services
from bot.chat.widgets import (
    MENU_LENGTH,
    Button,
    Message,
    Offer,
    Row,
    Tone,
    clipped,
    in_rows,
    menu_of,
)
from bot.club.leagues.names import title_of
from bot.table.changes import terms
from bot.table.deadlines import pace
from bot.table.table import Table
from render.language.words import tr, tr_n
from rules.core.refusal import Refusal
from rules.core.ruleset import PACK
from storage.club.seasons import League, Season, Stage
from storage.club.seekers import Seeker
from storage.damage import Damaged
from storage.tables.records import Status

_PAGE = 6
_MOST_TRIED = 200
_LONGEST_NAME = 20


async def show(services: Services, reply: Reply, first: int = 0) -> None:
    await reply.hold()
    lobbies = await services.tables.listed(reply.guild_id, Status.LOBBY)
    ids = [*lobbies, *await services.tables.listed(reply.guild_id, Status.RUNNING)]
    tables, following = await _page(services, reply, ids, first)
    lines: list[str] = []
    buttons: list[Button[Address]] = []
    for number, table in enumerate(tables, 1):
        heading = "### " + (tr("Lobbies") if table.status is Status.LOBBY else tr("Games to watch"))
        if heading not in lines:
            lines.append(heading)
        lines.append(f"**{number}.** {_line(table)}")
        buttons += _button(table, number, reply.person.id)
    steering = [Button(tr("Back to the top"), Address.of(NO_TABLE, OpenGames(0)))] if first else []
    if following is not None:
        steering.append(Button(tr("More"), Address.of(NO_TABLE, OpenGames(following))))
    menus: list[Row[Address]] = []
    if not first:
        waiting, menus = _queue(services, reply)
        leagues = await _signing_up(services, reply)
        lines += [*waiting, *_league_lines(services, leagues)]
        buttons += _sign_up_buttons(leagues, reply.person.id)
        steering += _leave_button(services, reply)
    lines = lines or [tr("No game is open. Under **New game** you can wait for an opponent.")]
    steering.append(Button(tr("New game"), HubPage(Page.NEW_GAME).address))
    rows = [*in_rows(buttons, rows=3, width=2), *menus, steering]
    await reply.show(Message(prompt="\n".join(lines), rows=rows))


async def _page(
    services: Services, reply: Reply, ids: list[int], first: int
) -> tuple[list[Table], int | None]:
    """Return a page, and where the next begins, if there may be one."""
    tables: list[Table] = []
    for place, table_id in enumerate(ids[first : first + _MOST_TRIED], first):
        await asyncio.sleep(0)  # All of them may be hidden from this person.
        with suppress(Refusal, Damaged):
            table = await services.tables.by_id(table_id)
            wanted = _is_of_interest(services, table, reply.person.id)
            if wanted and await services.directory.shows(table.record, reply.member):
                if len(tables) == _PAGE:
                    return tables, place
                tables.append(table)
    return tables, first + _MOST_TRIED if first + _MOST_TRIED < len(ids) else None


def _is_of_interest(services: Services, table: Table, user_id: int) -> bool:
    if table.status is Status.RUNNING:
        return not (table.tutorial or table.asleep)
    own = table.find_seat(user_id) is not None
    return cards.is_gathering(table) and (own or may_join(services, table, user_id))


def may_join(services: Services, table: Table, user_id: int) -> bool:
    room = table.find_seat(user_id) is None and len(table.seats) < terms.most_seats(table)
    welcome = terms.is_welcome(table, user_id) and not services.company.is_shunned(table, user_id)
    return room and welcome


def _line(table: Table) -> str:
    facts = [cards.vacancy(table)] if table.status is Status.LOBBY else []
    facts += [tr("House rules")] if PACK in table.settings else []
    facts += [str(pace.label(table.settings["time"])), f"<#{table.record.channel_id}>"]
    names = [wording.inert(clipped(name, _LONGEST_NAME)) for name in table.names]
    return f"{cards.heading(table, names, '**')}\n-# {' · '.join(facts)}"


def _button(table: Table, number: int, user_id: int) -> list[Button[Address]]:
    if table.find_seat(user_id) is not None:
        return []
    if table.status is Status.LOBBY:
        label = tr("Join {number}: {game}", number=number, game=cards.title(table))
        return [Button(label, Address(table.id, Verb.ENTER), Tone.LEAD)]
    label = tr("Follow {number}: {game}", number=number, game=cards.title(table))
    return [Button(label, Address(table.id, Verb.FOLLOW))]


def seekers_for(services: Services, reply: Reply) -> list[Seeker]:
    """Return the queue, as far as a person may see it."""
    return [
        seeker
        for seeker in services.queue.waiting(reply.guild_id)
        if reply.sees(seeker.channel_id)
        and not services.company.are_apart(reply.guild_id, reply.person.id, seeker.user_id)
    ]


def _queue(services: Services, reply: Reply) -> tuple[list[str], list[Row[Address]]]:
    """Return the queue's lines, and a menu of the longest waiting for each wish."""
    wishes = defaultdict(list)
    for seeker in seekers_for(services, reply):
        wishes[seeker.game, wording.queue_terms(seeker.time, seeker.players)].append(seeker)
    lines: list[str] = []
    joins: list[Offer[Route]] = []
    for (game, terms_), seekers in sorted(wishes.items(), key=lambda wish: -len(wish[1])):
        title = offers.title(services, reply.guild_id, game)
        count = tr_n("{count} for {game}", "{count} for {game}", len(seekers), game=title)
        lines.append(f"- {count} · {terms_}")
        if other := next((s for s in seekers if s.user_id != reply.person.id), None):
            label = offers.join_seeker(services, other).label
            joins.append(Offer(label, JoinSeeker(other.id), terms_))
    menu = menu_of(tr("Join somebody in the queue…"), joins[:MENU_LENGTH])
    return (
        [f"### {tr('In the queue')}", *wording.within(lines, 500)] if lines else [],
        [menu.under(Address(NO_TABLE, Verb.CLUB))] if joins else [],
    )


def _leave_button(services: Services, reply: Reply) -> list[Button[Address]]:
    if not (own := services.queue.entries_of(reply.guild_id, reply.person.id)):
        return []
    route = LeaveQueue(own[0].game if len(own) == 1 else EVERY_GAME)
    return [Button(tr("Leave the queue"), route.address, Tone.DANGER)]


async def _signing_up(services: Services, reply: Reply) -> list[League]:
    wanted = [
        outline
        for outline in await services.leagues.open_on(reply.guild_id)
        if outline.season.stage is Stage.SIGN_UP and reply.sees(outline.season.parent_id)
    ]
    return [league async for league in services.leagues.in_full(wanted)]


def _sign_up_buttons(leagues: list[League], user_id: int) -> list[Button[Address]]:
    return [
        Button(tr("Sign up: {league}", league=league.season.name), SignUp(league.id).address)
        for league in leagues
        if league.season.number_of(user_id) is None
    ]


def _league_lines(services: Services, leagues: list[League]) -> list[str]:
    lines = [_league_line(services, league.season) for league in leagues]
    return ["### " + tr("Leagues to sign up for"), *wording.within(lines, 900)] if lines else []


def _league_line(services: Services, season: Season) -> str:
    facts = f"{game_title(services, season)} · {pace.label(season.settings['time'])}"
    return f"{wording.bold(title_of(season))}\n-# {facts} · <#{season.channel_id}>"
