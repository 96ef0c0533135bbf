"""Routing a click on the hub, or on a page behind it. `/play` opens it."""

from collections.abc import Awaitable, Callable

import discord
from discord import app_commands

from bot.chat.club.leagues import seasons
from bot.chat.controls import Command
from bot.chat.door import home, hub, more, new_game, play_now, routes
from bot.chat.features import help as help_pages
from bot.chat.features.account import languages, my_games, personal, privacy, standings
from bot.chat.hub_routes import AgainstComputer, HubPage, Page, ReadIn, WaysToPlay
from bot.chat.messages.errors import answering
from bot.chat.messages.reply import Reply
from bot.chat.routes import Path
from bot.chat.services import Services
from bot.table.changes.time_off import LONGEST_AWAY
from rules.core.text.phrases import marked


def play_command(services: Services) -> Command:
    @app_commands.command(description=marked("Start here: play now, learn, or see who is waiting"))
    async def play(interaction: discord.Interaction) -> None:
        async with answering(interaction) as reply:
            await hub.show(services, reply)

    return play


async def route(services: Services, reply: Reply, steps: Path) -> None:
    if ways := WaysToPlay.find(steps):
        await reply.show(new_game.ways_to_play(services, reply, ways.game))
    elif alone := AgainstComputer.find(steps):
        await new_game.start(services, reply, alone)
    elif lobby := routes.OpenLobby.find(steps):
        await new_game.open_lobby(services, reply, lobby.game)
    elif (challenge := routes.Challenge.find(steps)) and challenge.users:
        await new_game.challenge(services, reply, challenge.game, challenge.users)
    elif (board := routes.BoardOf.find(steps)) and services.clubs.offers(board.game):
        await standings.show_board(services, reply, board.game)
    elif (away := routes.AwayFor.find(steps)) and 0 <= away.days <= LONGEST_AWAY:
        await personal.go_away(services, reply, away.days, computer=False)
    elif zone := routes.HoursAhead.find(steps):
        await personal.set_quiet_nights(services, reply, zone.hours)
    elif reading := ReadIn.find(steps):
        await languages.choose(services, reply, reading.language)
    else:
        await _PAGES[HubPage.read(steps).page if steps else Page.HUB](services, reply)


async def _own_stats(services: Services, reply: Reply) -> None:
    await standings.show_stats(services, reply, reply.person.id, reply.person.name)


_PAGES: dict[Page, Callable[[Services, Reply], Awaitable[None]]] = {
    Page.HUB: hub.show,
    Page.PLAY_NOW: play_now.begin,
    Page.NEW_GAME: lambda services, reply: reply.show(new_game.games(services, reply)),
    Page.MY_TURNS: my_games.show,
    Page.MORE: lambda services, reply: reply.show(more.first_page(services, reply)),
    Page.STATS: _own_stats,
    Page.LEAGUES: seasons.show,
    Page.AWAY: lambda services, reply: reply.show(more.away()),
    Page.QUIET: lambda services, reply: reply.show(more.quiet_hours()),
    Page.NO_QUIET: lambda services, reply: personal.set_quiet_hours(services, reply, "", 0, 0),
    Page.LANGUAGE: languages.show,
    Page.PRIVACY: privacy.show,
    Page.HELP: lambda services, reply: reply.tell(help_pages.first_page(services)),
    Page.MAKE_HOME: home.make_here,
}
