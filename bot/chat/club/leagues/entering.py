"""Signing up for a league, early or late."""

from bot.chat.club.leagues import tables
from bot.chat.messages.reply import Reply
from bot.chat.services import Services
from bot.chat.widgets import Message
from bot.club.refusals import LeagueReason
from render.language.words import tr
from rules.core.refusal import Refusal
from rules.core.text.phrases import phrase
from storage.club.seasons import League, Stage


async def sign_up(services: Services, reply: Reply, league: League) -> None:
    services.company.check_not_barred(league.guild_id, reply.person.id)
    role, member = league.season.role, reply.member
    if role and not (member and member.get_role(role)):
        message = phrase("This league is for those with {role}.", role=f"<@&{role}>")
        raise Refusal(LeagueReason.LACKS_ROLE, message)
    await services.tables.check_room_for(reply.person.id)
    season = (await services.leagues.sign_up(league, reply.person)).season
    title = tables.bold_title(season)
    if season.stage is Stage.SIGN_UP:
        text = tr("You are in {league}. I will call you to each of your games.", league=title)
    else:
        text = tr(
            "You are in {league} from round {round}, with no points. I will call you to each of "
            "your games.",
            league=title,
            round=season.round + 1,
        )
    await reply.tell(Message(text))
