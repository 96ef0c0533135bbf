"""What a league's buttons and commands do."""

import asyncio

import discord

from bot.chat.address import NO_TABLE, Address, ClearLeague, Sure
from bot.chat.club.leagues import correcting, entering, founding, rules, table_panel, tables
from bot.chat.club.routes import (
    CancelLeague,
    LeagueExport,
    LeagueRoute,
    LeagueRules,
    NextSeason,
    SignUp,
    StartLeague,
    TablePage,
    Withdraw,
)
from bot.chat.messages import wording
from bot.chat.messages.confirming import asking
from bot.chat.messages.reply import Reply
from bot.chat.services import Services
from bot.chat.widgets import Button, File, Message, Tone
from bot.club.leagues import course, export
from bot.club.leagues.names import season_title
from bot.club.refusals import ClubReason, ClubRefusal
from bot.table.changes.rulings import check_moderator
from render.language.words import tr, tr_n
from storage.club.seasons import League

_SURE = (Sure(),)


async def do(services: Services, reply: Reply, route: LeagueRoute) -> None:
    await reply.hold()
    league = services.leagues.by_id(route.league)
    # The channel for results may show a league to those who cannot see its own.
    looking = isinstance(route, LeagueRules | TablePage | LeagueExport | Withdraw)
    if league.guild_id != reply.guild_id or not (looking or reply.sees(league.season.parent_id)):
        raise ClubRefusal(ClubReason.NO_LEAGUE)
    match route:
        case SignUp():
            await entering.sign_up(services, reply, league)
        case LeagueRules():
            await reply.tell(rules.page(league.season, services.kits[league.season.game].game))
        case TablePage(page=page):
            await reply.show(await table_panel.panel(services, reply, league, page))
        case LeagueExport():
            await reply.tell(await asyncio.to_thread(_export, league))
        case Withdraw():
            await _withdraw(services, reply, league, route)
        case StartLeague():
            await _start(services, reply, league, sure=bool(route.sure))
        case CancelLeague():
            await _cancel(services, reply, league, sure=bool(route.sure))
        case NextSeason():
            await founding.found_next(services, reply, league)
        case _:
            await correcting.do(services, reply, league, route)


async def clear(services: Services, reply: Reply, route: ClearLeague) -> None:
    check_moderator(reply.person)
    if not route.sure:
        text = tr(
            "Delete the damaged league #{number}, for good? Its games can be played out.",
            number=route.league,
        )
        sure = Address.of(NO_TABLE, ClearLeague(route.league, _SURE))
        await reply.show(asking(NO_TABLE, text, [Button(tr("Yes, clear it"), sure, Tone.DANGER)]))
        return
    await reply.hold()
    await services.leagues.clear(reply.guild_id, route.league)
    await reply.show(Message(tr("The league is cleared.")))


def _name(league: League) -> str:
    return tables.bold_title(league.season)


def _export(league: League) -> Message:
    files = [
        File(f"league-{league.id}-table.csv", export.table_csv(league.season)),
        File(f"league-{league.id}-games.csv", export.games_csv(league.season)),
    ]
    return Message(tr("{league}: its table, and its games.", league=_name(league)), files=files)


async def _withdraw(services: Services, reply: Reply, league: League, route: Withdraw) -> None:
    user_id = route.user or reply.person.id
    own = user_id == reply.person.id
    if not own:
        check_moderator(reply.person)
    divisions = await services.leagues.divisions_of(league)
    league = next((d for d in divisions if d.season.number_of(user_id) is not None), league)
    season = league.season
    who = f"**{tables.names(season)[course.entrant_number(season, user_id)]}**"
    if not route.sure:
        if own:
            text = tr("Withdraw from {league}?", league=_name(league))
        else:
            text = tr("Withdraw {player} from {league}?", player=who, league=_name(league))
        if season.matches:
            text += " " + tr("That forfeits any game, and is for good.")
        yes = Button(
            tr("Yes, withdraw"), Withdraw(league.id, route.user, _SURE).address, Tone.DANGER
        )
        await reply.tell(asking(NO_TABLE, text, [yes]))
        return
    await services.leagues.change(league.id, course.withdraw if own else course.remove, user_id)
    if own:
        text = tr("You have withdrawn from {league}.", league=_name(league))
    else:
        text = tr("Done. I am announcing it in {channel}.", channel=f"<#{season.channel_id}>")
    await reply.show(Message(text))


async def _start(services: Services, reply: Reply, league: League, *, sure: bool) -> None:
    check_moderator(reply.person)
    now = discord.utils.utcnow().timestamp()
    if not sure:
        players = len(course.close_sign_up(league.season, now).entrants)
        yes = Button(tr("Yes, start"), StartLeague(league.id, _SURE).address, Tone.COMMIT)
        text = tr_n(
            "Start {league} with {count} player?",
            "Start {league} with {count} players?",
            players,
            league=_name(league),
        )
        await reply.tell(asking(NO_TABLE, text, [yes]))
        return
    await services.leagues.change(league.id, course.close_sign_up, now)
    await reply.show(Message(tr("I am pairing the first round.")))


async def _cancel(services: Services, reply: Reply, league: League, *, sure: bool) -> None:
    check_moderator(reply.person)
    running = [d for d in await services.leagues.divisions_of(league) if d.season.is_open]
    if not running:
        raise ClubRefusal(ClubReason.LEAGUE_OVER)
    if not sure:
        name = wording.bold(season_title(league.season))
        text = tr("End {league} now, with no champion? That is announced.", league=name)
        yes = Button(tr("Yes, end it"), CancelLeague(league.id, _SURE).address, Tone.DANGER)
        await reply.tell(asking(NO_TABLE, text, [yes]))
        return
    for division in running:
        await services.leagues.change(division.id, course.cancel)
    await reply.show(Message(tr("Done.")))
