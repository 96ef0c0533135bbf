"""Routing a click on one of the club's buttons."""

from bot.chat.address import ClearLeague, EnterQueue, OpenGames
from bot.chat.club import finding, listing, settings
from bot.chat.club.conduct import clicks as conduct
from bot.chat.club.leagues import actions, seasons
from bot.chat.club.routes import (
    JoinSeeker,
    LeagueRoute,
    LeaguesFrom,
    LeaveQueue,
    PostIn,
    TableOf,
    TablePage,
)
from bot.chat.messages.reply import Reply
from bot.chat.routes import Path, Router
from bot.chat.services import Services

_LEAGUE_ROUTES: Router[LeagueRoute] = Router(LeagueRoute)


async def route(services: Services, reply: Reply, steps: Path) -> None:
    if page := OpenGames.find(steps):
        await listing.show(services, reply, page.first)
    elif leaving := LeaveQueue.find(steps):
        await finding.leave(services, reply, leaving.game, sure=bool(leaving.sure))
    elif (entering := EnterQueue.find(steps)) and services.clubs.offers(entering.game):
        await finding.find(services, reply, entering.game, "", None)
    elif joining := JoinSeeker.find(steps):
        await finding.join(services, reply, joining.entry)
    elif posting := PostIn.find(steps):
        await settings.settings(services, reply, settings.SettingChanges(language=posting.language))
    elif older := LeaguesFrom.find(steps):
        await seasons.turn_to(services, reply, older.first)
    elif league := TableOf.find(steps):
        await actions.do(services, reply, TablePage(league.league))
    elif clearing := ClearLeague.find(steps):
        await actions.clear(services, reply, clearing)
    elif not await conduct.route(services, reply, steps):
        await actions.do(services, reply, _LEAGUE_ROUTES.read(steps))
